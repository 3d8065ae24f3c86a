import type { Fault } from '@agent-team/team-kernel'
import { messageOf } from '@agent-team/team-kernel/internal'
import type { TeamRuntime, ToolContext } from '@agent-team/team-runtime'
import type * as acp from '@agentclientprotocol/sdk'
import type { Listener } from './connection.ts'
import type { Answer } from './mcp/server.ts'
import type { Turns } from './mcp/turns.ts'
import { describeCall, ToolCalls } from './tool-calls.ts'
import { Watchdog } from './watchdog.ts'
import { END_TURN, paragraphs, refused } from './words.ts'

const PROSE_CHARS = 100_000

/** Asks the user whether a conversation may do something. Resolves to nothing if nobody can answer. */
export type AskUser = (sessionId: string, what: string, signal: AbortSignal) => Promise<boolean | undefined>

export interface PromptSetting {
  runtime: TeamRuntime
  turns: Turns
  sessionId: string
  /** Aborts when the turn is stopped. */
  signal: AbortSignal
  /** The agent has been told to end its turn, and goes on. */
  overran: () => void
  /** Given for a turn that the runtime does not bound. */
  giveUp?: (fault: Fault) => void
  /** Has the paths in a text lead to the workspace, and not to the agent's copy of it. */
  inUsersTerms: (text: string) => string
  askUser?: AskUser
  show: (text: string) => void
  context: Pick<ToolContext, 'userMessages' | 'confirm' | 'approvalNote'>
  /** What it has yet to hear of, which goes with the next thing that it is told. */
  notes: string[]
}

/** Follows one prompt of an agent: what it says and does, its team tools, and what it asks leave for. */
export class Prompt implements Listener {
  /** What the model has said since its last tool ended. */
  prose = ''
  /** A result has told it to end its turn. */
  isOver = false
  wasHeard = false
  readonly #setting: PromptSetting
  readonly #calls = new ToolCalls()
  readonly #watchdog: Watchdog | undefined
  #asking = 0

  constructor(setting: PromptSetting) {
    const { runtime, sessionId, giveUp } = setting
    this.#setting = setting
    this.#watchdog = giveUp && new Watchdog(runtime, sessionId, () => this.#asking > 0, giveUp)
  }

  close(): void {
    this.#watchdog?.close()
  }

  update(update: acp.SessionUpdate): void {
    const { runtime, turns, sessionId, overran } = this.#setting
    switch (update.sessionUpdate) {
      case 'agent_message_chunk':
      case 'agent_thought_chunk':
        this.#heard()
        if (update.sessionUpdate === 'agent_message_chunk' && update.content.type === 'text')
          this.prose = (this.prose + update.content.text).slice(-PROSE_CHARS)
        return runtime.activity(sessionId, { kind: 'output' })
      case 'tool_call':
      case 'tool_call_update': {
        // A team tool's call is heard at the server.
        const isOwn = update.sessionUpdate === 'tool_call' && !this.#calls.whole(update).isTeams
        // Calls that run side by side are of one response.
        if (isOwn && runtime.doing(sessionId)?.kind !== 'tool') turns.calledOwnTool()
        if (isOwn) this.#heard()
        if (isOwn && this.isOver) overran()
        const activity = this.#calls.note(update)
        this.#watchdog?.heard()
        if (isOwn) this.#watchdog?.called()
        if (activity.kind === 'tool_done') this.prose = ''
        return runtime.activity(sessionId, activity)
      }
      default:
    }
  }

  async permit(
    { toolCall, options }: acp.RequestPermissionRequest,
    given: AbortSignal,
  ): Promise<acp.RequestPermissionOutcome> {
    const call = this.#calls.asked(toolCall)
    const signal = AbortSignal.any([given, this.#setting.signal])
    const allowed = call.isTeams || (!this.isOver && (await this.#ask(describeCall(call), signal)))
    // Never "always", which the agent would keep in the user's settings.
    const option = options.find(({ kind }) => kind === (allowed ? 'allow_once' : 'reject_once'))
    return option && !signal.aborted ? { outcome: 'selected', optionId: option.optionId } : { outcome: 'cancelled' }
  }

  answer(tool: string, args: Record<string, unknown>): Promise<Answer> {
    const { runtime, turns, sessionId, signal, context, notes, show, overran, inUsersTerms } = this.#setting
    return turns.inOrder(async () => {
      await this.#calls.untilAnnounced()
      const given = { ...context, prose: this.prose, showsSaid: true, siblings: this.#calls.takeUnfinished() }
      this.#heard()
      this.#watchdog?.called()
      if (this.isOver) overran()
      if (this.isOver || signal.aborted) return { text: `Error: Not run. ${END_TURN}`, isError: true }
      const moved: unknown = JSON.parse(JSON.stringify(args), (_, value: unknown) =>
        typeof value === 'string' ? inUsersTerms(value) : value,
      )
      const { text, endsTurn, said, isError } = await runtime.call(sessionId, tool, moved, given).then(
        (result) => ({ ...result, isError: false }),
        (error: unknown) => ({ text: `Error: ${messageOf(error)}`, endsTurn: false, said: undefined, isError: true }),
      )
      if (said) show(said)
      const news = endsTurn ? undefined : await turns.step(sessionId, 'other')
      this.isOver = news === undefined
      return { text: paragraphs(text, ...notes.splice(0), news ?? END_TURN), isError }
    })
  }

  async #ask(what: string, signal: AbortSignal): Promise<boolean> {
    const { runtime, sessionId, askUser, notes } = this.#setting
    this.#asking++
    const answer = await askUser?.(sessionId, what, signal)
    this.#asking--
    this.#watchdog?.heard()
    if (answer || signal.aborted) return answer === true
    const cause = answer === false ? 'the user refused it' : 'no user is there to answer'
    notes.push(refused(what.slice(0, 300).toWellFormed(), cause))
    runtime.activity(sessionId, { kind: 'denied', what: `(${cause}) ${what}` })
    return false
  }

  #heard(): void {
    this.wasHeard = true
    this.#watchdog?.heard()
    this.#setting.turns.heard()
  }
}
