import { resolve } from 'node:path'
import type { TeamRuntime } from '@agent-team/team-runtime'
import { openWorkspace, type WorkspaceOptions } from '@agent-team/team-runtime/node'
import { workspacePath } from './dsh/directory.ts'
import { realPath } from './dsh/file-tools.ts'
import type { Agent } from './dsh/types.ts'

export interface Workspace {
  /** Absolute, with links followed. */
  path: string
  runtime: TeamRuntime
  /** Settles, and never rejects, once old teams are migrated. */
  ready: Promise<unknown>
}

type Options = Omit<WorkspaceOptions, 'workspace'> & { stateDir: string }

/** One runtime for each directory that a conversation works in. */
export class Workspaces {
  readonly #open = new Map<string, Workspace>()
  readonly #options: Options

  /** `stateDir` is relative to each workspace. */
  constructor(options: Options) {
    this.#options = options
  }

  at(directory: string): Workspace {
    const path = realPath(resolve(directory))
    let workspace = this.#open.get(path)
    if (!workspace) {
      const stateDir = resolve(path, this.#options.stateDir)
      const { runtime, ready } = openWorkspace({ ...this.#options, stateDir, workspace: path })
      workspace = { path, runtime, ready }
      this.#open.set(path, workspace)
    }
    return workspace
  }

  of(agent: Agent): Workspace {
    return this.at(workspacePath(agent))
  }

  /** The open workspace with a team that this conversation is or was in. */
  withSeat(sessionId: string): Workspace | undefined {
    return [...this.#open.values()].find(({ runtime }) => runtime.whoIs(sessionId))
  }

  async close(): Promise<void> {
    await Promise.all([...this.#open.values()].map(({ runtime }) => runtime.close()))
    this.#open.clear()
  }
}
