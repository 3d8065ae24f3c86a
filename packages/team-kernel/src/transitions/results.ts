// The way of a result from its hand-in to the user's files.
import type { Edit } from '../edit.ts'
import { awaitsReview, checksOf, isIsolated, needsWrite } from '../rules/landing.ts'
import { type Attempt, CAPTAIN, type Task, type TreeChange, union, type Work } from '../schema/index.ts'
import { endAttempt, holderOf, setStatus } from './attempts.ts'
import { enterSpan } from './phase.ts'

export function markLanded(edit: Edit, task: Task, { from, to }: TreeChange, mixed: string[] = []): void {
  const order = Math.max(0, ...edit.snapshot().tasks.map(({ landed }) => landed?.order ?? 0)) + 1
  task.landed = { from, to, order, ...(mixed.length > 0 && { mixed }) }
  for (const { taskId } of task.attempts.at(-1)?.work?.erased ?? []) {
    const { landed } = edit.task(taskId)
    if (landed) landed.gone = true
  }
}

/** What the captain changes is in the user's files at once. */
export function keepWork(edit: Edit, task: Task, attempt: Attempt, work: Work): void {
  attempt.work = work
  if (attempt.member !== CAPTAIN) return
  if (work.fileCount > 0) markLanded(edit, task, work, union(task.landed?.mixed, work.mixed))
  else delete task.landed
}

/** The attempt stays open, or is opened again, while no seat is at it. */
export function queueFor(edit: Edit, task: Task, status: 'in_review' | 'landing'): void {
  const attempt = task.attempts.at(-1) as Attempt
  delete holderOf(edit, task)?.seat.job
  for (const field of ['outcome', 'completedAt', 'cause', 'parked'] as const) delete attempt[field]
  enterSpan(attempt, status === 'landing' ? 'landing' : 'review', edit.now)
  setStatus(edit, task, status)
}

/** Moves a result on to the first thing that it still lacks: its checks, its review, or its place in the user's files. */
export function advance(edit: Edit, task: Task, checked: boolean): void {
  if (!checked && isIsolated(edit.team) && checksOf(edit.team, task).length > 0) queueFor(edit, task, 'landing')
  else if (awaitsReview(task)) queueFor(edit, task, 'in_review')
  else if (needsWrite(task)) queueFor(edit, task, 'landing')
  else endAttempt(edit, task, 'completed', 'completed')
}
