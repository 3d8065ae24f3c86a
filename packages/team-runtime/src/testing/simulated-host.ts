import type { Reason, Route, TurnEnd } from '@agent-team/team-kernel'
import { messageOf } from '@agent-team/team-kernel/internal'
import {
  type Capabilities,
  type Clock,
  type Host,
  HostError,
  type Identity,
  type ModelInfo,
  type ShellRequest,
  type ShellResult,
  type Sibling,
  type StepStart,
  type ToolContext,
} from '../host.ts'
import { delay } from '../landing/parts.ts'
import type { TeamRuntime } from '../runtime.ts'
import {
  diligentModel,
  type Entry,
  latestBrief,
  type SimulatedModel,
  type SimulatedReply,
  type SimulatedRequest,
} from './model.ts'

/** The side of a runtime that a host talks to. A test may put faults in between. */
export type HostedRuntime = Pick<TeamRuntime, 'whoIs' | 'call' | 'beforeStep' | 'afterStep' | 'activity' | 'turnEnded'>

export interface SimulatedHostOptions {
  clock: Clock
  model?: SimulatedModel
  /** How long a request takes unless the model says otherwise. Default 1 s. */
  stepMs?: number
  /** Members that can run at once. Default 8. */
  childLimit?: number
  route?: Route
  models?: ModelInfo[]
  capabilities?: Partial<Capabilities>
  /** The user's answer to a prompt of the host's. */
  confirm?: ToolContext['confirm']
  /** Why nobody may work. */
  forbids?: Reason
  /** Without it, checks are refused. */
  check?: (command: string, directory: string) => ShellResult & { ms?: number }
}

interface Turn {
  key: string
  isMember: boolean
  interrupted?: boolean
  /** Ends the wait that it is in. */
  cut?: () => void
  /** What came for the conversation meanwhile. */
  queued: (string | undefined)[]
}

const GO_ON = { proceed: true, text: undefined }
const USAGE = { fresh: 100, cached: 400, output: 20 }

/** A host whose conversations are arrays and whose model is a function. Set `runtime` before use. */
export class SimulatedHost implements Host {
  runtime!: HostedRuntime
  /** May be changed at any time. */
  readonly options: SimulatedHostOptions
  readonly requests: SimulatedRequest[] = []
  readonly #histories = new Map<string, Entry[]>()
  readonly #turns = new Map<string, Turn>()
  #turnCount = 0

  constructor(options: SimulatedHostOptions) {
    this.options = options
  }

  get capabilities(): Partial<Capabilities> | undefined {
    return this.options.capabilities
  }

  whyNoWork(): Reason | undefined {
    return this.options.forbids
  }

