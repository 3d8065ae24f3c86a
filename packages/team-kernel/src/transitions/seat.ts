import type { Edit } from '../edit.ts'
import { seated } from '../rules/seats.ts'
import type { Member, Seat } from '../schema/seat.ts'
import { isBriefed, isHeld, moveHealth, moveJob } from '../states.ts'
import { undeliver } from './mail.ts'

/** The scheduler goes on interrupting a turn so marked until it has ended. */
export function stopTurn(edit: Edit, { turn }: Seat): void {
  if (turn) turn.stop ??= { at: edit.now }
}

/** Someone has decided that the seat shall go on, with a clean slate. */
export function release(edit: Edit, seat: Seat): void {
  seat.steps = 0
  moveHealth(seat, 'released')
  if (seat.job && isHeld(seat.job)) seat.job.checkFailures = 0
  moveJob(seat.job, 'released', edit.now)
}

/** The conversation may not hold its brief, and its work may be half done. */
export function briefAgain({ job }: Seat): void {
  if (job && isBriefed(job)) job.brief = { kind: 'lost' }
}

/** The member goes on under the same name in a new conversation. */
export function rotate(edit: Edit, member: Member): void {
  member.formerIds = [...(member.formerIds ?? []), member.id]
  member.id = edit.newId()
  member.started = false
  delete member.turn
  delete member.contextTokens
  undeliver(edit, seated(member))
  briefAgain(member)
}
