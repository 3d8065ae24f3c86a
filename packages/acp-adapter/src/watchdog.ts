import { type Fault, type Limits } from '@agent-team/team-kernel'
import { faultFor } from '@agent-team/team-kernel/internal'

/** Bounds a turn that the user has started. The runtime bounds only a team's own, and while planning there is no team. */
export class Watchdog {
  readonly #limits: Limits
  readonly #stop: (fault: Fault) => void
  readonly #timer: NodeJS.Timeout
  #calls = 0

  /** Time for which `isBusy` holds, as in a tool or a question to the user, is no silence. */
  constructor(limits: Limits, isBusy: () => boolean, stop: (fault: Fault) => void) {
    const ms = 2 * limits.stallThresholdMs
    const silent = faultFor('transient', { code: 'no_output', count: Math.round(ms / 1000) })
    this.#limits = limits
    this.#stop = stop
    this.#timer = setTimeout(() => (isBusy() ? this.heard() : stop(silent)), ms)
  }

  heard(): void {
    this.#timer.refresh()
  }

  called(): void {
    const { maxSteps } = this.#limits
    if (++this.#calls > maxSteps)
      this.#stop({ kind: 'member', message: `The captain made ${maxSteps} tool calls without ending its turn.` })
  }

  close(): void {
    clearTimeout(this.#timer)
  }
}
