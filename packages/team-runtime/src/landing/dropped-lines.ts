// Whether a change that keeps a file has thrown away lines that someone else wrote in it.
import type { Capture, Change } from '@agent-team/git-checkouts'
import type { Task, Team } from '@agent-team/team-kernel'
import { landedTasks, union } from '@agent-team/team-kernel/internal'
import { workOn } from '../words/results.ts'
import { type Edits, except, missingLines } from './line-edits.ts'
import { READ_FILES } from './taken-out.ts'

export interface Dropped {
  path: string
  lines: string[]
  /** The task that wrote them. Without one they are the user's. */
  taskId?: string
}

/** Each line that the team has written in the file, with the latest task that did. */
async function authorsIn(edits: Edits, team: Team, path: string): Promise<Map<string, string>> {
  const authors = new Map<string, string>()
  for (const task of landedTasks(team)) {
    const { files = [], fileCount = 0 } = workOn(task) ?? {}
    if (!task.landed || (files.length === fileCount && !files.some((file) => file.path === path))) continue
    for (const line of (await edits.of(task.landed, path)).added) authors.set(line, task.id)
  }
  return authors
}

/** What `change` lacks of the other side, in each file where one of the task's attempts met a conflict. */
export async function droppedLines(edits: Edits, team: Team, task: Task, change: Change): Promise<Dropped[]> {
  const missing = new Map<string, string[]>()
  for (const [at, { start, work }] of task.attempts.entries()) {
    const earlier = task.attempts.slice(0, at).findLast((attempt) => attempt.work)?.work
    const { conflicts = [], unmarked = [] } = start?.carried ?? {}
    if (!earlier) continue
    for (const path of except(conflicts, unmarked)) {
      const theirs = await edits.of({ from: earlier.from, to: (work ?? change).from }, path)
      const lines = missingLines(theirs, await edits.of(change, path), await edits.of(earlier, path))
      if (lines.length > 0) missing.set(path, union(missing.get(path), lines))
    }
  }
  const dropped: Dropped[] = []
  for (const [path, all] of missing) {
    const authors = await authorsIn(edits, team, path)
    for (const [taskId, lines] of Map.groupBy(all, (line) => authors.get(line))) dropped.push({ path, lines, taskId })
  }
  return dropped
}

/** The files from which a change takes most of the user's uncommitted lines, as one that is written from memory does. */
export async function overwrittenFiles(edits: Edits, team: Team, capture: Capture): Promise<string[]> {
  const overwritten: string[] = []
  for (const { path, committed } of capture.uncommitted?.slice(0, READ_FILES) ?? []) {
    const { before } = (await edits.file(capture, path)) ?? {}
    const [theirs, result] = await Promise.all([
      edits.between({ before: committed, after: before }),
      edits.of(capture, path),
    ])
    const missing = missingLines(theirs, result)
    if (missing.length === 0) continue
    const teams = await authorsIn(edits, team, path)
    const users = except(theirs.added, [...theirs.removed, ...teams.keys()])
    const kept = except(users, except(result.removed, result.added))
    if (missing.some((line) => !teams.has(line)) && kept.length * 2 < users.length) overwritten.push(path)
  }
  return overwritten
}
