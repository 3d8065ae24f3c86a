import { findSeat, isDue, isHeld } from '@agent-team/team-kernel/internal'
import type { TeamRuntime } from '@agent-team/team-runtime'

/** The task or review that a member's conversation holds, as it is stored. */
export interface Work {
  attemptId: string
  paused: boolean
  /** The turn in which it is at this work. There is none while it awaits a decision, or talks with the user. */
  turn: string | undefined
  /** The team has something to tell it. */
  due: boolean
}

/** Throws while the team cannot be read. */
export function workOf(runtime: TeamRuntime, sessionId: string): Work | undefined {
  const who = runtime.whoIs(sessionId)
  const team = who?.standing === 'active' ? runtime.teamOf(sessionId) : undefined
  const seated = who && team && findSeat(team, who.name)
  if (!team || !seated?.seat.job) return undefined
  const { job, turn } = seated.seat
  return {
    attemptId: job.attemptId,
    paused: team.phase !== 'running',
    turn: isHeld(job) || turn?.origin === 'user' ? undefined : turn?.key,
    due: isDue(team, seated, runtime.limits),
  }
}
