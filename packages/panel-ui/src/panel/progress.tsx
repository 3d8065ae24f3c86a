import type { Forecast, TaskStatus, TeamView } from '@agent-team/team-runtime/view'
import { useClock } from '../data/hooks.ts'
import { FINAL_TONES } from '../landing/final.tsx'
import { STATUS_TONES } from '../parts/marks.tsx'
import { useText } from '../text/index.ts'
import { isHeldUp } from './standing.ts'

const ORDER: TaskStatus[] = ['completed', 'landing', 'in_review', 'in_progress', 'claimed', 'failed', 'pending']
/** Up to this many tasks, each has a segment of its own. */
const SEGMENTS = 30

export function ProgressBar({ team }: { team: TeamView }) {
  const t = useText()
  const { done, total } = team.progress
  // Ended tasks that were withdrawn or replaced are no part of the total, and have no segment.
  const ended = total - ORDER.reduce((sum, status) => sum + (status === 'failed' ? 0 : team.counts[status]), 0)
  const failed = Math.min(ended, team.counts.failed)
  const counts = { ...team.counts, failed, cancelled: ended - failed }
  // Completed tasks are green only if the tree that they leave is.
  const { final } = team.landing
  const tones = { ...STATUS_TONES, ...(final && final !== 'unchecked' && { completed: FINAL_TONES[final] }) }
  const segments = [...ORDER, 'cancelled' as const].flatMap((status) => {
    const count = counts[status]
    const pieces = total <= SEGMENTS ? count : Math.min(count, 1)
    return Array.from({ length: pieces }, (_, index) => (
      <i
        key={`${status}${index}`}
        data-tone={tones[status]}
        style={{ flexGrow: count / pieces }}
        title={`${t.status[status]}: ${count}`}
      />
    ))
  })
  return (
    <div className="atp-progress" role="img" aria-label={t.progress(done, total)}>
      {segments.length > 0 ? segments : <i data-tone="plain" />}
    </div>
  )
}

/** It counts down between changes, but only while the team is getting on. */
export function TimeLeft({ team, forecast }: { team: TeamView; forecast: Forecast }) {
  const t = useText()
  const { phase, counts, updatedAt } = team
  const moving = phase === 'running' && (counts.in_progress > 0 || forecast.waitsUntil !== undefined)
  return useClock((now) => {
    if (isHeldUp(team)) return t.heldUp
    const passed = moving ? Math.max(0, now - updatedAt) : 0
    return passed > forecast.highMs ? t.pastForecast : t.range(forecast.lowMs - passed, forecast.highMs - passed)
  })
}
