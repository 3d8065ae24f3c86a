import type { Task, Team } from '@agent-team/team-kernel'
import { isOpen, successorsOf } from '@agent-team/team-kernel/internal'

/** It left a plan before the user had approved it: dropped by them, or taken back by the captain. */
const isWithdrawn = ({ droppedFrom, cancelledBy, unapproved }: Task): boolean =>
  droppedFrom !== undefined || (cancelledBy === 'captain' && unapproved === 'new')

/** The one count for panel, report and commands. Only a task that was withdrawn or replaced is no part of the work. */
export function progressOf(team: Team): { done: number; total: number } {
  const stands = (task: Task) => !isWithdrawn(task)
  const counts = (task: Task) =>
    isOpen(task) || task.status === 'completed' || (stands(task) && !successorsOf(team, task).some(stands))
  return {
    done: team.tasks.filter(({ status }) => status === 'completed').length,
    total: team.tasks.filter(counts).length,
  }
}
