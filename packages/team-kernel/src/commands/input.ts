import { z } from 'zod'
import { SIZE } from '../limits.ts'
import type { Refusal } from '../reasons.ts'
import {
  agentName,
  CAUSES,
  checkRun,
  earlierFinding,
  isolation,
  LEVELS,
  MODES,
  prices,
  RISKS,
  route,
  TOOL_CLASSES,
  VERDICTS,
  work,
} from '../schema/index.ts'

const filled = (max: number) => z.string().max(max).trim().min(1)
/** One line, so that it cannot pose as a line of ours in a brief or a terminal. */
const oneLine = (max: number) => filled(max).overwrite((text) => text.replace(/[\s\p{Cc}]+/gu, ' '))
const bytes = (max: number, size: string) =>
  z.string().refine((text) => text.length <= max && new TextEncoder().encode(text).length <= max, {
    params: { code: 'too_large', size },
  })
const message = bytes(SIZE.messageBytes, '64 KB').refine((text) => text.trim(), { params: { code: 'blank' } })

const line = oneLine(SIZE.lineChars)
const name = oneLine(SIZE.nameChars)
const text = filled(SIZE.textChars)
const note = filled(SIZE.noteChars)
const verdict = z.enum(['pass', 'reject'])
const positive = z.number().positive()

const terms = {
  subject: line,
  description: text.optional(),
  acceptance: text.optional(),
  /** Keys or ids of other tasks. */
  dependencies: z.array(name).max(SIZE.tasks).optional(),
  replaces: z.array(name).max(100).optional(),
  assignee: name.optional(),
  role: name.optional(),
  risk: z.enum(RISKS).optional(),
  milestone: z.boolean().optional(),
  estimateLevel: z.enum(LEVELS).optional(),
  estimatedMs: positive.optional(),
  writes: z.array(line).max(100).optional(),
  readOnly: z.boolean().optional(),
  check: note.optional(),
}
const taskInput = z.strictObject({
  key: name.optional(),
  ...terms,
  expects: z.array(z.string()).max(100).optional(),
  takesUp: z.array(earlierFinding).max(100).optional(),
})
export type TaskInput = z.infer<typeof taskInput>

export const CLEARABLE = ['dependencies', 'assignee', 'role', 'description', 'acceptance', 'writes', 'check'] as const
const taskEdit = z.strictObject({
  ...terms,
  taskId: name,
  subject: line.optional(),
  clear: z.array(z.enum(CLEARABLE)).optional(),
})
export type TaskEdit = z.infer<typeof taskEdit>

const memberInput = z.strictObject({
  name: name.optional(),
  role: name.optional(),
  agent: agentName.optional(),
  tools: z.array(z.enum(TOOL_CLASSES)).min(1, 'must name a class').optional(),
  route: route.optional(),
  explicitRoute: z.boolean().optional(),
})
export type MemberInput = z.infer<typeof memberInput>

const tasks = z.array(taskInput).max(SIZE.tasks, `holds more than ${SIZE.tasks} tasks`)

const teamCommands = { check: note.optional(), setup: note.optional() }

export const planSchema = z.strictObject({
  name: line,
  goal: text.optional(),
  language: name.optional(),
  mode: z.enum(MODES).optional(),
  members: z.array(memberInput).optional(),
  tasks: tasks.optional(),
  /** Nothing runs until the user approves it, and that holds for later additions and changes too. */
  staged: z.boolean().optional(),
  budget: z.strictObject({ tokens: positive, setBy: z.enum(['captain', 'user']) }).optional(),
  moneyBudget: z.strictObject({ amount: positive }).optional(),
  prices: prices.optional(),
  commissarRoute: route.optional(),
  isolation: isolation.optional(),
  ...teamCommands,
})
export type Plan = z.infer<typeof planSchema>

const successor = z.object({ mode: z.enum(MODES), tasks: z.array(z.object({ subject: line })) })

const command = <const T extends string, S extends z.ZodRawShape>(type: T, shape: S) =>
  z.strictObject({ type: z.literal(type), ...shape })

export const commandSchema = z.discriminatedUnion('type', [
  command('add_member', memberInput.shape),
  command('remove_member', { name }),
  command('set_route', { name, route: route.optional(), explicitRoute: z.boolean() }),
  command('interrupt_member', { name }),
  command('answer_permission', { name, id: line, allow: z.boolean() }),
  command('set_mode', { mode: z.enum(MODES), commissarRoute: route.optional() }),
  command('add_tasks', { tasks: tasks.min(1, 'must hold a task') }),
  command('revise', {
    goal: text.optional(),
    add: tasks.optional(),
    edit: z.array(taskEdit).max(SIZE.tasks).optional(),
    cancel: z.array(name).max(SIZE.tasks).optional(),
    /** The user's word on the tasks that wait for those in `cancel`, which may then be cancelled already. */
    dependants: z.enum(['cancel', 'go_on']).optional(),
    reopen: z.array(name).max(SIZE.tasks).optional(),
    reason: note.optional(),
  }),
  command('claim_task', { taskId: name }),
  command('reassign_task', { taskId: name, assignee: name, reason: note.optional(), acceptance: text.optional() }),
  command('retry_task', { taskId: name }),
  command('update_task', {
    taskId: name,
    status: z.enum(['completed', 'failed']).optional(),
    output: bytes(SIZE.outputBytes, '1 MB').optional(),
    question: text.optional(),
    retroNote: note.optional(),
    /** With `completed`: in a shared folder the run of the task's `check`, and otherwise what was changed. */
    checkRun: checkRun.optional(),
    work: work.optional(),
  }),
  command('set_checks', teamCommands),
  /** Runs a task's failed checks again, or without a task the team's. */
  command('recheck', { taskId: name.optional() }),
  command('review_task', { taskId: name, verdict, comment: text.optional(), followUp: note.optional() }),
  /** Lets go of a task's open finding, or of the review that it owes. With `flags`, of its file flags instead. */
  command('dismiss', { taskId: name, flags: z.boolean().optional() }),
  command('waive_review', { taskId: name, attemptId: name.optional(), comment: note.optional() }),
  command('review_retro', {
    taskId: name,
    verdict: z.enum(VERDICTS),
    cause: z.enum(CAUSES).optional(),
    note: note.optional(),
  }),
  /** With `askedAt`, it answers the question that has been open since then, and no other. */
  command('send_message', { to: name, content: message, askedAt: z.number().optional() }),
  command('pause', { reason: note.optional() }),
  command('resume', { reason: note.optional() }),
  /** Cancels every open task. The team and its work stay. */
  command('stop', {}),
  /** With `revision`, only the plan that the user saw is approved. */
  command('approve_plan', { revision: z.number().optional() }),
  command('return_plan', { comment: text }),
  /** Without `tokens`, removes the budget. */
  command('set_budget', { tokens: positive.optional(), reason: note.optional() }),
  /** The same in money, in the currency of the team's prices. */
  command('set_money_budget', { amount: positive.optional() }),
  /** `successor` is the team that takes this one's place. */
  command('archive', { successor: successor.optional() }),
])

export type Command = z.infer<typeof commandSchema>
export type CommandOf<T extends Command['type']> = Extract<Command, { type: T }>

/**
 * Who acts. It comes from the calling session or a real user action, never from arguments or text. `allowed` are
 * refusals that the user was asked about, and has overruled.
 */
export type Actor = { sessionId: string; allowed?: Refusal[] } | 'user'
