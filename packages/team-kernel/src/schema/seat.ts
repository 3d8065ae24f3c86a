import { z } from 'zod'
import { route } from './routes.ts'
import { count, legacy, notice, reason, time, usage, usageByModel } from './values.ts'
import { checkout } from './work.ts'

export const CAPTAIN = 'captain'
export const USER = 'user'

const DUE = ['remind', 'resume', 'retry'] as const
const HELD = ['question', 'stalled', 'stopped', 'check'] as const
const jobState = z.enum(['working', 'reminded', ...DUE, ...HELD])
export type JobState = z.infer<typeof jobState>

/** The one thing a seat is doing: an attempt at a task, or the review of one. */
const job = z.object({
  kind: z.enum(['task', 'review']),
  taskId: z.string(),
  attemptId: z.string(),
  since: time,
  /** What its conversation knows. A `lost` brief was given, but may be gone, and the work half done. */
  brief: z.discriminatedUnion('kind', [
    z.object({ kind: z.enum(['new', 'given', 'lost']) }),
    z.object({ kind: z.literal('changed'), terms: z.array(z.string()) }),
  ]),
  state: z.object({ kind: jobState, since: time, text: z.string() }),
  checkFailures: count,
  /** It is to be done in another conversation, to which the member goes when its turn has ended. */
  moveTo: z.string().optional(),
  /** What the host last refused it. */
  denied: z.string().optional(),
})
export type Job = z.infer<typeof job>

/** `faults` counts broken turns in a row. `at` is when it is tried again, or when it went down. */
const health = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('ok') }),
  z.object({ kind: z.enum(['retrying', 'down']), faults: count, cause: reason, at: time }),
])
export type Health = z.infer<typeof health>

/** An agent's request to do `what`. Once the user has answered, it stays only until its asker has seen that. */
const permission = z.object({ id: z.string(), what: z.string(), since: time, allowed: z.boolean().optional() })
export type Permission = z.infer<typeof permission>

const turn = z.object({
  /** The host's name for the turn, so that a late or doubled signal is recognised. */
  key: z.string(),
  startedAt: time,
  origin: z.enum(['team', 'user', 'other']),
  /** Who gets the prose that the turn ends with. */
  replyTo: z.array(z.string()).optional(),
  /** It must end: it takes no further step, and how it ends does not count. */
  stop: z.object({ at: time }).optional(),
  /** Its request, or this tool, has shown no sign of life for too long. */
  silent: z.object({ since: time, tool: z.string().optional() }).optional(),
  permissions: z.array(permission).optional(),
})

/** What the captain and each member have in common. */
const seat = z.object({
  job: job.optional(),
  turn: turn.optional(),
  checkout: checkout.optional(),
  /** Counts of messages: in the mailbox, handed to the host, and taken in by the model. */
  mail: z.object({ stored: count, delivered: count, read: count }),
  notices: z.array(z.object({ notice, wakes: z.boolean(), delivered: z.boolean() })),
  health,
  usage,
  usageByModel,
  /** Its host reports no usage `now`, or did not `earlier`, so the usage above is at most a part. */
  unmetered: z.enum(['now', 'earlier']).optional(),
  /** Model requests since it last took a job or someone let it go on. */
  steps: count,
})
export type Seat = z.infer<typeof seat>

/** It is shown inside a command for the user to run, so it must never be more than a word. */
export const agentName = z
  .string()
  .regex(/^[\p{L}\p{N}][\p{L}\p{N}._-]{0,59}$/u, 'must be the name of an agent, not a command or a path')

export const TOOL_CLASSES = ['read', 'edit', 'execute', 'network'] as const
export type ToolClass = (typeof TOOL_CLASSES)[number]

/** What tells whether it pays to go on in a conversation. */
const context = z.object({
  /** The tokens of its first request, and those of them that no cache held. */
  opening: count,
  missed: count,
  requests: count,
  jobs: count,
  /** What a token of its history costs in each request, against a fresh one. */
  carryRate: count,
  /** Those that it last read or changed, once for each time. */
  files: z.array(z.string()),
})

export const memberSchema = seat.extend({
  /** Its current conversation. */
  id: z.string().min(1),
  /** The conversation before that, last, and any whose ids have another stem. */
  formerIds: z.array(z.string()).optional(),
  /** Conversations that it has left, and goes back to if their tasks come back. */
  parked: z
    .array(z.object({ id: z.string(), contextTokens: count.optional(), context: context.optional() }))
    .optional(),
  name: z.string().min(1),
  /** Names its mailbox file. */
  key: z.string().regex(/^[\p{L}\p{N}-]+$/u),
  role: z.string().optional(),
  /** Names the host that runs it, where that is not the captain's. */
  agent: agentName.optional(),
  /** It may use no other tools of the host's. */
  tools: z.array(z.enum(TOOL_CLASSES)).optional(),
  unapproved: z.boolean().optional(),
  joinedAt: time,
  removedAt: time.optional(),
  /** Whether conversation `id` has had a step. */
  started: z.boolean(),
  /** Whether that has been told who the member is and what it did before, which a brief does without. */
  introduced: z.boolean().optional(),
  /** The captain or the user has told it something that no brief would repeat. */
  instructed: z.boolean().optional(),
  route: route.optional(),
  /** The route was asked for, not inherited, so it needs the user's grant. */
  explicitRoute: z.boolean().optional(),
  /** The route that stands in for its own just now, and the model of its last move to one. */
  fallback: route.optional(),
  movedTo: z.string().optional(),
  /** Since its last answer it has been through all its fallbacks, or been brought back by another seat's answer. */
  outOfFallbacks: z.literal(true).optional(),
  revived: z.literal(true).optional(),
  /** The route and the size in tokens of its last real request. */
  usedRoute: route.optional(),
  contextTokens: count.optional(),
  context: context.optional(),
  legacy,
})
export type Member = z.infer<typeof memberSchema>

export const captainSchema = seat.extend({
  /** Keys of the needs that it has been told of, that are on their way to it, and that it has once left undecided. */
  told: z.array(z.string()),
  telling: z.array(z.string()),
  reminded: z.array(z.string()),
  userSpokeAt: time.optional(),
  /** When it last took in the results of a finished team. */
  summedUpAt: time.optional(),
})

export const messageSchema = z.object({
  /** Its place in the recipient's mailbox, from 1. */
  seq: z.int().positive(),
  id: z.string(),
  from: z.string(),
  to: z.string(),
  content: z.string(),
  ts: time,
  /** The attempt that the recipient held when this was sent. */
  attemptId: z.string().optional(),
  /** It answers a message, and invites no answer. */
  reply: z.boolean().optional(),
  /** It stands for this place in the mailbox of `from`, which was removed before it had read that. */
  forwards: z.int().positive().optional(),
  legacy,
})
export type Message = z.infer<typeof messageSchema>
