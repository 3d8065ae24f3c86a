import { createHash, randomBytes } from 'node:crypto'
import { type Dirent, lstatSync, readdirSync, readFileSync, type Stats } from 'node:fs'
import { chmod, mkdir, open, readdir, rename, rm, rmdir, unlink, writeFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import { breathe, inParallel } from './pace.ts'
import { below, foldersOf, onDisk, type Path } from './paths.ts'

/** Checkouts and snapshots hold copies of the user's secrets. */
export const PRIVATE_FOLDER = { recursive: true, mode: 0o700 }

export const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException | undefined)?.code ?? ''
export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error))
export const isMissing = (error: unknown): boolean => ['ENOENT', 'ENOTDIR'].includes(codeOf(error))

export const uniqueName = (): string => randomBytes(8).toString('hex')
export const digestOf = (...parts: string[]): string =>
  createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 32)

/** For `catch`: lets these codes pass. */
export const unless =
  (...codes: string[]) =>
  (error: unknown): undefined => {
    if (!codes.includes(codeOf(error))) throw error
  }

function ifThere<T>(read: () => T, ...alsoMissing: string[]): T | undefined {
  try {
    return read()
  } catch (error) {
    return unless('ENOENT', 'ENOTDIR', ...alsoMissing)(error)
  }
}

/** Does not follow a link. */
export const statOf = (file: string | Buffer): Stats | undefined =>
  ifThere(() => lstatSync(file, { throwIfNoEntry: false }))

/** The same, for where a file that may not be looked at is as good as none. */
export const peekAt = (file: string | Buffer): Stats | undefined => ifThere(() => statOf(file), 'EACCES', 'ELOOP')

export const readText = (file: string, encoding: BufferEncoding = 'utf8'): string | undefined =>
  ifThere(() => readFileSync(file, encoding), 'EISDIR')

/** Nothing for a file that is missing or was cut short. */
export function readJson<T>(file: string): T | undefined {
  const text = readText(file)
  try {
    return text === undefined ? undefined : (JSON.parse(text) as T)
  } catch {
    return undefined
  }
}

export async function writeWhole(file: string, data: string | Buffer, { flush = false } = {}): Promise<void> {
  const draft = `${file}.${uniqueName()}.tmp`
  try {
    await writeFile(draft, data, { flag: 'wx', flush })
    await rename(draft, file)
    if (flush) await flushFolder(dirname(file))
  } catch (error) {
    await rm(draft, { force: true })
    throw error
  }
}

async function flushFolder(folder: string): Promise<void> {
  // Some systems cannot open or flush a folder.
  const handle = await open(folder).catch(unless('EISDIR', 'EPERM'))
  try {
    await handle?.sync().catch(unless('EINVAL', 'EPERM', 'ENOTSUP'))
  } finally {
    await handle?.close()
  }
}

/** Differs once the file has been written or replaced. */
export const signatureOf = (stats: Stats | undefined): string =>
  stats ? `${stats.ino} ${stats.mode} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}` : ''

/** Empty for a folder that is missing or unreadable. */
export const childrenOf = (root: string, folder: Path): Dirent[] =>
  ifThere(() => readdirSync(onDisk(root, folder), { withFileTypes: true, encoding: 'latin1' }), 'EACCES') ?? []

/** The first folder on the way to `path` that is a link or a file. */
export const detourTo = (root: string, path: Path): Path | undefined =>
  foldersOf(path).find((folder) => peekAt(onDisk(root, folder))?.isDirectory() === false)

/** What is at `path`, unless the way there leads through a link. */
export const statIn = (root: string, path: Path): Stats | undefined =>
  detourTo(root, path) === undefined ? peekAt(onDisk(root, path)) : undefined

type Kind = Pick<Dirent, 'isDirectory' | 'isFile' | 'isSymbolicLink'>

/** Visits `start` and all in it, upper levels first, through no link. `skip` leaves a folder's contents out. */
export async function walk(
  root: string,
  start: Path,
  visit: (path: Path, kind: Kind) => 'skip' | 'stop' | void,
): Promise<void> {
  await breathe()
  const first = statIn(root, start)
  if (!first || visit(start, first) || !first.isDirectory()) return
  const folders = [start]
  let count = 0
  for (const folder of folders) {
    for (const child of childrenOf(root, folder)) {
      const path = below(folder, child.name)
      const verdict = visit(path, child)
      if (verdict === 'stop') return
      if (!verdict && child.isDirectory()) folders.push(path)
      if (++count % 64 === 0) await breathe()
    }
    await breathe()
  }
}

/** Deletes a file or a folder, read-only ones too, and follows no link. */
export async function remove(root: string, path: Path = ''): Promise<void> {
  const file = onDisk(root, path)
  const stats = detourTo(root, path) === undefined ? statOf(file) : undefined
  if (stats) await (stats.isDirectory() ? removeFolder(root, path) : unlink(file).catch(unless('ENOENT')))
}

async function removeFolder(root: string, folder: Path): Promise<void> {
  await emptyFolder(root, folder)
  await rmdir(onDisk(root, folder)).catch(unless('ENOENT'))
}

export async function emptyFolder(root: string, folder: Path = ''): Promise<void> {
  const place = onDisk(root, folder)
  const mode = statOf(place)?.mode
  if (mode === undefined) return
  if ((mode & 0o700) !== 0o700) await chmod(place, mode | 0o700)
  const children = await readdir(place, { withFileTypes: true, encoding: 'latin1' })
  const files = children.filter((child) => !child.isDirectory())
  await inParallel(files, ({ name }) => unlink(onDisk(root, below(folder, name))).catch(unless('ENOENT')), 8)
  for (const child of children) if (child.isDirectory()) await removeFolder(root, below(folder, child.name))
}

/** Removes the folders above `path` that are empty, up to the root. */
export async function pruneAbove(root: string, path: Path): Promise<void> {
  if (detourTo(root, path) !== undefined) return
  try {
    for (const folder of foldersOf(path).reverse()) await rmdir(onDisk(root, folder)).catch(unless('ENOENT'))
  } catch {
    // A folder that holds something stays, and so do those above it.
  }
}

/** In a checkout: clears the place of `path`, and makes real folders of all on the way to it. */
export async function makeRoom(root: string, path: Path): Promise<void> {
  for (const folder of foldersOf(path)) {
    const stats = statOf(onDisk(root, folder))
    if (stats?.isDirectory()) continue
    if (stats) await unlink(onDisk(root, folder)).catch(unless('ENOENT', 'EISDIR', 'EPERM'))
    await mkdir(onDisk(root, folder)).catch(unless('EEXIST'))
  }
  await remove(root, path)
}
