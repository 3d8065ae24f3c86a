import type { TurnEnd } from '@agent-team/team-kernel'
import type { StepStart, TeamRuntime } from '@agent-team/team-runtime'

/**
 * An agent that has a loop of its own, as the turns and steps that the runtime knows. No request of its can be seen, so
 * a step is each chance to tell it something: the start of a turn, and the result of a team tool.
 */
export class Turns {
  readonly #runtime: TeamRuntime
  #open: { sessionId: string; turn: string } | undefined
  /** A step's text has gone out, and nothing has yet shown that the model read it. */
  #unanswered = false
  #queue: Promise<unknown> = Promise.resolve()

  constructor(runtime: TeamRuntime) {
    this.#runtime = runtime
  }

  /** The name of the turn that is open. */
  get current(): string | undefined {
    return this.#open?.turn
  }

  open(sessionId: string): { sessionId: string; turn: string } {
    return (this.#open ??= { sessionId, turn: crypto.randomUUID() })
  }

  /** The model has done something, so it has read what went before. */
  heard(): void {
    if (this.#open && this.#unanswered) this.#runtime.afterStep(this.#open.sessionId)
    this.#unanswered = false
  }

  /** The model has called a tool of its agent's own. That counts as a step, so that the runtime's limit binds it. */
  calledOwnTool(): void {
    if (this.#open) this.#runtime.afterStep(this.#open.sessionId)
    this.#unanswered = false
  }

  /** Drops the turn with no report. */
  forget(): void {
    this.#open = undefined
    this.#unanswered = false
  }

  /** What is due to the conversation, or nothing if its turn must end. */
  async step(sessionId: string, input: StepStart['input']): Promise<string | undefined> {
    const open = this.open(sessionId)
    const { proceed, text = '' } = await this.#runtime.beforeStep(open.sessionId, { turn: open.turn, input })
    this.#unanswered = proceed
    return proceed ? text : undefined
  }

  /** What the model has not been heard to read is due again. */
  async end(end: TurnEnd = { kind: 'done' }): Promise<void> {
    const [open, unread] = [this.#open, this.#unanswered]
    this.forget()
    if (open) await this.#runtime.turnEnded(open.sessionId, { turn: open.turn, end, unread })
  }

  /** An agent may make calls side by side, and each call's step must follow it alone. */
  inOrder<T>(work: () => Promise<T>): Promise<T> {
    const result = this.#queue.then(work)
    this.#queue = result.catch(() => {})
    return result
  }
}
