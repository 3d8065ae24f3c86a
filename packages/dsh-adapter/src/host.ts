import { existsSync } from 'node:fs'
import { faultFor } from '@agent-team/team-kernel/internal'
import { whyNoLocks } from '@agent-team/team-kernel/node'
import { type Host, HostError, type Identity, type ShellRequest } from '@agent-team/team-runtime'
import type { Config } from './config.ts'
import type { Conversation } from './conversation/conversation.ts'
import { lackOf, missingCapability, parentOf, watchEvents } from './dsh/capabilities.ts'
import { codeOf, faultOfError } from './dsh/faults.ts'
import { type Child, messageChild, startChild } from './dsh/lines.ts'
import { textBlocks, wakeText } from './dsh/messages.ts'
import { lastRoute, listModels } from './dsh/models.ts'
import { isReadOnly } from './dsh/permission.ts'
import { canPlaceChildren, Placement } from './dsh/placement.ts'
import { runningJobs } from './dsh/processes.ts'
import { executorFor, isExecutor, runCommand } from './dsh/run.ts'
import { whyNoLimit } from './dsh/tool-classes.ts'
import type { Agent, Context, Subagents } from './dsh/types.ts'
import type { Language } from './language.ts'
import type { SettingsFile } from './settings-file.ts'
import { WORDS } from './words.ts'

interface Options {
  ctx: Context
  config: Config
  settings: SettingsFile
  language: Language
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
  language,
  conversation,
  signal,
  report,
}: Options): Host & Required<Pick<Host, 'models'>> {
  const missingEvent = watchEvents(ctx)
  const placement = new Placement(ctx.agents)
  const localeOf = (sessionId: string) => conversation(sessionId)?.locale ?? language.of()

  /** A crash can fall between our record of a conversation and DSH's, either way round, so each way backs the other. */
  async function startOrResume(subagents: Subagents, child: Child, who: Identity): Promise<void> {
    const label = who.role && who.role !== who.name ? `${who.name} (${who.role})` : who.name
    const setup = {
      provider: config.memberProvider,
      maxDepth: config.memberMaxDepth,
      label,
      route: who.route,
      directory: who.directory,
    }
    const open = () => startChild(subagents, child, setup)
    const start = () => (who.isolated && who.directory ? placement.during(child.childId, who.directory, open) : open())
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

  async function run(request: ShellRequest) {
    const captain = conversation(request.captainSessionId)
    if (!captain) throw new HostError(faultFor('transient', { code: 'captain_closed' }))
    const either = AbortSignal.any([request.signal, signal])
    return runCommand(ctx, captain.agent, { ...request, signal: either }, WORDS[captain.locale])
  }

  return {
    get capabilities() {
      return { delivery: 'step' as const, usage: true, resumes: true, directory: canPlaceChildren(ctx.agents) }
    },

    // DSH may load its shell after this plugin.
    get run() {
      return isExecutor(ctx.get('shell')) ? run : undefined
    },

    isRunning: (sessionId) => conversation(sessionId)?.running ?? false,

    async wake(who) {
      const captain = conversation(who.captainSessionId)
      if (!captain) throw new HostError(faultFor('transient', { code: 'captain_closed' }))
      if (who.audience === 'captain') return captain.wake()

      // Reading DSH's settings is too slow for every wake.
      const words = () => WORDS[captain.locale]
      const missing = missingCapability(ctx, config.memberProvider, words)
      const subagents = ctx.get('subagents')
      if (subagents && !missing) {
        const prompt = textBlocks(wakeText(who.sessionId))
        await startOrResume(subagents, { parent: captain.agent, childId: who.sessionId, prompt, signal }, who)
      }
      const member = conversation(who.sessionId)
      // That event is where a member gets its tools.
      const unequipped = !member && ctx.agents.get(who.sessionId) ? lackOf('agent/created', words()) : undefined
      const fault = missing ?? member?.defect ?? unequipped
      if (fault) throw new HostError(fault)
    },

    interrupt: (who) => conversation(who.sessionId)?.interrupt(),

    toolsAtRest(captainSessionId) {
      const captain = conversation(captainSessionId)?.agent
      const worksFor = (agent: Agent) =>
        agent.status === 'running' && parentOf(ctx, agent) === captain && !conversation(agent.id)
      return !!captain && runningJobs(ctx, captain).length === 0 && !ctx.agents.list?.().some(worksFor)
    },

    currentRoute(captainSessionId) {
      const captain = conversation(captainSessionId)
      return captain && lastRoute(captain.agent)
    },

    models: () => listModels(ctx.get('llm'), report),

    cannotRunTeam(captainSessionId) {
      const locale = localeOf(captainSessionId)
      const words = WORDS[locale]
      const path = conversation(captainSessionId)?.workspace.path
      // Storing a team would make the folder again, empty.
      if (path && !existsSync(path)) return words.noFolder(path)
      const event = missingEvent()
      const missing =
        missingCapability(ctx, config.memberProvider, () => words)?.message ?? (event && words.lacks(event))
      return whyNoLocks() ?? missing ?? settings.damage(locale)
    },

    whyNoWork: (captainSessionId) => (conversation(captainSessionId)?.planning ? { code: 'plan_mode' } : undefined),

    whyNoWrites(captainSessionId) {
      const captain = conversation(captainSessionId)
      return captain && isReadOnly(ctx, captain.agent) ? { code: 'read_only' } : undefined
    },

    cannotLimitTools(captainSessionId, tools) {
      const captain = conversation(captainSessionId)
      const obstacle = captain ? whyNoLimit(ctx, captain.agent, tools) : 'closed'
      return obstacle && WORDS[localeOf(captainSessionId)].toolLimit[obstacle]
    },

    cannotRunChecks(captainSessionId) {
      const captain = conversation(captainSessionId)
      const shell = captain && executorFor(ctx, captain.agent)
      return typeof shell === 'string' ? WORDS[localeOf(captainSessionId)][shell] : undefined
    },
  }
}
