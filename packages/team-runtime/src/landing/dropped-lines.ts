// Whether a change that keeps a file has thrown away lines that someone else wrote in it.
import type { Capture, Change } from '@agent-team/git-checkouts'
import type { Task, Team } from '@agent-team/team-kernel'
import { landedTasks, union } from '@agent-team/team-kernel/internal'
import { workOn } from '../words/results.ts'
import { type Edits, except, missingLines, withoutTrace } from './line-edits.ts'
import { addedElsewhere, READ_FILES } from './taken-out.ts'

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

async function notWrittenBy(edits: Edits, teams: () => Team[], path: string, lines: string[]): Promise<string[]> {
  let left = lines
  for (const team of lines.length > 0 ? teams() : []) {
    // The user may have deleted the store that held its changes.
    const authors = await authorsIn(edits, team, path).catch(() => undefined)
    left = except(left, [...(authors?.keys() ?? [])])
  }
  return left
}

/**
 * The uncommitted lines that a change takes from each file without a trace, as one that is written from memory does.
 * Those of the `earlier` teams count only where most of the file's uncommitted lines go.
 */
export async function overwrittenLines(
  edits: Edits,
  team: Team,
  earlier: () => Team[],
  capture: Capture,
): Promise<Dropped[]> {
  const overwritten: Dropped[] = []
  for (const { path, committed } of capture.uncommitted?.slice(0, READ_FILES) ?? []) {
    const { before } = (await edits.file(capture, path)) ?? {}
    const [theirs, result] = await Promise.all([
      edits.between({ before: committed, after: before }),
      edits.of(capture, path),
    ])
    const candidates = missingLines(theirs, result)
    if (candidates.length === 0) continue
    const teams = [...(await authorsIn(edits, team, path)).keys()]
    const missing = except(candidates, [...theirs.removed, ...teams])
    if (missing.length === 0) continue
    const traceless = withoutTrace(missing, [...result.added, ...(await addedElsewhere(edits, capture, path))])
    const isMost = traceless.length * 2 > except(theirs.added, [...theirs.removed, ...teams]).length
    const lost = isMost ? traceless : await notWrittenBy(edits, earlier, path, traceless)
    if (lost.length > 0) overwritten.push({ path, lines: lost })
  }
  return overwritten
}
