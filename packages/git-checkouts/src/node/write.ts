import { mkdir, rename, unlink, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Change } from '../port.ts'
import { digestOf, messageOf, readJson, remove, statIn, statOf, writeWhole } from './disk.ts'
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
}

/** The journal's name says which way the write is going. It ends as the receipt. */
const namesIn = ({ shared }: Store) => ({
  forward: join(shared, 'writing.json'),
  back: join(shared, 'reverting.json'),
  receipts: join(shared, 'written'),
})

const receiptFor = (store: Store, { prefix, id }: Pick<Journal, 'prefix' | 'id'>) =>
  join(namesIn(store).receipts, digestOf(prefix, id))

/** Files can be moved only within one disk. */
function stageOf({ shared, repository: { top } }: Store): string {
  return statOf(shared)?.dev === statOf(top)?.dev ? join(shared, 'stage') : join(top, STAGE_IN_TREE)
}

/** Makes a change in the user's tree, and gives the files that kept it from that. The caller holds the lock. */
export async function write(store: Store, id: string, { from, to }: Change): Promise<Path[]> {
  const { prefix } = store.repository
  const { forward, receipts } = namesIn(store)
  if (statOf(receiptFor(store, { prefix, id }))) return []
  const replacement = await replacementFor(store, prefix, { from, to })
  const blocked = await replacement.blocked()
  if (blocked.length > 0) return blocked

  const stage = stageOf(store)
  const journal: Journal = { id, from, to, prefix, newFolders: replacement.newFolders() }
  try {
    if (!statOf(receipts)) await mkdir(receipts)
    if (!statOf(receipts)?.isDirectory()) throw odd(`${receipts} is a link or a file, and must be a folder.`)
    await mkdir(stage, { mode: 0o700 })
    if (stage.endsWith(STAGE_IN_TREE)) await writeFile(join(stage, '.gitignore'), '*\n')
    await replacement.stage()
    await writeWhole(forward, JSON.stringify(journal), { flush: true })
  } catch (error) {
    await remove(stage)
    throw failure(error)
  }
  return finish(store, journal, replacement, false)
}

/** Ends a write that was cut short: with the new tree, or with the old one if the user has got in its way. */
export async function settle(store: Store): Promise<void> {
  const { forward, back } = namesIn(store)
  const file = [back, forward].find(statOf)
  if (!file) return remove(stageOf(store))
  const journal = readJson<Journal>(file)
  if (!journal) throw new Error(`A write was cut short, and ${file} is damaged. Your files are in ${stageOf(store)}.`)
  const replacement = await replacementFor(store, journal.prefix, journal)
  if (file === back) return revert(store, journal, replacement)
  try {
    await finish(store, journal, replacement, true)
  } catch (error) {
    // If the write could be taken back, its fault is none of this caller's.
    if ([back, forward].some(statOf)) throw error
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

async function revert(store: Store, { newFolders }: Journal, replacement: Replacement): Promise<void> {
  await replacement.revert(newFolders.filter(isSafe))
  await unlink(namesIn(store).back)
  await remove(stageOf(store))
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
  return new Replacement(store, join(top, textOf(prefix)), stageOf(store), deltas)
}
