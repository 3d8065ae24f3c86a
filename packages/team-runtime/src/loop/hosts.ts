import { findTask, type Member, type Task, type Team, TeamError } from '@agent-team/team-kernel'
import {
  activeMembers,
  actualRoute,
  CAPTAIN,
  faultFor,
  forModel,
  isIsolated,
  isOpen,
  modelKey,
  modelsOf,
  priceOf,
  refusal,
  seatsOf,
  takersOf,
} from '@agent-team/team-kernel/internal'
import { type AgentSource, type Capabilities, type Host, HostError } from '../host.ts'

const NO_CHECKS = 'This host cannot run checks.'
const NO_LIMITS = 'Its host cannot keep tools from it.'

/** A seat, an identity or a member: whatever may name its host. */
type Hosted = { agent?: string } | undefined

/** Knows which host runs each seat, and what that host can do. */
export class Hosts {
  /** The captain's, which also runs every member that names no other. */
  readonly main: Host
  readonly #agents: AgentSource
  readonly #directory: string | undefined

  constructor(main: Host, agents: Record<string, Host> | AgentSource = {}, directory?: string) {
    this.main = main
    this.#agents = isSource(agents) ? agents : sourceOf(agents)
    this.#directory = directory
  }

  /** What a member may give as its `agent`. */
  get names(): string[] {
    return this.#agents.names()
  }

  of(who: Hosted): Host {
    const agent = who?.agent
    return agent === undefined ? this.main : this.#agents.host(agent)
  }

  capabilities(who: Hosted): Capabilities {
    const host = this.of(who)
    return {
      delivery: host.isAway ? 'pull' : 'step',
      usage: true,
      resumes: true,
      directory: false,
      needsCheckout: false,
      ...host.capabilities,
    }
  }

  /** Refuses a change that asks for something that a host cannot enforce. What was stored before is let be. */
  requireEnforceable(before: Team | undefined, team: Team): void {
    const joined = activeMembers(team).filter(({ name }) => !before?.members.some((other) => other.name === name))
    for (const member of joined) {
      this.#requireUsable(member.agent)
      this.#requireCheckout(team, member)
      this.#requireToolLimit(team, member)
    }
    if (this.#captainOnlyPlans) {
      const isCaptains = (task: Task | undefined) => task?.assignee === CAPTAIN && isOpen(task)
      if (team.tasks.some((task) => isCaptains(task) && !isCaptains(before && findTask(before, task.id))))
        this.requireCaptainAtWork()
    }
    // Left without a route, a member's conversation would stay on the model that it is to leave.
    const lostRoute = team.members.find(({ route }, place) => !route && before?.members[place]?.route)
    if (lostRoute && this.of(lostRoute).currentRoute) throw refusal({ code: 'captains_model_unknown' })
    const terms = ({ budget, moneyBudget, members }: Team) =>
      JSON.stringify([budget?.tokens, moneyBudget?.amount, members.map(({ route }) => route)])
    if (!before || terms(team) !== terms(before)) this.#requireUsage(team)
    const commands = (of: Team) => `${of.check ?? ''}${(isIsolated(of) && of.setup) || ''}`
    if (commands(team) !== (before ? commands(before) : '')) this.#requireShell(team)
    // A pause or a resume changes a task too, and must work from a process that runs no checks.
    const checkOf = (task: Task | undefined) =>
      task?.check && isOpen(task)
        ? JSON.stringify([task.check, task.assignee, task.role, task.writes, task.readOnly])
        : undefined
    const checked = team.tasks.filter(
      (task) => checkOf(task) && (joined.length > 0 || checkOf(task) !== checkOf(before && findTask(before, task.id))),
    )
    const takers = new Set(checked.map((task) => takersOf(team, task)))
    const agents = [...takers].flatMap((seats) =>
      seats.length > 0 ? seats.map(({ member }) => member?.agent) : undefined,
    )
    for (const agent of new Set(agents)) this.requireChecks(team, { agent })
  }

  /** What a host can enforce depends on the captain's conversation, so a new captain's is asked again. */
  requireAdoptable(team: Team, captainSessionId: string): void {
    const obstacle = this.main.cannotAdopt?.()
    if (obstacle) throw new TeamError('unsupported', obstacle)
    const adopted = { ...team, captainSessionId }
    this.#requireUsage(adopted)
    for (const member of activeMembers(team)) this.#requireToolLimit(adopted, member)
  }

