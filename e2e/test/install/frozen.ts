// A sample is what one user had on disk, in a form that git can hold and that names no machine:
//   state/          the workspace's .agent-team-web
//   settings.json   the plugin's settings
//   files.json      the repository, the checkouts, and whatever in the state folder git would not keep
import { createHash, hash } from 'node:crypto'
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { guardedDir } from '@agent-team/testkit'

const WORKSPACE = 'work/project'
const STATE = `${WORKSPACE}/.agent-team-web`
const SETTINGS = 'home/agent-team-web/settings.json'
const CHECKOUTS = 'home/agent-team'
const OTHER_FILES = 'files.json'

/** A file's text or bytes, or `null` for an empty folder. */
type Entry = string | { base64: string } | null

/** A place for a workspace and a DSH home, which DSH's sandbox protects. */
export function newDisk() {
  const root = guardedDir('sample')
  const [workspace, home] = [join(root, WORKSPACE), join(root, 'home')]
  for (const folder of [workspace, home]) mkdirSync(folder, { recursive: true })
  return { root, workspace, home, stateDir: join(root, STATE), checkoutsHome: join(root, CHECKOUTS) }
}
export type Disk = ReturnType<typeof newDisk>

/**
 * What differs from one disk to the next, by its placeholder. The name of a workspace's folder of checkouts is worked
 * out here and not by the product, so that a release that would look for them elsewhere fails the test.
 */
const placeholdersOf = ({ root, workspace }: Disk) =>
  Object.entries({
    '{{root}}': root,
    '{{project}}': `project-${hash('sha256', JSON.stringify([workspace])).slice(0, 8)}`,
  })

const pathsIn = (folder: string) => readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort()
const filesIn = (folder: string) => pathsIn(folder).filter((path) => statSync(join(folder, path)).isFile())

function write(path: string, entry: Entry): void {
  mkdirSync(entry === null ? path : dirname(path), { recursive: true })
  if (entry !== null) writeFileSync(path, typeof entry === 'string' ? entry : Buffer.from(entry.base64, 'base64'))
}

/** Where a file lies in the sample, unless that is in `files.json`. */
function ownPlaceOf(path: string): string | undefined {
  if (path === SETTINGS) return 'settings.json'
  const isPlainState = path.startsWith(`${STATE}/`) && !/\/(\.git|\.gitignore|locks)(\/|$)/.test(path)
  return isPlainState ? `state${path.slice(STATE.length)}` : undefined
}

export function freeze(disk: Disk, sample: string): void {
  const general = (text: string) =>
    placeholdersOf(disk).reduce((result, [name, value]) => result.replaceAll(value, name), text)
  function entryAt(path: string): Entry | undefined {
    if (statSync(path).isDirectory()) return readdirSync(path).length === 0 ? null : undefined
    const bytes = readFileSync(path)
    const text = bytes.toString()
    if (Buffer.from(text).equals(bytes) && !text.includes('\0')) return general(text)
    if (general(text) !== text) throw new Error(`${path} is binary and names this machine, so it cannot be frozen.`)
    return { base64: bytes.toString('base64') }
  }

  const others: Record<string, Entry> = {}
  const paths = [WORKSPACE, CHECKOUTS].flatMap((top) => pathsIn(join(disk.root, top)).map((path) => `${top}/${path}`))
  for (const path of [SETTINGS, ...paths]) {
    const [entry, ownPlace] = [entryAt(join(disk.root, path)), ownPlaceOf(path)]
    if (entry === undefined) continue
    if (ownPlace && entry !== null) write(join(sample, ownPlace), entry)
    else others[general(path)] = entry
  }
  write(join(sample, OTHER_FILES), `${JSON.stringify(others, null, 1)}\n`)
}

/** Lays a sample out on a new disk. */
export function thaw(sample: string): Disk {
  const disk = newDisk()
  const local = (text: string) =>
    placeholdersOf(disk).reduce((result, [name, value]) => result.replaceAll(name, () => value), text)
  const read = (path: string) => readFileSync(join(sample, path), 'utf8')
  const entries: Record<string, Entry> = {
    ...(existsSync(join(sample, OTHER_FILES)) && (JSON.parse(read(OTHER_FILES)) as Record<string, Entry>)),
    ...Object.fromEntries(filesIn(join(sample, 'state')).map((path) => [`${STATE}/${path}`, read(`state/${path}`)])),
    [SETTINGS]: read('settings.json'),
  }
  for (const [path, entry] of Object.entries(entries))
    write(join(disk.root, local(path)), typeof entry === 'string' ? local(entry) : entry)
  return disk
}

export function hashOf(sample: string): string {
  const sum = createHash('sha256')
  for (const path of filesIn(sample)) sum.update(`${path}\0`).update(readFileSync(join(sample, path)))
  return sum.digest('hex')
}
