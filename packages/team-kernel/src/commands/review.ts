import type { Edit } from '../edit.ts'
import { refusal } from '../errors.ts'
import { openFinding, owesReview } from '../rules/gate.ts'
import { isOpen, lastAttempt, openAttempt, requireTask } from '../rules/tasks.ts'
import { waiverOf } from '../rules/waiver.ts'
import { type Attempt, defined, type Review, type Task } from '../schema/index.ts'
import { callOff, endAttempt, newAttempt, revoke } from '../transitions/attempts.ts'
import { excuseReviews, pause } from '../transitions/phase.ts'
import { advance } from '../transitions/results.ts'
import type { CommandOf } from './input.ts'
import { boundJob } from './work.ts'

/** How many times the captain may send a task round the full series of rejections before the user should look. */
const SERIES = 3

function record(edit: Edit, task: Task, review: Partial<Review> & Pick<Review, 'verdict' | 'attemptId'>): void {
  task.reviews.push({ ...review, reviewerName: edit.by, reviewedAt: edit.now, contractRevision: task.contractRevision })
  edit.emit('task-reviewed', { taskId: task.id, verdict: review.verdict })
}

export function reviewTask(edit: Edit, { taskId, verdict, comment, followUp }: CommandOf<'review_task'>): void {
  const task = edit.task(taskId)
  // A verdict that was under way when a pause came still counts, and no resume will take the pause off its time.
  if (edit.team.pause) excuseReviews(edit, 'paused', edit.team.pause.at)
  const { attemptId, since: startedAt } = boundJob(edit, task, true)
  const { sessionId } = edit.seat(edit.by)
  if (verdict === 'pass') {
    record(edit, task, { verdict, comment, followUp, attemptId, startedAt, sessionId })
    return advance(edit, task, true)
  }
  if (!comment) throw refusal({ code: 'bare_rejection' })
  record(edit, task, {
    verdict,
    comment: followUp ? `${comment}\n${followUp}` : comment,
    attemptId,
    startedAt,
    sessionId,
  })
  endAttempt(edit, task, 'rejected', 'pending')
  task.rejections++
  const count = task.reviews.filter((review) => review.verdict === 'reject').length
  if (count % (SERIES * edit.limits.maxRejections) === 0)
    pause(edit, 'limit', { code: 'many_rejections', task: task.id, count })
}

/** Only a task's last attempt can land, so a result that later ones have followed is handed in anew. */
function handInAgain(edit: Edit, task: Task, { member, output, checks, files, work, retroNote }: Attempt): void {
  if (openAttempt(task)) revoke(edit, task, 'pending', { code: 'waived' })
  const result = defined({ output, checks, files, work, retroNote })
  task.attempts.push({ ...newAttempt(edit, task, member), startedAt: edit.now, ...result })
}

export function waiveReview(edit: Edit, { taskId, attemptId, comment }: CommandOf<'waive_review'>): void {
  const task = edit.task(taskId)
  const team = edit.snapshot()
  const waiver = waiverOf(team, requireTask(team, task.id))
  if (!waiver) throw refusal({ code: 'nothing_to_waive', task: task.id, status: task.status })
  if (attemptId && attemptId !== waiver.attempt.id) throw refusal({ code: 'newer_result', task: task.id })
  if (waiver.rework === 'dropped') handInAgain(edit, task, waiver.attempt)
  const attempt = lastAttempt(task) as Attempt
  record(edit, task, { verdict: 'waived', comment, attemptId: attempt.id })
  task.updatedAt = edit.now
  if (waiver.rework === 'goes_on') return
  callOff(edit, task, { code: 'waived' })
  if (attempt.outcome) attempt.outcome = 'completed'
  advance(edit, task, true)
}

export function dismiss(edit: Edit, { taskId, flags }: CommandOf<'dismiss'>): void {
  const [team, task] = [edit.snapshot(), edit.task(taskId)]
  if (isOpen(task) || !(flags || openFinding(team, task) || owesReview(team, task)))
    throw refusal({ code: 'nothing_to_dismiss', task: task.id })
  const field = flags ? 'flagsDismissed' : 'dismissed'
  task[field] = true
  edit.emit('task-updated', { taskId: task.id, status: task.status, [field]: true })
}

export function reviewRetro(edit: Edit, { taskId, verdict, cause, note }: CommandOf<'review_retro'>): void {
  const { id, retro } = edit.task(taskId)
  if (!retro) throw refusal({ code: 'no_retro', task: id })
  if (verdict === 'revised' && !cause && !note) throw refusal({ code: 'bare_revision' })
  retro.captainVerdict = verdict
  if (cause) Object.assign(retro, { cause, causeSource: 'captain' })
  if (note) retro.retroNote = note
  edit.emit('retro-reviewed', { taskId: id, verdict })
}
