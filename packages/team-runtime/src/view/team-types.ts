import type { Cost, Reason, Route, Task, Team, ToolClass, Usage, Wait } from '@agent-team/team-kernel'
import type { Attempt, CheckRun, Level, Move, Pause, Retro, Span } from '@agent-team/team-kernel/internal'
import type { ChangeView, LandingView, WorkView } from './change-types.ts'
import type { PracticeView } from './practice-types.ts'
import type { Roled } from './roled.ts'

export type Review = Task['reviews'][number]
export type TaskStatus = Task['status']

export interface TeamView {
  id: string
  revision: number
  name: string
  /** The start of the goal. */
  goal: string
  mode: Team['mode']
  /** A `finished` team has no open task, and has passed its final checks or was stopped. It may still have a `pause`. */
  phase: Team['phase'] | 'finished'
  /**
   * How a `finished` team ended. `reservations`: every task is completed, but its health is not good. `stopped` and
   * `incomplete`: some task is not completed, or the final checks have not passed.
   */
  ending?: 'finished' | 'reservations' | 'stopped' | 'incomplete'
  pause?: Pause
  /** The seat whose fault paused the team. */
  faultySeat?: string
  createdAt: number
  updatedAt: number
  /** When work on its first task began. */
  startedAt?: number
  /** When its last task ended, once none is open. */
  endedAt?: number
  archivedAt?: number
  health: Health
  landing: LandingView
  counts: Record<TaskStatus, number>
  /** Completed tasks, of all that are part of the work: every task that was not withdrawn, replaced or `undone`. */
  progress: { done: number; total: number; undone?: string[] }
  /** Present while something awaits the user's approval. While `returned`, the captain is revising it. */
  approval?: { returned: boolean; goal?: string }
  /** Agents' requests that wait for the user, oldest first. Absent if there are none. */
  permissions?: PermissionView[]
  /** Absent when nothing is left to do. */
  forecast?: Forecast
  usage: Usage
  /** The seats whose usage is unknown, and left out of `usage` and `cost`. Absent if there are none. */
  unmetered?: string[]
  /** No budget can be set, for a seat's host reports no usage. */
  noBudget?: boolean
  budget?: { tokens: number; spent: number; setBy: 'captain' | 'user' }
  /** Absent while no model that it has used has a price. */
  cost?: Cost
  /** Of its prices, if it has any. */
  currency?: string
  moneyBudget?: number
  /** Its members' moves to and from fallback models, oldest first. */
  moves?: Move[]
  captain: SeatView
  members: SeatView[]
  tasks: TaskView[]
  criticalPath: string[]
  /** Messages stored and messages read: the list is stale when either changes. */
  mail: { stored: number; read: number }
  /** Changes when the practice library does. */
  learned: number
}

export interface PermissionView {
  id: string
  /** The seat that asks. */
  name: string
  /** The agent's own text, as it gave it. Show it through `visibleRequest`. */
  what: string
  since: number
}

export interface Forecast {
  /** The time left, as an 80% range, counted from the team's `updatedAt`. */
  lowMs: number
  highMs: number
  /** It includes a wait for a retry or a rate limit, which lasts until then. */
  waitsUntil?: number
  /** If false, it rests on default estimates: the workspace has too little history. */
  calibrated: boolean
  /** Fresh input plus output still to be spent. */
  tokens?: number
}

export interface Health {
  /**
   * `watch`: it goes on by itself, but not smoothly. Otherwise something stays still until a decision is made, which
   * the captain is about to make (`deciding`) or has left to the user (`blocked`).
   */
  level: 'good' | 'watch' | 'deciding' | 'blocked'
  /** The most pressing first. */
  concerns: Concern[]
  /** How many further concerns are left out. */
  more: number
}

/** A wait that someone should know of, or a hint. It concerns `count` tasks, and names the first few. */
export type Concern = { taskIds: string[]; count: number } & (
  | Wait
  | { kind: 'denied'; member: string; what: string }
  | { kind: 'throttled'; until: number; provider?: string }
  /** These members have left their own models for this one. */
  | { kind: 'fallback'; members: string[]; model: string; cause?: Reason }
  | { kind: 'budget_low' }
  /** The tasks have file flags. */
  | { kind: 'files' }
)

/** For `waiting`, the seat's `wait` says why. */
export type SeatState = 'unstarted' | 'idle' | 'starting' | 'working' | 'reviewing' | 'waiting' | 'removed'

/** The captain or a member. */
export interface SeatView extends Roled {
  name: string
  /** Absent until it has a conversation, and for one on another agent, which the captain's host cannot open. */
  sessionId?: string
  /** The agent that runs it, where that is not the captain's. */
  agent?: string
  /** The route of its last real request, or else the one that it will use. */
  route?: Route
  /** Its own route, while it is on a fallback. */
  ownRoute?: Route
  tools?: ToolClass[]
  /** It is on the captain's model, and none was chosen for it. */
  inherits?: boolean
  /** It is new, and awaits the user's approval. */
  unapproved?: boolean
  state: SeatState
  wait?: Wait
  job?: { kind: 'task' | 'review'; taskId: string; since: number }
  doing?: { kind: 'thinking' | 'tool'; tool?: string; asksUser?: boolean; since: number }
  /** It is in a turn, which can be interrupted. */
  inTurn: boolean
  completed: number
  unread: number
  usage: Usage
  /** Some or all of its usage is unknown. */
  unmetered?: boolean
  cost?: Cost
}

