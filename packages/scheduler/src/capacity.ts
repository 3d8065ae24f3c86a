import type { Member } from '@agent-team/team-kernel'
import { providerOf } from '@agent-team/team-kernel/internal'
import type { Situation } from './situation.ts'

/** Counts members against the team's cap, and against the lower one of a provider that has asked us to slow down. */
export class Capacity {
  readonly #situation: Situation
  readonly #users: Member[]

  constructor(situation: Situation, users: Member[]) {
    this.#situation = situation
    this.#users = users
  }

  get full(): boolean {
    return this.#users.length >= this.#situation.limits.maxConcurrent
  }

  admits(member: Member): boolean {
    const { team, now } = this.#situation
    const { throttle } = team
    if (this.full) return false
    const bound = (each: Member) => !throttle?.provider || providerOf(each) === throttle.provider
    if (!throttle || now >= throttle.expires || !bound(member)) return true
    return now >= throttle.until && this.#users.filter(bound).length < throttle.cap
  }

  add(member: Member): void {
    this.#users.push(member)
  }
}
