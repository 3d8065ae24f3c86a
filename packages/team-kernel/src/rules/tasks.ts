import { refusal } from '../errors.ts'
import type { Attempt, Task, Team } from '../schema/index.ts'

type Tasks = Pick<Team, 'tasks'>

/** Remembers what was derived from a frozen value for as long as that value lives. */
export function derived<Source extends object, Result>(derive: (source: Source) => Result): (source: Source) => Result {
  const results = new WeakMap<Source, Result>()
  return (source) => {
    const result = results.get(source) ?? derive(source)
    if (Object.isFrozen(source)) results.set(source, result)
    return result
  }
}

/** A later key hides an earlier one, and an id hides a key. */
export const placesOf = derived((tasks: readonly Task[]): Map<string, number> => {
  const keys = tasks.flatMap(({ key }, place) => (key ? [[key, place] as const] : []))
  return new Map([...keys, ...tasks.map(({ id }, place) => [id, place] as const)])
})

/** By id, or by the key that its plan gave it. */
export function findTask({ tasks }: Tasks, reference: string, places = () => placesOf(tasks)): Task | undefined {
  // Tasks are never removed, so `t7` is the seventh unless the team came from elsewhere.
  const likely = tasks[Number(reference.slice(1)) - 1]
  return likely?.id === reference ? likely : tasks[places().get(reference) ?? -1]
}

export function requireTask(team: Tasks, reference: string, places?: () => Map<string, number>): Task {
  const task = findTask(team, reference, places)
  if (task) return task
  throw refusal({ code: 'no_task', key: reference.slice(0, 60), count: team.tasks.length })
}

export const lastAttempt = (task: Task): Attempt | undefined => task.attempts.at(-1)

export const openAttempt = (task: Task): Attempt | undefined =>
  lastAttempt(task)?.outcome ? undefined : lastAttempt(task)

export const isOpen = ({ status }: Task): boolean =>
  status !== 'completed' && status !== 'failed' && status !== 'cancelled'

/** Somebody holds it. */
export const isActive = ({ status }: Task): boolean => status === 'claimed' || status === 'in_progress'

export const isTaken = (task: Task): boolean =>
  isActive(task) || task.status === 'in_review' || task.status === 'landing'

/** Who does or did it. A task that waits to be taken has no owner. */
export const ownerOf = (task: Task): string | undefined =>
  task.status === 'pending' ? undefined : lastAttempt(task)?.member

/** The terms of a task that are words, whose former texts are kept. */
export const WORDING = ['subject', 'description', 'acceptance', 'check'] as const

/** Every task has ended. The final checks may be still to come. */
export const isFinished = (team: Tasks): boolean => team.tasks.length > 0 && !team.tasks.some(isOpen)

export function unmetDependencies(team: Tasks, { dependencies }: Task): string[] {
  // Every scheduler pass asks this of every pending task, and V8 is slow to filter or iterate a frozen array.
  const unmet: string[] = []
  for (let index = 0; index < dependencies.length; index++) {
    const id = dependencies[index] as string
    if (findTask(team, id)?.status !== 'completed') unmet.push(id)
  }
  return unmet
}

/** Every task after those that it depends on. Tasks on or behind a cycle are left out. */
export const inDependencyOrder = derived((tasks: readonly Task[]): Task[] => {
  const dependents = new Map<string, Task[]>(tasks.map((task) => [task.id, []]))
  const unplaced = new Map<Task, number>()
  const order: Task[] = []
  for (const task of tasks) {
    let count = 0
    for (const id of task.dependencies) if (dependents.get(id)?.push(task)) count++
    if (count === 0) order.push(task)
    else unplaced.set(task, count)
  }
  for (const placed of order)
    for (const task of dependents.get(placed.id) ?? []) {
      const count = (unplaced.get(task) ?? 0) - 1
      unplaced.set(task, count)
      if (count === 0) order.push(task)
    }
  return order
})

/** The tasks of one cycle, each depending on the next. */
export function findCycle(tasks: readonly Task[]): Task[] | undefined {
  const placed = new Set(inDependencyOrder(tasks))
  const rest = new Map(tasks.filter((task) => !placed.has(task)).map((task) => [task.id, task]))
  const path = new Set<Task>()
  let [task] = rest.values()
  while (task && !path.has(task)) {
    path.add(task)
    task = task.dependencies.map((id) => rest.get(id)).find(Boolean)
  }
  return task && [...path].slice([...path].indexOf(task))
}

/** For each pending task that cannot start as things stand, the failed or cancelled task upstream of it. */
export const deadEnds = derived((tasks: readonly Task[]): Map<string, string> => {
  const causes = new Map<string, string>()
  const dead = new Set(tasks.filter(({ status }) => status === 'failed' || status === 'cancelled').map(({ id }) => id))
  if (dead.size === 0) return causes
  for (const task of inDependencyOrder(tasks)) {
    if (task.status !== 'pending') continue
    const cause = task.dependencies.map((id) => (dead.has(id) ? id : causes.get(id))).find(Boolean)
    if (cause) causes.set(task.id, cause)
  }
  return causes
})
