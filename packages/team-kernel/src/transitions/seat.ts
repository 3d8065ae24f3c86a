import type { Edit } from '../edit.ts'
import { forModel, type Notice } from '../reasons.ts'
import type { Seated } from '../rules/seats.ts'
import { CAPTAIN, defined, type Member, type Seat } from '../schema/index.ts'
import { isBriefed, isHeld, moveHealth, moveJob } from '../states.ts'

const MAX_NOTICES = 40

export function post(edit: Edit, from: string, { seat, name: to, key }: Seated, content: string, reply?: true): void {
  const marks = defined({ attemptId: seat.job?.attemptId, reply })
  const message = { seq: ++seat.mail.stored, id: edit.newId(), from, to, content, ts: edit.now, ...marks }
  edit.effects.mail.push({ key, message })
  edit.emit('message-sent', { messageId: message.id, from, to })
}

/** A change cannot read a mailbox, so the captain gets a pointer to each message, which `Board.mail` follows. */
export function forwardUnread(edit: Edit, { name: from, mail }: Member): void {
  for (let forwards = mail.read + 1; forwards <= mail.stored; forwards++) {
    const content = `I was removed before I had read my message ${forwards}.`
    const message = { seq: ++edit.team.captain.mail.stored, id: edit.newId(), from, to: CAPTAIN, content, ts: edit.now }
    edit.effects.mail.push({ key: CAPTAIN, message: { ...message, forwards } })
  }
}

/** Tells a seat something at its next step. Only a notice that `wakes` is worth a step of its own. */
export function notify(seat: Seat, notice: Notice, wakes = false): void {
  const same = seat.notices.find((other) => forModel(other.notice) === forModel(notice))
  if (same) same.delivered = false
  else seat.notices.push({ notice, wakes, delivered: false })
  const oldest = seat.notices.findIndex((other) => !other.wakes)
  if (seat.notices.length > MAX_NOTICES && oldest >= 0) seat.notices.splice(oldest, 1)
}

/** It says that the seat has lost the task that it holds again. It is kept until the brief, which may never come. */
export const isOvertaken = ({ job }: Seat, { notice }: Seat['notices'][number]): boolean =>
  notice.code === 'job_lost' && notice.task === job?.taskId

/** The model has taken in all that was delivered. */
export function consume(edit: Edit, { seat, decides }: Seated): void {
  seat.mail.read = seat.mail.delivered
  if (seat.notices.some(({ delivered }) => delivered)) seat.notices = seat.notices.filter(({ delivered }) => !delivered)
  const { captain } = edit.team
  if (!decides || captain.telling.length === 0) return
  if (captain.telling.includes('finished')) captain.summedUpAt = edit.now
  captain.told.push(...captain.telling.splice(0))
}

/** What was delivered may never have arrived, so it is due again. */
export function undeliver(edit: Edit, { seat, decides }: Seated): void {
  seat.mail.delivered = seat.mail.read
  for (const notice of seat.notices) notice.delivered = false
  if (decides) edit.team.captain.telling.length = 0
}

/** The scheduler goes on interrupting a turn so marked until it has ended. */
export function stopTurn(edit: Edit, { turn }: Seat): void {
  if (turn) turn.stop ??= { at: edit.now }
  delete turn?.permissions
}

/** Someone has decided that the seat shall go on, with a clean slate. */
export function release(edit: Edit, seat: Seat): void {
  seat.steps = 0
  moveHealth(seat, 'released')
  const { job } = seat
  if (job && isHeld(job)) job.checkFailures = 0
  if (job?.kind === 'review' && isHeld(job)) job.since = Math.min(edit.now, job.since + edit.now - job.state.since)
  moveJob(job, 'released', edit.now)
}

/** The conversation may not hold its brief, and its work may be half done. */
export function briefAgain({ job }: Seat): void {
  if (job && isBriefed(job)) job.brief = { kind: 'lost' }
}