  history(sessionId: string): Entry[] {
    if (!this.#histories.has(sessionId)) this.#histories.set(sessionId, [])
    return this.#histories.get(sessionId) ?? []
  }

  /** The user writes to a conversation. */
  say(sessionId: string, text: string): void {
    this.#start(sessionId, text)
  }

  /** The user presses Stop. */
  stop(sessionId: string): void {
    const turn = this.#turns.get(sessionId)
    if (!turn) return
    turn.interrupted = true
    turn.cut?.()
  }

  /** Every turn dies with no report. Conversations are kept. */
  crash(): void {
    const turns = [...this.#turns.values()]
    this.#turns.clear()
    for (const { cut } of turns) cut?.()
  }

  isRunning(sessionId: string): boolean {
    return this.#turns.has(sessionId)
  }

  async wake({ sessionId, audience }: Identity): Promise<void> {
    const children = [...this.#turns.values()].filter(({ isMember }) => isMember).length
    if (audience !== 'captain' && !this.isRunning(sessionId) && children >= (this.options.childLimit ?? 8))
      throw new HostError({ kind: 'capacity', message: 'The host has no room for another member.' })
    this.#start(sessionId, undefined)
  }

  interrupt({ sessionId }: Identity): void {
    this.stop(sessionId)
  }

  currentRoute(): Route | undefined {
    return this.options.route
  }

  async models(): Promise<ModelInfo[]> {
    return this.options.models ?? []
  }

  cannotRunChecks(): string | undefined {
    return this.options.check ? undefined : 'This host has no shell.'
  }

  async run({ command, directory, signal }: ShellRequest): Promise<ShellResult> {
    const { ms = 0, ...result } = this.options.check?.(command, directory) ?? { output: '' }
    await delay(this.options.clock, ms, signal)
    signal.throwIfAborted()
    return result
  }

  #start(sessionId: string, said: string | undefined): void {
    if (this.#turns.get(sessionId)?.queued.push(said)) return
    const { runtime } = this
    const isMember = (runtime.whoIs(sessionId)?.audience ?? 'captain') !== 'captain'
    const turn: Turn = { key: `turn-${++this.#turnCount}`, isMember, queued: [] }
    this.#turns.set(sessionId, turn)
    if (said !== undefined) this.history(sessionId).push({ role: 'user', text: said })
    void this.#converse(sessionId, turn, said === undefined ? 'wake' : 'user').then(async (ending) => {
      if (this.#turns.get(sessionId) !== turn) return
      this.#turns.delete(sessionId)
      const reported = runtime.turnEnded(sessionId, { turn: turn.key, ...ending })
      for (const next of turn.queued) this.#start(sessionId, next)
      await reported
    })
  }

  /** Resolves to whether the turn may go on. */
  #wait(sessionId: string, turn: Turn, ms: number): Promise<boolean> {
    const alive = () => this.#turns.get(sessionId) === turn && !turn.interrupted
    if (!alive()) return Promise.resolve(false)
    return new Promise((resolve) => {
      const cancel = ms === Infinity ? undefined : this.options.clock.after(ms, () => resolve(alive()))
      turn.cut = () => {
        cancel?.()
        resolve(false)
      }
    })
  }

  async #converse(
    sessionId: string,
    turn: Turn,
    first: StepStart['input'],
  ): Promise<{ end: TurnEnd; unread?: boolean }> {
    const { runtime, options } = this
    const history = this.history(sessionId)
    const interrupted = { end: { kind: 'interrupted' } } as const
    for (let input = first; await this.#wait(sessionId, turn, 0); input = 'other') {
      const asks = input === first || this.capabilities?.delivery !== 'turn'
      const { proceed, text } = asks ? await runtime.beforeStep(sessionId, { turn: turn.key, input }) : GO_ON
      if (!proceed) return { end: { kind: 'done' } }
      if (turn.interrupted || this.#turns.get(sessionId) !== turn) return { ...interrupted, unread: text !== undefined }
      if (text) history.push({ role: 'team', text })

      const reply = this.#ask(sessionId)
      if (!(await this.#wait(sessionId, turn, reply.ms ?? options.stepMs ?? 1000))) break
      if (reply.fault) return { end: { kind: 'failed', fault: reply.fault } }
      history.push({ role: 'assistant', text: reply.prose ?? '' })
      runtime.afterStep(sessionId, { usage: reply.usage ?? USAGE, route: runtime.whoIs(sessionId)?.route })
      if (!reply.work && !reply.calls?.length) return { end: { kind: 'done', prose: reply.prose } }
      if (await this.#useTools(sessionId, turn, reply)) return { end: { kind: 'done' } }
    }
    return interrupted
  }

  #ask(sessionId: string): SimulatedReply {
    const history = [...this.history(sessionId)]
    const fresh = history.slice(history.findLastIndex(({ role }) => role === 'assistant') + 1)
    const request = {
      sessionId,
      who: this.runtime.whoIs(sessionId),
      at: this.options.clock.now(),
      history,
      news: fresh.map(({ text }) => text).join('\n'),
      brief: latestBrief(history),
    }
    this.requests.push(request)
    return (this.options.model ?? diligentModel)(request)
  }

  /** Resolves to whether a tool ended the turn. */
  async #useTools(sessionId: string, turn: Turn, { work, calls = [], prose }: SimulatedReply): Promise<boolean> {
    const { runtime } = this
    const history = this.history(sessionId)
    if (work) {
      runtime.activity(sessionId, { kind: 'tool', name: 'work' })
      if (!(await this.#wait(sessionId, turn, work.ms ?? 0))) return false
      work.effect?.()
      runtime.activity(sessionId, { kind: 'tool_done', file: work.file })
      if (work.error)
        runtime.activity(sessionId, { kind: 'tool_failed', command: work.command ?? 'work', output: work.error })
      if (work.denied) runtime.activity(sessionId, { kind: 'denied', what: work.denied })
      history.push({ role: 'tool', text: work.denied ?? work.error ?? 'Worked.' })
    }
    const runCheck = async (command: string) => {
      const { ms = 0, ...result } = this.options.check?.(command, runtime.whoIs(sessionId)?.directory ?? '.') ?? {
        output: '',
      }
      if (!(await this.#wait(sessionId, turn, ms))) throw new Error('The check was aborted.')
      return result
    }
    const states = calls.map(({ tool }): Sibling => ({ name: `agent_teams_${tool}`, state: 'pending' }))
    if (work) states.push({ name: 'work', state: (work.error ?? work.denied) ? 'failed' : 'done' })
    const userMessages = () =>
      history.flatMap(({ role, text }, at) => (role === 'user' ? { id: `${sessionId}/${at}`, text } : []))
    const context = { prose, runCheck, userMessages, confirm: this.options.confirm }
    let ends = false
    for (const [index, { tool, args = {} }] of calls.entries()) {
      const name = `agent_teams_${tool}`
      const siblings = states.toSpliced(index, 1)
      if (this.#turns.get(sessionId) !== turn) return false
      try {
        const { text, endsTurn } = await runtime.call(sessionId, name, args, { ...context, siblings })
        states[index] = { name, state: 'done' }
        if (this.#turns.get(sessionId) === turn) history.push({ role: 'tool', text })
        ends ||= endsTurn
      } catch (error) {
        states[index] = { name, state: 'failed' }
        history.push({ role: 'tool', text: messageOf(error), isError: true })
      }
    }
    return ends
  }
}
