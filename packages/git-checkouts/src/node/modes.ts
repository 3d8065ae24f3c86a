// A snapshot knows only whether a file is a program. Narrower permissions are noted beside it.
import { mkdir } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import type { Change } from '../port.ts'
import { digestOf, PRIVATE_FOLDER, readJson, statIn, writeWhole } from './disk.ts'
import { each, inParallel } from './pace.ts'
import { foldersOf, type Path } from './paths.ts'
import type { Store } from './store.ts'
import { type Delta, renamesIn } from './trees.ts'

const READ_BY_ALL = 0o044

const noteFor = ({ layout }: Store, { path, before, after }: Delta) =>
  join(layout.own, 'modes', digestOf(path, (after ?? before)?.id ?? ''))

const noteForFolder = ({ layout }: Store, folder: Path) => join(layout.own, 'modes', digestOf(folder))

/** Notes and gives the permissions of those added or deleted files in `root`, and their folders, that not everyone may read. */
export async function noteModes(store: Store, root: string, deltas: Delta[]): Promise<Map<Path, number>> {
  const modes = new Map<Path, number>()
  const notes = new Map<string, number>()
  function look(path: Path, kind: 'isFile' | 'isDirectory', note: () => string): void {
    const stats = statIn(root, path)
    if (!stats?.[kind]() || (stats.mode & READ_BY_ALL) === READ_BY_ALL) return
    modes.set(path, stats.mode & 0o777)
    notes.set(note(), stats.mode & 0o777)
  }
  await each(deltas, (delta) => look(delta.path, 'isFile', () => noteFor(store, delta)))
  await each(foldersAround(deltas), (folder) => look(folder, 'isDirectory', () => noteForFolder(store, folder)))
  await inParallel(notes, async ([note, mode]) => {
    await mkdir(dirname(note), PRIVATE_FOLDER)
    await writeWhole(note, JSON.stringify(mode))
  })
  return modes
}

const foldersAround = (deltas: Delta[]) => new Set(deltas.flatMap(({ path }) => foldersOf(path)))

/**
 * Before a write: the most that its new files and folders may allow, as they did in a checkout, or before a rename or
 * deletion. A new file that keeps what another had is no more open than that.
 */
export async function modeLimits(
  store: Store,
  root: string,
  change: Change,
  deltas: Delta[],
): Promise<Map<Path, number>> {
  const limits = new Map<Path, number>()
  const limit = (path: Path | undefined, mode: number | undefined) =>
    path && mode !== undefined && limits.set(path, (limits.get(path) ?? 0o777) & (mode | 0o700))
  const added = deltas.filter(({ before }) => !before)
  await each(added, (delta) => limit(delta.path, readJson<number>(noteFor(store, delta))))
  await each(foldersAround(added), (folder) => limit(folder, readJson<number>(noteForFolder(store, folder))))
  const replaced = new Map(deltas.flatMap(({ path, before, after }) => (before && after ? [[before.id, path]] : [])))
  await each(added, ({ path, after }) => {
    const original = replaced.get(after?.id ?? '')
    if (original) limit(path, statIn(root, original)?.mode)
  })
  const deleted = deltas.filter(({ after }) => !after)
  const going = await noteModes(store, root, deleted)
  if (going.size === 0) return limits
  await each(await renamesIn(store.objects, change, deltas), ([source, target]) => {
    limit(target, going.get(source))
    const [from, to] = [foldersOf(source), foldersOf(target)]
    // The outermost folder that the file leaves stands for the outermost that it enters, and so on inwards.
    for (const [depth, folder] of from.entries()) if (folder !== to[depth]) limit(to[depth], going.get(folder))
  })
  return limits
}
