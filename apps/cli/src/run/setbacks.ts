import { findTask, type Limits, ownerOf, type Task, type Team, whyWaiting } from '@agent-team/team-kernel'
import { isParked, reservedFor } from '@agent-team/team-kernel/internal'
import { flagNotes, inline } from '@agent-team/team-runtime'
import { reasonText } from '@agent-team/team-runtime/text'

export interface Setback {
  /** The same for as long as it is on record. */
  key: string
  taskId: string
  text: string
}

/** Who mends it, going by where it stands now. */
function sequel(team: Team, task: Task, limits: Limits): string {
  if (task.status === 'failed' || task.status === 'cancelled') return ''
  const wait = task.status === 'pending' ? whyWaiting(team, task, limits) : undefined
  if (wait && ['rejected', 'returned', 'nobody'].includes(wait.kind)) return ', so the captain decides what follows'
  // Its next attempt may have begun.
  return `, so it goes back to ${ownerOf(task) ?? reservedFor(team, task) ?? 'the next free member'}`
}

function ofTask(team: Team, task: Task, limits: Limits): Setback[] {
  const { id: taskId, attempts, reviews } = task
  const waits = isParked(task) ? ', so the task waits and the captain is told' : ''
  const found = (key: string, text: string) => ({ key: `${taskId} ${key}`, taskId, text })
  return [
    ...attempts.flatMap(({ id, outcome, cause, checks = [] }) => [
      ...checks
        .filter(({ failedBefore }) => failedBefore)
        .map(({ command }) =>
          found(
            command,
            `The check fails without this task too${waits}. See that it is right: ${inline(command, 200)}`,
          ),
        ),
      ...(outcome === 'returned' && cause
        ? [found(`${id} returned`, `Not landed${sequel(team, task, limits)}. ${reasonText(cause, 'en')}`)]
        : []),
    ]),
    ...reviews.flatMap(({ verdict, comment = '' }, at) =>
      verdict === 'reject' ? found(`review ${at}`, `Rejected in review${sequel(team, task, limits)}: ${comment}`) : [],
    ),
  ]
}

/** The conflicts, failed checks and rejections that a team has met, and the flags of what has landed. */
export const setbacksOf = (team: Team, limits: Limits): Setback[] => [
  ...team.tasks.flatMap((task) => ofTask(team, task, limits)),
  ...flagNotes(team, 'en')
    .filter(({ taskId }) => findTask(team, taskId)?.status === 'completed')
    .map((note) => ({ ...note, key: `${note.taskId} ${note.text}` })),
]
