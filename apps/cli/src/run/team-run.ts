import { resolve } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { type AcpHost, GrantedAgents } from '@agent-team/acp-adapter'
import { inline, type TeamRuntime, Views } from '@agent-team/team-runtime'
import { localShell, openWorkspace, realPath } from '@agent-team/team-runtime/node'
import { reasonText } from '@agent-team/team-runtime/text'
import type { TeamView } from '@agent-team/team-runtime/view'
import { checkoutsOf, type Place, reportError, stateDirOf } from '../workspace.ts'
import { captainsCopy } from './captains-copy.ts'
import { Decisions, permissionQuestion, type UsersTerms } from './decisions.ts'
import { shortfall } from './outcome.ts'
import type { Progress } from './progress.ts'
import { isYes, type Questions } from './questions.ts'

const LOOK_MS = 50
const GO_ON = 'Go on, and have the work finished that is still open, failed or cancelled. Or tell me what it needs.'

export interface TeamRunOptions extends Place, UsersTerms {
  agent: string
  captain: string
  progress: Progress
  /** Absent where nobody can answer. */
  questions: Questions | undefined
  /** Aborts on Ctrl-C. */
  signal: AbortSignal
}

/** One team that this process leads, with an agent for its captain. */
export class TeamRun {
  readonly runtime: TeamRuntime
  readonly ready: Promise<void>
  /** As last seen, which outlasts its archiving. */
  team: TeamView | undefined
  readonly #options: TeamRunOptions
  readonly #agents: GrantedAgents
  readonly #host: AcpHost
  readonly #views: Views
  readonly #decisions: Decisions
  readonly #copy: ReturnType<typeof captainsCopy>
  readonly #startedAt = Date.now()
  #saying = 0
  #etag: string | undefined
  #teamId: string | undefined
  #failure: Error | undefined

