import { createHash } from 'node:crypto'
import type { Capture, Change, Version } from '../port.ts'
import { bytesOf, type Objects } from './objects.ts'
import { breathe } from './pace.ts'
import { foldersOf, type Path, textOf } from './paths.ts'
import type { Store } from './store.ts'
import { type Delta, renamesIn } from './trees.ts'

/** The ids of the workspace's files in a commit. A submodule is listed with an empty one. */
export type Committed = Map<Path, string>

const MAX_TEXT_BYTES = 8_000_000
/** How the pointer begins that Git LFS commits in a file's place. */
const LFS_SPEC = 'https://git-lfs.github.com/spec/v1'

interface Question {
  change: Change
  deltas: Delta[]
  committed: Committed
  rewound: boolean
  /** Ignored build output is nobody's work. */
  isOutput: (path: Path) => boolean
}

const isInSubmodule = (committed: Committed, path: Path) =>
  foldersOf(path).some((folder) => committed.get(folder) === '')

/** The versions are copied into the store, so that their lines can be read. */
export async function versionsIn(store: Store, committed: Committed, paths: Path[]): Promise<Map<string, Version>> {
  // A caller may ask about thousands of files, one at a time.
  await breathe()
  const absent = await store.objects.lacking(paths.flatMap((path) => committed.get(path) || []))
  if (absent.length > 0) await store.copyIn(`${absent.join('\n')}\n`, '--missing=allow-any')
  const versions = new Map<string, Version>()
  for (const path of paths) {
    const id = committed.get(path)
    if (id) versions.set(textOf(path), { id, kind: 'file' })
  }
  return versions
}

/** A file that git converts differs from its commit without any edit. No filter is run to learn that. */
export async function isConverted(objects: Objects, committed: string, file: string): Promise<boolean> {
  const data = bytesOf((await objects.read([file])).get(file))
  const isCommitted = (text: string) => objects.idOf('blob', Buffer.from(text, 'latin1')) === committed
  const hash = createHash('sha256')
  for (let at = 0; at < data.length; at += MAX_TEXT_BYTES) {
    hash.update(data.subarray(at, at + MAX_TEXT_BYTES))
    await breathe()
  }
  if (isCommitted(`version ${LFS_SPEC}\noid sha256:${hash.digest('hex')}\nsize ${data.length}\n`)) return true
  if (data.length > MAX_TEXT_BYTES || !data.includes('\r\n')) return false
  return isCommitted(data.toString('latin1').replaceAll('\r\n', '\n'))
}

/** The files in which a change meets what no commit has, and those of which it throws all that away. */
export async function uncommittedIn(
  store: Store,
  { change, deltas, committed, rewound, isOutput }: Question,
): Promise<Pick<Capture, 'discarded' | 'uncommitted'>> {
  const dirty: Delta[] = []
  for (const delta of deltas) {
    const [{ path, before, after }, id] = [delta, committed.get(delta.path)]
    if (before?.id === id || before?.id === after?.id || isOutput(path)) continue
    if (!(id && before && (await isConverted(store.objects, id, before.id)))) dirty.push(delta)
  }
  const suspects = dirty.filter(
    ({ path, after }) => rewound || (after ? after.id === committed.get(path) : !isInSubmodule(committed, path)),
  )
  const renamed = suspects.some(({ after }) => !after) ? await renamesIn(store.objects, change, deltas) : undefined
  const paths = dirty.filter(({ path, before }) => before && !isInSubmodule(committed, path)).map(({ path }) => path)
  const versions = await versionsIn(store, committed, paths)
  return {
    discarded: suspects.filter(({ path }) => !renamed?.has(path)).map(({ path }) => textOf(path)),
    uncommitted: paths
      .map(textOf)
      .map((path) => ({ path, ...(versions.has(path) && { committed: versions.get(path) }) })),
  }
}
