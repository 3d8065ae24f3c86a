import { setTimeout as sleep } from 'node:timers/promises'
import { isDeepStrictEqual } from 'node:util'
import { type Answer, paragraphs, Turns } from '@agent-team/acp-adapter/mcp'
import { type Team, TeamError } from '@agent-team/team-kernel'
import {
  CAPTAIN,
  commissarOf,
  findSeat,
  isBriefed,
  isCommissar,
  isDue,
  isFinished,
  presetRole,
  restsUntil,
  type Seated,
  seated,
} from '@agent-team/team-kernel/internal'
import { memberInstructions } from '@agent-team/team-runtime'
import { MCP_CAPTAIN } from '../leaders.ts'
import { type McpHost, POLL_MS } from './host.ts'
import { captainsIdle, captainsRest, membersIdle, NO_TEAM, noSeat, WORK_IS_OVER } from './idle.ts'
import {
  type Audience,
  CREATE,
  halt,
  REPEATED,
  REPLY_BY_WAITING,
  refusalText,
  THEN_WAIT,
  UNSUPPORTED,
} from './words.ts'

/** A member with no turn open has only to call again, so it is taken to have stopped after this long. */
const BETWEEN_WAITS_MS = 120_000

/** These are about the workspace. */
const NEED_NO_TEAM = /_(?:status|best_practices|retro_review)$/

export interface AgentOptions {
  name: string
  waitMs: number
  patienceMs: number
}

/** The one agent that this process serves. */
export class Agent {
  readonly audience: Audience
  readonly #host: McpHost
  readonly #options: AgentOptions
  readonly #turns: Turns
  readonly #underWay = new Set<{ tool: string; args: unknown }>()
  #seat: { teamId: string; name: string; release: () => void } | undefined
  /** The team whose instructions it has had, and the one that it has seen unfinished. */
  #instructedIn: string | undefined
  #workedIn: string | undefined
  #silence: NodeJS.Timeout | undefined

  constructor(host: McpHost, options: AgentOptions) {
    const role = presetRole(options.name)
    this.audience = role === 'captain' || role === 'commissar' ? role : 'member'
    this.#host = host
    this.#options = options
    this.#turns = new Turns(host.runtime)
  }

  /** The server sees no responses. But a call that comes before another's result has gone out is of the same one. */
  async call(tool: string, args: Record<string, unknown>, signal: AbortSignal): Promise<Answer> {
    const made = { tool, args }
    if ([...this.#underWay].some((other) => isDeepStrictEqual(other, made))) return { text: REPEATED, isError: false }
    this.#underWay.add(made)
    try {
      return await this.#inOrder(() => this.#run(tool, args, signal))
    } finally {
      this.#underWay.delete(made)
    }
  }

  /** Ends the agent's turn, and resolves to what opens its next, or in time to the reason why nothing has. */
  async wait(reply: string | undefined, signal: AbortSignal): Promise<string> {
    const deadline = Date.now() + this.#options.waitMs
    await this.#inOrder(async () => {
      this.#turns.heard()
      await this.#sit()
      await this.#turns.end({ kind: 'done', prose: reply })
    })
    for (;;) {
      signal.throwIfAborted()
      const text = await this.#inOrder(() => this.#look(Date.now() >= deadline, signal))
      if (text) return text
      await sleep(POLL_MS, undefined, { signal })
    }
  }

