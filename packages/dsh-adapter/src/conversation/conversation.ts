import { randomUUID } from 'node:crypto'
import type { Fault, TurnEnd } from '@agent-team/team-kernel'
import type { Locale } from '@agent-team/team-kernel/internal'
import type { Activity, Identity, TeamRuntime } from '@agent-team/team-runtime'
import { mirrorOf, realPath } from '@agent-team/team-runtime/node'
import { ASKING_TOOLS } from '../dsh/answers.ts'
import { turnEndOf } from '../dsh/faults.ts'
import { changedFiles, readFile, sandboxDenial } from '../dsh/file-tools.ts'
import { textOf, wakeMessage } from '../dsh/messages.ts'
import { lastRoute } from '../dsh/models.ts'
import { isPlanning } from '../dsh/plan-mode.ts'
import { failedCommand } from '../dsh/shell.ts'
import type {
  Agent,
  Context,
  Message,
  SessionEvent,
  TokenUsage,
  ToolCall,
  ToolResult,
  TurnEndReason,
} from '../dsh/types.ts'
import type { Language } from '../language.ts'
import type { Workspace } from '../workspaces.ts'
import type { MemberProcesses } from './member-processes.ts'
import { ResponseCalls } from './response-calls.ts'

/** A turn as the team counts it: from something new to the model's last word on it. One of DSH's may hold several. */
export interface Turn {
  key: string
  signal?: AbortSignal
  /** The model owes no further request: it answered without a call, or a tool ended the turn. */
  settled?: boolean
  /** The adapter ended it. */
  cut?: boolean
  /** The team asked for it to be interrupted. */
  stopped?: boolean
  /** The text of the latest response. */
  prose: string
  /** The id of a delivery that has yet to enter the conversation. */
  unread?: string
  /** The names of the running tool calls, by id. */
  calls: Map<string, string>
  response: ResponseCalls
}

const usageOf = ({ inputTokens = 0, cacheWriteTokens = 0, cacheReadTokens = 0, outputTokens = 0 }: TokenUsage) => ({
  fresh: inputTokens + cacheWriteTokens,
  cached: cacheReadTokens,
  output: outputTokens,
})

interface Options {
  ctx: Context
  language: Language
  report: (error: unknown) => void
}

/** A live agent with team tools. It turns DSH's events into the runtime's reports. */
export class Conversation {
  readonly agent: Agent
  readonly workspace: Workspace
  readonly runtime: TeamRuntime
  readonly report: (error: unknown) => void
  turn: Turn | undefined
  /** A member's. */
  processes: MemberProcesses | undefined
  /** Gives what it must be told before its next request. */
  introduction: (() => Promise<string>) | undefined
  /** A member's. Gives the user's images that it has yet to see. */
  images: (() => Promise<Message | undefined>) | undefined
  /** Why it must not run: it is a member, and did not get its tools. */
  defect: Fault | undefined
  /** The adapter ended its last turn, and DSH then overlooks what came meanwhile. */
  mayStrand = false
  /** Why its latest model request failed, if it did. */
  failure: Fault | undefined
  /** Its last turn failed, after a step of it had begun. */
  justFailed = false
  /** While a step of it waits for the team, this is how to wake it. */
  release: (() => void) | undefined
  /** While the end of its turn waits for its processes to end. Never rejects. */
  clearing: Promise<unknown> | undefined
  /** Whether its last turn has been reported as ended, which DSH's status shows only later. */
  #resting = false
  /** Kept, because rc.8 reads the whole log to tell. */
  #planning: boolean | undefined
  readonly #options: Options

  constructor(agent: Agent, workspace: Workspace, options: Options) {
    this.agent = agent
    this.workspace = workspace
    this.runtime = workspace.runtime
    this.report = options.report
    this.#options = options
  }

  get identity(): Identity | undefined {
    return this.runtime.whoIs(this.agent.id)
  }

  /** Its copy of the workspace's files: a checkout, or the workspace itself. */
  get root(): string {
    const who = this.identity
    return who?.isolated && who.directory ? realPath(who.directory) : this.workspace.path
  }

  /** The language of whoever reads it. */
  get locale(): Locale {
    return this.#options.language.of({ agent: this.agent, identity: this.identity })
  }

  /** Whether the user has it in plan mode. */
  get planning(): boolean {
    this.#planning ??= isPlanning(this.#options.ctx, this.agent)
    return this.#planning
  }

