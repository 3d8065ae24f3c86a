import { setTimeout as sleep } from 'node:timers/promises'
import type { AcpHost } from '@agent-team/acp-adapter'
import { captainOf, isDue } from '@agent-team/team-kernel/internal'
import type { TeamRuntime } from '@agent-team/team-runtime'
import { reasonText } from '@agent-team/team-runtime/text'
import type { Progress } from './progress.ts'

const LOOK_MS = 50
/** A captain that polls for an approval never ends its turn. */
const LAST_WORDS_MS = 60_000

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

  /** Resolves when it has answered all that it has been told, or has had time to. */
  async untilSpoken(withdrawn: AbortSignal): Promise<void> {
    const { sessionId, runtime, signal } = this.#options
    const givenUp = AbortSignal.any([signal, withdrawn])
    const end = Date.now() + LAST_WORDS_MS
    const isToBeWoken = () => {
      const team = runtime.teamOf(sessionId)
      return team !== undefined && isDue(team, captainOf(team), runtime.limits)
    }
    while (!givenUp.aborted && Date.now() < end && (this.isBusy || isToBeWoken())) await sleep(LOOK_MS)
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
