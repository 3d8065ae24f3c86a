import type { Task, Team } from '@agent-team/team-kernel'
import { isOpen, successorsOf } from '@agent-team/team-kernel/internal'
import { isUndone } from './landing.ts'
import type { TeamView } from './types.ts'

/** It left a plan before the user had approved it: dropped by them, or taken back by the captain. */
const isWithdrawn = ({ droppedFrom, cancelledBy, unapproved }: Task): boolean =>
  droppedFrom !== undefined || (cancelledBy === 'captain' && unapproved === 'new')

/** The one count for panel, report and commands. A task that was withdrawn, replaced or undone is no part of the work. */
export function progressOf(team: Team): TeamView['progress'] {
  const stands = (task: Task) => !isWithdrawn(task)
  const counts = (task: Task) =>
    isOpen(task) ||
    task.status === 'completed' ||
    (stands(task) && !isUndone(task) && !successorsOf(team, task).some(stands))
  const undone = team.tasks.filter(isUndone).map(({ id }) => id)
  return {
    done: team.tasks.filter(({ status }) => status === 'completed').length,
    total: team.tasks.filter(counts).length,
    ...(undone.length > 0 && { undone }),
  }
}

/** Work was done, and none is left to do. */
export const isAllDone = ({ done, total, undone }: TeamView['progress']): boolean =>
  done === total && (done > 0 || undone !== undefined)
