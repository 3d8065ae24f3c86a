import { type Locale, messageOf } from '@agent-team/team-kernel'
import type { UserAction } from '@agent-team/team-runtime/view'
import type { Conversations } from '../conversation/conversations.ts'
import { isSubagent } from '../dsh/capabilities.ts'
import { userMessage } from '../dsh/messages.ts'
import type { Agent, Block, CommandResult } from '../dsh/types.ts'
import type { Language } from '../language.ts'
import { COMMAND } from '../wire.ts'
import { WORDS } from '../words.ts'
import type { Workspaces } from '../workspaces.ts'
import { type Control, controlOf } from './parse.ts'

export interface CommandOptions {
  conversations: Conversations
  workspaces: Workspaces
  language: Language
}

const success = (text: string): CommandResult => ({ kind: 'success', text })
const refusal = (text: string): CommandResult => ({ kind: 'error', text })

/** What `/agent-teams` does with its input. The function returned never rejects. */
export function commandRunner({ conversations, workspaces, language }: CommandOptions) {
  async function control(agent: Agent, asked: Control, locale: Locale): Promise<CommandResult> {
    const words = WORDS[locale]
    const { verb } = asked
    if (verb === 'help') return success(words.help)
    const tokens = verb === 'budget' ? asked.tokens : undefined
    if (verb === 'budget' && !tokens) return refusal(words.budgetInDigits)
    const { runtime } = workspaces.of(agent)
    const team = runtime.teamOf(agent.id)
    if (!team) return refusal(`${runtime.noTeam()} ${words.usage}`)
    const action: UserAction | undefined =
      verb === 'status'
        ? undefined
        : verb === 'budget'
          ? { type: 'set_budget', tokens }
          : verb === 'approve'
            ? { type: 'approve_plan' }
            : { type: verb }
    if (action) await runtime.act(team.id, action)
    return success(runtime.describe(team.id))
  }

  function giveGoal(agent: Agent, goal: string, attachments: readonly Block[], locale: Locale): CommandResult {
    if (!goal) return refusal(WORDS[locale].usage)
    if (isSubagent(agent)) return refusal(WORDS[locale].notTopLevel)
    conversations.activate(agent)
    agent.followup(userMessage(`/${COMMAND} ${goal}`, attachments))
    return { kind: 'success' }
  }

  return async (agent: Agent, input: string, attachments: readonly Block[] = []): Promise<CommandResult> => {
    let locale = language.of({ typed: input })
    try {
      const asked = controlOf(input)
      if (!asked) return giveGoal(agent, input, attachments, locale)
      if (attachments.length > 0) return refusal(WORDS[locale].controlWithAttachments)
      const { runtime, ready } = workspaces.of(agent)
      await ready
      locale = language.of({ typed: input, team: runtime.teamOf(agent.id) })
      return await control(agent, asked, locale)
    } catch (error) {
      return refusal(messageOf(error))
    }
  }
}
