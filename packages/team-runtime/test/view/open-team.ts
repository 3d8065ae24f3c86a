import { type Command, MemoryStore, type Plan, type Signal } from '@agent-team/team-kernel'
import { findSeat } from '@agent-team/team-kernel/internal'
import { TeamRuntime, type TeamSettings, Views } from '../../src/index.ts'
import type { TeamView } from '../../src/view/types.ts'
import { MODELS } from '../models.ts'

const PLAN: Plan = {
  name: 'audit',
  goal: 'Audit the parser.',
  mode: 'light',
  members: [{ name: 'ada', role: 'researcher' }, { name: 'bo' }],
  tasks: [
    { key: 'a', subject: 'Read it', estimatedMs: 60_000 },
    { subject: 'Write it up', dependencies: ['a'] },
  ],
}

/** A team in a runtime whose host runs nothing, as under a command line. The test makes every move itself. */
export async function openTeam(plan: Partial<Plan> = {}, settings: TeamSettings = {}) {
  const clock = { at: 1_000_000, now: () => clock.at, after: () => () => {} }
  const store = new MemoryStore()
  const host = { isRunning: () => false, wake: async () => {}, interrupt() {}, models: async () => MODELS }
  const runtime = new TeamRuntime({ store, host, clock, settings: () => settings })
  const { board } = runtime
  const { id } = await board.create('lead', { ...PLAN, ...plan })
  const views = new Views(runtime)
  const seat = (name: string) => findSeat(store.read(id), name)
  const signal = (what: Signal) => board.transact(id, (change) => change.signal(what))
  const run = (name: string, command: Command) =>
    board.run(id, name === 'user' ? name : { sessionId: seat(name)?.sessionId ?? '' }, command)
  const step = (name: string) => signal({ type: 'step_started', seat: name, turn: `${name}-turn`, input: 'wake' })
  const rest = (name: string) => signal({ type: 'turn_ended', seat: name, turn: `${name}-turn`, end: { kind: 'done' } })
  return {
    id,
    clock,
    store,
    runtime,
    views,
    seat,
    signal,
    run,
    step,
    rest,
    view: () => views.state({ teamId: id }).state.teams[0] as TeamView,
    start: async (name: string, taskId: string) => {
      await signal({ type: 'dispatch', seat: name, taskId })
      await step(name)
    },
    finish: async (name: string, output: string, status: 'completed' | 'failed' = 'completed', retroNote?: string) => {
      await run(name, { type: 'update_task', taskId: seat(name)?.seat.job?.taskId ?? '', status, output, retroNote })
      await rest(name)
    },
  }
}
