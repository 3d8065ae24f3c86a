import { resolve } from 'node:path'
import { isTeamError, type Team, TeamError, type TeamStore } from '@agent-team/team-kernel'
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

export const reportError = (error: unknown): void =>
  printError(isTeamError(error) && error.reason ? reasonText(error.reason, 'en') : messageOf(error))

const NO_HOST: Host = {
  isRunning: () => false,
  wake: () => Promise.reject(new Error('This command runs no agents.')),
  interrupt() {},
}

/** Leads no team and migrates nothing, so reading through it leaves the folder as it is. */
export const openTeams = (place: Place): TeamRuntime =>
  new TeamRuntime({ store: new FileStore(stateDirOf(place)), host: NO_HOST, onError: reportError })

function readable(store: TeamStore, ids: string[]): Team[] {
  return ids.flatMap((id) => {
    try {
      return store.read(id)
    } catch (error) {
      reportError(error)
      return []
    }
  })
}

/** The team with this id, start of an id, or name. Without one, the team that was last active. */
export function chooseTeam(store: TeamStore, wanted: string | undefined): Team {
  const [live, archived] = [store.list(), store.listArchived()]
  if (wanted === undefined) {
    const ids = live.length > 0 ? live : archived.slice(0, 1)
    const [latest] = readable(store, ids).sort((a, b) => b.updatedAt - a.updatedAt)
    if (latest) return latest
    throw new TeamError('not_found', 'This workspace has no team that can be read. Is --workspace right?')
  }
  if ([...live, ...archived].includes(wanted)) return store.read(wanted)
  for (const ids of [live, archived]) {
    const fits = readable(store, ids).filter(({ id, name }) => name === wanted || id.startsWith(wanted))
    if (fits.length > 1)
      throw new TeamError('conflict', `Several teams fit. Give one id: ${fits.map(({ id }) => id).join(', ')}.`)
    if (fits[0]) return fits[0]
  }
  throw new TeamError('not_found', `No team has the id or name ${JSON.stringify(wanted)}. See agent-team status.`)
}
