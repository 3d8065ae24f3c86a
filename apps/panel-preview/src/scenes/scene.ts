import { retrospect } from '@agent-team/retro-engine'
import { type Change, type Command, findTask, MemoryStore, type Plan, type Signal } from '@agent-team/team-kernel'
import { type CheckRun, type CommandOf, findSeat } from '@agent-team/team-kernel/internal'
import { type RuntimeOptions, TeamRuntime } from '@agent-team/team-runtime'
import { MODELS, ROUTE, SETTINGS } from '../catalogue.ts'

type Step = (change: Change) => void

/**
 * A team's past, played move by move through the real kernel. Nobody drives the result, so it stays as it was left
 * until the user acts on it.
 */
export class Scene {
  readonly runtime: TeamRuntime
  teamId = ''
  /** How far the scene's clock is behind the real one. */
  #behindMs: number
  #turns = 0

  constructor(minutesAgo: number, checkouts?: RuntimeOptions['checkouts']) {
    this.#behindMs = minutesAgo * 60_000
    this.runtime = new TeamRuntime({
      store: new MemoryStore(),
      checkouts,
      settings: () => SETTINGS,
      clock: { now: () => Date.now() - this.#behindMs, after: () => () => {} },
      host: {
        isRunning: () => false,
        wake: async () => {},
        interrupt: () => {},
        cannotRunChecks: () => undefined,
        run: () => Promise.reject(new Error('A scene runs no command.')),
        currentRoute: () => ROUTE,
        models: async () => MODELS,
      },
    })
  }

  async create(sessionId: string, plan: Plan): Promise<void> {
    const members = plan.members?.map((member) => ({ route: ROUTE, ...member }))
    this.teamId = (await this.runtime.board.create(sessionId, { ...plan, members, commissarRoute: ROUTE })).id
    await this.play(
      0,
      signal({ type: 'spent', seat: 'captain', route: ROUTE, usage: { fresh: 5200, cached: 2100, output: 1300 } }),
    )
  }

  /** Lets `minutes` pass, then makes the moves in one commit. */
  async play(minutes: number, ...steps: Step[]): Promise<void> {
    const { board, store, learning, estimates } = this.runtime
    this.#behindMs = Math.max(0, this.#behindMs - minutes * 60_000)
    await board.transact(this.teamId, (change) => {
      for (const step of steps) step(change)
      for (const taskId of change.ended) {
        const task = findTask(change.team, taskId)
        if (task) change.signal({ type: 'retro', taskId, retro: retrospect(change.team, task, change.now, estimates) })
      }
    })
    await learning.learn(store.read(this.teamId))
  }

  /** The seat takes a task, or its review, and makes its first step. */
  start(seat: string, taskId: string): Step {
    return (change) => {
      change.signal({ type: 'dispatch', seat, taskId })
      this.wake(seat)(change)
    }
  }

  wake(seat: string): Step {
    return signal({ type: 'step_started', seat, turn: `turn-${++this.#turns}`, input: 'wake' })
  }
}

export const checkRun = (command: string, exitCode = 0, tail = ''): CheckRun => ({
  at: Date.now(),
  command,
  exitCode,
  tail,
})

export const signal =
  (what: Signal): Step =>
  (change) =>
    change.signal(what)

export const user =
  (command: Command): Step =>
  (change) =>
    change.run('user', command)

export const by =
  (name: string, command: Command): Step =>
  (change) =>
    change.run({ sessionId: findSeat(change.team, name)?.sessionId ?? '' }, command)

export const rest =
  (seat: string): Step =>
  (change) =>
    change.signal({
      type: 'turn_ended',
      seat,
      turn: findSeat(change.team, seat)?.seat.turn?.key ?? '',
      end: { kind: 'done' },
    })

/** The seat spends tokens on its task and changes files. */
export const work =
  (seat: string, tokens: number, ...files: string[]): Step =>
  (change) => {
    const { taskId = '', attemptId = '' } = findSeat(change.team, seat)?.seat.job ?? {}
    const usage = { fresh: tokens * 0.8, cached: tokens * 2.5, output: tokens * 0.2 }
    change.signal({ type: 'spent', seat, taskId, attemptId, usage })
    for (const path of files) change.signal({ type: 'file_changed', taskId, attemptId, path })
  }

/** The seat reports on its task, by default as completed, and ends its turn. */
export const report =
  (seat: string, fields: Partial<CommandOf<'update_task'>>): Step =>
  (change) => {
    const taskId = findSeat(change.team, seat)?.seat.job?.taskId ?? ''
    by(seat, { type: 'update_task', taskId, status: 'completed', ...fields })(change)
    rest(seat)(change)
  }
