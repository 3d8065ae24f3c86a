import { errorFunction, mean, median, product, sum } from 'simple-statistics'
import { kindOf, type Sample } from '../history.ts'

/** Fewer completed tasks than this support no conclusion. */
export const MIN_SAMPLES = 5
/** These support a wide range. With fewer, estimates are all there is, and models are off those by a factor of ten. */
const FIRST_SAMPLES = 3

// Spreads are standard deviations of log time. These hold until the history says otherwise.
const PRIOR_TASK_SPREAD = 0.7
const PRIOR_TEAM_SPREAD = 0.35
/** Tasks with no estimate are of any size. */
const UNSIZED_TASK_SPREAD = 0.9
/** The only team on record has nothing to be held against. */
const UNTESTED_SPREAD = 3
/** How far a level or a role may differ from the one sample of another. */
const KIND_SPREAD = 0.6
/** A group of this many samples is believed halfway. */
const SHRINK = 2

/** Any task may hang, so one that does says only so much of the others. */
const STRAGGLER = 0.02
/** Standard deviations at which a pace is tried. */
const GRID = Array.from({ length: 33 }, (_, index) => (index - 16) / 4)

export type Kind = Pick<Sample, 'role' | 'level'>

const FACTORS: ((kind: Kind) => string)[] = [({ level }) => level ?? '', ({ role }) => role ?? '', kindOf]

/** How one team differs from the rest, as a term of log time, and how unsure that is. */
export interface Pace {
  shift: number
  spread: number
}

/**
 * Working time as log-normal around the estimate. The log of actual over estimated time is the sum of an overall
 * term and terms for the level, the role and the two together, each drawn towards zero while its samples are few.
 */
export class Model {
  readonly hasEvidence: boolean
  readonly calibrated: boolean
  readonly taskSpread: number = PRIOR_TASK_SPREAD
  /** How unsure its terms for levels and roles are. */
  readonly kindSpread: number
  /** The usual wait of a gated task for its review. */
  readonly reviewMs: number = 0
  readonly #overall: number = 0
  readonly #terms: Map<string, number>[] = []
  readonly #teamSpread: number = UNTESTED_SPREAD
  readonly #residuals = new Map<string, number[]>()
  readonly #tokens = new Map<string, number>()

  constructor(samples: Sample[]) {
    this.calibrated = samples.length >= MIN_SAMPLES
    this.hasEvidence = samples.length >= FIRST_SAMPLES
    this.kindSpread = KIND_SPREAD / Math.sqrt(samples.length)
    if (!this.hasEvidence) return
    const points = samples.map((sample) => ({ sample, rest: Math.log(sample.workedMs / sample.nominalMs) }))
    this.#overall = mean(points.map(({ rest }) => rest))
    for (const point of points) point.rest -= this.#overall
    for (const factor of FACTORS) {
      const terms = new Map<string, number>()
      for (const [key, group] of Map.groupBy(points, ({ sample }) => factor(sample))) {
        const term = sum(group.map(({ rest }) => rest)) / (group.length + SHRINK)
        for (const point of group) point.rest -= term
        terms.set(key, term)
      }
      this.#terms.push(terms)
    }
    for (const [teamId, group] of Map.groupBy(points, ({ sample }) => sample.teamId)) {
      this.#residuals.set(
        teamId,
        group.map(({ rest }) => rest),
      )
    }

    const teams = [...this.#residuals.values()].map((rests) => ({ rests, middle: mean(rests) }))
    const within = sum(teams.flatMap(({ rests, middle }) => rests.map((rest) => (rest - middle) ** 2)))
    const prior = mean(samples.map(({ sized = true }) => (sized ? PRIOR_TASK_SPREAD : UNSIZED_TASK_SPREAD)))
    this.taskSpread = pooled(prior, 6, within, samples.length - teams.length)
    const between = sum(teams.map(({ rests, middle }) => middle ** 2 - this.taskSpread ** 2 / rests.length))
    // The overall term is itself only as sure as the teams behind it are many.
    this.#teamSpread =
      pooled(PRIOR_TEAM_SPREAD, 3, Math.max(0, between), teams.length - 1) * Math.sqrt(1 + 1 / teams.length)

    const reviews = samples.flatMap(({ reviewMs }) => reviewMs ?? [])
    if (reviews.length) this.reviewMs = median(reviews)
    const metered = samples.filter(({ tokens }) => tokens)
    for (const key of [kindOf, ({ level }: Kind) => level ?? '-', () => '']) {
      for (const [name, group] of Map.groupBy(metered, key)) {
        if (group.length >= MIN_SAMPLES) this.#tokens.set(name, mean(group.map(({ tokens }) => tokens)))
      }
    }
  }

  /** The median of actual over estimated time. */
  ratio(kind: Kind): number {
    return Math.exp(this.#overall + sum(FACTORS.map((factor, index) => this.#terms[index]?.get(factor(kind)) ?? 0)))
  }

  /** The mean of fresh input plus output. */
  tokens(kind: Kind): number | undefined {
    return this.#tokens.get(kindOf(kind)) ?? this.#tokens.get(kind.level ?? '-') ?? this.#tokens.get('')
  }

  /**
   * A team's own completed tasks tell more and more of how fast the rest of them will go. The first to end are the short
   * ones, so those still at work count too: `outlasted` has, for each, the log of its time so far over its usual time.
   */
  pace(teamId: string, outlasted: number[] = []): Pace {
    const rests = this.#residuals.get(teamId) ?? []
    const { taskSpread } = this
    const prior = rests.length > 0 && this.#residuals.size === 1 ? UNTESTED_SPREAD : this.#teamSpread
    const precision = prior ** -2 + rests.length / taskSpread ** 2
    const ended = { shift: sum(rests) / taskSpread ** 2 / precision, spread: precision ** -0.5 }
    if (outlasted.length === 0) return ended
    const points = GRID.map((z) => {
      const shift = ended.shift + z * ended.spread
      const chances = outlasted.map((log) => Math.max(STRAGGLER, chanceAbove((log - shift) / taskSpread)))
      return { shift, weight: product(chances) * Math.exp(-(z ** 2) / 2) }
    })
    const average = (value: (shift: number) => number) =>
      sum(points.map(({ shift, weight }) => value(shift) * weight)) / sum(points.map(({ weight }) => weight))
    const shift = average((each) => each)
    return { shift, spread: Math.sqrt(average((each) => (each - shift) ** 2)) }
  }
}

const chanceAbove = (z: number) => (1 - errorFunction(z / Math.SQRT2)) / 2

/** A spread from a sum of squares and a prior that counts as `weight` samples. */
const pooled = (prior: number, weight: number, squares: number, freedom: number) =>
  Math.sqrt((weight * prior ** 2 + squares) / (weight + freedom))
