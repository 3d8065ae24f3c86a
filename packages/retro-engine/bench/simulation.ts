// Simulated teams. Their times are skewed and noisy, and on purpose not the log-normal that the forecast assumes.
import type { Task, Team } from '@agent-team/team-kernel'
import type { Level } from '@agent-team/team-kernel/internal'
import { randomGamma, randomLcg, randomNormal } from 'd3-random'
import { MINUTE, member, task, team, worked, working } from '../test/teams.ts'

export const MAX_CONCURRENT = 4

const ROLES = { engineer: 1.4, researcher: 0.6, qa: 1 }
const PLANNED_MINUTES = { S: 15, M: 45, L: 90 }

/** The mean of actual over planned time, by level. */
export type Bias = Record<Level, number> & {
  /** How the plan states a task's size. Default: as its level. */
  given?: 'in ms' | 'not at all'
}

interface Run {
  plan: Task
  member: string
  from: number
  to: number
}

export class World {
  readonly #random: () => number
  readonly #normal: () => number
  readonly #gamma: () => number
  readonly #bias: Bias
  #teams = 0

  constructor(seed: number, bias: Bias) {
    this.#random = randomLcg(seed)
    this.#normal = randomNormal.source(this.#random)()
    this.#gamma = randomGamma.source(this.#random)(3, 1 / 3)
    this.#bias = bias
  }

  /** Plans a team of 6 to 20 tasks and runs it. `at` gives its state at any time from `start` to `end`. */
  nextTeam(): { start: number; end: number; ends: number[]; at: (now: number) => Team } {
    const id = `team-${++this.#teams}`
    const start = this.#teams * 10_000 * MINUTE
    const roles = Object.keys(ROLES)
    const members = [...roles, this.#pick(roles), this.#pick(roles)].map((role, index) => member(`m${index}`, role))
    const plans = Array.from({ length: 6 + Math.floor(this.#random() * 15) }, (_, index) =>
      task(`t${index + 1}`, {
        role: this.#pick(roles),
        estimateLevel: this.#pick(['S', 'S', 'S', 'M', 'M', 'L'] as const),
        dependencies: Array.from({ length: index }, (_, i) => `t${i + 1}`).filter(() => this.#random() < 1.2 / index),
      }),
    )
    const runs = this.#run(plans, members, start).map((run) => ({ ...run, plan: this.#stated(run.plan) }))
    const at = (now: number) =>
      team(
        id,
        runs.map((run) => stateOf(run, now)),
        { members },
      )
    const ends = runs.map(({ to }) => to).sort((a, b) => a - b)
    return { start, end: Math.max(...ends), ends, at }
  }

  #stated({ estimateLevel = 'S', ...plan }: Task): Task {
    const { given } = this.#bias
    if (!given) return { ...plan, estimateLevel }
    return given === 'in ms' ? { ...plan, estimatedMs: PLANNED_MINUTES[estimateLevel] * MINUTE } : plan
  }

  /** First come, first served, which is not the order that the forecast plays. */
  #run(plans: Task[], members: Team['members'], start: number): Run[] {
    const pace = Math.exp(0.25 * this.#normal())
    const runs = new Map<string, Run>()
    for (let now = start; runs.size < plans.length; ) {
      const busy = () => [...runs.values()].filter(({ to }) => to > now)
      for (const plan of plans) {
        const ready = !runs.has(plan.id) && plan.dependencies.every((id) => (runs.get(id)?.to ?? Infinity) <= now)
        const free = members.find(({ name, role }) => role === plan.role && !busy().some((run) => run.member === name))
        if (!ready || !free || busy().length >= MAX_CONCURRENT) continue
        runs.set(plan.id, { plan, member: free.name, from: now, to: now + Math.ceil(pace * this.#duration(plan)) })
      }
      now = Math.min(...busy().map(({ to }) => to))
    }
    return plans.flatMap(({ id }) => runs.get(id) ?? [])
  }

  #duration({ role, estimateLevel = 'S' }: Task): number {
    const usual =
      PLANNED_MINUTES[estimateLevel] * MINUTE * this.#bias[estimateLevel] * ROLES[role as keyof typeof ROLES]
    return usual * this.#gamma() * (this.#random() < 0.08 ? 3 : 1)
  }

  #pick<T>(items: readonly T[]): T {
    return items[Math.floor(this.#random() * items.length)] as T
  }
}

function stateOf({ plan, member, from, to }: Run, now: number): Task {
  if (now <= from) return plan
  const owner = { member, claimedAt: from }
  return now < to
    ? task(plan.id, { ...plan, status: 'in_progress', attempts: [working(owner)] })
    : task(plan.id, { ...plan, status: 'completed', attempts: [worked((to - from) / MINUTE, owner)] })
}
