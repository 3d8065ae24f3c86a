import type { TeamRuntime } from '@agent-team/team-runtime'
import { parentOf } from '../dsh/capabilities.ts'
import { copyPermission, permissionChange } from '../dsh/permission.ts'
import { closeTerminals, endJob, hasTerminals, isJobNotice, runningJobs } from '../dsh/processes.ts'
import type { Agent, Context, Job } from '../dsh/types.ts'
import { type Work, workOf } from './work.ts'

/** What members have yet to hear of jobs that were ended under them, by attempt. It outlasts their agents. */
export type LostJobs = Map<string, string>

const MAX_LABEL = 200

interface Options {
  ctx: Context
  agent: Agent
  runtime: TeamRuntime
  lost: LostJobs
  mayEdit: boolean
  report: (error: unknown) => void
}

/** Binds what a member runs to the work that it was started for, and to the permission that the user gives now. */
export class MemberProcesses {
  readonly #options: Options
  /** Jobs that outlived their call. From 0.1.7 a command in the foreground is a job too. */
  readonly #background = new Set<string>()
  readonly #ending = new Set<Promise<void>>()
  #work: Work | undefined
  #closing: Promise<void> | undefined

  constructor(options: Options) {
    this.#options = options
  }

  /** As of the last `follow`. */
  get work(): Work | undefined {
    return this.#work
  }

  get jobs(): Job[] {
    const { ctx, agent } = this.#options
    return this.#background.size > 0 ? runningJobs(ctx, agent).filter(({ id }) => this.#background.has(id)) : []
  }

  /** Whether its permission is not yet its captain's. */
  get outdated(): boolean {
    const { ctx, agent, mayEdit } = this.#options
    const captain = parentOf(ctx, agent)
    return captain !== undefined && permissionChange(ctx, captain, agent, mayEdit) !== undefined
  }

  get hasLoss(): boolean {
    return this.#options.lost.has(this.#work?.attemptId ?? '')
  }

  takeLoss(): string | undefined {
    const attemptId = this.#work?.attemptId ?? ''
    const text = this.#options.lost.get(attemptId)
    this.#options.lost.delete(attemptId)
    return text
  }

  toolEnded(): void {
    const { ctx, agent } = this.#options
    for (const { id } of runningJobs(ctx, agent)) this.#background.add(id)
  }

  /** Catches up with the team and the captain. All but closing a terminal is done by the time it returns. */
  async follow(): Promise<void> {
    try {
      this.#followWork()
      this.#followPermission()
    } catch (error) {
      this.#options.report(error)
    }
    await this.#closing
  }

  /** Its turn is over, so DSH is about to release it. */
  release(): void {
    this.#followWork()
    this.#endJobs('your turn was cut off')
  }

  /** Ends its jobs, so that none writes into a checkout that is being saved or reset. Nothing if nothing runs. */
  clear(cause: string): Promise<unknown> | undefined {
    this.#followWork()
    this.#endJobs(cause)
    return this.#closing || this.#ending.size > 0 ? Promise.all([this.#closing, ...this.#ending]) : undefined
  }

  #followWork(): void {
    const { runtime, agent, ctx } = this.#options
    let work: Work | undefined
    try {
      work = workOf(runtime, agent.id)
    } catch {
      // The runtime reports a team that cannot be read.
      return
    }
    if (this.#work && work?.attemptId !== this.#work.attemptId) {
      this.#endJobs('the work has ended')
      this.takeLoss()
      for (const notice of agent.inbox.nextStep.filter(isJobNotice)) agent.inbox.remove(notice.id)
      if (hasTerminals(ctx, agent)) this.#closeTerminals()
    } else if (work?.paused && !this.#work?.paused) this.#endJobs('the team was paused')
    this.#work = work
  }

  #followPermission(): void {
    const { ctx, agent, mayEdit } = this.#options
    const captain = parentOf(ctx, agent)
    const change = captain && permissionChange(ctx, captain, agent, mayEdit)
    if (!captain || !change) return
    // A process keeps the sandbox that it was started in.
    if (change === 'narrower') this.#endJobs('the user narrowed the permission')
    const copy = () => copyPermission(ctx, captain, agent, mayEdit)
    if (hasTerminals(ctx, agent)) this.#closeTerminals(copy)
    else copy()
  }

  #closeTerminals(whileClosed?: () => void): void {
    const { ctx, agent, report } = this.#options
    this.#closing ??= closeTerminals(ctx, agent, whileClosed)
      .catch(report)
      .finally(() => {
        this.#closing = undefined
      })
  }

  #endJobs(cause: string): void {
    const { ctx, agent, lost, report } = this.#options
    const { jobs } = this
    for (const job of jobs) {
      const ending = endJob(ctx, agent, job, cause)
        .catch(report)
        .finally(() => this.#ending.delete(ending))
      this.#ending.add(ending)
    }
    if (jobs.length === 0 || !this.#work) return
    const list = jobs.map(({ id, label }) => `- ${id}: ${JSON.stringify(label.slice(0, MAX_LABEL))}`)
    const opening = `Your background jobs were ended unfinished, because ${cause}. Start again those that you need.`
    lost.set(this.#work.attemptId, [opening, ...list].join('\n'))
  }
}
