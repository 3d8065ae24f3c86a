import type { TurnEnd } from '@agent-team/team-kernel'
import { CAPTAIN, forModel, type Prices } from '@agent-team/team-kernel/internal'
import { type Host, HostError, type Identity, type ModelInfo, type ToolContext } from '../host.ts'
import type { TeamRuntime } from '../runtime.ts'
import { runTurn } from './turn.ts'
import type { Generate, ModelMessage, WorkTool } from './types.ts'

export interface LoopHostOptions {
  generate: Generate
  /** Makes the runtime that this host serves. */
  runtime: (host: Host) => TeamRuntime
  tools?: WorkTool[]
  /** Opens every conversation's system prompt. */
  instructions?: string
  /** Asks the user whether the captain may do what only they can decide. Without it the answer is no. */
  confirm?: ToolContext['confirm']
  /** Runs the checks and the setup command that the captain plans. Without it, it can plan none. */
  run?: Host['run']
  /** The first is the captain's. `generate` must then use `who.route`, which a plan or a fallback may set to another. */
  models?: ModelInfo[]
  prices?: Prices
}

interface Conversation {
  messages: ModelMessage[]
  /** Those of them that the user wrote. */
  asked: { id: string; text: string }[]
  running?: { interrupt: AbortController; reported: Promise<void> }
  lastEnd?: TurnEnd
  lastWords?: string
  released?: boolean
}

/** A host for a harness that has no loop of its own: it calls `generate`, and keeps conversations in memory. */
export class LoopHost implements Host {
  readonly capabilities = { resumes: false, directory: true }
  readonly run: Host['run']
  readonly currentRoute: Host['currentRoute']
  readonly runtime: TeamRuntime
  readonly #options: LoopHostOptions
  readonly #conversations = new Map<string, Conversation>()
  #closed = false

  constructor(options: LoopHostOptions) {
    this.#options = options
    this.run = options.run
    const [first] = options.models ?? []
    this.currentRoute = first && (() => ({ provider: first.provider, model: first.model }))
    this.runtime = options.runtime(this)
  }

  /**
   * Speaks to a captain as the user. Resolves to its last words once its team is at rest, and rejects if its model
   * failed or the team was stopped by a fault or a limit.
   */
  async ask(text: string, sessionId: string = CAPTAIN): Promise<string> {
    const conversation = this.#conversation(sessionId)
    while (conversation.running) await conversation.running.reported
    if (this.#closed) throw new Error('The host is closed.')
    conversation.messages.push({ role: 'user', text })
    delete conversation.lastWords
    conversation.asked.push({ id: crypto.randomUUID(), text })
    this.runtime.attach(sessionId)
    this.#start(sessionId, 'user')
    do {
      await this.#conversation(sessionId).running?.reported
      await this.runtime.untilRest(sessionId)
    } while (this.isRunning(sessionId))

    if (this.#closed) throw new Error('The host was closed before the captain had answered.')
    if (conversation.lastEnd?.kind === 'failed') throw new HostError(conversation.lastEnd.fault)
    const pause = this.runtime.teamOf(sessionId)?.pause
    if (pause && ['fault', 'limit', 'budget'].includes(pause.by))
      throw new Error(`The team is paused: ${forModel(pause.reason)}`)
    return conversation.lastWords ?? ''
  }

  /** Ends every turn. A stored team goes on when its captain is next asked something. */
  async close(): Promise<void> {
    this.#closed = true
    // First, so that the runtime does not take the captain's interruption for the user's Stop.
    const closing = this.runtime.close()
    const turns = [...this.#conversations.values()].flatMap(({ running }) => running ?? [])
    for (const { interrupt } of turns) interrupt.abort()
    await Promise.all([closing, ...turns.map(({ reported }) => reported)])
  }

  isRunning(sessionId: string): boolean {
    return this.#conversations.get(sessionId)?.running !== undefined
  }

  async wake({ sessionId }: Identity): Promise<void> {
    if (!this.isRunning(sessionId)) this.#start(sessionId, 'wake')
  }

  release(sessionId: string): void {
    const conversation = this.#conversations.get(sessionId)
    if (conversation?.running) conversation.released = true
    else this.#conversations.delete(sessionId)
  }

  async models(): Promise<ModelInfo[]> {
    return this.#options.models ?? []
  }

  prices(): Prices | undefined {
    return this.#options.prices
  }

  cannotLimitTools(): string | undefined {
    const unclassed = this.#options.tools?.find((tool) => !tool.class)
    return unclassed && `The tool ${unclassed.name} is of no known class.`
  }

  /** A tool is over once it has returned. */
  toolsAtRest(): boolean {
    return true
  }

  cannotRunChecks(): string | undefined {
    return this.run ? undefined : 'This host cannot run checks.'
  }

  interrupt({ sessionId }: Identity): void {
    this.#conversations.get(sessionId)?.running?.interrupt.abort()
  }

  #conversation(sessionId: string): Conversation {
    const conversation = this.#conversations.get(sessionId) ?? { messages: [], asked: [] }
    this.#conversations.set(sessionId, conversation)
    return conversation
  }

  #start(sessionId: string, input: 'wake' | 'user'): void {
    const { runtime } = this
    const { generate, instructions, tools = [], confirm, run } = this.#options
    const conversation = this.#conversation(sessionId)
    const { messages } = conversation
    const interrupt = new AbortController()
    const runCheck: ToolContext['runCheck'] =
      run &&
      ((command, timeoutMs) => {
        const { captainSessionId = sessionId, directory = '.' } = runtime.whoIs(sessionId) ?? {}
        return run({ captainSessionId, command, directory, timeoutMs, signal: interrupt.signal })
      })
    const context = { confirm, runCheck, userMessages: () => conversation.asked }
    const show = (text: string) => void (conversation.lastWords = text)
    const { signal } = interrupt
    const setting = { context, runtime, generate, instructions, tools, sessionId, messages, signal, show }
    // Deferred, so that the conversation counts as running from its first step.
    const reported = Promise.resolve().then(async () => {
      const report = await runTurn(setting, input)
      conversation.lastEnd = report.end
      delete conversation.running
      if (conversation.released) this.release(sessionId)
      await runtime.turnEnded(sessionId, report)
    })
    conversation.running = { interrupt, reported }
  }
}
