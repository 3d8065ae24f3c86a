import { existsSync, fstatSync, lstatSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { basename, dirname } from 'node:path'
import { freeze } from 'immer'
import writeFileAtomic from 'write-file-atomic'
import { documentText } from '../store/validity.ts'
import { discard, FILE_MODE, replaceFile, retryBlockedRename, storageError, syncFolder, withFile } from './disk.ts'
import { parseFile } from './json.ts'

/** The file has no revision, so its timestamp is trusted only once the coarsest clock has moved on from it. */
const SETTLED_MS = 3000

/** A JSON file that is replaced whole, and read as the same frozen value while its bytes are the same. */
export class JsonFile {
  readonly path: string
  #seen: { bytes: Buffer; content: unknown; stamp?: string } | undefined

  constructor(path: string) {
    this.path = path
  }

  exists(): boolean {
    return existsSync(this.path)
  }

  /** A `fresh` read trusts no timestamp. */
  read(fresh: boolean): unknown {
    return withFile(this.path, (fd) => {
      const { ino, size, mtimeMs, ctimeMs } = fstatSync(fd)
      const stamp = `${ino} ${size} ${mtimeMs} ${ctimeMs}`
      if (!fresh && stamp === this.#seen?.stamp) return this.#seen.content
      const settled = Date.now() - mtimeMs > SETTLED_MS
      const bytes = readFileSync(fd)
      const content = this.#seen?.bytes.equals(bytes) ? this.#seen.content : freeze(parseFile(this.path, bytes), true)
      this.#seen = { bytes, content, stamp: settled ? stamp : undefined }
      return content
    })
  }

  /** The caller holds the file's lock. */
  async write(content: unknown): Promise<void> {
    await writeText(this.path, documentText(basename(this.path), content)).catch((error) => {
      throw storageError('write', this.path, error)
    })
  }
}

async function writeText(path: string, text: string): Promise<void> {
  // The library would write wherever a link points, and one may come with a cloned repository. This replaces the link.
  if (lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return replaceFile(path, text)
  let mark: string | undefined
  // The library ignores a short write, and would publish half a file from a full disk. So it is given no bytes to write.
  const fill = (draft: string) => {
    mark = markOf(draft)
    writeFileSync(mark, '', { flag: 'wx', mode: FILE_MODE })
    writeFileSync(draft, text)
  }
  await retryBlockedRename(async () => {
    discardDrafts(path)
    await withoutSignalHandlers(() => writeFileAtomic(path, '', { mode: FILE_MODE, tmpfileCreated: fill }))
  }).finally(() => mark && discard(mark))
  await syncFolder(dirname(path))
}

/** The library's drafts are named `<file>.<number>`, as a user's backup may be. An empty file marks those that are ours. */
const markOf = (draft: string) => `${draft}.tmp`

/** Removes what a killed writer left, and any link in a draft's place, which the library would write through. */
function discardDrafts(path: string): void {
  const prefix = `${basename(path)}.`
  const names = readdirSync(dirname(path))
  for (const name of names.filter((each) => each.startsWith(prefix))) {
    const [, number] = /^(\d+)(\.tmp)?$/.exec(name.slice(prefix.length)) ?? []
    if (!number) continue
    const draft = `${path}.${number}`
    const stats = lstatSync(draft, { throwIfNoEntry: false })
    if (stats?.size && !stats.isSymbolicLink() && !names.includes(basename(markOf(draft)))) continue
    discard(draft)
    discard(markOf(draft))
  }
}

/**
 * As a write starts, the library has signal-exit take over the process's signals. That would kill a host which is
 * shutting down from a `once` listener, and undo its changes to `process.emit`. There is no option against it, but
 * signal-exit leaves alone a process without `kill`. No other code runs while that is hidden.
 */
function withoutSignalHandlers<T>(start: () => T): T {
  const kill: unknown = Reflect.get(process, 'kill')
  Reflect.set(process, 'kill', undefined)
  try {
    return start()
  } finally {
    Reflect.set(process, 'kill', kill)
  }
}
