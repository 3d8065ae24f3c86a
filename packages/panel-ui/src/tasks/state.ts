import type { TaskStatus, TaskView, Wait } from '@agent-team/team-runtime/view'
import type { Text } from '../text/index.ts'

/** A task's status, unless it stays still until someone decides. */
export type TaskState = TaskStatus | 'blocked'

/** A pause and an approval are left out: they hold the whole team, and the headline says so. */
const BLOCKING: Wait['kind'][] = ['blocked', 'rejected', 'returned', 'nobody', 'no_reviewer', 'held', 'down']

export const isOpen = (task: TaskView | undefined): boolean =>
  task !== undefined && !['completed', 'failed', 'cancelled'].includes(task.status)

export function stateOf({ status, wait }: TaskView): TaskState {
  if (!wait) return status
  // A silent request is tried again by itself. A tool that hangs is not.
  return BLOCKING.includes(wait.kind) || (wait.kind === 'silent' && wait.tool) ? 'blocked' : status
}

export const stateName = (state: TaskState, t: Text): string =>
  state === 'blocked' ? t.charts.blocked : t.status[state]

/** Who has the task, or else who may take it. */
export const takerName = (task: TaskView, t: Text): string =>
  task.owner ? t.who(task.owner) : (t.roleOf(task) ?? t.unassigned)

/** The first few titles of a list of tasks, and how many more there are. */
export function someTitles(titles: string[], most: number, t: Text): string {
  const named = titles.slice(0, most).map((title) => `“${title}”`)
  return t.list(titles.length > most ? [...named, t.andMore(titles.length - most)] : named)
}

/** A task on one line, which is also what a search looks through. */
export const captionOf = (task: TaskView, t: Text): string =>
  [task.subject, task.id, takerName(task, t), stateName(stateOf(task), t)].join(' · ')
