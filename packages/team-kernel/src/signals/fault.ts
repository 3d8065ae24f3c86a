import type { Edit } from '../edit.ts'
import { forModel, quoted, type Reason } from '../reasons.ts'
import { activeMembers, providerOf, type Seated, worksForTeam } from '../rules/seats.ts'
import type { Member } from '../schema/index.ts'
import { isAtWork, isDown, isHeld, moveHealth, moveJob } from '../states.ts'
import { endAttempt } from '../transitions/attempts.ts'
import { pause } from '../transitions/phase.ts'
import { rotate, stopTurn } from '../transitions/seat.ts'
import type { Fault } from './signal.ts'

/** A full provider or host is nobody's failing, so it uses up only this share of a retry. */
const CROWDING_WEIGHT = 0.25
const THROTTLE_MS = 5 * 60_000

export const faultFor = (kind: Fault['kind'], reason: Reason): Fault => ({ kind, reason, message: forModel(reason) })

/** Those who are still running show how many the provider or the host will bear. */
function throttle({ team, now }: Edit, member: Member, fault: Fault, until: number): void {
  const provider = fault.kind === 'rate_limit' ? providerOf(member) : undefined
  const others = activeMembers(team).filter(
    (other) => other.name !== member.name && other.turn && (!provider || providerOf(other) === provider),
  )
  const last = team.throttle?.provider === provider ? team.throttle : undefined
  const held = last && last.expires > now ? last : { cap: Infinity, until }
  const cap = Math.max(1, Math.min(others.length, held.cap))
  team.throttle = { provider, cap, until: Math.max(until, held.until), expires: until + THROTTLE_MS }
}

/** The attempt closes with its cause, and the task is retried after a wait or has failed. */
function failAttempt(edit: Edit, taskId: string, cause: Reason, counts: boolean): void {
  const task = edit.task(taskId)
  const delay = counts ? edit.limits.retryDelaysMs[task.faults++] : 0
  endAttempt(edit, task, 'error', delay === undefined ? 'failed' : 'pending', cause)
  if (delay) task.retryAt = edit.now + delay
}

/** A turn broke or could not start. With `keepsAttempt` the work itself is not in doubt. */
export function breakDown(edit: Edit, who: Seated, fault: Fault, keepsAttempt = false): void {
  const { now, team } = edit
  const { seat, member } = who
  const { job, health } = seat
  const { kind, reason: cause = quoted(fault.message) } = fault
  if (who.removed) return
  if (worksForTeam(who)) stopTurn(edit, seat)
  if (isAtWork(job)) moveJob(job, 'turn_broke', now)
  if (kind === 'fatal' && team.phase !== 'staged') return pause(edit, 'fault', cause)

  const crowded = kind === 'rate_limit' || kind === 'capacity'
  const before = health.kind === 'ok' ? 0 : health.faults
  const backOff = kind === 'member' ? undefined : edit.limits.retryDelaysMs[Math.floor(before)]
  const at = backOff === undefined ? now : now + (fault.retryAfterMs ?? backOff)
  const faults = before + (crowded ? CROWDING_WEIGHT : 1)
  moveHealth(seat, backOff === undefined ? 'gave_up' : 'broke', { faults, cause, at })
  // The user's own conversation cannot be replaced, so it keeps its job.
  if (!member) return

  if (crowded && !isDown(seat)) throttle(edit, member, fault, at)
  const blamesWork = !crowded && !keepsAttempt && kind !== 'member' && !isHeld(job)
  if (job?.kind === 'task' && (blamesWork || isDown(seat))) failAttempt(edit, job.taskId, cause, blamesWork)
  else if (isDown(seat)) delete seat.job
  if (kind === 'context' && member.started) rotate(edit, member)
}