  constructor(options: TeamRunOptions) {
    const { agent, progress, questions, yes = false, signal } = options
    const workspace = realPath(resolve(options.workspace))
    const checkouts = checkoutsOf({ ...options, workspace })
    this.#options = options
    this.#copy = captainsCopy(checkouts, options.captain)
    this.#agents = new GrantedAgents({
      workspace,
      runtime: () => this.runtime,
      run: localShell,
      captainsCopy: () => this.#copy.refresh(),
      askUser: (...request) => this.#permit(...request),
      show: (text) => progress.event({ type: 'said', text }),
      confirm: async (refusal, withdrawn) => {
        const question = `${reasonText(refusal, 'en')} [y/N]`
        return isYes(await questions?.ask(question, AbortSignal.any([withdrawn, signal])))
      },
    })
    this.#host = this.#agents.host(agent)
    // A plan that is to get the user's commands must wait for them, whoever approves it.
    const waits = !yes || (options.check ?? options.setup) !== undefined
    const settings = () => (waits ? { planApproval: 'always' as const } : {})
    const stateDir = stateDirOf(options)
    const opened = openWorkspace({
      workspace,
      stateDir,
      checkouts,
      host: this.#host,
      agents: this.#agents,
      settings,
      onError: reportError,
    })
    this.runtime = opened.runtime
    this.ready = opened.ready
    this.#views = new Views(this.runtime)
    this.#decisions = new Decisions(this.runtime, questions, options)
  }

  plan(goal: string): void {
    this.#say(goal)
  }

  async useTemplate(template: string, goal: string): Promise<void> {
    const { captain, check, setup } = this.#options
    const known = this.runtime.learning.facts()
    const plan = { name: inline(goal, 60), goal, template, check: check ?? known.check, setup: setup ?? known.setup }
    await this.runtime.call(captain, 'agent_teams_create', plan)
  }

  async resume(message: string | undefined): Promise<void> {
    const team = this.runtime.teamOf(this.#options.captain)
    if (team) await this.#decisions.setCommands(team.id)
    this.runtime.attach(this.#options.captain)
    await this.#goOn(message)
  }

  /** Resolves when there is nothing more to wait for. Rejects if the captain failed before it had a team. */
  async follow(): Promise<void> {
    const { signal, questions } = this.#options
    for (;;) {
      await this.#untilQuiet()
      if (this.#failure && !this.team) throw this.#failure
      const isOver =
        this.team && (this.team.ending === 'finished' || this.team.phase === 'archived' || !shortfall(this.team))
      if (isOver || signal.aborted || this.#decisions.declined || !questions || !(await this.#askHowToGoOn(questions)))
        return
    }
  }

  /** Pauses what is unfinished, and ends every agent. */
  async close(): Promise<void> {
    const team = this.runtime.teamOf(this.#options.captain)
    const leaves = this.#options.signal.aborted || this.#decisions.declined
    if (leaves && team?.phase === 'running' && this.team?.phase !== 'finished')
      await this.runtime.act(team.id, { type: 'pause' }).catch(reportError)
    await this.runtime.close()
    await this.#agents.close()
    await this.#copy.remove().catch(reportError)
    await this.#look()
  }

  /** Those that the captain has archived in this run, before its last. */
  earlierTeams(): TeamView[] {
    const { store } = this.runtime
    const teams: TeamView[] = []
    for (const teamId of store.listArchived()) {
      const [team] = this.#views.state({ teamId })?.state.teams ?? []
      if (!team?.archivedAt || team.archivedAt < this.#startedAt) break
      if (store.read(teamId).captainSessionId === this.#options.captain && teamId !== this.team?.id) teams.push(team)
    }
    return teams
  }

  async #goOn(message: string | undefined): Promise<void> {
    const team = this.runtime.teamOf(this.#options.captain)
    // Also for a running team, whose members that have given up then try again.
    if (team && team.phase !== 'staged') await this.runtime.act(team.id, { type: 'resume' })
    await this.#look()
    // A resume alone does not move work that waits for the captain's decision.
    const isStuck = this.team?.phase !== 'staged' && this.team?.health.level === 'blocked' && !this.team.ending
    if (message || isStuck || this.team?.ending === 'incomplete') this.#say(message || GO_ON)
  }

  #say(text: string): void {
    this.#saying++
    void this.#sayUntilHeard(text).finally(() => this.#saying--)
  }

  /** Once there is a team, the runtime sees to its captain's faults. */
  async #sayUntilHeard(text: string): Promise<void> {
    const { captain, progress, signal } = this.#options
    for (const waitMs of [...this.runtime.limits.retryDelaysMs, undefined]) {
      const end = await this.#host.say(captain, text)
      const { kind, reason, message } = (end.kind === 'failed' && end.fault) || {}
      this.#failure = message === undefined ? undefined : new Error(reason ? reasonText(reason, 'en') : message)
      const mayPass = (kind === 'transient' || kind === 'rate_limit') && (!reason || reason.code === 'no_output')
      if (!mayPass || waitMs === undefined || this.runtime.whoIs(captain)) return
      progress.event({
        type: 'trouble',
        name: 'captain',
        text: `${this.#failure?.message} Trying again in ${waitMs / 1000} s.`,
      })
      if (!(await sleep(waitMs, true, { signal }).catch(() => false))) return
    }
  }

  async #untilQuiet(): Promise<void> {
    const { captain, signal } = this.#options
    const isBusy = () => this.#saying > 0 || this.#host.isRunning(captain) || this.#decisions.isBusy
    let rest: Promise<boolean> | undefined
    while (!signal.aborted && !this.#decisions.declined) {
      const wasBusy = isBusy()
      if (wasBusy) rest = undefined
      else rest ??= this.runtime.untilRest(captain).then(() => true)
      const rests = await Promise.race([sleep(LOOK_MS, false), ...(rest ? [rest] : [])])
      const changed = await this.#look()
      if (this.team) this.#decisions.follow(this.team)
      if (rests) rest = undefined
      if (rests && !changed && !isBusy()) return
    }
  }

  /** False if the user leaves. */
  async #askHowToGoOn(questions: Questions): Promise<boolean> {
    const { team } = this
    if (this.#failure) reportError(this.#failure)
    const resumes = team && team.phase !== 'staged' ? ' or r to resume,' : ''
    const question = `Type a message for the captain,${resumes} or press Enter to leave:`
    const withdrawal = new AbortController()
    const asked = questions.ask(
      team ? `${this.runtime.describe(team.id)}\n\n${question}` : question,
      AbortSignal.any([withdrawal.signal, this.#options.signal]),
    )
    // The user may act in the panel instead.
    while ((await Promise.race([asked, sleep(LOOK_MS, false)])) === false) if (await this.#look()) withdrawal.abort()
    const answer = await asked
    if (answer) await this.#goOn(resumes && /^r$/i.test(answer) ? undefined : answer)
    return withdrawal.signal.aborted || !!answer
  }

  /** Says whether the team has changed. */
  async #look(): Promise<boolean> {
    const teamId = this.runtime.whoIs(this.#options.captain)?.teamId ?? this.#teamId
    if (!teamId) return false
    this.#teamId = teamId
    const answer = this.#views.state({ teamId }, this.#etag)
    const [team] = answer?.state.teams ?? []
    // Until its first dispatch has been stored, which also marks its seats, its plan would be shown as stuck.
    if (!team || (!team.unmetered && team.revision <= 1)) return false
    const changed = team.revision !== this.team?.revision || team.id !== this.team.id
    if (team.id !== this.team?.id) {
      if (team.phase === 'staged') await this.#decisions.setCommands(team.id)
      const { progress, yes } = this.#options
      progress.event({ type: 'team', id: team.id, name: team.name })
      const approved = team.phase === 'staged' ? '\nApproved, by --yes.' : ''
      if (yes) progress.event({ type: 'plan', text: this.runtime.describe(team.id) + approved })
    }
    this.#etag = answer?.etag
    this.team = team
    this.#options.progress.show(team)
    return changed
  }

  async #permit(sessionId: string, what: string, signal: AbortSignal): Promise<boolean | undefined> {
    const { questions, progress } = this.#options
    const who = this.runtime.whoIs(sessionId)
    if (!questions) {
      progress.event({ type: 'refused', name: who?.name ?? 'captain', what })
      return undefined
    }
    // Until there is a team, only the terminal can answer.
    return who
      ? this.runtime.askPermission(sessionId, what, signal)
      : isYes(await questions.ask(permissionQuestion('The captain', what), signal))
  }
}
