import { Change } from '../../src/change.ts'
import {
  type Command,
  findTask,
  isTeamError,
  type Limits,
  needsOf,
  type Plan,
  type Signal,
  type Task,
  type Team,
  type TurnEnd,
  whyWaiting,
} from '../../src/index.ts'
import {
  type CommandOf,
  DEFAULT_LIMITS,
  type Delivery,
  findSeat,
  isDue,
  isIsolated,
  type Refusal,
  ticketOf,
  type Work,
} from '../../src/internal.ts'
import type { Seated } from '../../src/rules/seats.ts'
import { assertCommit } from '../../src/store/validity.ts'

export const ISOLATED = { isolation: { kind: 'checkouts' } } as const

/** What each task of an isolated team changes. */
export const WORK: Work = {
  from: 'a',
  to: 'b',
  files: [{ path: 'a.txt', status: 'changed', added: 1, removed: 1 }],
  fileCount: 1,
  added: 1,
  removed: 1,
}

/** The reason for which `act` is refused, or nothing if it is not. */
export function refusalOf(act: () => unknown): Refusal | undefined {
  try {
    act()
    return undefined
  } catch (error) {
    if (isTeamError(error) && error.reason) return error.reason
    throw error
  }
}

/** A team with no store, moved one command or signal at a time. Every commit must be one that a store accepts. */
export class TestTeam {
  state: Team
  /** It goes up by one with each move. */
  now = 0
  readonly limits: Limits
  #ids = 0

  constructor(plan: Partial<Plan>, limits: Partial<Limits> = {}) {
    this.limits = { ...DEFAULT_LIMITS, ...limits }
    const change = Change.create('captain', { name: 'test', members: [{ name: 'ada' }], ...plan }, this.#context())
    this.state = change.commit()?.team ?? change.team
  }

  task = (id: string) => findTask(this.state, id) as Task
  who = (name: string) => findSeat(this.state, name) as Seated
  seat = (name: string) => this.who(name).seat
  wait = (id: string) => whyWaiting(this.state, this.task(id), this.limits)
  needs = () => needsOf(this.state, this.limits)
  isDue = (name: string) => isDue(this.state, this.who(name), this.limits)

  /** `by` is a seat's name or `user`, and `allowed` what the user has agreed to. */
  run(by: string, command: Command, allowed?: Refusal[]): this {
    this.#apply((change) => change.run(by === 'user' ? by : { sessionId: this.who(by).sessionId, allowed }, command))
    return this
  }

  /** The code with which the command is refused. If it is not, it has been run. */
  refuses(by: string, command: Command): Refusal['code'] | undefined {
    return refusalOf(() => this.run(by, command))?.code
  }

  signal(signal: Signal): this {
    this.#apply((change) => change.signal(signal))
    return this
  }

  revise(changes: Omit<CommandOf<'revise'>, 'type'>, by = 'captain'): this {
    return this.run(by, { type: 'revise', ...changes })
  }

  /** A step of the seat's turn, or the first of a new one. Nothing if it may not happen. */
  step(seat: string, input?: 'wake' | 'user' | 'other'): Delivery | undefined {
    const { turn } = this.seat(seat)
    const key = turn?.key ?? `turn-${++this.#ids}`
    return this.#apply((change) =>
      change.signal({ type: 'step_started', seat, turn: key, input: input ?? (turn ? 'other' : 'wake') }),
    )
  }

  endTurn(seat: string, end: TurnEnd = { kind: 'done' }): this {
    return this.signal({ type: 'turn_ended', seat, turn: this.seat(seat).turn?.key ?? '', end })
  }

  /** The user writes to the captain, whose turn then goes on. */
  userSpeaks(): this {
    this.step('captain', 'user')
    return this
  }

  /** Leaves the seat at work on the task, in a turn. */
  start(taskId: string, seat = 'ada'): this {
    this.signal({ type: 'dispatch', seat, taskId }).step(seat)
    return this
  }

  /** Leaves the seat briefed, with a tree to work in. */
  claim(taskId: string, seat = 'ada'): this {
    this.run(seat, { type: 'claim_task', taskId })
    if (!isIsolated(this.state)) return this
    const inPlace = seat === 'captain' ? { base: WORK.from, writeCount: this.state.writeCount } : undefined
    return this.signal({ type: 'prepared', seat, attemptId: this.seat(seat).job?.attemptId, inPlace }).signal({
      type: 'briefed',
      seat,
    })
  }

  do(taskId: string, by = 'ada', status: 'completed' | 'failed' = 'completed'): this {
    const work = isIsolated(this.state) && status === 'completed' ? WORK : undefined
    return this.claim(taskId, by).run(by, { type: 'update_task', taskId, status, output: 'Done.', work })
  }

  ticket = (taskId: string) => ({ taskId, ticket: ticketOf(this.state, this.task(taskId)) })

  /** The signal that puts the write `w` of this task on record. */
  landing(taskId: string): Signal {
    const change = { from: WORK.from, to: WORK.to }
    return { type: 'landing', id: 'w', ...change, tasks: [{ ...this.ticket(taskId), ...change, runs: [] }] }
  }

  land(taskId: string): this {
    return this.signal(this.landing(taskId)).signal({ type: 'write_ended', id: 'w', written: true })
  }

  fail(taskId: string, by = 'ada'): this {
    return this.do(taskId, by, 'failed')
  }

  judge(taskId: string, verdict: 'pass' | 'reject', followUp?: string): this {
    return this.claim(taskId, 'commissar').run('commissar', {
      type: 'review_task',
      taskId,
      verdict,
      comment: 'Seen.',
      followUp,
    })
  }

  #apply<T>(act: (change: Change) => T): T {
    const change = new Change(this.state, this.#context())
    const result = act(change)
    const commit = change.commit()
    if (commit) assertCommit(commit, this.state)
    this.state = commit?.team ?? this.state
    return result
  }

  #context() {
    return { now: ++this.now, newId: () => `id-${++this.#ids}`, limits: this.limits }
  }
}
