import { findTask, type Team, TeamError, type TeamStore } from '@agent-team/team-kernel'
import { isIsolated, isOpen } from '@agent-team/team-kernel/internal'
import { reportError } from './workspace.ts'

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

/** The team with this id, start of an id, or name. Without one, the last active of those that `suit`, or of all. */
export function chooseTeam(store: TeamStore, wanted: string | undefined, suits?: (team: Team) => unknown): Team {
  const [live, archived] = [store.list(), store.listArchived()]
  if (wanted === undefined) {
    const ids = live.length > 0 ? live : archived.slice(0, 1)
    const teams = readable(store, ids).sort((a, b) => b.updatedAt - a.updatedAt)
    const latest = teams.find((team) => suits?.(team)) ?? teams[0]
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

export const titleOf = ({ name, id }: Team): string => `"${name}" (${id.slice(0, 8)})`

/** It stays true after an undo, so that the same command twice does not reach an earlier team. */
const hasChanges = (team: Team) =>
  isIsolated(team) && team.tasks.some(({ attempts }) => attempts.some(({ work }) => work?.fileCount))

/** Archiving or undoing is no work, and brings no old team to the front. */
const lastWorked = ({ tasks, createdAt }: Team) =>
  tasks
    .flatMap(({ attempts }) => attempts)
    .reduce((last, each) => Math.max(last, each.completedAt ?? each.claimedAt), createdAt)

const allIds = (store: TeamStore) => [...store.list(), ...store.listArchived()]

const lastWithChanges = (teams: Team[]) => teams.filter(hasChanges).sort((a, b) => lastWorked(b) - lastWorked(a))[0]

/** Without `wanted`, the team that worked last of those that have changes, live or archived. */
export const chooseChangedTeam = (store: TeamStore, wanted: string | undefined): Team =>
  (wanted === undefined && lastWithChanges(readable(store, allIds(store)))) || chooseTeam(store, wanted)

/** The same, but it refuses if the user may mean another team: one with such a task that worked meanwhile or since. */
export function chooseTeamToUndo(store: TeamStore, wanted: string | undefined, taskId: string): Team {
  if (wanted !== undefined) return chooseTeam(store, wanted)
  const teams = readable(store, allIds(store))
  const chosen = lastWithChanges(teams)
  if (!chosen) return chooseTeam(store, wanted)
  const isRival = (team: Team) =>
    team !== chosen && findTask(team, taskId) && (lastWorked(team) >= chosen.createdAt || team.tasks.some(isOpen))
  const unreadable = store.list().filter((id) => !teams.some((team) => team.id === id))
  const rivals = [...teams.filter(isRival).map(titleOf), ...unreadable]
  if (rivals.length === 0) return chosen
  const all = [titleOf(chosen), ...rivals].join(', ')
  throw new TeamError('conflict', `Nothing was changed. Say with --team whose ${taskId} you mean: ${all}.`)
}
