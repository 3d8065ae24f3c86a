import { ViewportPortal } from '@xyflow/react'
import { toneOf } from '../parts/marks.tsx'
import { stateOf, type TaskState } from '../tasks/state.ts'
import { useText } from '../text/index.ts'
import { relationOf, useEmphasis } from './emphasis.ts'
import { type Layout, NODE } from './layout.ts'

const { width: w, height: h } = NODE
const BOX = `h${w}v${h}h${-w}z`
/** From a node's top left corner: a diamond, and a cross. */
const OUTLINES: Partial<Record<TaskState, string>> = {
  blocked: `m${w / 2},0l${w / 2},${h / 2}l${-w / 2},${h / 2}l${-w / 2},${-h / 2}z`,
  failed: `h${w / 3}l${(2 * w) / 3},${h}h${-w / 3}zm${w},0l${(-2 * w) / 3},${h}h${-w / 3}l${(2 * w) / 3},${-h}z`,
}

/** The graph from too far to read. Thousands of tasks may be in sight, so all that look alike are one path. */
export function TaskMap({ layout: { places } }: { layout: Layout }) {
  const t = useText()
  const { tasks, trace, found } = useEmphasis((emphasis) => emphasis)
  const paths = new Map<string, { state: TaskState; faint: boolean; outline: string }>()
  for (const [id, { x, y }] of places) {
    const task = tasks.get(id)
    if (!task) continue
    const state = stateOf(task)
    const faint = Boolean(trace ?? found) && !relationOf(trace, id) && !found?.has(id)
    const path = paths.get(`${state} ${faint}`) ?? { state, faint, outline: '' }
    path.outline += `M${x},${y}${OUTLINES[state] ?? BOX}`
    paths.set(`${state} ${faint}`, path)
  }
  const traced = trace && places.get(trace.id)
  return (
    <ViewportPortal>
      <svg className="atp-map" role="img" aria-label={t.charts.map(places.size)}>
        {Array.from(paths, ([key, { state, faint, outline }]) => (
          <path key={key} d={outline} data-tone={toneOf(state)} data-faint={faint || undefined} />
        ))}
        {traced && <circle cx={traced.x + w / 2} cy={traced.y + h / 2} r={w} />}
      </svg>
    </ViewportPortal>
  )
}
