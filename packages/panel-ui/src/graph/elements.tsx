import { type Edge, type EdgeProps, Handle, type NodeProps, Position, useReactFlow } from '@xyflow/react'
import { Pin } from 'lucide-react'
import { type FocusEvent, memo, useEffect, useState } from 'react'
import { useShallow } from 'zustand/react/shallow'
import { useScope } from '../panel/scope.ts'
import { StatusIcon, toneOf } from '../parts/marks.tsx'
import { captionOf, stateOf, takerName } from '../tasks/state.ts'
import { useText } from '../text/index.ts'
import { relationOf, useEmphasis } from './emphasis.ts'
import { NODE } from './layout.ts'

const TaskNode = memo(function TaskNode({ id, positionAbsoluteX, positionAbsoluteY }: NodeProps) {
  const t = useText()
  const { openTask } = useScope()
  const flow = useReactFlow()
  const { task, short, critical, relation, found, pinned, point, pin } = useEmphasis(
    useShallow(({ tasks, titles, critical, trace, found, pinned, point, pin }) => ({
      task: tasks.get(id),
      short: titles.get(tasks.get(id)?.subject ?? ''),
      critical: critical.size > 1 && critical.has(id),
      relation: relationOf(trace, id),
      found: found?.has(id) ?? false,
      pinned: pinned === id,
      point,
      pin,
    })),
  )
  const [hovered, setHovered] = useState(false)
  const [focus, setFocus] = useState<'keyboard' | 'pointer'>()
  const pointed = hovered || focus === 'keyboard'
  // As an effect, because a node that is zoomed or panned out of sight is never told that the pointer has left.
  useEffect(() => {
    if (!pointed) return undefined
    point(id)
    return () => point()
  }, [pointed, point, id])
  if (!task) return null
  const state = stateOf(task)

  const onFocus = ({ target }: FocusEvent<HTMLElement>) => {
    const keyed = target.matches(':focus-visible')
    setFocus(keyed ? 'keyboard' : 'pointer')
    if (!keyed) return
    void flow.setCenter(positionAbsoluteX + NODE.width / 2, positionAbsoluteY + NODE.height / 2, {
      zoom: flow.getZoom(),
    })
  }
  const onBlur = ({ currentTarget, relatedTarget }: FocusEvent<HTMLElement>) => {
    if (!currentTarget.contains(relatedTarget)) setFocus(undefined)
  }
  return (
    <div
      className="atp-place"
      onPointerEnter={() => setHovered(true)}
      onPointerLeave={() => setHovered(false)}
      onFocus={onFocus}
      onBlur={onBlur}
    >
      <Handle type="target" position={Position.Top} isConnectable={false} />
      <button
        type="button"
        className="atp-node"
        title={captionOf(task, t)}
        data-tone={toneOf(state)}
        data-status={task.status}
        data-state={state}
        data-critical={critical || undefined}
        data-relation={relation}
        data-found={found || undefined}
        onClick={() => openTask(id)}
      >
        <span className="atp-node-title">{short ?? task.subject}</span>{' '}
        <span className="atp-node-head">
          <StatusIcon status={state} />
          <span className="atp-node-id">{id}</span>{' '}
          <span className="atp-node-owner atp-clip" data-named={task.owner !== undefined || undefined}>
            {takerName(task, t)}
          </span>
        </span>
      </button>
      {(hovered || focus || pinned) && (
        <button
          type="button"
          className="atp-pin"
          title={t.charts.pin(id)}
          aria-label={t.charts.pin(id)}
          aria-pressed={pinned}
          onClick={() => pin(pinned ? undefined : id)}
        >
          <Pin size="1.1em" />
        </button>
      )}
      <Handle type="source" position={Position.Bottom} isConnectable={false} />
    </div>
  )
})

function DependencyEdge({ source, target, data }: EdgeProps<Edge<{ path: string }>>) {
  const relation = useEmphasis(({ trace }) => {
    const [from, to] = [relationOf(trace, source), relationOf(trace, target)]
    if (from === 'upstream' && (to === 'upstream' || to === 'self')) return from
    return to === 'downstream' && (from === 'downstream' || from === 'self') ? to : undefined
  })
  const onPath = useEmphasis(({ critical }) => critical.get(target) === (critical.get(source) ?? Number.NaN) + 1)
  return <path className="atp-edge" d={data?.path} data-critical={onPath || undefined} data-relation={relation} />
}

export const NODE_TYPES = { task: TaskNode }
export const EDGE_TYPES = { dependency: DependencyEdge }
