import type { Task, Team } from '@agent-team/team-kernel'
import { isOpen, successorsOf } from '@agent-team/team-kernel/internal'

/** The one count for panel, report and commands. Only a task that was dropped from a plan or replaced is no part of the work. */
export function progressOf(team: Team): { done: number; total: number } {
  const counts = (task: Task) => isOpen(task) || (!task.droppedFrom && successorsOf(team, task).length === 0)
  const done = team.tasks.filter(({ status }) => status === 'completed')
  return {
    done: done.length,
    total: done.length + team.tasks.filter((task) => task.status !== 'completed' && counts(task)).length,
  }
}
