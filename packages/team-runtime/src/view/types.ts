// What a page is shown. Views hold timestamps, never elapsed times, so that an unchanged team gives an unchanged view;
// and they hold reasons as data, which the page words in its reader's language.
import type { ErrorCode, Reason, Route, Task, Team, Usage, Wait } from '@agent-team/team-kernel'
import type { Attempt, CheckRun, Level, Pause, Refusal, Retro, Span, Work } from '@agent-team/team-kernel/internal'
import type { ModelInfo } from '../host.ts'
import type { UserAction } from '../user-actions.ts'

export type * from './settings-types.ts'
export type { CheckRun, Level, ModelInfo, Pause, Reason, Refusal, Retro, Route, Span, Usage, UserAction, Wait }
export type Review = Task['reviews'][number]
export type TaskStatus = Task['status']

/**
 * With `sessionId`: the team that the conversation is in, or with `teamId` too, that team if it is the conversation's.
 * With only `teamId`: that team. With neither: every live team.
 */
export interface StateQuery {
  sessionId?: string
  teamId?: string
  /** A page of the whole workspace's archive, newest first. */
  archived?: boolean
  offset?: number
  limit?: number
}

export interface StateView {
  teams: TeamView[]
  /** Teams whose files cannot be read. Whose they are is unknown, so nothing of their content is here. */
  unreadable: { teamId: string; code: ErrorCode }[]
  /** Of the archive: how many teams it holds in all, and the offset of the next page. Large teams make short pages. */
  total?: number
  next?: number
}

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
  /** Completed tasks, of all that are part of the work: every task that was not withdrawn from a plan or replaced. */
  progress: { done: number; total: number }
  /** Present while something awaits the user's approval. While `returned`, the captain is revising it. */
  approval?: { returned: boolean; goal?: string }
  /** Absent when nothing is left to do. */
  forecast?: Forecast
  usage: Usage
  budget?: { tokens: number; spent: number; setBy: 'captain' | 'user' }
  captain: SeatView
  members: SeatView[]
  tasks: TaskView[]
  criticalPath: string[]
  /** Messages stored and messages read: the list is stale when either changes. */
  mail: { stored: number; read: number }
  /** Changes when the practice library does. */
  learned: number
}

/** `not_run`: the team was paused, stopped or archived first, or a task was undone since. `unchecked`: it has no checks. */
export type FinalState = 'running' | 'passed' | 'failed' | 'gone' | 'not_run' | 'unchecked'

/** How the team's work reaches the user's files, and what is checked on the way. */
export interface LandingView {
  isolation: { kind: 'checkouts' | 'shared'; why?: Reason }
  /** Commands: what every change and the final tree must pass, and what makes a checkout ready. */
  check?: string
  setup?: string
  /** Those that the captain has replaced. */
  formerChecks: string[]
  /** How many tasks have a change in the user's files. */
  landed: number
  /** What the user must run, since dependencies changed. */
  install: string[]
  /** Absent while a task is open, and if there is nothing to check. */
  final?: FinalState
  /** Failures first. `moreRuns` are left out. */
  finalRuns: CheckRun[]
  moreRuns: number
}

/** Where a task's change is. `present`: the user's files had the same already. `open`: it may yet land. `gone`: it landed, and the user has taken some or all of it out. */
export type Fate =
  'landed' | 'gone' | 'present' | 'undone' | 'open' | 'rejected' | 'returned' | 'failed' | 'cancelled' | 'read_only'

export interface ChangeView extends Pick<Work, 'fileCount' | 'added' | 'removed'> {
  fate: Fate
  /** It landed while the team's check failed, with it and without it. */
  onFailingCheck?: boolean
}

/** What an attempt changed. The counts are of all its files, and `files` are the first of them. */
export interface WorkView extends Pick<Work, 'files' | 'fileCount' | 'added' | 'removed'> {
  /** Changed files that git ignores, which are no part of it. */
  leftOut: string[]
}

export interface Forecast {
  /** The time left, as an 80% range, counted from the team's `updatedAt`. */
  lowMs: number
  highMs: number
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
  | { kind: 'throttled'; until: number }
  | { kind: 'budget_low' }
  /** The tasks have file flags. */
  | { kind: 'files' }
)

/** For `waiting`, the seat's `wait` says why. */
export type SeatState = 'unstarted' | 'idle' | 'starting' | 'working' | 'reviewing' | 'waiting' | 'removed'

