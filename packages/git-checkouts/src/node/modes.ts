// A snapshot knows only whether a file is a program. Narrower permissions are noted beside it.
import { mkdir } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import type { Change } from '../port.ts'
import { digestOf, PRIVATE_FOLDER, readJson, statIn, writeWhole } from './disk.ts'
import { each, inParallel } from './pace.ts'
import type { Path } from './paths.ts'
import type { Store } from './store.ts'
import { type Delta, renamesIn } from './trees.ts'

const READ_BY_ALL = 0o044

const noteFor = ({ layout }: Store, { path, before, after }: Delta) =>
  join(layout.own, 'modes', digestOf(path, (after ?? before)?.id ?? ''))

/** Notes the permissions of those added or deleted files in `root` that not everyone may read, and gives them. */
export async function noteModes(store: Store, root: string, deltas: Delta[]): Promise<Map<Path, number>> {
  const modes = new Map<Path, number>()
  await each(deltas, ({ path }) => {
    const stats = statIn(root, path)
    if (stats?.isFile() && (stats.mode & READ_BY_ALL) !== READ_BY_ALL) modes.set(path, stats.mode & 0o777)
  })
  await inParallel(
    deltas.filter(({ path }) => modes.has(path)),
    async (delta) => {
      const note = noteFor(store, delta)
      await mkdir(dirname(note), PRIVATE_FOLDER)
      await writeWhole(note, JSON.stringify(modes.get(delta.path)))
    },
  )
  return modes
}

/** Before a write: the most that its new files may allow, as they did in a checkout, or before a rename or deletion. */
export async function modeLimits(
  store: Store,
  root: string,
  change: Change,
  deltas: Delta[],
): Promise<Map<Path, number>> {
  const limits = new Map<Path, number>()
  const limit = (path: Path | undefined, mode: number | undefined) =>
    path && mode !== undefined && limits.set(path, (limits.get(path) ?? 0o777) & (mode | 0o700))
  await each(deltas, (delta) => !delta.before && limit(delta.path, readJson<number>(noteFor(store, delta))))
  const going = await noteModes(
    store,
    root,
    deltas.filter(({ after }) => !after),
  )
  if (going.size === 0) return limits
  const renames = await renamesIn(store.objects, change, deltas)
  for (const [path, mode] of going) limit(renames.get(path), mode)
  return limits
}
