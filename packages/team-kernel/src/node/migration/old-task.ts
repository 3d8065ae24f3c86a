import type { Edit } from '../../edit.ts'
import { seatsOf } from '../../rules/seats.ts'
import { isActive, isOpen } from '../../rules/tasks.ts'
import { CAPTAIN } from '../../schema/seat.ts'
import type { Attempt, Retro, Review, Span, Task } from '../../schema/task.ts'
import { noUsage } from '../../schema/values.ts'
import { endAttempt, revoke, setStatus } from '../../transitions/attempts.ts'
import { enterSpan } from '../../transitions/phase.ts'
import { leftovers, type OldRetro, type OldReview, type OldTask } from './old-format.ts'

function convertRetro(old: OldRetro) {
  const { actualMs, estimatedMs, overran, cause, causeSource, summary, recommendation, ...others } = old
  const { retroNote, captainVerdict, createdAt, ...legacy } = others
  const heldAgainst = estimatedMs ?? (old.overrunMs === undefined ? undefined : actualMs - old.overrunMs)
  const retro: Retro = {
    actualMs: Math.max(0, actualMs),
    waitedMs: 0,
    estimatedMs: heldAgainst,
    overran,
    cause,
    causeSource: causeSource ?? 'unknown',
    summary,
    recommendation,
    retroNote,
    captainVerdict,
    createdAt,
  }
  return { retro, legacy: leftovers(legacy) }
}

/** 0.1.32 kept only a task's last attempt, which becomes attempt 1. Reviews of earlier ones name attempt 0. */
function convertReview(old: OldReview, task: OldTask) {
  const { reviewerName, verdict, comment, reviewedAt, contractRevision = task.contractRevision ?? 0, ...legacy } = old
  const ofLast =
    task.status !== 'pending' && (old.attempt === undefined ? old === task.review : old.attempt === task.attempt)
  const attemptId = `${task.id}.${ofLast ? 1 : 0}`
  return {
    review: { reviewerName, verdict, comment, reviewedAt, attemptId, contractRevision } satisfies Review,
    legacy,
  }
}

function spansOf({ status, claimedAt, startedAt }: OldTask): Span[] {
  const began = status === 'claimed' ? undefined : (startedAt ?? claimedAt)
  const spans: Span[] = []
  if (claimedAt !== undefined && claimedAt < (began ?? Infinity)) spans.push({ kind: 'queued', from: claimedAt })
  if (began !== undefined) spans.push({ kind: 'work', from: began })
  return spans
}

function attemptOf(edit: Edit, old: OldTask): Attempt | undefined {
  const { status, claimedAt, startedAt, output, signals } = old
  if (status === 'pending' || (status === 'cancelled' && claimedAt === undefined && !output)) return undefined
  const outcome = status === 'claimed' || status === 'in_progress' ? undefined : status
  return {
    id: `${old.id}.1`,
    member: old.assignee ?? CAPTAIN,
    claimedAt: claimedAt ?? startedAt ?? old.createdAt,
    startedAt,
    completedAt: outcome && (old.completedAt ?? old.updatedAt),
    outcome,
    output: output ? edit.keep(output, old.id) : undefined,
    spans: spansOf(old),
    usage: noUsage(),
    steps: 0,
    updates: signals?.turns ?? 0,
    messages: 0,
    signalNote: signals?.selfReport,
  }
}

/** The task with its old status, before anyone holds it. */
function recordOf(edit: Edit, old: OldTask): Task {
  const { id, subject, description, acceptance, status, dependencies, assignee, createdAt, updatedAt, ...terms } = old
  const { riskLevel, milestone, reviewRequired, estimateLevel, estimatedMs, contractRevision = 0, ...history } = terms
  const { claimedAt, startedAt, completedAt, output, review, reviewHistory = [], retro, ...rest } = history
  const attempt = attemptOf(edit, old)
  const reviews = [...reviewHistory, ...(review ? [review] : [])].map((each) => convertReview(each, old))
  const lookingBack = retro && convertRetro(retro)
  return {
    id,
    subject: subject || id,
    description,
    acceptance,
    status,
    dependencies,
    assignee,
    createdAt,
    updatedAt,
    riskLevel,
    milestone,
    reviewRequired,
    estimateLevel,
    estimatedMs,
    contractRevision,
    addedIn: 0,
    attempts: attempt ? [attempt] : [],
    reviews: reviews.map((each) => each.review),
    faults: 0,
    rejections: 0,
    retro: lookingBack?.retro,
    legacy: leftovers({
      ...rest,
      ...(!attempt && { claimedAt, startedAt, completedAt, output }),
      reviews: reviews.length > 0 ? reviews.map((each) => each.legacy) : undefined,
      retro: lookingBack?.legacy,
    }),
  }
}

/** Puts an open task where the kernel would have it: with a free owner, with the commissar, or back on the board. */
function placeOpenTask(edit: Edit, task: Task, old: OldTask): void {
  const owner = seatsOf(edit.team).find(({ name, does }) => name === old.assignee && does === 'task')
  if (!owner) delete task.assignee
  const [attempt] = task.attempts
  if (!attempt || !isActive(task)) return
  const verdict = task.reviews.at(-1)
  if (verdict?.verdict === 'reject' && verdict.attemptId === attempt.id && verdict.reviewedAt >= old.updatedAt) {
    endAttempt(edit, task, 'rejected', 'pending')
    task.rejections = 1
  } else if (old.blockedByReview && task.reviewRequired) {
    enterSpan(attempt, 'review', edit.now)
    setStatus(edit, task, 'in_review')
  } else if (owner && !owner.seat.job) {
    enterSpan(attempt, 'down', edit.now)
    owner.seat.job = {
      kind: 'task',
      taskId: task.id,
      attemptId: attempt.id,
      since: attempt.claimedAt,
      brief: { kind: 'lost' },
      state: { kind: 'working', since: attempt.claimedAt, text: '' },
      checkFailures: 0,
    }
  } else revoke(edit, task, 'pending', { code: 'other_taker' })
}

/** `edit.now` is when the task last changed, the last moment at which work on it is known to have gone on. */
export function convertTask(edit: Edit, old: OldTask): Task {
  const task = recordOf(edit, old)
  if (isOpen(task) && edit.team.phase === 'archived') revoke(edit, task, 'cancelled', { code: 'team_archived' })
  else if (isOpen(task)) placeOpenTask(edit, task, old)
  task.legacy = leftovers({
    ...task.legacy,
    ...(task.status !== old.status && { status: old.status }),
    ...(task.assignee !== old.assignee && { assignee: old.assignee }),
  })
  return task
}
