import type { Task } from '@agent-team/team-kernel'
import type { Attempt, Level, Retro } from '@agent-team/team-kernel/internal'
import { type BudgetState, budgetState, type Estimates, estimateOf, levelFor } from './estimates.ts'
import { type Timing, timingOf } from './timing.ts'

/** What a task's record says of how it went. */
export interface Evidence extends Timing {
  status: Task['status']
  estimatedMs?: number
  budget: BudgetState
  /** The level that its work turned out to have, where that is not the level planned. */
  betterLevel?: Level
  rejections: number
  /** Attempts that broke, that their owner gave up, and that were taken from their owner. */
  errors: number
  failures: number
  handovers: number
  failedChecks: number
  questions: number
  revised: boolean
}

export function evidenceOf(task: Task, now: number, estimates: Estimates): Evidence {
  const timing = timingOf(task, now)
  const estimate = estimateOf(task, estimates)
  const level = levelFor(timing.workedMs, estimates)
  const ended = (outcome: Attempt['outcome']) => task.attempts.filter((attempt) => attempt.outcome === outcome).length
  return {
    ...timing,
    status: task.status,
    estimatedMs: estimate?.ms,
    budget: budgetState(timing.workedMs, estimate),
    betterLevel: task.estimateLevel && task.estimateLevel !== level ? level : undefined,
    rejections: ended('rejected'),
    errors: ended('error'),
    failures: ended('failed'),
    handovers: ended('revoked'),
    failedChecks: task.attempts
      .flatMap((attempt) => attempt.checks ?? [])
      .filter((check) => check.exitCode !== 0 && !check.failedBefore).length,
    questions: task.attempts.flatMap((attempt) => attempt.questions ?? []).length,
    revised: task.attempts.some((attempt) => attempt.revised),
  }
}

/** Shorter waits are ordinary, however short the work was. */
const NOTABLE_WAIT_MS = 60_000

/** Each finding, with the cause that it is filed under. */
export const CAUSE_OF = {
  revised: 'requirement-change',
  rejected: 'member-efficiency',
  checks: 'member-efficiency',
  stalled: 'member-efficiency',
  broke: 'environment',
  down: 'environment',
  asked: 'dependency-blocked',
  review: 'dependency-blocked',
  long: 'underestimated',
  failed: 'other',
  cancelled: 'other',
  unestimated: 'other',
  onTime: 'on_time',
} as const satisfies Record<string, Retro['cause']>

export type Finding = keyof typeof CAUSE_OF

/** The one thing that best explains how a task went. Changed terms come first, for they excuse what followed. */
export function findingOf(evidence: Evidence): Finding {
  const { waits, workedMs, status, budget } = evidence
  const notable = (ms: number) => ms > Math.max(NOTABLE_WAIT_MS, workedMs)
  const troubled = status !== 'completed' || budget !== 'ok'
  if (evidence.revised && (troubled || evidence.rejections || evidence.handovers)) return 'revised'
  if (status === 'cancelled') return 'cancelled'
  if (evidence.rejections) return 'rejected'
  if (troubled && evidence.errors) return 'broke'
  if (troubled && evidence.failedChecks) return 'checks'
  if (status === 'failed') return 'failed'
  // Waiting is never held against the estimate, so it cannot explain work that ran long.
  if (budget !== 'ok') return 'long'
  if (notable(waits.down)) return evidence.errors ? 'broke' : 'down'
  if (notable(waits.answer)) return 'asked'
  if (notable(waits.review)) return 'review'
  if (notable(waits.stalled)) return 'stalled'
  return evidence.estimatedMs ? 'onTime' : 'unestimated'
}
