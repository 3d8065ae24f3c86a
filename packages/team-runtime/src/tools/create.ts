import { type Plan, type Team, TeamError } from '@agent-team/team-kernel'
import { CAPTAIN, isHeld, isIsolated, isOpen, MODES, refusal, teamLocale } from '@agent-team/team-kernel/internal'
import { z } from 'zod'
import { isolationFor } from '../landing/isolation.ts'
import { pricesInForce } from '../loop/prices.ts'
import { tally } from '../words/digest.ts'
import { inline, lines } from '../words/quote.ts'
import { writeNewTeam } from '../words/replies.ts'
import type { Call } from './call.ts'
import { withConsent } from './consent.ts'
import { memberInput } from './members.ts'
import { newTasks } from './new-tasks.ts'
import { type MemberArgs, memberArgs, taskArgs, text } from './plan-args.ts'
import { keepUsersWords } from './run-commands.ts'
import { NOT_SHOWN, sayArg, withSay } from './say.ts'
import { statusOf } from './talk.ts'
import { type Reply, tool } from './tool.ts'

const schema = z.strictObject({
  name: text('A short title'),
  goal: text('What the user wants, with all the context that every member needs'),
  language: text('Only if members should not write in that of the goal'),
  mode: z
    .enum(MODES)
    .describe(
      'standard (default) adds the commissar, who costs nothing until there is a review. light has no reviews. governed forbids removing the commissar',
    )
    .optional(),
  members: z.array(memberArgs).optional(),
  tasks: z.array(taskArgs).optional(),
  check: text('The project’s real test command. Each change must pass it to land, and so must the final tree'),
  setup: text('Only if a fresh copy of the workspace needs a command before it works. Ignored files are copied'),
  template: text('Supplies members and tasks, to which yours are added'),
  approval: z.boolean().describe('The user asked to see the plan before it runs').optional(),
  budget_tokens: z.number().optional(),
  adopt: text('Alone: the id of an unfinished team to take over'),
  say: sayArg,
})
type Args = z.infer<typeof schema>

const LARGE_PLAN = 500
/** Of the goal, for a team that was given no name. */
const NAME_CHARS = 40

/** Two calls in one response must not make two teams. */
const creating = new WeakMap<object, Set<string>>()

function budgetOf({ parts }: Call, asked: number | undefined): Plan['budget'] {
  const users = parts.settings().budgetTokens
  if (users && asked && asked > users) throw refusal({ code: 'users_budget', count: users })
  const tokens = asked ?? users
  return tokens ? { tokens, setBy: users ? 'user' : 'captain' } : undefined
}

/** The limit on a member's tools that a template sets is its author's, and can only be narrowed. */
function changed(member: MemberArgs, change: MemberArgs | undefined): MemberArgs {
  const beyond = member.tools && change?.tools?.find((each) => !member.tools?.includes(each))
  if (beyond)
    throw new TeamError(
      'forbidden',
      `The template limits ${member.name} to ${member.tools?.join(', ')}. Leave out ${beyond}.`,
    )
  return { ...member, ...change }
}

/** A member of the call that has the name of one in the template changes that one, such as its model. */
function mergeMembers(fromTemplate: MemberArgs[], fromCall: MemberArgs[]): MemberArgs[] {
  const changes = fromTemplate.map(({ name }) => fromCall.find((member) => name && member.name === name))
  return [
    ...fromTemplate.map((member, index) => changed(member, changes[index])),
    ...fromCall.filter((member) => !changes.includes(member)),
  ]
}

async function planOf(args: Args, call: Call): Promise<Plan> {
  const { parts, sessionId } = call
  const { goal, language } = args
  const name = args.name ?? inline(goal ?? '', NAME_CHARS)
  if (!name) throw new TeamError('invalid', 'name and goal are missing or blank. Say what the team is for.')
  const locale = teamLocale({ language, goal: goal ?? name })
  const template = args.template ? parts.templates.load(args.template, locale) : undefined
  const tasks = await newTasks(call, [...(template?.tasks ?? []), ...(args.tasks ?? [])])
  const members = mergeMembers(template?.members ?? [], args.members ?? [])
  const settings = parts.settings()
  return {
    name,
    goal,
    language,
    mode: args.mode ?? template?.mode,
    members: await Promise.all(members.map((member) => memberInput(call, member))),
    tasks,
    staged: args.approval || settings.planApproval === 'always',
    budget: budgetOf(call, args.budget_tokens),
    moneyBudget: settings.budgetMoney ? { amount: settings.budgetMoney } : undefined,
    prices: pricesInForce(settings, parts.hosts.main),
    commissarRoute: parts.hosts.main.currentRoute?.(sessionId),
    isolation: await isolationFor(parts),
    check: args.check,
    setup: args.setup,
  }
}

