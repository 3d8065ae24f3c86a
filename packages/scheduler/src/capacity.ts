import type { Member } from '@agent-team/team-kernel'
import { placeOf, reaches, restsUntil } from '@agent-team/team-kernel/internal'
import type { Situation } from './situation.ts'

/** Counts members against the team's cap, and against the lower one of each provider that has asked us to slow down. */
export class Capacity {
  readonly #situation: Situation
  readonly #users: Member[]

  constructor(situation: Situation, users: Member[]) {
    this.#situation = situation
    this.#users = users
  }

  /** Those who wait for one provider leave their places to the members of others. */
  get room(): number {
    const { now, limits } = this.#situation
    return Math.max(0, limits.maxConcurrent - this.#users.filter((each) => !restsUntil(each, now)).length)
  }

  admits(member: Member): boolean {
    const { team, now } = this.#situation
    if (this.room === 0) return false
    return (team.throttles ?? []).every((throttle) => {
      const isBound = (each: Member) => reaches(throttle, placeOf(each))
      if (now >= throttle.expires || !isBound(member)) return true
      return now >= throttle.until && this.#users.filter(isBound).length < throttle.cap
    })
  }

  add(member: Member): void {
    this.#users.push(member)
  }
}
