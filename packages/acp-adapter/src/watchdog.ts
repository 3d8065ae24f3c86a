import type { Fault } from '@agent-team/team-kernel'
import { faultFor } from '@agent-team/team-kernel/internal'
import type { TeamRuntime } from '@agent-team/team-runtime'

/**
 * Bounds a captain's turn that the user has started. The runtime never ends one, for in a chat the user can, and while
 * planning there is no team to pause. Here nobody may be watching. Every other turn is left to the runtime.
 */
export class Watchdog {
  readonly #maxSteps: number
  readonly #stop: (fault: Fault) => void
  readonly #timer: NodeJS.Timeout
  #calls = 0

  /** Time in a tool, or for which `isAsking` holds, is no silence. */
  constructor(runtime: TeamRuntime, sessionId: string, isAsking: () => boolean, stop: (fault: Fault) => void) {
    const ms = 2 * runtime.limits.stallThresholdMs
    const silent = faultFor('transient', { code: 'no_output', count: Math.round(ms / 1000) })
    const isBusy = () => isAsking() || runtime.doing(sessionId)?.kind === 'tool'
    this.#maxSteps = runtime.limits.maxSteps
    this.#stop = stop
    this.#timer = setTimeout(() => (isBusy() ? this.heard() : stop(silent)), ms)
  }

  heard(): void {
    this.#timer.refresh()
  }

  called(): void {
    if (++this.#calls > this.#maxSteps)
      this.#stop({ kind: 'member', message: `The captain made ${this.#maxSteps} tool calls without ending its turn.` })
  }

  close(): void {
    clearTimeout(this.#timer)
  }
}
