import type { Edit } from '../edit.ts'
import type { Reason } from '../reasons.ts'
import { activeMembers, seatsOf, worksForTeam } from '../rules/seats.ts'
import { whyNoSpending } from '../rules/spending.ts'
import { isOpen, openAttempt } from '../rules/tasks.ts'
import { type Attempt, type Pause, type Seat, type Span, USER } from '../schema/index.ts'
import { moveHealth } from '../states.ts'
import { stopTurn } from './seat.ts'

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
  delete team.outages
  if (afresh) team.chatter = 0
  for (const { seat, member } of seatsOf(team)) {
    if (afresh) seat.steps = 0
    delete member?.outOfFallbacks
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

const isInTalk = ({ mail, notices, turn }: Seat) =>
  mail.stored > mail.delivered || notices.some(({ wakes }) => wakes) || !!turn?.replyTo?.length

/** Members have something to spend tokens on. A message can ask for as much as a task, and a landing takes none. */
export const hasWork = (edit: Edit): boolean =>
  activeMembers(edit.team).some(isInTalk) ||
  edit.snapshot().tasks.some((task) => isOpen(task) && task.status !== 'landing')

/** A budget or a price has changed. The team goes on if it now may, and otherwise stays paused for what is left. */
export function liftBudgetPause(edit: Edit): void {
  const { team } = edit
  if (team.pause?.by !== 'budget') return
  const why = whyNoSpending(team)
  if (why) team.pause.reason = why
  else resume(edit, edit.by === USER)
}
