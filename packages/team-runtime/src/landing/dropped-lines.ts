// Whether the mending of a conflict has thrown away the other side's lines.
import type { Change } from '@agent-team/git-checkouts'
import type { Task, Team } from '@agent-team/team-kernel'
import { union } from '@agent-team/team-kernel/internal'
import { authorsIn } from './authors.ts'
import { addedElsewhere, type Edits, except, type Lines, missingLines, only } from './line-edits.ts'
import { withoutTrace } from './traces.ts'

export interface Dropped {
  path: string
  lines: string[]
  /** The task that wrote them. Without one they are the user's. */
  taskId?: string
}

/** A line that has gone to another file must still have there the words that they put into it. */
async function missingFrom(edits: Edits, change: Change, path: string, theirs: Lines, own: Lines): Promise<string[]> {
  const result = await edits.between((await edits.fateOf(change, path)) ?? {})
  const here = missingLines(theirs, result, own)
  if (here.length === 0) return []
  const elsewhere = await addedElsewhere(edits, change, path)
  const nowhere = missingLines(theirs, { added: [...result.added, ...elsewhere], removed: here }, own)
  return only(here, [...nowhere, ...withoutTrace(here, elsewhere)])
}

/** What `change` lacks of the other side, in each file where one of the task's attempts met a conflict. */
export async function droppedLines(edits: Edits, team: Team, task: Task, change: Change): Promise<Dropped[]> {
  const missing = new Map<string, string[]>()
  for (const [at, { start, work }] of task.attempts.entries()) {
    const earlier = task.attempts.slice(0, at).findLast((attempt) => attempt.work)?.work
    const { conflicts = [], unmarked = [] } = start?.carried ?? {}
    if (!earlier) continue
    for (const conflict of except(conflicts, unmarked)) {
      // Where the task has renamed the file, the other side knows it by its old name.
      const path = (await edits.file(earlier, conflict))?.renamedFrom ?? conflict
      const theirs = await edits.of({ from: earlier.from, to: (work ?? change).from }, path)
      const lines = await missingFrom(edits, change, path, theirs, await edits.of(earlier, conflict))
      if (lines.length > 0) missing.set(path, union(missing.get(path), lines))
    }
  }
  const dropped: Dropped[] = []
  for (const [path, all] of missing) {
    const authors = await authorsIn(edits, team, path, 'added')
    for (const [taskId, lines] of Map.groupBy(all, (line) => authors.get(line))) dropped.push({ path, lines, taskId })
  }
  return dropped
}
