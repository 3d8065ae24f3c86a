import { accessSync, constants, existsSync } from 'node:fs'
import { dirname } from 'node:path'
import { messageOf, peekAt, walk } from './disk.ts'
import { environmentMarkedBy, kindOf } from './kinds.ts'
import { checkSize, MAX_FILES, MAX_IGNORED_BYTES, tooManyFiles, tooMuchIgnored } from './limits.ts'
import { exclusionsOf, listIgnored } from './listing.ts'
import { nativeFs } from './native.ts'
import { each, together } from './pace.ts'
import { isCovered, onDisk, outermost, type Path } from './paths.ts'
import { eachRecord } from './program.ts'
import { odd } from './repository.ts'
import type { Store } from './store.ts'
import { checkNotIgnored } from './user-tree.ts'
import { splitAround } from './work-tree.ts'

/** Ignored files are weighed, upper levels first, for at most this long. */
const WEIGHING_MS = 300

/** Rejects if a repository that could be opened can have no checkouts. Writes nothing. */
export async function checkFit(store: Store): Promise<void> {
  const { repository, layout } = store
  for (const folder of [repository.gitDir, repository.commonDir, layout.home]) checkWritable(folder)
  try {
    nativeFs()
  } catch (error) {
    throw odd(`File locks do not work on this system: ${messageOf(error).split('\n', 1)[0]}`)
  }
  await checkNotIgnored(store)
  await together([checkFiles(store), checkIgnored(store)])
}

function checkWritable(folder: string): void {
  if (!existsSync(folder) && dirname(folder) !== folder) return checkWritable(dirname(folder))
  try {
    accessSync(folder, constants.W_OK)
  } catch {
    throw odd(`${folder} cannot be written.`)
  }
}

async function checkFiles(store: Store): Promise<void> {
  const { git, top } = store.repository
  const paths: Path[] = []
  const listing = ['ls-files', '-z', '--cached', '--others', ...exclusionsOf(store)]
  const { errors } = await eachRecord(git, listing, (path) => paths.push(path) > 2 * MAX_FILES)
  if (paths.length > 2 * MAX_FILES) throw tooManyFiles()
  const unreadable = /could not open directory '(.*)': /.exec(errors)?.[1]
  if (unreadable) throw odd(`The folder ${unreadable} cannot be read, and is not ignored.`)
  const environments = new Set<Path>()
  await each(paths, (path) => {
    const environment = environmentMarkedBy(top, path)
    if (environment) environments.add(environment)
  })
  const files: Path[] = []
  await each(paths, (path) => (environments.size > 0 && isCovered(path, environments)) || files.push(path))
  await checkSize(top, files)
}

async function checkIgnored(store: Store): Promise<void> {
  const { top } = store.repository
  const listed = await listIgnored(store)
  const places = splitAround(top, outermost(listed), store.excluded)
  let bytes = 0
  const end = performance.now() + WEIGHING_MS
  for (const [index, place] of places.entries()) {
    const now = performance.now()
    if (now > end) break
    if (kindOf(top, place) === 'cache') continue
    const until = now + (end - now) / Math.min(4, places.length - index)
    await walk(top, place, (path, kind) => {
      if (kind.isFile()) bytes += peekAt(onDisk(top, path))?.size ?? 0
      if (bytes > MAX_IGNORED_BYTES) throw tooMuchIgnored()
      return performance.now() > until ? 'stop' : undefined
    })
  }
}
