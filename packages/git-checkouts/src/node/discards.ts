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
  /** Ignored build output is nobody's work. */
  isOutput: (path: Path) => boolean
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

/** A file that git converts differs from its commit without any edit. */
async function isConverted(objects: Objects, { before }: Delta, id: string | undefined): Promise<boolean> {
  if (!before || !id) return false
  const data = bytesOf((await objects.read([before.id])).get(before.id))
  if (data.length > MAX_TEXT_BYTES || !data.includes('\r\n')) return false
  return objects.idOf('blob', Buffer.from(data.toString('latin1').replaceAll('\r\n', '\n'), 'latin1')) === id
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
    if (!(await isConverted(store.objects, delta, id))) dirty.push(delta)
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
