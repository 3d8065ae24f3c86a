// What an undo must keep, and what stands in its way.
import type { Checkouts } from '@agent-team/git-checkouts'
import type { Task } from '@agent-team/team-kernel'
import { CAPTAIN, landedTasks, requireTask, type TreeChange } from '@agent-team/team-kernel/internal'
import type { Opened } from './diffs.ts'
import { includedIn } from './extras.ts'
import { pathsIn, replay } from './parts.ts'
import { spareCopies } from './spare-copies.ts'

/**
 * What the user edits while a command of the captain's runs cannot be told from what that changes. So the undo of its task
 * leaves a copy beside each file that may hold such an edit.
 */
export async function keepingDoubtful(checkouts: Checkouts, task: Task, { from, to }: TreeChange): Promise<TreeChange> {
  const own = task.attempts.findLast(({ member, work }) => member === CAPTAIN && work?.to === task.landed?.to)
  if (!own) return { from, to }
  const doubtful = (await pathsIn(checkouts, { from, to })).filter((path) => !own.work?.certain?.includes(path))
  return { from, to: await checkouts.copy(to, from, spareCopies(doubtful, 'undo', from)) }
}

/** The later tasks whose undo, in this order, lets that of a task through. None if the user's edits would still stop it. */
export async function inTheWay({ team, checkouts }: Opened, taskId: string): Promise<Task[]> {
  const [task, landed] = [requireTask(team, taskId), landedTasks(team)]
  if (!task.landed || task.landed.mixed) return []
  const later = landed.slice(landed.indexOf(task) + 1).toReversed()
  const now = await checkouts.snapshot(includedIn(team))
  const reversed = ({ landed: change }: Task) => ({ from: change?.to ?? now, to: change?.from ?? now })
  const conflictsOf = async (first: Task[]) => (await replay(checkouts, now, [...first, task].map(reversed))).conflicts
  // A task that is in the way may have another in its own way, in other files.
  const paths = new Set(await pathsIn(checkouts, task.landed))
  const suspects: Task[] = []
  for (const other of later.toReversed()) {
    const own = await pathsIn(checkouts, reversed(other))
    if (!own.some((path) => paths.has(path))) continue
    suspects.unshift(other)
    for (const path of own) paths.add(path)
  }
  let needed = suspects
  for (const other of suspects) {
    const without = needed.filter((each) => each !== other)
    const [was, is] = [await conflictsOf(needed), await conflictsOf(without)]
    if (is.every((path) => was.includes(path))) needed = without
  }
  return (await conflictsOf(needed)).length === 0 ? needed : []
}
