import { closeSync, mkdirSync, openSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { TeamError } from '../errors.ts'
import { codeOf, discard, FILE_MODE, FOLDER_MODE, OWN_FILE, storageError } from './disk.ts'
import { shieldFromGit } from './git-shield.ts'
import { LOCKS } from './layout.ts'
import { osLocks } from './os-locks.ts'

type Release = () => void

interface Queue {
  last: Promise<unknown>
  /** Waiting behind this process's own writes does not count against the time limit. */
  heldAt: number
}

/** The operating system's locks on the files in `locks/`. Each ends with the process that holds it. */
export class Locks {
  readonly #stateDir: string
  readonly #waitMs: number
  readonly #queues = new Map<string, Queue>()

  constructor(stateDir: string, waitMs = 10_000) {
    this.#stateDir = stateDir
    this.#waitMs = waitMs
  }

  /** Runs `work` with `name` locked. Calls run in the order made. */
  hold<T>(name: string, work: () => Promise<T>, precheck?: () => void): Promise<T> {
    const askedAt = performance.now()
    const queue = this.#queues.get(name) ?? { last: Promise.resolve(), heldAt: askedAt }
    const result = queue.last.then(async () => {
      precheck?.()
      const release = await this.#acquire(name, Math.max(askedAt, queue.heldAt) + this.#waitMs)
      try {
        return await work()
      } finally {
        release()
        queue.heldAt = performance.now()
      }
    })
    const leave = () => {
      if (queue.last === last) this.#queues.delete(name)
    }
    const last: Promise<void> = result.then(leave, leave)
    queue.last = last
    this.#queues.set(name, queue)
    return result
  }

  lead(teamId: string): Release | undefined {
    this.#prepare()
    return this.#take(`${teamId}.lead`)
  }

  /** Takes the lock on `file` until it is released. Resolves to nothing if another holder outlasts the wait. */
  async claim(file: string): Promise<Release | undefined> {
    this.#prepare()
    return this.#poll(file, performance.now() + this.#waitMs)
  }

  /** Creates nothing. Looking shares the lock for an instant, which `claim` outwaits and other looks do not notice. */
  isClaimed(file: string): boolean {
    try {
      const release = this.#take(file, { shared: true })
      release?.()
      return !release
    } catch {
      // A file that is missing or cannot be opened shows no holder. `claim` reports what is wrong with it.
      return false
    }
  }

  /** Removes an archived team's lock files. Whoever still gets one of them finds a team that cannot change. */
  retire(teamId: string): void {
    for (const kind of ['next', 'lock', 'lead']) discard(this.#pathOf(`${teamId}.${kind}`))
  }

  /** Whoever waits holds `.next`, which keeps a busy process from retaking the lock the moment it lets go. */
  async #acquire(name: string, deadline: number): Promise<Release> {
    this.#prepare()
    const leaveLine = await this.#await(`${name}.next`, deadline)
    try {
      return await this.#await(`${name}.lock`, deadline)
    } finally {
      leaveLine()
    }
  }

  async #await(file: string, deadline: number): Promise<Release> {
    const release = await this.#poll(file, deadline)
    if (release) return release
    throw new TeamError(
      'locked',
      `Another process has held ${this.#pathOf(file)} for ${this.#waitMs / 1000} s. ` +
        'Nothing was changed. Try again, or end that process if it hangs.',
    )
  }

  /** Polls, because a blocking wait cannot be given up and would tie up one of Node's few I/O threads. */
  async #poll(file: string, deadline: number): Promise<Release | undefined> {
    for (let tries = 1; ; tries++) {
      const release = this.#take(file)
      if (release || performance.now() >= deadline) return release
      await sleep(1 + Math.random() * Math.min(tries / 4, 10))
    }
  }

  #take(file: string, { shared = false } = {}): Release | undefined {
    const { tryLock, unlock } = osLocks()
    const path = this.#pathOf(file)
    let fd: number | undefined
    let held = false
    try {
      fd = openSync(path, shared ? 'r' : OWN_FILE, FILE_MODE)
      held = tryLock(fd, { shared })
    } catch (error) {
      // Windows says of a lock that is taken that the file is busy.
      if (codeOf(error) !== 'EBUSY') throw storageError('write', path, error)
    } finally {
      if (fd !== undefined && !held) closeSync(fd)
    }
    if (fd === undefined || !held) return undefined
    return () => {
      if (!held) return
      held = false
      // Closing alone would leave the lock with a child process that is between fork and exec.
      unlock(fd)
      closeSync(fd)
    }
  }

  #pathOf(file: string): string {
    return join(this.#stateDir, LOCKS, file)
  }

  /** Every write starts with a lock, so this is where the state folder comes to be. */
  #prepare(): void {
    try {
      mkdirSync(join(this.#stateDir, LOCKS), { recursive: true, mode: FOLDER_MODE })
    } catch (error) {
      throw storageError('write', this.#stateDir, error)
    }
    shieldFromGit(this.#stateDir)
  }
}
