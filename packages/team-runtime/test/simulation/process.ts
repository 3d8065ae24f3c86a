import { type Commit, type Fault, isTeamError } from '@agent-team/team-kernel'
import { messageOf } from '@agent-team/team-kernel/internal'
import { type Clock, type Host, HostError, type Identity, TeamRuntime } from '../../src/index.ts'
import type { SimulatedHost } from '../../src/testing/index.ts'
import { MODELS } from '../models.ts'
import { alone, faultyCheckouts, PORT_FAULT } from './faulty-checkouts.ts'
import { faultyStore, never, type StoreOwner } from './faulty-store.ts'
import type { Scene } from './scene.ts'

export interface Surroundings {
  host: SimulatedHost
  /** Conversations whose present turn ignores interrupts. */
  deaf: Set<string>
  landed(commit: Commit): void
  crash(): void
}

const REFUSALS: [Fault, ...Fault[]] = [
  { kind: 'transient', message: 'The host is busy.' },
  { kind: 'transient', message: 'The host is busy.' },
  { kind: 'capacity', message: 'The host is full.' },
  { kind: 'member', message: 'Its model is gone.' },
  { kind: 'fatal', message: 'The host lacks a capability.' },
]

const isExpected = (error: unknown) =>
  isTeamError(error, 'storage') || messageOf(error) === PORT_FAULT || /checkout .* is gone/.test(messageOf(error))

/** The life of one runtime. When it is killed, it is cut off from store, checkouts, clock and host at once. */
export class Process implements StoreOwner {
  alive = true
  readonly held = new Set<() => void>()
  readonly timers = new Set<() => void>()
  readonly #death = Promise.withResolvers<void>()
  readonly died = this.#death.promise
  readonly runtime: TeamRuntime
  readonly #scene: Scene
  readonly #around: Surroundings

  constructor(scene: Scene, around: Surroundings) {
    this.#scene = scene
    this.#around = around
    this.runtime = new TeamRuntime({
      store: faultyStore(scene, this, (commit) => around.landed(commit)),
      host: this.#host(),
      checkouts: scene.project && faultyCheckouts(scene, scene.project, this),
      clock: this.#clock(),
      newId: () => scene.unique('id'),
      limits: scene.limits,
      settings: () => scene.settings,
      onError: (error) =>
        scene.demand(!this.alive || isExpected(error), 'no unexpected error', `${(error as Error).stack}`),
    })
  }

  crash(): void {
    if (this.alive) this.#around.crash()
  }

  kill(): void {
    this.alive = false
    this.#death.resolve()
    const { busy } = this.#scene.project ?? {}
    for (const [directory, { owner }] of busy ?? []) if (owner === this) busy?.delete(directory)
    for (const release of [...this.held, ...this.timers]) release()
  }

  #clock(): Clock {
    const { clock } = this.#scene
    return {
      now: () => clock.now(),
      after: (ms, callback) => {
        if (!this.alive) return () => {}
        const cancel = clock.after(ms, () => {
          this.timers.delete(cancel)
          callback()
        })
        this.timers.add(cancel)
        return () => {
          this.timers.delete(cancel)
          cancel()
        }
      },
    }
  }

  #host(): Host {
    const { host, deaf } = this.#around
    return {
      capabilities: { directory: true },
      run: async (request) => {
        if (!this.alive) return never
        const ran = alone(this.#scene, this, request.directory, request.command, () => host.run(request))
        return ran.finally(() => (this.alive ? undefined : never))
      },
      isRunning: (sessionId) => host.isRunning(sessionId),
      cannotRunChecks: () => undefined,
      currentRoute: () => ({ provider: 'deep', model: 'flash' }),
      models: async () => MODELS,
      wake: (who) => this.#wake(who),
      interrupt: (who) => {
        if (!this.alive || deaf.has(who.sessionId)) return
        this.#scene.trace(`interrupt ${who.name}`)
        host.interrupt(who)
      },
    }
  }

  async #wake(who: Identity): Promise<void> {
    if (!this.alive) return
    const scene = this.#scene
    const { weather, dice } = scene
    const start = async () => (this.alive ? this.#around.host.wake(who) : undefined)
    const lag = () => scene.sleep(dice.pick([1, 700, 10_000, 45_000]))
    scene.trace(`wake ${who.name}`)
    if (weather.strikes('lostWake')) return
    if (weather.strikes('lateWake')) await lag()
    if (weather.strikes('refusedWake')) throw new HostError(dice.pick(REFUSALS))
    if (weather.strikes('doubledWake'))
      lag()
        .then(start)
        .catch(() => {})
    await start()
  }
}
