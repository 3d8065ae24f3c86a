import { type Command, type Team, TeamError } from '@agent-team/team-kernel'
import { CLEARABLE } from '@agent-team/team-kernel/internal'
import { z } from 'zod'
import type { Outcome } from '../loop/committer.ts'
import { lines } from '../words/quote.ts'
import { writeChanges } from '../words/replies.ts'
import type { Call } from './call.ts'
import { newTasks } from './new-tasks.ts'
import { list, taskArgs, termsOf, text } from './plan-args.ts'
import { runCommands } from './run-commands.ts'
import { sayArg, withSay } from './say.ts'
import { type Reply, tool } from './tool.ts'

const moreTasks = z.array(taskArgs.meta({ listsOnly: [] })).describe('Each as in agent_teams_create')
const unlisted = Object.fromEntries(
  Object.entries(taskArgs.partial().shape).map(([name, field]) => [name, field.meta({ unlisted: true })]),
) as ReturnType<typeof taskArgs.partial>['shape']

const account = ({ parts, context }: Call, { result: before, team, events }: Outcome<Team>): Reply => ({
  text: writeChanges(parts, before, team, events, context.approvalNote),
  events,
})

export const createTask = tool(
  'create_task',
  'Add tasks to your team, all or nothing.',
  z.strictObject({ tasks: moreTasks.optional(), ...unlisted }),
  async ({ tasks: listed, ...single }, call) => {
    const { subject } = single
    if (listed ? Object.keys(single).length > 0 : !subject)
      throw new TeamError('invalid', 'Give only tasks: a list in which each has a subject.')
    const tasks = await newTasks(call, listed ?? [{ ...single, subject: subject ?? '' }])
    return account(call, await runCommands(call, { type: 'add_tasks', tasks }))
  },
  { adds: () => true },
)

const editArgs = taskArgs
  .omit({ key: true })
  .partial()
  .extend({
    task_id: z.string(),
    dependencies: list().meta({ keepsEmpty: true }),
    clear: z.array(z.enum(CLEARABLE)).optional(),
  })
  .meta({ listsOnly: ['task_id', 'clear'] })

function editOf(call: Call, { task_id: taskId, dependencies, ...rest }: z.infer<typeof editArgs>) {
  // Models fill unused fields with empty lists, so one cannot be taken for a wish to drop every dependency.
  const unclear = dependencies?.length === 0 && !rest.clear?.includes('dependencies')
  if (unclear && call.task(taskId).dependencies.length > 0)
    throw new TeamError('invalid', `To drop the dependencies of ${taskId} use clear; to keep them leave the field out.`)
  return { ...termsOf(rest), taskId, dependencies: dependencies?.length ? dependencies : undefined }
}

export const revise = tool(
  'revise',
  'Change the goal, the team’s check or unfinished tasks in one atomic call, or pause or resume the team. Owners are told.',
  z.strictObject({
    goal: text('The whole new goal'),
    add: moreTasks.optional(),
    edit: z.array(editArgs).describe('task_id with any task fields, each replacing the old value').optional(),
    cancel: list('Task ids'),
    reopen: list('Failed, cancelled or stuck tasks to try again'),
    check: text(),
    setup: text().meta({ unlisted: true }),
    reason: text(),
    state: z.enum(['pause', 'resume']).optional(),
    budget_tokens: z.number().optional(),
    say: sayArg,
  }),
  async ({ state, budget_tokens: tokens, add, edit, check, setup, say, ...rest }, call) => {
    const { goal, cancel, reopen, reason } = rest
    const commands: Command[] = []
    const changes = { ...rest, add: add && (await newTasks(call, add)), edit: edit?.map((each) => editOf(call, each)) }
    if (tokens) commands.push({ type: 'set_budget', tokens, reason })
    if (check || setup) commands.push({ type: 'set_checks', check, setup })
    if (goal || add || edit || cancel || reopen || (!state && commands.length === 0))
      commands.push({ type: 'revise', ...changes })
    if (state) commands.push({ type: state, reason })
    const outcome = await runCommands(call, ...commands)
    const expected = { approval: outcome.result.phase === 'staged', pause: state === 'pause' }
    return withSay(call, account(call, outcome), say, outcome.team, expected)
  },
  { adds: ({ add }) => add },
)

export const reassignTask = tool(
  'reassign_task',
  'Give a task to a member or to "captain". Whoever had it is stopped; a failed task is tried again.',
  z.strictObject({ task_id: z.string(), assignee: z.string(), reason: text(), acceptance: text() }),
  async ({ task_id: taskId, ...rest }, call) => {
    const reply = account(call, await runCommands(call, { type: 'reassign_task', taskId, ...rest }))
    const task = call.task(taskId)
    const attempt = task.status === 'pending' ? undefined : task.attempts.at(-1)
    return { ...reply, text: lines(reply.text, attempt && `${attempt.member} has it as attempt ${attempt.id}.`) }
  },
)
