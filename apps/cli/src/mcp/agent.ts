import { setTimeout as sleep } from 'node:timers/promises'
import { type Team, TeamError } from '@agent-team/team-kernel'
import {
  CAPTAIN,
  commissarOf,
  findSeat,
  isCommissar,
  isFinished,
  messageOf,
  presetRole,
  type Seated,
  seated,
} from '@agent-team/team-kernel/internal'
import { memberInstructions } from '@agent-team/team-runtime'
import { captainsIdle, captainsRest, membersIdle, NO_TEAM, noSeat, WORK_IS_OVER } from './idle.ts'
import { CAPTAIN_SESSION, POLL_MS, type Table } from './table.ts'
import { Turns } from './turns.ts'
import { type Audience, CREATE, REPLY_BY_WAITING, THEN_WAIT, UNSUPPORTED } from './words.ts'

/** A member with no turn open has only to call again, so it is taken to have stopped after this long. */
const BETWEEN_WAITS_MS = 120_000

export interface AgentOptions {
  name: string
  waitMs: number
  patienceMs: number
}

const paragraphs = (...parts: (string | false | undefined)[]) => parts.filter(Boolean).join('\n\n')

/** The one agent that this process serves. */
export class Agent {
  readonly audience: Audience
  readonly #table: Table
  readonly #options: AgentOptions
  readonly #turns: Turns
  #seat: { teamId: string; name: string; release: () => void } | undefined
  /** The team whose instructions it has had, and the one that it has seen unfinished. */
  #instructedIn: string | undefined
  #workedIn: string | undefined
  #silence: NodeJS.Timeout | undefined
  #queue: Promise<unknown> = Promise.resolve()

  constructor(table: Table, options: AgentOptions) {
    const role = presetRole(options.name)
    this.audience = role === 'captain' || role === 'commissar' ? role : 'member'
    this.#table = table
    this.#options = options
    this.#turns = new Turns(table.runtime)
  }

  /** Runs a team tool. Whatever has come for the agent meanwhile follows its result, or its refusal. */
  call(tool: string, args: Record<string, unknown>, signal: AbortSignal): Promise<{ text: string; isError: boolean }> {
    return this.#inOrder(async () => {
      this.#turns.heard()
      if (tool === CREATE) await this.#beforeCreating(args)
      const { team, who } = await this.#sit()
      if (!who && tool !== CREATE)
        throw new TeamError('no_team', this.audience === CAPTAIN ? NO_TEAM : noSeat(team, this.#options.name))
      const { text, endsTurn, isError } = await this.#table.runtime
        .call(who?.sessionId ?? CAPTAIN_SESSION, tool, args)
        .then(
          (result) => ({ ...result, isError: false }),
          (error: unknown) => ({ text: messageOf(error), endsTurn: false, isError: true }),
        )
      if (endsTurn) await this.#turns.end()
      const now = await this.#sit()
      const inTurn = this.audience === CAPTAIN || this.#turns.isOpen
      const news = now.who && inTurn ? await this.#turns.step(now.who, 'other', signal) : undefined
      const rests = now.who && (news === undefined || (tool === CREATE && !isError))
      return { text: paragraphs(text, news, rests && THEN_WAIT), isError }
    })
  }

  /** Ends the agent's turn, and resolves to what opens its next, or in time to the reason why nothing has. */
  async wait(reply: string | undefined, signal: AbortSignal): Promise<string> {
    const deadline = Date.now() + this.#options.waitMs
    await this.#inOrder(async () => {
      this.#turns.heard()
      await this.#sit()
      await this.#turns.end({ prose: reply })
    })
    for (;;) {
      signal.throwIfAborted()
      const text = await this.#inOrder(() => this.#look(Date.now() >= deadline, signal))
      if (text) return text
      await sleep(POLL_MS, undefined, { signal })
    }
  }

  async close(): Promise<void> {
    await this.#queue
    clearTimeout(this.#silence)
    await this.#table.close()
    this.#leave()
  }

  async #look(lastTime: boolean, signal: AbortSignal): Promise<string | undefined> {
    const { team, who } = await this.#sit()
    const news = team && who && this.#turns.isDue(team, who) && (await this.#turns.step(who, 'wake', signal))
    if (this.audience === CAPTAIN) {
      if (news) return news
      return captainsRest(team) ?? (team && lastTime ? captainsIdle(this.#table, team) : undefined)
    }
    if (team && who && !isFinished(team)) this.#workedIn = team.id
    if (news) return paragraphs(this.#instructions(who), news, !who.seat.job && REPLY_BY_WAITING)
    // A finished team that it never worked in may be about to make way for the one that it is meant for.
    if (this.#workedIn && (!team || (team.id === this.#workedIn && (!who || isFinished(team))))) {
      this.#workedIn = undefined
      this.#leave()
      return WORK_IS_OVER
    }
    return lastTime ? membersIdle(this.#table, team, who, this.#options.name) : undefined
  }

  #instructions({ sessionId }: Seated): string | undefined {
    const identity = this.#table.runtime.whoIs(sessionId)
    if (!identity || identity.teamId === this.#instructedIn) return undefined
    this.#instructedIn = identity.teamId
    return memberInstructions(identity)
  }

  async #beforeCreating(args: Record<string, unknown>): Promise<void> {
    for (const [key, instead] of Object.entries(UNSUPPORTED))
      if (args[key]) throw new TeamError('unsupported', `Leave out ${key}. ${instead}`)
    await this.#table.prepare()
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
    const team = this.#table.team()
    const who = team && this.#find(team)
    this.#turns.dropStale(who)
    if (this.audience !== CAPTAIN && (this.#seat?.teamId !== team?.id || this.#seat?.name !== who?.name)) this.#leave()
    if (!team || !who || !(await this.#take(who, team.id))) return { team, who }
    // It may have replaced its predecessor before the captain noticed that one go.
    if (who.member && (who.seat.turn || who.seat.job?.seen !== undefined))
      await this.#table.runtime.board.transact(team.id, (change) => change.signal({ type: 'left', seat: who.name }))
    return this.#sit()
  }

  /** Says whether the seat is newly taken. */
  async #take({ name, key }: Pick<Seated, 'name' | 'key'>, teamId: string): Promise<boolean> {
    if (this.#seat) return false
    const release = await this.#table.attendance.take(key)
    if (!release)
      throw new TeamError(
        'conflict',
        `Another agent is already ${name} in this workspace. Ask the user to end one of you.`,
      )
    this.#seat = { teamId, name, release }
    if (this.audience === CAPTAIN) this.#table.lead()
    return true
  }

  #leave(): void {
    this.#turns.forget()
    this.#seat?.release()
    this.#seat = undefined
  }

  /** A client may make calls side by side. And it keeps its server long after its agent has stopped calling. */
  #inOrder<T>(work: () => Promise<T>): Promise<T> {
    const result = this.#queue.then(async () => {
      clearTimeout(this.#silence)
      try {
        return await work()
      } finally {
        const ms = Math.min(this.#options.patienceMs, this.#turns.isOpen ? Infinity : BETWEEN_WAITS_MS)
        if (this.audience !== CAPTAIN) this.#silence = setTimeout(() => this.#leave(), ms).unref()
      }
    })
    this.#queue = result.catch(() => {})
    return result
  }
}
