import type { Config } from './config.ts'
import type { Conversations } from './conversation/conversations.ts'
import { isSubagent } from './dsh/capabilities.ts'
import type { Context } from './dsh/types.ts'
import { ACTIVATE } from './equipment/hidden.ts'
import { SECTION } from './equipment/prompt-section.ts'
import { TEXT_OUTPUT } from './equipment/team-tools.ts'
import { COMMAND } from './wire.ts'
import { WORDS } from './words.ts'

const HINT = `When the user asks for a team of agents, or starts a message with /${COMMAND}, call ${ACTIVATE} first.`

/** All that a conversation without a team carries. */
export function offerActivation(ctx: Context, config: Config, conversations: Conversations): void {
  ctx.systemPrompt.section({ name: SECTION, order: config.promptSectionOrder, text: HINT })
  ctx.tools.register({
    name: ACTIVATE,
    description: 'Load the tools for leading a team of agents that work in parallel.',
    parameters: { type: 'object', properties: {} },
    output: TEXT_OUTPUT,
    async execute(_, { agent }) {
      if (!agent || isSubagent(agent)) throw new Error(WORDS.en.notTopLevel)
      const introduction = await conversations.activate(agent).takeIntroduction()
      return ['The agent_teams tools are ready.', introduction].filter(Boolean).join('\n\n')
    },
  })
}
