export type { Forecast } from './calibration/forecast.ts'
export type { Calibration, CalibrationRow } from './calibration/summary.ts'
export {
  DEFAULT_ESTIMATES,
  type Estimate,
  type Estimates,
  estimateOf,
} from './estimates.ts'
export { redactValuesOf } from './known-secrets.ts'
export { type Facts, Learning, type LearningOptions } from './learning.ts'
export type { Advice } from './library/advice.ts'
export { ACTIONS, type Curation } from './library/curation.ts'
export type { Verdict } from './library/lessons.ts'
export type { PageQuery, Practice, PracticeQuery } from './library/practice.ts'
export { retrospect, wantsNote } from './retrospect.ts'
export { redact } from './secrets.ts'
export { failureOf } from './text/failure.ts'
export { type Signals, signalsOf, type Timing, timingOf, type WaitKind } from './timing.ts'
