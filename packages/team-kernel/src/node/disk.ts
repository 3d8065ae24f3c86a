import { closeSync, constants, fstatSync, mkdirSync, openSync, readSync, renameSync, rmSync } from 'node:fs'
import { type FileHandle, open } from 'node:fs/promises'
import { dirname } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { isTeamError, messageOf, refusal, type TeamError } from '../errors.ts'

export const FILE_MODE = 0o600
export const FOLDER_MODE = 0o700
/** Creates the file if need be, but never by way of a link that came with a cloned repository. */
export const OWN_FILE = constants.O_RDWR | constants.O_CREAT | constants.O_NOFOLLOW

const RENAME_RETRIES_MS = [10, 20, 40, 80, 160, 320, 640]
const HELD_OPEN = ['EPERM', 'EACCES', 'EBUSY']

export const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException | undefined)?.code ?? ''

export const isMissing = (error: unknown): boolean => ['ENOENT', 'ENOTDIR'].includes(codeOf(error))

export function storageError(action: 'read' | 'write', path: string, cause: unknown): TeamError {
  if (isTeamError(cause)) return cause
  const full = ['ENOSPC', 'EDQUOT', 'EFBIG'].includes(codeOf(cause))
  const code = action === 'read' ? 'unreadable' : full ? 'disk_full' : 'unwritable'
  return refusal({ code, path, detail: messageOf(cause) }, { cause })
}

/** What `read` returns, or nothing when `path` does not exist. */
export function ifPresent<T>(path: string, read: (path: string) => T): T | undefined {
  try {
    return read(path)
  } catch (error) {
    if (isMissing(error)) return undefined
    throw storageError('read', path, error)
  }
}

/** Gives `read` one descriptor, so that all it learns is of one version of the file. */
export function withFile<T>(path: string, read: (fd: number) => T): T | undefined {
  return ifPresent(path, () => {
    const fd = openSync(path, 'r')
    try {
      return read(fd)
    } finally {
      closeSync(fd)
    }
  })
}

export async function withHandle(path: string, flags: string | number, work: (file: FileHandle) => Promise<void>) {
  const file = await open(path, flags, FILE_MODE)
  try {
    await work(file)
  } finally {
    await file.close()
  }
}

/** Never fails: the change is already visible, and Windows and some network disks cannot sync a folder at all. */
export const syncFolder = (path: string): Promise<void> =>
  withHandle(path, 'r', (folder) => folder.sync()).catch(() => {})

export async function makeFolder(path: string): Promise<void> {
  if (mkdirSync(path, { recursive: true, mode: FOLDER_MODE })) await syncFolder(dirname(path))
}

/** Removes what is of no use any more. Failing to is no reason to fail the caller. */
export function discard(path: string): void {
  try {
    rmSync(path, { force: true, recursive: true })
  } catch {
    // The next write to this name tries again.
  }
}

/** Repeats `attempt` while its rename is blocked, as by a scanner that has the file open. */
export async function retryBlockedRename(attempt: () => void | Promise<void>): Promise<void> {
  for (const delay of RENAME_RETRIES_MS) {
    try {
      return await attempt()
    } catch (error) {
      if (!HELD_OPEN.includes(codeOf(error)) || (error as NodeJS.ErrnoException).syscall !== 'rename') throw error
      await sleep(delay)
    }
  }
  return attempt()
}

/** Renames durably. `moved` runs before other code can see the new name. */
export async function move(from: string, to: string, moved?: () => void): Promise<void> {
  await retryBlockedRename(() => {
    renameSync(from, to)
    moved?.()
  })
  await syncFolder(dirname(to))
}

/** Writes a synced file at `draft` for `publish` to rename, and removes it if either fails. */
export async function withDraft(draft: string, data: string | Uint8Array, publish: () => Promise<void>) {
  try {
    discard(draft)
    await withHandle(draft, 'wx', async (file) => {
      await file.writeFile(data)
      await file.sync()
    })
    await publish()
  } catch (error) {
    discard(draft)
    throw error
  }
}

/** The caller holds the file's lock, so the draft's name can be fixed and a killed writer's draft is reused. */
export function replaceFile(path: string, data: string | Uint8Array, replaced?: () => void): Promise<void> {
  const draft = `${path}.tmp`
  return withDraft(draft, data, () => move(draft, path, replaced))
}

/** Appends the lines that `compose` makes from the file's last bytes. A torn last line is closed first. */
export function appendLines(path: string, compose: (tail: string) => unknown[], { sync }: { sync: boolean }) {
  return withHandle(path, OWN_FILE | constants.O_APPEND, async (file) => {
    // Each of these takes microseconds, and a trip through Node's I/O threads many times that.
    const { size } = fstatSync(file.fd)
    const buffer = Buffer.alloc(32)
    const tail = buffer.toString('latin1', 0, readSync(file.fd, buffer, 0, 32, Math.max(0, size - 32)))
    const lines = compose(tail).map((record) => `${JSON.stringify(record)}\n`)
    await file.appendFile((size === 0 || tail.endsWith('\n') ? '' : '\n') + lines.join(''))
    if (!sync) return
    await file.sync()
    await syncFolder(dirname(path))
  })
}
