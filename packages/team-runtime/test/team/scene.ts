import { findTask, MemoryStore, type Task, type Team, type TeamStore } from '@agent-team/team-kernel'
import { expect, onTestFinished } from 'vitest'
import { type RuntimeOptions, TeamRuntime, type UserAction } from '../../src/index.ts'
import {
  diligentModel,
  SimulatedClock,
  SimulatedHost,
  type SimulatedHostOptions,
  type SimulatedReply,
  type SimulatedRequest,
  settled,
} from '../../src/testing/index.ts'

export const CAPTAIN = 'captain-session'

export const finish = (task_id: string, args: object = {}): SimulatedReply => ({
  calls: [{ tool: 'update_task', args: { task_id, status: 'completed', output: `Did ${task_id}.`, ...args } }],
})
export const review = (task_id: string, verdict: string, comment?: string): SimulatedReply => ({
  calls: [{ tool: 'review_task', args: { task_id, verdict, comment } }],
})
export const broken = (kind: NonNullable<SimulatedReply['fault']>['kind'], message = 'The stream broke.') => ({
  fault: { kind, message },
})
/** A matter that holds up work is put to the captain, and once more if it answers with words alone. */
export const toldAndReminded = (text: string) => [
  expect.stringContaining(text),
  expect.toSatisfy((news: string) => news.includes('words alone decide nothing') && news.includes(text)),
]
export const members = (...names: string[]) => names.map((name) => ({ name }))
export const tasks = (count: number) => Array.from({ length: count }, (_, index) => ({ subject: `Job ${index + 1}` }))

export interface SceneOptions extends Partial<Omit<RuntimeOptions, 'host' | 'clock'>> {
  /** `turn` counts that seat's requests from 1. Without a reply the diligent model answers. */
  model?: (request: SimulatedRequest & { name: string; turn: number }) => SimulatedReply | undefined | false
  host?: Partial<SimulatedHostOptions>
}

/** The real kernel, scheduler and runtime on a simulated host and clock. The test makes the captain's calls. */
export class Scene {
  readonly clock = new SimulatedClock()
  readonly store: TeamStore
  readonly host: SimulatedHost
  readonly errors: unknown[] = []
  runtime: TeamRuntime
  teamId = ''
  readonly #options: SceneOptions

  constructor(options: SceneOptions = {}) {
    this.#options = options
    this.store = options.store ?? new MemoryStore()
    this.host = new SimulatedHost({
      clock: this.clock,
      model: (request) => {
        const name = request.who?.name ?? 'captain'
        return options.model?.({ ...request, name, turn: this.requests(name).length }) || diligentModel(request)
      },
      ...options.host,
    })
    this.runtime = this.#boot()
    onTestFinished(() => this.runtime.close())
  }

  static async start(plan: object, options?: SceneOptions): Promise<Scene> {
    const scene = new Scene(options)
    await scene.create(plan)
    return scene
  }

  /** Started, and run until nothing is left to happen. */
  static async play(plan: object, options?: SceneOptions): Promise<Scene> {
    const scene = await Scene.start(plan, options)
    await scene.runOut()
    return scene
  }

  get team(): Team {
    return this.store.read(this.teamId)
  }

  get statuses(): string[] {
    return this.team.tasks.map(({ status }) => status)
  }

  /** What woke the captain, request by request. */
  get digests(): string[] {
    return this.requests('captain').map(({ news }) => news)
  }

  task(id: string): Task {
    return findTask(this.team, id) as Task
  }

  idOf(name: string): string {
    return this.team.members.find((member) => member.name === name)?.id ?? CAPTAIN
  }

  requests(name: string): SimulatedRequest[] {
    return this.host.requests.filter(({ who }) => (who?.name ?? 'captain') === name)
  }

  /** All that the team has put into a seat's conversation. */
  told(name: string): string {
    const entries = this.host.history(this.idOf(name)).filter(({ role }) => role === 'team' || role === 'tool')
    return entries.map(({ text }) => text).join('\n')
  }

  async create(plan: object, sessionId = CAPTAIN): Promise<string> {
    const { teamId = '', text } = await this.runtime.call(sessionId, 'agent_teams_create', {
      name: 'test',
      goal: 'Get it done.',
      ...plan,
    })
    this.teamId = teamId
    return text
  }

  async call(tool: string, args: unknown = {}, name = 'captain'): Promise<string> {
    const sessionId = name === 'captain' ? CAPTAIN : this.idOf(name)
    return (await this.runtime.call(sessionId, `agent_teams_${tool}`, args)).text
  }

  act(action: UserAction): Promise<void> {
    return this.runtime.act(this.teamId, action)
  }

  runOut(): Promise<void> {
    return this.clock.runOut()
  }

  /** The turns die unreported, and a new runtime opens the same store `downMs` later. */
  async restart(downMs = 1000): Promise<void> {
    await settled()
    this.host.crash()
    await this.runtime.close()
    await this.clock.advance(downMs)
    this.runtime = this.#boot()
  }

  #boot(): TeamRuntime {
    const { model: _model, host: _host, ...options } = this.#options
    const { store, host, clock } = this
    const runtime = new TeamRuntime({ ...options, store, host, clock, onError: (error) => this.errors.push(error) })
    host.runtime = runtime
    return runtime
  }
}
