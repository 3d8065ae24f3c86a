import { isTeamError, type Team } from '@agent-team/team-kernel'
import { forModel, messageOf, type Pause, type Seated } from '@agent-team/team-kernel/internal'
import { CAPTAIN_PROTOCOL, type Identity, type ToolSpec, toolsFor } from '@agent-team/team-runtime'

export type Audience = Identity['audience']

export const WAIT = 'agent_teams_wait'
export const CREATE = 'agent_teams_create'
export const THEN_WAIT = `Nothing can wake you here, so call ${WAIT} next.`
export const REPLY_BY_WAITING = `When you have nothing more to do, call ${WAIT}, with any answer in reply.`

/** Arguments of `create` that need what only a harness has, each with what to do instead. */
export const UNSUPPORTED: Record<string, string> = {
  adopt: 'A team of another conversation stays with its harness.',
  approval: 'Show the user the plan yourself, and create the team once they agree.',
}
/** The runtime refuses a budget, a check and a limit on tools by itself, and shows no `say`, for this host can do none. */
const UNLISTED = new Set([...Object.keys(UNSUPPORTED), 'budget_tokens', 'check', 'setup', 'tools', 'say'])

/** In place of the protocol's step on checkouts and checks. */
const SHARED_FOLDER =
  "3. Members share the user's folder and edit it directly, so nothing can be undone. Give tasks that edit files `writes`: overlapping ones run in turn. No check can be run for the team: put the project's test command in acceptance."

const THEN_TELL = '4. Then end your turn, telling the user in a line what is under way.'

export const REPEATED = 'Not run: it repeats a call that was still under way. If you meant two, make the second differ.'

const USER_RESUMES = 'Only the user can resume it, by running `agent-team resume`.'

export function paused({ by, reason }: Pause, { seat: { job } }: Seated): string {
  const how = by === 'user' || by === 'limit' ? USER_RESUMES : 'agent_teams_revise resumes it.'
  const hands = job ? ` Do no more on ${job.taskId}, and change no files, until it is resumed.` : ''
  return `The team is paused: ${forModel(reason)}${hands} ${how}`
}

/** No interrupt can end an MCP agent's turn, so it is told in words. */
export function halt({ pause }: Team, who: Seated): string {
  const stop = 'Stop what you are doing.'
  return pause && who.decides ? `${stop} ${paused(pause, who)}` : `${stop} ${THEN_WAIT}`
}

/** Some refusals send the user to a panel, or wait for them to speak. Here there is no panel, and they are never heard. */
export function refusalText(error: unknown, teamId: string | undefined): string {
  const reason = isTeamError(error) ? error.reason : undefined
  const archive = `Only the user can archive it, by running \`agent-team archive ${teamId}\`.`
  switch (reason?.code) {
    case 'users_pause':
      return `The team is paused: ${forModel(reason.why)} ${USER_RESUMES}`
    case 'users_plan':
    case 'paused_first':
      return `The team is paused. ${archive}`
    case 'governed_first':
      return `The team is governed. ${archive}`
    case 'terms_first':
      return `What the user approved or cancelled ends with the team. ${archive}`
    case 'user_first':
      return `The team owes a review of ${reason.task}. ${archive}`
    default:
      return messageOf(error)
  }
}

export function instructionsFor(audience: Audience, name: string, templates: string[]): string {
  if (audience !== 'captain')
    return `You can work in a team of agents as ${JSON.stringify(name)}. When the user asks you to, call ${WAIT}, do what it returns, and call it again until it says that the work is over.`
  return `Members are other agents, which the user starts with \`agent-team mcp --as <name>\` (the commissar: --as commissar). Use the names that the user gives you, or tell the user yours. Nothing can wake you: wherever you are told to end your turn, call ${WAIT} instead, until it says that all tasks have ended.
${CAPTAIN_PROTOCOL.replace(/^3\. .*checkout.*$/m, SHARED_FOLDER).replace(/^4\. .*?your turn\./m, THEN_TELL)}
Templates: ${templates.join(', ')}.`
}

/** At any depth, for a task has a `check` too, and `clear` names it. */
function listed(key: string, value: unknown): unknown {
  if (UNLISTED.has(key)) return undefined
  return key === 'enum' && Array.isArray(value) ? value.filter((name: string) => !UNLISTED.has(name)) : value
}

const withoutUnlisted = ({ description, parameters, ...tool }: ToolSpec): ToolSpec => ({
  ...tool,
  description: description.replace(', the team’s check', ''),
  parameters: JSON.parse(JSON.stringify(parameters, listed)) as ToolSpec['parameters'],
})

export function toolsOf(audience: Audience): ToolSpec[] {
  const reply = { type: 'string', description: 'Your answer, if a message asked for one' }
  const wait = {
    name: WAIT,
    description: `Wait for your next ${audience === 'captain' ? 'digest' : 'brief'} or message. If none comes in time, call again.`,
    parameters: { type: 'object', properties: audience === 'captain' ? {} : { reply } },
  }
  return [...toolsFor(audience).map(withoutUnlisted), wait]
}
