import { describe, expect, test } from 'vitest'
import { finish, members, review, Scene, tasks } from './scene.ts'

const MINUTE = 60_000
const NIGHT = 8 * 60 * MINUTE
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

  test('are no part of a review', async () => {
    const scene = await Scene.start(plan(1, { milestone: true }), {
      model: ({ name }) => name === 'commissar' && { ms: 3 * MINUTE, ...review('t1', 'pass') },
    })
    await sleep(scene, MINUTE)
    await scene.runOut()
    const [{ startedAt = 0, reviewedAt = Infinity } = {}] = scene.task('t1').reviews
    expect(reviewedAt - startedAt).toBeLessThanOrEqual(3 * MINUTE)
    expect(scene.requests('commissar')).toHaveLength(1)
  })

  test('leave the forecast in minutes, on waking and for the next team', async () => {
    const scene = await threeMinutes()
    await sleep(scene, 90_000)
    const inMinutes = /Forecast: \d+ (s|min) to \d\d? min more/
    expect(await scene.call('status')).toMatch(inMinutes)
    await scene.runOut()
    await scene.create(plan(2))
    expect(await scene.call('status')).toMatch(inMinutes)
  })

  test('are left out when the user acts before any timer has fired', async () => {
    const scene = await threeMinutes()
    await sleep(scene, 90_000)
    await scene.act({ type: 'stop' })
    expect(scene.task('t1').retro?.actualMs).toBeLessThanOrEqual(90_000)
  })
})
