import { isUtf8 } from 'node:buffer'
import { createHash } from 'node:crypto'
import { constants, linkSync, renameSync, rmSync, unlinkSync } from 'node:fs'
import { mkdir, open, readlink, rmdir, symlink, unlink } from 'node:fs/promises'
import { childrenOf, codeOf, isMissing, statOf, unless } from './disk.ts'
import { nativeFs } from './native.ts'
import { below, foldersOf, onDisk, type Path } from './paths.ts'
import { isOn, type Repository } from './repository.ts'
import { type Entry, LINK, PROGRAM } from './trees.ts'

const CHUNK_BYTES = 1 << 20

/** Whether a file is, byte for byte, this entry. Times are not trusted, and no link is followed. */
export async function holds(repository: Repository, file: Buffer, { mode, id }: Entry): Promise<boolean> {
  const stats = statOf(file)
  if (!stats || (mode === LINK ? !stats.isSymbolicLink() : !stats.isFile())) return false
  const hash = createHash(repository.hash)
  try {
    if (mode === LINK) {
      const target = await readlink(file, 'buffer')
      return hash.update(`blob ${target.length}\0`).update(target).digest('hex') === id
    }
    if (isOn(repository, 'core.filemode', true) && (mode === PROGRAM) !== ((stats.mode & 0o100) !== 0)) return false
    hash.update(`blob ${stats.size}\0`)
    const handle = await open(file, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK)
    try {
      const buffer = Buffer.allocUnsafe(Math.min(stats.size + 1, CHUNK_BYTES))
      for (let read; (read = (await handle.read(buffer)).bytesRead) > 0; ) hash.update(buffer.subarray(0, read))
    } finally {
      await handle.close()
    }
    return hash.digest('hex') === id
  } catch (error) {
    if (isMissing(error)) return false
    throw error
  }
}

/** Makes the folders above `path`, some with these `modes`. False if a link or a file is in the way. */
export async function makeFolders(root: string, path: Path, modes?: Map<Path, number>): Promise<boolean> {
  for (const folder of foldersOf(path)) {
    const place = onDisk(root, folder)
    if (!statOf(place)) await mkdir(place, modes?.get(folder)).catch(unless('EEXIST'))
    if (!statOf(place)?.isDirectory()) return false
  }
  return true
}

/** Removes a folder in which there are only folders. */
export async function removeIfHollow(root: string, path: Path): Promise<void> {
  if (!statOf(onDisk(root, path))?.isDirectory()) return
  for (const { name } of childrenOf(root, path)) await removeIfHollow(root, below(path, name))
  await rmdir(onDisk(root, path)).catch(unless('ENOTEMPTY', 'EEXIST', 'ENOENT'))
}

/** Moves a file to a place where there is nothing. False, with both as they were, if there is something. */
export async function moveToFreePlace(source: Buffer, target: Buffer): Promise<boolean> {
  try {
    if (statOf(source)?.isSymbolicLink()) await symlink(await readlink(source, 'buffer'), target)
    else linkSync(source, target)
  } catch (error) {
    if (codeOf(error) === 'EEXIST' || statOf(target)) return false
    if (!['EPERM', 'ENOTSUP', 'ENOSYS'].includes(codeOf(error))) throw error
    // This file system has no hard links.
    renameSync(source, target)
    return true
  }
  await unlink(source)
  return true
}

/**
 * Puts `staged` in the place of `file`, and that at `aside`, so that the place is never empty. False, with all as it was,
 * where the system cannot.
 */
export function exchange(staged: Buffer, file: Buffer, aside: Buffer): boolean {
  // On Windows the library makes three moves, and it takes only names that are text.
  if (process.platform === 'win32' || !isUtf8(file) || !statOf(staged)?.isFile()) return false
  try {
    linkSync(staged, aside)
    nativeFs().swapSync(aside.toString(), file.toString())
  } catch {
    rmSync(aside, { force: true })
    return false
  }
  unlinkSync(staged)
  return true
}
