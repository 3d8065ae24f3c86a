import type { Limits } from '../limits.ts'
import { quoted, type Reason } from '../reasons.ts'
import type { Pause, Task, Team } from '../schema/index.ts'
import { isDown, isHeld, type JobStateIn } from '../states.ts'
import { awaitsReview, isIsolated, isParked, isPrepared } from './landing.ts'
import { openPermissions } from './permissions.ts'
import { scopesOverlap } from './scope.ts'
import { commissarOf, reservedFor, type Seated, seatsOf, takersOf } from './seats.ts'
import { deadEnds, derived, isOpen, isTaken, lastAttempt, unmetDependencies } from './tasks.ts'

/** Why a task, a seat or the team is not moving. Needs, a page's concerns and a seat's state are all made of these. */
export type Wait =
  /** The user has yet to approve it. */
  | { kind: 'staged' }
  | ({ kind: 'paused' } & Pause)
  /** Task `by`, somewhere upstream, failed or was cancelled. */
  | { kind: 'blocked'; by: string }
  /** It has used up its rounds of review. */
  | { kind: 'rejected'; times: number }
  /** Its results have failed to land too often, last for this cause. */
  | { kind: 'returned'; cause: Reason }
  /** No member that can work fits it. */
  | { kind: 'nobody'; assignee?: string; role?: string }
  | { kind: 'no_reviewer' }
  | { kind: 'held'; hold: JobStateIn<'held'>; member: string; text: string; since: number }
  /** The seat's turn waits for the user to answer request `id`. */
  | { kind: 'permission'; member: string; id: string; since: number }
  /** The captain has asked the user something through its host, and its turn waits. No file of the team records that. */
  | { kind: 'asking'; since: number }
  /** The seat has used up its retries. */
  | { kind: 'down'; member: string; cause: Reason }
  /** The seat's request, or this tool, shows no sign of life. */
  | { kind: 'silent'; member: string; since: number; tool?: string }
  | { kind: 'retry'; member?: string; at: number; cause: Reason }
  | { kind: 'dependencies'; on: string[] }
  /** Task `by` holds an overlapping write scope. */
  | { kind: 'scope'; by: string }
  /** The member's checkout is being made ready. */
  | { kind: 'preparing'; member: string }
  /** Its result is in the queue: to be checked before its review, to land, or parked until it can pass with others. */
  | { kind: 'landing'; step: 'check' | 'land' | 'parked' }
  | { kind: 'review'; reviewer: string }
  /** It is ready, and waits for `member`, or for anyone, to be free. */
  | { kind: 'queued'; member?: string }
  /** A task did not complete, and none has taken its place. */
  | { kind: 'ended'; taskId: string; status: 'failed' | 'cancelled'; cause?: Reason; unreviewed: boolean }
  /** A task passed its review with a finding that is still open. */
  | { kind: 'follow_up'; taskId: string; member: string; text: string }
  /** Every task has ended, and the final tree fails this check. */
  | { kind: 'failing'; command: string; text: string }
  | { kind: 'finished' }

const ENDS_BY_ITSELF = ['retry', 'dependencies', 'scope', 'preparing', 'landing', 'review', 'queued']

export const needsDecision = (wait: Wait): boolean => !ENDS_BY_ITSELF.includes(wait.kind)

const scopeHolders = derived((tasks: readonly Task[]) => tasks.filter((task) => task.writes?.length && isTaken(task)))
const busySeats = derived((team: Team) => seatsOf(team).filter(({ seat }) => seat.job))

/** A task under way whose write scope overlaps this one's. In a shared folder that keeps this one from running. */
export function scopeHolder(team: Team, task: Task): Task | undefined {
  if (!task.writes?.length) return undefined
  return scopeHolders(team.tasks).find((other) => other.id !== task.id && scopesOverlap(task.writes, other.writes))
}

/** What keeps a pending task from starting, whoever would take it. */
export function obstacle(team: Team, task: Task, limits: Limits): Wait | undefined {
  const on = unmetDependencies(team, task)
  const by = on.length > 0 ? deadEnds(team.tasks).get(task.id) : undefined
  if (by) return { kind: 'blocked', by }
  if (task.rejections >= limits.maxRejections) return { kind: 'rejected', times: task.rejections }
  if ((task.returns ?? 0) >= limits.maxCheckFailures)
    return { kind: 'returned', cause: lastAttempt(task)?.cause ?? { code: 'check_failed' } }
  if (task.unapproved && (on.length === 0 || team.phase !== 'staged')) return { kind: 'staged' }
  if (on.length > 0) return { kind: 'dependencies', on }
  const holder = !isIsolated(team) && scopeHolder(team, task)
  return holder ? { kind: 'scope', by: holder.id } : undefined
}

export const permissionWaits = ({ name: member, seat }: Seated): Extract<Wait, { kind: 'permission' }>[] =>
  openPermissions(seat).map(({ id, since }) => ({ kind: 'permission', member, id, since }))

/** What is in the way of this seat alone. */
export function seatWait(who: Seated): Wait | undefined {
  const { name: member, seat } = who
  const { job, health, turn } = seat
  if (health.kind === 'down') return { kind: 'down', member, cause: health.cause }
  if (job && isHeld(job)) return { ...job.state, kind: 'held', hold: job.state.kind as JobStateIn<'held'>, member }
  if (turn) return permissionWaits(who)[0] ?? (turn.silent && { kind: 'silent', member, ...turn.silent })
  return health.kind === 'retrying' ? { kind: 'retry', member, at: health.at, cause: health.cause } : undefined
}

function pendingWait(team: Team, task: Task, limits: Limits): Wait {
  const wait = obstacle(team, task, limits)
  // That nobody could do it is worth knowing before it is approved.
  if (wait && wait.kind !== 'staged') return wait
  const takers = takersOf(team, task)
  if (takers.length === 0) return { kind: 'nobody', assignee: task.assignee, role: task.role }
  if (wait || takers.every(({ member }) => member?.unapproved)) return { kind: 'staged' }
  if (task.retryAt === undefined) return { kind: 'queued', member: reservedFor(team, task) }
  return { kind: 'retry', at: task.retryAt, cause: lastAttempt(task)?.cause ?? quoted('') }
}

function takenWait(team: Team, task: Task): Wait | undefined {
  const holder = busySeats(team).find(({ seat }) => seat.job?.taskId === task.id)
  const wait = holder && seatWait(holder)
  if (wait) return wait
  if (holder && !isPrepared(team, holder)) return { kind: 'preparing', member: holder.name }
  if (task.status === 'landing')
    return { kind: 'landing', step: isParked(task) ? 'parked' : awaitsReview(task) ? 'check' : 'land' }
  if (task.status !== 'in_review') return undefined
  const commissar = commissarOf(team)
  if (!commissar || isDown(commissar)) return { kind: 'no_reviewer' }
  return commissar.unapproved ? { kind: 'staged' } : { kind: 'review', reviewer: commissar.name }
}

/** Nothing for a task that has ended or is being worked on. */
export function whyWaiting(team: Team, task: Task, limits: Limits): Wait | undefined {
  if (!isOpen(task)) return undefined
  const wait = task.status === 'pending' ? pendingWait(team, task, limits) : takenWait(team, task)
  if (team.phase === 'running' || (wait && (needsDecision(wait) || wait.kind === 'dependencies'))) return wait
  return team.pause ? { kind: 'paused', ...team.pause } : { kind: 'staged' }
}
