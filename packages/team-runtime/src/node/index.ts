import { join, resolve } from 'node:path'
import { GitCheckouts } from '@agent-team/git-checkouts/node'
import { FileStore, migrateWorkspace } from '@agent-team/team-kernel/node'
import { type RuntimeOptions, TeamRuntime } from '../runtime.ts'
import { mirrorOf } from './mirror.ts'
import { workspaceTemplates } from './templates.ts'

export { counterparts, mirrorOf } from './mirror.ts'
export { entryAt, placeIn, realPath } from './real-paths.ts'
export { Reaper } from './reaper.ts'
export { localShell } from './shell.ts'
export { shellLine } from './shell-line.ts'
export { isToken, newToken } from './token.ts'
export { workspaceTemplates }

export interface WorkspaceOptions extends Omit<RuntimeOptions, 'store'> {
  /** The project's directory, in which `.agent-teams/` holds templates. */
  workspace: string
  /** Absolute. Default: `.agent-team-web` in the workspace. */
  stateDir?: string
}

/** A runtime on a workspace's files. Await `ready`, which never rejects, before the first call: it migrates old teams. */
export function openWorkspace({ workspace, ...options }: WorkspaceOptions): {
  runtime: TeamRuntime
  ready: Promise<void>
} {
  const { stateDir = join(workspace, '.agent-team-web'), onError = (error) => console.error('agent-team:', error) } =
    options
  const store = new FileStore(stateDir)
  const runtime = new TeamRuntime({
    templates: workspaceTemplates(workspace),
    directory: resolve(workspace),
    checkouts: new GitCheckouts({ workspace: resolve(workspace), exclude: [resolve(stateDir)] }),
    mirror: mirrorOf(resolve(workspace)),
    ...options,
    store,
    onError,
  })
  const ready = migrateWorkspace(stateDir).then(({ failed }) => {
    for (const { path, message } of failed) onError(new Error(`${path} was not migrated: ${message}`))
    return runtime.catchUp()
  })
  return { runtime, ready }
}
