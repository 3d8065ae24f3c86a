import type { Board, Change, Signal, Team, TeamEvent } from '@agent-team/team-kernel'
import type { Background } from './background.ts'
import type { StorageFaults } from './storage-faults.ts'

/** The captain's next tool result carries at most this many events. `events.jsonl` has them all. */
const MAX_EVENTS = 200

export interface Outcome<T> {
  result: T
  team: Team
  events: readonly TeamEvent[]
  /** Ids of the tasks that it ended. */
  ended: readonly string[]
}

/** Writes one team's changes. Signals that can wait are kept, and go with the next commit. */
export class Committer {
  /** Signals that have yet to be committed, oldest first. */
  readonly pending: Signal[] = []
  /** Commits under way. */
  writes = 0
  readonly #teamId: string
  readonly #board: Board
  readonly #faults: StorageFaults
  readonly #background: Background
  #events: TeamEvent[] = []

  constructor(teamId: string, board: Board, faults: StorageFaults, background: Background) {
    this.#teamId = teamId
    this.#board = board
    this.#faults = faults
    this.#background = background
  }

  /** The team as the next commit would leave it, in a change that is never stored. */
  rehearse(): Change {
    const change = this.#board.rehearse(this.#teamId)
    for (const signal of this.pending) change.signal(signal)
    return change
  }

  /** The events of this process's commits since the last time. */
  takeEvents(): TeamEvent[] {
    return this.#events.splice(0)
  }

  /**
   * `locked` runs once the lock is held, and may still add to what is pending. What `act` throws is a refusal, and no
   * fault of the store.
   */
  async commit<T>(locked: (change: Change) => void, act: (change: Change) => T): Promise<Outcome<T>> {
    let taken: Signal[] = []
    let refused = false
    let decided: { change: Change; before: Team; result: T } | undefined
    this.writes++
    try {
      const { change, before, result } = await this.#board
        .transact(this.#teamId, (change) => {
          const before = change.team
          locked(change)
          taken = this.pending.splice(0)
          for (const signal of taken) this.#background.attempt(() => change.signal(signal))
          refused = true
          decided = { change, before, result: act(change) }
          refused = false
          return decided
        })
        .catch((error: unknown) => {
          // A write that was reported as failed counts if the store holds it all the same. Otherwise a brief or mail
          // would be on record as delivered with nobody having seen it.
          const stored = decided && JSON.stringify(this.#board.store.read(this.#teamId))
          if (decided && stored === JSON.stringify(decided.change.commit()?.team)) return decided
          throw error
        })
      const { team, events, ended } = change
      if (team !== before) this.#faults.clear()
      this.#events = [...this.#events, ...events].slice(-MAX_EVENTS)
      return { result, team, events, ended }
    } catch (error) {
      this.pending.unshift(...taken)
      if (!refused) this.#faults.add(error)
      throw error
    } finally {
      this.writes--
    }
  }
}
