// Tells work that was taken out of a file, as by `git stash`, from work that was rewritten, reformatted or moved.
import type { Change, Sides, Version } from '@agent-team/git-checkouts'
import { type Edits, except, type Lines, letters, missingLines, NO_LINES, withoutTrace } from './line-edits.ts'

/** For one question, the lines of so many files are read. */
export const READ_FILES = 200

/** What a landing, an undo or a putting back leaves beside a file. Work that is only there has not been moved. */
const SPARE_COPY = /\.before-(captain|t\d+|undo)-\w+$/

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

export async function addedElsewhere(edits: Edits, since: Change, path: string): Promise<string[]> {
  const others = (await edits.files(since)).filter(
    (file) => file.path !== path && file.added > 0 && !SPARE_COPY.test(file.path),
  )
  const added: string[][] = []
  for (const file of others.slice(0, READ_FILES)) added.push((await edits.between(file)).added)
  return added.flat()
}

/** Whether other text has taken the place of most of the work. */
async function isWrittenOver(edits: Edits, { work, path, since }: Question): Promise<boolean> {
  const [own, result] = [await edits.between(work), await edits.of(since, path)]
  const isMost = (lost: string[]) => letters(lost).length * 2 > letters(except(own.added, own.removed)).length
  const lost = withoutTrace(missingLines(own, result), result.added)
  return isMost(lost) && isMost(withoutTrace(lost, await addedElsewhere(edits, since, path)))
}

/** Whether some block of the work is mostly gone with nothing new in its place, or what it removed is back. */
export async function isTakenOut(edits: Edits, { work, path, since, old = [], meant = NO_LINES }: Question) {
  const file = (await edits.files(since)).find((each) => (each.renamedFrom ?? each.path) === path)
  if (!file) return false
  const [own, result] = [await edits.between(work), await edits.between(file)]
  const [brought, dropped] = [except(own.added, own.removed), except(own.removed, own.added)]
  // Binary, empty, or changed in its mode or layout alone.
  if (!letters([...brought, ...dropped])) return !file.after || isSame(file.after, work.before)

  const fresh = new Set(except(result.added, [...old, ...own.removed, ...result.removed]))
  const removed = new Set(except(result.removed, result.added))
  const bare = result.blocks.filter(({ added }) => !added.some((line) => fresh.has(line)))
  const unreplaced = bare.flatMap((block) => block.removed).filter((line) => removed.has(line))
  const missing = new Set(missingLines(own, { added: [...fresh], removed: unreplaced }))
  const back = new Set(except(result.added, [...result.removed, ...meant.added]))
  const [standing, deleted] = [new Set(except(brought, meant.removed)), new Set(dropped)]
  let elsewhere: string | undefined
  for (const block of own.blocks) {
    const lines = block.added.filter((line) => standing.has(line) && letters([line]))
    const former = block.removed.filter((line) => deleted.has(line) && letters([line]))
    if (former.length > 0 && former.every((line) => back.has(line)) && lines.every((line) => removed.has(line)))
      return true
    const isMost = (some: string[]) => letters(some).length * 2 > letters(lines).length
    const lost = lines.filter((line) => missing.has(line))
    if (!isMost(lost)) continue
    const moved = (elsewhere ??= letters(await addedElsewhere(edits, since, file.path)))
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
    // Where git converts line ends, a file differs from its commit without any edit.
    const isEdited = async () => {
      const { added, removed } = await edits.between(work)
      return added.length === 0 || added.join('\n') !== removed.join('\n')
    }
    const isReset = after?.id === work.before?.id
    // A deleted file is read too, for its lines may only have moved to other files.
    const lacksLines = async () =>
      (await isTakenOut(edits, { work, path, since })) || isWrittenOver(edits, { work, path, since })
    const isOut = at < READ_FILES ? (await isEdited()) && ((isReset && !!after) || (await lacksLines())) : isReset
    if (isOut) taken.push(path)
  }
  return taken
}
