import type { PanelClient, StateView, TeamView } from '@agent-team/team-runtime/view'
import { createStore } from 'zustand/vanilla'
import { share } from './share.ts'

const LIVE_POLL_MS = 1000
const QUIET_POLL_MS = 3000
/** A request that hangs must not leave old data looking fresh. */
const PATIENCE_MS = 8000

export interface FeedState {
  /** The host has answered. */
  loaded: boolean
  /** The conversation's present team, then those asked for by id. */
  teams: TeamView[]
  /** Asked for by id, and not this conversation's. */
  missing: string[]
  unreadable: StateView['unreadable']
  /** When the host last answered, if it has failed to since. */
  staleSince?: number
  /** The client's words, if it failed with the code `unsupported`: this host serves no teams, so waiting will not help. */
  unsupported?: string
}

/** One conversation's teams, polled for as long as anything on the page shows them. */
export class Feed {
  readonly store = createStore<FeedState>(() => ({ loaded: false, teams: [], missing: [], unreadable: [] }))
  readonly #client: PanelClient
  readonly #sessionId: string
  /** A team stays on screen after it is archived, when the host no longer offers it unasked. */
  readonly #wanted = new Set<string>()
  readonly #outdated = new Set<string>()
  #latest: { etag: string; state: StateView } | undefined
  #answeredAt = Date.now()
  #holders = 0
  #round = 0
  #timer: ReturnType<typeof setTimeout> | undefined

  constructor(client: PanelClient, sessionId: string) {
    this.#client = client
    this.#sessionId = sessionId
  }

  get abandoned(): boolean {
    return this.#holders === 0 && this.#round > 0
  }

  /** Keeps the poll going until the function returned is called. */
  hold(teamId?: string): () => void {
    const isNew = teamId !== undefined && !this.#wanted.has(teamId)
    if (isNew) this.#wanted.add(teamId)
    if (this.#holders++ === 0) document.addEventListener('visibilitychange', this.#wake)
    // Through the timer, so that all the cards of a conversation start one request.
    if (this.#holders === 1 || isNew) this.#schedule(0)
    return () => {
      if (--this.#holders > 0) return
      document.removeEventListener('visibilitychange', this.#wake)
      clearTimeout(this.#timer)
    }
  }

  /** An archived team is read only once, unless the user acts on it. */
  reread(teamId: string): Promise<void> {
    this.#outdated.add(teamId)
    return this.refresh()
  }

  /** Asks now. An earlier request that is still under way is ignored. */
  async refresh(): Promise<void> {
    clearTimeout(this.#timer)
    const round = ++this.#round
    let patience: ReturnType<typeof setTimeout> | undefined
    const hung = new Promise<undefined>((resolve) => {
      patience = setTimeout(() => resolve(undefined), PATIENCE_MS)
    })
    let unsupported: string | undefined
    const reading = this.#read().catch((error: { code?: string; message?: string } | undefined) => {
      if (error?.code === 'unsupported') unsupported = error.message
      return undefined
    })
    const answer = await Promise.race([reading, hung])
    clearTimeout(patience)
    if (round !== this.#round) return
    if (answer) {
      this.#latest = answer.latest
      this.#answeredAt = Date.now()
      this.#outdated.clear()
      for (const team of answer.next.teams) this.#wanted.add(team.id)
    }
    const last = this.store.getState()
    const next = share(last, answer?.next ?? { ...last, staleSince: this.#answeredAt, unsupported })
    this.store.setState(next, true)
    this.#schedule(next.teams.some((team) => team.phase !== 'archived') ? LIVE_POLL_MS : QUIET_POLL_MS)
  }

  async #read() {
    const sessionId = this.#sessionId
    const held = this.#latest
    const fresh = await this.#client.state({ sessionId }, held?.etag)
    const latest = fresh ?? held
    const { staleSince: _since, unsupported: _unsupported, ...last } = this.store.getState()
    const known = (id: string) =>
      last.missing.includes(id) ||
      last.teams.some((team) => team.id === id) ||
      last.unreadable.some((entry) => entry.teamId === id)
    const unchanged = !fresh && this.#outdated.size === 0
    if (!latest || (unchanged && [...this.#wanted].every(known))) return { latest, next: last }

    const next: FeedState = {
      loaded: true,
      teams: [...latest.state.teams],
      missing: [],
      unreadable: [...latest.state.unreadable],
    }
    for (const teamId of this.#wanted) {
      if (next.teams.some(({ id }) => id === teamId) || next.unreadable.some((entry) => entry.teamId === teamId))
        continue
      const archived =
        !this.#outdated.has(teamId) && last.teams.find(({ id, phase }) => id === teamId && phase === 'archived')
      const found = archived
        ? { teams: [archived], unreadable: [] }
        : (await this.#client.state({ sessionId, teamId }))?.state
      const damage = found?.unreadable.find((entry) => entry.teamId === teamId)
      if (found?.teams[0]) next.teams.push(found.teams[0])
      else if (damage) next.unreadable.push(damage)
      else next.missing.push(teamId)
    }
    return { latest, next }
  }

  #schedule(ms: number): void {
    clearTimeout(this.#timer)
    if (this.#holders > 0) this.#timer = setTimeout(this.#wake, ms)
  }

  readonly #wake = (): void => {
    if (!document.hidden) void this.refresh()
  }
}

const feeds = new WeakMap<PanelClient, Map<string, Feed>>()

export function feedOf(client: PanelClient, sessionId: string): Feed {
  const bySession = feeds.get(client) ?? new Map<string, Feed>()
  feeds.set(client, bySession)
  // What nobody watches goes out of date, so a conversation that comes back starts afresh.
  for (const [id, feed] of bySession) if (feed.abandoned) bySession.delete(id)
  const existing = bySession.get(sessionId)
  if (existing) return existing

  // Going from the captain to a member, or back, the team is already known, so the panel need not blink.
  const team = [...bySession.values()]
    .flatMap((other) => other.store.getState().teams)
    .find(({ captain, members }) => [captain, ...members].some((seat) => seat.sessionId === sessionId))
  const feed = new Feed(client, sessionId)
  if (team) feed.store.setState({ teams: [team] })
  bySession.set(sessionId, feed)
  return feed
}
