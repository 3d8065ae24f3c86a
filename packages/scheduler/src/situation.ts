import type { Limits, Reason, Team } from '@agent-team/team-kernel'
import type { Seated } from '@agent-team/team-kernel/internal'
import type { Duration } from './paths.ts'

/** What the host is doing with a seat's conversation. */
export type Presence =
  /** `since` is when it was first seen idle, and matters only while the team has a turn of it on record. */
  | { state: 'idle'; since?: number }
  /** A member that cannot be woken and has not come for work. It is given none, and loses what it holds. */
  | { state: 'away' }
  /** It was woken at `since`, and has yet to take a step. */
  | { state: 'waking'; since: number }
  | {
      state: 'running'
      /** The host's name for the turn and whether a wake began it, if that is known. It may not be the one on record. */
      turn?: { key: string; forTeam: boolean }
      /** The last sign of life from a model request under way. */
      quietSince?: number
      tool?: { name: string; since: number }
    }

export interface Situation {
  team: Team
  presence: (who: Seated) => Presence
  now: number
  limits: Limits
  /** Why the host lets nobody work just now. */
  forbidden?: Reason
  /** Whether a member's checkout is on the disk. Without it, all are. */
  hasCheckout?: (who: Seated) => boolean
  /** How long a task is expected to take. Without it, all take the same time. */
  duration?: Duration
  /** The member whose finishing call is under way. It can start a task with no wake, so it is served first. */
  finishing?: string
}
