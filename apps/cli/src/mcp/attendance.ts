import { closeSync, constants, mkdirSync, openSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { osLocks } from '@agent-team/team-kernel/node'

const TRIES = 25

/** Who is there: each agent's server holds an OS lock on its seat's file, which ends with the process. */
export class Attendance {
  readonly #folder: string

  constructor(stateDir: string) {
    this.#folder = join(stateDir, 'locks')
  }

  /** Resolves to the way to give the seat up, or to nothing if another process has it. */
  async take(key: string): Promise<(() => void) | undefined> {
    mkdirSync(this.#folder, { recursive: true, mode: 0o700 })
    const fd = openSync(this.#file(key), constants.O_RDWR | constants.O_CREAT | constants.O_NOFOLLOW, 0o600)
    // A look by `isTaken` holds the lock for an instant.
    for (let tries = 0; tries < TRIES; tries++) {
      if (locks(fd, false)) return () => closeSync(fd)
      await sleep(20)
    }
    closeSync(fd)
    return undefined
  }

  isTaken(key: string): boolean {
    let fd: number | undefined
    try {
      fd = openSync(this.#file(key), 'r')
      return !locks(fd, true)
    } catch {
      return false
    } finally {
      if (fd !== undefined) closeSync(fd)
    }
  }

  #file(key: string): string {
    return join(this.#folder, `mcp.${key}.seat`)
  }
}

function locks(fd: number, shared: boolean): boolean {
  try {
    return osLocks().tryLock(fd, { shared })
  } catch (error) {
    // Windows says of a lock that is taken that the file is busy.
    if ((error as NodeJS.ErrnoException).code === 'EBUSY') return false
    throw error
  }
}
