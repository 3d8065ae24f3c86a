import { timingOf } from '@agent-team/retro-engine'
import { describe, expect, test, vi } from 'vitest'
import { TeamRuntime } from '../../src/index.ts'
import { SimulatedHost } from '../../src/testing/index.ts'
import { CAPTAIN, finish, members, review, Scene, tasks } from './scene.ts'

const MINUTE = 60_000
const NIGHT = 8 * 60 * MINUTE
const IN_MINUTES = /Forecast: \d+ (s|min) to \d\d? min more/
const plan = (count: number, terms: object = {}) => ({
  members: members('ada'),
  tasks: tasks(count).map((task) => ({ ...task, estimate_ms: 4 * MINUTE, ...terms })),
})

describe.for(['stand', 'expire'] as const)('eight hours of sleep, in which timers %s,', (timers) => {
  async function sleep(scene: Scene, afterMs: number): Promise<void> {
    await scene.clock.advance(afterMs)
    scene.clock.sleep(NIGHT, timers)
  }
  /** Three requests of a minute each. */
  const threeMinutes = (terms?: object) =>
    Scene.start(plan(2, terms), {
      model: ({ name, turn, brief }) =>
        name === 'ada' && { ms: MINUTE, ...(turn % 3 === 0 ? finish(brief?.taskId ?? '') : { work: {} }) },
    })

  test.for([2000, 90_000, 119_900, 179_900])('are no working time and break no request (at %i ms)', async (at) => {
    const scene = await threeMinutes()
    await sleep(scene, at)
    await scene.runOut()
    const { attempts, retro } = scene.task('t1')
    expect([attempts.length, retro?.overran, scene.requests('ada').length]).toEqual([1, false, 6])
    expect(retro?.actualMs).toBeGreaterThanOrEqual(2 * MINUTE - 5000)
    expect(retro?.actualMs).toBeLessThanOrEqual(3 * MINUTE)
    expect(retro?.waitedMs).toBeGreaterThanOrEqual(NIGHT)
    expect(scene.told('ada')).not.toContain('not gone smoothly')
  })

  test('do not make a long tool look hung', async () => {
    const scene = await Scene.start(plan(1), {
      model: ({ name, turn }) => name === 'ada' && (turn === 1 ? { work: { ms: 3 * MINUTE } } : finish('t1')),
    })
    await sleep(scene, MINUTE)
    await scene.runOut()
    expect(scene.digests).toEqual([expect.stringContaining('All tasks have ended')])
    expect(scene.task('t1').retro?.actualMs).toBeLessThan(4 * MINUTE)
  })

  test('give a request that does hang its full time again, and no more', async () => {
    const scene = await Scene.start(plan(1), {
      model: ({ name, turn }) => name === 'ada' && turn === 1 && { ms: Infinity },
    })
    await sleep(scene, MINUTE)
    await scene.clock.advance(9 * MINUTE)
    expect(scene.requests('ada')).toHaveLength(1)
    await scene.clock.advance(2 * MINUTE)
    expect(scene.statuses).toEqual(['completed'])
  })

  test.for(['running', 'paused'])(
    'are no part of a review, nor of the wait for one, in a team that is %s',
    async (phase) => {
      const scene = await Scene.start(plan(3, { milestone: true }), {
        model: ({ name, brief }) => name === 'commissar' && { ms: 3 * MINUTE, ...review(brief?.taskId ?? '', 'pass') },
      })
      await scene.clock.advance(MINUTE)
      if (phase === 'paused') await scene.act({ type: 'pause' })
      await sleep(scene, 10)
      if (phase === 'paused') await scene.act({ type: 'resume' })
      await scene.runOut()
      for (const task of scene.team.tasks) {
        const [took] = task.reviews.map(({ startedAt = 0, reviewedAt }) => reviewedAt - startedAt)
        expect(took).toBeLessThan(5 * MINUTE)
        expect(timingOf(task, scene.clock.now()).waits.review).toBeLessThan(11 * MINUTE)
      }
      expect(scene.requests('commissar')).toHaveLength(phase === 'paused' ? 4 : 3)
      await scene.create(plan(2, { milestone: true }))
      expect(await scene.call('status')).toMatch(IN_MINUTES)
    },
  )

  test('leave the forecast in minutes, on waking and for the next team', async () => {
    const scene = await threeMinutes()
    await scene.call('revise', { add: plan(2).tasks })
    await sleep(scene, 9 * MINUTE + 90_000)
    expect(await scene.call('status')).toMatch(IN_MINUTES)
    await scene.runOut()
    await scene.create(plan(2))
    expect(await scene.call('status')).toMatch(IN_MINUTES)
  })

  test.for(['this', 'another'])(
    'are left out when the user acts through %s process before any timer',
    async (which) => {
      const scene = await threeMinutes()
      const { store, clock } = scene
      const other = new TeamRuntime({ store, clock, host: new SimulatedHost({ clock }) })
      await sleep(scene, 90_000)
      await (which === 'this' ? scene.runtime : other).act(scene.teamId, { type: 'stop' })
      expect(scene.task('t1').retro?.actualMs).toBeLessThanOrEqual(90_000)
      await other.close()
    },
  )

  test('are left out, with the downtime before them, when they begin before a restart is stored', async () => {
    const scene = await threeMinutes()
    await scene.clock.advance(90_000)
    await scene.restart(NIGHT)
    scene.runtime.attach(CAPTAIN)
    scene.clock.sleep(NIGHT, timers)
    await scene.act({ type: 'stop' })
    expect(scene.task('t1').retro?.actualMs).toBeLessThanOrEqual(90_000)
  })

  test('are no part of a review when they begin while a team at rest is being resumed', async () => {
    const scene = await Scene.start(plan(1, { milestone: true }), {
      model: ({ name }) => name === 'commissar' && { ms: 3 * MINUTE, ...review('t1', 'pass') },
    })
    await scene.clock.advance(MINUTE)
    await scene.act({ type: 'pause' })
    await scene.runOut()
    const update = scene.store.update.bind(scene.store)
    vi.spyOn(scene.store, 'update').mockImplementationOnce(async (teamId, decide) => {
      await update(teamId, decide)
      scene.clock.sleep(NIGHT, timers)
    })
    await scene.act({ type: 'resume' })
    await scene.runOut()
    const [took] = scene.task('t1').reviews.map(({ startedAt = 0, reviewedAt }) => reviewedAt - startedAt)
    expect(took).toBeLessThan(5 * MINUTE)
  })

  test('are no part of a review whose verdict comes in after a pause', async () => {
    const scene = await Scene.start(plan(1, { milestone: true }), {
      model: ({ name }) => name === 'commissar' && { ms: 3 * MINUTE, ...review('t1', 'pass') },
    })
    vi.spyOn(scene.host, 'interrupt').mockReturnValue()
    await scene.clock.advance(MINUTE)
    await scene.act({ type: 'pause' })
    await sleep(scene, 10)
    await scene.call('review_task', { task_id: 't1', verdict: 'pass' }, 'commissar')
    const [took] = scene.task('t1').reviews.map(({ startedAt = 0, reviewedAt }) => reviewedAt - startedAt)
    expect(took).toBeLessThan(2 * MINUTE)
  })

  test('are left out when they begin while a commit awaits the lock', async () => {
    const scene = await threeMinutes()
    const update = scene.store.update.bind(scene.store)
    await scene.clock.advance(90_000)
    vi.spyOn(scene.store, 'update').mockImplementationOnce((teamId, decide) => {
      scene.clock.sleep(NIGHT, timers)
      return update(teamId, decide)
    })
    await scene.act({ type: 'stop' })
    expect(scene.task('t1').retro?.actualMs).toBeLessThanOrEqual(90_000)
  })
})
