import { type Attempt, CAPTAIN, type Task, type Team } from '../schema/index.ts'
import { awaitsReview, isIsolated } from './landing.ts'
import { isActive, unmetDependencies } from './tasks.ts'

export interface Waiver {
  /** The result that is in review, or was rejected last. */
  attempt: Attempt
  /**
   * What becomes of the work on it since its rejection. That is `dropped`, unless it is going on in the user's own
   * files, where it cannot be parted from the result. Then it `goes_on`, and the waiver holds for what it hands in.
   */
  rework?: 'dropped' | 'goes_on'
}

/** What waiving the task's review would do, if that can be done. */
export function waiverOf(team: Team, task: Task): Waiver | undefined {
  const { status, attempts } = task
  if (!awaitsReview(task) || !(status === 'in_review' || status === 'pending' || isActive(task))) return undefined
  const isResult = ({ outcome }: Attempt) => outcome !== undefined && outcome !== 'error' && outcome !== 'revoked'
  const place = status === 'in_review' ? attempts.length - 1 : attempts.findLastIndex(isResult)
  const attempt = attempts[place]
  if (!attempt || (status !== 'in_review' && attempt.outcome !== 'rejected')) return undefined
  if (unmetDependencies(team, task).length > 0) return undefined
  const later = attempts.slice(place + 1)
  if (later.length === 0) return { attempt }
  const inPlace = ({ member, startedAt }: Attempt) =>
    startedAt !== undefined && (member === CAPTAIN || !isIsolated(team))
  if (task.readOnly || !later.some(inPlace)) return { attempt, rework: 'dropped' }
  return isActive(task) ? { attempt, rework: 'goes_on' } : undefined
}
