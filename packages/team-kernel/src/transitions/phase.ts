import type { Edit } from '../edit.ts'
import type { Reason } from '../reasons.ts'
import { activeMembers, budgetSpent, hasNews, seatsOf, worksForTeam } from '../rules/seats.ts'
import { isOpen, openAttempt } from '../rules/tasks.ts'
import type { Attempt, Job, Pause, Seat, Span } from '../schema/index.ts'
import { isAtWork, isDown, isHeld, moveHealth } from '../states.ts'
import { notify, stopTurn } from './seat.ts'

const WARNING_SHARE = 0.8

/** Whoever works for the team is stopped, and keeps their job. A captain that pauses may still tell the user so. */
export function pause(edit: Edit, by: Pause['by'], reason: Reason): void {
  const { team } = edit
  // The user makes any pause their own, so that nobody else can lift it.
  if (team.phase !== 'running' && !(team.pause && by === 'user')) return
  if (team.pause) excuseReviews(edit, 'paused', team.pause.at)
  team.phase = 'paused'
  team.pause = { by, reason, at: edit.now }
  for (const who of seatsOf(team)) if (worksForTeam(who) && !(who.decides && by === 'captain')) stopTurn(edit, who.seat)
  edit.emit('team-updated', { phase: 'paused', by, reason: reason.code })
}

/** Only with the user's word do the counts behind the limits start `afresh`. */
export function resume(edit: Edit, afresh: boolean, reason?: string): void {
  const { team } = edit
  if (team.pause) excuseReviews(edit, 'paused', team.pause.at)
  team.phase = 'running'
  delete team.pause
  if (afresh) team.chatter = 0
  for (const { seat } of seatsOf(team)) {
    if (afresh) seat.steps = 0
    moveHealth(seat, 'worked')
  }
  edit.emit('team-updated', { phase: 'running', ...(reason && { reason }) })
}

export function enterSpan({ spans }: Attempt, kind: Span['kind'], from: number): void {
  const last = spans.at(-1)
  if (last?.kind === kind) return
  if (last && last.from >= from) last.kind = kind
  else spans.push({ kind, from })
}

/** The time since `since` was no part of any review, nor of the wait for one, from which forecasts learn. */
export function excuseReviews(edit: Edit, kind: 'paused' | 'down', since: number): void {
  for (const { job } of edit.team.members)
    if (job?.kind === 'review') job.since = Math.min(edit.now, job.since + edit.now - since)
  const inReview = edit.tasksWhere(({ status }) => status === 'in_review')
  for (const attempt of inReview.flatMap((task) => openAttempt(task) ?? [])) {
    enterSpan(attempt, kind, since)
    enterSpan(attempt, 'review', edit.now)
  }
}

function spanKind({ team }: Edit, job: Job, attempt: Attempt): Span['kind'] {
  const { kind } = job.state
  if (team.pause) return team.pause.by === 'restart' ? 'down' : 'paused'
  if (isHeld(job)) return kind === 'question' ? 'answer' : 'stalled'
  if (isAtWork(job)) return 'work'
  return kind === 'retry' || attempt.spans.at(-1)?.kind === 'down' ? 'down' : 'queued'
}

const isInTalk = ({ mail, notices, turn }: Seat) =>
  mail.stored > mail.delivered || notices.some(({ wakes }) => wakes) || !!turn?.replyTo?.length

/** Members have something to spend tokens on. A message can ask for as much as a task, and a landing takes none. */
export const hasWork = (edit: Edit): boolean =>
  activeMembers(edit.team).some(isInTalk) ||
  edit.snapshot().tasks.some((task) => isOpen(task) && task.status !== 'landing')

/** Runs after every command and signal, so that none of them has to remember the budget or the clocks. */
export function settle(edit: Edit): void {
  const { approval, budget, captain, phase } = edit.team
  const spent = budget && phase === 'running' ? budgetSpent(edit.team) : -1
  if (budget && spent >= budget.tokens * WARNING_SHARE && !budget.warned) {
    budget.warned = true
    notify(captain, { code: 'budget_low', spent, count: budget.tokens })
    edit.emit('team-updated', { budget: budget.tokens, spent })
  }
  if (budget && spent >= budget.tokens && hasWork(edit))
    pause(edit, 'budget', { code: 'budget_spent', count: budget.tokens })
  // However its turn ended, a captain that nothing will wake is revising no more.
  if (approval.kind === 'returned' && !captain.turn && (isDown(captain) || !hasNews(captain))) approval.kind = 'on'
  for (const seat of [captain, ...edit.team.members]) {
    const attempt = edit.attemptOf(seat)
    if (seat.job && attempt) enterSpan(attempt, spanKind(edit, seat.job, attempt), edit.now)
  }
}
