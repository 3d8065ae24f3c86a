import type { Edit } from '../edit.ts'
import { refusal } from '../errors.ts'
import { quoted } from '../reasons.ts'
import { isIsolated } from '../rules/landing.ts'
import { hasRole, type Seated } from '../rules/seats.ts'
import { openAttempt } from '../rules/tasks.ts'
import { obstacle } from '../rules/waits.ts'
import type { Attempt, CheckRun, Job, Task, Work } from '../schema/index.ts'
import { isBriefed, moveJob } from '../states.ts'
import { endAttempt, holderOf, markBriefed, take } from '../transitions/attempts.ts'
import { advance, keepWork } from '../transitions/results.ts'
import type { CommandOf } from './input.ts'
import { gatesNewWords } from './terms.ts'

const KEPT_CHECKS = 6

function requireTakeable(edit: Edit, { name, seat, member, does }: Seated, task: Task): void {
  const { id, status, assignee = name } = task
  if (edit.team.phase !== 'running') throw refusal({ code: 'not_running', phase: edit.team.phase })
  if (member?.unapproved) throw refusal({ code: 'needs_approval' })
  if (seat.job) throw refusal({ code: 'hands_full', task: id, held: seat.job.taskId })
  if (does === 'review' && status === 'in_review' && !holderOf(edit, task)) return
  if (does === 'review' || status !== 'pending' || assignee !== name || (member && !hasRole(member, task.role)))
    throw refusal({ code: 'not_free', task: id, status })
  const wait = obstacle(edit.snapshot(), task, edit.limits)
  const what = wait && ('on' in wait ? wait.on.join(', ') : 'by' in wait ? wait.by : 'a decision')
  if (what) throw refusal(task.unapproved ? { code: 'needs_approval' } : { code: 'not_ready', task: id, what })
}

export function claimTask(edit: Edit, { taskId }: CommandOf<'claim_task'>): void {
  const [caller, task] = [edit.seat(edit.by), edit.task(taskId)]
  if (caller.seat.job?.taskId !== task.id) {
    requireTakeable(edit, caller, task)
    take(edit, caller, task)
  }
  markBriefed(edit, caller)
}

/** The caller's job on this task, if its calls may count for it. To `end` it, it must know the present terms. */
export function boundJob(edit: Edit, { id: task, status }: Task, ends: boolean): Job {
  const { seat, decides } = edit.seat(edit.by)
  const { job, turn } = seat
  if (job && job.taskId !== task && isBriefed(job))
    throw refusal({ code: 'other_job', task, status, kind: job.kind, held: job.taskId })
  if (job?.taskId !== task)
    throw refusal({ code: decides && status === 'pending' ? 'not_taken' : 'not_held', task, status })
  if (!isBriefed(job)) throw refusal({ code: 'not_briefed', task, id: job.attemptId })
  // A call that was under way when the pause came still counts.
  if (edit.team.pause && turn && !turn.stop) throw refusal({ code: 'not_running', phase: 'paused' })
  if (ends && job.brief.kind === 'changed')
    throw refusal({ code: 'terms_changed', what: job.brief.terms.join() === 'goal' ? 'the team goal' : task })
  return job
}

/** Records the run and says whether it passed. */
function passesCheck({ now, limits }: Edit, job: Job, attempt: Attempt, run: CheckRun): boolean {
  attempt.checks = [...(attempt.checks ?? []), run].slice(-KEPT_CHECKS)
  if (run.exitCode !== 0 && ++job.checkFailures >= limits.maxCheckFailures) moveJob(job, 'checks_failed', now, run.tail)
  return run.exitCode === 0
}

function handIn(edit: Edit, task: Task, attempt: Attempt, work: Work | undefined): void {
  if (work) keepWork(edit, task, attempt, work)
  delete edit.seat(edit.by).seat.checkout
  // In the user's tree, nothing holds the captain to `readOnly`, and a task may have written before it was marked so.
  const wrote = work ? task.landed : task.attempts.some(({ files }) => files)
  const gatedBeside = task.readOnly && wrote && !task.reviewRequired && gatesNewWords(edit)
  if (gatedBeside) Object.assign(task, { reviewRequired: true, gatedBeside })
  advance(edit, task, false)
}

export function updateTask(edit: Edit, command: CommandOf<'update_task'>): void {
  const { status, output, question, retroNote, checkRun, work } = command
  const task = edit.task(command.taskId)
  const job = boundJob(edit, task, status !== undefined)
  const attempt = openAttempt(task) as Attempt
  if (!status && !output && !question && !retroNote) throw refusal({ code: 'empty_update' })
  if (question && status) throw refusal({ code: 'question_and_status' })
  if (status && !output?.trim() && !attempt.output) throw refusal({ code: 'no_result' })
  const [completes, isolated] = [status === 'completed', isIsolated(edit.team)]
  if (checkRun?.command !== (completes && !isolated ? task.check : undefined) || !work === (completes && isolated))
    throw refusal({ code: 'wrong_check', task: task.id })

  attempt.updates++
  task.updatedAt = edit.now
  if (output?.trim()) attempt.output = edit.keep(output, task.id)
  if (retroNote) attempt.retroNote = retroNote
  if (status) moveJob(job, 'reported', edit.now)
  if (question) {
    attempt.questions = [...(attempt.questions ?? []), { text: question, askedAt: edit.now }]
    moveJob(job, 'asked', edit.now, question)
    edit.emit('task-updated', { taskId: task.id, status: task.status, question: true })
  } else if (status === 'failed') endAttempt(edit, task, 'failed', 'failed', quoted(attempt.output?.head ?? ''))
  else if (status && (!checkRun || passesCheck(edit, job, attempt, checkRun))) handIn(edit, task, attempt, work)
}
