import { isTeamError } from '@agent-team/team-kernel'
import { messageOf } from '@agent-team/team-kernel/internal'
import type { Clock } from '../host.ts'

const WAITS_MS = [200, 1000, 3000, 10_000, 30_000]
/** After this many failures in a row the fault is not a passing one. */
const LASTING = 4

/** A team's run of failures to read or write its state. It is kept in memory, for it cannot be stored. */
export class StorageFaults {
  readonly #clock: Clock
  readonly #report: (error: unknown) => void
  #count = 0
  #retryAt = 0
  #message = ''
  #stage: 'quiet' | 'raised' | 'told' = 'quiet'

  constructor(clock: Clock, report: (error: unknown) => void) {
    this.#clock = clock
    this.#report = report
  }

  /** When to try again, while that is still ahead. */
  get retryAt(): number | undefined {
    return this.#retryAt > this.#clock.now() ? this.#retryAt : undefined
  }

  get told(): boolean {
    return this.#stage === 'told'
  }

  /** The fault, once it has lasted. */
  get lasting(): string | undefined {
    return this.#count >= LASTING ? this.#message : undefined
  }

  add(error: unknown): void {
    if (this.retryAt || isTeamError(error, 'not_found') || isTeamError(error, 'archived')) return
    if (this.#count === 0) this.#report(error)
    this.#retryAt = this.#clock.now() + (WAITS_MS[Math.min(this.#count++, WAITS_MS.length - 1)] ?? 0)
    this.#message = messageOf(error)
    if (!this.told) this.#stage = 'quiet'
  }

  clear(): void {
    this.#count = 0
    this.#retryAt = 0
    this.#stage = 'quiet'
  }

  /** True once after each failure, until the captain has heard of the fault. */
  takeAlarm(): boolean {
    if (!this.lasting || this.#stage !== 'quiet') return false
    this.#stage = 'raised'
    return true
  }

  /** The fault, once, for the captain's next step. */
  takeNews(): string | undefined {
    if (!this.lasting || this.told) return undefined
    this.#stage = 'told'
    return this.lasting
  }
}
