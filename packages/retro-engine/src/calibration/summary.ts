import { LEVELS, type Level } from '@agent-team/team-kernel/internal'
import { median } from 'simple-statistics'
import { kindOf, type Sample } from '../history.ts'
import { formatMs } from '../wording.ts'
import { MIN_SAMPLES } from './model.ts'

export interface CalibrationRow {
  role?: string
  level?: Level
  samples: number
  /** Absent while there are too few samples. */
  typical?: {
    /** Medians: of working time, of its ratio to the time planned with, and of fresh input plus output. */
    workedMs: number
    ratio: number
    /** Absent while too few of the tasks have known usage. */
    tokens?: number
  }
}

export interface Calibration {
  samples: number
  /** How many samples a conclusion needs. */
  needed: number
  /** By role and level, the best attested first. */
  rows: CalibrationRow[]
}

function rowOf(samples: Sample[]): CalibrationRow {
  const { role, level } = samples[0] ?? {}
  const middle = (value: (sample: Sample) => number) => median(samples.map(value))
  const tokens = samples.flatMap((sample) => sample.tokens || [])
  const typical = samples.length >= MIN_SAMPLES && {
    workedMs: middle(({ workedMs }) => workedMs),
    ratio: middle(({ workedMs, nominalMs }) => workedMs / nominalMs),
    ...(tokens.length >= MIN_SAMPLES && { tokens: median(tokens) }),
  }
  return { ...(role && { role }), ...(level && { level }), samples: samples.length, ...(typical && { typical }) }
}

export const calibrationOf = (samples: Sample[]): Calibration => ({
  samples: samples.length,
  needed: MIN_SAMPLES,
  rows: Array.from(Map.groupBy(samples, kindOf).values(), rowOf).sort((a, b) => b.samples - a.samples),
})

const MAX_OVERRUNNING = 3

export function planningHintOf(samples: Sample[]): string | undefined {
  const levels = LEVELS.flatMap((level) => {
    const { typical, samples: count } = rowOf(samples.filter((sample) => sample.level === level))
    return typical ? `${level} ${formatMs(typical.workedMs)} (${count} tasks)` : []
  })
  if (!levels.length) return undefined
  const overrunning = calibrationOf(samples)
    .rows.flatMap(({ role, level, typical }) =>
      role && level && level !== 'L' && typical && typical.ratio >= 1.1
        ? `${JSON.stringify(role)} at ${level} (${typical.ratio.toFixed(1)}x)`
        : [],
    )
    .slice(0, MAX_OVERRUNNING)
  const usual = `Median working time of earlier tasks here: ${levels.join(', ')}.`
  return overrunning.length
    ? `${usual}\nUsually over the estimate, so split or go a level up: ${overrunning.join(', ')}.`
    : usual
}
