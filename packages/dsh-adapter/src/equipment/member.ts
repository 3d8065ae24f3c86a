import { type Identity, memberInstructions, toolsFor } from '@agent-team/team-runtime'
import type { Conversation } from '../conversation/conversation.ts'
import { withStandIn } from '../dsh/checkout.ts'
import { currentDirectory, workspacePath } from '../dsh/directory.ts'
import { followRoute, isOwnCall } from '../dsh/lines.ts'
import type { ToolCall } from '../dsh/types.ts'
import type { AgentSetup } from './agent-setup.ts'
import {
  permissionRefusal,
  privateFolderRefusal,
  userControlsRefusal,
  userTreeRefusal,
  writeRefusal,
} from './guards.ts'
import { hideHostTools, limitTools } from './hidden.ts'
import { dropsSections, SECTION } from './prompt-section.ts'
import { targetsOf } from './targets.ts'
import { registerTeamTools } from './team-tools.ts'

const VARIABLE = 'agent_team_member'

export function equipMember(setup: AgentSetup, conversation: Conversation, identity: Identity): void {
  const { ctx, agent, config, keep } = setup
  const { tools, systemPrompt } = agent.ctx
  registerTeamTools(setup, conversation, identity.audience)
  const absent = toolsFor(identity.audience).find(({ name }) => !ctx.tools.get(name, agent))
  if (absent) throw new Error(absent.name)
  hideHostTools(setup)
  if (identity.tools) limitTools(setup, identity.tools)

  function pathRefusal(call: ToolCall): string | undefined {
    const targets = targetsOf(call, currentDirectory(ctx, agent))
    return (
      privateFolderRefusal(setup.privateFolders, targets) ??
      (identity.isolated ? userTreeRefusal(conversation.workspace.path, conversation.root, targets) : undefined)
    )
  }
  keep(tools.guard((call) => permissionRefusal(conversation) ?? pathRefusal(call) ?? writeRefusal(conversation, call)))
  keep(tools.guard(userControlsRefusal))

  if (identity.isolated && ctx.get('workingDirectory'))
    keep(
      agent.ctx.on('system-prompt/assemble', (_, __, next) => withStandIn(workspacePath(agent), next), {
        prepend: true,
      }),
    )

  // A guard cannot wait for a terminal to close. The call that follows the closing is one of our own.
  keep(
    agent.ctx.on('tools/pre-execute', async (call, next) => {
      if (!isOwnCall(call)) await conversation.processes?.follow()
      return next()
    }),
  )

  // A section is a template, and a variable's value is not. A role may hold `{{`.
  const instructions = memberInstructions(identity)
  keep(systemPrompt.variable(VARIABLE, () => instructions))
  keep(systemPrompt.section({ name: SECTION, order: config.promptSectionOrder, text: `{{${VARIABLE}}}` }))
  if (!agent.session.requestHeader())
    conversation.introduction = async () => ((await dropsSections(setup)) ? instructions : '')

  for (const dispose of followRoute(agent, () => conversation.identity?.route)) keep(dispose)
}
