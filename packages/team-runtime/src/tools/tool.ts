import type { Learning } from '@agent-team/retro-engine'
import {
  type Actor,
  type Board,
  type Change,
  type Command,
  isTeamError,
  type Task,
  type Team,
  TeamError,
  type TeamEvent,
} from '@agent-team/team-kernel'
import { type Refusal, requireTask } from '@agent-team/team-kernel/internal'
import type { z } from 'zod'
import type { Identity, ToolContext } from '../host.ts'
import type { Background } from '../loop/background.ts'
import type { Commands } from '../loop/commands.ts'
import type { Outcome } from '../loop/committer.ts'
import type { Drivers } from '../loop/drivers.ts'
import type { Grants } from '../loop/grants.ts'
import type { Hosts } from '../loop/hosts.ts'
import type { LiveTurns } from '../loop/live-turns.ts'
import type { Planner } from '../loop/planner.ts'
import type { Roster } from '../loop/roster.ts'
import type { TeamSettings } from '../settings.ts'
import type { TemplateSource } from '../templates/index.ts'
import type { Sources } from '../words/sources.ts'
import { advertise, readArguments, type Shape, shapeOf } from './arguments.ts'

export interface ToolSpec {
  name: string
  description: string
  /** JSON Schema, in the subset that every host accepts. */
  parameters: Record<string, unknown>
}

export interface ToolResult {
  text: string
  /** The caller has nothing more to do: the host should end its turn with no further model request. */
  endsTurn: boolean
  teamId?: string
  events: readonly TeamEvent[]
}

export type Reply = Partial<ToolResult> & { text: string }

/** What tools work with. They are the top of the runtime: none of these knows of them. */
export interface ToolParts extends Sources {
  readonly board: Board
  readonly learning: Learning
  readonly hosts: Hosts
  readonly roster: Roster
  readonly liveTurns: LiveTurns
  readonly planner: Planner
  readonly drivers: Drivers
  readonly commands: Commands
  readonly grants: Grants
  readonly background: Background
  readonly templates: TemplateSource
  readonly checkTimeoutMs: number
  readonly settings: () => TeamSettings
}

/** The refusals that the user can overrule. */
const ASKABLE: Refusal['code'][] = ['users_pause', 'users_cancel', 'users_plan']
/** Of the user's messages since the captain last planned, so many are kept for the members. */
const KEPT_MESSAGES = 5

/** One tool call, with who makes it. */
export class Call {
  readonly parts: ToolParts
  readonly sessionId: string
  readonly context: ToolContext
  readonly identity: Identity | undefined

  constructor(parts: ToolParts, sessionId: string, context: ToolContext) {
    this.parts = parts
    this.sessionId = sessionId
    this.context = context
    this.identity = parts.roster.whoIs(sessionId)
  }

  get who(): Identity {
    if (this.identity) return this.identity
    const caveat = this.parts.roster.caveat()
    throw new TeamError('no_team', `This conversation has no team. Start one with agent_teams_create.${caveat}`)
  }

  get team(): Team {
    return this.parts.board.store.read(this.who.teamId)
  }

  /** By id or key. */
  task(reference: string, team = this.team): Task {
    return requireTask(team, reference)
  }

  /** Runs commands as the caller, all or nothing. The result is the team as it was before. */
  run(...commands: Command[]): Promise<Outcome<Team>> {
    const { teamId, audience } = this.who
    const plans = commands.some(({ type }) => type === 'add_tasks' || type === 'revise')
    return this.withConsent((actor) =>
      this.parts.commands.run(teamId, actor, commands, (change) => {
        if (audience === 'captain' && this.parts.settings().planApproval === 'always')
          change.signal({ type: 'approval_required' })
        if (plans) this.keepUsersWords(change, change.team)
      }),
    )
  }

  /** Stores what the user has written since `known` took down their words. A new team gets at least the latest. */
  keepUsersWords(change: Change, known: Team | undefined): void {
    const all = this.context.userMessages?.() ?? []
    const from = all.findLastIndex(({ id }) => known?.requests.some((kept) => kept.id === id)) + 1
    const messages = all.slice(Math.min(from, all.length - 1)).slice(-KEPT_MESSAGES)
    if (messages.length > 0) change.signal({ type: 'user_asked', messages })
  }

  /** Where only the user may decide, the host asks them. One no holds for the rest of the turn. */
  async withConsent<T>(act: (actor: Actor) => Promise<T>): Promise<T> {
    const { sessionId, context } = this
    const turn = this.parts.liveTurns.turnOf(sessionId)
    for (const allowed: Refusal[] = []; ; ) {
      try {
        return await act({ sessionId, allowed })
      } catch (error) {
        const reason = isTeamError(error) ? error.reason : undefined
        if (!reason || !ASKABLE.includes(reason.code) || !context.confirm || turn?.declined) throw error
        if (await context.confirm(reason)) allowed.push(reason)
        else {
          if (turn) turn.declined = true
          throw error
        }
      }
    }
  }
}

export interface Tool extends ToolSpec {
  run(args: unknown, call: Call): Promise<Reply>
}

type Run<Args> = (args: Args, call: Call) => Reply | Promise<Reply>

export function tool<Schema extends z.ZodType>(
  name: string,
  description: string,
  schema: Schema,
  run: Run<z.output<Schema>>,
): Tool {
  const shape: Shape = shapeOf(schema)
  return {
    name: `agent_teams_${name}`,
    description,
    parameters: { ...advertise(shape) },
    run: async (args, call) => run(readArguments(schema, shape, args) as z.output<Schema>, call),
  }
}

/** For a call that adds something each time. Models sometimes write one call twice into a response. */
export const oncePerResponse =
  <Args>(run: Run<Args>): Run<Args> =>
  async (args, call) => {
    const made = call.parts.liveTurns.turnOf(call.sessionId)?.calls
    const key = JSON.stringify(args)
    const same = made?.get(run) ?? new Set<string>()
    if (same.has(key))
      return { text: 'Not run: it repeats a call of this same response. If you meant two, call again.' }
    made?.set(run, same.add(key))
    try {
      return await run(args, call)
    } catch (error) {
      same.delete(key)
      throw error
    }
  }
