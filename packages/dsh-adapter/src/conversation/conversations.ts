import { resolve } from 'node:path'
import { mayEdit, messageOf } from '@agent-team/team-kernel/internal'
import type { Identity } from '@agent-team/team-runtime'
import { realPath } from '@agent-team/team-runtime/node'
import type { Config } from '../config.ts'
import { isSubagent } from '../dsh/capabilities.ts'
import { currentDirectory, workspacePath } from '../dsh/directory.ts'
import type { Agent, Context, Dispose } from '../dsh/types.ts'
import type { AgentSetup } from '../equipment/agent-setup.ts'
import { equipCaptain, hadTeamTools } from '../equipment/captain.ts'
import { userControlsRefusal } from '../equipment/guards.ts'
import { hideTeamTools } from '../equipment/hidden.ts'
import { equipMember } from '../equipment/member.ts'
import type { Language } from '../language.ts'
import { WORDS } from '../words.ts'
import type { Workspaces } from '../workspaces.ts'
import { Conversation } from './conversation.ts'
import { requestImages } from './images.ts'
import { type LostJobs, MemberProcesses } from './member-processes.ts'
import { keepEmpty } from './step.ts'

interface Options {
  ctx: Context
  config: Config
  workspaces: Workspaces
  language: Language
  settingsFolder: string
  report: (error: unknown) => void
}

/** Decides which live agents are captains or members, and keeps what was registered on each. */
export class Conversations {
  readonly #options: Options
  readonly #live = new Map<string, Conversation>()
  readonly #registrations = new Map<Agent, Dispose[]>()
  readonly #lostJobs: LostJobs = new Map()

  constructor(options: Options) {
    this.#options = options
  }

  get(sessionId: string): Conversation | undefined {
    return this.#live.get(sessionId)
  }

  /** The live members of a captain. */
  membersOf(sessionId: string): Conversation[] {
    return [...this.#live.values()].filter(({ agent }) => agent.session.header.parentSession === sessionId)
  }

  /** Synchronous, because DSH assembles an agent's first request without waiting. It runs again on each resume. */
  admit(agent: Agent): void {
    const { workspaces, config, report } = this.#options
    this.#registrations.set(agent, [])
    const workspace = workspaces.of(agent)
    const identity = workspace.runtime.whoIs(agent.id)
    if (identity && identity.audience !== 'captain') this.#admitMember(agent, identity)
    else if (isSubagent(agent)) this.#admitOutsider(agent)
    else if (identity || hadTeamTools(agent) || config.registration === 'eager') this.activate(agent)
    else {
      // A team in an old format is known only once it is migrated.
      const leadsTeam = () => this.#registrations.has(agent) && workspace.runtime.whoIs(agent.id)
      workspace.ready.then(() => leadsTeam() && this.activate(agent)).catch(report)
    }
  }

  /** Gives a top-level conversation the captain's tools, once. */
  activate(agent: Agent): Conversation {
    const known = this.#live.get(agent.id)
    if (known) return known
    const conversation = this.#track(agent)
    equipCaptain(this.#setup(agent), conversation)
    const { runtime, ready } = conversation.workspace
    ready
      .then(() => (this.get(agent.id) === conversation ? runtime.attach(agent.id) : undefined))
      .catch(this.#options.report)
    return conversation
  }

  dismiss(agent: Agent): void {
    this.#registrations.delete(agent)
    const conversation = this.#live.get(agent.id)
    if (conversation?.agent !== agent) return
    const forget = () => this.get(agent.id) === conversation && this.#live.delete(agent.id)
    // To the team, it runs for as long as its processes do.
    if (conversation.clearing) void conversation.clearing.then(forget)
    else forget()
    if (!isSubagent(agent)) conversation.runtime.detach(agent.id)
    void conversation.endTurn()
  }

  /** Registrations on an agent belong to the agent, so DSH does not undo them with the plugin's. */
  close(): void {
    for (const conversation of this.#live.values()) if (isSubagent(conversation.agent)) conversation.interrupt()
    for (const dispose of [...this.#registrations.values()].flat()) dispose()
    this.#registrations.clear()
    this.#live.clear()
  }

  #admitMember(agent: Agent, identity: Identity): void {
    const { ctx, report } = this.#options
    const conversation = this.#track(agent)
    const { runtime } = conversation
    const lost = this.#lostJobs
    conversation.processes = new MemberProcesses({ ctx, agent, runtime, report, lost, mayEdit: mayEdit(identity) })
    conversation.images = requestImages(ctx, conversation)
    try {
      equipMember(this.#setup(agent), conversation, identity)
    } catch (error) {
      conversation.defect = {
        kind: 'fatal',
        message: WORDS[conversation.locale].noTools(identity.name, messageOf(error)),
      }
    }
    // Its sandbox is rooted elsewhere. For one that has run, the checkouts have moved, and a fresh conversation mends it.
    if (identity.isolated && identity.directory && realPath(workspacePath(agent)) !== conversation.root)
      conversation.defect = {
        kind: identity.started ? 'context' : 'fatal',
        message: WORDS[conversation.locale].notPlaced(identity.name),
      }
  }

  /** A subagent that is in no team. A captain cannot have it do what the captain is refused. */
  #admitOutsider(agent: Agent): void {
    const setup = this.#setup(agent)
    hideTeamTools(setup)
    if (this.#live.has(agent.session.header.parentSession ?? '')) setup.keep(agent.ctx.tools.guard(userControlsRefusal))
  }

  #track(agent: Agent): Conversation {
    const { ctx, workspaces } = this.#options
    const conversation = new Conversation(agent, workspaces.of(agent), this.#options)
    this.#live.set(agent.id, conversation)
    const { keep } = this.#setup(agent)
    keep(
      agent.ctx.on('tools/result', (call, result) =>
        conversation.toolEnded(call, result, currentDirectory(ctx, agent)),
      ),
    )
    // The newest listener comes first, and DSH may load an agent's preset after this plugin.
    keep(agent.ctx.on('agent/pre-step', (_, next) => keepEmpty(conversation, next), { prepend: true }))
    return conversation
  }

  #setup(agent: Agent): AgentSetup {
    const { ctx, config, workspaces, settingsFolder } = this.#options
    const privateFolders = [resolve(workspaces.of(agent).path, config.stateDir), settingsFolder]
    const kept = this.#registrations.get(agent) ?? []
    this.#registrations.set(agent, kept)
    return { ctx, config, privateFolders, agent, keep: (dispose) => void kept.push(dispose) }
  }
}
