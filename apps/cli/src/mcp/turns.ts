import type { Team } from '@agent-team/team-kernel'
import { isDue, restsUntil, type Seated } from '@agent-team/team-kernel/internal'
import type { TeamRuntime } from '@agent-team/team-runtime'

/**
 * An agent's calls as the turns and steps that the runtime knows. A turn opens when a wait delivers something, each
 * result is a step, and the next wait ends the turn.
 */
export class Turns {
  readonly #runtime: TeamRuntime
  #open: { sessionId: string; turn: string } | undefined
  /** A result has gone out, and no further call has yet shown that the model read it. */
  #unanswered = false

  constructor(runtime: TeamRuntime) {
    this.#runtime = runtime
  }

  get isOpen(): boolean {
    return this.#open !== undefined
  }

  /** A call has come, so the model has read what went before. */
  heard(): void {
    if (this.#open && this.#unanswered) this.#runtime.afterStep(this.#open.sessionId)
    this.#unanswered = false
  }

  /** Drops a turn that the team has given up, as it does when its captain restarts. */
  dropStale(who: Seated | undefined): void {
    if (this.#open?.turn !== who?.seat.turn?.key) this.forget()
  }

  forget(): void {
    this.#open = undefined
    this.#unanswered = false
  }

  isDue(team: Team, who: Seated): boolean {
    return isDue(team, who, this.#runtime.limits) && !restsUntil(who.seat, Date.now())
  }

  /** What is due to the seat, or nothing if its turn is over. A result that the client gave up on is due again. */
  async step({ sessionId }: Seated, input: 'wake' | 'other', signal: AbortSignal): Promise<string | undefined> {
    const open = (this.#open ??= { sessionId, turn: crypto.randomUUID() })
    const { proceed, text = '' } = await this.#runtime.beforeStep(open.sessionId, { turn: open.turn, input })
    this.#unanswered = proceed && !signal.aborted
    if (this.#unanswered) return text
    await this.end({ unread: proceed })
    return undefined
  }

  async end({ prose, unread }: { prose?: string; unread?: boolean } = {}): Promise<void> {
    const open = this.#open
    this.forget()
    if (open) await this.#runtime.turnEnded(open.sessionId, { turn: open.turn, end: { kind: 'done', prose }, unread })
  }
}
