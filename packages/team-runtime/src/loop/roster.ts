import { isTeamError, type Team, type TeamStore } from '@agent-team/team-kernel'
import { messageOf, stemOf, stemsOf } from '@agent-team/team-kernel/internal'
import type { Identity } from '../host.ts'
import { identityIn, type Places } from './identity.ts'
import type { RetiredMembers } from './retired-members.ts'

const KNOWN_ARCHIVES = 20
const INDEX_SLICE = 10

/** It is finished, and its captain has heard all that there is to hear. */
const isDormant = ({ captain: { told, turn, mail, notices } }: Team) =>
  told.includes('finished') && !turn && mail.read === mail.stored && !notices.some(({ wakes }) => wakes)

/** Knows which team a conversation is in, so that an operation on one team reads no other. */
export class Roster {
  readonly #store: TeamStore
  /** The last identity seen, which serves while the team's file cannot be read. */
  readonly #sessions = new Map<string, Identity>()
  readonly #teams = new Set<string>()
  readonly #dormant = new Set<string>()
  readonly #archived: string[] = []
  /** Each team's stamp when it was last searched for a conversation. */
  readonly #stamps = new Map<string, string | undefined>()
  readonly #retired: RetiredMembers
  readonly #places: Places

  constructor(store: TeamStore, retired: RetiredMembers, places: Places) {
    this.#store = store
    this.#retired = retired
    this.#places = places
  }

  identityIn(team: Team, sessionId: string): Identity | undefined {
    return identityIn(team, sessionId, this.#places)
  }

  note(team: Team): void {
    if (team.phase === 'archived') return this.#letGo(team.id)
    this.#teams.add(team.id)
    if (isDormant(team)) this.#dormant.add(team.id)
    else this.#dormant.delete(team.id)
    for (const sessionId of [
      team.captainSessionId,
      ...team.members.flatMap((member) => [member.id, ...stemsOf(member)]),
    ]) {
      const known = this.#sessions.get(sessionId)?.teamId
      if (known === team.id || (known && this.#outranks(known, team, sessionId))) continue
      const identity = this.identityIn(team, sessionId)
      if (identity) this.#sessions.set(sessionId, identity)
    }
  }

  /** A conversation that its member has left is still known by its stem. */
  forget(sessionId: string): void {
    if (sessionId !== stemOf(sessionId)) this.#sessions.delete(sessionId)
  }

  /** A team whose file is damaged cannot say whose it is, so "no team" might be a lie. Empty if there is none. */
  caveat(): string {
    for (const id of this.#store.list().filter((each) => !this.#teams.has(each))) {
      try {
        this.#store.read(id)
      } catch (error) {
        return ` The files of team ${id} cannot be read; it may be yours. ${messageOf(error)}`
      }
    }
    return ''
  }

  /** As last seen, with no team read. */
  knownTeamOf(sessionId: string): string | undefined {
    return this.#last(sessionId)?.teamId
  }

  whoIs(sessionId: string): Identity | undefined {
    return this.#lookUp(sessionId) ?? this.#discover(sessionId) ?? attempt(() => this.#retired.identityOf(sessionId))
  }

  /** Reads every live team once, in slices: finished teams stay live, so a workspace may hold very many. */
  async index(): Promise<void> {
    for (const [count, id] of (attempt(() => this.#store.list()) ?? []).entries()) {
      if (count % INDEX_SLICE === INDEX_SLICE - 1) await new Promise((resolve) => setTimeout(resolve))
      this.#learn(id)
    }
  }

  /** The live teams, without those that had nothing left to do when they were last read. */
  unsettledTeams(): Team[] {
    return this.liveTeams(this.#dormant)
  }

  /** The live teams that can be read. */
  liveTeams(except: ReadonlySet<string> = new Set()): Team[] {
    const ids = attempt(() => this.#store.list()) ?? []
    const teams = ids.flatMap((id) => (except.has(id) ? [] : (attempt(() => this.#store.read(id)) ?? [])))
    for (const team of teams) this.note(team)
    return teams
  }

  /** A folder that is brought back may hold a team whose captain has since made another. It keeps the later one. */
  #outranks(teamId: string, other: Team, sessionId: string): boolean {
    const team = attempt(() => this.#store.read(teamId))
    return team?.captainSessionId === sessionId && team.phase !== 'archived' && team.createdAt > other.createdAt
  }

  /** A member's page may still be open when its team is archived, so the latest few stay known. */
  #letGo(teamId: string): void {
    this.#dormant.delete(teamId)
    this.#stamps.delete(teamId)
    if (this.#teams.delete(teamId)) this.#archived.push(teamId)
    const oldest = this.#archived.length > KNOWN_ARCHIVES ? this.#archived.shift() : undefined
    if (oldest === undefined) return
    for (const [sessionId, identity] of this.#sessions) if (identity.teamId === oldest) this.#sessions.delete(sessionId)
  }

  #last(sessionId: string): Identity | undefined {
    const [own, first] = [this.#sessions.get(sessionId), this.#sessions.get(stemOf(sessionId))]
    if (own || !first || first.audience === 'captain') return own
    return { ...first, sessionId, standing: 'former', readOnly: true }
  }

  #lookUp(sessionId: string): Identity | undefined {
    const last = this.#last(sessionId)
    if (!last) return undefined
    let identity: Identity | undefined
    try {
      identity = this.identityIn(this.#store.read(last.teamId), sessionId)
    } catch (error) {
      if (!isTeamError(error, 'not_found')) return last
      // Its files are gone. Its captain is free to start another, and its members must not pass for captains.
      this.#stamps.delete(last.teamId)
      if (last.audience !== 'captain') return { ...last, standing: 'retired', readOnly: true }
    }
    if (!identity) this.#sessions.delete(sessionId)
    else if (identity.standing !== 'former' || this.#sessions.has(sessionId)) this.#sessions.set(sessionId, identity)
    return identity
  }

  /** Another process may have made a team, or added a member to one that is known here. */
  #discover(sessionId: string): Identity | undefined {
    for (const id of attempt(() => this.#store.list()) ?? []) this.#learn(id)
    return this.#lookUp(sessionId)
  }

  /** Reads a team, unless it is as it was the last time. */
  #learn(teamId: string): void {
    const stamp = attempt(() => this.#store.stampOf?.(teamId))
    const team = stamp && stamp === this.#stamps.get(teamId) ? undefined : attempt(() => this.#store.read(teamId))
    if (!team) return
    this.#stamps.set(teamId, stamp)
    this.note(team)
  }
}

/** Identity is asked for in places that cannot fail. The fault shows at the next operation on that team. */
function attempt<T>(read: () => T): T | undefined {
  try {
    return read()
  } catch {
    return undefined
  }
}
