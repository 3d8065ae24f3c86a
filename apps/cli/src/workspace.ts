import { statSync } from 'node:fs'
import { homedir } from 'node:os'
import { dirname, resolve } from 'node:path'
import { GitCheckouts, topOf } from '@agent-team/git-checkouts/node'
import { isTeamError, type TeamStore } from '@agent-team/team-kernel'
import { messageOf } from '@agent-team/team-kernel/internal'
import { FileStore } from '@agent-team/team-kernel/node'
import { type Host, TeamRuntime } from '@agent-team/team-runtime'
import { realPath } from '@agent-team/team-runtime/node'
import { reasonText } from '@agent-team/team-runtime/text'
import { commandLine, printError } from './terminal.ts'

export interface Place {
  workspace: string
  /** Relative to the workspace, or absolute. */
  stateDir: string
}

export const DEFAULT_STATE_DIR = '.agent-team-web'

export const stateDirOf = ({ workspace, stateDir }: Place): string => resolve(workspace, stateDir)

/**
 * The nearest folder with teams, going up from the one given as git does, or else the one given. The search ends at a
 * repository's top, and outside a repository it enters neither the home folder nor another user's teams.
 */
export function nearestWorkspace({ workspace, stateDir }: Place): string {
  const start = realPath(resolve(workspace))
  const top = topOf(start)
  for (let folder = start; ; folder = dirname(folder)) {
    const state = statSync(resolve(folder, stateDir), { throwIfNoEntry: false })
    if (state && folder === start) return workspace
    if (!top && folder === realPath(homedir())) return workspace
    if (state) return top || state.uid === (process.getuid?.() ?? state.uid) ? folder : workspace
    if (folder === top || folder === dirname(folder)) return workspace
  }
}

/** What a command that the user types in the current folder needs after it, to reach this place. */
export function optionsFor({ workspace, stateDir }: Place): string {
  const isFound = realPath(resolve(nearestWorkspace({ workspace: '.', stateDir }))) === realPath(resolve(workspace))
  const words = [
    ...(isFound ? [] : ['-C', workspace]),
    ...(stateDir === DEFAULT_STATE_DIR ? [] : ['--state-dir', stateDir]),
  ]
  return words.length > 0 ? ` ${commandLine(words)}` : ''
}

export const checkoutsOf = (place: Place): GitCheckouts =>
  new GitCheckouts({ workspace: resolve(place.workspace), exclude: [stateDirOf(place)] })

export const explain = (error: unknown): string =>
  isTeamError(error) && error.reason ? reasonText(error.reason, 'en') : messageOf(error)

export const reportError = (error: unknown): void => printError(explain(error))

/** A live team of 0.1.32 may be running in DSH, and migrating it would break that. */
export function oldTeamIn(store: TeamStore): Error | undefined {
  for (const id of store.list()) {
    try {
      store.read(id)
    } catch (error) {
      if (isTeamError(error, 'old_format')) return error
    }
  }
  return undefined
}

export const NO_HOST: Host = {
  isRunning: () => false,
  wake: () => Promise.reject(new Error('This command runs no agents.')),
  interrupt() {},
}

/** Leads no team and migrates nothing, so reading through it leaves the folder as it is. */
export const openTeams = (place: Place, host = NO_HOST): TeamRuntime =>
  new TeamRuntime({
    store: new FileStore(stateDirOf(place)),
    host,
    checkouts: checkoutsOf(place),
    onError: reportError,
  })
