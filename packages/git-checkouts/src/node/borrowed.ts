// A member's repository borrows its objects from our snapshots and from the user's repository. A sandbox may give each
// command a `/tmp` of its own, as DSH's does on Linux, so objects that lie there are lent as copies.
import { constants } from 'node:fs'
import { copyFile, mkdir, rename } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { childrenOf, makeRoom, PRIVATE_FOLDER, readText, statIn, uniqueName, unless } from './disk.ts'
import { type Place, realPathOf } from './layout.ts'
import { inParallel } from './pace.ts'
import { below, onDisk, type Path, pathIn } from './paths.ts'
import type { Store } from './store.ts'

const OBJECT_FOLDER = /^([0-9a-f]{2}|pack)$/
const OBJECT_FILE = /^([0-9a-f]{38,62}|pack-[0-9a-f]+\.(pack|idx|promisor))$/

/** Where the copies are if the checkout lies in `/tmp` too, for the sandbox then shows nothing else of ours. */
export const COPIES_IN_CHECKOUT = '.git/borrowed'

const mayBeHidden = (path: string) => pathIn('/tmp', realPathOf(path)) !== undefined

/** Outside a checkout, its whole group shares them. */
const copiesFor = ({ top, group }: Place): [root: string, folder: Path] =>
  mayBeHidden(top) ? [top, COPIES_IN_CHECKOUT] : [group, 'borrowed']

function sourcesOf({ objects, repository }: Store): string[] {
  const sources = new Set([objects.folder, join(repository.commonDir, 'objects')])
  // Git itself follows the list of a folder that it can see.
  for (const source of sources)
    for (const line of (mayBeHidden(source) && readText(join(source, 'info/alternates'))?.split('\n')) || [])
      if (/^[^#]/.test(line)) sources.add(realPathOf(resolve(source, line)))
  return [...sources]
}

/** The folders in which the member's git is to look for objects. */
export const alternatesFor = (store: Store, place: Place): string[] => [
  ...new Set(sourcesOf(store).map((source) => (mayBeHidden(source) ? join(...copiesFor(place)) : source))),
]

/** Copies the objects that a sandbox would hide and that have not been copied yet. */
export async function lendObjects(store: Store, place: Place, signal?: AbortSignal): Promise<void> {
  const [root, copies] = copiesFor(place)
  for (const source of sourcesOf(store).filter(mayBeHidden).map(realPathOf)) {
    await mkdir(root, PRIVATE_FOLDER)
    // Packs come last, for `git gc` may move loose objects into one meanwhile.
    const folders = namesIn(source, '').filter((name) => OBJECT_FOLDER.test(name))
    for (const folder of folders.sort()) {
      const target = below(copies, folder)
      const copied = new Set(statIn(root, target)?.isDirectory() ? namesIn(root, target) : [])
      const missing = childrenOf(source, folder).filter(
        (child) => child.isFile() && OBJECT_FILE.test(child.name) && !copied.has(child.name),
      )
      await inParallel(missing, ({ name }) => {
        signal?.throwIfAborted()
        return copyWhole(onDisk(source, below(folder, name)), root, target, name)
      })
    }
  }
}

const namesIn = (root: string, folder: Path) => childrenOf(root, folder).map(({ name }) => name)

/** No hard link, through which a member could damage the original. */
async function copyWhole(source: Buffer, root: string, folder: Path, name: string): Promise<void> {
  const draft = below(folder, `tmp_${uniqueName()}`)
  await makeRoom(root, draft)
  await copyFile(source, onDisk(root, draft), constants.COPYFILE_EXCL | constants.COPYFILE_FICLONE)
    .then(() => rename(onDisk(root, draft), onDisk(root, below(folder, name))))
    .catch(unless('ENOENT'))
}
