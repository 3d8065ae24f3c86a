import type { Checkouts } from '@agent-team/git-checkouts'
import { DEFAULT_ESTIMATES, type Estimates, Learning, redactValuesOf } from '@agent-team/retro-engine'
import { Board, type Limits, type Team, type TeamStore } from '@agent-team/team-kernel'
import { awaitsFinalChecks, captainOf, isDue, isOpen, type Locale, SIZE } from '@agent-team/team-kernel/internal'
import { act } from './act.ts'
import type {
  Activity,
  AgentSource,
  Clock,
  Host,
  Identity,
  StepDecision,
  StepReport,
  StepStart,
  ToolContext,
  TurnReport,
} from './host.ts'
import { Changes } from './landing/changes.ts'
import type { Chores } from './landing/chores.ts'
import type { Mirror } from './landing/paths.ts'
import { Background } from './loop/background.ts'
import { Commands } from './loop/commands.ts'
import type { Driver } from './loop/driver.ts'
import { Drivers } from './loop/drivers.ts'
import { Grants } from './loop/grants.ts'
import { Hosts } from './loop/hosts.ts'
import { isLeaderless } from './loop/lead.ts'
import { type Doing, LiveTurns } from './loop/live-turns.ts'
import { Performer } from './loop/performer.ts'
import { Planner } from './loop/planner.ts'
import { Reports } from './loop/reports.ts'
import { RetiredMembers } from './loop/retired-members.ts'
import { Roster } from './loop/roster.ts'
import { Steps } from './loop/steps.ts'
import { planningNotes } from './planning-notes.ts'
import type { TeamSettings } from './settings.ts'
import { builtInTemplates, type TemplateSource } from './templates/index.ts'
import type { ToolParts } from './tools/call.ts'
import { callTool } from './tools/catalog.ts'
import type { ToolResult } from './tools/tool.ts'
import type { UserAction } from './user-actions.ts'
import { describeTeam } from './view/describe.ts'
import { writeFacts } from './words/lessons.ts'

export interface RuntimeOptions {
  store: TeamStore
  /** Runs the captain, and every member that names no other. */
  host: Host
  /** Further hosts, by the name that a member gives as its `agent`. */
  agents?: Record<string, Host> | AgentSource
  /** Where the teams work. Default: the workspace of `checkouts`. */
  directory?: string
  /** Gives each member a checkout of its own. Without it, members share one folder. */
  checkouts?: Checkouts
  /** Without it, only the workspace's own path is changed to lead to a checkout. `openWorkspace` gives one. */
  mirror?: Mirror
  /** With `shared`, new teams share one folder even where they could have checkouts. Default `auto`. */
  isolation?: 'auto' | 'shared'
  clock?: Clock
  newId?: () => string
  limits?: Partial<Limits>
  estimates?: Estimates
  /** Read at each use, so that a change applies without a restart. */
  settings?: () => TeamSettings
  templates?: TemplateSource
  /** How long a check or a setup command may run. Default 10 minutes. */
  checkTimeoutMs?: number
  /** Hears of faults that no caller is waiting for. Default: the console. */
  onError?: (error: unknown) => void
}

export const systemClock: Clock = {
  now: () => Date.now(),
  after(ms, callback) {
    const timer = setTimeout(callback, ms)
    return () => clearTimeout(timer)
  },
}

/** Runs the teams of one workspace on a host. Every method is harmless for a conversation that is in no team. */
export class TeamRuntime {
  readonly store: TeamStore
  readonly board: Board
  readonly host: Host
  readonly limits: Limits
  readonly estimates: Estimates
  readonly learning: Learning
  readonly settings: () => TeamSettings
  readonly changes: Changes
  readonly #parts: ToolParts
  readonly #steps: Steps
  readonly #reports: Reports
  readonly #forgetSecrets: (() => void) | undefined

