import type { Reason } from '../reasons.ts'
import type {
  CaptainsEdits,
  CheckRun,
  Failure,
  Prices,
  Retro,
  Route,
  Start,
  TreeChange,
  Usage,
  Work,
} from '../schema/index.ts'

/** Why a turn broke or could not start. */
export interface Fault {
  /**
   * - `transient`: worth retrying.
   * - `rate_limit`, `capacity`: the provider or the host is full; retried with more patience.
   * - `context`: the conversation is full; retried in a fresh one.
   * - `member`: this member cannot run as it is set up; it is down until someone acts.
   * - `fatal`: no balance, a bad key or a missing host capability; whoever it reaches stops.
   */
  kind: 'transient' | 'rate_limit' | 'capacity' | 'context' | 'member' | 'fatal'
  message: string
  /** Stands for `message` where the words are ours, so that a person can have them in their language. */
  reason?: Reason
  retryAfterMs?: number
  /** For a `fatal` one: what the provider found wanting, from which follow its reach and the remedy. */
  lacks?: 'key' | 'balance' | 'access'
  /** What the seat ran on, where the team's file does not say. */
  route?: Route
}

export type TurnEnd =
  /** The model stopped by itself, with these closing words, or a tool ended the turn. */
  | { kind: 'done'; prose?: string }
  | { kind: 'interrupted' }
  | { kind: 'failed'; fault: Fault }
  /** Nobody knows: the end was never reported. */
  | { kind: 'lost' }

/** A task in the landing queue, as it was when its checks began. */
export interface Ticket {
  taskId: string
  ticket: string
}

/** What the scheduler decided or the host reported. `seat` is a member's name or `captain`. */
export type Signal =
  | { type: 'dispatch'; seat: string; taskId: string }
  /** A step begins. All that is due to the seat goes with it, unless the user started the turn. */
  | { type: 'step_started'; seat: string; turn: string; input: 'wake' | 'user' | 'other' }
  /** The seat is in a turn that began before it had this team. */
  | { type: 'joined'; seat: string; turn: string; origin?: 'team' }
  /** The seat's brief went out in a tool result. */
  | { type: 'briefed'; seat: string }
  | { type: 'practices_shown'; taskId: string; practices: string[] }
  | { type: 'reply_owed'; seat: string; to: string[] }
  /** The model has taken in everything that was delivered. */
  | { type: 'consumed'; seat: string }
  /** With `unread`, the last delivery never entered the conversation. */
  | { type: 'turn_ended'; seat: string; turn: string; end: TurnEnd; unread?: boolean }
  /** A turn could not start, or must be given up. */
  | { type: 'broke'; seat: string; fault: Fault }
  /** The seat has a job, but nothing runs and nothing is due. */
  | { type: 'lapsed'; seat: string }
  /** A turn that was told to stop has not, so the member goes on in another conversation. */
  | { type: 'abandoned'; seat: string }
  /** Nobody plays this member any more, and whoever does next will know nothing of its work. */
  | { type: 'left'; seat: string }
  | { type: 'silence'; seat: string; silent?: { since: number; tool?: string } }
  | { type: 'permission_asked'; seat: string; turn: string; id: string; what: string }
  /** Its asker has the answer, or no longer waits for one. */
  | { type: 'permission_closed'; seat: string; id: string }
  | { type: 'denied'; seat: string; what?: string }
  /** The seat has a tree for this attempt, or for a talk. The captain's is the user's, as it was after so many writes. */
  | {
      type: 'prepared'
      seat: string
      attemptId?: string
      start?: Start
      inPlace?: { base: string; writeCount?: number; rest?: string }
    }
  /** The captain's tools have come to rest, or are about to run. The user's tree is `seen` so, if it could be read. */
  | { type: 'tools'; seat: string; attemptId?: string; resting: boolean; seen?: { tree: string; count: number } }
  /** What an attempt had changed when it ended without a hand-in, or if `interim`, while the seat could still write. */
  | { type: 'saved'; seat: string; attemptId: string; work: Work; interim?: boolean }
  | { type: 'checkout_lost'; seat: string }
  /** The queue's verdict on a result that is not to be written just now. */
  | ({ type: 'judged'; verdict: 'passed' | 'returned' | 'parked'; runs: CheckRun[]; conflicts?: string[] } & Ticket)
  /** These results are about to be written to the user's files, or this one to be taken back. */
  | ({ type: 'landing'; id: string; tasks: (Ticket & TreeChange & { runs: CheckRun[] })[] } & TreeChange)
  | ({ type: 'undoing'; id: string; taskId: string } & TreeChange)
  | { type: 'write_ended'; id: string; written: boolean }
  /** The user has made a branch of these tasks. */
  | { type: 'committed'; branch: string; taskIds: string[]; leftOut: string[] }
  /** The record of the captain's edits as it now stands, and the landed tasks that the user's files lack, some as the user wants. */
  | { type: 'captain_edited'; edits: CaptainsEdits; gone: string[]; accepted?: string[] }
  | { type: 'final_checked'; ticket: string; runs: CheckRun[]; gone?: string[] }
  /** Checkouts or checks do not work, for a cause that no agent can mend. */
  | { type: 'chore_failed'; reason: Reason }
  /** A request that began at `since` has been answered. */
  | { type: 'spent'; seat: string; taskId?: string; attemptId?: string; usage: Usage; route?: Route; since?: number }
  /** A request in a conversation that its member has left, where only the user speaks. */
  | { type: 'spent_aside'; seat: string; usage: Usage; route?: Route }
  /** Whether the seat's host reports usage. */
  | { type: 'metered'; seat: string; reports: boolean }
  | { type: 'priced'; prices?: Prices }
  /** The seat's conversation has read or changed this file. */
  | { type: 'file_seen'; seat: string; path: string }
  | { type: 'file_changed'; taskId: string; attemptId: string; path: string }
  | { type: 'tool_failed'; taskId: string; attemptId: string; failure: Failure }
  | { type: 'retro'; taskId: string; retro: Retro }
  | { type: 'user_asked'; messages: { id: string; text: string }[] }
  /** The user wants to approve whatever the captain plans from here on. */
  | { type: 'approval_required' }
  /** The host lets nobody work, for this reason; or without one, it does again. */
  | { type: 'host_forbids'; reason?: Reason }
  /** A process starts to drive a team whose turns died with the last one, as did the conversations of `forgotten`. */
  | { type: 'restarted'; forgotten?: string[] }
  /** The machine has been asleep since then. */
  | { type: 'slept'; since: number }
  | { type: 'adopted'; captainSessionId: string }
  | { type: 'heartbeat' }

export type SignalOf<T extends Signal['type']> = Extract<Signal, { type: T }>
