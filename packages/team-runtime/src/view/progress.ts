import type { Task, Team } from '@agent-team/team-kernel'
import { isOpen, successorsOf } from '@agent-team/team-kernel/internal'

/** It left a plan before the user had approved it: dropped by them, or taken back by the captain. */
function isWithdrawn(team: Team, task: Task): boolean {
  if (task.droppedFrom) return true
  if (task.status !== 'cancelled' || task.cancelledBy !== 'captain' || !task.unapproved) return false
  // One that has been changed may have been approved as it was, unless no work had begun by then.
  const begun = ({ attempts }: Task) => (attempts[0]?.claimedAt ?? Infinity) <= task.updatedAt
  return task.contractRevision === 0 || !team.tasks.some(begun)
}

/** The one count for panel, report and commands. Only a task that was withdrawn or replaced is no part of the work. */
export function progressOf(team: Team): { done: number; total: number } {
  const stands = (task: Task) => !isWithdrawn(team, task)
  const counts = (task: Task) =>
    isOpen(task) || task.status === 'completed' || (stands(task) && !successorsOf(team, task).some(stands))
  return {
    done: team.tasks.filter(({ status }) => status === 'completed').length,
    total: team.tasks.filter(counts).length,
  }
}
