import { resolve } from 'node:path'
import { GrantedAgents } from '@agent-team/acp-adapter'
import type { TeamRuntime } from '@agent-team/team-runtime'
import { openWorkspace, realPath, type WorkspaceOptions } from '@agent-team/team-runtime/node'
import { isSubagent, parentOf } from './dsh/capabilities.ts'
import { workspacePath } from './dsh/directory.ts'
import type { Agent, Context } from './dsh/types.ts'

export interface Workspace {
  /** Absolute, with links followed. */
  path: string
  runtime: TeamRuntime
  /** Runs the members that name an agent. */
  agents: GrantedAgents
  /** Settles, and never rejects, once old teams are migrated. */
  ready: Promise<unknown>
}

type Options = Omit<WorkspaceOptions, 'workspace'> & {
  stateDir: string
  /** Nobody could answer an agent that asks for permission. */
  isUnattended?: () => boolean
}

/** One runtime for each directory that a top-level conversation was opened in. */
export class Workspaces {
  readonly #open = new Map<string, Workspace>()
  readonly #byAgent = new WeakMap<Agent, Workspace>()
  readonly #ctx: Pick<Context, 'agents'>
  readonly #options: Options

  /** `stateDir` is relative to each workspace. */
  constructor(ctx: Pick<Context, 'agents'>, options: Options) {
    this.#ctx = ctx
    this.#options = options
  }

  at(directory: string): Workspace {
    const path = realPath(resolve(directory))
    let workspace = this.#open.get(path)
    if (!workspace) {
      const stateDir = resolve(path, this.#options.stateDir)
      const agents: GrantedAgents = new GrantedAgents({
        workspace: path,
        runtime: () => runtime,
        askUser: async (...request) => (this.#options.isUnattended?.() ? undefined : runtime.askPermission(...request)),
      })
      const { runtime, ready } = openWorkspace({ ...this.#options, stateDir, workspace: path, agents })
      workspace = { path, runtime, ready, agents }
      this.#open.set(path, workspace)
    }
    return workspace
  }

  /** A subagent has its captain's, wherever it works. An agent keeps its own when the folder or a link to it moves. */
  of(agent: Agent): Workspace {
    const parent = parentOf(this.#ctx, agent)
    const workspace =
      this.#byAgent.get(agent) ??
      (parent && this.of(parent)) ??
      (isSubagent(agent) ? this.withSeat(agent.id) : undefined) ??
      this.at(workspacePath(agent))
    this.#byAgent.set(agent, workspace)
    return workspace
  }

  /** The open workspace with a team that this conversation is or was in. */
  withSeat(sessionId: string): Workspace | undefined {
    return [...this.#open.values()].find(({ runtime }) => runtime.whoIs(sessionId))
  }

  settingsChanged(): void {
    for (const { runtime } of this.#open.values()) runtime.settingsChanged()
  }

  async close(): Promise<void> {
    await Promise.all([...this.#open.values()].flatMap(({ runtime, agents }) => [runtime.close(), agents.close()]))
    this.#open.clear()
  }
}
