import type { Checkouts, ComparedFile } from '@agent-team/git-checkouts'
import type { Task, Team } from '@agent-team/team-kernel'
import { CAPTAIN, landedTasks, lastAttempt, type TreeChange, union } from '@agent-team/team-kernel/internal'
import { workOn } from '../words/results.ts'
import type { Opened } from './diffs.ts'
import { includedIn } from './extras.ts'
import { Edits, except, joined, type Lines, missingLines, READ_FILES } from './line-edits.ts'
import { pathsIn } from './parts.ts'
import { isTakenOut } from './taken-out.ts'

const changeOf = ({ landed }: Task) => landed as TreeChange

/**
 * The landed tasks whose change is out of the user's files, wholly or in part: taken out, as by `git stash`, or erased by a
 * task that said so. What a later task changes in the course of its work, and what the user rewrites, still stands.
 */
export async function goneTasks(checkouts: Checkouts, team: Team, tree: string): Promise<string[]> {
  const tasks = landedTasks(team)
  const erased = tasks.flatMap((task) => workOn(task)?.erased ?? [])
  const byCaptain = union(...(team.captainsEdits?.takenOut ?? []).map(({ files }) => files))

  // Apart from those files, work can only have left one that changed between two landings, or since the last.
  const suspects = new Set([...erased.map(({ path }) => path), ...byCaptain])
  for (const [at, task] of tasks.entries())
    for (const path of await pathsIn(checkouts, { from: changeOf(task).to, to: tasks[at + 1]?.landed?.from ?? tree }))
      suspects.add(path)
  if (suspects.size === 0 || tasks.length === 0) return []

  // A file that has come to be ignored is in no snapshot unless it is named.
  const now = await checkouts.snapshot([...suspects])
  const edits = new Edits(checkouts)
  async function linesOf(some: Task[], path: string): Promise<Lines> {
    const all: Lines[] = []
    for (const task of some) all.push(await edits.of(changeOf(task), path))
    return joined(all)
  }

  async function lacks(task: Task, work: ComparedFile): Promise<boolean> {
    const { path, renamedFrom } = work
    const since = { from: changeOf(task).to, to: now }
    const later = tasks
      .slice(tasks.indexOf(task) + 1)
      .filter((other) => lastAttempt(other)?.member !== CAPTAIN || !byCaptain.includes(path))
    if (renamedFrom && suspects.has(renamedFrom) && (await edits.file(since, renamedFrom))?.status === 'added')
      return true
    const file = await edits.file(since, path)
    if (file && erased.some((each) => each.taskId === task.id && each.path === path)) {
      const lost = missingLines(await edits.between(work), await edits.between(file))
      if (lost.length > 0 || file.after?.id === work.before?.id) return true
    }
    // The file may be just as a later task left it.
    for (const other of later.toReversed()) {
      const left = await edits.file(changeOf(other), path)
      if (left && file && left.after?.id === file.after?.id) return false
      if (left) break
    }
    const { head, discarded } = workOn(task) ?? {}
    // The user who takes back their own work has taken none of the task's.
    const users = discarded?.includes(path) ? (await edits.between(work)).removed : undefined
    if (users && !work.after) return false
    const committed = head && file ? (await checkouts.committed(head, [path])).get(path) : undefined
    const uncommitted = committed ? await edits.between({ before: committed, after: work.after }) : undefined
    const teams = await linesOf(tasks, path)
    const old = [...teams.added, ...teams.removed, ...(uncommitted?.removed ?? [])]
    const { added, removed } = await linesOf(later, path)
    const meant = { added: [...added, ...(users ?? [])], removed: except(removed, added) }
    return isTakenOut(edits, { work, path, since, old, meant })
  }

  async function isGone(task: Task): Promise<boolean> {
    const files = (await edits.files(changeOf(task))).filter(
      ({ path, renamedFrom = path }) => suspects.has(path) || suspects.has(renamedFrom),
    )
    // A formatter may have touched thousands. Then those are read first that are as they were before the task.
    const since = files.length > READ_FILES ? await edits.files({ from: changeOf(task).to, to: now }) : []
    const versions = new Map(since.map(({ path, after }) => [path, after?.id]))
    const isReset = ({ path, before }: ComparedFile) => Number(versions.has(path) && versions.get(path) === before?.id)
    for (const file of files.toSorted((a, b) => isReset(b) - isReset(a)).slice(0, READ_FILES))
      if (await lacks(task, file)) return true
    return false
  }

  const gone: string[] = []
  for (const task of tasks) if (await isGone(task)) gone.push(task.id)
  return gone
}

export const goneNow = async ({ team, checkouts }: Opened): Promise<string[]> =>
  goneTasks(checkouts, team, await checkouts.snapshot(includedIn(team)))