  constructor(options: RuntimeOptions) {
    const { store, host, clock = systemClock, newId, limits, estimates = DEFAULT_ESTIMATES } = options
    const { checkouts, directory = checkouts?.workspace, isolation = 'auto' } = options
    const { agents, templates = builtInTemplates, checkTimeoutMs = 600_000 } = options
    const background = new Background(options.onError ?? ((error) => console.error('agent-team:', error)))
    const now = () => clock.now()
    this.store = store
    this.host = host
    this.settings = options.settings ?? (() => ({}))
    const hosts = new Hosts(host, agents, directory)
    const grants = new Grants(hosts, this.settings)
    this.board = new Board(store, { now, newId, limits, fallbacks: (agent) => grants.fallbacks(agent) })
    this.limits = this.board.limits
    this.estimates = estimates
    this.learning = new Learning(store, { estimates, now })
    const { board, learning, settings } = this
    const retired = new RetiredMembers(store)
    const roster = new Roster(store, retired, { directory, checkouts })
    const liveTurns = new LiveTurns(hosts, clock)
    const files = { checkouts, directory, checkTimeoutMs, mirror: options.mirror }
    const base = {
      ...files,
      board,
      limits: board.limits,
      learning,
      estimates,
      clock,
      hosts,
      roster,
      liveTurns,
      background,
      grants,
      settings,
    }
    const planner = new Planner(base)
    const drivers = new Drivers({ ...base, planner, performer: new Performer(base) })
    const commands = new Commands(drivers, hosts, retired, background)
    this.#parts = { ...base, planner, drivers, commands, templates, isolation }
    this.changes = new Changes({ store, checkouts, drivers })
    this.#steps = new Steps(this.#parts)
    this.#reports = new Reports(this.#parts)
    this.#forgetSecrets = checkouts?.privateVariables && redactValuesOf(checkouts.privateVariables.bind(checkouts))
  }

  /** Also knows former and retired members. Never throws. */
  whoIs(sessionId: string): Identity | undefined {
    return this.#parts.roster.whoIs(sessionId)
  }

  /** The live team that a conversation is in. */
  teamOf(sessionId: string): Team | undefined {
    const who = this.whoIs(sessionId)
    return who && who.standing !== 'retired' ? this.store.read(who.teamId) : undefined
  }

  /** The live teams that can be read. */
  teams(): Team[] {
    return this.#parts.roster.liveTeams()
  }

  /** A captain's conversation is live in this process, which now leads its team. Creating a team does this too. */
  attach(captainSessionId: string): void {
    this.#driverOf(captainSessionId)?.attach(captainSessionId)
  }

  detach(captainSessionId: string): void {
    this.#driverOf(captainSessionId)?.detach()
  }

  /** New prices then reach the teams that are led here at once, and not only with their next change. */
  settingsChanged(): void {
    this.#parts.drivers.passAll()
  }

  /** The captains that a host should load after a restart, because their teams were at work a short while ago. */
  resumable(): string[] {
    const since = this.#parts.clock.now() - this.limits.resumeWithinMs
    return this.#parts.roster
      .unsettledTeams()
      .filter((team) => team.updatedAt >= since && this.isStranded(team))
      .map(({ captainSessionId }) => captainSessionId)
  }

