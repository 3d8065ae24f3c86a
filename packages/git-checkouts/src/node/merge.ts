import type { Change } from '../port.ts'
import type { Layout } from './layout.ts'
import { hasMarkers, isBinary, mergeText } from './merge-text.ts'
import { bytesOf, type Objects } from './objects.ts'
import { each, inParallel, together } from './pace.ts'
import type { Path } from './paths.ts'
import { type Delta, deltasOf, type Edits, type Entry, editTree, entriesAt, isRegular, isSame } from './trees.ts'

/** A file that both sides have changed or added. */
interface Contest {
  path: Path
  base: Entry | undefined
  ours: Entry
  theirs: Entry
}

const MAX_TEXT_BYTES = 64_000_000

/** A three-way merge of trees that follows renames. It needs no index, and works on a git without `merge-tree`. */
export async function mergeTrees(
  objects: Objects,
  layout: Layout,
  onto: string,
  { from, to }: Change,
): Promise<{ tree: string; conflicts: Path[] }> {
  if (onto === from) return { tree: to, conflicts: [] }
  if (from === to || onto === to) return { tree: onto, conflicts: [] }
  const [ours, theirs] = await together([
    deltasOf(objects, { from, to: onto }, { renames: true }),
    deltasOf(objects, { from, to }, { renames: true }),
  ])
  const { edits, conflicts, contests, arrivals } = await pair(ours, theirs)
  async function settle(open: Contest[]): Promise<void> {
    if (open.length === 0) return
    const blobs = await objects.read(open.flatMap(textsToMerge).map(({ id }) => id))
    await layout.withScratch((scratch) =>
      inParallel(open, async (contest) => {
        const { path, base, ours, theirs } = contest
        const mode = pick(base?.mode, ours.mode, theirs.mode)
        let id = isRegular(ours) === isRegular(theirs) ? pick(base?.id, ours.id, theirs.id) : undefined
        let clean = mode !== undefined && id !== undefined
        const texts = textsToMerge(contest).map((entry) => blobs.get(entry.id))
        if (texts.length > 0 && texts.every((text) => sizeOf(text?.data) <= MAX_TEXT_BYTES)) {
          const versions = { ours: bytesOf(texts[0]), theirs: bytesOf(texts[1]), base: bytesOf(texts[2]) }
          if (!Object.values(versions).some(isBinary)) {
            const merged = await mergeText(objects.git, scratch, versions)
            id = await objects.write('blob', merged.data)
            clean = mode !== undefined && merged.clean
          }
        }
        edits.set(path, id === undefined ? ours : { mode: mode ?? ours.mode, id })
        if (!clean) conflicts.add(path)
      }),
    )
  }
  await settle(contests)

  // A file that their side adds or moves may find its place taken.
  const doubles: Contest[] = []
  await each(arrivals, ({ path, entry, movedFrom, occupant }) => {
    const theirs = entry ?? edits.get(movedFrom ?? path)
    if (movedFrom !== undefined) edits.set(movedFrom, undefined)
    if (movedFrom !== undefined && conflicts.delete(movedFrom)) conflicts.add(path)
    const ours = edits.has(path) ? edits.get(path) : occupant
    if (ours && theirs && !isSame(ours, theirs)) doubles.push({ path, base: undefined, ours, theirs })
    else edits.set(path, theirs)
  })
  await settle(doubles)

  const { tree, clashes } = await editTree(objects, onto, edits)
  return { tree, conflicts: [...new Set([...conflicts, ...clashes])].sort() }
}

/** Those of a tree's files that have conflict markers in them. */
export async function withMarkers(objects: Objects, tree: string, paths: Path[]): Promise<Path[]> {
  const entries = await entriesAt(objects, tree, paths)
  const blobs = await objects.read(
    [...entries.values()].flatMap((entry) => (entry && isRegular(entry) ? entry.id : [])),
  )
  return paths.filter((path) => hasMarkers(bytesOf(blobs.get(entries.get(path)?.id ?? ''))))
}

/** A file that their side puts at a new path: `entry`, or else the merged file at `movedFrom`. */
interface Arrival {
  path: Path
  entry?: Entry
  movedFrom?: Path
  occupant: Entry | undefined
}

async function pair(ourDeltas: Delta[], theirDeltas: Delta[]) {
  const bySource = new Map<Path, Delta>()
  const ourFiles = new Map<Path, Entry | undefined>()
  await each(ourDeltas, (delta) => {
    if (delta.before) bySource.set(delta.source, delta)
    ourFiles.set(delta.path, delta.after)
  })
  const edits: Edits = new Map()
  const conflicts = new Set<Path>()
  const contests: Contest[] = []
  const arrivals: Arrival[] = []
  await each(theirDeltas, ({ path, source, before, after }) => {
    const arrive = (how: Pick<Arrival, 'entry' | 'movedFrom'>) =>
      arrivals.push({ path, occupant: ourFiles.get(path), ...how })
    const ours = before && bySource.get(source)
    if (!ours) {
      if (before) edits.set(source, undefined)
      if (after) arrive({ entry: after })
    } else if (!after) {
      if (ours.after) conflicts.add(ours.path)
    } else if (!ours.after || (path !== source && ours.path !== source && ours.path !== path)) {
      conflicts.add(path)
      if (ours.after) conflicts.add(ours.path)
      arrive({ entry: after })
    } else {
      contests.push({ path: ours.path, base: before, ours: ours.after, theirs: after })
      if (path !== source && path !== ours.path) arrive({ movedFrom: ours.path })
    }
  })
  return { edits, conflicts, contests, arrivals }
}

/** The value that a merge gives, unless each side has one of its own. */
const pick = (base: string | undefined, ours: string, theirs: string): string | undefined =>
  ours === base ? theirs : theirs === base || theirs === ours ? ours : undefined

function textsToMerge({ base, ours, theirs }: Contest): Entry[] {
  if (!isRegular(ours) || !isRegular(theirs) || pick(base?.id, ours.id, theirs.id)) return []
  return base && isRegular(base) ? [ours, theirs, base] : [ours, theirs]
}

const sizeOf = (pieces: Buffer[] = []): number => pieces.reduce((sum, piece) => sum + piece.length, 0)
