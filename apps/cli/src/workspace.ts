import { resolve } from 'node:path'
import { GitCheckouts } from '@agent-team/git-checkouts/node'
import { isTeamError, type TeamStore } from '@agent-team/team-kernel'
import { messageOf } from '@agent-team/team-kernel/internal'
import { FileStore } from '@agent-team/team-kernel/node'
import { type Host, TeamRuntime } from '@agent-team/team-runtime'
import { reasonText } from '@agent-team/team-runtime/text'
import { printError } from './terminal.ts'

export interface Place {
  workspace: string
  /** Relative to the workspace, or absolute. */
  stateDir: string
}

export const stateDirOf = ({ workspace, stateDir }: Place): string => resolve(workspace, stateDir)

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