  /** Its file says that it is at work, and no process leads it. Attaching its captain resumes or pauses it. */
  isStranded(team: Team): boolean {
    if (team.phase !== 'running' || this.#parts.drivers.find(team.id)?.lead.held) return false
    const unfinished =
      team.tasks.some(isOpen) ||
      awaitsFinalChecks(team) ||
      team.writing !== undefined ||
      team.captain.turn?.origin === 'team' ||
      isDue(team, captainOf(team), this.limits)
    return unfinished && isLeaderless(this.store, team.id)
  }

  /** Runs a tool of `toolsFor` as that conversation. A refusal is a `TeamError`, worded for the model. */
  call(sessionId: string, tool: string, args: unknown, context: ToolContext = {}): Promise<ToolResult> {
    return callTool(this.#parts, sessionId, tool, args, context)
  }

  /** To be awaited before each model request. Never rejects. */
  async beforeStep(sessionId: string, step: StepStart): Promise<StepDecision> {
    if (this.#closed) return { proceed: step.input !== 'wake' }
    // First, so that the captain hears in this step of what its last command took out.
    const edits = this.#choresOf(sessionId)?.captainsEdits
    if (edits?.isWatching) await edits.afterTools()
    const [decision] = await Promise.all([
      this.#steps.begin(sessionId, step),
      this.#choresOf(sessionId)?.captainsTree.afterTools(),
    ])
    return decision
  }

  /**
   * To be awaited before each tool call, the team's too, by a host that has `toolsAtRest`. `files` are all that the call
   * can change in the workspace, if that is known. Never rejects.
   */
  async beforeTool(sessionId: string, files?: string[]): Promise<void> {
    const chores = this.#choresOf(sessionId)
    await Promise.all([chores?.captainsTree.beforeTool(files), chores?.captainsEdits.beforeTool(files)])
  }

  /** After each response, and before its tool calls run. */
  afterStep(sessionId: string, report: StepReport = {}): void {
    if (!this.#closed) this.#reports.stepEnded(sessionId, report)
  }

  activity(sessionId: string, activity: Activity): void {
    if (!this.#closed) this.#reports.activity(sessionId, activity)
  }

  /**
   * Asks the user whether this conversation's running turn may do `what`, and waits for the answer. False as well if
   * `signal` aborts, the turn ends or is stopped, the team is not led here, or `what` is blank or over 4,000 characters.
   * Never rejects.
   */
  async askPermission(sessionId: string, what: string, signal: AbortSignal): Promise<boolean> {
    const who = this.whoIs(sessionId)
    const driver = who?.standing === 'active' ? this.#parts.drivers.find(who.teamId) : undefined
    if (!who || !driver?.lead.held) return false
    if (what.length <= SIZE.permissionChars) return driver.permissions.ask(who, what, signal)
    this.activity(sessionId, { kind: 'denied', what: `(over ${SIZE.permissionChars} characters) ${what}` })
    return false
  }

  /** After each turn, however it ended. Never rejects. */
  async turnEnded(sessionId: string, report: TurnReport): Promise<void> {
    if (this.#closed) return
    const ended = this.#reports.turnEnded(sessionId, report)
    const chores = this.#choresOf(sessionId)
    await Promise.all([ended, chores?.captainsTree.afterTools(), chores?.captainsEdits.afterTools()])
  }

  /** Resolves when the team will do nothing more by itself: it is finished, paused, staged or waiting for the user. */
  async untilRest(captainSessionId: string): Promise<void> {
    await this.#driverOf(captainSessionId)?.untilRest()
  }

  /** Only for what a person really did. */
  async act(teamId: string, action: UserAction): Promise<void> {
    await act({ ...this.#parts, store: this.store, changes: this.changes }, teamId, action)
  }

  /** The user makes this conversation the captain of another's team. The host must have given it a captain's tools. */
  async takeOver(sessionId: string, teamId: string): Promise<void> {
    await this.call(sessionId, 'agent_teams_create', { adopt: teamId })
  }

  /** A team's state as plain text for a person. */
  describe(teamId: string, locale: Locale = 'en'): string {
    const fault = this.#parts.drivers.find(teamId)?.faults.lasting
    return describeTeam(this, this.changes.read(teamId), locale, fault, this.changes.isCutShort(teamId))
  }

  /** What a running conversation of this process is at just now. */
  doing(sessionId: string): Doing | undefined {
    return this.#parts.liveTurns.turnOf(sessionId)?.doing
  }

  /** For a captain that is about to plan: facts, calibration, granted models, templates and teams to adopt. */
  planningNotes(sessionId: string): Promise<string | undefined> {
    return planningNotes(this.#parts, sessionId)
  }

  /** The part of those notes that holds for any host: the commands that have worked here, and what is pinned. */
  facts(): Promise<string | undefined> {
    return writeFacts(this.learning.facts())
  }

  /** For start-up. Finds the live teams without holding the host up, then learns in the background what it missed. */
  async catchUp(): Promise<void> {
    await this.#parts.roster.index()
    if (!this.#closed) this.#parts.background.run(this.learning.backfill().finally(() => this.learning.readAhead()))
  }

  /** Interrupts the members, stores what is pending, and leaves no timer, lock or listener. Teams resume later. */
  async close(): Promise<void> {
    this.#parts.drivers.close()
    await this.#parts.background.drain()
    this.#forgetSecrets?.()
    this.#parts.checkouts?.rest?.()
  }

  #choresOf(captainSessionId: string): Chores | undefined {
    return this.#driverOf(captainSessionId)?.chores
  }

  #driverOf(captainSessionId: string): Driver | undefined {
    const who = this.whoIs(captainSessionId)
    return who?.audience === 'captain' && !this.#closed ? this.#parts.drivers.of(who.teamId) : undefined
  }

  get #closed(): boolean {
    return this.#parts.drivers.closed
  }
}
