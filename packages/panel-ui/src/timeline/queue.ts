import type { TaskView } from '@agent-team/team-runtime/view'
import { isOpen, stateOf } from '../tasks/state.ts'

export type Stage = 'blocked' | 'next' | 'soon' | 'later' | 'never'

/** The tasks that no lane shows at work. `order` has all ids, each after those that it depends on. */
export function queueOf(tasks: ReadonlyMap<string, TaskView>, order: string[]): Record<Stage, TaskView[]> {
  const queue: Record<Stage, TaskView[]> = { blocked: [], next: [], soon: [], later: [], never: [] }
  const isPending = (id: string) => tasks.get(id)?.status === 'pending'
  for (const id of order) {
    const task = tasks.get(id)
    if (task?.status === 'cancelled' && task.stretches.length === 0) queue.never.push(task)
    if (task?.status !== 'pending') continue
    if (stateOf(task) === 'blocked') queue.blocked.push(task)
    else if (task.dependencies.some(isPending)) queue.later.push(task)
    else queue[task.dependencies.some((needed) => isOpen(tasks.get(needed))) ? 'soon' : 'next'].push(task)
  }
  return queue
}
