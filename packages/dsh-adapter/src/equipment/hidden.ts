import type { ToolClass } from '@agent-team/team-kernel'
import { toolLimit } from '@agent-team/team-runtime'
import { callIsWithin, isWithin } from '../dsh/tool-classes.ts'
import type { AgentSetup } from './agent-setup.ts'
import { SECTION } from './prompt-section.ts'

export const ACTIVATE = 'agent_teams_activate'

/**
 * The host's tools that delegate, address the user, go around the team's mailboxes or leave the shared checkout. Each line
 * of DSH has added to them, and a profile chooses some of the names, so they are matched by family.
 */
const NOT_FOR_MEMBERS = [
  new RegExp(`^${ACTIVATE}$`),
  /^(list_)?subagent/,
  /^(workflow|ralph|report|send_message|exit_plan_mode|present|working_directory)$/,
  /^ask_user/,
  /^(list|interrupt|wait|spawn)_agents?$/,
  /^((create|get|update)_)?goal$/,
  /^(schedule|team_task)(_|$)/,
  /^(enter|exit)_worktree$/,
]
const isNotForMembers = (name: string): boolean => NOT_FOR_MEMBERS.some((family) => family.test(name))

type Choice = (name: string) => boolean

/** Takes tools out of an agent's requests, with the prompt sections that explain them. */
function hide({ ctx, agent, keep }: AgentSetup, hidesTool: Choice, hidesSection: Choice): void {
  for (const { name } of ctx.tools.schemas(agent).filter((tool) => hidesTool(tool.name))) {
    try {
      keep(agent.ctx.tools.restrict({ deny: [name] }))
    } catch {
      // A tool in the agent's own scope, as `report` is, cannot be restricted. The listener below hides it.
    }
  }
  keep(
    agent.ctx.on('system-prompt/assemble', async (_assembly, _context, next) => {
      const assembly = await next()
      return {
        ...assembly,
        // On 0.2.2 the tools are no part of what listeners see.
        ...(assembly.tools && { tools: assembly.tools.filter(({ name }) => !hidesTool(name)) }),
        sections: assembly.sections.filter(({ name }) => !hidesSection(name)),
      }
    }),
  )
}

export function hideHostTools(setup: AgentSetup): void {
  hide(
    setup,
    isNotForMembers,
    (section) => section.startsWith('tool:') && isNotForMembers(section.slice('tool:'.length)),
  )
  const refusal = (name: string) => `Team members cannot use ${name}. To reach someone, use agent_teams_send_message.`
  setup.keep(setup.agent.ctx.tools.guard(({ name }) => (isNotForMembers(name) ? refusal(name) : undefined)))
}

export function limitTools(setup: AgentSetup, limit: ToolClass[]): void {
  const isBeyond = (name: string) => !isWithin(limit, name)
  const hidden = setup.ctx.tools.schemas(setup.agent).flatMap(({ name }) => (isBeyond(name) ? `tool:${name}` : []))
  hide(setup, isBeyond, (section) => hidden.includes(section))
  setup.keep(setup.agent.ctx.tools.guard((call) => (callIsWithin(limit, call) ? undefined : toolLimit(limit))))
}

/** For a subagent that is in no team. It cannot lead one either, since DSH releases it whenever it is idle. */
export function hideTeamTools(setup: AgentSetup): void {
  hide(
    setup,
    (tool) => tool === ACTIVATE,
    (section) => section === SECTION,
  )
}