  async close(): Promise<void> {
    await this.#turns.inOrder(async () => {})
    clearTimeout(this.#silence)
    await this.#host.close()
    this.#leave()
  }

  /** Runs a team tool. Whatever has come for the agent meanwhile follows its result, or its refusal. */
  async #run(tool: string, args: Record<string, unknown>, signal: AbortSignal): Promise<Answer> {
    this.#turns.heard()
    if (tool === CREATE) await this.#beforeCreating(args)
    const { team, who } = await this.#sit()
    if (!who && tool !== CREATE && !(this.audience === CAPTAIN && NEED_NO_TEAM.test(tool)))
      throw new TeamError('no_team', this.audience === CAPTAIN ? NO_TEAM : noSeat(team, this.#options.name))
    const { text, endsTurn, isError } = await this.#host.runtime.call(who?.sessionId ?? MCP_CAPTAIN, tool, args).then(
      (result) => ({ ...result, isError: false }),
      (error: unknown) => ({ text: refusalText(error, team?.id), endsTurn: false, isError: true }),
    )
    if (endsTurn) await this.#turns.end()
    return { text: paragraphs(text, await this.#news(signal), tool === CREATE && !isError && THEN_WAIT), isError }
  }

  async #news(signal: AbortSignal): Promise<string | undefined> {
    const { team, who } = await this.#sit()
    if (!team || !who) return undefined
    if (!who.servesUser && !this.#turns.current) return THEN_WAIT
    const news = await this.#step(who, 'other', signal)
    if (news !== undefined) return news
    // Its turn was stopped. The captain goes on in a new one if it may, and hears there what it has lost.
    const why = who.servesUser && (await this.#step(who, 'other', signal))
    return paragraphs(halt(team, who), why)
  }

  async #look(lastTime: boolean, signal: AbortSignal): Promise<string | undefined> {
    const { team, who } = await this.#sit()
    const news = team && who && this.#isDue(team, who) && (await this.#step(who, 'wake', signal))
    if (this.audience === CAPTAIN) {
      if (news) return news
      return captainsRest(team) ?? (team && lastTime ? captainsIdle(this.#host, team) : undefined)
    }
    if (team && who && !isFinished(team)) this.#workedIn = team.id
    if (news) return paragraphs(this.#instructions(who), news, !who.seat.job && REPLY_BY_WAITING)
    // A finished team that it never worked in may be about to make way for the one that it is meant for.
    if (this.#workedIn && (!team || (team.id === this.#workedIn && (!who || isFinished(team))))) {
      this.#workedIn = undefined
      this.#leave()
      return WORK_IS_OVER
    }
    return lastTime ? membersIdle(this.#host, team, who, this.#options.name) : undefined
  }

  #isDue(team: Team, who: Seated): boolean {
    return isDue(team, who, this.#host.runtime.limits) && !restsUntil(who.seat, Date.now())
  }

  /** What is due to the seat, or nothing if its turn is over. A result that the client gave up on is due again. */
  async #step({ sessionId }: Seated, input: 'wake' | 'other', signal: AbortSignal): Promise<string | undefined> {
    const text = await this.#turns.step(sessionId, input)
    if (text !== undefined && !signal.aborted) return text
    await this.#turns.end()
    return undefined
  }

  #instructions({ sessionId }: Seated): string | undefined {
    const identity = this.#host.runtime.whoIs(sessionId)
    if (!identity || identity.teamId === this.#instructedIn) return undefined
    this.#instructedIn = identity.teamId
    return memberInstructions(identity)
  }

  async #beforeCreating(args: Record<string, unknown>): Promise<void> {
    for (const [key, instead] of Object.entries(UNSUPPORTED))
      if (args[key]) throw new TeamError('unsupported', `Leave out ${key}. ${instead}`)
    await this.#host.prepare()
    // Two captains that both found no team would make two.
    await this.#take({ name: CAPTAIN, key: CAPTAIN }, '')
  }

  #find(team: Team): Seated | undefined {
    const { name } = this.#options
    const commissar = commissarOf(team)
    if (this.audience === 'commissar') return commissar && seated(commissar)
    const who = findSeat(team, name)
    if (who?.member?.removedAt !== undefined) return undefined
    if (who?.member && isCommissar(who.member))
      throw new TeamError(
        'forbidden',
        `${name} is the commissar. Ask the user to start this server with --as commissar.`,
      )
    return who
  }

  /** Finds the agent's seat as the team is now, and takes it if need be. */
  async #sit(): Promise<{ team?: Team; who?: Seated }> {
    const team = this.#host.team()
    const who = team && this.#find(team)
    // The team gives a turn up when its captain restarts.
    if (this.#turns.current !== who?.seat.turn?.key) this.#turns.forget()
    if (this.audience !== CAPTAIN && (this.#seat?.teamId !== team?.id || this.#seat?.name !== who?.name)) this.#leave()
    if (!team || !who || !(await this.#take(who, team.id))) return { team, who }
    // It may have replaced its predecessor before the captain noticed that one go.
    if (who.member && (who.seat.turn || isBriefed(who.seat.job)))
      await this.#host.runtime.board.transact(team.id, (change) => change.signal({ type: 'left', seat: who.name }))
    return this.#sit()
  }

  /** Says whether the seat is newly taken. */
  async #take({ name, key }: Pick<Seated, 'name' | 'key'>, teamId: string): Promise<boolean> {
    if (this.#seat) return false
    const release = await this.#host.attendance.take(key)
    if (!release)
      throw new TeamError(
        'conflict',
        `Another agent is already ${name} in this workspace. Ask the user to end one of you.`,
      )
    this.#seat = { teamId, name, release }
    if (this.audience === CAPTAIN) this.#host.lead()
    return true
  }

  #leave(): void {
    this.#turns.forget()
    this.#seat?.release()
    this.#seat = undefined
  }

  /** A client keeps its server long after its agent has stopped calling. */
  #inOrder<T>(work: () => Promise<T>): Promise<T> {
    return this.#turns.inOrder(async () => {
      clearTimeout(this.#silence)
      try {
        return await work()
      } finally {
        const ms = Math.min(this.#options.patienceMs, this.#turns.current ? Infinity : BETWEEN_WAITS_MS)
        if (this.audience !== CAPTAIN) this.#silence = setTimeout(() => this.#leave(), ms).unref()
      }
    })
  }
}
