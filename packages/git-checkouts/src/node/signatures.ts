import { createHash } from 'node:crypto'
import { lstat, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { peekAt, signatureOf, uniqueName, walk } from './disk.ts'
import { isCacheName, type Kind } from './kinds.ts'
import { inside, nameOf, onDisk, type Path } from './paths.ts'

/** A larger folder is judged by this many of its upper entries. */
const MAX_ENTRIES = 5000
const PARTIAL = 'part:'

/** The folders whose listings change with any install. */
const LISTS_PACKAGES = /^(|@[^/]+|\.bin|\.pnpm|bin|Scripts|[Ll]ib(\/(python|pypy)[^/]*)?(\/site-packages)?|conda-meta)$/
/** What tools keep among packages for themselves. */
const TOOLS_OWN = /^(\.(?!bin$|pnpm$|package-lock\.json$|modules\.yaml$|yarn-)|__pycache__$)/

/** A cheap sign of whether an ignored file or folder has changed. Empty if there is none. */
export async function signatureAt(root: string, place: Path, kind: Kind): Promise<string> {
  const hash = createHash('sha256')
  let count = 0
  await walk(root, place, (path, type) => {
    if (path !== place && (kind === 'packages' ? TOOLS_OWN.test(nameOf(path)) : isCacheName(nameOf(path))))
      return 'skip'
    const stats = peekAt(onDisk(root, path))
    // A folder's own times change with the caches in it, and an installed file's with each hard link made to it.
    if (type.isDirectory()) hash.update(`${path}/${kind === 'packages' ? `${stats?.ino} ${stats?.birthtimeMs}` : ''}\0`)
    else hash.update(`${path} ${kind === 'packages' ? `${stats?.size} ${stats?.mtimeMs}` : signatureOf(stats)}\0`)
    if (++count > MAX_ENTRIES) return 'stop'
    return kind === 'packages' && !LISTS_PACKAGES.test(inside(place, path)) ? 'skip' : undefined
  })
  return count === 0 ? '' : `${count > MAX_ENTRIES ? PARTIAL : ''}${hash.digest('base64url').slice(0, 22)}`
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

export const coversAll = (signature: string, kind: Kind): boolean =>
  kind !== 'packages' && !signature.startsWith(PARTIAL)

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
