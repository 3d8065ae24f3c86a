import { commissarOf, type MemberInput, MODES, TOOL_CLASSES } from '@agent-team/team-kernel/internal'
import { z } from 'zod'
import type { Call } from './call.ts'
import { type MemberArgs, memberArgs, text } from './plan-args.ts'
import { runCommands } from './run-commands.ts'
import { tool } from './tool.ts'

export async function memberInput({ parts, sessionId }: Call, args: MemberArgs): Promise<MemberInput> {
  const { name, role, agent, tools, provider, model, reasoning_effort: reasoningEffort } = args
  const route = await parts.grants.routeFor(sessionId, { provider, model, reasoningEffort }, agent)
  return { name, role, agent, tools, ...route }
}

export const addMember = tool(
  'add_member',
  'Add a member. It starts when it has work.',
  z.strictObject({ ...memberArgs.shape, role: text(), model: text(), tools: z.array(z.enum(TOOL_CLASSES)).optional() }),
  async (args, call) => {
    const input = await memberInput(call, args)
    const { team, events } = await runCommands(call, { type: 'add_member', ...input })
    const { name, agent, route, job, unapproved } = team.members.at(-1) ?? {}
    const model =
      route && ` on ${route.provider}/${route.model}${route.reasoningEffort ? ` (${route.reasoningEffort})` : ''}`
    return {
      text: `Added ${name}${agent ? ` (agent ${agent})` : ''}${model ?? ''}${job ? `; it has ${job.taskId}` : unapproved ? "; it awaits the user's approval" : ''}.`,
      events,
    }
  },
  { adds: ({ name }) => !name },
)

export const removeMember = tool(
  'remove_member',
  'Remove a member for good. Its open tasks go to others.',
  z.strictObject({ name: z.string() }),
  async ({ name }, call) => {
    const { events } = await runCommands(call, { type: 'remove_member', name })
    const freed = events.filter(({ data }) => data.status === 'pending').map(({ data }) => data.taskId)
    return { text: `Removed.${freed.length > 0 ? ` ${freed.join(', ')} goes to another member.` : ''}`, events }
  },
)

export const setMode = tool(
  'set_mode',
  'Tighten a light team, which gives it a commissar.',
  z.strictObject({ mode: z.enum(MODES) }),
  async ({ mode }, call) => {
    const commissarRoute = call.parts.hosts.main.currentRoute?.(call.sessionId)
    const { team, events } = await runCommands(call, { type: 'set_mode', mode, commissarRoute })
    return { text: `The mode is ${mode}, and ${commissarOf(team)?.name} reviews gated tasks.`, events }
  },
)
