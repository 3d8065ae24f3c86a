import { join } from 'node:path'
import type { Team } from '@agent-team/team-kernel'
import { activeMembers, isBriefed, type TaskInput } from '@agent-team/team-kernel/internal'
import { FileStore } from '@agent-team/team-kernel/node'
import { type Host, TeamRuntime } from '@agent-team/team-runtime'
import { scratchDir } from '@agent-team/testkit'

const MEMBERS = 6

/** Members count as running and are never woken, so that only the libraries' own work is measured. */
export const stillHost: Host = { isRunning: () => true, wake: async () => {}, interrupt: () => {} }

/** Layers of six, in which each task depends on two of the layer before. `scoped` tasks have writes instead. */
const planOf = (size: number, scoped: boolean) => ({
  name: `board of ${size}`,
  goal: 'Write every part.',
  mode: 'light' as const,
  members: Array.from({ length: MEMBERS }, () => ({ role: 'engineer' })),
  tasks: Array.from({ length: size }, (_, index): TaskInput => {
    const layer = index - (index % MEMBERS) - MEMBERS
    return {
      subject: `Write part ${index + 1}`,
      description: 'Say what this part does, and why. '.repeat(6),
      ...(scoped
        ? { writes: [`src/part${index}.ts`, `src/part${index}.*.ts`] }
        : { dependencies: layer < 0 ? [] : [0, 1].map((step) => `t${layer + ((index + step) % MEMBERS) + 1}`) }),
    }
  }),
})

/** A runtime on real files, whose members the benchmark plays. */
export class Workspace {
  readonly stateDir: string
  readonly runtime: TeamRuntime

  constructor(stateDir = join(scratchDir('bench'), '.agent-team-web')) {
    this.stateDir = stateDir
    this.runtime = new TeamRuntime({ store: new FileStore(stateDir), host: stillHost })
  }

  async create(captain: string, size: number, scoped = false): Promise<string> {
    return (await this.runtime.call(captain, 'agent_teams_create', planOf(size, scoped))).teamId ?? ''
  }

  team(teamId: string): Team {
    return this.runtime.store.read(teamId)
  }

  /** Briefs the member that has waited longest, if need be, and returns its call that completes the task. */
  async next(teamId: string): Promise<() => Promise<unknown>> {
    const busy = activeMembers(this.team(teamId)).flatMap(({ id, job }) => (job ? { id, job } : []))
    const [first] = busy.sort((a, b) => a.job.since - b.job.since)
    if (!first) throw new Error('No member has a task.')
    const { id, job } = first
    if (!isBriefed(job)) await this.runtime.beforeStep(id, { turn: 'one', input: 'other' })
    const args = { task_id: job.taskId, status: 'completed', output: 'This part is written. '.repeat(12) }
    return () => this.runtime.call(id, 'agent_teams_update_task', args)
  }

  async finish(teamId: string, count: number): Promise<void> {
    for (let done = 0; done < count; done++) await (await this.next(teamId))()
  }
}
