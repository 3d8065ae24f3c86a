import type { Signal, Team } from '@agent-team/team-kernel'
import { findSeat } from '@agent-team/team-kernel/internal'
import type { Identity } from '../host.ts'
import type { Background } from './background.ts'
import type { LiveTurns } from './live-turns.ts'

interface Asker {
  who: Identity
  /** Until then, a team without its request says nothing. */
  stored: boolean
  resolve(allowed: boolean): void
}

interface Parts {
  liveTurns: LiveTurns
  background: Background
}

interface Store {
  /** Rejects if the signal could not be stored. */
  send(signal: Signal): Promise<unknown>
  /** Stores the signal now or, if that fails, later. */
  flush(signal: Signal): Promise<void>
  /** Has `settle` called with the team as it is stored. */
  look(): void
}

/** The turns of one team that wait, in this process, for the user's answer to a request for permission. */
export class Permissions {
  readonly #liveTurns: LiveTurns
  readonly #background: Background
  readonly #store: Store
  readonly #askers = new Map<string, Asker>()

  constructor({ liveTurns, background }: Parts, store: Store) {
    this.#liveTurns = liveTurns
    this.#background = background
    this.#store = store
  }

  async ask(who: Identity, what: string, signal: AbortSignal): Promise<boolean> {
    const turn = this.#liveTurns.turnOf(who.sessionId)?.turn
    if (turn === undefined || signal.aborted) return false
    const id = crypto.randomUUID()
    const refuse = () => this.#end(id, false)
    signal.addEventListener('abort', refuse)
    const allowed = await new Promise<boolean>((resolve) => {
      const asker = { who, stored: false, resolve }
      this.#askers.set(id, asker)
      const stored = () => {
        asker.stored = true
        if (this.#askers.has(id)) this.#store.look()
        else this.#close(who, id)
      }
      this.#background.run(
        this.#store.send({ type: 'permission_asked', seat: who.name, turn, id, what }).then(stored, refuse),
      )
    })
    signal.removeEventListener('abort', refuse)
    return allowed
  }

  /** Gives each asker its answer, and a refusal to those whose requests have gone. */
  settle(team: Team): void {
    for (const [id, { who, stored }] of this.#askers) {
      if (!stored) continue
      const request = findSeat(team, who.name)?.seat.turn?.permissions?.find((each) => each.id === id)
      if (!request || request.allowed !== undefined) this.#end(id, request?.allowed ?? false)
    }
  }

  refuseAll(): void {
    for (const id of this.#askers.keys()) this.#end(id, false)
  }

  #end(id: string, allowed: boolean): void {
    const asker = this.#askers.get(id)
    if (!asker) return
    this.#askers.delete(id)
    // The wait was the user's time, and no silence of the agent's.
    this.#liveTurns.restartClocks(asker.who.sessionId)
    if (asker.stored) this.#close(asker.who, id)
    asker.resolve(allowed)
  }

  #close({ name: seat }: Identity, id: string): void {
    this.#background.run(this.#store.flush({ type: 'permission_closed', seat, id }))
  }
}
