// What a host must offer, and what the user is told when it does not.
import type { Fault } from '@agent-team/team-kernel'
import { COMMAND } from '../wire.ts'
import type { Words } from '../words.ts'
import { canMessageChildren, canStartChildren } from './lines.ts'
import type { Agent, Context } from './types.ts'

export const isSubagent = ({ session }: Agent): boolean => session.header.origin === 'subagent'

/** A run with no page, which ends when its conversation is idle. */
export const isHeadless = (ctx: Context): boolean => ctx.get('headlessStartup') !== undefined

/** The live conversation that a subagent was started from. */
export const parentOf = (ctx: Pick<Context, 'agents'>, agent: Agent): Agent | undefined =>
  isSubagent(agent) ? ctx.agents.get(agent.session.header.parentSession ?? '') : undefined

function lacking(offered: Record<string, boolean>): string | undefined {
  return (
    Object.keys(offered)
      .filter((name) => !offered[name])
      .join(', ') || undefined
  )
}

/** A fault that names a part of DSH, in the words for whoever reads it. */
export const lackOf = (what: string, words: Words): Fault => ({
  kind: 'fatal',
  message: words.lacks(what),
  reason: { code: 'host_lacks', what },
})

/** What this host lacks for offering any team tool. */
export const missingFoundation = (ctx: Context): string | undefined =>
  lacking({
    'tools.register': typeof ctx.tools.register === 'function',
    'systemPrompt.section': typeof ctx.systemPrompt.section === 'function',
    'agents.get': typeof ctx.agents.get === 'function',
  })

/** A plugin that throws as it loads can keep DSH from starting. This one stays, and its command says why it is idle. */
export function standDown(ctx: Context, missing: string, wordsFor: (typed?: string) => Words): void {
  ctx.inject(['commands'], (scope) => {
    scope.commands.register({
      name: COMMAND,
      description: wordsFor().cannotRun,
      input: { hint: wordsFor().hint },
      handler: async ({ rawInput }) => ({ kind: 'error', text: wordsFor(rawInput).lacks(missing) }),
    })
  })
}

/** What this host lacks for running members, with the remedy. */
export function missingCapability(ctx: Context, provider: string, words: () => Words): Fault | undefined {
  const subagents = ctx.get('subagents')
  if (!subagents) return { kind: 'fatal', message: words().noSubagents }

  const missing = lacking({
    'subagents.startActivation/startContinuable': canStartChildren(subagents),
    'subagents.sendMessage/followup': canMessageChildren(subagents),
    'tools.guard': typeof ctx.tools.guard === 'function',
    'tools.get': typeof ctx.tools.get === 'function',
    'tools.schemas': typeof ctx.tools.schemas === 'function',
    'systemPrompt.variable': typeof ctx.systemPrompt.variable === 'function',
  })
  if (missing) return lackOf(missing, words())

  if (subagents.getProvider && !subagents.getProvider(provider))
    return { kind: 'fatal', message: words().noProvider(provider) }
  return undefined
}

/**
 * DSH accepts a listener for any name, so an event that it lacks shows only by never coming. The function returned
 * names those that have not come. Ask it during a tool call, by when each must have.
 */
export function watchEvents(ctx: Context): () => string | undefined {
  // A turn that began before the plugin was loaded has had its events.
  const late = ctx.agents.list?.().some(({ status }) => status === 'running') ?? false
  const heard = { 'agent/pre-step': late, 'session/event': late }
  ctx.on('agent/pre-step', (_, next) => {
    heard['agent/pre-step'] = true
    return next()
  })
  ctx.on('session/event', () => {
    heard['session/event'] = true
  })
  return () => lacking(heard)
}
