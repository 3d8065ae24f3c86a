import type { Checkouts } from '@agent-team/git-checkouts'
import type { Team } from '@agent-team/team-kernel'
import { landedTasks, type TreeChange } from '@agent-team/team-kernel/internal'
import { pathsIn } from './parts.ts'

/**
 * The landed tasks whose change the user has taken out of their files, wholly or in part, as `git stash` does. Such a
 * change applies again. One that they have edited on top of conflicts instead, and still stands.
 */
export async function goneTasks(checkouts: Checkouts, team: Team, tree: string): Promise<string[]> {
  const tasks = landedTasks(team).map(({ id, landed }) => ({ id, change: landed as TreeChange }))
  const pathsOf = (change: TreeChange) => pathsIn(checkouts, change)

  // Only what has changed between two landings, or since the last, can be the user's doing.
  const edited = new Set<string>()
  for (const [at, { change }] of tasks.entries())
    for (const path of await pathsOf({ from: change.to, to: tasks[at + 1]?.change.from ?? tree })) edited.add(path)
  if (edited.size === 0) return []

  // A file that has come to be ignored is in no snapshot unless it is named.
  const now = await checkouts.snapshot([...edited])
  const lacks = new Map<string, string[]>()
  let whole = now
  for (const { id, change } of tasks) {
    const { snapshot, conflicts } = await checkouts.merge(whole, change)
    lacks.set(id, await pathsOf({ from: whole, to: snapshot }))
    for (const path of conflicts) edited.delete(path)
    whole = snapshot
  }
  // A later task may itself have taken back what an earlier one did.
  const missing = new Set((await pathsOf({ from: now, to: whole })).filter((path) => edited.has(path)))
  return [...lacks].flatMap(([id, paths]) => (paths.some((path) => missing.has(path)) ? id : []))
}
