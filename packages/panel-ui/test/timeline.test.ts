import type { Stretch, TaskView, Wait } from '@agent-team/team-runtime/view'
import { expect, test } from 'vitest'
import { layersOf } from '../src/tasks/dependencies.ts'
import { stateOf } from '../src/tasks/state.ts'
import { queueOf } from '../src/timeline/queue.ts'
import { lanesOf, liveSpan, runsNear, runsOf } from '../src/timeline/runs.ts'

const task = (id: string, fields: Partial<TaskView> = {}): TaskView => ({
  id,
  subject: id,
  status: 'pending',
  dependencies: [],
  gated: false,
  attempts: 0,
  workedMs: 0,
  tokens: 0,
  stretches: [],
  updatedAt: 0,
  ...fields,
})

function laneOf(stretches: (Partial<Stretch> & { from: number })[]) {
  const tasks = stretches.map((stretch, index) =>
    task(`t${index}`, { stretches: [{ member: 'ada', kind: 'work', ...stretch }] }),
  )
  return lanesOf(tasks).get('ada') ?? []
}
const backToBack = (count: number, ms: number) =>
  Array.from({ length: count }, (_, index) => ({ from: index * ms, to: (index + 1) * ms }))

test.for<[Wait, string]>([
  [{ kind: 'blocked', by: 't1' }, 'blocked'],
  [{ kind: 'rejected', times: 3 }, 'blocked'],
  [{ kind: 'nobody', role: 'qa' }, 'blocked'],
  [{ kind: 'silent', member: 'ada', since: 0, tool: 'bash' }, 'blocked'],
  [{ kind: 'silent', member: 'ada', since: 0 }, 'pending'],
  [{ kind: 'dependencies', on: ['t1'] }, 'pending'],
  [{ kind: 'staged' }, 'pending'],
])('a task that waits for %j is shown as %s', ([wait, state]) => {
  expect(stateOf(task('t2', { wait }))).toBe(state)
})

test('what has not started is in the order in which it can', () => {
  const all = [
    task('done', { status: 'completed' }),
    task('busy', { status: 'in_review' }),
    task('cut', { status: 'cancelled' }),
    task('last', { dependencies: ['third'] }),
    task('third', { dependencies: ['second', 'first'] }),
    task('second', { dependencies: ['busy'] }),
    task('first', { dependencies: ['done'] }),
    task('stuck', { dependencies: ['cut'], wait: { kind: 'blocked', by: 'cut' } }),
  ]
  const order = layersOf(all.map(({ id, dependencies }) => [id, dependencies])).flat()
  const queue = queueOf(new Map(all.map((each) => [each.id, each])), order)
  expect(Object.entries(queue).map(([stage, tasks]) => [stage, ...tasks.map(({ id }) => id)])).toEqual([
    ['blocked', 'stuck'],
    ['next', 'first'],
    ['soon', 'second'],
    ['later', 'third', 'last'],
    ['never', 'cut'],
  ])
})

test('2,000 stretches in 400 px are a few crowds that leave none out, and part when zoomed in', () => {
  const lane = laneOf(backToBack(2000, 1000))
  const runs = runsOf(lane, 5000)
  expect(runs).toHaveLength(6)
  expect(runs.flatMap(({ pieces }) => pieces)).toEqual(lane)
  expect(runsOf(lane, 40)).toHaveLength(2000)
})

test('no crowd hides a failure, a gap or open work, and a lane with few stretches has none', () => {
  const lane = laneOf([
    ...backToBack(40, 0.05),
    { from: 2, to: 3, failed: true },
    { from: 3, to: 4 },
    { from: 20, to: 21 },
    { from: 21 },
  ])
  expect(runsOf(lane, 1).map(({ pieces }) => pieces.length)).toEqual([40, 1, 1, 1, 1])
  expect(runsOf(lane.slice(0, 40), 1)).toHaveLength(40)
})

test('the bars in sight are drawn with a neighbour on each side, however far off', () => {
  const runs = runsOf(laneOf([0, 100, 500, 900, 1000].map((from) => ({ from, to: from + 10 }))), 1)
  expect(runsNear(runs, 490, 520).map(({ from }) => from)).toEqual([100, 500, 900])
  expect(runsNear(runs, 600, 700).map(({ from }) => from)).toEqual([500, 900])
})

test('a live axis holds the present, and seldom changes', () => {
  const seconds = Array.from({ length: 3600 }, (_, index) => index * 1000)
  expect(seconds.filter((elapsed) => liveSpan(elapsed) <= elapsed)).toEqual([])
  expect(new Set(seconds.slice(1800).map(liveSpan)).size).toBeLessThan(12)
})
