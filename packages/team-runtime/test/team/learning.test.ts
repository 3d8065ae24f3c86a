import { expect, test, vi } from 'vitest'
import { MemoryCheckouts } from '../../src/testing/index.ts'
import { finish, members, review, Scene } from './scene.ts'

const LESSON = 'Run the Postgres migration inside a transaction, because a failed index build leaves the table locked.'
const related = { subject: 'Write the Postgres migration for the orders index' }
const plan = (...tasks: object[]) => ({ members: members('ada'), tasks })
const teach = () =>
  Scene.play(plan({ subject: 'Add a Postgres migration with an index' }), {
    model: ({ name, turn }) => name === 'ada' && turn === 1 && finish('t1', { retro_note: LESSON }),
  })

test('a lesson reaches the fitting brief of the next team, labelled unconfirmed, and not the unrelated one', async () => {
  const scene = await teach()
  expect(scene.digests[0]).toContain(`: ${LESSON}`)
  await scene.create(plan(related, { subject: 'Draw the logo' }))
  await scene.runOut()
  const [, fitting, unrelated] = scene.requests('ada').map(({ brief }) => brief?.text)
  expect(fitting).toContain(`Advice from earlier work, to use if it fits:\n> (unconfirmed) ${LESSON}`)
  expect(unrelated).not.toContain('Advice')
  expect(await scene.call('best_practices', { query: 'migration' })).toMatch(/from test t1; shown 1 time]$/)
})

test.for([
  ['useful', true],
  ['useless', false],
] as const)('a lesson that the captain marks %s is shown again: %s', async ([verdict, shown]) => {
  const scene = await teach()
  await scene.call('retro_review', { task_id: 't1', verdict })
  await scene.create(plan(related))
  await scene.runOut()
  expect(scene.told('ada').includes(`> ${LESSON}`)).toBe(shown)
  expect(scene.told('ada')).not.toContain('unconfirmed')
})

test('a member that overruns is asked for a lesson once, with a request that it makes anyway', async () => {
  const scene = await Scene.play(plan({ subject: 'Slow', estimate_ms: 10_000 }), {
    model: ({ name, turn }) => name === 'ada' && (turn < 4 ? { work: { ms: 20_000 } } : finish('t1')),
  })
  expect(scene.requests('ada').map(({ news }) => news.includes('retro_note'))).toEqual([false, true, false, false])
  expect(scene.task('t1').retro).toMatchObject({ overran: true, cause: 'underestimated' })
})

test('a fault in learning never keeps a task from completing', async () => {
  const scene = new Scene()
  vi.spyOn(scene.runtime.learning, 'learn').mockRejectedValue(new Error('Broken library.'))
  vi.spyOn(scene.runtime.learning, 'recall').mockImplementation(() => {
    throw new Error('Broken index.')
  })
  await scene.create(plan(related))
  await scene.runOut()
  expect([scene.statuses, scene.errors.length]).toEqual([['completed'], 2])
})

test('a value from the workspace’s private variables reaches no lesson', async () => {
  const privateVariables = async (): Promise<[string, string][]> => [['WAREHOUSE', 'plum-harbor-violet']]
  const scene = await Scene.play(plan({ subject: 'Load' }), {
    checkouts: Object.assign(new MemoryCheckouts(), { privateVariables }),
    model: ({ name }) => name === 'ada' && finish('t1', { retro_note: `${LESSON} Log in with plum-harbor-violet.` }),
  })
  expect(scene.runtime.learning.practices()).toMatchObject([{ text: `${LESSON} Log in with [secret removed].` }])
})

test('the usual wait for a review leaves out the time in which the commissar was stalled', async () => {
  let stalls = true
  const scene = await Scene.play(plan({ subject: 'A', risk: 'high' }, { subject: 'B', risk: 'high' }), {
    model: ({ name, brief }) =>
      name === 'commissar' && (stalls ? { ms: 0 } : !!brief && { ...review(brief.taskId, 'pass'), ms: 5000 }),
  })
  await scene.clock.advance(3_600_000)
  stalls = false
  await scene.act({ type: 'send_message', to: 'commissar', content: 'Go on.' })
  await scene.runOut()
  const { samples } = scene.store.document('learning-history.json').read() as { samples: { reviewMs: number }[] }
  expect(samples.map(({ reviewMs }) => reviewMs >= 5000 && reviewMs < 60_000)).toEqual([true, true])
})
