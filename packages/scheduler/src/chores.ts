import type { Signal, Task, Team } from '@agent-team/team-kernel'
import {
  awaitsFinalChecks,
  awaitsReview,
  checksOf,
  everyoneIn,
  hasUnsavedWork,
  isActive,
  isIsolated,
  isParked,
  isPrepared,
  isWanted,
  landingQueue,
  lastAttempt,
  type Seated,
} from '@agent-team/team-kernel/internal'
import type { Situation } from './situation.ts'

/** A result waits for others at most this long, and for at most this share of the time that it took. */
const GATHER = { ms: 1000, share: 0.15 }

/** Work on files that code does. Each is safe to repeat, and stays due until a signal says that it is done. */
export type Chore =
  /** Record what the seat's tree holds of this attempt. */
  | { kind: 'save'; seat: string; attemptId: string }
  /** Make the seat's tree ready for this attempt or its review, or without one for a talk. */
  | { kind: 'prepare'; seat: string; attemptId?: string }
  /** Carry out the write that the team has on record. */
  | { kind: 'write' }
  | { kind: 'land' }
  | { kind: 'final_check' }

function seatChores({ team, limits }: Situation, who: Seated, unsaved: Seated[]): Chore[] {
  const { name: seat, member, removed } = who
  const { job, turn, checkout } = who.seat
  // A member's tools may be at work in its checkout for as long as its turn lasts.
  if (member && turn && !removed) return []
  if (hasUnsavedWork(who)) return [{ kind: 'save', seat, attemptId: checkout?.attemptId ?? '' }]
  if (isPrepared(team, who) || !isWanted(team, who, limits)) return []
  // An attempt starts from the work of the one before.
  if (job && unsaved.some((other) => other.seat.checkout?.taskId === job.taskId)) return []
  return [{ kind: 'prepare', seat, attemptId: job?.attemptId }]
}

/** Until when the queue waits for results that are about to come, so that they share one run of the checks. */
export function gatherUntil(team: Team): number | undefined {
  const first = landingQueue(team).find((task) => !isParked(task))
  if (!first || awaitsReview(first) || checksOf(team, first).length === 0) return undefined
  const begunAt = (task: Task) => lastAttempt(task)?.claimedAt ?? 0
  const expected = team.tasks.some((task) => isActive(task) && !task.readOnly && begunAt(task) < first.updatedAt)
  const wait = Math.min(GATHER.ms, GATHER.share * (first.updatedAt - begunAt(first)))
  return expected ? first.updatedAt + Math.ceil(wait) : undefined
}

function queueChores({ team, now }: Situation): Chore[] {
  if (team.writing) return [{ kind: 'write' }]
  if (team.phase !== 'running') return []
  if (landingQueue(team).length > 0) return now < (gatherUntil(team) ?? now) ? [] : [{ kind: 'land' }]
  return awaitsFinalChecks(team) ? [{ kind: 'final_check' }] : []
}

/** A pause holds up what would start work or change the user's files, but not what keeps work safe. */
export function choresOf(situation: Situation): Chore[] {
  const { team } = situation
  // The fault may be a chore's, which would only fail again.
  if (team.pause?.by === 'fault') return []
  const seats = isIsolated(team) ? everyoneIn(team) : []
  const unsaved = seats.filter(hasUnsavedWork)
  return [...seats.flatMap((who) => seatChores(situation, who, unsaved)), ...queueChores(situation)]
}

/** Checkouts that are needed, and that someone has deleted. */
export function lostCheckouts({ team, limits, hasCheckout }: Situation): Signal[] {
  if (!hasCheckout || !isIsolated(team)) return []
  const isNeeded = (who: Seated) => who.seat.job !== undefined || hasUnsavedWork(who) || isWanted(team, who, limits)
  return everyoneIn(team)
    .filter((who) => who.member && who.seat.checkout && isNeeded(who) && !hasCheckout(who))
    .map(({ name }) => ({ type: 'checkout_lost', seat: name }))
}
