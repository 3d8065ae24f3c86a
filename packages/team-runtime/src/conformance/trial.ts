import { MemoryStore, type Usage } from '@agent-team/team-kernel'
import type { Host, Identity, StepDecision, StepReport, StepStart, ToolContext, TurnReport } from '../host.ts'
import { TeamRuntime } from '../runtime.ts'

export interface CheckRequest {
  system: string
  /** The names of the tools on offer. */
  tools: string[]
  /** The text of the whole conversation, tool results included, oldest first. */
  messages: { role: 'user' | 'assistant' | 'tool'; text: string }[]
}

export interface CheckReply {
  text?: string
  calls?: { name: string; args: Record<string, unknown> }[]
  /** `hang`: never answer. `error`: fail the request, in a way that the host does not retry by itself. */
  fault?: 'hang' | 'error'
}

/** The scripted model that the host is to use for every conversation. */
export type CheckModel = (request: CheckRequest) => CheckReply

export interface CheckedHost {
  /** Sends a user's message, creating the conversation, which has the captain's tools, if there is none. */
  say(sessionId: string, text: string): void
  close?(): void | Promise<void>
}

/** Starts a fresh host on `model`. The host must serve the runtime that `connect` makes for it. */
export type StartHost = (given: {
  model: CheckModel
  connect: (host: Host) => TeamRuntime
}) => CheckedHost | Promise<CheckedHost>

/** What the host told the runtime. */
export type Report = { sessionId: string } & (
  | ({ type: 'beforeStep'; running: boolean } & StepStart & StepDecision)
  | { type: 'afterStep'; usage?: Usage }
  | { type: 'call'; prose?: string }
  | ({ type: 'turnEnded' } & TurnReport)
)

class WatchedRuntime extends TeamRuntime {
  readonly reports: Report[] = []

  override async beforeStep(sessionId: string, step: StepStart) {
    const decision = await super.beforeStep(sessionId, step)
    this.reports.push({ type: 'beforeStep', sessionId, running: this.host.isRunning(sessionId), ...step, ...decision })
    return decision
  }

  override afterStep(sessionId: string, report: StepReport = {}) {
    this.reports.push({ type: 'afterStep', sessionId, usage: report.usage })
    super.afterStep(sessionId, report)
  }

  override call(sessionId: string, tool: string, args: unknown, context?: ToolContext) {
    this.reports.push({ type: 'call', sessionId, prose: context?.prose })
    return super.call(sessionId, tool, args, context)
  }

  override async turnEnded(sessionId: string, report: TurnReport) {
    this.reports.push({ type: 'turnEnded', sessionId, ...report })
    await super.turnEnded(sessionId, report)
  }
}

export const CAPTAIN_ID = 'conformance-captain'
const OPENING = 'Form a team for the conformance check.'
const PLAN = { name: 'Check', mode: 'light', members: [{ name: 'ada' }], tasks: [{ subject: 'Count' }] }

export function demand(holds: unknown, otherwise: string): asserts holds {
  if (!holds) throw new Error(otherwise)
}

/** One team on one host: a captain that gives its only member, ada, one task. */
export class Trial {
  readonly requests = { captain: [] as CheckRequest[], ada: [] as CheckRequest[] }
  readonly #timeoutMs: number
  #runtime: WatchedRuntime | undefined
  #started: CheckedHost | undefined
  #replied = 0

  constructor(timeoutMs: number) {
    this.#timeoutMs = timeoutMs
  }

  get runtime(): WatchedRuntime {
    demand(this.#runtime, 'The host was started without a call of `connect`.')
    return this.#runtime
  }

  get host(): Host {
    return this.runtime.host
  }

  /** Its agents have loops of their own, and it sees none of their requests. */
  get byTurn(): boolean {
    return this.host.capabilities?.delivery === 'turn'
  }

  get ada(): Identity {
    const who = this.runtime.whoIs(this.runtime.teamOf(CAPTAIN_ID)?.members[0]?.id ?? '')
    demand(who, 'The team has not been created.')
    return who
  }

  /** `replies` answer ada's requests in order. */
  async begin(start: StartHost, replies: CheckReply[]): Promise<void> {
    const mark = `[trial ${crypto.randomUUID()}]`
    const model: CheckModel = (request) => {
      // On a shared model server, a request of the trial before may arrive after this one has begun.
      const isStray = request.messages.some(({ text }) => text.includes('[trial ') && !text.includes(mark))
      if (isStray) return { text: 'That trial is over.' }
      // A member's brief quotes the user's words.
      if (!request.messages.some(({ text }) => text.includes(OPENING) && !text.includes(`> ${OPENING}`)))
        return this.#replyTo(request, replies)
      const first = this.requests.captain.push(request) === 1
      const args = { ...PLAN, goal: `Count. ${mark}` }
      return first ? { calls: [{ name: 'agent_teams_create', args }] } : { text: 'Understood.' }
    }
    const connect = (host: Host) =>
      (this.#runtime = new WatchedRuntime({ store: new MemoryStore(), host, limits: { retryDelaysMs: [10, 10] } }))
    this.#started = await start({ model, connect })
    this.#started.say(CAPTAIN_ID, `${OPENING} ${mark}`)
    await this.until(() => this.runtime.teamOf(CAPTAIN_ID), "The captain's tool call never reached `call`.")
    await this.until(() => this.requests.ada.length, 'A woken member made no model request.')
  }

  #replyTo(request: CheckRequest, replies: CheckReply[]): CheckReply {
    this.requests.ada.push(request)
    const reply = replies[this.#replied]
    // Such an agent asks its model once more after the call that ends its turn, and that request must not hang.
    const isClosing = this.byTurn && reply?.fault && request.messages.at(-1)?.role === 'tool'
    if (!reply || isClosing) return { text: 'Nothing more.' }
    this.#replied++
    return reply
  }

  reports<Type extends Report['type']>(type: Type, sessionId = this.ada.sessionId) {
    return this.runtime.reports.filter(
      (report): report is Extract<Report, { type: Type }> => report.type === type && report.sessionId === sessionId,
    )
  }

  async until(condition: () => unknown, otherwise: string): Promise<void> {
    const deadline = Date.now() + this.#timeoutMs
    while (!condition()) {
      demand(Date.now() < deadline, otherwise)
      await new Promise((resolve) => setTimeout(resolve, 5))
    }
  }

  /** Waits until the task is complete, the captain has heard of it, and every turn has ended. */
  async finished(): Promise<void> {
    const team = () => this.runtime.teamOf(CAPTAIN_ID)
    await this.until(() => team()?.tasks[0]?.status === 'completed', 'The task was never completed.')
    await this.until(() => team()?.captain.summedUpAt, 'The captain was not woken for its digest.')
    await this.until(() => !team()?.captain.turn && !team()?.members[0]?.turn, '`turnEnded` did not follow a turn.')
    const running = () => [CAPTAIN_ID, this.ada.sessionId].some((id) => this.host.isRunning(id))
    await this.until(() => !running(), '`isRunning` stays true after a turn.')
  }

  async close(): Promise<void> {
    await this.#runtime?.close()
    await this.#started?.close?.()
  }
}
