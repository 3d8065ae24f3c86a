import { whyNoLocks } from '@agent-team/team-kernel/node'
import { teamSettingsSchema } from '@agent-team/team-runtime'
import { offerActivation } from './activation.ts'
import { offerCommand } from './command/offer.ts'
import { limitsOf, parseConfig } from './config.ts'
import { Conversations } from './conversation/conversations.ts'
import { followAgents } from './conversation/events.ts'
import { isHeadless, missingFoundation, standDown } from './dsh/capabilities.ts'
import { changeEnvironments } from './dsh/environment.ts'
import type { Context } from './dsh/types.ts'
import { dshHost } from './host.ts'
import { Language } from './language.ts'
import { resumeTeams } from './resume.ts'
import { wireHandlers } from './routes/handlers.ts'
import { pluginRoutes } from './routes/server.ts'
import { SettingsFile, settingsFolder } from './settings-file.ts'
import { PLUGIN_ID, ROUTE_PREFIX } from './wire.ts'
import { WORDS } from './words.ts'
import { Workspaces } from './workspaces.ts'

/** DSH never starts a plugin that requires an absent service, so all others are looked up when they are needed. */
export const inject = ['tools', 'systemPrompt', 'agents']

export function apply(ctx: Context, rawConfig?: unknown): void {
  const config = parseConfig(rawConfig)
  // DSH's own logger prints nothing in the profiles that it ships.
  const report = (error: unknown) => console.error(`${PLUGIN_ID}:`, error)
  const language = new Language(ctx)
  const missing = missingFoundation(ctx)
  if (missing) {
    report(WORDS.en.lacks(missing))
    return standDown(ctx, missing, (typed) => WORDS[language.of({ typed })])
  }
  // Teams can still be read. Creating one is refused with the same words.
  const noLocks = whyNoLocks()
  if (noLocks) report(noLocks)
  const lifetime = new AbortController()
  const { signal } = lifetime

  const { stateDir, estimates, checkTimeoutMs, isolation } = config
  const settings = new SettingsFile(settingsFolder(ctx), teamSettingsSchema.parse(config))
  const host = dshHost({ ctx, config, settings, language, signal, report, conversation: (id) => conversations.get(id) })
  const workspaces = new Workspaces(ctx, {
    stateDir,
    host,
    limits: limitsOf(config),
    estimates,
    checkTimeoutMs,
    isolation,
    settings: () => settings.inForce(),
    isUnattended: () => isHeadless(ctx),
    onError: report,
  })
  const conversations: Conversations = new Conversations({
    ctx,
    config,
    workspaces,
    language,
    settingsFolder: settings.folder,
    report,
  })
  ctx.effect(() => async () => {
    lifetime.abort()
    const closed = workspaces.close()
    conversations.close()
    await closed
  })

  if (config.registration === 'lazy') offerActivation(ctx, config, conversations)
  followAgents(ctx, conversations, report)
  changeEnvironments(ctx, (sessionId, command) => conversations.get(sessionId)?.environmentFor(command) ?? {})
  if (config.slashCommand) offerCommand({ ctx, conversations, workspaces, language, signal })
  resumeTeams(ctx, workspaces, signal, report)

  const handlers = wireHandlers({ ctx, workspaces, conversations, settings, models: () => host.models(), report })
  const handler = pluginRoutes(handlers, { ctx, trustedHosts: config.trustedHosts, language, report })
  ctx.inject(['webServer'], (scope) => {
    scope.effect(() => scope.webServer.register({ kind: 'prefix', path: ROUTE_PREFIX, auth: 'required', handler }))
  })
}