/** The turn under way, and the request that wrote the plan, came before there was a team to record them. */
function recordTurn({ parts, sessionId }: Call, teamId: string): Promise<void> {
  const driver = parts.drivers.of(teamId)
  const { turn, usage } = parts.liveTurns.turnOf(sessionId) ?? {}
  if (turn) driver.note({ type: 'joined', seat: CAPTAIN, turn })
  const route = parts.hosts.main.currentRoute?.(sessionId)
  return driver.flush(usage && { type: 'spent', seat: CAPTAIN, usage, route })
}

const archive = (call: Call, successor?: Team) =>
  withConsent(call, (actor) => call.parts.commands.archive(call.who.teamId, actor, { type: 'archive', successor }))

const archivePrevious = async (call: Call, successor: Team) =>
  call.identity ? (await archive(call, successor)).events : []

async function start(args: Args, call: Call): Promise<Reply> {
  const { parts, sessionId } = call
  const plan = await planOf(args, call)
  // Reading a large plan and building its team each hold the host for a while, and need not do so in one go.
  if ((plan.tasks?.length ?? 0) > LARGE_PLAN) await new Promise((resolve) => setTimeout(resolve))
  const draft = parts.board.draft(sessionId, plan)
  parts.hosts.requireEnforceable(undefined, draft.team)
  keepUsersWords(call, draft, call.identity && call.team)
  const archived = await archivePrevious(call, draft.team)
  const { team, events } = await parts.board.save(draft)
  parts.roster.note(team)
  const driver = parts.drivers.of(team.id)
  if (!driver.seize(sessionId)) driver.attach(sessionId)
  await recordTurn(call, team.id)
  const begun = parts.board.store.read(team.id)
  const reply = {
    text: writeNewTeam(begun, args.tasks?.length ?? 0, parts.hosts.names.length > 0, call.context.approvalNote),
    teamId: team.id,
    events: [...archived, ...events],
  }
  return withSay(call, reply, args.say, begun, { approval: args.approval })
}

async function adopt(teamId: string, say: string | undefined, call: Call): Promise<Reply> {
  const { parts, sessionId } = call
  const other = parts.roster.liveTeams().find(({ id }) => id === teamId)
  if (!other || other.id === call.identity?.teamId)
    throw new TeamError(
      'not_found',
      'No other conversation has a live team with that id. agent_teams_status lists them.',
    )
  parts.hosts.requireAdoptable(other, sessionId)
  if (isIsolated(other) && !(parts.checkouts && parts.hosts.capabilities(undefined).directory))
    throw refusal({ code: 'no_checkouts' })
  const driver = parts.drivers.of(teamId)
  const atWork = driver.lead.held && other.phase === 'running' && other.members.some(({ job }) => job && !isHeld(job))
  if (atWork) throw refusal({ code: 'team_at_work' })
  const led = driver.lead.held
  if (!driver.seize(led ? other.captainSessionId : sessionId)) throw refusal({ code: 'led_elsewhere' })
  try {
    const archived = await archivePrevious(call, other)
    const { team, events } = await driver.transact((change) => {
      change.signal({ type: 'adopted', captainSessionId: sessionId })
      driver.seize(sessionId)
    })
    await recordTurn(call, teamId)
    const text = lines(`Team ${teamId} is yours now, with its finished work.`, statusOf(call, team, 1, true))
    // The line was written before the captain had seen the team.
    return { text: lines(text, say && NOT_SHOWN), teamId, events: [...archived, ...events] }
  } catch (error) {
    if (led) driver.seize(other.captainSessionId)
    else driver.detach()
    throw error
  }
}

export const create = tool(
  'create',
  'Create your team with its whole plan, all or nothing.',
  schema,
  async (args, call) => {
    const { parts, sessionId, identity } = call
    const previous = identity && call.team
    if (previous?.tasks.some(isOpen))
      throw new TeamError(
        'conflict',
        `You already lead "${previous.name}" (${tally(previous)}). See it with agent_teams_status, and change it with agent_teams_revise.`,
      )
    if (args.adopt && Object.keys(args).some((key) => key !== 'adopt' && key !== 'say'))
      throw new TeamError('invalid', 'Give adopt alone, then change the team with agent_teams_revise.')
    const obstacle = parts.hosts.main.cannotRunTeam?.(sessionId)
    if (obstacle) throw new TeamError('unsupported', obstacle)

    const busy = creating.get(parts) ?? new Set<string>()
    creating.set(parts, busy)
    if (busy.has(sessionId)) throw new TeamError('conflict', 'Your team is already being created.')
    busy.add(sessionId)
    try {
      return await (args.adopt ? adopt(args.adopt, args.say, call) : start(args, call))
    } finally {
      busy.delete(sessionId)
    }
  },
)

export const remove = tool(
  'delete',
  'Archive the team, cancelling open work. Only when the user is done with it: a finished team costs nothing.',
  z.strictObject({}),
  async (_, call) => {
    const { team, events } = await archive(call)
    return { text: `Team "${team.name}" is archived, with its history.`, events }
  },
)
