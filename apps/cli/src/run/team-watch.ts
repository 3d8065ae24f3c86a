import { type TeamRuntime, Views } from '@agent-team/team-runtime'
import type { TeamView } from '@agent-team/team-runtime/view'

/** Follows one captain's team, and the next if the captain archives it and makes another. */
export class TeamWatch {
  /** As last seen, which outlasts its archiving. */
  team: TeamView | undefined
  readonly #runtime: TeamRuntime
  readonly #captain: string
  readonly #views: Views
  readonly #startedAt = Date.now()
  #etag: string | undefined
  #teamId: string | undefined

  constructor(runtime: TeamRuntime, captain: string) {
    this.#runtime = runtime
    this.#captain = captain
    this.#views = new Views(runtime)
  }

  /** Nothing unless there is something new to show. `changed` is false if that is only what its seats are at. */
  look(): { team: TeamView; isNew: boolean; changed: boolean } | undefined {
    const teamId = this.#runtime.whoIs(this.#captain)?.teamId ?? this.#teamId
    if (!teamId) return undefined
    this.#teamId = teamId
    const answer = this.#views.state({ teamId }, this.#etag)
    const [team] = answer?.state.teams ?? []
    // Until its first dispatch has been stored, which also marks its seats, its plan would be shown as stuck.
    if (!team || (!team.unmetered && team.revision <= 1)) return undefined
    const isNew = team.id !== this.team?.id
    const changed = isNew || team.revision !== this.team?.revision
    this.#etag = answer?.etag
    this.team = team
    return { team, isNew, changed }
  }

  /** Those that the captain has archived since this began, before its last. */
  earlierTeams(): TeamView[] {
    const { store } = this.#runtime
    const teams: TeamView[] = []
    for (const teamId of store.listArchived()) {
      const [team] = this.#views.state({ teamId })?.state.teams ?? []
      if (!team?.archivedAt || team.archivedAt < this.#startedAt) break
      if (store.read(teamId).captainSessionId === this.#captain && teamId !== this.team?.id) teams.push(team)
    }
    return teams
  }
}
