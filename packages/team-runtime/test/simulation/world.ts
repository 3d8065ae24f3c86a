import { isOpen } from '@agent-team/team-kernel/internal'
import { SimulatedHost, type SimulatedRequest, settled } from '../../src/testing/index.ts'
import { respond } from './agents.ts'
import { Process } from './process.ts'
import { checkRest } from './rest-rules.ts'
import { Scene, SLEEP_MS, type Violation } from './scene.ts'
import { type Move, remedies, whim } from './user.ts'
import type { Mishap } from './weather.ts'
import { expectRefusal, faultyWiring } from './wiring.ts'
import { Witness } from './witness.ts'

/** The weather clears after this many model requests, so that a run has an end. */
const STORM_REQUESTS = 70
const MAX_STEPS = 20_000
const MAX_STEPS_AT_ONCE = 1000
const PATIENCE_STEPS = 8000
const MAX_REMEDIES = 12

export interface Run {
  violation?: Violation
  struck: Mishap[]
  requests: number
  commits: number
}

class World {
  readonly #scene: Scene
  readonly #witness: Witness
  readonly #host: SimulatedHost
  readonly #deaf = new Set<string>()
  /** Runtimes that lead nothing: those that were unloaded, and those of a command line. */
  readonly #others = new Set<Process>()
  #process: Process
  /** No runtime takes calls: it has crashed. */
  #offline = false
  /** The team was interrupted long ago, and the user has done nothing since. */
  #dormant = false