  get running(): boolean {
    return this.clearing !== undefined || (this.agent.status === 'running' && !this.#resting)
  }

  /** What its commands need changed in DSH's environment, to run its checkout's code and not the user's. */
  environmentFor(command: string): Record<string, string> {
    const { root, workspace } = this
    return root === workspace.path ? {} : mirrorOf(workspace.path).environment(command, root)
  }

  /** The open turn, or else a new one. */
  beginTurn(): Turn {
    this.#resting = false
    this.turn ??= { key: randomUUID(), prose: '', calls: new Map(), response: new ResponseCalls() }
    return this.turn
  }

  /** Reports the open turn as ended. Without a reason DSH logged none, as happens when a pending request is aborted. */
  async endTurn(reason?: TurnEndReason): Promise<void> {
    const { turn } = this
    if (!turn) return
    this.turn = undefined
    this.#resting = true
    // The turn may end before the wake that started it has been refused, and must not pass for a fault worth retrying.
    const { defect } = this
    const end: TurnEnd = defect ? { kind: 'failed', fault: defect } : endOf(turn, reason)
    this.justFailed = end.kind === 'failed' && turn.signal !== undefined
    if (end.kind === 'failed') this.failure = end.fault
    // Once the team knows, it may reset the member's checkout.
    const cause = end.kind === 'done' ? 'your turn ended' : 'your turn was cut off'
    this.clearing = this.identity?.isolated ? this.processes?.clear(cause) : undefined
    if (this.clearing) await this.clearing
    this.clearing = undefined
    await this.runtime.turnEnded(this.agent.id, { turn: turn.key, end, unread: turn.unread !== undefined })
  }

  async takeIntroduction(): Promise<string | undefined> {
    const { introduction } = this
    this.introduction = undefined
    return introduction?.()
  }

  wake(): void {
    if (this.release) this.release()
    else this.agent.steer(wakeMessage(this))
  }

  interrupt(): void {
    if (this.turn) this.turn.stopped = true
    // Frozen, or Node adds a stack to the cause as it aborts the request, and DSH then cannot log the turn's end.
    this.agent.cancel(Object.freeze({ kind: 'parent' }), { keepInbox: true })
  }

  note(activity: Activity): void {
    this.runtime.activity(this.agent.id, activity)
  }

  observe(event: SessionEvent): void {
    const { turn } = this
    if (event.type === 'plan/mode' || event.type === 'command/done') this.#reviewPlanMode()
    else if (event.type === 'turn/start') {
      void this.endTurn()
      this.mayStrand = false
      this.beginTurn()
    } else if (!turn) return
    else if (event.type === 'turn/end') void this.endTurn(event.data.reason)
    else if (event.type === 'assistant/chunk') this.note({ kind: 'output' })
    else if (event.type === 'user/message' && event.data.id === turn.unread) turn.unread = undefined
    else if (event.type === 'tool/call') {
      turn.calls.set(event.data.callId, event.data.name)
      this.#noteTool(event.data.name)
    } else if (event.type === 'assistant/message') {
      const { message, usage } = event.data
      this.failure = undefined
      turn.prose = textOf(message.content)
      turn.response = new ResponseCalls(message.content)
      turn.settled = !message.content.some(({ type }) => type === 'tool-call')
      this.runtime.afterStep(this.agent.id, { usage: usage && usageOf(usage), route: lastRoute(this.agent) })
    }
  }

  toolEnded(call: ToolCall, result: ToolResult, directory: string): void {
    const fruitless = result.isError || call.name === 'run_code' || call.name.startsWith('agent_teams_')
    const { root } = this
    this.note({ kind: 'tool_done', fruitless, read: readFile(root, directory, call, result) })
    for (const file of changedFiles(root, directory, call, result)) this.note({ kind: 'tool_done', file })
    const failed = failedCommand(call, result)
    if (failed) this.note({ kind: 'tool_failed', ...failed })
    const what = sandboxDenial(call, result)
    if (what) this.note({ kind: 'denied', what })
    this.processes?.toolEnded()
    this.turn?.response.ended(call, result)
    this.turn?.calls.delete(call.callId)
    const [name] = this.turn?.calls.values() ?? []
    if (name) this.#noteTool(name)
  }

  #noteTool(name: string): void {
    this.note({ kind: 'tool', name, asksUser: ASKING_TOOLS.includes(name) })
  }

  /** A captain's permission decides whether finished work may be written to the user's files. */
  reviewPermission(): void {
    try {
      if (this.identity?.audience === 'captain') this.runtime.attach(this.agent.id)
    } catch (error) {
      this.report(error)
    }
  }

  /** Once DSH has finished with the event, of which its own readers may hear after this one. */
  #reviewPlanMode(): void {
    const review = () => {
      const before = this.#planning
      this.#planning = undefined
      if (this.planning !== before) this.runtime.attach(this.agent.id)
    }
    Promise.resolve().then(review).catch(this.report)
  }
}

function endOf(turn: Turn, reason: TurnEndReason | undefined): TurnEnd {
  if (turn.signal?.aborted || reason?.kind === 'aborted') {
    // DSH also aborts turns as it shuts down. That is nobody's wish to stop the work.
    const cause = (turn.signal?.reason ?? reason?.reason) as { kind?: string } | undefined
    return { kind: turn.stopped || cause?.kind === 'user' ? 'interrupted' : 'lost' }
  }
  if (turn.cut) return { kind: 'done' }
  return reason ? turnEndOf(reason, turn.prose) : { kind: 'lost' }
}
