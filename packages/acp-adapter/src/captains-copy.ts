import { hash } from 'node:crypto'
import { faultFor } from '@agent-team/team-kernel/internal'
import { type Checkouts, HostError } from '@agent-team/team-runtime'

const PREFIX = 'run-'

/** Whether this group of checkouts is a captain's copy, and so holds no work. */
export const isCaptainsCopy = (group: string): boolean => group.startsWith(PREFIX)

/**
 * A captain reads a copy of the workspace. In the real one its agent's sandbox would let it change the user's files
 * past the checks, and the team's own file with its approvals.
 */
export class CaptainsCopy {
  readonly #checkouts: Checkouts | undefined
  readonly #checkout: { group: string; name: string }
  #isMade = false

  constructor(checkouts: Checkouts | undefined, sessionId: string) {
    this.#checkouts = checkouts
    this.#checkout = { group: `${PREFIX}${hash('sha256', sessionId).slice(0, 12)}`, name: 'captain' }
  }

  /** Brings it up to date, and resolves to its directory. */
  async refresh(): Promise<string> {
    const checkouts = this.#checkouts
    if (!checkouts)
      throw new HostError({
        kind: 'fatal',
        message: 'A captain works in a copy of the workspace. Give its host the option `checkouts`.',
      })
    const obstacle = !this.#isMade && (await checkouts.whyNot())
    if (obstacle) throw new HostError(faultFor('fatal', obstacle))
    this.#isMade = true
    await checkouts.prepare(this.#checkout, { start: await checkouts.snapshot() })
    return checkouts.directoryOf(this.#checkout)
  }

  async remove(): Promise<void> {
    if (this.#isMade) await this.#checkouts?.release(this.#checkout.group)
    this.#isMade = false
  }
}
