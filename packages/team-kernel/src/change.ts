import { produce } from 'immer'
import { type Actor, type Command, commandSchema, type Plan, planSchema } from './commands/input.ts'
import { carryOut, emptyTeam } from './commands/plan.ts'
import { runCommand } from './commands/run.ts'
import { type Context, Edit, type Effects } from './edit.ts'
import { parseInput, refusal } from './errors.ts'
import type { Refusal } from './reasons.ts'
import { needsOf } from './rules/needs.ts'
import { seatsOf } from './rules/seats.ts'
import { CAPTAIN, USER } from './schema/seat.ts'
import type { Team } from './schema/team.ts'
import { applySignal } from './signals/apply.ts'
import type { Signal } from './signals/signal.ts'
import type { Delivery } from './signals/step.ts'
import type { Commit } from './store/store.ts'
import { settle } from './transitions/phase.ts'

/** Commands and signals applied to one team, to be committed together. It is pure: nothing is stored here. */
export class Change {
  readonly #before: Team
  readonly #context: Context
  readonly #effects: Effects = { mail: [], results: [], events: [], ended: [] }
  #team: Team

  constructor(team: Team, context: Context) {
    this.#before = team
    this.#team = team
    this.#context = context
  }

  static create(captainSessionId: string, input: Plan, context: Context): Change {
    const plan = parseInput(planSchema, input)
    const change = new Change(emptyTeam(context.newId(), captainSessionId, plan, context.now), context)
    change.#apply(CAPTAIN, (edit) => carryOut(edit, plan))
    return change
  }

  /** With everything so far applied. */
  get team(): Team {
    return this.#team
  }

  get now(): number {
    return this.#context.now
  }

  /** Ids of the tasks that have ended in this change. */
  get ended(): readonly string[] {
    return this.#effects.ended
  }

  get events(): Readonly<Commit['events']> {
    return this.#effects.events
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
    let delivery: Delivery | undefined
    this.#apply('system', (edit) => {
      delivery = applySignal(edit, signal)
    })
    return delivery
  }

  /** Nothing if nothing changed. */
  commit(): Commit | undefined {
    const { mail, results, events } = this.#effects
    if (this.#team === this.#before && events.length === 0) return undefined
    const team = produce(this.#team, (draft) => {
      draft.revision++
      draft.updatedAt = this.now
    })
    return { team, mail, results, events }
  }

  #apply(by: string, act: (edit: Edit) => void, allowed?: Refusal[]): void {
    let effects: Effects | undefined
    const team = produce(this.#team, (draft) => {
      const edit = new Edit(draft, by, this.#context, allowed)
      act(edit)
      settle(edit)
      effects = edit.effects
    })
    this.#team = this.#forgetPastNeeds(team)
    for (const key of ['mail', 'results', 'events', 'ended'] as const)
      Object.assign(this.#effects, { [key]: [...this.#effects[key], ...(effects?.[key] ?? [])] })
  }

  /** So that a need that has passed and comes back is told again. */
  #forgetPastNeeds(team: Team): Team {
    const lists = (['told', 'telling', 'reminded'] as const).filter((list) => team.captain[list].length > 0)
    if (lists.length === 0) return team
    const current = new Set(needsOf(team, this.#context.limits).map(({ key }) => key))
    return produce(team, ({ captain }) => {
      for (const list of lists.filter((each) => !team.captain[each].every((key) => current.has(key))))
        captain[list] = team.captain[list].filter((key) => current.has(key))
    })
  }
}
