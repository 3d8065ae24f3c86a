import { findTask, MemoryStore, type Task, type Team, type TeamStore } from '@agent-team/team-kernel'
import { expect, onTestFinished } from 'vitest'
import { type RuntimeOptions, TeamRuntime, type UserAction } from '../../src/index.ts'
import {
  diligentModel,
  SimulatedClock,
  SimulatedHost,
  type SimulatedHostOptions,
  type SimulatedModel,
  type SimulatedReply,
  type SimulatedRequest,
  settled,
} from '../../src/testing/index.ts'
import { healthOf } from '../../src/view/health.ts'
import type { Health } from '../../src/view/types.ts'

export const CAPTAIN = 'captain-session'

export const finish = (task_id: string, args: object = {}): SimulatedReply => ({
  calls: [{ tool: 'update_task', args: { task_id, status: 'completed', output: `Did ${task_id}.`, ...args } }],
})
export const review = (task_id: string, verdict: string, comment?: string): SimulatedReply => ({
  calls: [{ tool: 'review_task', args: { task_id, verdict, comment } }],
})
export const calling = (tool: string, args: object = {}): SimulatedReply => ({ calls: [{ tool, args }] })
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

export interface SceneOptions extends Partial<Omit<RuntimeOptions, 'host' | 'agents' | 'clock'>> {
  /** `turn` counts that seat's requests from 1. Without a reply the diligent model answers. */
  model?: (request: SimulatedRequest & { name: string; turn: number }) => SimulatedReply | undefined | false
  host?: Partial<SimulatedHostOptions>
  agents?: Record<string, Partial<SimulatedHostOptions>>
}

/** The real kernel, scheduler and runtime on a simulated host and clock. The test makes the captain's calls. */
export class Scene {
  readonly clock = new SimulatedClock()
  readonly store: TeamStore
  readonly host: SimulatedHost
  /** The further hosts that the next runtime is given. */
  agents: Record<string, SimulatedHost>
  readonly errors: unknown[] = []
  runtime: TeamRuntime
  teamId = ''
  readonly #options: SceneOptions

  constructor(options: SceneOptions = {}) {
    this.#options = options
    this.store = options.store ?? new MemoryStore()
    const model: SimulatedModel = (request) => {
      const name = request.who?.name ?? 'captain'
      return options.model?.({ ...request, name, turn: this.requests(name).length }) || diligentModel(request)
    }
    const hostWith = (own?: Partial<SimulatedHostOptions>) => new SimulatedHost({ clock: this.clock, model, ...own })
    this.host = hostWith(options.host)
    this.agents = Object.fromEntries(Object.entries(options.agents ?? {}).map(([name, own]) => [name, hostWith(own)]))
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

  get health(): Health {
    return healthOf(this.team, this.runtime.limits)
  }

  task(id: string): Task {
    return findTask(this.team, id) as Task
  }

  idOf(name: string): string {
    return this.team.members.find((member) => member.name === name)?.id ?? CAPTAIN
  }

  requests(name: string): SimulatedRequest[] {
    return this.#hosts.flatMap(({ requests }) => requests).filter(({ who }) => (who?.name ?? 'captain') === name)
  }

  /** All that the team has put into a seat's conversation. */
  told(name: string): string {
    const entries = this.#hosts
      .flatMap((host) => host.history(this.idOf(name)))
      .filter(({ role }) => role === 'team' || role === 'tool')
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

  /** A text of one line, put together from all its pages of status. */
  async readAll(id: string, name: string): Promise<string> {
    const read = (page: number) => this.call('status', { task_id: id, page }, name)
    const count = Number(/page 1 of (\d+):/.exec(await read(1))?.[1] ?? 1)
    const pages = await Promise.all(Array.from({ length: count }, (_, index) => read(index + 1)))
    return pages.map((page) => page.split('\n> ')[1]).join('')
  }

  /** The user writes to the captain, and all that follows happens. */
  async say(text: string): Promise<void> {
    this.host.say(CAPTAIN, text)
    await this.runOut()
    this.teamId = this.runtime.teamOf(CAPTAIN)?.id ?? this.teamId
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
    for (const host of this.#hosts) host.crash()
    await this.runtime.close()
    await this.clock.advance(downMs)
    this.runtime = this.#boot()
  }

  get #hosts(): SimulatedHost[] {
    return [this.host, ...Object.values(this.agents)]
  }

  #boot(): TeamRuntime {
    const { model: _model, host: _host, ...options } = this.#options
    const { store, host, agents, clock } = this
    const runtime = new TeamRuntime({
      ...options,
      store,
      host,
      agents,
      clock,
      onError: (error) => this.errors.push(error),
    })
    for (const each of this.#hosts) each.runtime = runtime
    return runtime
  }
}
