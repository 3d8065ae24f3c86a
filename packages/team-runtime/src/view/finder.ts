import { isTeamError, type Team } from '@agent-team/team-kernel'
import { isFinished, memberIn } from '@agent-team/team-kernel/internal'
import { isLeaderless } from '../loop/lead.ts'
import type { ViewSource } from './source.ts'
import { hasStrandedWork } from './stranded.ts'
import type { StateQuery, StateView } from './types.ts'

const PAGE = { usual: 20, most: 50 }
/** A page ends once it holds this many tasks, so that reading it never stalls the host. */
const PAGE_TASKS = 400
/** For the same reason, a member's team is sought only among the latest archives. */
const SEARCHED_ARCHIVES = 100

export type Found = Omit<StateView, 'teams'> & { teams: Team[] }

const belongsTo = (team: Team, sessionId: string) => team.captainSessionId === sessionId || !!memberIn(team, sessionId)

/** Finds the teams that a query asks for. */
export class Finder {
  readonly #source: ViewSource
  /** The archived team of each retired member that was asked for. */
  readonly #formerTeams = new Map<string, string | undefined>()
  #hasHistory = false

  constructor(source: ViewSource) {
    this.#source = source
  }

  find(query: StateQuery): Found {
    const found = query.archived ? this.#page(query) : this.#live(query)
    const isElsewhere = query.anywhere || query.history
    // A conversation's own host takes the lead of its team.
    if (!isElsewhere && query.sessionId !== undefined) return found
    const stranded = found.teams.filter((team) => hasStrandedWork(this.#source, team)).map(({ id }) => id)
    if (!isElsewhere) return stranded.length > 0 ? { ...found, stranded } : found
    const isLeft = ({ id, phase }: Team) => phase !== 'archived' && isLeaderless(this.#source.store, id)
    const leaderless = !query.archived && found.teams.some(isLeft)
    return { ...found, stranded, ...(leaderless && { leaderless }) }
  }

  #live({ sessionId, teamId, anywhere }: StateQuery): Found {
    if (sessionId === undefined || (anywhere && teamId))
      return this.#read(teamId ? [teamId] : this.#source.store.list())
    const id = teamId ?? this.#teamOf(sessionId)
    if (!id) return { teams: [], unreadable: [], ...(this.#knowsHistory() && { hasHistory: true }) }
    const found = this.#read([id])
    return { ...found, teams: found.teams.filter((team) => belongsTo(team, sessionId)) }
  }

  /** Of a member that was retired before this process began, the runtime knows no more than that. */
  #teamOf(sessionId: string): string | undefined {
    const teamId = this.#source.whoIs(sessionId)?.teamId
    if (teamId !== '') return teamId
    if (!this.#formerTeams.has(sessionId)) {
      const ids = this.#source.store.listArchived().slice(0, SEARCHED_ARCHIVES)
      const isIn = (id: string) => this.#read([id]).teams.some((team) => belongsTo(team, sessionId))
      this.#formerTeams.set(sessionId, ids.find(isIn))
    }
    return this.#formerTeams.get(sessionId)
  }

  #knowsHistory(): boolean {
    const { store, learning } = this.#source
    this.#hasHistory ||=
      store.list().length > 0 ||
      store.listArchived().length > 0 ||
      learning.problems().length > 0 ||
      learning.page({ limit: 0 }).total > 0
    return this.#hasHistory
  }

  #page({ offset = 0, limit = PAGE.usual, history }: StateQuery): Found {
    const ids = [...(history ? this.#liveIds() : []), ...this.#source.store.listArchived()]
    const found: Found = { teams: [], unreadable: [], total: ids.length }
    let next = offset
    for (const id of ids.slice(offset, offset + Math.min(Math.max(1, limit), PAGE.most))) {
      this.#read([id], found)
      next++
      if (found.teams.reduce((sum, { tasks }) => sum + tasks.length, 0) >= PAGE_TASKS) break
    }
    return next < ids.length ? { ...found, next } : found
  }

  /** What may need the user comes first. */
  #liveIds(): string[] {
    const { teams, unreadable } = this.#read(this.#source.store.list())
    teams.sort((a, b) => Number(isFinished(a)) - Number(isFinished(b)) || b.createdAt - a.createdAt)
    return [...unreadable.map(({ teamId }) => teamId), ...teams.map(({ id }) => id)]
  }

  #read(teamIds: string[], found: Found = { teams: [], unreadable: [] }): Found {
    for (const teamId of teamIds) {
      try {
        found.teams.push(this.#source.changes.read(teamId))
      } catch (error) {
        if (!isTeamError(error)) throw error
        if (error.code !== 'not_found') found.unreadable.push({ teamId, code: error.code })
      }
    }
    return found
  }
}
