// What a change does to the user's uncommitted work in a file, as when that is written anew from memory.
import type { Capture, Version } from '@agent-team/git-checkouts'
import type { Team } from '@agent-team/team-kernel'
import { union } from '@agent-team/team-kernel/internal'
import { authorsIn, type Owners } from './authors.ts'
import {
  type Edit,
  type Edits,
  editsElsewhere,
  except,
  type Lines,
  linesBack,
  missingLines,
  net,
  only,
  ownWordsIn,
  READ_FILES,
  withoutTrace,
} from './line-edits.ts'

export interface Scene {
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
  /** It is deleted, and all their lines are in other files. */
  moved?: boolean
}

/** One uncommitted file: the way from its commit to what the member found, and from there to its result. */
interface Sides {
  path: string
  found: Version | undefined
  theirs: Edit
  result: Edit
}

/** Has an entry for each file where there is something to say. */
export async function overwrittenIn(scene: Scene): Promise<Overwritten[]> {
  const { edits, owners, capture } = scene
  // Files that go whole are judged as such, and may be thousands.
  const skipped = new Set(capture.discarded?.slice(READ_FILES))
  const all: Overwritten[] = []
  for (const { path, committed } of capture.uncommitted ?? []) {
    const file = skipped.has(path) ? undefined : await edits.fateOf(capture, path)
    if (!file || (!committed && !file.binary && file.removed === 0)) continue
    const [theirs, result] = await Promise.all([
      edits.between({ before: committed, after: file.before }),
      edits.between(file),
    ])
    if (result.unread || (committed && theirs.unread)) {
      if (await owners.holdsUsersWork(path, file.before)) all.push({ path, lost: [], back: [], unread: true })
      continue
    }
    // Of a new file every line is uncommitted, also past those that were read.
    const added = committed ? theirs.added : union(theirs.added, result.removed)
    const sides = { path, found: file.before, theirs: { ...theirs, added }, result }
    const mine = await owners.usersLines(path, missingLines(net(sides.theirs), net(result)))
    const [lost, back] = [await lostAmong(scene, sides, mine), await broughtBack(scene, sides)]
    if (lost.length + back.length > 0) all.push({ path, lost, back })
    else if (!file.after && mine.length > 0 && (await tracelessAmong(scene, sides, mine)).length === 0)
      all.push({ path, lost, back, moved: true })
  }
  return all
}

/** The lines that are neither edited nor moved. A neighbour that looks alike has none of a line's own words. */
async function tracelessAmong({ edits, capture }: Scene, { path, found, result }: Sides, lines: string[]) {
  if (lines.length === 0) return []
  const rest = except((await edits.between({ after: found })).added, lines)
  function traceless(some: string[], written: string[], replaced: string[]): string[] {
    const share = ownWordsIn(written, [...rest, ...replaced])
    return only(some, [...withoutTrace(some, written), ...some.filter((line) => (share(line) ?? 1) < 0.5)])
  }
  const { added } = net(result)
  const here = traceless(lines, added, [])
  if (here.length === 0) return []
  const elsewhere = await editsElsewhere(edits, capture, path)
  // A word that goes from committed files too is being renamed.
  const dirty = new Set(capture.uncommitted?.map((file) => file.path))
  const replaced = elsewhere.flatMap((other) => (dirty.has(other.path) ? [] : other.removed))
  return traceless(here, [...added, ...elsewhere.flatMap((other) => other.added)], replaced)
}

/** The lines of earlier teams count only where most of the file's uncommitted lines go. */
async function lostAmong(scene: Scene, sides: Sides, lines: string[]): Promise<string[]> {
  const lost = await tracelessAmong(scene, sides, lines)
  if (lost.length === 0) return []
  const all = await scene.owners.usersLines(sides.path, net(sides.theirs).added)
  return lost.length * 2 > all.length ? lost : notBy(scene.edits, scene.earlierTeams(), sides.path, 'added', lost)
}

/** What the user replaced or deleted, if it is back as it was, or with an edit but with words that had left the file. */
async function broughtBack({ edits, team, earlierTeams }: Scene, { path, found, theirs, result }: Sides) {
  const { added } = net(result)
  const deleted = withoutTrace(net(theirs).removed, net(theirs).added)
  const alike = except(deleted, withoutTrace(deleted, added))
  const share = ownWordsIn(added, alike.length > 0 ? (await edits.between({ after: found })).added : [])
  const back = union(
    linesBack(theirs, result),
    alike.filter((line) => (share(line) ?? 0) > 0.5),
  )
  return back.length > 0 ? notBy(edits, [team, ...earlierTeams()], path, 'removed', back) : []
}

async function notBy(edits: Edits, teams: Team[], path: string, side: keyof Lines, lines: string[]): Promise<string[]> {
  let left = lines
  for (const team of teams) {
    // The user may have deleted the store that held its changes.
    const authors = await authorsIn(edits, team, path, side).catch(() => undefined)
    left = except(left, [...(authors?.keys() ?? [])])
  }
  return left
}
