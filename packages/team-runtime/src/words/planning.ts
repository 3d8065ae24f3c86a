import type { Reason, Team } from '@agent-team/team-kernel'
import { forModel, isOpen } from '@agent-team/team-kernel/internal'
import type { TeamSettings } from '../settings.ts'
import type { Template } from '../templates/index.ts'
import { tally } from './digest.ts'
import { inline, lines, section, some } from './quote.ts'

export const sharedLine = (why: Reason): string =>
  `Members share the user's folder, and edit it directly. ${forModel(why)}`

export function adoptionNote(teams: Team[]): string | undefined {
  const unfinished = teams.filter(({ tasks }) => tasks.some(isOpen)).sort((a, b) => b.updatedAt - a.updatedAt)
  const list = unfinished.slice(0, 3).map((team) => `"${team.name}" (${tally(team)}), id ${team.id}`)
  if (list.length === 0) return undefined
  return `Unfinished teams of other conversations: ${list.join('; ')}. Only if the user wants one continued here, call agent_teams_create with adopt set to its id.`
}

/** The field is in no tool's schema, so this is all that a captain learns of it. */
function agentsNote(agents: string[]): string | undefined {
  const [agent] = agents
  if (!agent) return undefined
  return `A member may run on another agent, named in its field agent: ${some(agents, 12)}. No schema lists that field, but members in agent_teams_create and agent_teams_add_member take it: ${JSON.stringify({ name: 'ada', agent })}, or for the reviewer ${JSON.stringify({ role: 'commissar', agent })}. Give such a member no model. Without agent, a member runs where you do.`
}

function templateLine([name, template]: [string, Template | undefined]): string {
  if (!template) return `${inline(name)} (it has a mistake, which using it will name)`
  const { description = '', members = [], tasks } = template
  const names = some(members.flatMap((member) => member.name ?? member.role ?? []))
  return `${inline(name)}: ${inline(description, 160)} Members: ${names}. Task keys: ${some(tasks.flatMap(({ key }) => key ?? []))}.`
}

export interface PlanningFacts extends TeamSettings {
  facts?: string
  hint?: string
  /** The workspace has had other teams. */
  earlier: boolean
  /** Keys of the models that members may run on. */
  granted: string[]
  /** Names of the further hosts. */
  agents: string[]
  isolation: Team['isolation']
  runsChecks: boolean
  /** Without the content, for one that has a mistake. */
  templates: [string, Template | undefined][]
  adoptable: Team[]
}

export const writePlanningNotes = ({
  facts,
  earlier,
  hint,
  granted,
  agents,
  isolation,
  runsChecks,
  templates,
  planApproval,
  budgetTokens,
  adoptable,
}: PlanningFacts): string =>
  lines(
    facts,
    hint,
    earlier &&
      'If the user refers to earlier work here, agent_teams_status with team "recent" has its results and open findings.',
    isolation?.kind === 'shared' &&
      `${sharedLine(isolation.why)} Give tasks that edit files \`writes\`: overlapping ones run in turn.`,
    !runsChecks && 'This host cannot run a check for the team: put the test command in acceptance.',
    granted.length > 0 && `Members may also run on (provider/model): ${some(granted, 12)}.`,
    agentsNote(agents),
    section('Templates, should one fit (template in agent_teams_create)', templates.map(templateLine).join('\n')),
    planApproval === 'always' && 'The user approves every plan before it runs.',
    budgetTokens && `The user's budget for a team is ${budgetTokens} tokens.`,
    adoptionNote(adoptable),
  )
