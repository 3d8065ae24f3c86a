import { existsSync } from 'node:fs'
import { whyNoLocks } from '@agent-team/team-kernel/node'
import { type Host, HostError, type Identity } from '@agent-team/team-runtime'
import type { Config } from './config.ts'
import type { Conversation } from './conversation/conversation.ts'
import { missingCapability, unannounced, watchEvents } from './dsh/capabilities.ts'
import { codeOf, faultOfError } from './dsh/faults.ts'
import { type Child, messageChild, startChild } from './dsh/lines.ts'
import { textBlocks, wakeText } from './dsh/messages.ts'
import { lastRoute, listModels } from './dsh/models.ts'
import { checkShell, NO_SHELL } from './dsh/shell.ts'
import type { Context, Subagents } from './dsh/types.ts'
import type { SettingsFile } from './settings-file.ts'

interface Options {
  ctx: Context
  config: Config
  settings: SettingsFile
  conversation: (sessionId: string) => Conversation | undefined
  /** Aborts when the plugin is unloaded. */
  signal: AbortSignal
  report: (error: unknown) => void
}

/** The runtime's `Host` on DSH. A member is a subagent of its captain that DSH can resume. */
export function dshHost({
  ctx,
  config,
  settings,
  conversation,
  signal,
  report,
}: Options): Required<Omit<Host, 'isAway'>> {
  const missingEvent = watchEvents(ctx)

  /** A crash can fall between our record of a conversation and DSH's, either way round, so each way backs the other. */
  async function startOrResume(subagents: Subagents, child: Child, who: Identity): Promise<void> {
    const label = who.role && who.role !== who.name ? `${who.name} (${who.role})` : who.name
    const setup = { provider: config.memberProvider, maxDepth: config.memberMaxDepth, label, route: who.route }
    const start = () => startChild(subagents, child, setup)
    const resume = () => messageChild(subagents, child)
    const [first, second] = who.started ? [resume, start] : [start, resume]
    const isMismatch = (error: unknown) => ['NOT_RESUMABLE', 'DUPLICATE_CHILD'].includes(codeOf(error) ?? '')
    try {
      await first().catch((error: unknown) => (isMismatch(error) ? second() : Promise.reject(error)))
    } catch (error) {
      // It exists, and cannot be loaded: the member goes on in a fresh conversation.
      throw new HostError({ ...faultOfError(error), ...(isMismatch(error) && { kind: 'context' }) })
    }
  }

  /** Storing a team would make the folder again, empty. */
  function missingFolder(captainSessionId: string): string | undefined {
    const path = conversation(captainSessionId)?.workspace.path
    return path && !existsSync(path)
      ? `The workspace folder ${path} has been deleted or renamed. Put it back, or open its new place as a workspace.`
      : undefined
  }

  return {
    isRunning: (sessionId) => conversation(sessionId)?.running ?? false,

    async wake(who) {
      const captain = conversation(who.captainSessionId)
      if (!captain) throw new HostError({ kind: 'transient', message: "The captain's conversation is not open." })
      if (who.audience === 'captain') return captain.wake()

      const missing = missingCapability(ctx, config.memberProvider)
      const subagents = ctx.get('subagents')
      if (subagents && !missing) {
        const prompt = textBlocks(wakeText(who.sessionId))
        await startOrResume(subagents, { parent: captain.agent, childId: who.sessionId, prompt, signal }, who)
      }
      const member = conversation(who.sessionId)
      const unequipped = !member && ctx.agents.get(who.sessionId) ? unannounced(who.name) : undefined
      const message = missing ?? member?.defect ?? unequipped
      if (message) throw new HostError({ kind: 'fatal', message })
    },

    interrupt: (who) => conversation(who.sessionId)?.interrupt(),

    currentRoute(captainSessionId) {
      const captain = conversation(captainSessionId)
      return captain && lastRoute(captain.agent)
    },

    models: () => listModels(ctx.get('llm'), report),

    cannotRunTeam: (captainSessionId) =>
      whyNoLocks() ??
      missingCapability(ctx, config.memberProvider) ??
      missingEvent() ??
      missingFolder(captainSessionId) ??
      settings.damage(),

    cannotRunChecks(captainSessionId) {
      const captain = conversation(captainSessionId)
      return !captain || checkShell(ctx.tools, captain.agent) ? undefined : NO_SHELL
    },
  }
}
