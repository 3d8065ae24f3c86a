import type { Edit } from '../edit.ts'
import { refusal } from '../errors.ts'
import type { Reason } from '../reasons.ts'
import { isPrepared } from '../rules/landing.ts'
import { type Seated, seatsOf } from '../rules/seats.ts'
import { findTask, isOpen, lastAttempt, openAttempt } from '../rules/tasks.ts'
import { type Attempt, noUsage, type Seat, type Task, type TaskStatus } from '../schema/index.ts'
import { moveJob } from '../states.ts'
import { pause } from './phase.ts'
import { isOvertaken, notify, stopTurn } from './seat.ts'

/** Fruitless attempts at one task after which the user should look, however often the captain says to try again. */
const FRUITLESS_ATTEMPTS = 16

export function setStatus(edit: Edit, task: Task, status: TaskStatus): void {
  if (edit.team.writing?.tasks.some(({ taskId }) => taskId === task.id))
    throw refusal({ code: 'being_written', task: task.id })
  const wasOpen = isOpen(task)
  task.status = status
  // Cancelling a task that has failed changes no file.
  if (wasOpen || isOpen(task)) delete edit.team.finalRuns
  task.updatedAt = edit.now
  delete task.retryAt
  edit.emit('task-updated', { taskId: task.id, status })
  if (isOpen(task)) return
  edit.effects.ended.push(task.id)
  edit.team.chatter = 0
}

export function newAttempt({ now }: Edit, { id, attempts }: Task, member: string): Attempt {
  const counts = { usage: noUsage(), steps: 0, updates: 0, messages: 0 }
  return { id: `${id}.${attempts.length + 1}`, member, claimedAt: now, spans: [], ...counts }
}

/** Gives the seat a pending task to do, or one in review to judge. */
export function take(edit: Edit, { name: member, seat, does: kind }: Seated, task: Task): void {
  const { now: since } = edit
  if (kind === 'task') {
    task.attempts.push(newAttempt(edit, task, member))
    setStatus(edit, task, 'claimed')
  }
  const fresh = { brief: { kind: 'new' }, state: { kind: 'working', since, text: '' }, checkFailures: 0 } as const
  seat.job = { kind, taskId: task.id, attemptId: lastAttempt(task)?.id ?? task.id, since, ...fresh }
  seat.steps = 0
  markUnmetered(edit, seat)
}

/** A review's usage is charged to the attempt that it judges, so a reviewer's host counts too. */
export function markUnmetered(edit: Edit, { job, unmetered }: Seat): void {
  const attempt = job && unmetered === 'now' ? namedAttempt(edit, job) : undefined
  if (attempt) attempt.unmetered = true
}

/** Binds the seat's calls to its job's present terms. */
export function markBriefed(edit: Edit, who: Seated): void {
  const { job } = who.seat
  if (!job || job.moveTo || !isPrepared(edit.team, who)) return
  const task = edit.task(job.taskId)
  if (job.brief.kind !== 'given') job.brief = { kind: 'given' }
  const { seat } = who
  if (seat.notices.some((each) => isOvertaken(seat, each)))
    seat.notices = seat.notices.filter((each) => !isOvertaken(seat, each))
  moveJob(job, 'told', edit.now)
  const attempt = openAttempt(task)
  if (attempt && job.kind === 'task') attempt.sessionId = who.sessionId
  if (task.status !== 'claimed' || !attempt) return
  attempt.startedAt = edit.now
  setStatus(edit, task, 'in_progress')
}

/** It may have ended since the signal was sent. */
export const namedAttempt = (edit: Edit, { taskId = '', attemptId }: { taskId?: string; attemptId?: string }) =>
  attemptId ? findTask(edit.team, taskId, edit.places)?.attempts.findLast(({ id }) => id === attemptId) : undefined

export const holderOf = (edit: Edit, task: Task): Seated | undefined =>
  seatsOf(edit.team).find(({ seat }) => seat.job?.taskId === task.id)

type Outcome = NonNullable<Attempt['outcome']>

/** Ends the open attempt, if there is one, frees whoever was at the task, and gives the task its next status. */
export function endAttempt(edit: Edit, task: Task, outcome: Outcome, next: TaskStatus, cause?: Reason): void {
  delete holderOf(edit, task)?.seat.job
  const attempt = openAttempt(task)
  if (attempt) Object.assign(attempt, { outcome, completedAt: edit.now }, cause && { cause })
  setStatus(edit, task, next)
  const fruitless = ({ outcome }: Attempt) => ['failed', 'error', 'rejected', 'returned'].includes(outcome ?? '')
  const count = task.attempts.filter(fruitless).length
  if (attempt && fruitless(attempt) && count % FRUITLESS_ATTEMPTS === 0)
    pause(edit, 'limit', { code: 'many_attempts', task: task.id, count })
}

/** Whoever is at the task is stopped, and told why. */
export function callOff(edit: Edit, task: Task, why: Reason): void {
  const holder = holderOf(edit, task)
  if (!holder || holder.name === edit.by || holder.seat.job?.brief.kind === 'new') return
  stopTurn(edit, holder.seat)
  notify(holder.seat, { code: 'job_lost', task: task.id, why })
}

/** Ends the attempt without the consent of whoever is at the task. */
export function revoke(edit: Edit, task: Task, next: 'pending' | 'cancelled', why: Reason): void {
  callOff(edit, task, why)
  endAttempt(edit, task, next === 'pending' ? 'revoked' : next, next, why)
}