export interface Roled {
  role?: string
  /** In both languages, for a preset role. */
  roleTitle?: { zh: string; en: string }
}

/** The captain or a member. */
export interface SeatView extends Roled {
  name: string
  /** Absent until it has a conversation. */
  sessionId?: string
  /** The route of its last real request, or else the one that it will use. */
  route?: Route
  /** It is new, and awaits the user's approval. */
  unapproved?: boolean
  state: SeatState
  wait?: Wait
  job?: { kind: 'task' | 'review'; taskId: string; since: number }
  doing?: { kind: 'thinking' | 'tool'; tool?: string; since: number }
  /** It is in a turn, which can be interrupted. */
  inTurn: boolean
  completed: number
  unread: number
  usage: Usage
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
  /** The user dropped it from a plan, and can restore it. */
  dropped?: boolean
  /** It passed its review with a finding that is still open. */
  finding?: boolean
  /** It is gated and has ended, and nothing has settled its review. */
  unreviewed?: boolean
  /** The attempt whose review the user could waive. */
  reviewable?: string
  /** Its check, while approval would let that run. */
  check?: string
  /** Its latest change, if members have checkouts and it has changed a file. */
  change?: ChangeView
  /** It has ended with a change in the user's files, which can be taken back. */
  undoable?: boolean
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
  /** It has file flags, which its detail lists. */
  flagged?: boolean
  stretches: Stretch[]
  updatedAt: number
}

export interface FileFlagView {
  kind: 'outside_scope' | 'shared' | 'left_behind'
  path: string
  /** For a shared file, everyone who changed it. */
  members: string[]
}

export interface AttemptView
  extends Pick<Attempt, 'id' | 'member' | 'claimedAt' | 'startedAt' | 'completedAt' | 'outcome' | 'cause' | 'usage'> {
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

/** Without `branch`, nothing was committed. */
export interface CommitReport {
  branch?: string
  /** Each with its commit, or the files in which it cannot be parted from other uncommitted edits, or neither if `HEAD` has it. */
  tasks: {
    id: string
    subject: string
    commit?: string
    conflicts?: string[]
    /** It is left out, because these tasks that it builds on are. */
    lacks?: string[]
    /** Files of its change that git ignores, which are never committed. */
    ignored?: string[]
  }[]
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

export interface PracticeView extends Roled {
  id: string
  text: string
  verdict?: 'useful' | 'useless' | 'revised'
  sources: TaskReference[]
  /** The tasks whose briefs carried it, and how each ended. */
  shown: (TaskReference & { outcome: 'on_time' | 'overran' | 'failed' | 'cancelled' })[]
}

export interface TaskReference {
  teamId: string
  teamName?: string
  taskId: string
  subject?: string
}

export interface PracticesView {
  practices: PracticeView[]
}

export interface StateAnswer {
  etag: string
  state: StateView
}

/**
 * All that the panel asks of its host. A refusal or a fault rejects with an `Error` whose message is fit to show.
 * If that has a `reason`, as a `TeamError` does, the panel words the reason instead.
 */
export interface PanelClient {
  /** The teams of a conversation. Resolves to nothing when `etag` still holds. */
  state(query: { sessionId: string; teamId?: string }, etag?: string): Promise<StateAnswer | undefined>
  /** In every call, `sessionId` is the conversation on screen, which tells the host the workspace. */
  archive(sessionId: string, page: { offset: number; limit: number }): Promise<StateView>
  task(sessionId: string, teamId: string, taskId: string): Promise<TaskDetail>
  messages(sessionId: string, teamId: string): Promise<MessagesView>
  practices(sessionId: string): Promise<PracticesView>
  /** Markdown. */
  report(sessionId: string, teamId: string, locale: 'zh' | 'en'): Promise<string>
  /** The models that the user has granted, each with the efforts up to its ceiling. */
  models(sessionId: string): Promise<ModelInfo[]>
  act(sessionId: string, teamId: string, action: UserAction): Promise<void>
  /** Makes a branch with a commit for each landed task, as `runtime.changes.commit` does. Without it there is no Commit. */
  commit?(sessionId: string, teamId: string, branch?: string): Promise<CommitReport>
  /**
   * Shows a conversation: a member's, or the captain's when both ids are the same. The panel shows only the `code`
   * or `name` of a rejection in its diagnostic, for a message may hold paths or conversation content.
   */
  openMember(target: { captainSessionId: string; sessionId: string }): Promise<void>
}
