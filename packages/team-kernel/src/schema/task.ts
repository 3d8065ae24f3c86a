import { z } from 'zod'
import { count, legacy, reason, storedText, time, usage, usageByModel } from './values.ts'
import { checkRun, start, treeChange, work } from './work.ts'

const STATUSES = [
  'pending',
  'claimed',
  'in_progress',
  'in_review',
  'landing',
  'completed',
  'failed',
  'cancelled',
] as const
export const RISKS = ['low', 'medium', 'high', 'critical'] as const
export const LEVELS = ['S', 'M', 'L'] as const
export const CAUSES = [
  'underestimated',
  'dependency-blocked',
  'requirement-change',
  'member-efficiency',
  'environment',
  'on_time',
  'other',
] as const
export const VERDICTS = ['useful', 'useless', 'revised'] as const

export type TaskStatus = (typeof STATUSES)[number]
export type Level = (typeof LEVELS)[number]

/** A stretch of an attempt. It lasts until the next span or the attempt's end; only `work` is working time. */
const span = z.object({
  kind: z.enum(['queued', 'work', 'answer', 'stalled', 'review', 'landing', 'paused', 'down']),
  from: time,
  /** Of a wait for a review: the commissar was stalled, down or missing. */
  stuck: z.boolean().optional(),
})
export type Span = z.infer<typeof span>

/** A tool call that failed, with the lines of its output that say why. */
export const failure = z.object({ command: z.string(), error: z.string() })
export type Failure = z.infer<typeof failure>

const attempt = z.object({
  /** `<task id>.<number>`, counted from 1. */
  id: z.string(),
  /** A member's name, or `captain`. */
  member: z.string(),
  /** The conversation that last had its brief. */
  sessionId: z.string().optional(),
  claimedAt: time,
  startedAt: time.optional(),
  completedAt: time.optional(),
  /** `failed` is the owner's own verdict; `error` is a turn that broke; a `returned` result could not land. */
  outcome: z.enum(['completed', 'failed', 'error', 'rejected', 'returned', 'revoked', 'cancelled']).optional(),
  cause: reason.optional(),
  /** What its owner handed in, and apart from that the prose with which it ended turns. */
  output: storedText.optional(),
  prose: z.array(storedText).optional(),
  spans: z.array(span),
  usage,
  usageByModel,
  /** It was made or reviewed on a host that reports no usage, so its usage and its steps are at most a part. */
  unmetered: z.literal(true).optional(),
  /** Model requests, status changes and messages sent: what was produced, as against time passed. */
  steps: count,
  updates: count,
  messages: count,
  /** The task's terms changed while this attempt was open. */
  revised: z.boolean().optional(),
  questions: z.array(z.object({ text: z.string(), askedAt: time, answer: z.string().optional() })).optional(),
  checks: z.array(checkRun).optional(),
  /** The first few and the latest few, from which its lesson may have come. */
  failures: z.array(failure).optional(),
  /** Workspace-relative paths changed through the host's file tools. */
  files: z.array(z.string()).optional(),
  start: start.optional(),
  /** The difference of two snapshots, in a team whose members have checkouts. */
  work: work.optional(),
  /** It fails a team's check that failed without it too, and waits to be checked together with other work. */
  parked: z.boolean().optional(),
  /** Ids of the practices that its owner was shown. */
  practices: z.array(z.string()).optional(),
  /** Its owner's account of its progress, in teams from earlier formats. */
  signalNote: z.string().optional(),
  retroNote: z.string().optional(),
  legacy,
})
export type Attempt = z.infer<typeof attempt>

const review = z.object({
  /** The commissar's name, or `user` for a waiver. */
  reviewerName: z.string(),
  sessionId: z.string().optional(),
  verdict: z.enum(['pass', 'reject', 'waived']),
  comment: z.string().optional(),
  /** With a pass: a finding that stays open until a task takes it up or the user dismisses it. */
  followUp: z.string().optional(),
  startedAt: time.optional(),
  reviewedAt: time,
  attemptId: z.string(),
  contractRevision: count,
})
export type Review = z.infer<typeof review>

