import { resolve } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { type AcpHost, GrantedAgents } from '@agent-team/acp-adapter'
import { inline, type TeamRuntime, Views } from '@agent-team/team-runtime'
import { localShell, openWorkspace, realPath } from '@agent-team/team-runtime/node'
import { reasonText } from '@agent-team/team-runtime/text'
import type { TeamView } from '@agent-team/team-runtime/view'
import { type Place, reportError, stateDirOf } from '../workspace.ts'
import { Decisions, permissionQuestion } from './decisions.ts'
import type { Progress } from './progress.ts'
import { isYes, type Questions } from './questions.ts'

const LOOK_MS = 50
const USE_A_TEAM = 'Have a team do this. Change no files before it exists.'

export interface TeamRunOptions extends Place {
  agent: string
  captain: string
  yes?: boolean
  /** The user's own, which take the place of the plan's. */
  check?: string
  setup?: string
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
  #etag: string | undefined
  #teamId: string | undefined
  #failure: Error | undefined

  constructor(options: TeamRunOptions) {
    const { agent, progress, questions, yes = false, signal } = options
    const workspace = realPath(resolve(options.workspace))
    this.#options = options
    this.#agents = new GrantedAgents({
      workspace,
      runtime: () => this.runtime,
      run: localShell,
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
      host: this.#host,
      agents: this.#agents,
      settings,
      onError: reportError,
    })
    this.runtime = opened.runtime
    this.ready = opened.ready
    this.#views = new Views(this.runtime)
    this.#decisions = new Decisions(this.runtime, questions, yes)
  }

  plan(goal: string): void {
    this.#say(`${USE_A_TEAM}\n\n${goal}`)
  }

  async useTemplate(template: string, goal: string): Promise<void> {
    const { captain, check, setup } = this.#options
    const known = this.runtime.learning.facts()
    const plan = { name: inline(goal, 60), goal, template, check: check ?? known.check, setup: setup ?? known.setup }
    await this.runtime.call(captain, 'agent_teams_create', plan)
  }

  async resume(message: string | undefined): Promise<void> {
    const team = this.runtime.teamOf(this.#options.captain)
    if (team) await this.#see(team.id)
    this.runtime.attach(this.#options.captain)
    await this.#goOn(message)
  }

  /** Resolves when there is nothing more to wait for. Rejects if the captain failed before it had a team. */
  async follow(): Promise<void> {
    const { signal, questions } = this.#options
    for (;;) {
      await this.#untilQuiet()
      if (this.#failure && !this.team) throw this.#failure
      const isOver = this.team?.ending === 'finished' || this.team?.phase === 'archived'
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
    await this.#look()
  }

  async #goOn(message: string | undefined): Promise<void> {
    const team = this.runtime.teamOf(this.#options.captain)
    // Also for a running team, whose members that have given up then try again.
    if (team && team.phase !== 'staged') await this.runtime.act(team.id, { type: 'resume' })
    if (message) this.#say(message)
  }

  #say(text: string): void {
    void this.#host.say(this.#options.captain, text).then((end) => {
      const fault = end.kind === 'failed' ? end.fault : undefined
      this.#failure = fault && new Error(fault.reason ? reasonText(fault.reason, 'en') : fault.message)
    })
  }

  async #untilQuiet(): Promise<void> {
    const { captain, signal } = this.#options
    const isBusy = () => this.#host.isRunning(captain) || this.#decisions.isBusy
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
    await this.#see(teamId)
    const answer = this.#views.state({ teamId }, this.#etag)
    const [team] = answer?.state.teams ?? []
    // Until its first dispatch has been stored, which also marks its seats, its plan would be shown as stuck.
    if (!team || (!team.unmetered && team.revision <= 1)) return false
    const changed = team.revision !== this.team?.revision || team.id !== this.team.id
    if (team.id !== this.team?.id) {
      const { progress, yes } = this.#options
      progress.event({ type: 'team', id: team.id, name: team.name })
      if (yes) progress.event({ type: 'plan', text: this.runtime.describe(team.id) })
    }
    this.#etag = answer?.etag
    this.team = team
    this.#options.progress.show(team)
    return changed
  }

  async #see(teamId: string): Promise<void> {
    const { check, setup } = this.#options
    if (teamId === this.#teamId) return
    this.#teamId = teamId
    if (check ?? setup) await this.runtime.act(teamId, { type: 'set_checks', check, setup })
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
