// What follows when a turn breaks or cannot start: for its seat, its job, and whoever else the fault reaches.
import type { Edit } from '../edit.ts'
import { forModel, quoted, type Reason } from '../reasons.ts'
import { actualRoute, modelKey, outagesAt, placeOf, reaches } from '../rules/routes.ts'
import { activeMembers, isCommissar, type Seated, seated, worksForTeam } from '../rules/seats.ts'
import { isOpen } from '../rules/tasks.ts'
import { defined, type Member, type Reach } from '../schema/index.ts'
import { isAtWork, isDown, isHeld, moveHealth, moveJob } from '../states.ts'
import { endAttempt } from '../transitions/attempts.ts'
import { rotate } from '../transitions/conversation.ts'
import { pause } from '../transitions/phase.ts'
import { canFallBack, fallBack, leaveFallbacks, recordOutage, routesOf } from '../transitions/routes.ts'
import { stopTurn } from '../transitions/seat.ts'
import type { Fault } from './signal.ts'

/** A full provider or host is nobody's failing, so it uses up only this share of a retry. */
const CROWDING_WEIGHT = 0.25
const THROTTLE_MS = 5 * 60_000

/** What is kept of a long detail: its start says what happened, and the end of a program's output says why. */
const DETAIL_CHARS = { start: 60, end: 400 }

function shortened(detail: string): string {
  const { start, end } = DETAIL_CHARS
  const line = detail.replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, ' ').trim()
  return (line.length > start + end ? `${line.slice(0, start)}…${line.slice(-end)}` : line).toWellFormed()
}

export function faultFor(kind: Fault['kind'], given: Reason): Fault {
  const reason = 'detail' in given ? { ...given, detail: shortened(String(given.detail)) } : given
  return { kind, reason, message: forModel(reason) }
}

const causeOf = (fault: Fault): Reason => fault.reason ?? quoted(fault.message)
const isCrowding = ({ kind }: Fault) => kind === 'rate_limit' || kind === 'capacity'
const faultsOf = ({ seat: { health } }: Seated) => (health.kind === 'ok' ? 0 : health.faults)
const blamesWork = ({ seat }: Seated, fault: Fault) =>
  fault.kind !== 'member' && !isCrowding(fault) && !isHeld(seat.job)

/** A key and a balance are the provider's. Anything else that a provider says may be true of one model alone. */
function reachOf({ member }: Seated, { kind, lacks, route }: Fault): Reach {
  const { agent, provider, model }: Reach = member ? placeOf(member) : { ...route }
  if (kind === 'capacity' || (kind === 'fatal' && !lacks)) return { agent }
  return lacks === 'key' || lacks === 'balance' ? { agent, provider } : { agent, provider, model }
}

/** Those who are still running show how many the provider or the host will bear. */
function throttle({ team, now }: Edit, member: Member, { agent, provider }: Reach, until: number): void {
  const reach = defined({ agent, provider })
  const others = activeMembers(team).filter((other) => other !== member && other.turn && reaches(reach, placeOf(other)))
  const current = (team.throttles ?? []).filter(({ expires }) => expires > now)
  const held = current.find((each) => each.agent === agent && each.provider === provider)
  const cap = Math.max(1, Math.min(others.length, held?.cap ?? Infinity))
  const next = { ...reach, cap, until: Math.max(until, held?.until ?? 0), expires: until + THROTTLE_MS }
  team.throttles = [...current.filter((each) => each !== held), next]
}

/** The attempt closes with its cause, and the task is retried after a wait or has failed. */
function failAttempt(edit: Edit, taskId: string, cause: Reason, counts: boolean): void {
  const task = edit.task(taskId)
  const delay = counts ? edit.limits.retryDelaysMs[task.faults++] : 0
  endAttempt(edit, task, 'error', delay === undefined ? 'failed' : 'pending', cause)
  if (delay) task.retryAt = edit.now + delay
}

/** The user's own conversation cannot be replaced, so it keeps its job. A member gives its own back. */
function goDown(edit: Edit, who: Seated, cause: Reason, taskIsBlamed = false): void {
  const { seat, member } = who
  moveHealth(seat, 'gave_up', { faults: faultsOf(who) + 1, cause, at: edit.now })
  delete member?.outOfFallbacks
  if (member && seat.job?.kind === 'task') failAttempt(edit, seat.job.taskId, cause, taskIsBlamed)
  else if (member) delete seat.job
}

