import { describe, expect, test } from 'vitest'
import type { SimulatedReply, SimulatedRequest } from '../../src/testing/index.ts'
import { finish, members, review, Scene, type SceneOptions, tasks } from './scene.ts'

const OPENING = 4000

/** Each task takes `reads` requests that add `tokens` each, and all but the newest part of a request is cached. */
function reader(reads: number, tokens: number, caches = true) {
  return ({ brief, history, news }: SimulatedRequest): SimulatedReply | undefined => {
    if (brief?.kind !== 'task' || news.includes('Message from')) return undefined
    const isRead = ({ text }: { text: string }) => text === 'Worked.'
    const size = OPENING + history.filter(isRead).length * tokens
    const fresh = !caches ? size : history.length > 1 ? tokens : OPENING
    const usage = { fresh, cached: size - fresh, output: 20 }
    const done = history.slice(history.findLastIndex(({ text }) => text === brief.text)).filter(isRead).length
    return { usage, ...(done < reads ? { work: { file: `${brief.taskId}/${done}.ts` } } : finish(brief.taskId)) }
  }
}
const heavy = reader(5, 2000)

const play = (planned: object[], model: SceneOptions['model'], options?: SceneOptions) =>
  Scene.play({ members: members('ada'), tasks: planned }, { model, ...options })

/** Each attempt's conversation, numbered in order of appearance. */
function conversations({ team }: Scene): number[] {
  const ids = team.tasks.flatMap(({ attempts }) => attempts.map(({ sessionId }) => sessionId))
  return ids.map((id) => [...new Set(ids)].indexOf(id))
}

describe('a member takes its next task', () => {
  test('afresh after heavy reading, at no cost in requests', async () => {
    const scene = await play(tasks(3), heavy)
    expect([conversations(scene), scene.requests('ada').length]).toEqual([[0, 1, 2], 18])
  })

  test('where it is after light work, unless nothing is cached', async () => {
    expect(conversations(await play(tasks(3), reader(1, 500)))).toEqual([0, 0, 0])
    expect(conversations(await play(tasks(3), reader(1, 500, false)))).toEqual([0, 1, 2])
  })

  test('where it is if the price of cached tokens makes that cheaper', async () => {
    const host = { route: { provider: 'deep', model: 'flash' } }
    const settings = () => ({ prices: { 'deep/flash': { input: 1, cachedInput: 0.005, output: 2 } } })
    expect(conversations(await play(tasks(2), heavy, { host, settings }))).toEqual([0, 0])
  })

  test.for([
    ['names its files', { description: 'See t1/0.ts, t1/1.ts and t1/2.ts.' }],
    ['declares its files', { writes: ['t1/0.ts', 't1/1.ts', 't1/2.ts'] }],
    ['builds on that work alone', { dependencies: ['t1'] }],
  ] as const)('where it is if the task %s', async ([, terms]) => {
    expect(conversations(await play([{ subject: 'A' }, { subject: 'B', ...terms }], heavy))).toEqual([0, 0])
  })

  test('where it is if the user has told it something', async () => {
    const scene = await Scene.start({ members: members('ada'), tasks: tasks(2) }, { model: heavy })
    await scene.act({ type: 'send_message', to: 'ada', content: 'Use tabs from now on.' })
    await scene.runOut()
    expect([scene.statuses, conversations(scene)]).toEqual([Array(2).fill('completed'), [0, 0]])
  })

  test('as freshStart says', async () => {
    expect(conversations(await play(tasks(2), heavy, { limits: { freshStart: 'never' } }))).toEqual([0, 0])
    expect(conversations(await play(tasks(2), reader(0, 0), { limits: { freshStart: 'always' } }))).toEqual([0, 1])
  })
})

describe('a rejected task', () => {
  const planned = [{ subject: 'Gated', risk: 'high', estimate_level: 'L' }, ...tasks(2)]
  const rejectsOnce: SceneOptions['model'] = (request) =>
    request.name === 'commissar' && request.turn === 1 ? review('t1', 'reject', 'No.') : heavy(request)

  test('goes back to the conversation that did it, which is let go only once it has passed', async () => {
    const scene = await Scene.start({ members: members('ada'), tasks: planned }, { model: rejectsOnce })
    const released: [string, string | undefined][] = []
    Object.assign(scene.host, { release: (id: string) => released.push([id, scene.statuses[0]]) })
    await scene.runOut()
    expect(conversations(scene)).toEqual([0, 0, 1, 2])
    await scene.act({ type: 'archive' })
    const [first, , ...others] = scene.team.tasks.flatMap(({ attempts }) => attempts.map(({ sessionId }) => sessionId))
    expect(released.map(([id]) => id)).toEqual(expect.arrayContaining(others))
    expect(released.filter(([id]) => id === first)).toEqual([[first, 'completed']])
  })

  test('does not go back to one that died with the process', async () => {
    const host = { capabilities: { resumes: false } }
    const scene = await Scene.start({ members: members('ada'), tasks: planned }, { model: rejectsOnce, host })
    await scene.clock.advance(9000)
    expect(scene.statuses).toEqual(['pending', 'in_progress', 'pending'])
    await scene.restart()
    scene.runtime.attach(scene.team.captainSessionId)
    await scene.runOut()
    const [first, second] = scene.task('t1').attempts
    expect([second?.outcome, second?.sessionId === first?.sessionId]).toEqual(['completed', false])
  })
})

test('a task goes to the member that has read its files', async () => {
  const second = (key: string) => ({
    subject: `After ${key}`,
    description: `See ${key}/0.ts.`,
    dependencies: ['t1', 't2'],
  })
  const planned = [...tasks(2), { subject: 'Other', dependencies: ['t1', 't2'] }, second('t1')]
  const scene = await Scene.play({ members: members('ada', 'bo'), tasks: planned }, { model: heavy })
  const swapped = await Scene.play(
    { members: members('ada', 'bo'), tasks: planned.with(3, second('t2')) },
    { model: heavy },
  )
  expect([scene, swapped].map((each) => each.task('t4').attempts[0]?.member)).toEqual(['ada', 'bo'])
})

test('a message beside the finishing call is sent, though the member then moves on', async () => {
  const scene = await play(tasks(2), (request) => {
    const reply = heavy(request)
    const mail = { tool: 'send_message', args: { to: 'captain', content: 'Mind the gap.' } }
    return request.turn === 6 && reply?.calls ? { ...reply, calls: [...reply.calls, mail] } : reply
  })
  expect([conversations(scene), scene.digests.join()]).toEqual([[0, 1], expect.stringContaining('Mind the gap.')])
})

test('every conversation stays known, with no list of them that grows', async () => {
  const scene = await play(tasks(30), heavy)
  const ids = scene.team.tasks.map(({ attempts }) => attempts[0]?.sessionId ?? '')
  const standings = () => new Set(ids.slice(0, -1).map((id) => scene.runtime.whoIs(id)?.standing))
  expect(scene.team.members[0]).toMatchObject({ formerIds: [ids.at(-2)], parked: [] })
  await scene.restart()
  expect([new Set(ids).size, standings()]).toEqual([30, new Set(['former'])])
  await scene.act({ type: 'archive' })
  await scene.restart()
  expect([standings(), scene.store.document('retired-members.json').read()]).toEqual([new Set(['retired']), [ids[0]]])
})
