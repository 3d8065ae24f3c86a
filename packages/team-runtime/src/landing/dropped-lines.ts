// Whether a change that keeps a file has thrown away lines that someone else wrote in it.
import type { Capture, Change, Checkouts, ComparedFile, Sides } from '@agent-team/git-checkouts'
import type { Task, Team } from '@agent-team/team-kernel'
import { landedTasks } from '@agent-team/team-kernel/internal'
import { workOn } from '../words/results.ts'

/** Of one file's diff, so many lines are read. */
const READ_LINES = 20_000
/** Of the files with uncommitted work that a change takes lines from, so many are read. */
const READ_FILES = 200

export interface Dropped {
  path: string
  /** The first line that is missing. */
  line: string
  /** No task of the team wrote it. */
  isUsers: boolean
}

interface Edit {
  added: string[]
  removed: string[]
}

async function editBetween(checkouts: Checkouts, sides: Sides | undefined): Promise<Edit> {
  const { lines = [] } = sides ? await checkouts.lines(sides, { offset: 0, limit: READ_LINES }) : {}
  const without = (side: 'before' | 'after') =>
    lines.flatMap((line) => (line[side] === undefined && line.text.trim()) || [])
  return { added: without('before'), removed: without('after') }
}

type EditOf = (change: Change, path: string) => Promise<Edit>

/** Each change is compared once, however many of its files are read. */
function editsIn(checkouts: Checkouts): EditOf {
  const known = new Map<string, ComparedFile[]>()
  return async (change, path) => {
    const key = `${change.from} ${change.to}`
    const files = known.get(key) ?? (await checkouts.compare(change))
    known.set(key, files)
    const sides = files.find((each) => each.path === path)
    return editBetween(checkouts, sides)
  }
}

const wordsOf = (lines: string[]) =>
  lines.flatMap((line) => line.match(/(?:(?!\p{Script=Han})[\p{L}\p{N}_])+|\S/gu) ?? [])

function except(items: string[], others: string[]): string[] {
  const known = new Set(others)
  return items.filter((item) => !known.has(item))
}

/**
 * A line that both sides changed has to be written anew, so it counts as kept while the words that the other side put
 * into it are there. A word that the task replaces, as in a renaming, may go.
 */
function missingLines(theirs: Edit, own: Edit, result: Edit): string[] {
  const removed = new Set(except(result.removed, result.added))
  const replaced = except(wordsOf(own.removed), wordsOf(own.added))
  const excused = new Set([...wordsOf([...theirs.removed, ...result.added]), ...replaced])
  return theirs.added.filter((line) => removed.has(line) && wordsOf([line]).some((word) => !excused.has(word)))
}

async function teamsLines(editOf: EditOf, team: Team, path: string): Promise<Set<string>> {
  const lines = new Set<string>()
  for (const task of landedTasks(team)) {
    const { files = [], fileCount = 0 } = workOn(task) ?? {}
    if (!task.landed || (files.length === fileCount && !files.some((file) => file.path === path))) continue
    for (const line of (await editOf(task.landed, path)).added) lines.add(line)
  }
  return lines
}

/** What `change` lacks of the other side, in each file where one of the task's attempts met a conflict. */
export async function droppedLines(checkouts: Checkouts, team: Team, task: Task, change: Change): Promise<Dropped[]> {
  const editOf = editsIn(checkouts)
  const dropped = new Map<string, Dropped>()
  for (const [at, { start, work }] of task.attempts.entries()) {
    const earlier = task.attempts.slice(0, at).findLast((attempt) => attempt.work)?.work
    const { conflicts = [], unmarked = [] } = start?.carried ?? {}
    if (!earlier) continue
    for (const path of conflicts.filter((each) => !unmarked.includes(each) && !dropped.get(each)?.isUsers)) {
      const missing = missingLines(
        await editOf({ from: earlier.from, to: (work ?? change).from }, path),
        await editOf(earlier, path),
        await editOf(change, path),
      )
      if (!missing[0]) continue
      const teams = await teamsLines(editOf, team, path)
      const users = missing.find((line) => !teams.has(line))
      dropped.set(path, { path, line: users ?? missing[0], isUsers: users !== undefined })
    }
  }
  return [...dropped.values()]
}

/** The files from which a change takes most of the user's uncommitted lines, as one that is written from memory does. */
export async function overwrittenFiles(checkouts: Checkouts, team: Team, capture: Capture): Promise<string[]> {
  const suspects = capture.uncommitted?.slice(0, READ_FILES) ?? []
  const compared = suspects.length > 0 ? await checkouts.compare(capture) : []
  const editOf = editsIn(checkouts)
  const overwritten: string[] = []
  for (const { path, committed } of suspects) {
    const sides = compared.find((each) => each.path === path)
    const [theirs, result] = await Promise.all([
      editBetween(checkouts, { before: committed, after: sides?.before }),
      editBetween(checkouts, sides),
    ])
    const missing = missingLines(theirs, { added: [], removed: [] }, result)
    if (missing.length === 0) continue
    const teams = await teamsLines(editOf, team, path)
    const users = except(theirs.added, [...theirs.removed, ...teams])
    const kept = except(users, except(result.removed, result.added))
    if (missing.some((line) => !teams.has(line)) && kept.length * 2 < users.length) overwritten.push(path)
  }
  return overwritten
}
