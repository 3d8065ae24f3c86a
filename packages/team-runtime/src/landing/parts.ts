import type { Change, Checkout, Checkouts, Merge } from '@agent-team/git-checkouts'
import { isTeamError, type Member, type Signal, type Team } from '@agent-team/team-kernel'
import { forModel, union } from '@agent-team/team-kernel/internal'
import type { Clock, Host } from '../host.ts'
import type { Mirror } from './paths.ts'

/** What the runtime has for work on files. */
export interface FileParts {
  readonly checkouts: Checkouts | undefined
  readonly directory: string | undefined
  readonly mirror?: Mirror
  readonly hosts: { main: Host }
  readonly clock: Clock
  readonly checkTimeoutMs: number
}

/** One team, as its chores see it. */
export interface TeamLink {
  read(): Team
  /** Commits the signal, and resolves to the team after it. */
  send(signal: Signal): Promise<Team>
}

export const checkoutOf = (team: Pick<Team, 'id'>, { key }: Pick<Member, 'key'>): Checkout => ({
  group: team.id,
  name: key,
})

/** A stored team may have checkouts that this process cannot reach. */
export function requireCheckouts({ checkouts }: Pick<FileParts, 'checkouts'>): Checkouts {
  if (!checkouts) throw new Error(forModel({ code: 'no_checkouts' }))
  return checkouts
}

/** The team was archived while the work ran. */
export const isTooLate = (error: unknown): boolean => isTeamError(error) && error.reason?.code === 'archived'

export const pathsIn = async (checkouts: Checkouts, change: Change): Promise<string[]> =>
  change.from === change.to ? [] : (await checkouts.files(change)).map(({ path }) => path)

/** The files that two tools can change. Nothing if one of them can change any. */
export const reachOfBoth = (a?: string[], b?: string[]): string[] | undefined => a && b && union(a, b)

/** The tree with those of the changes that apply, and the files that kept the others out. */
export async function replay(checkouts: Checkouts, base: string, changes: Change[]): Promise<Merge> {
  const result: Merge = { snapshot: base, conflicts: [] }
  for (const change of changes) {
    const { snapshot, conflicts } = await checkouts.merge(result.snapshot, change)
    if (conflicts.length === 0) result.snapshot = snapshot
    result.conflicts = union(result.conflicts, conflicts)
  }
  return result
}

/** Runs `work` on a checkout while nothing else does, in this process or another. */
export function withCheckout<T>(
  parts: Pick<FileParts, 'checkouts'>,
  checkout: Checkout,
  work: (checkouts: Checkouts) => Promise<T>,
  signal?: AbortSignal,
): Promise<T> {
  const checkouts = requireCheckouts(parts)
  return checkouts.inTurn(() => work(checkouts), signal, JSON.stringify([checkout.group, checkout.name]))
}

/** Resolves after `ms`, or as soon as the signal aborts. */
export function delay(clock: Clock, ms: number, signal: AbortSignal): Promise<void> {
  if (signal.aborted) return Promise.resolve()
  return new Promise((resolve) => {
    const end = () => {
      cancel()
      signal.removeEventListener('abort', end)
      resolve()
    }
    const cancel = clock.after(ms, end)
    signal.addEventListener('abort', end)
  })
}
