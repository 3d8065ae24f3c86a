// An agent: its inbox, turns and steps, with the gaps in which DSH overlooks its inbox.
import { isDeepStrictEqual } from 'node:util'
import { complain, contextOf, emit, listenersOf, Owner, services, waterfall } from './context.ts'
import { askModel } from './model.ts'
import { checkSource, type Message, type Route, type Stored, save, text } from './session.ts'
import { assemble, renderPrompt, runTool } from './tools.ts'

type Queue = 'nextStep' | 'nextTurn'
type Entry = { kind: 'enter'; messages: Message[] } | { kind: 'reject' }
type Assembly = Awaited<ReturnType<typeof assemble>>

export const agents = new Map<string, Agent>()

type Creation = Omit<Stored, 'header' | 'history'> & { sessionId: string; meta: Omit<Stored['header'], 'id'> }

export const agentsService = {
  get: (id: string) => agents.get(id),
  list: () => [...agents.values()],
  create: ({ sessionId: id, meta, ...rest }: Creation) =>
    new Agent({ ...rest, header: { ...meta, id }, history: [] }).announce(),
}
services.set('agents', agentsService)
services.set('workingDirectory', { get: ({ header }: Agent['session']) => agents.get(header.id)?.stored.directory })

export class Agent {
  readonly id: string
  readonly stored: Stored
  readonly owner = new Owner(this)
  readonly ctx = contextOf(this.owner, ['tools', 'systemPrompt'])
  readonly session
  readonly model = { select: (route: Route) => void (this.stored.route = route) }
  readonly inbox = {
    nextStep: [] as Message[],
    nextTurn: [] as Message[],
    remove: (id: string) => {
      for (const queue of ['nextStep', 'nextTurn'] as const)
        this.inbox[queue] = this.inbox[queue].filter((message) => message.id !== id)
    },
  }
  status: 'idle' | 'running' = 'idle'
  #abort = new AbortController()
  #wokenWhileAborting = false
  #maintenance: { woken: boolean } | undefined

  constructor(stored: Stored) {
    this.id = stored.header.id
    this.stored = stored
    this.session = { header: stored.header, requestHeader: () => stored.lastRequest }
  }

  async announce(): Promise<this> {
    save(this.id, this.stored)
    agents.set(this.id, this)
    await this.#serial('agent/created')
    return this
  }

  async dispose(): Promise<void> {
    agents.delete(this.id)
    this.#emit('agent/disposed')
    await this.owner.end()
  }

  get hasPending(): boolean {
    return this.inbox.nextStep.length + this.inbox.nextTurn.length > 0
  }

  followup(message: Message): void {
    this.#post(message, 'nextTurn')
  }

  steer(message: Message): void {
    this.#post(message, 'nextStep')
  }

  inject(message: Message): void {
    this.#insert(message, 'nextStep')
  }

  cancel(cause: { kind: string }, { keepInbox = false } = {}): void {
    if (!['user', 'parent', 'disposed', 'hook'].includes(cause.kind)) complain(`No such cause: ${cause.kind}`)
    if (!keepInbox) Object.assign(this.inbox, { nextStep: [], nextTurn: [] })
    if (this.status === 'running') this.#abort.abort(cause)
  }

  runMaintenance(job: () => Promise<void>): Promise<void> {
    if (this.status !== 'idle' || this.#maintenance) throw new Error('This agent already has active work.')
    const maintenance = { woken: false }
    this.#maintenance = maintenance
    return job().finally(() => {
      this.#maintenance = undefined
      if (maintenance.woken && this.hasPending) void this.#drive()
    })
  }

  #emit(event: string, fields?: object): void {
    emit(event, this, { agent: this, ...fields })
  }

