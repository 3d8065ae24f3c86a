import { createHash } from 'node:crypto'
import { lstat, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { peekAt, signatureOf, uniqueName, walk } from './disk.ts'
import { isCacheName, type Kind } from './kinds.ts'
import { inside, nameOf, onDisk, type Path } from './paths.ts'

/** The folders whose listings change with any install. */
const LISTS_PACKAGES = /^(|@[^/]+|\.bin|\.pnpm|bin|Scripts|[Ll]ib(\/(python|pypy)[^/]*)?(\/site-packages)?|conda-meta)$/
/** What tools keep among packages for themselves. */
const TOOLS_OWN = /^(\.(?!bin$|pnpm$|prisma$|package-lock\.json$|modules\.yaml$|yarn-)|__pycache__$)/

/**
 * Differs once an ignored file or folder has changed, and is empty if there is none. With `installsOnly`, a folder of
 * packages is judged by what an install would change, which is far quicker.
 */
export async function signatureAt(root: string, place: Path, kind: Kind, installsOnly = false): Promise<string> {
  const hash = createHash('sha256')
  const isPackages = kind === 'packages'
  let isThere = false
  await walk(root, place, (path, type) => {
    if (path !== place && (isPackages ? TOOLS_OWN.test(nameOf(path)) : isCacheName(nameOf(path)))) return 'skip'
    isThere = true
    const stats = peekAt(onDisk(root, path))
    // A folder's own times change with the caches in it, and an installed file's with each hard link made to it.
    if (type.isDirectory()) hash.update(`${path}/${isPackages ? `${stats?.ino} ${stats?.birthtimeMs}` : ''}\0`)
    else hash.update(`${path} ${isPackages ? `${stats?.size} ${stats?.mtimeMs}` : signatureOf(stats)}\0`)
    return isPackages && installsOnly && !LISTS_PACKAGES.test(inside(place, path)) ? 'skip' : undefined
  })
  return isThere ? hash.digest('base64url').slice(0, 22) : ''
}

/** The packages and programs in a folder of packages. */
export async function listPackages(root: string, place: Path): Promise<Path[]> {
  const found: Path[] = []
  await walk(root, place, (path, type) => {
    if (type.isDirectory() && LISTS_PACKAGES.test(inside(place, path))) return undefined
    if (!TOOLS_OWN.test(nameOf(path))) found.push(path)
    return 'skip'
  })
  return found
}

/** Waits for the file system's clock to move. Files changed before have an earlier time, and later ones have not. */
export async function nextTick(folder: string): Promise<number> {
  const file = join(folder, 'clock')
  async function read(): Promise<number> {
    await writeFile(file, uniqueName(), { flag: peekAt(file) ? 'r+' : 'w' })
    return (await lstat(file)).ctimeMs
  }
  const before = await read()
  for (;;) {
    const now = await read()
    if (now !== before) return now
    await sleep(1)
  }
}
