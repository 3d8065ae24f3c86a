import {
  type Actor,
  Board,
  type Command,
  MemoryStore,
  type Signal,
  type Team,
  type Plan as TeamPlan,
} from '@agent-team/team-kernel'
import { DEFAULT_LIMITS } from '@agent-team/team-kernel/internal'
import { plan, type Situation } from '../src/index.ts'

export const named = (...names: string[]) => names.map((name) => ({ name }))
export const jobs = (count: number) => Array.from({ length: count }, () => ({ subject: 'Job' }))
export const teamOf = (input: Partial<TeamPlan>) =>
  new Board(new MemoryStore(), { now: () => 0 }).draft('lead', { name: 'x', mode: 'light', ...input }).team

/** A change to the team, which is never stored. */
export const changeOf = (team: Team, now = 0) =>
  new Board(Object.assign(new MemoryStore(), { read: () => team }), { now: () => now }).rehearse(team.id)

export function after(team: Team, ...signals: Signal[]): Team {
  const change = changeOf(team)
  for (const signal of signals) change.signal(signal)
  return change.team
}

export function given(team: Team, actor: Actor, command: Command): Team {
  const change = changeOf(team)
  change.run(actor, command)
  return change.team
}

export const decide = (team: Team, more: Partial<Situation> = {}) =>
  plan({ team, presence: () => ({ state: 'idle' }), now: 0, limits: DEFAULT_LIMITS, ...more })
export const handedOut = (team: Team, more?: Partial<Situation>) =>
  decide(team, more).signals.flatMap((signal) => (signal.type === 'dispatch' ? `${signal.taskId} ${signal.seat}` : []))
