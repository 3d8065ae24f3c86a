import type { TaskView } from '@agent-team/team-runtime/view'
import { layersOf } from '../tasks/dependencies.ts'
import { stateOf } from '../tasks/state.ts'

export type Stage = 'blocked' | 'next' | 'soon' | 'later' | 'never'

/** The tasks that no lane shows at work, in the order in which their dependencies let them start. */
export function queueOf(tasks: TaskView[]): Record<Stage, TaskView[]> {
  const queue: Record<Stage, TaskView[]> = { blocked: [], next: [], soon: [], later: [], never: [] }
  const pending = new Map<string, TaskView>()
  const underWay = new Set<string>()
  for (const task of tasks) {
    if (task.status === 'pending') pending.set(task.id, task)
    else if (task.status === 'cancelled' && task.stretches.length === 0) queue.never.push(task)
    else if (!['completed', 'failed', 'cancelled'].includes(task.status)) underWay.add(task.id)
  }
  const layers = layersOf(Array.from(pending.values(), ({ id, dependencies }) => [id, dependencies]))
  for (const [depth, layer] of layers.entries())
    for (const id of layer) {
      const task = pending.get(id)
      if (!task) continue
      if (stateOf(task) === 'blocked') queue.blocked.push(task)
      else if (depth > 0) queue.later.push(task)
      else queue[task.dependencies.some((source) => underWay.has(source)) ? 'soon' : 'next'].push(task)
    }
  return queue
}
