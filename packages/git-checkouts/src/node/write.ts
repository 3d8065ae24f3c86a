import { mkdir, rename, rm, unlink, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Change } from '../port.ts'
import { digestOf, messageOf, readJson, remove, statIn, statOf, uniqueName, writeWhole } from './disk.ts'
import { type Written, withoutOurPart } from './mend.ts'
import { each } from './pace.ts'
import { below, isSafe, isWithin, type Path, textOf } from './paths.ts'
import { Replacement } from './replacement.ts'
import { odd } from './repository.ts'
import { STAGE_IN_TREE, type Store } from './store.ts'
import { checkNames, deltasOf, isRegular, LINK } from './trees.ts'

/** A write under way. Whoever next takes the lock on the tree settles it, be their workspace another of its folders. */
interface Journal extends Change {
  id: string
  prefix: Path
  newFolders: Path[]
  /** Whether this write is what is left of taking back another. */
  mends?: boolean
}

const MENDING_TRIES = 3

/** The journal's name says which way the write is going. It ends as the receipt. */
const namesIn = ({ shared }: Store) => ({
  forward: join(shared, 'writing.json'),
  back: join(shared, 'reverting.json'),
  mending: join(shared, 'mending.json'),
  receipts: join(shared, 'written'),
})

const journalOf = (store: Store) => [namesIn(store).back, namesIn(store).forward].find(statOf)

const receiptFor = (store: Store, { prefix, id }: Pick<Journal, 'prefix' | 'id'>) =>
  join(namesIn(store).receipts, digestOf(prefix, id))

/** Files can be moved only within one disk. */
function stageOf({ shared, repository: { top } }: Store): string {
  return statOf(shared)?.dev === statOf(top)?.dev ? join(shared, 'stage') : join(top, STAGE_IN_TREE)
}

/** Makes a change in the user's tree, and gives the files that kept it from that. The caller holds the lock. */
export function write(store: Store, id: string, { from, to }: Change): Promise<Path[]> {
  return perform(store, { id, from, to, prefix: store.repository.prefix })
}

async function perform(store: Store, order: Omit<Journal, 'newFolders'>): Promise<Path[]> {
  const { forward, receipts } = namesIn(store)
  if (statOf(receiptFor(store, order))) return []
  const replacement = await replacementFor(store, order.prefix, order)
  const blocked = await replacement.blocked()
  if (blocked.length > 0) return blocked

  const stage = stageOf(store)
  const journal: Journal = { ...order, newFolders: replacement.newFolders() }
  await mkdir(stage, { mode: 0o700 }).catch((error: unknown) => Promise.reject(failure(error)))
  try {
    if (!statOf(receipts)) await mkdir(receipts)
    if (!statOf(receipts)?.isDirectory()) throw odd(`${receipts} is a link or a file, and must be a folder.`)
    if (stage.endsWith(STAGE_IN_TREE)) await writeFile(join(stage, '.gitignore'), '*\n')
    await replacement.stage()
    await writeWhole(forward, JSON.stringify(journal), { flush: true })
  } catch (error) {
    await rm(forward, { force: true })
    await remove(stage)
    throw failure(error)
  }
  return finish(store, journal, replacement, false)
}

/** Ends a write that was cut short: with the new tree, or with the old one if the user has got in its way. */
export async function settle(store: Store): Promise<void> {
  await resume(store)
  await mend(store)
}

async function resume(store: Store): Promise<void> {
  const file = journalOf(store)
  if (!file) return remove(stageOf(store))
  const journal = readJson<Journal>(file)
  if (!journal) throw new Error(`A write was cut short, and ${file} is damaged. Your files are in ${stageOf(store)}.`)
  const replacement = await replacementFor(store, journal.prefix, journal)
  // Without its stage, a step that is still to be taken would look as if it had been.
  if (file === namesIn(store).back || !statOf(stageOf(store))) return revert(store, journal, replacement)
  try {
    await finish(store, journal, replacement, true)
  } catch (error) {
    // If the write could be taken back, its fault is none of this caller's.
    if (journalOf(store)) throw error
  }
}

async function finish(store: Store, journal: Journal, replacement: Replacement, resumed: boolean): Promise<Path[]> {
  const { forward, back } = namesIn(store)
  async function turnBack(): Promise<void> {
    await rename(forward, back)
    await revert(store, journal, replacement)
  }
  let blocked: Path[]
  try {
    blocked = await replacement.apply({ resumed })
    if (blocked.length === 0) await rename(forward, receiptFor(store, journal))
  } catch (error) {
    await turnBack()
    throw failure(error)
  }
  if (blocked.length > 0) await turnBack()
  // The write stands even if this fails, and the next call clears the stage.
  else await remove(stageOf(store)).catch(() => {})
  return blocked
}

async function revert(store: Store, { prefix, newFolders, mends }: Journal, replacement: Replacement): Promise<void> {
  const { back, mending } = namesIn(store)
  const edited = await replacement.revert(newFolders.filter(isSafe))
  const written = edited.map(({ path, before, after }) => ({ path: below(prefix, path), before, after }))
  if (written.length > 0 && !mends) await writeWhole(mending, JSON.stringify(written))
  await unlink(back)
  await remove(stageOf(store))
  if (!mends) await mend(store)
}

/** Takes a reverted write out of the files that the user had gone on to edit. If it cannot, they stay as they are. */
async function mend(store: Store): Promise<void> {
  const { mending } = namesIn(store)
  const written = readJson<Written[]>(mending)
  if (!written) return
  try {
    for (let tries = 0; tries < MENDING_TRIES; tries++) {
      const change = await withoutOurPart(store, written)
      if ((await perform(store, { ...change, id: uniqueName(), prefix: '', mends: true })).length === 0) break
    }
  } catch (error) {
    if (journalOf(store)) throw error
  }
  await unlink(mending)
}

const failure = (cause: unknown) =>
  new Error(`The change could not be written, and the files are as they were: ${messageOf(cause)}`, { cause })

async function replacementFor(store: Store, prefix: Path, change: Change): Promise<Replacement> {
  const { top } = store.repository
  checkNames(change.from, change.to)
  if (prefix && !(isSafe(prefix) && statIn(top, prefix)?.isDirectory()))
    throw new Error(`${join(top, textOf(prefix))} is not a folder.`)
  const deltas = await deltasOf(store.objects, change)
  await each(deltas, ({ path, before, after }) => {
    const isExcluded = store.excluded.some((folder) => isWithin(below(prefix, path), folder))
    const areFiles = [before, after].every((entry) => !entry || isRegular(entry) || entry.mode === LINK)
    if (!isSafe(path) || isExcluded || !areFiles) throw new Error(`A change may not touch ${textOf(path)}.`)
  })
  return new Replacement(store, join(top, textOf(prefix)), stageOf(store), change, deltas)
}