/** The user must mend it, so they are told whose it is. */
function fatalReason({ name, member }: Seated, fault: Fault): Reason {
  const { text } = quoted(fault.message)
  const route = (member && actualRoute(member)) ?? fault.route
  if (fault.reason || !fault.lacks || !route) return fault.reason ?? { code: 'seat_fault', name, text }
  return { code: `no_${fault.lacks}`, name, model: modelKey(route), text }
}

/** No retry mends this. Those whom it reaches are down and the others go on, or if there are none the team pauses. */
function refuse(edit: Edit, who: Seated, fault: Fault): void {
  const { team } = edit
  const reach = reachOf(who, fault)
  // Members on other agents can go on without the members of the captain's host, but not without the captain.
  if (!fault.lacks && !who.member) return pause(edit, 'fault', fatalReason(who, fault))
  const outage = recordOutage(edit, reach, causeOf(fault))
  const isStranded = (member: Member) =>
    member === who.member ||
    (reaches(reach, placeOf(member)) &&
      routesOf(edit, member).every((route) => outagesAt(team, placeOf(member, route)).length > 0))
  const able = activeMembers(team).filter((member) => !isDown(member) && !member.unapproved)
  const goesOn = able.some((member) => !isStranded(member) && (member.job || !isCommissar(member)))
  if (!goesOn || team.phase !== 'running' || !edit.snapshot().tasks.some(isOpen))
    return pause(edit, 'fault', fatalReason(who, fault))
  // One that has a job or a turn finds out for itself, and keeps its work if the fault has passed by then.
  const idle = able.filter((member) => member !== who.member && !member.job && !member.turn && isStranded(member))
  for (const each of [who, ...idle.map(seated)]) {
    goDown(edit, each, fatalReason(each, fault))
    if (!outage.down.includes(each.name)) outage.down.push(each.name)
  }
}

/** Whether the model is at fault, and waiting for it is of no more use. */
function isLasting(edit: Edit, who: Seated, member: Member, fault: Fault): boolean {
  const { kind, lacks, reason, retryAfterMs = 0 } = fault
  const { retryDelaysMs } = edit.limits
  if (kind === 'context' || kind === 'capacity' || (reason && reason.code !== 'no_output')) return false
  if (kind === 'fatal' || kind === 'member') return kind === 'member' || lacks !== undefined
  const taskFaults = member.job?.kind === 'task' && blamesWork(who, fault) ? edit.task(member.job.taskId).faults : 0
  return (
    Math.max(faultsOf(who), taskFaults) >= retryDelaysMs.length ||
    retryAfterMs > Math.max(...retryDelaysMs) ||
    outagesAt(edit.team, placeOf(member)).length > 0
  )
}

/** The member goes on with all its retries: at once on the next model, or else on its own when that is due a try. */
function goOnElsewhere(edit: Edit, member: Member, reach: Reach, fault: Fault): void {
  const cause = causeOf(fault)
  recordOutage(edit, reach, cause, fault.retryAfterMs)
  const at = fallBack(edit, member, cause) ? edit.now : leaveFallbacks(edit, member)
  moveHealth(member, 'broke', { faults: 0, cause, at })
  if (member.job?.kind === 'task') edit.task(member.job.taskId).faults = 0
}

/** With `keepsAttempt` the work itself is not in doubt. */
export function breakDown(edit: Edit, who: Seated, fault: Fault, keepsAttempt = false): void {
  const { now, team, limits } = edit
  const { seat, member } = who
  const { job } = seat
  if (who.removed) return
  if (worksForTeam(who)) stopTurn(edit, seat)
  if (isAtWork(job)) moveJob(job, 'turn_broke', now)
  const [reach, cause] = [reachOf(who, fault), causeOf(fault)]
  if (member && isLasting(edit, who, member, fault) && (member.fallback || canFallBack(edit, member, reach)))
    return goOnElsewhere(edit, member, reach, fault)
  if (fault.kind === 'fatal' && team.phase !== 'staged') return refuse(edit, who, fault)

  const taskIsBlamed = !keepsAttempt && blamesWork(who, fault)
  const backOff = fault.kind === 'member' ? undefined : limits.retryDelaysMs[Math.floor(faultsOf(who))]
  const at = now + (fault.retryAfterMs ?? backOff ?? 0)
  if (backOff === undefined || isDown(seat)) goDown(edit, who, cause, taskIsBlamed)
  else {
    moveHealth(seat, 'broke', { faults: faultsOf(who) + (isCrowding(fault) ? CROWDING_WEIGHT : 1), cause, at })
    if (member && isCrowding(fault)) throttle(edit, member, reach, at)
    if (member && job?.kind === 'task' && taskIsBlamed) failAttempt(edit, job.taskId, cause, true)
  }
  if (member?.started && fault.kind === 'context') rotate(edit, member)
}
