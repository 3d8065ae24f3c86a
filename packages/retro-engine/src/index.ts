export type { Forecast } from './calibration/forecast.ts'
export type { Calibration, CalibrationRow } from './calibration/summary.ts'
export {
  type BudgetState,
  budgetState,
  DEFAULT_ESTIMATES,
  type Estimate,
  type Estimates,
  estimateOf,
} from './estimates.ts'
export { Learning, type LearningOptions } from './learning.ts'
export type { Verdict } from './library/lessons.ts'
export type { PageQuery, Practice, PracticeQuery } from './library/practice.ts'
export type { Advice } from './library/recall.ts'
export { retrospect, wantsNote } from './retrospect.ts'
export { type Signals, signalsOf, type Timing, timingOf, type WaitKind } from './timing.ts'