  /** A budget holds only if every seat's host counts tokens, and one in money only if every model has a price. */
  #requireUsage(team: Team): void {
    const blind =
      (team.budget ?? team.moneyBudget) && seatsOf(team).find(({ member }) => !this.capabilities(member).usage)
    if (blind) throw refusal({ code: 'no_usage', name: blind.name })
    if (!team.moneyBudget) return
    const captains = this.main.currentRoute?.(team.captainSessionId)
    const unknown = activeMembers(team).flatMap((member) => (actualRoute(member) ? [] : member.name))
    const models = [...modelsOf(team), ...(captains ? [modelKey(captains)] : []), ...unknown]
    const model = models.find((each) => !priceOf(team.prices, each))
    if (model) throw refusal({ code: 'needs_price', model })
  }

  /** In a shared folder a task's check is run by its member's own host. */
  requireChecks(team: Team, who: Hosted): void {
    if (isIsolated(team)) return this.#requireShell(team)
    const host = this.of(who)
    const detail = host.cannotRunChecks ? host.cannotRunChecks(team.captainSessionId) : NO_CHECKS
    if (detail) throw refusal({ code: 'no_checks', detail })
  }

  /** Why checks cannot be run by code, outside any turn. */
  whyNoShell(captainSessionId: string): string | undefined {
    return this.main.cannotRunChecks?.(captainSessionId) ?? (this.main.run ? undefined : NO_CHECKS)
  }

  #requireShell({ captainSessionId }: Team): void {
    const detail = this.whyNoShell(captainSessionId)
    if (detail) throw refusal({ code: 'no_checks', detail })
  }

  #requireToolLimit({ captainSessionId }: Team, member: Member): void {
    const [{ name, tools }, host] = [member, this.of(member)]
    const detail = tools && (host.cannotLimitTools ? host.cannotLimitTools(captainSessionId, tools) : NO_LIMITS)
    if (detail) throw refusal({ code: 'no_tool_limit', name, detail })
  }

  /** A captain's task is done in the user's own folder. */
  requireCaptainAtWork(): void {
    if (this.#captainOnlyPlans)
      throw new TeamError('unsupported', 'This captain can do no task itself. Give it to a member.')
  }

  get #captainOnlyPlans(): boolean {
    return this.#directory !== undefined && this.capabilities(undefined).needsCheckout
  }

  #requireCheckout(team: Team, member: Member): void {
    if (!this.#directory || isIsolated(team) || !this.capabilities(member).needsCheckout) return
    const why = team.isolation?.kind === 'shared' && team.isolation.why ? ` ${forModel(team.isolation.why)}` : ''
    throw new TeamError(
      'unsupported',
      `The agent of ${member.name} needs a checkout of its own, and this team has none.${why}`,
    )
  }

  #requireUsable(agent: string | undefined): void {
    if (agent === undefined) return
    const { names } = this
    const next = names.length > 0 ? `Use one of: ${names.join(', ')}.` : 'Leave out agent.'
    if (!names.includes(agent))
      throw new TeamError('unsupported', `There is no agent ${JSON.stringify(agent)}. ${next}`)
    if (this.#directory && !this.capabilities({ agent }).directory)
      throw new TeamError('unsupported', `The agent ${agent} cannot be started in the team's directory. Use another.`)
  }
}

const isSource = (agents: Record<string, Host> | AgentSource): agents is AgentSource =>
  typeof agents.host === 'function'

const sourceOf = (hosts: Record<string, Host>): AgentSource => ({
  names: () => Object.keys(hosts),
  host: (agent) => (Object.hasOwn(hosts, agent) && hosts[agent]) || absentHost(agent),
})

/** A stored member may name a host that this process lacks. That member cannot be woken, and goes down. */
const absentHost = (agent: string): Host => ({
  isRunning: () => false,
  interrupt() {},
  wake: () => Promise.reject(new HostError(faultFor('member', { code: 'host_lacks', what: JSON.stringify(agent) }))),
})
