import type { Stretch, TaskView } from '@agent-team/team-runtime/view'
import { memo } from 'react'
import { useClock } from '../data/hooks.ts'
import { useScope } from '../panel/scope.ts'
import { StatusIcon } from '../parts/marks.tsx'
import { stateOf } from '../tasks/state.ts'
import { useText } from '../text/index.ts'
import { isBusy } from './runs.ts'

/** Where the axis starts, and its scale. */
export interface Axis {
  start: number
  msPerPx: number
}

/** The widths from which a bar has room for its icon, its id and its title. */
const ROOM_PX = { icon: 20, id: 40, title: 72 }

function placeOn({ start, msPerPx }: Axis, from: number, to: number) {
  return { left: (from - start) / msPerPx, width: Math.max(3, (to - from) / msPerPx - 1) }
}

interface BarProps extends Axis {
  task: TaskView
  stretch: Stretch
  first: boolean
  /** For a stretch that is still open. */
  now?: number
}

export const Bar = memo(function Bar({ task, stretch, first, now = 0, ...axis }: BarProps) {
  const t = useText()
  const { openTask } = useScope()
  const { kind, from, to, retry, failed } = stretch
  const busy = isBusy(kind)
  const blocked = to === undefined && stateOf(task) === 'blocked'
  const key = failed ? 'failed' : kind === 'work' && retry ? 'retry' : busy || kind === 'landing' ? kind : 'wait'
  const what = busy ? t.stretch[key] : failed ? t.outcome.returned : t.waitSpan[kind]
  const when = to === undefined ? t.time(from) : t.duration(to - from)
  const label = [task.id, task.subject, ...(blocked ? [t.charts.blocked] : []), what, when].join(' · ')
  const place = placeOn(axis, from, to ?? now)
  const thin = !busy && !blocked
  const marked = (blocked || failed) && place.width >= ROOM_PX.icon
  const room = place.width - (marked ? ROOM_PX.icon : 0)
  return (
    <button
      type="button"
      className="atp-bar"
      data-key={blocked ? 'blocked' : key}
      data-thin={thin || undefined}
      title={label}
      aria-label={label}
      tabIndex={first ? 0 : -1}
      style={place}
      onClick={() => openTask(task.id)}
    >
      {!thin && (marked || room >= ROOM_PX.id) && (
        <span>
          {marked && <StatusIcon status={blocked ? 'blocked' : 'failed'} size={12} />}
          {room >= ROOM_PX.id && <b>{task.id}</b>} {room >= ROOM_PX.title && task.subject}
        </span>
      )}
    </button>
  )
})

/** Only these follow the clock, so the passing of time draws no other bar again. */
export const OpenBar = (props: BarProps) => <Bar {...props} now={useClock((now) => now)} />

interface CrowdProps extends Axis {
  from: number
  to: number
  count: number
  /** That of its work, unless it only holds waits. */
  kind?: Stretch['kind']
  first: boolean
  onZoom: (at: number) => void
}

export const Crowd = memo(function Crowd({ from, to, count, kind, first, onZoom, ...axis }: CrowdProps) {
  const label = useText().charts.crowd(count)
  const place = placeOn(axis, from, to)
  return (
    <button
      type="button"
      className="atp-bar"
      data-key={kind ?? 'wait'}
      data-crowd
      data-thin={!kind || undefined}
      title={label}
      aria-label={label}
      tabIndex={first ? 0 : -1}
      style={place}
      onClick={() => onZoom((from + to) / 2)}
    >
      {kind && place.width >= ROOM_PX.id && <span>×{count}</span>}
    </button>
  )
})

export function NowLine({ start, msPerPx }: Axis) {
  const left = useClock((now) => Math.max(0, Math.floor((now - start) / msPerPx) - 1))
  return <i className="atp-now" style={{ left }} />
}
