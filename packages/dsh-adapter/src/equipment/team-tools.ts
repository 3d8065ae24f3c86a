import { stripVTControlCharacters } from 'node:util'
import { type Identity, toolsFor } from '@agent-team/team-runtime'
import type { Conversation } from '../conversation/conversation.ts'
import { isHeadless } from '../dsh/capabilities.ts'
import { awayFromWorkspace } from '../dsh/directory.ts'
import { textBlocks } from '../dsh/messages.ts'
import type { ToolDefinition } from '../dsh/types.ts'
import type { ToolMeta } from '../wire.ts'
import type { AgentSetup } from './agent-setup.ts'
import { toolContext } from './tool-context.ts'

export const TEXT_OUTPUT: ToolDefinition['output'] = {
  schema: { type: 'string' },
  render: (_, text) => textBlocks(text),
}

/** These take paths, or run a check. */
const NEED_WORKSPACE = /^agent_teams_(create|create_task|revise|update_task)$/

export function registerTeamTools(setup: AgentSetup, conversation: Conversation, audience: Identity['audience']): void {
  const { ctx, agent } = setup
  for (const { name, description, parameters } of toolsFor(audience)) {
    // It is kept out of the value, which a program of the `code` preset would print. A team tool runs alone.
    let meta: ToolMeta = { events: [] }
    const tool: ToolDefinition = {
      name,
      description,
      parameters,
      output: audience === 'captain' ? { ...TEXT_OUTPUT, presentationMeta: () => meta } : TEXT_OUTPUT,
      async execute(args, run) {
        const away = audience === 'captain' && NEED_WORKSPACE.test(name) && awayFromWorkspace(ctx, agent)
        if (away) throw new Error(away)
        await conversation.workspace.ready
        const { turn } = conversation
        const context = toolContext(ctx, conversation, run)
        const { text, endsTurn, said, teamId, events } = await conversation.runtime.call(agent.id, name, args, context)
        await conversation.processes?.follow()
        // DSH refuses a value that holds `undefined`.
        meta = JSON.parse(JSON.stringify({ teamId, events })) as ToolMeta
        // A page finds it in the log. A headless run keeps its standard output for the answer.
        if (said && isHeadless(ctx)) process.stderr.write(`${stripVTControlCharacters(said)}\n`)
        if (endsTurn) {
          run.concludeTurn()
          if (turn) turn.settled = true
        }
        return text
      },
    }
    setup.keep(agent.ctx.tools.register(tool))
  }
}