const retro = z.object({
  /** Working time over all attempts. */
  actualMs: count,
  waitedMs: count,
  /** The estimate that `actualMs` was held against, if the task had one. */
  estimatedMs: count.optional(),
  overran: z.boolean(),
  cause: z.enum(CAUSES),
  causeSource: z.enum(['auto', 'member', 'captain', 'unknown']),
  summary: z.string(),
  recommendation: z.string(),
  retroNote: z.string().optional(),
  captainVerdict: z.enum(VERDICTS).optional(),
  createdAt: time,
})
export type Retro = z.infer<typeof retro>

/** What a reviewer found in a task of another team. */
export const earlierFinding = z.object({ teamId: z.string(), taskId: z.string(), text: z.string() })

const wording = { subject: z.string(), description: z.string(), acceptance: z.string(), check: z.string() }

export const taskSchema = z.object({
  id: z.string().min(1),
  /** The label that its plan gave it. Later plans may use it as a dependency. */
  key: z.string().optional(),
  subject: z.string().min(1),
  description: z.string().optional(),
  acceptance: z.string().optional(),
  status: z.enum(STATUSES),
  dependencies: z.array(z.string()),
  /** Who must do it. Who does or did it is in `attempts`. */
  assignee: z.string().optional(),
  role: z.string().optional(),
  riskLevel: z.enum(RISKS).optional(),
  milestone: z.boolean().optional(),
  /** Once set, never cleared. */
  reviewRequired: z.boolean().optional(),
  /** It is gated only because the captain worded or steered it while this other task owed its review. */
  gatedBeside: z.string().optional(),
  /** Ended tasks whose place it takes, and completed ones whose follow-up it takes up. */
  replaces: z.array(z.string()).optional(),
  /** Findings of other teams that its pass closes. They are noted here, for an archived team cannot change. */
  takesUp: z.array(earlierFinding).optional(),
  /** What the captain has overwritten in a task that is gated or was approved, oldest first. */
  formerTerms: z.array(z.object(wording).partial()).optional(),
  /** It awaits the user's approval: for the first time, or again. */
  unapproved: z.enum(['new', 'changed']).optional(),
  cancelledBy: z.enum(['captain', 'user']).optional(),
  /** The user dropped it from the plan, and these tasks wait for its dependencies instead. */
  droppedFrom: z.array(z.string()).optional(),
  /** The user has let its follow-up, or the review that it owes, go. */
  dismissed: z.boolean().optional(),
  /** The user has looked at its flagged files, and let them be. */
  flagsDismissed: z.boolean().optional(),
  estimateLevel: z.enum(LEVELS).optional(),
  estimatedMs: count.optional(),
  writes: z.array(z.string()).optional(),
  /** For work that the user sent back: the first of the files that they expect it to change. It limits nothing. */
  expects: z.array(z.string()).optional(),
  readOnly: z.boolean().optional(),
  check: z.string().optional(),
  /** Raised whenever what the task asks for changes. */
  contractRevision: count,
  /** The team revision that added it. */
  addedIn: count,
  createdAt: time,
  updatedAt: time,
  attempts: z.array(attempt),
  reviews: z.array(review),
  /**
   * What it has changed in the user's files, and its place among the tasks that did. `gone`: when last looked at they
   * lacked some of it, which is `accepted` if the user wants it so.
   */
  landed: treeChange
    .extend({ order: count, mixed: work.shape.mixed, gone: z.literal([true, false, 'accepted']).optional() })
    .optional(),
  /** Broken turns, rejections and results that could not land since someone last decided what to do with it. */
  faults: z.number().nonnegative(),
  rejections: count,
  returns: count.optional(),
  retryAt: time.optional(),
  /** Why it was last reassigned, reopened or cancelled. */
  reason: reason.optional(),
  retro: retro.optional(),
  legacy,
})
export type Task = z.infer<typeof taskSchema>
