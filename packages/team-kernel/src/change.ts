import { createDraft, finishDraft, produce } from 'immer'
import { type Actor, type Command, commandSchema, type Plan, planSchema } from './commands/input.ts'
import { applyPlan, emptyTeam } from './commands/plan.ts'
import { runCommand } from './commands/run.ts'
import { type Context, type Edit, type Effects, startEdit } from './edit.ts'
import { parseInput, refusal } from './errors.ts'
import type { Refusal } from './reasons.ts'
import { needsOf } from './rules/needs.ts'
import { seatsOf } from './rules/seats.ts'
import { CAPTAIN, type Team, USER } from './schema/index.ts'
import { applySignal } from './signals/apply.ts'
import type { Signal } from './signals/signal.ts'
import type { Delivery } from './signals/step.ts'
import type { Commit } from './store/store.ts'
import { settle } from './transitions/settle.ts'

/** Commands and signals applied to one team, to be committed together. It is pure: nothing is stored here. */
export class Change {
  readonly now: number
  readonly #before: Team
  readonly #context: Context
  readonly #effects: Effects[] = []
  #team: Team

  constructor(team: Team, context: Context) {
    this.now = context.now
    this.#before = team
    this.#team = team
    this.#context = context
  }

  static create(captainSessionId: string, input: Plan, context: Context): Change {
    const plan = parseInput(planSchema, input)
    const change = new Change(emptyTeam(context.newId(), captainSessionId, plan, context.now), context)
    change.#apply(CAPTAIN, (edit) => applyPlan(edit, plan))
    return change
  }

  /** With everything so far applied. */
  get team(): Team {
    return this.#team
  }

  /** Ids of the tasks that have ended in this change. */
  get ended(): readonly string[] {
    return this.#effects.flatMap(({ ended }) => ended)
  }

  get events(): Commit['events'] {
    return this.#effects.flatMap(({ events }) => events)
  }

  /** A refusal throws a `TeamError` and changes nothing. */
  run(actor: Actor, input: Command): void {
    const command = parseInput(commandSchema, input)
    if (this.#team.phase === 'archived') throw refusal({ code: 'archived', id: this.#team.id })
    if (actor === USER) return this.#apply(USER, (edit) => runCommand(edit, command, 'user'))
    const caller = seatsOf(this.#team).find(({ sessionId }) => sessionId === actor.sessionId)
    if (!caller) throw refusal({ code: 'no_seat' })
    this.#apply(caller.name, (edit) => runCommand(edit, command, caller.kind), actor.allowed)
  }

  /** For `step_started`, returns what to deliver, or nothing if the step is not to happen. */
  signal(signal: Signal): Delivery | undefined {
    return this.#apply('system', (edit) => applySignal(edit, signal))
  }

  /** Nothing if nothing changed. */
  commit(): Commit | undefined {
    const { events } = this
    if (this.#team === this.#before && events.length === 0) return undefined
    const team = Object.freeze({ ...this.#team, revision: this.#team.revision + 1, updatedAt: this.now })
    const mail = this.#effects.flatMap((effects) => effects.mail)
    return { team, mail, results: this.#effects.flatMap(({ results }) => results), events }
  }

  /** If `act` throws, its draft and its effects are dropped. */
  #apply<T>(by: string, act: (edit: Edit) => T, allowed?: Refusal[]): T {
    const edit = startEdit(createDraft(this.#team), by, this.#context, allowed)
    const result = act(edit)
    settle(edit)
    this.#team = this.#forgetPastNeeds(finishDraft(edit.team))
    this.#effects.push(edit.effects)
    return result
  }

  /** So that a need that has passed and comes back is told again. */
  #forgetPastNeeds(team: Team): Team {
    return produce(team, ({ captain }) => {
      for (const list of ['told', 'telling', 'reminded'] as const) {
        if (team.captain[list].length === 0) continue
        const present = new Set(needsOf(team, this.#context.limits).map(({ key }) => key))
        const kept = team.captain[list].filter((key) => present.has(key))
        if (kept.length < team.captain[list].length) captain[list] = kept
      }
    })
  }
}
