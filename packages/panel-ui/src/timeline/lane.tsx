import type { SeatView } from '@agent-team/team-runtime/view'
import type { KeyboardEvent } from 'react'
import { Whale } from '../artwork/index.ts'
import { useText } from '../text/index.ts'
import { type Axis, Bar, Crowd, OpenBar } from './bars.tsx'
import { isBusy, type Run } from './runs.ts'

function stepAlong(event: KeyboardEvent) {
  const bar = event.target as Element
  const next = { ArrowLeft: bar.previousElementSibling, ArrowRight: bar.nextElementSibling }[event.key]
  if (!(next instanceof HTMLElement)) return
  event.preventDefault()
  next.focus()
}

interface LaneProps {
  seat: SeatView
  runs: Run[]
  axis: Axis
  /** The time at the left edge of what is in sight. Tab goes to the first bar from there. */
  edge: number
  onZoom: (at: number) => void
}

export function Lane({ seat, runs, axis, edge, onZoom }: LaneProps) {
  const t = useText()
  const entry = runs.find(({ to = Infinity }) => to >= edge) ?? runs.at(-1)
  return (
    <div className="atp-lane">
      <p className="atp-lane-name">
        <Whale role={seat.role} size={22} />
        <span className="atp-clip">{t.who(seat.name)}</span>
      </p>
      <div className="atp-track" role="toolbar" aria-label={t.who(seat.name)} onKeyDown={stepAlong}>
        {runs.map((run) => {
          const { pieces, from, to } = run
          const { key, task, stretch } = pieces[0]
          const shared = { ...axis, first: run === entry }
          if (to === undefined) return <OpenBar key={key} task={task} stretch={stretch} {...shared} />
          if (pieces.length === 1) return <Bar key={key} task={task} stretch={stretch} {...shared} />
          const kind = pieces.map((piece) => piece.stretch.kind).find(isBusy)
          return <Crowd key={key} from={from} to={to} count={pieces.length} kind={kind} onZoom={onZoom} {...shared} />
        })}
      </div>
    </div>
  )
}
