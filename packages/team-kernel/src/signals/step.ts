import type { Edit } from '../edit.ts'
import { forModel } from '../reasons.ts'
import { isPrepared } from '../rules/landing.ts'
import { isDue, type Need, untoldNeeds } from '../rules/needs.ts'
import { findSeat, type Seated } from '../rules/seats.ts'
import type { Job } from '../schema/index.ts'
import { isHeld, JOB_STATES, type JobStateIn, moveHealth, restsUntil } from '../states.ts'
import { markBriefed } from '../transitions/attempts.ts'
import { pause } from '../transitions/phase.ts'
import { chooseRoute } from '../transitions/routes.ts'
import { consume, isOvertaken, release } from '../transitions/seat.ts'
import type { SignalOf } from './signal.ts'
import { endTurn } from './turn.ts'

/** More wait for the next step, so that no mailbox makes a prompt too large. */
const MESSAGES_AT_ONCE = 40

/** What goes into a seat's conversation with one step. */
export interface Delivery {
  /** Its job's brief is to be given, and this is what the conversation had of it. */
  brief?: Job['brief']
  nudge?: JobStateIn<'due'>
  /** The member is spoken to, and its conversation has yet to hear who it is and what it has done elsewhere. */
  recap?: boolean
  notices: string[]
  /** Places in its mailbox. With `mayReply`, the prose that ends this turn can serve as the answer. */
  mail?: { after: number; upTo: number; mayReply: boolean }
  needs: Need[]
}

function mayStep(edit: Edit, who: Seated, input: SignalOf<'step_started'>['input'], opens: boolean): boolean {
  const { seat } = who
  if (who.removed || seat.turn?.stop) return false
  if (input === 'user') return true
  if (input === 'other') return !opens || edit.team.phase === 'running' || (who.servesUser && !seat.job)
  const team = edit.snapshot()
  return !restsUntil(seat, edit.now) && isDue(team, findSeat(team, who.name) ?? who, edit.limits)
}

function hearUser(edit: Edit, { seat, member, servesUser }: Seated): void {
  edit.team.chatter = 0
  if (member) member.instructed = true
  if (!servesUser) return
  edit.team.captain.userSpokeAt = edit.now
  moveHealth(seat, 'worked')
  release(edit, seat)
}

function deliver(edit: Edit, who: Seated, opens: boolean): Delivery {
  const { name, seat, member, decides, servesUser } = who
  const { job, mail } = seat
  const delivery: Delivery = { notices: [], needs: [] }
  if (job?.moveTo) return delivery
  for (const each of seat.notices.filter((each) => !each.delivered && !isOvertaken(seat, each))) {
    each.delivered = true
    delivery.notices.push(forModel(each.notice))
  }
  if (
    member &&
    !member.introduced &&
    ((!job && !member.started) || mail.stored > mail.delivered || seat.turn?.origin === 'user')
  ) {
    member.introduced = true
    if (!member.started || member.formerIds) delivery.recap = true
  }
  if (member) member.started = true
  // The user is talking to this member, and the team's business can wait until they have their answer.
  if (!servesUser && seat.turn?.origin === 'user') return delivery

  if (job && !isHeld(job) && edit.team.phase === 'running' && isPrepared(edit.team, who)) {
    if (job.brief.kind !== 'given') delivery.brief = findSeat(edit.snapshot(), name)?.seat.job?.brief
    if (JOB_STATES[job.state.kind].group === 'due') delivery.nudge = job.state.kind as JobStateIn<'due'>
    markBriefed(edit, who)
  }
  if (mail.stored > mail.delivered) {
    const mayReply = !servesUser && (!job || (opens && !delivery.brief && !delivery.nudge))
    delivery.mail = { after: mail.delivered, upTo: Math.min(mail.stored, mail.delivered + MESSAGES_AT_ONCE), mayReply }
    mail.delivered = delivery.mail.upTo
    edit.team.chatter++
  }
  if (decides) delivery.needs = untoldNeeds(edit.snapshot(), edit.limits)
  for (const { key } of delivery.needs) edit.team.captain.telling.push(key)
  return delivery
}

/** Nothing if the step is not to happen. */
export function startStep(edit: Edit, who: Seated, { turn, input }: SignalOf<'step_started'>): Delivery | undefined {
  const { team, limits } = edit
  const { seat } = who
  if (input === 'user') hearUser(edit, who)
  if (team.chatter >= limits.maxChatter && seat.mail.stored > seat.mail.delivered)
    pause(edit, 'limit', { code: 'many_messages', count: team.chatter })
  // What the user writes into a turn that is being stopped opens a new one, or it would be lost.
  const opens = seat.turn?.key !== turn || (input === 'user' && seat.turn.stop !== undefined)
  if (opens) endTurn(edit, who, { kind: 'done' })
  else consume(edit, who)
  if (!mayStep(edit, who, input, opens)) return undefined
  if (opens) {
    seat.turn = { key: turn, startedAt: edit.now, origin: input === 'wake' ? 'team' : input }
    if (!seat.job) seat.steps = 0
  }
  if (who.member) chooseRoute(edit, who.member)
  return deliver(edit, who, opens)
}
