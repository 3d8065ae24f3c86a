import { type Fault, type Limits, MemoryStore, type Team } from '@agent-team/team-kernel'
import { DEFAULT_LIMITS } from '@agent-team/team-kernel/internal'
import type { TeamSettings } from '../../src/index.ts'
import { SimulatedClock } from '../../src/testing/index.ts'
import { Dice } from './dice.ts'
import { Project } from './project.ts'
import { Weather } from './weather.ts'

/** How long the machine sleeps, when it does. No run works for as long. */
export const SLEEP_MS = 8 * 3_600_000

export type Rule =
  | 'one owner'
  | 'nothing acknowledged is lost'
  | 'mail arrives'
  | 'mail arrives once'
  | 'gate'
  | 'write scopes'
  | "the user's tree"
  | 'checked before landing'
  | 'green means checked'
  | 'unlanded work is kept'
  | 'one call on a checkout'
  | 'checkouts go'
  | 'bounded retries'
  | 'paused means silent'
  | "the user's word"
  | 'never good at rest'
  | 'briefed before work'
  | 'sleep is no work'
  | 'valid state'
  | 'no unexpected error'
  | 'comes to rest'
  | 'no silent stall'
  | 'can be finished'

export interface Violation {
  rule: Rule
  detail: string
}

/** What every part of one run shares, and what outlives a crash. */
export class Scene {
  readonly dice: Dice
  readonly weather: Weather
  readonly limits: Limits
  readonly settings: TeamSettings
  /** By model: its fault, and until when that lasts. */
  readonly failing = new Map<string, { fault: Fault; until: number }>()
  readonly clock = new SimulatedClock()
  readonly disk = new MemoryStore()
  readonly began = this.clock.now()
  readonly tracing: boolean
  /** Without it, the members share a folder. */
  readonly project: Project | undefined
  /** Has the user do something at this very moment. */
  meddle = (): void => {}
  /** As last stored. */
  team: Team | undefined
  violation: Violation | undefined
  /** Settles when the team's lock is free. */
  lock: Promise<unknown> = Promise.resolve()
  readonly #print: ((line: string) => void) | undefined
  #serial = 0

  constructor(seed: number, print?: (line: string) => void) {
    const dice = new Dice(seed)
    this.dice = dice
    this.#print = print
    this.tracing = print !== undefined
    this.weather = new Weather(dice, (line) => this.trace(line))
    this.limits = {
      ...DEFAULT_LIMITS,
      maxConcurrent: dice.pick([1, 2, 3, 6]),
      maxRejections: dice.pick([1, 2, 3]),
      maxSteps: dice.pick([8, 200, 200, 200]),
      maxChatter: dice.pick([4, 30, 30]),
      stallThresholdMs: dice.pick([10_000, 10_000, 30_000, 120_000]),
      rotateAtTokens: dice.pick([500, 48_000]),
      freshStart: dice.pick(['auto', 'auto', 'always']),
    }
    this.settings = {
      modelCapabilities: { 'deep/pro': { enabled: true }, 'other/plain': { enabled: true } },
      fallbackModels: dice.pick([[], [], ['other/plain'], ['deep/pro', 'other/plain']]),
    }
    this.project = dice.chance(0.5) ? new Project(this) : undefined
  }

  /** A text that occurs once in the run, so that it can be followed. */
  unique(prefix: string): string {
    return `${prefix}-${++this.#serial}-x`
  }

  trace(line: string): void {
    this.#print?.(`${((this.clock.now() - this.began) / 1000).toFixed(3).padStart(9)} ${line}`)
  }

  /** The first violation ends the run. */
  demand(holds: unknown, rule: Rule, detail: string): void {
    if (holds || this.violation) return
    this.violation = { rule, detail }
    this.trace(`VIOLATION ${rule}: ${detail}`)
  }

  sleep(ms: number): Promise<void> {
    return new Promise((resolve) => this.clock.after(ms, resolve))
  }
}
