import { Graph, layout } from '@dagrejs/dagre'
import { layersOf, type Shape } from '../tasks/dependencies.ts'

export const NODE = { width: 208, height: 112 }
const RANK_GAP = 44
const NODE_GAP = 18
/** Past these sizes dagre takes long enough to drop frames. */
const DAGRE_LIMIT = { nodes: 50, edges: 80 }
/** In a large graph, a longer layer is folded onto further rows. */
const rowLengthFor = ({ length }: Shape) => Math.max(16, Math.ceil(Math.sqrt(length)))

export interface Point {
  x: number
  y: number
}

export interface Layout {
  /** Dependencies point rightwards, or else downwards. */
  across: boolean
  /** Top left corners. */
  places: Map<string, Point>
  bounds: Point & typeof NODE
  /** That of the longest id. */
  idLength: number
  edges: { source: string; target: string; path: string }[]
}

type Link = readonly [source: string, target: string]
interface Arrangement {
  centres: Map<string, Point>
  bends?: (link: Link) => Point[]
}

function byDagre(shape: Shape, links: Link[], across: boolean): Arrangement {
  const graph = new Graph().setGraph({
    rankdir: across ? 'LR' : 'TB',
    ranksep: RANK_GAP,
    nodesep: NODE_GAP,
    edgesep: 10,
  })
  const centres = new Map(shape.map(([id]) => [id, { ...NODE, x: 0, y: 0 }]))
  for (const [id, node] of centres) graph.setNode(id, node)
  for (const [source, target] of links) graph.setEdge(source, target, {})
  layout(graph)
  // Dagre bends an edge in every gap and every layer that it crosses. The latter keep it clear of the nodes.
  const bends = ([source, target]: Link) =>
    (graph.edge(source, target) as { points: Point[] }).points.slice(1, -1).filter((_, index) => index % 2 === 1)
  return { centres, bends }
}

/** One sweep that puts each task near those it depends on. More crossings than dagre, but near linear time. */
function bySweep(shape: Shape, layers: string[][], across: boolean): Arrangement {
  const dependencies = new Map(shape)
  const offsets = new Map<string, number>()
  const centres = new Map<string, Point>()
  const rowLength = rowLengthFor(shape)
  let rank = 0
  for (const layer of layers) {
    const pulled = layer.map((id) => {
      const sources = dependencies.get(id) ?? []
      return { id, pull: sources.reduce((sum, source) => sum + (offsets.get(source) ?? 0), 0) / (sources.length || 1) }
    })
    const length = Math.min(layer.length, rowLength)
    for (const [index, { id }] of pulled.sort((a, b) => a.pull - b.pull).entries()) {
      const offset = (index % rowLength) - (length - 1) / 2
      const row = rank + Math.floor(index / rowLength)
      offsets.set(id, offset)
      centres.set(
        id,
        across
          ? { x: row * (NODE.width + RANK_GAP), y: offset * (NODE.height + NODE_GAP) }
          : { x: offset * (NODE.width + NODE_GAP), y: row * (NODE.height + RANK_GAP) },
      )
    }
    rank += Math.ceil(layer.length / rowLength)
  }
  return { centres }
}

/** Leaves each stop at its far side and curves, within the gap, to the near side of the next. */
function pathThrough(stops: Point[], across: boolean): string {
  const [dx, dy] = across ? [NODE.width / 2, 0] : [0, NODE.height / 2]
  return stops
    .slice(1)
    .map((next, index) => {
      const last = stops[index] ?? next
      const from = { x: last.x + dx, y: last.y + dy }
      const to = { x: next.x - dx, y: next.y - dy }
      const [x, y] = [(from.x + to.x) / 2, (from.y + to.y) / 2]
      const controls = across ? `${x},${from.y} ${x},${to.y}` : `${from.x},${y} ${to.x},${y}`
      return `${index === 0 ? 'M' : 'L'}${from.x},${from.y} C${controls} ${to.x},${to.y}`
    })
    .join(' ')
}

/** Whether the whole graph is larger on screen with its dependencies pointing rightwards. */
function fitsBetterAcross(layers: string[][], rowLength: number, wide: boolean): boolean {
  const depth = layers.reduce((rows, layer) => rows + Math.ceil(layer.length / rowLength), 0)
  const breadth = Math.min(rowLength, Math.max(...layers.map((layer) => layer.length)))
  const aspect = wide ? 2.4 : 1
  const extent = (columns: number, rows: number) =>
    Math.max((columns * (NODE.width + NODE_GAP)) / aspect, rows * (NODE.height + NODE_GAP))
  return extent(depth, breadth) < extent(breadth, depth)
}

/** For a docked panel, or for a `wide` window. */
export function layOut(shape: Shape, wide = false): Layout {
  const ids = new Set(shape.map(([id]) => id))
  const links = shape.flatMap(([id, sources]) => sources.filter((source) => ids.has(source)).map((s): Link => [s, id]))
  const layers = layersOf(shape)
  const across = fitsBetterAcross(layers, rowLengthFor(shape), wide)
  const small = shape.length <= DAGRE_LIMIT.nodes && links.length <= DAGRE_LIMIT.edges
  const { centres, bends } = small ? byDagre(shape, links, across) : bySweep(shape, layers, across)
  const places = new Map([...centres].map(([id, { x, y }]) => [id, { x: x - NODE.width / 2, y: y - NODE.height / 2 }]))
  const [xs, ys] = [Array.from(places.values(), ({ x }) => x), Array.from(places.values(), ({ y }) => y)]
  const [x, y] = [Math.min(...xs), Math.min(...ys)]
  return {
    across,
    places,
    idLength: Math.max(...shape.map(([id]) => id.length)),
    bounds: { x, y, width: Math.max(...xs) + NODE.width - x, height: Math.max(...ys) + NODE.height - y },
    edges: links.map((link) => {
      const [source, target] = link
      const stops = [centres.get(source), ...(bends?.(link) ?? []), centres.get(target)]
      return {
        source,
        target,
        path: pathThrough(
          stops.filter((stop) => stop !== undefined),
          across,
        ),
      }
    }),
  }
}
