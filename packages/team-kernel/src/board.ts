import { Change } from './change.ts'
import type { Actor, Command, Plan } from './commands/input.ts'
import type { Context } from './edit.ts'
import { DEFAULT_LIMITS, type Limits } from './limits.ts'
import { findSeat } from './rules/seats.ts'
import { defined, type Message, type StoredText, type Team } from './schema/index.ts'
import type { Commit, MailPage, TeamStore } from './store/store.ts'

export interface BoardOptions {
  now?: () => number
  newId?: () => string
  limits?: Partial<Limits>
  fallbacks?: Context['fallbacks']
}

/** The rules joined to a store. What a call has acknowledged is durable; a refused call changes nothing. */
export class Board {
  readonly store: TeamStore
  readonly limits: Limits
  readonly #context: () => Context

  constructor(store: TeamStore, options: BoardOptions = {}) {
    const { now = Date.now, newId = () => crypto.randomUUID(), limits = {}, fallbacks } = options
    this.store = store
    this.limits = { ...DEFAULT_LIMITS, ...defined(limits) }
    this.#context = () => ({ now: now(), newId, limits: this.limits, fallbacks })
  }

  async create(captainSessionId: string, plan: Plan): Promise<Team> {
    return (await this.save(this.draft(captainSessionId, plan))).team
  }

  /** A new team, checked but not stored. */
  draft(captainSessionId: string, plan: Plan): Change {
    return Change.create(captainSessionId, plan, this.#context())
  }

  async save(draft: Change): Promise<Commit> {
    const commit = draft.commit() as Commit
    await this.store.create(commit)
    return commit
  }

  /** Resolves to the team as the command left it. */
  run(teamId: string, actor: Actor, command: Command): Promise<Team> {
    return this.transact(teamId, (change) => {
      change.run(actor, command)
      return change.commit()?.team ?? change.team
    })
  }

  /** Calls `act` once, under the team's lock, and commits all that it did, or nothing if it throws. */
  async transact<T>(teamId: string, act: (change: Change) => T): Promise<T> {
    let result!: T
    await this.store.update(teamId, (team) => {
      const change = new Change(team, this.#context())
      result = act(change)
      return change.commit()
    })
    return result
  }

  /** A change that will never be stored, to see what a command or signal would do. */
  rehearse(teamId: string): Change {
    return new Change(this.store.read(teamId), this.#context())
  }

  /** Messages `after + 1` to `upTo` of one mailbox. A forwarded one comes as it was written, and so is `to` another. */
  async mail(team: Team, key: string, after: number, upTo: number): Promise<MailPage> {
    const follow = async (message: Message): Promise<Message> => {
      const { seq, from, forwards } = message
      const source = forwards && findSeat(team, from)
      if (!source) return message
      const [original] = (await this.store.readMail(team.id, source.key, forwards - 1, forwards)).messages
      return original ? { ...original, seq } : message
    }
    const { messages, damaged } = await this.store.readMail(team.id, key, after, upTo)
    return { messages: await Promise.all(messages.map(follow)), damaged }
  }

  /** The whole of an output. */
  async text(teamId: string, { head, file }: StoredText): Promise<string> {
    return file ? this.store.readResult(teamId, file) : head
  }
}
