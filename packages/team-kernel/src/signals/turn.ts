// How a turn ends, and what follows for its seat and its job.
import type { Edit } from '../edit.ts'
import { SIZE } from '../limits.ts'
import { isParked } from '../rules/landing.ts'
import { isDue, needsOf } from '../rules/needs.ts'
import { findSeat, type Seated, worksForTeam } from '../rules/seats.ts'
import { isFinished, isOpen } from '../rules/tasks.ts'
import type { Seat } from '../schema/index.ts'
import { isAtWork, isHeld, moveJob } from '../states.ts'
import { endAttempt } from '../transitions/attempts.ts'
import { pause } from '../transitions/phase.ts'
import { briefAgain, consume, notify, post, undeliver } from '../transitions/seat.ts'
import { breakDown, faultFor } from './faults.ts'
import type { TurnEnd } from './signal.ts'

type Turn = NonNullable<Seat['turn']>

const KEPT_PROSE = 6

/** The seat has stopped with its job open: it is reminded once, and after that someone must decide. */
export function lapse(edit: Edit, { seat: { job } }: Seated, prose = ''): void {
  if (isAtWork(job)) moveJob(job, 'lapsed', edit.now, prose.slice(0, SIZE.inlineChars).toWellFormed())
}

/** The same for a captain that had something to decide: what is still open is told to it once more. */
function lapseNeeds(edit: Edit): void {
  const { captain, approval, phase } = edit.team
  if (approval.kind === 'returned' && approval.untouched && captain.mail.read === captain.mail.stored) {
    approval.untouched = false
    notify(captain, { code: 'plan_returned' }, true)
  }
  const team = edit.snapshot()
  // The last digest is answered in words.
  for (const { key, kind, wakes } of phase === 'running' && !isFinished(team) ? needsOf(team, edit.limits) : []) {
    if (!wakes || kind === 'silent') continue
    if (!captain.told.includes(key) || captain.reminded.includes(key)) continue
    captain.told = captain.told.filter((other) => other !== key)
    captain.reminded.push(key)
  }
}

function finish(edit: Edit, who: Seated, turn: Turn, prose: string): void {
  const { job } = who.seat
  for (const to of prose ? (turn.replyTo ?? []) : []) {
    const recipient = findSeat(edit.team, to)
    if (recipient && !recipient.removed) post(edit, who.name, recipient, prose, true)
  }
  if (who.decides) lapseNeeds(edit)
  if (edit.team.phase !== 'running') return
  if (!job || !isAtWork(job) || (turn.origin === 'user' && !who.servesUser)) return
  // Prose completes nothing, but the call that follows the reminder often just says "see above".
  const attempt = turn.origin !== 'user' && edit.attemptOf(who.seat)
  if (attempt && prose) attempt.prose = [...(attempt.prose ?? []), edit.keep(prose, job.taskId)].slice(-KEPT_PROSE)
  if (!who.servesUser || !isDue(edit.snapshot(), who, edit.limits)) lapse(edit, who, prose)
}

/** Someone outside the team stopped the turn. In the user's own conversation that is their word to the whole team. */
function interrupted(edit: Edit, { seat, servesUser }: Seated): void {
  if (!servesUser) return moveJob(seat.job, 'stopped', edit.now)
  if (!edit.snapshot().tasks.some(isOpen) || (edit.team.pause?.by ?? 'captain') !== 'captain') return
  pause(edit, 'user', { code: 'captain_interrupted' })
  if (isAtWork(seat.job)) moveJob(seat.job, 'turn_cut', edit.now)
  // It may not have acted on what it was told.
  Object.assign(edit.team.captain, { told: [], telling: [] })
}

/** A seat with no job to bring it back may still owe an answer or a decision. */
function callBack({ seat, decides }: Seated, { origin, replyTo = [] }: Turn): void {
  if (replyTo.length > 0) notify(seat, { code: 'answer_owed', names: replyTo.join(', ') }, true)
  else if (decides && origin === 'team') notify(seat, { code: 'cut_off' }, true)
}

/** Mail that is in the conversation, but that no response has followed, is worth another step. */
function recallMail({ seat }: Seated): void {
  if (seat.mail.delivered > seat.mail.read && seat.job?.state.kind !== 'stopped')
    notify(seat, { code: 'mail_unseen' }, true)
}

/** Parked results wait until the captain has ended a turn that told of them, so it must be told again. */
function recallParked(edit: Edit): void {
  if (edit.tasksWhere(isParked).length === 0) return
  for (const each of edit.team.captain.notices) if (each.notice.code === 'old_failure') each.delivered = false
}

/** The turn is gone, and nobody knows how much of it reached the conversation. */
export function loseTurn(edit: Edit, who: Seated): void {
  const { seat } = who
  const { turn } = seat
  if (!turn) return
  delete seat.turn
  if (seat.mail.delivered === seat.mail.read) callBack(who, turn)
  undeliver(edit, who)
  briefAgain(seat)
  if (who.decides && turn.origin === 'team') edit.team.captain.told = []
}

/** Leaving is no fault, so it uses up no retry. A job that awaits a decision is kept until that is made. */
export function leave(edit: Edit, who: Seated): void {
  const { name, seat } = who
  const { job } = seat
  loseTurn(edit, who)
  briefAgain(seat)
  if (!job || isHeld(job)) return
  if (job.kind === 'task') endAttempt(edit, edit.task(job.taskId), 'error', 'pending', { code: 'member_left', name })
  delete seat.job
}

export function endTurn(edit: Edit, who: Seated, end: TurnEnd, unread = false): void {
  const { team } = edit
  const { seat, decides } = who
  const { turn, mail } = seat
  if (!turn) return
  if (end.kind === 'lost') {
    loseTurn(edit, who)
    if (!turn.stop) breakDown(edit, who, faultFor('transient', { code: 'no_report' }), true)
    return
  }
  const hadMail = mail.delivered > mail.read
  const hadDigest = decides && (team.captain.telling.length > 0 || hadMail)
  const forTeam = turn.origin !== 'user' || hadMail || hadDigest || (who.servesUser && worksForTeam(who))
  delete seat.turn
  if (unread) {
    undeliver(edit, who)
    briefAgain(seat)
  } else if (end.kind === 'done') consume(edit, who)
  else if (decides) recallParked(edit)

  if (turn.stop) {
    if (isAtWork(seat.job)) moveJob(seat.job, 'turn_cut', edit.now)
    callBack(who, turn)
    // Whoever stops one member of a running team means it to stay stopped.
    if (decides || seat.health.kind !== 'ok' || team.phase !== 'running') recallMail(who)
  } else if (end.kind === 'done') finish(edit, who, turn, end.prose?.trim().slice(0, SIZE.outputBytes / 4) ?? '')
  else if (end.kind === 'interrupted') interrupted(edit, who)
  // The user sees the failure of a turn that they started, unless the team's business was in it.
  else if (forTeam) {
    if (!unread) callBack(who, hadDigest ? { ...turn, origin: 'team' } : turn)
    breakDown(edit, who, end.fault)
    recallMail(who)
  }
}
