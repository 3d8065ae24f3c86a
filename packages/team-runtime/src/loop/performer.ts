import type { Fault, Member, Team } from '@agent-team/team-kernel'
import type { Seated } from '@agent-team/team-kernel/internal'
import { faultOf, type Identity } from '../host.ts'
import type { Background } from './background.ts'
import type { Grants } from './grants.ts'
import type { Hosts } from './hosts.ts'
import type { LiveTurns } from './live-turns.ts'
import type { Roster } from './roster.ts'

interface Parts {
  hosts: Hosts
  liveTurns: LiveTurns
  roster: Roster
  grants: Grants
  background: Background
}

/** The conversations that the team may yet wake. */
const inUse = ({ phase }: Team, { id, parked = [], removedAt }: Member): string[] =>
  phase === 'archived' || removedAt !== undefined ? [] : [id, ...parked.map((each) => each.id)]

/** Starts and ends turns on the hosts. */
export class Performer {
  readonly #parts: Parts

  constructor(parts: Parts) {
    this.#parts = parts
  }

  /** Nothing waits for a host, so that closing need not. `failed` hears of a refusal that still matters. */
  wake(who: Identity | undefined, failed?: (fault: Fault) => void): void {
    if (!who) return
    const { hosts, liveTurns, grants } = this.#parts
    liveTurns.woken(who.sessionId)
    const start = async () => hosts.of(who).wake(who)
    void start().catch(async (error: unknown) => {
      const loading = grants.loadFallbacks(who.agent)
      if (loading) await loading
      if (failed && liveTurns.wakeSettled(who.sessionId)) failed(faultOf(error))
    })
  }

  /** Lets go of the conversations that members have left for good. */
  release(before: Team, team: Team): void {
    const { hosts, liveTurns, roster, background } = this.#parts
    for (const [place, member] of before.members.entries()) {
      const kept = inUse(team, team.members[place] ?? member)
      for (const sessionId of inUse(before, member).filter((id) => !kept.includes(id))) {
        liveTurns.forget(sessionId)
        roster.forget(sessionId)
        background.attempt(() => hosts.of(member).release?.(sessionId))
      }
    }
  }

  interrupt(team: Team, { sessionId, seat, member }: Seated): void {
    const { hosts, liveTurns, roster, background } = this.#parts
    const host = hosts.of(member)
    const live = liveTurns.turnOf(sessionId)
    // The turn on record may have ended, and another may run. That one is left alone.
    const isAnother = seat.turn && live && live.turn !== seat.turn.key
    if (!host.isRunning(sessionId) || isAnother) return
    const identity = roster.identityIn(team, sessionId)
    if (identity) background.attempt(() => host.interrupt(identity))
  }
}
