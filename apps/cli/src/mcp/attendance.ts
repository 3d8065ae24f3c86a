import { Locks } from '@agent-team/team-kernel/node'

/** A look by `isTaken` holds the lock for an instant. */
const WAIT_MS = 500

const fileOf = (key: string) => `mcp.${key}.seat`

/** Who is there: each agent's server holds an OS lock on its seat's file, which ends with the process. */
export class Attendance {
  readonly #locks: Locks

  constructor(stateDir: string) {
    this.#locks = new Locks(stateDir, WAIT_MS)
  }

  /** Resolves to the way to give the seat up, or to nothing if another process has it. */
  take(key: string): Promise<(() => void) | undefined> {
    return this.#locks.claim(fileOf(key))
  }

  isTaken(key: string): boolean {
    return this.#locks.isClaimed(fileOf(key))
  }
}
