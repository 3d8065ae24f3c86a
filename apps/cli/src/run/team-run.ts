import { setTimeout as sleep } from 'node:timers/promises'
import { inline, type TeamRuntime } from '@agent-team/team-runtime'
import { describeTeam } from '../describe-team.ts'
import { reportError } from '../workspace.ts'
import { Captain } from './captain.ts'
import { Decisions } from './decisions.ts'
import type { AgentsOptions, OpenAgents } from './open-agents.ts'
import { shortfall } from './outcome.ts'
import type { Questions } from './questions.ts'
import { setbacksOf } from './setbacks.ts'
import { TeamWatch } from './team-watch.ts'
import { goOn, SAID_NO } from './words.ts'

const LOOK_MS = 50
const NO_TEAM = 'There is no team yet, and nothing has changed in your files.'

export interface TeamRunOptions extends AgentsOptions {
  /** The id of the captain's conversation. */
  captain: string
}

/** Starts or resumes a team, and decides when the run is over. */
export class TeamRun {
  readonly watch: TeamWatch
  readonly #options: TeamRunOptions
  readonly #agents: OpenAgents
  readonly #runtime: TeamRuntime
  readonly #captain: Captain
  readonly #decisions: Decisions
  readonly #setbacksShown = new Set<string>()

  constructor(agents: OpenAgents, options: TeamRunOptions) {
    const { runtime, host } = agents
    const { captain, progress, questions, signal } = options
    this.#options = options
    this.#agents = agents
    this.#runtime = runtime
    this.watch = new TeamWatch(runtime, captain)
    this.#captain = new Captain({ sessionId: captain, host, runtime, progress, signal })
    this.#decisions = new Decisions(runtime, this.#captain, questions, options)
    questions?.onUnasked((line) => void this.#passOn(line, questions))
  }

  plan(goal: string): void {
    this.#captain.say(goal)
  }

  async useTemplate(template: string, goal: string): Promise<void> {
    const { captain, check, setup } = this.#options
    const known = this.#runtime.learning.facts()
    const plan = { name: inline(goal, 60), goal, template, check: check ?? known.check, setup: setup ?? known.setup }
    await this.#runtime.call(captain, 'agent_teams_create', plan)
  }

  async resume(message: string | undefined): Promise<void> {
    const team = this.#runtime.teamOf(this.#options.captain)
    if (team) await this.#decisions.setCommands(team.id)
    if (team) this.#newSetbacks(team.id)
    this.#runtime.attach(this.#options.captain)
    await this.#goOn(message)
  }

  /** Resolves when there is nothing more to wait for. Rejects if the captain failed before it had a team. */
  async follow(): Promise<void> {
    const { signal, questions } = this.#options
    for (;;) {
      await this.#untilQuiet()
      const { team } = this.watch
      if (this.#captain.failure && !team) throw this.#captain.failure
      const isOver = team && (team.ending === 'finished' || team.phase === 'archived' || !shortfall(team))
      if (isOver || signal.aborted || this.#decisions.declined || !questions || !(await this.#askHowToGoOn(questions)))
        return
    }
  }

  /** Pauses what is unfinished, and ends every agent. */
  async close(): Promise<void> {
    const team = this.#runtime.teamOf(this.#options.captain)
    const leaves = this.#options.signal.aborted || this.#decisions.declined
    if (leaves && team?.phase === 'running' && this.watch.team?.phase !== 'finished')
      await this.#runtime.act(team.id, { type: 'pause' }).catch(reportError)
    if (team && this.#decisions.saidNo) {
      // The captain reads it when the team goes on, so leaving costs no request.
      this.#runtime.detach(this.#options.captain)
      await this.#runtime.act(team.id, { type: 'send_message', to: 'captain', content: SAID_NO }).catch(reportError)
    }
    await this.#agents.close()
    await this.#show()
  }

  async #goOn(message: string | undefined): Promise<void> {
    const stored = this.#runtime.teamOf(this.#options.captain)
    // Also for a running team, whose members that have given up then try again.
    if (stored && stored.phase !== 'staged') await this.#runtime.act(stored.id, { type: 'resume' })
    await this.#show()
    const { team } = this.watch
    // A resume alone does not move work that waits for the captain's decision.
    const isStuck = team?.phase !== 'staged' && team?.health.level === 'blocked' && !team.ending
    if (message || isStuck || team?.ending === 'incomplete') this.#captain.say(message || goOn(team?.progress.undone))
  }

  /** Progress would be drawn over what is being typed, so Enter alone asks for the message. */
  async #passOn(line: string, questions: Questions): Promise<void> {
    const message = line || (await questions.ask('Message for the captain:', this.#options.signal))
    if (message) this.#captain.say(message)
  }

  async #untilQuiet(): Promise<void> {
    const { captain, signal } = this.#options
    const isBusy = () => this.#captain.isBusy || this.#decisions.isBusy
    let rest: Promise<boolean> | undefined
    while (!signal.aborted && !this.#decisions.declined) {
      if (isBusy()) rest = undefined
      else rest ??= this.#runtime.untilRest(captain).then(() => true)
      const rests = await Promise.race([sleep(LOOK_MS, false), ...(rest ? [rest] : [])])
      const changed = await this.#show()
      if (this.watch.team) this.#decisions.follow(this.watch.team)
      if (rests) rest = undefined
      if (rests && !changed && !isBusy()) return
    }
  }

  /** False if the user leaves. */
  async #askHowToGoOn(questions: Questions): Promise<boolean> {
    const { team } = this.watch
    if (this.#captain.failure) reportError(this.#captain.failure)
    const resumes = team && team.phase !== 'staged' ? ' or r to resume,' : ''
    const question = `Type a message for the captain,${resumes} or press Enter to leave:`
    const withdrawal = new AbortController()
    const asked = questions.ask(
      team ? `${describeTeam(this.#runtime, team.id)}\n\n${question}` : `${NO_TEAM}\n${question}`,
      AbortSignal.any([withdrawal.signal, this.#options.signal]),
    )
    // The user may act in the panel instead.
    while ((await Promise.race([asked, sleep(LOOK_MS, false)])) === false) if (await this.#show()) withdrawal.abort()
    const answer = await asked
    if (answer) await this.#goOn(resumes && /^r$/i.test(answer) ? undefined : answer)
    return withdrawal.signal.aborted || !!answer
  }

  /** Says whether the team has changed. */
  async #show(): Promise<boolean> {
    const { progress, yes } = this.#options
    const { team, isNew, changed = false } = this.watch.look() ?? {}
    if (team && isNew) {
      if (team.phase === 'staged') await this.#decisions.setCommands(team.id)
      progress.event({ type: 'team', id: team.id, name: team.name })
      const approved = team.phase === 'staged' ? '\nApproved, by --yes.' : ''
      if (yes) progress.event({ type: 'plan', text: describeTeam(this.#runtime, team.id) + approved })
    }
    if (team && changed)
      for (const { taskId, text } of this.#newSetbacks(team.id)) progress.event({ type: 'trouble', name: taskId, text })
    if (team) progress.show(team)
    return changed
  }

  #newSetbacks(teamId: string) {
    const shown = this.#setbacksShown
    return setbacksOf(this.#runtime.store.read(teamId), this.#runtime.limits).filter(
      ({ key }) => !shown.has(`${teamId} ${key}`) && shown.add(`${teamId} ${key}`),
    )
  }
}
