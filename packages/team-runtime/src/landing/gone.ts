import type { Checkouts, Sides, Version } from '@agent-team/git-checkouts'
import type { Team } from '@agent-team/team-kernel'
import { landedTasks, type TreeChange } from '@agent-team/team-kernel/internal'
import { pathsIn } from './parts.ts'

/** How often a file has each of its lines. */
async function lineCounts(checkouts: Checkouts, after?: Version): Promise<Map<string, number>> {
  const counts = new Map<string, number>()
  const { lines = [] } = after ? await checkouts.lines({ after }, { offset: 0, limit: Infinity }) : {}
  for (const { text } of lines) counts.set(text, (counts.get(text) ?? 0) + 1)
  return counts
}

/**
 * A change also applies again where its lines have moved, or their neighbours have: it then adds them a second time.
 * Only lines that the change brought into the file can tell that, for a brace or a blank line is everywhere.
 */
async function onlyRepeats(checkouts: Checkouts, landed: Sides, again: Sides): Promise<boolean> {
  const before = await lineCounts(checkouts, landed.before)
  const after = await lineCounts(checkouts, landed.after)
  const now = await lineCounts(checkouts, again.before)
  const next = await lineCounts(checkouts, again.after)
  const count = (counts: Map<string, number>, line: string) => counts.get(line) ?? 0
  const brought = [...after.keys()].filter((line) => !before.has(line) && count(next, line) > count(now, line))
  const isBack = [...before.keys()].some((line) => !after.has(line) && count(next, line) < count(now, line))
  return !isBack && brought.length > 0 && brought.every((line) => count(now, line) >= count(after, line))
}

/** `onto` with what it lacks of a change. */
async function restore(checkouts: Checkouts, onto: string, change: TreeChange) {
  const { snapshot, conflicts } = await checkouts.merge(onto, change)
  if (snapshot === onto) return { snapshot, conflicts }
  const landed = new Map((await checkouts.compare(change)).map((file) => [file.path, file]))
  const repeated: { path: string }[] = []
  for (const again of await checkouts.compare({ from: onto, to: snapshot })) {
    const { path, status } = again
    const sides = status === 'changed' && !again.renamedFrom && !conflicts.includes(path) && landed.get(path)
    if (sides && (await onlyRepeats(checkouts, sides, again))) repeated.push({ path })
  }
  return { snapshot: repeated.length > 0 ? await checkouts.copy(snapshot, onto, repeated) : snapshot, conflicts }
}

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
    const { snapshot, conflicts } = await restore(checkouts, whole, change)
    lacks.set(id, await pathsOf({ from: whole, to: snapshot }))
    for (const path of conflicts) edited.delete(path)
    whole = snapshot
  }
  // A later task may itself have taken back what an earlier one did.
  const missing = new Set((await pathsOf({ from: now, to: whole })).filter((path) => edited.has(path)))
  return [...lacks].flatMap(([id, paths]) => (paths.some((path) => missing.has(path)) ? id : []))
}
