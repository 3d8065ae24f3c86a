import type { Change, TeamStore } from '@agent-team/team-kernel'
import { seatsOf } from '@agent-team/team-kernel/internal'

/** A leader that is awake touches a team at work every minute. */
const UNTOUCHED_MS = 5 * 60_000

/** This process's right to drive one team, with a watch on what others write to it. */
export class Lead {
  readonly #store: TeamStore
  readonly #teamId: string
  readonly #changed: () => void
  #release: (() => void)[] = []

  constructor(store: TeamStore, teamId: string, changed: () => void) {
    this.#store = store
    this.#teamId = teamId
    this.#changed = changed
  }

  get held(): boolean {
    return this.#release.length > 0
  }

  /** False if another process has it. */
  take(): boolean {
    const unlock = this.held ? undefined : this.#store.lead(this.#teamId)
    if (unlock) this.#release = [this.#store.watch(this.#teamId, this.#changed), unlock]
    return this.held
  }

  /** Another process leads, and has yet to record a sleep of the machine. */
  isAsleepElsewhere({ team, now }: Change): boolean {
    if (this.held || team.phase !== 'running' || now - team.updatedAt < UNTOUCHED_MS) return false
    return seatsOf(team).some(({ seat }) => seat.job && seat.turn) && !isLeaderless(this.#store, this.#teamId)
  }

  drop(): void {
    for (const release of this.#release.splice(0)) release()
  }
}

/** Nobody leads it just now, here or in another process. */
export function isLeaderless(store: TeamStore, teamId: string): boolean {
  try {
    const release = store.lead(teamId)
    release?.()
    return release !== undefined
  } catch {
    return false
  }
}