  async #serial(event: string): Promise<void> {
    for (const listener of listenersOf(event, this)) await listener({ agent: this })
  }

  #log(type: string, data: object = {}): void {
    emit('session/event', this, this.session, { type, data })
  }

  #record(message: Message): void {
    this.stored.history.push(message)
    save(this.id, this.stored)
  }

  #insert(message: Message, queue: Queue): void {
    if (agents.get(this.id) !== this) throw new Error('This agent has been disposed.')
    checkSource(message)
    this.inbox[queue].push(message)
    this.#emit('agent/inbox/inserted', { message })
  }

  /** A running agent is not woken: it is trusted to look at its inbox, which it does only after a whole turn. */
  #post(message: Message, queue: Queue): void {
    const aborting = this.status === 'running' && this.#abort.signal.aborted
    this.#insert(message, aborting ? 'nextTurn' : queue)
    this.#wokenWhileAborting ||= aborting
    if (this.#maintenance) this.#maintenance.woken = true
    else if (this.status === 'idle') void this.#drive()
  }

  async #drive(): Promise<void> {
    this.#wokenWhileAborting = false
    this.#abort = new AbortController()
    this.status = 'running'
    this.#emit('agent/status', { status: 'running' })
    while ((await this.#turn()) && this.hasPending) this.#abort = new AbortController()
    const again = this.#wokenWhileAborting
    this.status = 'idle'
    this.#emit('agent/status', { status: 'idle' })
    if (again && this.hasPending && this.status === 'idle') void this.#drive()
  }

  /** Resolves to whether the agent looks at its inbox afterwards. */
  async #turn(): Promise<boolean> {
    const { signal } = this.#abort
    this.#log('turn/start')
    const outcome = await this.#steps(signal).catch((error: Error & { code?: string }) => {
      if (!signal.aborted && !error.code) complain(error)
      const failure = { message: error.message, code: error.code ?? 'UNKNOWN' }
      return signal.aborted ? { kind: 'aborted', reason: signal.reason as unknown } : { kind: 'error', error: failure }
    })
    const reason = typeof outcome === 'object' ? outcome : { kind: outcome === 'blocked' ? outcome : 'completed' }
    this.#log('turn/end', { reason })
    return outcome === 'whole'
  }

  async #steps(signal: AbortSignal): Promise<'whole' | 'empty' | 'blocked'> {
    let owesRequest = false
    for (let step = 1; ; step++) {
      const messages = [...this.inbox.nextStep.splice(0), ...this.inbox.nextTurn.splice(0, step === 1 ? 1 : 0)]
      for (const message of messages) this.#emit('agent/inbox/claimed', { message })
      // Both are settled before `agent/pre-step`.
      const { route } = this.stored
      const assembly = await assemble(this)
      signal.throwIfAborted()
      const proposal = { agent: this, messages, step, signal }
      const entry = await waterfall<Entry>('agent/pre-step', this, [proposal], { kind: 'enter', messages })
      signal.throwIfAborted()
      if (entry.kind === 'reject') return 'blocked'
      if (entry.messages.length === 0 && !owesRequest) return step === 1 ? 'empty' : 'whole'

      owesRequest = await this.#step(entry.messages, route, assembly, signal)
      signal.throwIfAborted()
      const stopping = () => !owesRequest && this.inbox.nextStep.length === 0
      if (stopping()) await this.#serial('agent/turn-stopping')
      if (stopping()) return 'whole'
    }
  }

  /** Resolves to whether the model has tool results to read. */
  async #step(messages: Message[], route: Route, { sections, tools }: Assembly, signal: AbortSignal): Promise<boolean> {
    const system = renderPrompt(this, sections)
    const config = await waterfall('agent/request', this, [{ agent: this }], route)
    if (!isDeepStrictEqual(config, route)) throw new Error('agent/request changed the route.')
    this.stored.lastRequest = { config, tools }
    for (const message of messages) {
      checkSource(message)
      this.#record(message)
      this.#log('user/message', message)
    }

    const { history } = this.stored
    const { content, usage } = await askModel(this.id, { config, tools, system, history }, signal)
    this.#emit('agent/assistant-stream')
    const message: Message = { role: 'assistant', content }
    this.#record(message)
    this.#log('assistant/message', { message, usage })

    const calls = content.filter((block) => block.type === 'tool-call')
    let concluded = false
    for (const { id: callId, name, arguments: json } of calls) {
      this.#log('tool/call', { callId, name })
      const call = { callId, name, arguments: JSON.parse(json) as unknown, agent: this, signal }
      const result = signal.aborted ? undefined : await runTool(call)
      this.#record({ role: 'tool', callId, content: result?.content ?? [text('Error: aborted')] })
      concluded ||= result?.concludesTurn === true
    }
    return calls.length > 0 && !concluded
  }
}
