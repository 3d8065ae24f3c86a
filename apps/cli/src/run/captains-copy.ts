import { hash } from 'node:crypto'
import type { Checkouts } from '@agent-team/team-runtime'

export const COPY_PREFIX = 'run-'

/**
 * The captain reads a copy of the workspace. In the real one its agent's sandbox would let it change the user's files
 * past the checks, and the team's own file with its approvals.
 */
export function captainsCopy(checkouts: Checkouts, captain: string) {
  const checkout = { group: `${COPY_PREFIX}${hash('sha256', captain).slice(0, 12)}`, name: 'captain' }
  return {
    async refresh(): Promise<string> {
      await checkouts.prepare(checkout, { start: await checkouts.snapshot() })
      return checkouts.directoryOf(checkout)
    },
    remove: () => checkouts.release(checkout.group),
  }
}
