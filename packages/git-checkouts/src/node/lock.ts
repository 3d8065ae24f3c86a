import { closeSync, constants, openSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { unless } from './disk.ts'
import { nativeFs } from './native.ts'

const queues = new Map<string, Promise<unknown>>()

/** Runs `work` with the system's lock on `file`, which ends with its process. One process's calls run in order. */
export async function withLock<T>(file: string, work: () => Promise<T>, signal?: AbortSignal): Promise<T> {
  const ahead = queues.get(file)
  const done = Promise.withResolvers<void>()
  const last: Promise<unknown> = Promise.all([ahead, done.promise]).then(
    () => queues.get(file) === last && queues.delete(file),
  )
  queues.set(file, last)
  try {
    await untilAborted(ahead, signal)
    // Whoever waits holds `.next`, so that a busy process cannot retake the lock the moment that it lets go.
    const leaveLine = await acquire(`${file}.next`, signal)
    const release = await acquire(file, signal).finally(leaveLine)
    try {
      return await work()
    } finally {
      release()
    }
  } finally {
    done.resolve()
  }
}

async function untilAborted(work: Promise<unknown> | undefined, signal?: AbortSignal): Promise<void> {
  signal?.throwIfAborted()
  const aborted = Promise.withResolvers<void>()
  const abort = () => aborted.resolve()
  signal?.addEventListener('abort', abort)
  await Promise.race([work, aborted.promise])
  signal?.removeEventListener('abort', abort)
}

/** Polls, because a blocking wait cannot be given up and would tie up one of Node's few I/O threads. */
async function acquire(file: string, signal?: AbortSignal): Promise<() => void> {
  const fd = openSync(file, constants.O_RDWR | constants.O_CREAT | constants.O_NOFOLLOW, 0o600)
  try {
    for (let tries = 1; ; tries++) {
      signal?.throwIfAborted()
      if (tryLock(fd)) break
      await sleep(Math.min(tries, 25))
    }
  } catch (error) {
    closeSync(fd)
    throw error
  }
  return () => {
    // Closing alone would leave the lock with a child process that is between fork and exec.
    nativeFs().unlock(fd)
    closeSync(fd)
  }
}

function tryLock(fd: number): boolean | undefined {
  try {
    return nativeFs().tryLock(fd)
  } catch (error) {
    // Windows says of a lock that is taken that the file is busy.
    return unless('EBUSY')(error)
  }
}
