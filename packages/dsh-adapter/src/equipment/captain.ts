import { CAPTAIN_PROTOCOL } from '@agent-team/team-runtime'
import type { Conversation } from '../conversation/conversation.ts'
import { currentDirectory } from '../dsh/directory.ts'
import { filesToChange } from '../dsh/file-tools.ts'
import { lastSystemPrompt } from '../dsh/messages.ts'
import { changesNoFile } from '../dsh/tool-classes.ts'
import type { Agent, ToolCall } from '../dsh/types.ts'
import type { AgentSetup } from './agent-setup.ts'
import { privateFolderRefusal, userControlsRefusal, writeRefusal } from './guards.ts'
import { dropsSections, SECTION } from './prompt-section.ts'
import { targetsOf } from './targets.ts'
import { registerTeamTools } from './team-tools.ts'

const CREATE = 'agent_teams_create'

/** DSH keeps a conversation's last request, so activation needs no record of its own. `code` lists tools in the prompt. */
export function hadTeamTools({ session }: Agent): boolean {
  const offered = session.requestHeader()?.tools?.map(({ name }) => name) ?? []
  return offered.includes(CREATE) || (offered.includes('run_code') && lastSystemPrompt(session).includes(CREATE))
}

export function equipCaptain(setup: AgentSetup, conversation: Conversation): void {
  const { ctx, agent, config, keep } = setup
  registerTeamTools(setup, conversation, 'captain')
  keep(agent.ctx.systemPrompt.section({ name: SECTION, order: config.promptSectionOrder, text: CAPTAIN_PROTOCOL }))
  // An edit of the team's file would approve or resume it. With no team, the user may want help with a damaged one.
  const stateRefusal = (call: ToolCall) =>
    !changesNoFile(call) && conversation.identity
      ? privateFolderRefusal(setup.privateFolders, targetsOf(call, currentDirectory(ctx, agent)))
      : undefined
  // Without `guard` no team can be created, and the user is told so then.
  if (typeof agent.ctx.tools.guard === 'function')
    keep(
      agent.ctx.tools.guard(
        (call) => userControlsRefusal(call) ?? stateRefusal(call) ?? writeRefusal(conversation, call),
      ),
    )
  keep(
    agent.ctx.on('tools/pre-execute', async (call, next) => {
      const files = changesNoFile(call) ? [] : filesToChange(conversation.root, currentDirectory(ctx, agent), call)
      await conversation.runtime.beforeTool(agent.id, files)
      return next()
    }),
  )

  if (hadTeamTools(agent)) return
  conversation.introduction = async () => {
    const protocol = (await dropsSections(setup)) ? CAPTAIN_PROTOCOL : undefined
    const notes = await conversation.runtime.planningNotes(agent.id).catch(conversation.report)
    return [protocol, notes].filter(Boolean).join('\n\n')
  }
}
