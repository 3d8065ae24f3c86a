import { setTimeout as sleep } from 'node:timers/promises'
import type { AcpHost } from '@agent-team/acp-adapter'
import type { TeamRuntime } from '@agent-team/team-runtime'
import { reasonText } from '@agent-team/team-runtime/text'
import type { Progress } from './progress.ts'

interface CaptainOptions {
  sessionId: string
  host: AcpHost
  runtime: TeamRuntime
  progress: Progress
  signal: AbortSignal
}

/** Brings the user's words to the captain. */
export class Captain {
  /** Why the last of them did not get an answer. */
  failure: Error | undefined
  readonly #options: CaptainOptions
  #saying = 0

  constructor(options: CaptainOptions) {
    this.#options = options
  }

  get isBusy(): boolean {
    return this.#saying > 0 || this.#options.host.isRunning(this.#options.sessionId)
  }

  say(text: string): void {
    this.#saying++
    void this.#sayUntilHeard(text).finally(() => this.#saying--)
  }

  /** Once there is a team, the runtime sees to its captain's faults. */
  async #sayUntilHeard(text: string): Promise<void> {
    const { sessionId, host, runtime, progress, signal } = this.#options
    for (const waitMs of [...runtime.limits.retryDelaysMs, undefined]) {
      const end = await host.say(sessionId, text)
      const { kind, reason, message } = (end.kind === 'failed' && end.fault) || {}
      this.failure = message === undefined ? undefined : new Error(reason ? reasonText(reason, 'en') : message)
      const mayPass = (kind === 'transient' || kind === 'rate_limit') && (!reason || reason.code === 'no_output')
      if (!mayPass || waitMs === undefined || runtime.whoIs(sessionId)) return
      progress.event({
        type: 'trouble',
        name: 'captain',
        text: `${this.failure?.message} Trying again in ${waitMs / 1000} s.`,
      })
      if (!(await sleep(waitMs, true, { signal }).catch(() => false))) return
    }
  }
}
