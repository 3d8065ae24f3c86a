import { setTimeout as sleep } from 'node:timers/promises'
import type { TurnEnd } from '@agent-team/team-kernel'
import { faultFor } from '@agent-team/team-kernel/internal'
import {
  type Checkouts,
  HostError,
  type Identity,
  movePaths,
  type TeamRuntime,
  type ToolContext,
  toolsFor,
} from '@agent-team/team-runtime'
import type { Command } from './agent-process.ts'
import { CaptainsCopy } from './captains-copy.ts'
import type { Connection } from './connection.ts'
import { agentError, faultOfAgent } from './faults.ts'
import { Turns } from './mcp/turns.ts'
import { type AskUser, Prompt } from './prompt.ts'
import { sparingTree } from './sandbox/spare-tree.ts'
import type { Seat } from './seat.ts'
import { SessionIds } from './sessions.ts'
import { GO_ON, instructionsFor, LOST_CONVERSATION, paragraphs } from './words.ts'

/** How long a cancelled agent has to bring its conversation to a close. */
const CANCEL_MS = 3000
const REFUSALS = 3
const OVERRAN = new Error('It went on after its turn was over.')

export interface AgentOptions {
  /** Its name, for messages. */
  agent: string
  /** Asked before each turn, so that a grant can be taken back. May throw a `HostError`. */
  command: () => Command
  workspace: string
  /** The runtime's. A captain works in a copy of the workspace that these make, so without them it hosts only members. */
  checkouts?: Checkouts
  /** Without it, every request for permission but for a team tool is refused. */
  askUser?: AskUser
  /** Asks the user whether the captain may do what only they can decide. Without it the answer is no. */
  confirm?: ToolContext['confirm']
  /** What a captain is told of how its plans get approved. Default: in the panel. */
  approvalNote?: string
  /** Takes what a captain says to the user. */
  show?: (text: string) => void
  /** How long the agent may take to start, and to open a conversation. Default 60 seconds. */
  startMs?: number
}

/** One conversation of the team's, held by an agent. It outlasts the agent's processes. */
export class Conversation {
  readonly sessionId: string
  readonly #options: AgentOptions
  readonly #runtime: TeamRuntime
  readonly #turns: Turns
  readonly #ids: SessionIds
  readonly #copy: CaptainsCopy
  readonly #asked: { id: string; text: string }[] = []
  readonly #notes: string[] = []
  /** Until the model is heard to have read it. */
  #opening: string | undefined
  #agentsId: string | undefined
  #copyDirectory: string | undefined

  constructor(sessionId: string, runtime: TeamRuntime, options: AgentOptions) {
    this.sessionId = sessionId
    this.#options = options
    this.#runtime = runtime
    this.#turns = new Turns(runtime)
    this.#ids = new SessionIds(runtime.store)
    this.#copy = new CaptainsCopy(options.checkouts, sessionId)
    this.#agentsId = this.#ids.get(sessionId)
  }

