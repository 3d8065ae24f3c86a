import type { Task } from '@agent-team/team-kernel'
import type { Level } from '@agent-team/team-kernel/internal'

export interface Estimates {
  /** The working time allowed to a task of level S, and of level M. L is anything longer and has no bound. */
  smallMs: number
  mediumMs: number
  /** Past its estimate a task earns a warning; past this many times its estimate it is an overrun. */
  overrunFactor: number
}

export const DEFAULT_ESTIMATES: Estimates = { smallMs: 15 * 60_000, mediumMs: 45 * 60_000, overrunFactor: 1.5 }

export interface Estimate {
  level?: Level
  ms: number
  /** The working time past which the task is an overrun. */
  overrunMs: number
}

export type BudgetState = 'ok' | 'warn' | 'over'

type Estimated = Pick<Task, 'estimateLevel' | 'estimatedMs'>

/** The bound on a task's working time. For S and M the level wins; L has one only if `estimatedMs` gives it. */
export function estimateOf(task: Estimated, estimates: Estimates): Estimate | undefined {
  const level = task.estimateLevel
  const ms = level === 'S' ? estimates.smallMs : level === 'M' ? estimates.mediumMs : task.estimatedMs
  return ms ? { ...(level && { level }), ms, overrunMs: ms * estimates.overrunFactor } : undefined
}

export function budgetState(workedMs: number, estimate: Estimate | undefined): BudgetState {
  if (!estimate || workedMs <= estimate.ms) return 'ok'
  return workedMs > estimate.overrunMs ? 'over' : 'warn'
}

/** The level that so much work would have deserved. */
export const levelFor = (workedMs: number, estimates: Estimates): Level =>
  workedMs <= estimates.smallMs ? 'S' : workedMs <= estimates.mediumMs ? 'M' : 'L'

/** What to plan with before there is any history. Unlike a bound, every task has one. */
export const nominalMs = (task: Estimated, estimates: Estimates): number =>
  estimateOf(task, estimates)?.ms ?? (task.estimateLevel === 'L' ? 2 * estimates.mediumMs : estimates.smallMs)
