import type { Capture, Change, Version } from '../port.ts'
import { bytesOf, type Objects } from './objects.ts'
import { foldersOf, type Path, textOf } from './paths.ts'
import type { Store } from './store.ts'
import { type Delta, renamesIn } from './trees.ts'

/** The ids of the workspace's files in a commit. A submodule is listed with an empty one. */
export type Committed = Map<Path, string>

const MAX_TEXT_BYTES = 8_000_000

interface Question {
  change: Change
  deltas: Delta[]
  committed: Committed
  rewound: boolean
}

const isInSubmodule = (committed: Committed, path: Path) =>
  foldersOf(path).some((folder) => committed.get(folder) === '')

/** The versions are copied into the store, so that their lines can be read. */
export async function versionsIn(store: Store, committed: Committed, paths: Path[]): Promise<Map<string, Version>> {
  const absent = await store.objects.lacking(paths.flatMap((path) => committed.get(path) || []))
  if (absent.length > 0) await store.copyIn(`${absent.join('\n')}\n`, '--missing=allow-any')
  const versions = new Map<string, Version>()
  for (const path of paths) {
    const id = committed.get(path)
    if (id) versions.set(textOf(path), { id, kind: 'file' })
  }
  return versions
}

export async function uncommittedIn(
  store: Store,
  deltas: Delta[],
  committed: Committed,
): Promise<Capture['uncommitted']> {
  const paths = deltas
    .filter(({ path, before, after }) => before && after && before.id !== committed.get(path))
    .map(({ path }) => path)
    .filter((path) => !isInSubmodule(committed, path))
  const versions = await versionsIn(store, committed, paths)
  return paths.map(textOf).map((path) => ({ path, ...(versions.has(path) && { committed: versions.get(path) }) }))
}

/** The files of which a change throws away what no commit has. */
export async function discardedBy(objects: Objects, { change, deltas, committed, rewound }: Question): Promise<Path[]> {
  const suspects = deltas.filter(({ path, before, after }) => {
    const id = committed.get(path)
    if (before?.id === id || before?.id === after?.id) return false
    return rewound || (after ? after.id === id : !isInSubmodule(committed, path))
  })
  const deleted = suspects.filter(({ after }) => !after)
  const spared = new Set(deleted.length > 0 ? (await renamesIn(objects, change, deltas)).keys() : [])
  // A file that git converts differs from its commit without any edit.
  for (const { path, before } of deleted) {
    if (!before || spared.has(path) || !committed.has(path)) continue
    const data = bytesOf((await objects.read([before.id])).get(before.id))
    if (data.length > MAX_TEXT_BYTES) continue
    const converted = Buffer.from(data.toString('latin1').replaceAll('\r\n', '\n'), 'latin1')
    if (objects.idOf('blob', converted) === committed.get(path)) spared.add(path)
  }
  return suspects.map(({ path }) => path).filter((path) => !spared.has(path))
}
