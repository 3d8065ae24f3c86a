// What a host must offer, and what the user is told when it does not.
import { COMMAND } from '../wire.ts'
import { canMessageChildren, canStartChildren } from './lines.ts'
import type { Agent, Context } from './types.ts'

export const UPDATE = 'Update this plugin, or use a version of DSH that its documentation lists.'

export const isSubagent = ({ session }: Agent): boolean => session.header.origin === 'subagent'

/** A run with no page, which ends when its conversation is idle. */
export const isHeadless = (ctx: Context): boolean => ctx.get('headlessStartup') !== undefined

/** The live conversation that a subagent was started from. */
export const parentOf = (ctx: Pick<Context, 'agents'>, agent: Agent): Agent | undefined =>
  isSubagent(agent) ? ctx.agents.get(agent.session.header.parentSession ?? '') : undefined

function lacking(offered: Record<string, boolean>): string | undefined {
  const missing = Object.keys(offered).filter((name) => !offered[name])
  return missing.length > 0 ? `This DSH lacks ${missing.join(', and ')}, which a team needs. ${UPDATE}` : undefined
}

/** What this host lacks for offering any team tool, with the remedy. */
export const missingFoundation = (ctx: Context): string | undefined =>
  lacking({
    'tools.register': typeof ctx.tools.register === 'function',
    'systemPrompt.section': typeof ctx.systemPrompt.section === 'function',
    'agents.get': typeof ctx.agents.get === 'function',
  })

/** A plugin that throws as it loads can keep DSH from starting. This one stays, and its command says why it is idle. */
export function standDown(ctx: Context, reason: string): void {
  ctx.inject(['commands'], (scope) => {
    scope.commands.register({
      name: COMMAND,
      description: 'Teams of agents cannot run on this DSH',
      input: { hint: '<goal>' },
      handler: async () => ({ kind: 'error', text: reason }),
    })
  })
}

/** What this host lacks for running members, with the remedy. */
export function missingCapability(ctx: Context, provider: string): string | undefined {
  const subagents = ctx.get('subagents')
  if (!subagents)
    return 'This DSH profile has no "subagents" service, which runs members. Enable @deepseek-ai/dsh-subagent in it.'

  const missing = lacking({
    'subagents.startActivation or subagents.startContinuable': canStartChildren(subagents),
    'subagents.sendMessage or subagents.followup': canMessageChildren(subagents),
    'tools.guard': typeof ctx.tools.guard === 'function',
    'tools.get': typeof ctx.tools.get === 'function',
    'tools.schemas': typeof ctx.tools.schemas === 'function',
    'systemPrompt.variable': typeof ctx.systemPrompt.variable === 'function',
  })
  if (missing) return missing

  if (subagents.getProvider && !subagents.getProvider(provider))
    return `This DSH profile has no subagent provider "${provider}". Enable it, or set the plugin's memberProvider to one that can resume its subagents.`
  return undefined
}

/**
 * DSH accepts a listener for any name, so an event that it lacks shows only by never coming. The function returned
 * names those that have not come. Ask it during a tool call, by when each must have.
 */
export function watchEvents(ctx: Context): () => string | undefined {
  // A turn that began before the plugin was loaded has had its events.
  const late = ctx.agents.list?.().some(({ status }) => status === 'running') ?? false
  const heard = { 'the event agent/pre-step': late, 'the event session/event': late }
  ctx.on('agent/pre-step', (_, next) => {
    heard['the event agent/pre-step'] = true
    return next()
  })
  ctx.on('session/event', () => {
    heard['the event session/event'] = true
  })
  return () => lacking(heard)
}

/** For a member that DSH started without `agent/created`, which is where a member gets its tools. */
export const unannounced = (name: string): string =>
  `DSH did not give ${name} its tools: it lacks the event agent/created for subagents. ${UPDATE}`
