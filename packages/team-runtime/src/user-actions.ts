import { type Command, commandSchema, type Route } from '@agent-team/team-kernel'
import { type CommandOf, route, SIZE, VERDICTS } from '@agent-team/team-kernel/internal'
import { z } from 'zod'

const USER_COMMANDS = [
  'pause',
  'resume',
  'stop',
  'archive',
  'approve_plan',
  'return_plan',
  'set_budget',
  'set_money_budget',
  'revise',
  'retry_task',
  'reassign_task',
  'waive_review',
  'dismiss',
  'recheck',
  'set_checks',
  'review_retro',
  'send_message',
  'interrupt_member',
  'answer_permission',
  'remove_member',
] as const satisfies Command['type'][]

const workComment = z.strictObject({
  taskId: z.string(),
  text: z.string().trim().min(1).max(SIZE.textChars),
  /** The line, by its number before or after the change. Without it, the comment is on the whole task. */
  at: z
    .strictObject({
      path: z.string().min(1).max(4096),
      side: z.enum(['before', 'after']),
      line: z.int().positive(),
      code: z.string().max(2000),
    })
    .optional(),
})
export type WorkComment = z.infer<typeof workComment>

/** What a person can do to a team. A host passes on only what really came from the user. */
export type UserAction =
  | CommandOf<(typeof USER_COMMANDS)[number]>
  /** The route must be within the user's grants. Without one, the member goes back to the captain's model. */
  | { type: 'set_model'; name: string; route?: Route }
  | { type: 'undo'; taskId: string }
  /** Brings back the uncommitted work that the captain's tools took out of the user's files. */
  | { type: 'put_back' }
  /** Accepts the files as they are: with the captain's edits, and without the work that has left them. */
  | { type: 'dismiss_losses' }
  /** Each task with comments gets a follow-up: a new task for its author, under the same gate, check and scope. */
  | { type: 'send_back'; comments: WorkComment[] }
  /** Without a verdict, the practice's own is cleared. */
  | { type: 'judge_practice'; practiceId: string; verdict?: (typeof VERDICTS)[number] }
  | { type: 'pin_practice'; practiceId: string; pinned: boolean }

export const userActionSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('set_model'), name: z.string(), route: route.optional() }),
  z.strictObject({ type: z.literal('judge_practice'), practiceId: z.string(), verdict: z.enum(VERDICTS).optional() }),
  z.strictObject({ type: z.literal('pin_practice'), practiceId: z.string(), pinned: z.boolean() }),
  z.strictObject({ type: z.literal('undo'), taskId: z.string() }),
  z.strictObject({ type: z.literal('put_back') }),
  z.strictObject({ type: z.literal('dismiss_losses') }),
  z.strictObject({ type: z.literal('send_back'), comments: z.array(workComment).min(1).max(200) }),
  ...commandSchema.options.filter(({ shape }) => USER_COMMANDS.some((type) => type === shape.type.value)),
]) as z.ZodType<UserAction>
