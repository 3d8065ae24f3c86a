// What becomes of the tasks that wait for one that will not be done.
import type { Edit } from '../edit.ts'
import { refusal } from '../errors.ts'
import { inDependencyOrder, isOpen } from '../rules/tasks.ts'
import { type Task, USER, union } from '../schema/index.ts'
import { cancel } from './terms.ts'

function cancelBehind(edit: Edit, ended: Task[]): void {
  const lost = new Set(ended.map(({ id }) => id))
  for (const task of inDependencyOrder(edit.snapshot().tasks)) {
    const missing = task.status === 'pending' && task.dependencies.find((id) => lost.has(id))
    if (!missing) continue
    lost.add(task.id)
    cancel(edit, edit.task(task.id), { code: 'needs_cancelled', task: missing })
  }
}

/** They wait for what it waited for, so that the rest keeps its order. */
function goOnWithout(edit: Edit, ended: Task): void {
  const alive = (task: Task) => isOpen(task) || task.status === 'completed'
  const upstream = new Set(ended.dependencies)
  for (const id of upstream)
    if (!alive(edit.task(id))) for (const next of edit.task(id).dependencies) upstream.add(next)
  const instead = [...upstream].filter((id) => alive(edit.task(id)))
  for (const task of edit.tasksWhere((each) => each.status === 'pending' && each.dependencies.includes(ended.id))) {
    task.dependencies = union(task.dependencies.flatMap((id) => (id === ended.id ? instead : id)))
    task.updatedAt = edit.now
    edit.emit('task-updated', { taskId: task.id, status: task.status, edited: true })
  }
}

export function settleDependants(edit: Edit, ended: Task[], how: 'cancel' | 'go_on'): void {
  // The captain has to edit each of them, which brings in the gate and the user's approval.
  if (edit.by !== USER) throw refusal({ code: 'not_allowed', who: 'the user' })
  if (how === 'cancel') cancelBehind(edit, ended)
  else for (const task of ended) goOnWithout(edit, task)
}