/** A stretch on the timeline. Without `to` it lasts until now. */
export interface Stretch {
  member: string
  /** `reviewing` is the reviewer's work; `review` is the owner's wait for it. */
  kind: Span['kind'] | 'reviewing'
  from: number
  to?: number
  /** It belongs to a second or later attempt. */
  retry?: boolean
  /** It ended with a failure or a rejection, or the result came back. */
  failed?: boolean
}

export interface TaskView extends Roled {
  id: string
  /** The label that its plan gave it, by which a refusal may name it. */
  key?: string
  subject: string
  status: TaskStatus
  dependencies: string[]
  /** Who does or did it, or else who must. */
  owner?: string
  wait?: Wait
  gated: boolean
  /** It is new or changed, and awaits the user's approval. */
  unapproved?: 'new' | 'changed'
  /** If the user cancels it, it is dropped from the plan, and what depends on it goes ahead. */
  droppable?: boolean
  /** The user dropped it from a plan, and can restore it. */
  dropped?: boolean
  /** It passed its review with a finding that is still open. */
  finding?: boolean
  /** It is gated and has ended, and nothing has settled its review. */
  unreviewed?: boolean
  /** The attempt whose review the user could waive. */
  reviewable?: string
  /** That attempt was rejected, and a waiver drops the work on it since, or lets that go on and end unreviewed. */
  rework?: 'dropped' | 'goes_on'
  /** Its check, while approval would let that run. */
  check?: string
  /** Its latest change, if members have checkouts and it has changed a file. */
  change?: ChangeView
  /** It has ended with a change in the user's files, which can be taken back. */
  undoable?: boolean
  /** It is completed, was free to change files, and changed none. */
  unchanged?: boolean
  /** Its latest result did not land, and no other is under way. */
  returned?: boolean
  attempts: number
  /** Working time is `workedMs`, plus the time since `workingSince` if there is one. */
  workedMs: number
  workingSince?: number
  /** Working time past `ms` earns a warning, and past `overrunMs` is an overrun. */
  estimate?: { level?: Level; ms: number; overrunMs: number }
  /** Fresh input plus output. */
  tokens: number
  /** Some or all of its tokens, requests and cost are unknown. */
  unmetered?: boolean
  cost?: Cost
  /** It has file flags that the user has not dismissed. Its detail lists them. */
  flagged?: boolean
  stretches: Stretch[]
  updatedAt: number
}

export interface FileFlagView {
  kind: 'outside_scope' | 'shared' | 'left_behind' | 'discarded' | 'erased' | 'unchanged'
  path: string
  /** For a shared file, everyone who changed it. */
  members: string[]
}

export interface AttemptView
  extends Pick<Attempt, 'id' | 'member' | 'claimedAt' | 'startedAt' | 'completedAt' | 'outcome' | 'cause' | 'usage'> {
  /** The conversation in which it was made. */
  sessionId?: string
  /** In full. */
  output?: string
  /** Only the start of the output could be read. */
  outputCut?: boolean
  questions: NonNullable<Attempt['questions']>
  checks: CheckRun[]
  failedSetup?: CheckRun
  /** From snapshots, if members have checkouts. */
  work?: WorkView
  /** In a shared folder: those that the host's file tools changed. */
  files: string[]
}

export interface FormerTerm {
  term: 'subject' | 'description' | 'acceptance' | 'check'
  text: string
}

export interface TaskDetail {
  id: string
  /** The team's, when this was read. */
  revision: number
  description?: string
  acceptance?: string
  assignee?: string
  risk?: Task['riskLevel']
  writes: string[]
  readOnly: boolean
  check?: string
  /** Why it was last reassigned, reopened or cancelled. */
  reason?: Reason
  replaces: string[]
  /** It is gated because the captain worded or steered it while this other task owed its review. */
  gatedBeside?: string
  /** What the captain has overwritten, oldest first. */
  formerTerms: FormerTerm[]
  attempts: AttemptView[]
  reviews: Review[]
  flags: FileFlagView[]
  usage: Usage
  /** What was produced, as against time passed. */
  signals: { steps: number; updates: number; messages: number; outputChars: number; note?: string }
  retro?: Retro
  /** Those that its briefs carried. */
  practices: PracticeView[]
}

export interface MessageView {
  id: string
  from: string
  to: string
  content: string
  at: number
  read: boolean
}

export interface MessagesView {
  /** The latest, oldest first. */
  messages: MessageView[]
  /** How many came before these. */
  earlier: number
  damaged: number
}