  /** Never rejects. `said` is the user's message, if that starts the turn. `report` must follow. */
  async takeTurn(seat: Seat, stop: AbortController, said?: string): Promise<TurnEnd> {
    this.#turns.open(this.sessionId)
    const end = await this.#work(seat, stop, said).catch(
      (error: unknown): TurnEnd => ({ kind: 'failed', fault: faultOfAgent(this.#options.agent, error) }),
    )
    // Only the end of its processes makes sure that it changes nothing more, and a new one reads a new login.
    if (stop.signal.aborted || end.kind === 'failed') await seat.endProcess()
    if (!stop.signal.aborted) return end
    if (stop.signal.reason instanceof HostError) return { kind: 'failed', fault: stop.signal.reason.fault }
    return stop.signal.reason === OVERRAN ? { kind: 'done' } : { kind: 'interrupted' }
  }

  report(end: TurnEnd): Promise<void> {
    return this.#turns.inOrder(() => this.#turns.end(end))
  }

  async release(seat: Seat | undefined): Promise<void> {
    if (this.#agentsId) seat?.release(this.#agentsId)
    await Promise.all([this.#ids.set(this.sessionId), this.removeCopy()])
  }

  /** Never rejects: what is left holds no work, and the next turn makes it anew. */
  removeCopy(): Promise<void> {
    return this.#copy.remove().catch(() => {})
  }

  async #work(seat: Seat, stop: AbortController, said: string | undefined): Promise<TurnEnd> {
    const { agent, command, workspace, startMs = 60_000 } = this.#options
    const { signal } = stop
    const who = this.#runtime.whoIs(this.sessionId)
    signal.throwIfAborted()
    const audience = who?.audience ?? 'captain'
    this.#copyDirectory = audience === 'captain' ? await this.#copy.refresh() : undefined
    const [directory, tools] = [this.#copyDirectory ?? who?.directory ?? workspace, toolsFor(audience)]
    const confined = await sparingTree(command(), workspace, directory)
    const connection = await seat.connect({ agent, command: confined, directory, tools, startMs })
    signal.throwIfAborted()
    const over = new AbortController()
    const cancel = async () => {
      if (connection.cancel()) await sleep(CANCEL_MS, undefined, { signal: over.signal })
      await connection.end()
    }
    signal.addEventListener('abort', () => void cancel().catch(() => {}), { signal: over.signal })
    try {
      const agentsId = await this.#open(connection, who)
      if (said) this.#asked.push({ id: crypto.randomUUID(), text: said })
      const news = await this.#turns.step(this.sessionId, said ? 'user' : 'wake')
      signal.throwIfAborted()
      if (news === undefined) return { kind: 'done' }
      let end = await this.#prompt(connection, agentsId, paragraphs(said, news), stop, said !== undefined)
      // Agents end their turn when they are refused something, before their model has heard why.
      for (let left = REFUSALS; left > 0 && this.#notes.length > 0 && end.kind === 'done'; left--)
        end = await this.#prompt(connection, agentsId, '', stop, said !== undefined)
      return end
    } finally {
      over.abort()
    }
  }

  async #open(connection: Connection, who: Identity | undefined): Promise<string> {
    if (this.#agentsId && (await connection.load(this.#agentsId))) return this.#agentsId
    const isCaptain = !who || who.audience === 'captain'
    // The runtime moves a member to a new conversation, and tells it there what it has done so far.
    if (!isCaptain && who.started && !this.#opening)
      throw agentError('context', { code: 'agent_forgot', agent: this.#options.agent })
    const notes = isCaptain && !who && (await this.#runtime.planningNotes(this.sessionId))
    this.#opening = paragraphs(
      instructionsFor(who),
      notes,
      isCaptain && this.#options.approvalNote,
      isCaptain && this.#agentsId && who && LOST_CONVERSATION,
    )
    const id = (this.#agentsId = await connection.newSession())
    await this.#ids.set(this.sessionId, id).catch(() => {})
    return id
  }

  async #prompt(
    connection: Connection,
    agentsId: string,
    news: string,
    stop: AbortController,
    byUser: boolean,
  ): Promise<TurnEnd> {
    const { askUser, confirm, approvalNote, workspace, show: showUser } = this.#options
    const isCaptain = (this.#runtime.whoIs(this.sessionId)?.audience ?? 'captain') === 'captain'
    const inUsersTerms = (text: string) => movePaths(text, this.#copyDirectory, workspace)
    const show = (text: string) => isCaptain && showUser?.(inUsersTerms(text))
    const prompt = new Prompt({
      runtime: this.#runtime,
      turns: this.#turns,
      sessionId: this.sessionId,
      signal: stop.signal,
      overran: () => stop.abort(OVERRAN),
      giveUp: byUser ? (fault) => stop.abort(new HostError(fault)) : undefined,
      inUsersTerms,
      askUser,
      show,
      context: { confirm, approvalNote, userMessages: () => this.#asked },
      notes: this.#notes,
    })
    const text = paragraphs(this.#opening, ...this.#notes.splice(0), news) || GO_ON
    const reason = await connection.prompt(agentsId, text, prompt).finally(() => {
      prompt.close()
      if (prompt.wasHeard) this.#opening = undefined
    })
    if (stop.signal.aborted) return { kind: 'interrupted' }
    this.#turns.heard()
    this.#opening = undefined
    if (prompt.isOver) return { kind: 'done' }
    if (reason === 'max_tokens') return { kind: 'failed', fault: faultFor('transient', { code: 'output_limit' }) }
    const prose = prompt.prose.trim()
    if (prose) show(prose)
    return { kind: 'done', ...(prose && { prose }) }
  }
}
