import { redact } from '@agent-team/retro-engine'
import type { Clock } from '../host.ts'

/** Lets every promise that is ready run to its next wait. */
export function settled(): Promise<void> {
  const { port1, port2 } = new MessageChannel()
  return new Promise((resolve) => {
    port1.addEventListener('message', () => {
      port1.close()
      resolve()
    })
    port1.start()
    port2.postMessage(undefined)
  })
}

/** Time that passes only when told to. */
export class SimulatedClock implements Clock {
  #now: number
  /** The detector is loaded on first use, in real time, during which this clock must not run on. */
  readonly #loaded = redact('-')
  #timers: { at: number; callback: () => void }[] = []

  constructor(now = Date.UTC(2026, 0, 1)) {
    this.#now = now
  }

  /** How many timers are set. */
  get pending(): number {
    return this.#timers.length
  }

  now(): number {
    return this.#now
  }

  after(ms: number, callback: () => void): () => void {
    const timer = { at: this.#now + ms, callback }
    this.#timers.splice(this.#timers.findLastIndex(({ at }) => at <= timer.at) + 1, 0, timer)
    return () => {
      this.#timers = this.#timers.filter((other) => other !== timer)
    }
  }

  /** The machine sleeps, and the time moves on. On some systems timers `stand` still; on others they `expire` meanwhile. */
  sleep(ms: number, timers: 'stand' | 'expire' = 'stand'): void {
    this.#now += ms
    for (const timer of this.#timers) timer.at = timers === 'stand' ? timer.at + ms : Math.max(timer.at, this.#now)
  }

  /** Fires the next timer, if one is due by `until`, and says whether it did. */
  async step(until = Infinity): Promise<boolean> {
    await this.#loaded
    await settled()
    const [timer] = this.#timers
    if (!timer || timer.at > until) return false
    this.#timers.shift()
    this.#now = timer.at
    timer.callback()
    return true
  }

  async advance(ms: number): Promise<void> {
    const until = this.#now + ms
    while (await this.step(until));
    this.#now = until
  }

  /** Runs until no timer is left. Throws if that takes longer than `limitMs`. */
  async runOut(limitMs = 24 * 3_600_000): Promise<void> {
    const until = this.#now + limitMs
    while (await this.step(until));
    if (this.pending > 0) throw new Error(`Timers are still set after ${limitMs} ms.`)
  }
}