  constructor(scene: Scene) {
    const { clock, dice, weather } = scene
    this.#scene = scene
    this.#witness = new Witness(scene)
    this.#host = new SimulatedHost({
      clock,
      childLimit: dice.pick([1, 2, 8, 8, 8]),
      route: dice.maybe(0.5, { provider: 'simulated', model: 'seeded' }),
      model: (request) => this.#respond(request),
      check: (command, directory) => {
        const passed = scene.project?.run(command, directory) ?? !weather.strikes('failedCheck')
        return { exitCode: passed ? 0 : 1, output: 'Ran.', ms: dice.pick([0, dice.between(0, 3000), 3000, 20_000]) }
      },
    })
    this.#host.runtime = faultyWiring(scene, this.#witness, () => this.#process, this.#deaf)
    this.#process = this.#boot()
  }

  async run(): Promise<Run> {
    const scene = this.#scene
    const { dice, weather, clock, project } = scene
    const meddle = () => scene.team && !weather.calm && this.#move(whim(scene, scene.team))
    const someTime = () => dice.between(0, dice.pick([8000, 30_000, 120_000]))
    scene.meddle = () => (dice.chance(0.5) ? project?.userEdits() : meddle())
    for (let edits = project ? dice.pick([0, 3, 12]) : 0; edits > 0; edits--)
      clock.after(someTime(), () => project?.userEdits())
    for (let tries = 0; tries < 5 && !scene.team; tries++) {
      this.#host.say('captain-1', 'Go.')
      for (let whims = dice.pick([0, 1, 3, 8]); whims > 0; whims--) clock.after(someTime(), meddle)
      await this.#runToRest()
    }

    weather.calm = true
    const unfinished = () => scene.team?.tasks.some(isOpen) === true
    for (let round = 0; round < MAX_REMEDIES && scene.team && unfinished() && !scene.violation; round++) {
      // Only the user can end a request that hangs and ignores the team's interrupts.
      for (const sessionId of this.#deaf) this.#host.stop(sessionId)
      for (const move of remedies(scene, scene.team)) this.#move(move)
      await this.#runToRest()
    }
    scene.demand(!unfinished(), 'can be finished', 'Tasks are open after every remedy.')
    // Taking tasks back shows whether each is on record with its own change, and no other.
    for (const { id: taskId } of scene.team?.tasks.filter(({ landed }) => landed && dice.chance(0.5)) ?? []) {
      this.#move({ type: 'undo', taskId })
      await this.#runToRest()
    }
    this.#process.kill()
    const { violation, team } = scene
    return { violation, struck: weather.struck, requests: this.#host.requests.length, commits: team?.revision ?? 0 }
  }

  #respond(request: SimulatedRequest) {
    const scene = this.#scene
    this.#witness.asked(request)
    const who = request.who?.name
    scene.demand(
      !this.#dormant,
      'paused means silent',
      `${who} makes a request though the team was interrupted long ago`,
    )
    if (this.#host.requests.length > STORM_REQUESTS) scene.weather.calm = true
    return respond(scene, request)
  }

  async #runToRest(): Promise<void> {
    const scene = this.#scene
    const { clock, weather } = scene
    let instant = { at: 0, steps: 0 }
    for (let steps = 0; !scene.violation && (await clock.step()); steps++) {
      instant = { at: clock.now(), steps: instant.at === clock.now() ? instant.steps + 1 : 0 }
      scene.demand(instant.steps < MAX_STEPS_AT_ONCE, 'comes to rest', 'It is in a busy loop.')
      scene.demand(steps < MAX_STEPS, 'comes to rest', 'Timers keep being set.')
      if (scene.project && weather.strikes('deletedCheckouts')) this.#deleteCheckouts()
      // Reloads and sleeps that never end would keep any hung turn from being given up.
      if (steps > PATIENCE_STEPS) weather.calm = true
      if (this.#offline) continue
      if (steps % PATIENCE_STEPS === PATIENCE_STEPS - 1) this.#stopHungCaptain()
      if (weather.strikes('crash')) this.#crash()
      else if (weather.strikes('reload')) void this.#reload()
      else if (weather.strikes('sleep')) clock.sleep(SLEEP_MS, scene.dice.pick(['stand', 'expire']))
    }
    if (scene.violation) return
    scene.trace('at rest')
    await checkRest(scene, this.#witness)
    const leaks = [...this.#others].some(({ alive, held }) => alive && held.size > 0)
    scene.demand(!leaks, 'comes to rest', 'A runtime that leads nothing holds a lock or a listener.')
    let rests = false
    void this.#process.runtime.untilRest(scene.team?.captainSessionId ?? '').then(() => (rests = true))
    await settled()
    scene.demand(rests && clock.pending === 0, 'comes to rest', 'No timer was left, yet something was due.')
  }

  /** Nothing watches the disk, so a team at rest notices when it is next looked at. */
  #deleteCheckouts(): void {
    const { project, team } = this.#scene
    project?.userDeletesCheckouts()
    if (team && !this.#offline) void this.#process.runtime.untilRest(team.captainSessionId)
  }

  /** After a reload nobody knows whose turn a hung one of the captain's is, so it is flagged and left to the user. */
  #stopHungCaptain(): void {
    const { team } = this.#scene
    if (team && (team.captain.turn?.key ?? 'unheard') === 'unheard')
      this.#move({ type: 'press_stop', sessionId: team.captainSessionId })
  }

  #move(move: Move): void {
    const scene = this.#scene
    if (this.#offline || !scene.team) return
    scene.trace(`user ${JSON.stringify(move)}`)
    this.#dormant = false
    if ('sessionId' in move) {
      if (move.type === 'say') this.#host.say(move.sessionId, 'How is it going?')
      else this.#host.stop(move.sessionId)
      return
    }
    if (move.type === 'undo') scene.project?.undone.add(move.taskId)
    if (['recheck', 'set_checks', 'undo'].includes(move.type)) this.#witness.rechecked = true
    const process = scene.weather.strikes('secondWriter') ? this.#boot() : this.#process
    if (process !== this.#process) this.#others.add(process)
    this.#witness.decision(process.runtime.act(scene.team.id, move)).then(
      () => this.#witness.acknowledged(move),
      (error: unknown) => expectRefusal(scene, error),
    )
  }

  #boot(): Process {
    this.#offline = false
    let commits = 0
    return new Process(this.#scene, {
      host: this.#host,
      deaf: this.#deaf,
      landed: (commit) => {
        // With its first commit a process takes all earlier turns as lost.
        if (commits++ === 0) this.#witness.doubt()
        this.#witness.landed(commit)
      },
      crash: () => this.#crash(),
    })
  }

  #crash(): void {
    const scene = this.#scene
    const { dice, clock, limits } = scene
    this.#offline = true
    for (const process of [this.#process, ...this.#others]) process.kill()
    scene.lock = Promise.resolve()
    this.#host.crash()
    this.#witness.crashed()
    const downMs = dice.pick([100, 20_000, 300_000, limits.resumeWithinMs + 1000])
    clock.after(downMs, () => {
      scene.trace('restart')
      this.#process = this.#boot()
      const { runtime } = this.#process
      const { team } = scene
      this.#dormant = downMs > limits.resumeWithinMs && team?.phase === 'running'
      if (!team) return
      // Whoever is not resumed by the host has their conversation opened by the user, or is replaced.
      const reopen = () => this.#process.runtime.attach(scene.team?.captainSessionId ?? '')
      if (dice.chance(0.2)) {
        this.#dormant = false
        this.#host.say(scene.unique('captain'), 'Take over.')
      } else for (const captain of runtime.resumable()) runtime.attach(captain)
      clock.after(dice.pick([0, 10_000]), reopen)
    })
  }

  /** The plugin is unloaded and loaded again, while the host and its turns go on. */
  async #reload(): Promise<void> {
    const scene = this.#scene
    const old = this.#process
    this.#witness.doubt()
    this.#others.add(old)
    const closed = old.runtime.close()
    this.#process = this.#boot()
    this.#process.runtime.attach(scene.team?.captainSessionId ?? '')
    await closed
    this.#witness.doubt()
  }
}

/** One run, which its seed decides. */
export const simulate = (seed: number, print?: (line: string) => void): Promise<Run> =>
  new World(new Scene(seed, print)).run()
