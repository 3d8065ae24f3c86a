import type { Checkouts } from '@agent-team/git-checkouts'
import type { Learning } from '@agent-team/retro-engine'
import { type Board, type Task, type Team, TeamError } from '@agent-team/team-kernel'
import { requireTask } from '@agent-team/team-kernel/internal'
import type { Identity, ToolContext } from '../host.ts'
import type { Mirror } from '../landing/paths.ts'
import type { Background } from '../loop/background.ts'
import type { Commands } from '../loop/commands.ts'
import type { Drivers } from '../loop/drivers.ts'
import type { Grants } from '../loop/grants.ts'
import type { Hosts } from '../loop/hosts.ts'
import type { LiveTurns } from '../loop/live-turns.ts'
import type { Planner } from '../loop/planner.ts'
import type { Roster } from '../loop/roster.ts'
import type { TeamSettings } from '../settings.ts'
import type { TemplateSource } from '../templates/index.ts'
import type { Sources } from '../words/sources.ts'

/** What tools work with. They are the top of the runtime: none of these knows of them. */
export interface ToolParts extends Sources {
  mirror?: Mirror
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
  readonly checkouts: Checkouts | undefined
  readonly directory: string | undefined
  readonly isolation: 'auto' | 'shared'
  readonly settings: () => TeamSettings
}

/** Who makes a tool call, and in which team. */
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
}
