// Tells work that was taken out of a file, as by `git stash`, from work that was rewritten, reformatted or moved.
import type { Change, Sides, Version } from '@agent-team/git-checkouts'
import {
  addedElsewhere,
  type Edits,
  except,
  type Lines,
  letters,
  linesBack,
  missingLines,
  NO_LINES,
  net,
  READ_FILES,
} from './line-edits.ts'
import { withoutTrace } from './traces.ts'

interface Question {
  /** What the work did to the file. */
  work: Sides
  path: string
  /** From a tree that has the work to the tree in question. */
  since: Change
  /** Lines that nobody has just written, so that they are no rewriting of the work. */
  old?: string[]
  /** What was done to the file on purpose since. */
  meant?: Lines
}

const isSame = (a?: Version, b?: Version) => a?.id === b?.id && a?.kind === b?.kind

/** Whether other text has taken the place of most of the work. */
async function isWrittenOver(edits: Edits, { work, path, since }: Question): Promise<boolean> {
  const [own, result] = [await edits.between(work), await edits.of(since, path)]
  const isMost = (lost: string[]) => letters(lost).length * 2 > letters(net(own).added).length
  const lost = withoutTrace(missingLines(own, result), result.added)
  return isMost(lost) && isMost(withoutTrace(lost, await addedElsewhere(edits, since, path)))
}

/** Whether some block of the work is mostly gone with nothing new in its place, or what it removed is back. */
export async function isTakenOut(edits: Edits, { work, path, since, old = [], meant = NO_LINES }: Question) {
  const file = await edits.fateOf(since, path)
  if (!file) return false
  const [own, result] = [await edits.between(work), await edits.between(file)]
  const { added: brought, removed: dropped } = net(own)
  // Binary, empty, or changed in its mode or layout alone.
  if (!letters([...brought, ...dropped])) return !file.after || isSame(file.after, work.before)
  if (linesBack(own, result, meant).length > 0) return true

  const fresh = new Set(except(result.added, [...old, ...own.removed, ...result.removed]))
  const removed = new Set(net(result).removed)
  const bare = result.blocks.filter(({ added }) => !added.some((line) => fresh.has(line)))
  const unreplaced = bare.flatMap((block) => block.removed).filter((line) => removed.has(line))
  const missing = new Set(missingLines(own, { added: [...fresh], removed: unreplaced }))
  const standing = new Set(except(brought, meant.removed))
  let elsewhere: string | undefined
  for (const block of own.blocks) {
    const lines = block.added.filter((line) => standing.has(line) && letters([line]))
    const isMost = (some: string[]) => letters(some).length * 2 > letters(lines).length
    const lost = lines.filter((line) => missing.has(line))
    if (!isMost(lost)) continue
    const moved = (elsewhere ??= letters(await addedElsewhere(edits, since, path)))
    if (isMost(lost.filter((line) => !moved.includes(letters([line]))))) return true
  }
  return false
}

/** Those of `paths` from which a change takes work that the commit `head` lacks. */
export async function uncommittedTakenOut(edits: Edits, since: Change, head: string, paths: string[]) {
  const wanted = new Set(paths)
  const files = (await edits.files(since)).filter(({ path }) => wanted.has(path))
  const committed = await edits.checkouts.committed(
    head,
    files.map(({ path }) => path),
  )
  const dirty = files.filter(
    ({ path, before, renamedFrom }) => before && !renamedFrom && before.id !== committed.get(path)?.id,
  )
  // A committed file that is back undoes its deletion, or its renaming.
  const taken = files
    .filter(({ path, before, after, renamedFrom }) => (renamedFrom ?? !before) && after?.id === committed.get(path)?.id)
    .flatMap(({ path, renamedFrom }) => (renamedFrom ? [renamedFrom, path] : path))
  for (const [at, { path, before, after }] of dirty.entries()) {
    const work = { before: committed.get(path), after: before }
    const isEdited = async () => !(work.before && before && (await edits.checkouts.isUnedited(work.before, before)))
    const isReset = after?.id === work.before?.id
    // A deleted file is read too, for its lines may only have moved to other files.
    const lacksLines = async () =>
      (await isTakenOut(edits, { work, path, since })) || isWrittenOver(edits, { work, path, since })
    const isOut = at < READ_FILES ? (await isEdited()) && ((isReset && !!after) || (await lacksLines())) : isReset
    if (isOut) taken.push(path)
  }
  return taken
}
