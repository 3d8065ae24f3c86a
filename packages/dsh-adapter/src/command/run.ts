import type { Team } from '@agent-team/team-kernel'
import { awaitsApproval, type Locale } from '@agent-team/team-kernel/internal'
import type { TeamRuntime } from '@agent-team/team-runtime'
import { errorText } from '@agent-team/team-runtime/text'
import type { Conversations } from '../conversation/conversations.ts'
import { isHeadless, isSubagent } from '../dsh/capabilities.ts'
import { userMessage } from '../dsh/messages.ts'
import type { Agent, Block, CommandResult, Context } from '../dsh/types.ts'
import type { Language } from '../language.ts'
import { COMMAND } from '../wire.ts'
import { WORDS } from '../words.ts'
import type { Workspaces } from '../workspaces.ts'
import { type Control, controlOf } from './parse.ts'

export interface CommandOptions {
  ctx: Context
  conversations: Conversations
  workspaces: Workspaces
  language: Language
}

/** Who gave a command, and in what language it is answered. */
interface Caller {
  agent: Agent
  runtime: TeamRuntime
  locale: Locale
}

const success = (text: string): CommandResult => ({ kind: 'success', text })
const refusal = (text: string): CommandResult => ({ kind: 'error', text })

/** A team whose file is damaged cannot say whose it is. */
function noTeam({ runtime: { store }, locale }: Caller): CommandResult {
  const words = WORDS[locale]
  for (const id of store.list()) {
    try {
      store.read(id)
    } catch (error) {
      return refusal(`${words.noTeam} ${words.unreadableTeam(id, errorText(error, locale))}`)
    }
  }
  return refusal(`${words.noTeam} ${words.usage}`)
}

/** What `/agent-teams` does with its input. The function returned never rejects. */
export function commandRunner({ ctx, conversations, workspaces, language }: CommandOptions) {
  /** By conversation, the plan that its commands last printed. */
  const shown = new Map<string, { teamId: string; revision: number }>()

  function describe({ agent, runtime, locale }: Caller, teamId: string): string {
    // Read first, so that a change between the two reads counts as unseen.
    shown.set(agent.id, { teamId, revision: runtime.store.read(teamId).approval.revision })
    return runtime.describe(teamId, locale)
  }

  /** The first plan is shown as it is created. */
  async function approve(caller: Caller, team: Team, named: number | undefined): Promise<CommandResult> {
    const last = shown.get(caller.agent.id)
    const revision = named ?? Math.max(1, last?.teamId === team.id ? last.revision : 1)
    const { approval } = team
    if (awaitsApproval(team) && approval.kind !== 'returned' && revision !== Math.max(1, approval.revision)) {
      const words = WORDS[caller.locale]
      // The next headless run is another process, which cannot know what this one printed.
      const again = isHeadless(ctx) ? `${words.approve} ${approval.revision}` : words.approve
      return refusal(`${describe(caller, team.id)}\n\n${words.approveAgain(again)}`)
    }
    await caller.runtime.act(team.id, { type: 'approve_plan', revision })
    return success(describe(caller, team.id))
  }

  async function control(caller: Caller, asked: Control): Promise<CommandResult> {
    const { agent, runtime, locale } = caller
    if (asked.verb === 'help') return success(WORDS[locale].help)
    if (asked.verb === 'budget' && !asked.tokens) return refusal(WORDS[locale].budgetInDigits)
    const team = runtime.teamOf(agent.id)
    if (!team) return noTeam(caller)
    if (asked.verb === 'approve') return approve(caller, team, asked.revision)
    if (asked.verb === 'money_budget') {
      const currency = team.prices?.currency
      if (currency && !asked.currencies.includes(currency)) return refusal(WORDS[locale].otherCurrency(currency))
      await runtime.act(team.id, { type: 'set_money_budget', amount: asked.amount })
    } else if (asked.verb === 'budget') await runtime.act(team.id, { type: 'set_budget', tokens: asked.tokens })
    else if (asked.verb !== 'status') await runtime.act(team.id, { type: asked.verb })
    return success(describe(caller, team.id))
  }

  function giveGoal({ agent, locale }: Caller, goal: string, attachments: readonly Block[]): CommandResult {
    if (!goal) return refusal(WORDS[locale].usage)
    if (isSubagent(agent)) return refusal(WORDS[locale].notTopLevel)
    conversations.activate(agent)
    agent.followup(userMessage(`/${COMMAND} ${goal}`, attachments))
    return { kind: 'success' }
  }

  return async (agent: Agent, input: string, attachments: readonly Block[] = []): Promise<CommandResult> => {
    const { runtime, ready } = workspaces.of(agent)
    await ready
    const locale = language.of({ agent, identity: runtime.whoIs(agent.id), typed: input })
    const caller = { agent, runtime, locale }
    try {
      const asked = controlOf(input)
      if (!asked) return giveGoal(caller, input, attachments)
      return attachments.length > 0 ? refusal(WORDS[locale].controlWithAttachments) : await control(caller, asked)
    } catch (error) {
      return refusal(errorText(error, locale))
    }
  }
}
