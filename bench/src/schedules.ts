// Simulated: the real kernel and scheduler on random graphs, with durations that the scheduler knows only roughly.
import { plan } from '@agent-team/scheduler'
import { Board, MemoryStore } from '@agent-team/team-kernel'
import { findSeat } from '@agent-team/team-kernel/internal'
import { unsafeUniformIntDistribution, xoroshiro128plus } from 'pure-rand'
import { mean, quantile, table, times } from './figures.ts'

const GRAPHS = 200
/** The spread of the logarithm of actual over estimated time: four in five are within 0.53 to 1.9 times. */
const SIGMA = 0.5

interface Job {
  after: number[]
  estimate: number
  actual: number
}

function graph(seed: number, size: number): Job[] {
  const generator = xoroshiro128plus(seed)
  const below = (bound: number) => unsafeUniformIntDistribution(0, bound - 1, generator)
  const uniform = () => (below(1e9) + 0.5) / 1e9
  const normal = () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform())
  return Array.from({ length: size }, (_, index) => {
    const estimate = [5, 15, 45][below(3)] ?? 0
    const after = index === 0 ? [] : [...new Set(Array.from({ length: below(4) }, () => below(index)))]
    return { after, estimate, actual: estimate * Math.exp(SIGMA * normal()) }
  })
}

function lowerBound(jobs: Job[], members: number): number {
  const ends: number[] = []
  for (const { after, actual } of jobs) ends.push(Math.max(0, ...after.map((index) => ends[index] ?? 0)) + actual)
  return Math.max(...ends, (mean(jobs.map(({ actual }) => actual)) * jobs.length) / members)
}

/** `policy` is told which job has just ended, and says which start now. */
function makespan(jobs: Job[], policy: (ended?: number) => number[]): number {
  const running: { index: number; end: number }[] = []
  let last: (typeof running)[number] | undefined
  for (;;) {
    const now = last?.end ?? 0
    running.push(...policy(last?.index).map((index) => ({ index, end: now + (jobs[index]?.actual ?? 0) })))
    last = running.sort((a, b) => a.end - b.end).shift()
    if (!last) return now
  }
}

function firstComeFirstServed(jobs: Job[], members: number) {
  const done = new Set<number>()
  const queued = new Set<number>()
  let started = 0
  return (ended?: number) => {
    if (ended !== undefined) done.add(ended)
    for (const [index, { after }] of jobs.entries()) if (after.every((other) => done.has(other))) queued.add(index)
    const next = [...queued].slice(started, done.size + members)
    started += next.length
    return next
  }
}

function scheduler(jobs: Job[], members: number) {
  const board = new Board(new MemoryStore(), { now: () => 0, limits: { maxConcurrent: members } })
  const { limits } = board
  const change = board.draft('captain', {
    name: 'graph',
    mode: 'light',
    members: Array.from({ length: members }, () => ({ role: 'engineer' })),
    tasks: jobs.map(({ after, estimate }) => ({
      subject: 'Job',
      estimatedMs: estimate,
      dependencies: after.map((index) => `t${index + 1}`),
    })),
  })
  const owners = new Map<number, string>()
  return (ended?: number) => {
    if (ended !== undefined) {
      const actor = { sessionId: owners.get(ended) ?? '' }
      change.run(actor, { type: 'update_task', taskId: `t${ended + 1}`, status: 'completed', output: 'Done.' })
    }
    const situation = { team: change.team, now: 0, limits, presence: () => ({ state: 'running' }) as const }
    return plan({ ...situation, duration: (task) => task.estimatedMs ?? 0 }).signals.flatMap((signal) => {
      if (signal.type !== 'dispatch') return []
      change.signal(signal)
      change.signal({ type: 'briefed', seat: signal.seat })
      const index = Number(signal.taskId.slice(1)) - 1
      owners.set(index, findSeat(change.team, signal.seat)?.sessionId ?? '')
      return index
    })
  }
}

function column(size: number, members: number) {
  const graphs = Array.from({ length: GRAPHS }, (_, seed) => graph(seed + 1, size))
  const ratios = (policy: typeof scheduler) => {
    const all = graphs.map((jobs) => makespan(jobs, policy(jobs, members)) / lowerBound(jobs, members))
    return `${times(mean(all))} (${times(quantile(all, 0.95))})`
  }
  return { 'This scheduler': ratios(scheduler), 'First come, first served': ratios(firstComeFirstServed) }
}

/** Makespan over its lower bound: the mean, and in brackets the 95th percentile. */
export function schedules(): void {
  table({
    '12 tasks, 4 members': column(12, 4),
    '30 tasks, 4 members': column(30, 4),
    '120 tasks, 8 members': column(120, 8),
  })
}
