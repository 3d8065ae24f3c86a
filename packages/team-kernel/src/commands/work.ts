import type { Edit } from '../edit.ts'
import { refusal } from '../errors.ts'
import { quoted } from '../reasons.ts'
import { hasRole, type Seated } from '../rules/seats.ts'
import { openAttempt } from '../rules/tasks.ts'
import { obstacle } from '../rules/waits.ts'
import type { Attempt, CheckRun, Job, Task } from '../schema/index.ts'
import { isBriefed, moveJob } from '../states.ts'
import { endAttempt, holderOf, markBriefed, setStatus, take } from '../transitions/attempts.ts'
import { enterSpan } from '../transitions/phase.ts'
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
  markBriefed(edit, caller.seat)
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
  const previous = attempt.checks?.at(-1)
  attempt.checks = [...(attempt.checks ?? []), run].slice(-KEPT_CHECKS)
  if (run.exitCode === 0) return true
  if (run.editing.length === 0)
    moveJob(job, ++job.checkFailures < limits.maxCheckFailures ? 'check_failed' : 'checks_failed', now, run.tail)
  // Most failures are the member's own, so the first one does not hold up the team.
  else if (previous && previous.exitCode !== 0) moveJob(job, 'check_clashed', now, run.editing.join(', '))
  return false
}

export function updateTask(edit: Edit, command: CommandOf<'update_task'>): void {
  const { status, output, question, retroNote, checkRun } = command
  const task = edit.task(command.taskId)
  const job = boundJob(edit, task, status !== undefined)
  const attempt = openAttempt(task) as Attempt
  if (!status && !output && !question && !retroNote) throw refusal({ code: 'empty_update' })
  if (question && status) throw refusal({ code: 'question_and_status' })
  if (status && !output?.trim() && !attempt.output) throw refusal({ code: 'no_result' })
  if (checkRun?.command !== (status === 'completed' ? task.check : undefined))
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
  else if (status && (!checkRun || passesCheck(edit, job, attempt, checkRun))) {
    // Nothing holds the captain to `readOnly`, and a task may have written before it was marked so.
    if (task.readOnly && task.attempts.some(({ files }) => files) && gatesNewWords(edit)) task.reviewRequired = true
    if (!task.reviewRequired) return endAttempt(edit, task, 'completed', 'completed')
    delete edit.seat(edit.by).seat.job
    enterSpan(attempt, 'review', edit.now)
    setStatus(edit, task, 'in_review')
  }
}
