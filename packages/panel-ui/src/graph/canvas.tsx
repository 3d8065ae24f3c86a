import { type Edge, type Node, Position, ReactFlow, useReactFlow, useViewportStore, type Viewport } from '@xyflow/react'
import { type CSSProperties, type MouseEvent, memo, type ReactNode, useMemo } from 'react'
import { useShallow } from 'zustand/react/shallow'
import { EDGE_TYPES, NODE_TYPES } from './elements.tsx'
import { type Layout, NODE, type Point } from './layout.ts'
import { TaskMap } from './task-map.tsx'
import { detailAt } from './zoom.ts'

const MANY_TASKS = 50
const NO_NODES: Node[] = []
const NO_EDGES: Edge[] = []

function toFlow({ across, places, edges }: Layout): { nodes: Node[]; edges: Edge[] } {
  // Given sizes and handles, React Flow measures nothing, and can skip what is out of sight from the first frame.
  const handles: Node['handles'] = [
    { type: 'target', position: across ? Position.Left : Position.Top, x: 0, y: 0 },
    { type: 'source', position: across ? Position.Right : Position.Bottom, x: NODE.width, y: NODE.height },
  ]
  return {
    nodes: [...places].map(([id, position]) => ({ id, type: 'task', position, data: {}, handles, ...NODE })),
    edges: edges.map(({ source, target, path }) => ({
      id: JSON.stringify([source, target]),
      type: 'dependency',
      source,
      target,
      data: { path },
      domAttributes: { 'aria-hidden': true },
    })),
  }
}

/** Tells the style sheet what fits in a node, so that zooming draws none of them again. */
function Zoomed({ layout, children }: { layout: Layout; children: ReactNode }) {
  const { level, font, padding, lines } = useViewportStore(
    useShallow(({ transform }) => detailAt(transform[2], layout)),
  )
  const style = { '--atp-font': `${font}px`, '--atp-padding': `${padding}px`, '--atp-lines': lines } as CSSProperties
  return (
    <div className="atp-zoomed" data-level={level} data-terse={lines < 2 || undefined} style={style}>
      {children}
    </div>
  )
}

interface CanvasProps {
  layout: Layout
  opening: Viewport
  minZoom: number
  /** The user has panned or zoomed. */
  onMoved: () => void
  /** The user has clicked this point of the map. */
  onApproach: (point: Point) => void
}

/** Drawn again for a new layout only. The nodes and edges follow the tasks by themselves. */
export const Canvas = memo(function Canvas({ layout, opening, minZoom, onMoved, onApproach }: CanvasProps) {
  const flow = useReactFlow()
  const { nodes, edges } = useMemo(() => toFlow(layout), [layout])
  const distant = useViewportStore(({ transform }) => detailAt(transform[2], layout).level === 'map')
  const approach = ({ clientX: x, clientY: y }: MouseEvent) => onApproach(flow.screenToFlowPosition({ x, y }))
  return (
    <Zoomed layout={layout}>
      <ReactFlow
        nodes={distant ? NO_NODES : nodes}
        edges={distant ? NO_EDGES : edges}
        nodeTypes={NODE_TYPES}
        edgeTypes={EDGE_TYPES}
        defaultViewport={opening}
        onlyRenderVisibleElements={nodes.length > MANY_TASKS}
        nodesDraggable={false}
        nodesConnectable={false}
        nodesFocusable={false}
        edgesFocusable={false}
        elementsSelectable={false}
        disableKeyboardA11y
        deleteKeyCode={null}
        selectionKeyCode={null}
        multiSelectionKeyCode={null}
        panActivationKeyCode={null}
        panOnScroll
        minZoom={minZoom}
        maxZoom={1.5}
        onPaneClick={distant ? approach : undefined}
        onMoveStart={(event) => event && onMoved()}
      >
        {distant && <TaskMap layout={layout} />}
      </ReactFlow>
    </Zoomed>
  )
})
