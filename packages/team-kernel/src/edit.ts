import { current } from 'immer'
import { refusal } from './errors.ts'
import { type Limits, SIZE } from './limits.ts'
import { forModel, type Refusal } from './reasons.ts'
import { findSeat, type Seated, seatsOf } from './rules/seats.ts'
import { placesOf, requireTask } from './rules/tasks.ts'
import { CAPTAIN, USER } from './schema/seat.ts'
import type { Task } from './schema/task.ts'
import type { EventName, Team, TeamEvent } from './schema/team.ts'
import type { StoredText } from './schema/values.ts'
import type { Commit } from './store/store.ts'

/** All that the kernel takes from the world. */
export interface Context {
  now: number
  newId: () => string
  limits: Limits
}

/** What a change leaves beside the team. `ended` are the ids of the tasks that it ended. */
export type Effects = Omit<Commit, 'team'> & { ended: string[] }

/** One command or signal at work on a draft of the team. */
export class Edit {
  readonly team: Team
  readonly now: number
  readonly newId: () => string
  readonly limits: Limits
  readonly effects: Effects = { mail: [], results: [], events: [], ended: [] }
  /** A seat's name, `user` or `system`. */
  readonly by: string
  readonly #allowed: Refusal[]
  #index = { size: 0, places: new Map<string, number>() }

  constructor(draft: Team, by: string, { now, newId, limits }: Context, allowed: Refusal[] = []) {
    this.team = draft
    this.by = by
    this.now = now
    this.newId = newId
    this.limits = limits
    this.#allowed = allowed
  }

  /** What it adds or changes is to wait for the user. */
  get needsApproval(): boolean {
    return this.team.approval.kind !== 'off' && (this.by === CAPTAIN || this.team.phase === 'staged')
  }

  /** The team as it stands, for reading many tasks: each one read through the draft would get a proxy. */
  snapshot(): Team {
    return current(this.team)
  }

  /** Tasks are only ever appended, and keep their ids and keys. */
  readonly places = (): Map<string, number> => {
    const size = this.team.tasks.length
    if (this.#index.size !== size) this.#index = { size, places: placesOf(this.snapshot().tasks) }
    return this.#index.places
  }

  task(reference: string): Task {
    return requireTask(this.team, reference, this.places)
  }

  /** To be changed. Only those that match get a proxy. */
  tasksWhere(matches: (task: Task) => unknown): Task[] {
    return this.snapshot().tasks.flatMap((task) => (matches(task) ? this.task(task.id) : []))
  }

  /** The captain or a member that is still in the team. */
  seat(name: string): Seated {
    const found = findSeat(this.team, name)
    if (found && !found.removed) return found
    const names = seatsOf(this.team).map((each) => each.name)
    throw refusal({ code: 'no_member', name, names: names.join(', ') })
  }

  /** For what only the user may decide: they act themselves, or have allowed just this. */
  requireUser(otherwise: Refusal): void {
    if (this.by !== USER && !this.#allowed.map(forModel).includes(forModel(otherwise))) throw refusal(otherwise)
  }

  emit(name: EventName, data: TeamEvent['data'] = {}): void {
    this.effects.events.push({ type: `agent-team-web/${name}`, teamId: this.team.id, at: this.now, by: this.by, data })
  }

  /** Keeps a long text out of the team's own file, which is written whole at every change. */
  keep(text: string, label: string): StoredText {
    const { length } = text
    if (length <= SIZE.inlineChars) return { head: text, length }
    const file = `${label}-${this.newId()}.md`.replace(/[^\w.-]/g, '_')
    this.effects.results.push({ file, text })
    return { head: text.slice(0, SIZE.headChars).toWellFormed(), length, file }
  }
}
