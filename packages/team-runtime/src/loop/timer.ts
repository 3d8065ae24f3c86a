import type { Clock } from '../host.ts'

/** A timer that is late by more than this has slept with the machine. */
const SLEEP_MS = 60_000

/** One timer, set again and again. As timers stand still while the machine sleeps, it can also tell of that. */
export class Timer {
  readonly #clock: Clock
  readonly #ring: () => void
  #set: { since: number; due: number; cancel: () => void } | undefined

  constructor(clock: Clock, ring: () => void) {
    this.#clock = clock
    this.#ring = ring
  }

  set(at: number): void {
    this.cancel()
    const since = this.#clock.now()
    this.#set = { since, due: Math.max(at, since), cancel: this.#clock.after(Math.max(0, at - since), this.#ring) }
  }

  cancel(): void {
    this.#set?.cancel()
    this.#set = undefined
  }

  /**
   * Once after a sleep: the last moment before it at which the timer was set. While it is not set, a change that was
   * made at `unseenSince`, and is seen only now, tells the same.
   */
  takeSleep(unseenSince = Infinity): number | undefined {
    const [set, now] = [this.#set, this.#clock.now()]
    if (now - (set?.due ?? unseenSince) <= SLEEP_MS) return undefined
    if (!set) return unseenSince
    this.#set = { ...set, since: now, due: now }
    return set.since
  }
}
