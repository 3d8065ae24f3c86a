import { MemoryStore, type Task, type Team } from '@agent-team/team-kernel'
import { describe, expect, it } from 'vitest'
import { BIASES, scoreForecast } from '../bench/forecast.ts'
import { Learning } from '../src/index.ts'
import { attempt, MINUTE, member, task, team, worked, working } from './teams.ts'

const members = [member('ada', 'engineer'), member('bo', 'engineer'), member('cy', 'qa'), member('di', 'commissar')]
const usage = { fresh: 900, cached: 50_000, output: 100 }
const many = (count: number, rest: (index: number) => Partial<Task> = () => ({}), prefix = 't') =>
  Array.from({ length: count }, (_, index) => task(`${prefix}${index}`, { estimateLevel: 'S', ...rest(index) }))
const done = (count: number, minutes: number, name = 'ada') =>
  many(count, () => ({ attempts: [worked(minutes, { member: name, usage })] }), name)

async function after(...histories: Task[][]) {
  const learning = new Learning(new MemoryStore())
  for (const [index, tasks] of histories.entries()) await learning.learn(team(`past-${index}`, tasks, { members }))
  return learning
}

describe('calibration', () => {
  it('gives no hint from four tasks', async () => {
    const learning = await after(done(4, 60))
    expect(learning.calibration()).toEqual({
      samples: 4,
      needed: 5,
      rows: [{ role: 'engineer', level: 'S', samples: 4 }],
    })
    expect(learning.planningHint()).toBeUndefined()
  })

  it('learns each role’s time over several teams', async () => {
    const history = [...done(4, 30), ...done(3, 3, 'cy')]
    const learning = await after(history, history, history)
    expect(learning.calibration().rows[0]?.typical).toEqual({ workedMs: 30 * MINUTE, ratio: 2, tokens: 1000 })
    expect(learning.planningHint()).toBe(
      'Median working time of earlier tasks here: S 30 min (21 tasks).\n' +
        'Usually over the estimate, so split or go a level up: "engineer" at S (2.0x).',
    )
    const duration = learning.duration(team('a', [], { members }))
    expect(duration(task('t1', { estimateLevel: 'S', role: '技术员' })) / (30 * MINUTE)).toBeCloseTo(1, 1)
    expect(duration(task('t1', { estimateLevel: 'S', assignee: 'cy' })) / (3 * MINUTE)).toBeCloseTo(1, 0)
  })

  it('counts only completed work, and a reopened task once', async () => {
    const learning = await after([...done(1, 5), task('x', { status: 'cancelled', attempts: [worked(1)] })])
    await learning.learn(
      team('past-0', [task('ada0', { attempts: [worked(5), worked(5, { claimedAt: 9 * MINUTE })] })]),
    )
    expect(learning.calibration().samples).toBe(1)
  })

  it('keeps the latest sixty tasks of a kind', async () => {
    const recent = many(60, () => ({ attempts: [worked(2, { claimedAt: 1000 * MINUTE })] }))
    const learning = await after(recent, done(200, 40))
    expect(learning.calibration()).toMatchObject({ samples: 60, rows: [{ typical: { workedMs: 2 * MINUTE } }] })
  })
})

describe('a forecast', () => {
  const reviewed = many(20, () => ({
    attempts: [
      attempt(
        [
          ['work', 10],
          ['review', 30],
        ],
        { usage },
      ),
    ],
  }))
  const steady = () => after(reviewed, reviewed, reviewed)
  const plan = (tasks: Task[], rest: Partial<Team> = {}) => team('a', tasks, { members, ...rest })

  it.each<[string, Task[], number, number]>([
    ['tasks side by side', many(12), 6, 40],
    ['a limit on concurrency', many(12), 1, 120],
    ['a role that few have', many(12, () => ({ role: 'engineer' })), 6, 60],
    ['one assignee', many(12, () => ({ assignee: 'bo' })), 6, 120],
    ['a chain', many(12, (index) => ({ dependencies: index ? [`t${index - 1}`] : [] })), 6, 120],
    ['the wait for a review', many(1, () => ({ reviewRequired: true })), 6, 40],
    [
      'work already done',
      many(1, () => ({ status: 'in_progress', attempts: [working({ claimedAt: -6 * MINUTE })] })),
      6,
      4,
    ],
  ])('allows for %s', async (_, tasks, slots, minutes) => {
    const { lowMs, midMs, highMs } = (await steady()).forecast(plan(tasks), 0, slots)!
    expect(Math.abs(midMs / MINUTE / minutes - 1)).toBeLessThan(0.15)
    expect(lowMs).toBeLessThan(midMs)
    expect(highMs).toBeGreaterThan(midMs)
  })

  it('is the same for the same team, and gives the tokens left', async () => {
    const [first, second] = [await steady(), await steady()].map((learning) => learning.forecast(plan(many(3)), 0, 6))
    expect(first).toEqual(second)
    expect(first).toMatchObject({ tokens: 3000, calibrated: true })
  })

  it('still expects time for a task far past its estimate, and for a team without members', async () => {
    const learning = await steady()
    const late = plan(many(1, () => ({ status: 'in_progress', attempts: [working()] })))
    expect(learning.forecast(late, 600 * MINUTE, 6)?.lowMs).toBeGreaterThan(10 * MINUTE)
    expect(learning.forecast(plan(many(2), { members: [] }), 0, 6)?.midMs).toBeGreaterThan(15 * MINUTE)
  })

  it('is absent until three tasks have been completed, and then goes by those', async () => {
    const forecastAfter = async (count: number) => {
      const [learning, own] = [await after(), plan([...done(count, 1), ...many(1)])]
      await learning.learn(own)
      return learning.forecast(own, 0, 6)
    }
    expect([await forecastAfter(0), await forecastAfter(2)]).toEqual([undefined, undefined])
    expect(await forecastAfter(3)).toMatchObject({ calibrated: false, midMs: expect.closeTo(MINUTE, -4.3) })
  })

  it.each(Object.entries(BIASES))(
    'holds after three tasks of a first team, with estimates %s',
    async (_, bias) => {
      const { coverage } = await scoreForecast({ bias, earlier: 0, completed: 3, workspaces: 100 })
      expect(Math.abs(coverage - 0.8)).toBeLessThanOrEqual(0.1)
    },
    60_000,
  )

  it('is absent when nothing is open', async () => {
    expect((await steady()).forecast(plan(done(2, 1)), 0, 6)).toBeUndefined()
  })

  it('holds about four times in five on simulated teams, once calibrated', { timeout: 60_000 }, async () => {
    const { error, coverage } = await scoreForecast({
      bias: BIASES['far too long'],
      earlier: 4,
      completed: 0,
      workspaces: 80,
    })
    expect(error).toBeLessThan(0.4)
    expect(Math.abs(coverage - 0.8)).toBeLessThan(0.12)
  })
})
