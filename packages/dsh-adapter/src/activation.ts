// The three ways in, and the commands that need no model.
import { messageOf } from '@agent-team/team-kernel'
import type { UserAction } from '@agent-team/team-runtime/view'
import type { Config } from './config.ts'
import type { Conversations } from './conversation/conversations.ts'
import { isSubagent } from './dsh/capabilities.ts'
import { textOf, userMessage } from './dsh/messages.ts'
import type { Agent, CommandResult, Context } from './dsh/types.ts'
import { ACTIVATE } from './equipment/hidden.ts'
import { SECTION } from './equipment/prompt-section.ts'
import { TEXT_OUTPUT } from './equipment/team-tools.ts'
import { COMMAND } from './wire.ts'
import type { Workspaces } from './workspaces.ts'

const HINT = `When the user asks for a team of agents, or starts a message with /${COMMAND}, call ${ACTIVATE} first.`
const USAGE = `Usage: /${COMMAND} <goal>, or /${COMMAND} pause, resume, approve, status or budget <tokens>.`
const NOT_TOP_LEVEL = 'A subagent cannot lead a team. Start one from the main conversation.'
const GESTURE = new RegExp(`^\\s*/${COMMAND}(\\s|$)`)

/** What a command asks of the team, if it is not a goal. Where DSH has no panel, these are the user's only controls. */
function controlOf(input: string): UserAction | 'status' | undefined {
  const words = input.toLowerCase()
  if (words === 'status') return words
  if (words === 'pause' || words === 'resume') return { type: words }
  if (words === 'approve') return { type: 'approve_plan' }
  // One more word is an amount, however badly written. More are a goal.
  const amount = /^budget(?:\s+(\S+))?$/.exec(words)
  if (!amount) return undefined
  const [, digits = ''] = amount
  if (!/^[1-9]\d{0,14}$/.test(digits)) throw new Error(`Give the budget in digits, as in /${COMMAND} budget 500000.`)
  return { type: 'set_budget', tokens: Number(digits) }
}

/** All that a conversation without a team carries. */
export function offerActivation(ctx: Context, config: Config, conversations: Conversations): void {
  ctx.systemPrompt.section({ name: SECTION, order: config.promptSectionOrder, text: HINT })
  ctx.tools.register({
    name: ACTIVATE,
    description: 'Load the tools for leading a team of agents that work in parallel.',
    parameters: { type: 'object', properties: {} },
    output: TEXT_OUTPUT,
    async execute(_, { agent }) {
      if (!agent || isSubagent(agent)) throw new Error(NOT_TOP_LEVEL)
      const introduction = await conversations.activate(agent).takeIntroduction()
      return ['The agent_teams tools are ready.', introduction].filter(Boolean).join('\n\n')
    },
  })
}

export function offerCommand(ctx: Context, conversations: Conversations, workspaces: Workspaces): void {
  async function control(agent: Agent, action: UserAction | 'status'): Promise<string> {
    const { runtime, ready } = workspaces.of(agent)
    await ready
    const team = runtime.teamOf(agent.id)
    if (!team) throw new Error(`${runtime.noTeam()} ${USAGE}`)
    if (action !== 'status') await runtime.act(team.id, action)
    return runtime.describe(team.id)
  }

  async function run(agent: Agent, input: string): Promise<string | undefined> {
    const action = controlOf(input)
    if (action) return control(agent, action)
    if (!input) throw new Error(USAGE)
    if (isSubagent(agent)) throw new Error(NOT_TOP_LEVEL)
    conversations.activate(agent)
    agent.followup(userMessage(`/${COMMAND} ${input}`))
    return undefined
  }

  ctx.inject(['commands'], (scope) => {
    scope.commands.register({
      name: COMMAND,
      description: 'Give a goal to a team of agents, or pause, resume, approve or inspect the team',
      input: { hint: '<goal> | pause | resume | approve | status | budget <tokens>' },
      handler: ({ agent, rawInput }) =>
        run(agent, rawInput.trim()).then(
          (text): CommandResult => ({ kind: 'success', ...(text && { text }) }),
          (error: unknown): CommandResult => ({ kind: 'error', text: messageOf(error) }),
        ),
    })
  })

  // Headless has no command line to type in. By `agent/pre-step` the request's tools are already chosen.
  ctx.on('agent/inbox/claimed', ({ agent, message }) => {
    if (message.source.kind === 'user' && !isSubagent(agent) && GESTURE.test(textOf(message.content)))
      conversations.activate(agent)
  })
}
