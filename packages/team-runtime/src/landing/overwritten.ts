// What a change does to the user's uncommitted work in a file, as when that is written anew from memory.
import type { Capture, Version } from '@agent-team/git-checkouts'
import type { Team } from '@agent-team/team-kernel'
import { union } from '@agent-team/team-kernel/internal'
import { authorsIn, Owners } from './authors.ts'
import {
  type Edit,
  type Edits,
  editsElsewhere,
  except,
  letters,
  linesBack,
  missingLines,
  net,
  only,
  READ_FILES,
} from './line-edits.ts'
import { ownShare, Text, withoutTrace } from './traces.ts'

interface Question {
  edits: Edits
  owners: Owners
  team: Team
  /** The workspace's other teams, whose work may be as uncommitted as the user's. */
  earlierTeams: () => Team[]
  capture: Capture
}

export interface Overwritten {
  path: string
  /** Lines of the user's that are gone. */
  lost: string[]
  /** Lines that they had taken out, and that are there again. */
  back: string[]
  /** It is binary or too large to compare, so none of their work is known to survive. */
  unread?: boolean
  /** It is deleted, and all their lines are in other files, letter for letter. */
  moved?: boolean
}

/** What the whole change adds, and what it takes from committed files. A word that goes there too is being renamed. */
interface Whole {
  written: Text
  replaced: Text
}

interface Scene extends Question {
  whole: () => Promise<Whole>
  /** As `owners`, but the earlier teams' work is not the user's either. */
  allOwners: () => Owners
}

/** One uncommitted file: the way from its commit to what the member found, and from there to its result. */
interface Sides {
  path: string
  found: Version | undefined
  theirs: Edit
  result: Edit
  /** What `result` adds. */
  own: Text
}

function once<T>(make: () => T): () => T {
  let made: T | undefined
  return () => (made ??= make())
}

async function wholeOf({ edits, capture }: Question): Promise<Whole> {
  const all = await editsElsewhere(edits, capture)
  const dirty = new Set(capture.uncommitted?.map(({ path }) => path))
  return {
    written: new Text(all.flatMap(({ added }) => added)),
    replaced: new Text(all.flatMap(({ path, removed }) => (dirty.has(path) ? [] : removed))),
  }
}

/** Has an entry for each file where there is something to say. */
export async function overwrittenIn(question: Question): Promise<Overwritten[]> {
  const { edits, team, capture } = question
  const earlierTeams = once(() => question.earlierTeams().toSorted((a, b) => a.createdAt - b.createdAt))
  const allOwners = once(() => new Owners(edits, [...earlierTeams(), team], capture.head))
  const scene = { ...question, earlierTeams, allOwners, whole: once(() => wholeOf(question)) }
  // Files that go whole are judged as such, and may be thousands.
  const skipped = new Set(capture.discarded?.slice(READ_FILES))
  const all: Overwritten[] = []
  for (const { path, committed } of capture.uncommitted ?? []) {
    const found = skipped.has(path) ? undefined : await findingIn(scene, path, committed)
    if (found) all.push({ path, lost: [], back: [], ...found })
  }
  return all
}

async function findingIn(scene: Scene, path: string, committed?: Version): Promise<Partial<Overwritten> | undefined> {
  const { edits, owners, capture } = scene
  const file = await edits.fateOf(capture, path)
  if (!file || file.before?.id === file.after?.id) return undefined
  const takesAway = file.binary || file.removed > 0
  if (!(takesAway || committed) || !(await owners.mayHoldLines(path, file.before))) return undefined
  const [edited, result] = await Promise.all([
    edits.between({ before: committed, after: file.before }),
    edits.between(file),
  ])
  if (takesAway && (result.unread || (committed && edited.unread)))
    return (await owners.isEdited(path, file.before)) ? { unread: true } : undefined
  // Of a new file every line is uncommitted, also past those that were read.
  const theirs = committed ? edited : { ...edited, added: union(edited.added, result.removed) }
  const done = net(result)
  const mine = await owners.usersLines(path, file.before, missingLines(net(theirs), done))
  const sides = { path, found: file.before, theirs, result, own: new Text(done.added) }
  if (!file.after) return letters(mine) ? afterDeletion(scene, sides, mine) : undefined
  const [lost, back] = [await lostAmong(scene, sides, mine), await broughtBack(scene, sides, mine)]
  return lost.length + back.length > 0 ? { lost, back } : undefined
}

/** A whole file is too much to lose on a likeness. */
async function afterDeletion(scene: Scene, sides: Sides, lines: string[]): Promise<Partial<Overwritten>> {
  const { written } = await scene.whole()
  const first = lines.findIndex((line) => !written.holds(line))
  if (first >= 0) return { lost: lines.slice(first).filter((line) => !written.hasLine(line)) }
  const back = await broughtBack(scene, sides, lines)
  return back.length > 0 ? { back } : { moved: true }
}

/** The lines that are neither edited nor moved. A neighbour that looks alike has none of a line's own words. */
async function tracelessAmong({ edits, whole }: Scene, { found, own }: Sides, lines: string[]): Promise<string[]> {
  if (lines.length === 0) return []
  const rest = new Text(except((await edits.between({ after: found })).added, lines))
  const isLost = (line: string, written: Text[], others: Text[]) =>
    (ownShare(line, written, others) ?? 1) < 0.5 || !written.some((text) => text.hasTrace(line))
  const here = lines.filter((line) => isLost(line, [own], [rest]))
  if (here.length === 0) return []
  const { written, replaced } = await whole()
  return here.filter((line) => isLost(line, [own, written], [rest, replaced]))
}

/** The lines of earlier teams count only where most of the file's uncommitted lines go. */
async function lostAmong(scene: Scene, sides: Sides, lines: string[]): Promise<string[]> {
  const [{ owners, allOwners }, { path, found, theirs }] = [scene, sides]
  const lost = await tracelessAmong(scene, sides, lines)
  if (lost.length === 0) return []
  if (lost.length * 2 > (await owners.usersLines(path, found, net(theirs).added)).length) return lost
  // The user may have deleted the store that held their changes.
  return allOwners()
    .usersLines(path, found, lost)
    .catch(() => lost)
}

/** What the user replaced or deleted, if it is back as it was, or with an edit but with words that had left the file. */
async function broughtBack(scene: Scene, sides: Sides, removed: string[]): Promise<string[]> {
  const { edits, team, earlierTeams } = scene
  const { path, found, theirs, result, own } = sides
  const users = net(theirs)
  const deleted = own.lines.length > 0 ? withoutTrace(users.removed, users.added) : []
  const alike = deleted.filter((line) => own.hasTrace(line))
  const all = new Text(alike.length > 0 ? (await edits.between({ after: found })).added : [])
  let back = union(
    linesBack(theirs, result),
    alike.filter((line) => (ownShare(line, [own], [all]) ?? 0) > 0.5),
  )
  // A line that they replaced may have moved to another file in its old form.
  const blocks = theirs.blocks.filter((block) => block.removed.length > 0 && only(block.added, removed).length > 0)
  if (blocks.length > 0)
    back = union(back, linesBack({ ...theirs, blocks }, { added: (await scene.whole()).written.lines, removed }))
  for (const each of back.length > 0 ? [team, ...earlierTeams()] : []) {
    const authors = await authorsIn(edits, each, path, 'removed').catch(() => undefined)
    back = except(back, [...(authors?.keys() ?? [])])
  }
  return back
}
