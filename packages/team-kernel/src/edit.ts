import { current } from 'immer'
import { refusal } from './errors.ts'
import { type Limits, SIZE } from './limits.ts'
import { forModel, type Refusal } from './reasons.ts'
import { findSeat, type Seated, seatsOf } from './rules/seats.ts'
import { openAttempt, placesOf, requireTask } from './rules/tasks.ts'
import type { EventName, Route, Seat, StoredText, Task, Team, TeamEvent } from './schema/index.ts'
import { CAPTAIN, USER } from './schema/index.ts'
import type { Commit } from './store/store.ts'

/** All that the kernel takes from the world. */
export interface Context {
  now: number
  newId: () => string
  limits: Limits
  /** The routes that the user lets the members of this host fall back on, in order. */
  fallbacks?: (agent: string | undefined) => Route[]
}

/** What a change leaves beside the team. `ended` are the ids of the tasks that it ended. */
export type Effects = Omit<Commit, 'team'> & { ended: string[] }

/** One command or signal at work on a draft of the team. `by` is a seat's name, `user` or `system`. */
export function startEdit(team: Team, by: string, context: Context, allowed: Refusal[] = []) {
  const effects: Effects = { mail: [], results: [], events: [], ended: [] }
  /** The team as it stands, for reading many tasks: each one read through the draft would get a proxy. */
  const snapshot = (): Team => current(team)
  // Tasks are only ever appended, and keep their ids and keys.
  let index = { size: 0, places: new Map<string, number>() }
  const places = () => {
    if (index.size !== team.tasks.length) index = { size: team.tasks.length, places: placesOf(snapshot().tasks) }
    return index.places
  }
  const task = (reference: string): Task => requireTask(team, reference, places)

  return {
    ...context,
    team,
    by,
    effects,
    snapshot,
    places,
    task,
    /** What it adds or changes is to wait for the user. */
    needsApproval: team.approval.kind !== 'off' && (by === CAPTAIN || team.phase === 'staged'),
    tasksWhere: (matches: (task: Task) => unknown): Task[] =>
      snapshot().tasks.flatMap((each) => (matches(each) ? task(each.id) : [])),
    /** The attempt that the seat is working on. A review is none. */
    attemptOf: ({ job }: Seat) => (job?.kind === 'task' ? openAttempt(task(job.taskId)) : undefined),

    /** The captain or a member that is still in the team. */
    seat(name: string): Seated {
      const found = findSeat(team, name)
      if (found && !found.removed) return found
      const names = seatsOf(team).map((each) => each.name)
      throw refusal({ code: 'no_member', name, names: names.join(', ') })
    },

    /** For what only the user may decide: they act themselves, or have allowed just this. */
    requireUser(otherwise: Refusal): void {
      if (by !== USER && !allowed.map(forModel).includes(forModel(otherwise))) throw refusal(otherwise)
    },

    emit(name: EventName, data: TeamEvent['data'] = {}): void {
      effects.events.push({ type: `agent-team-web/${name}`, teamId: team.id, at: context.now, by, data })
    },

    /** Keeps a long text out of the team's own file, which every process holds in memory. */
    keep(text: string, label: string): StoredText {
      const { length } = text
      if (length <= SIZE.inlineChars) return { head: text, length }
      const file = `${label}-${context.newId()}.md`.replace(/[^\w.-]/g, '_')
      effects.results.push({ file, text })
      return { head: text.slice(0, SIZE.headChars).toWellFormed(), length, file }
    },
  }
}
export type Edit = ReturnType<typeof startEdit>
