import type { TaskView } from '@agent-team/team-runtime/view'
import { useClock } from '../data/hooks.ts'
import { useScope } from '../panel/scope.ts'
import { Badge } from '../parts/marks.tsx'
import { useText } from '../text/index.ts'

export const workedBy = ({ workedMs, workingSince }: TaskView, now: number): number =>
  workedMs + (workingSince === undefined ? 0 : Math.max(0, now - workingSince))

/** How a task's working time stands against its estimate. */
export function useLateness(task: TaskView): 'good' | 'warn' | 'bad' {
  return useClock((now) => {
    const worked = workedBy(task, now)
    if (!task.estimate || worked <= task.estimate.ms) return 'good'
    return worked > task.estimate.overrunMs ? 'bad' : 'warn'
  })
}

export function TaskBadges({ task }: { task: TaskView }) {
  const t = useText()
  const { staged } = useScope()
  const lateness = useLateness(task)
  return (
    <>
      {task.unapproved && !staged && <Badge tone="active">{t.unapproved[task.unapproved]}</Badge>}
      {task.dropped && <Badge>{t.dropped}</Badge>}
      {task.change?.fate === 'undone' && <Badge>{t.undone}</Badge>}
      {task.unchanged && <Badge>{t.landing.fileCount(0)}</Badge>}
      {task.returned && <Badge tone="warn">{t.outcome.returned}</Badge>}
      {task.finding && <Badge tone="warn">{t.finding}</Badge>}
      {task.unreviewed && <Badge tone="warn">{t.unreviewed}</Badge>}
      {lateness !== 'good' && <Badge tone={lateness}>{lateness === 'bad' ? t.overrun : t.overEstimate}</Badge>}
      {task.attempts > 1 && <Badge tone="warn">{t.attemptNumber(task.attempts)}</Badge>}
      {task.flagged && <Badge tone="warn">{t.flagged}</Badge>}
      {task.gated && ['pending', 'claimed', 'in_progress'].includes(task.status) && (
        <Badge tone="review">{t.gated}</Badge>
      )}
    </>
  )
}
