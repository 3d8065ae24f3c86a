import type { Fault, Team } from '@agent-team/team-kernel'
import type { Seated } from '@agent-team/team-kernel/internal'
import { faultOf, type Identity } from '../host.ts'
import type { Background } from './background.ts'
import type { Hosts } from './hosts.ts'
import type { LiveTurns } from './live-turns.ts'
import type { Roster } from './roster.ts'

/** Starts and ends turns on the hosts. */
export class Performer {
  readonly #hosts: Hosts
  readonly #liveTurns: LiveTurns
  readonly #roster: Roster
  readonly #background: Background

  constructor(hosts: Hosts, liveTurns: LiveTurns, roster: Roster, background: Background) {
    this.#hosts = hosts
    this.#liveTurns = liveTurns
    this.#roster = roster
    this.#background = background
  }

  /** Nothing waits for a host, so that closing need not. `failed` hears of a refusal that still matters. */
  wake(who: Identity | undefined, failed?: (fault: Fault) => void): void {
    if (!who) return
    this.#liveTurns.woken(who.sessionId)
    const start = async () => this.#hosts.of(who).wake(who)
    start().catch((error: unknown) => failed && this.#liveTurns.wakeSettled(who.sessionId) && failed(faultOf(error)))
  }

  interrupt(team: Team, { sessionId, seat, member, servesUser }: Seated): void {
    const host = this.#hosts.of(member)
    const live = this.#liveTurns.turnOf(sessionId)
    // The turn on record may have ended, and another may run. That one is left alone, unless it is a captain's turn for
    // the team that could not be stored and has gone silent.
    const isAnother = seat.turn && live && live.turn !== seat.turn.key
    const hangsUnrecorded = servesUser && seat.turn?.silent && live?.input === 'wake'
    if (!host.isRunning(sessionId) || (isAnother && !hangsUnrecorded)) return
    const identity = this.#roster.identityIn(team, sessionId)
    if (identity) this.#background.attempt(() => host.interrupt(identity))
  }
}
