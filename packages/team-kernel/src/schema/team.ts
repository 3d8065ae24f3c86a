import { z } from 'zod'
import { move, outage, prices, throttle } from './routes.ts'
import { captainSchema, memberSchema } from './seat.ts'
import { taskSchema } from './task.ts'
import { count, legacy, reason, storedText, time } from './values.ts'
import { captainsEdits, checkRun, isolation, write } from './work.ts'

export const FORMAT_VERSION = 2
export const MODES = ['light', 'standard', 'governed'] as const

const pause = z.object({
  /** `restart` marks a team that was interrupted too long ago to resume by itself. `host` ends when the host says. */
  by: z.enum(['captain', 'user', 'limit', 'budget', 'fault', 'restart', 'host']),
  reason,
  at: time,
})
export type Pause = z.infer<typeof pause>

const waiting = z.object({ goal: z.string(), untouched: z.boolean() }).partial()
const approval = waiting.extend({ kind: z.enum(['off', 'on', 'returned']), revision: count })

export const teamSchema = z.object({
  formatVersion: z.literal(FORMAT_VERSION),
  revision: z.int().nonnegative(),
  id: z.string().min(1),
  name: z.string().min(1),
  description: z.string().optional(),
  goal: z.string(),
  /** What the user wrote to the captain, with what came with it. */
  requests: z.array(z.object({ id: z.string(), text: storedText })),
  /** The language that members answer in; absent means that of the goal. */
  language: z.string().optional(),
  mode: z.enum(MODES),
  /** `staged`: the first plan awaits the user's approval. A finished team is `running` with no open task. */
  phase: z.enum(['staged', 'running', 'paused', 'archived']),
  pause: pause.optional(),
  /**
   * Unless it is `off`, what the captain adds or changes waits for the user; while `returned`, the captain is revising
   * that, and `untouched` until it has made a call or been reminded to. `revision` last changed what waits, and `goal`
   * is a new goal that waits.
   */
  approval,
  /** Without it, members share one folder. */
  isolation: isolation.optional(),
  /** Commands: what every change and the final tree must pass, and what makes a checkout ready. */
  check: z.string().optional(),
  setup: z.string().optional(),
  /** The user has set the check, so only they can replace it. */
  usersCheck: z.boolean().optional(),
  /** The checks that the captain has replaced: the first, and the latest. */
  formerChecks: z.array(z.string()).optional(),
  /** How often the user has had checks run again. */
  reruns: count.optional(),
  writing: write.optional(),
  /** How many writes have been begun. */
  writeCount: count.optional(),
  /** The checks of the final tree, since the last task ended. */
  finalRuns: z.array(checkRun).optional(),
  captainsEdits: captainsEdits.optional(),
  captainSessionId: z.string().min(1),
  createdAt: time,
  updatedAt: time,
  archivedAt: time.optional(),
  /** In fresh input plus output tokens. */
  budget: z.object({ tokens: count, setBy: z.enum(['captain', 'user']), warned: z.boolean().optional() }).optional(),
  /** Always the user's, and in the currency of `prices`. */
  moneyBudget: z
    .object({ amount: z.number().positive(), currency: z.string().optional(), warned: z.boolean().optional() })
    .optional(),
  /** As its leader last knew them, so that any process can tell what it has cost. */
  prices: prices.optional(),
  throttles: z.array(throttle).optional(),
  outages: z.array(outage).optional(),
  /** The latest. */
  moves: z.array(move).optional(),
  /** Deliveries of agents' mail since a task last ended or the user last acted. */
  chatter: count,
  captain: captainSchema,
  members: z.array(memberSchema),
  taskSeq: z.int().nonnegative(),
  tasks: z.array(taskSchema),
  legacy,
})
export type Team = z.infer<typeof teamSchema>

export type EventName =
  | `team-${'created' | 'updated' | 'deleted'}`
  | `member-${'added' | 'removed'}`
  | `task-${'created' | 'updated' | 'reviewed'}`
  | 'message-sent'
  | 'retro-reviewed'

/** Informational history. Nothing depends on it. */
export interface TeamEvent {
  type: `agent-team-web/${EventName}`
  teamId: string
  at: number
  /** A seat's name, `user` or `system`. */
  by: string
  data: Record<string, string | number | boolean>
}
