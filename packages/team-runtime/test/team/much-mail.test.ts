import { describe, expect, test } from 'vitest'
import { broken, finish, members, Scene, tasks } from './scene.ts'

const large = Array.from({ length: 8 }, (_, index) => `<${index}>${'0123456789'.repeat(6000)}</${index}>`)
const small = Array.from({ length: 1000 }, (_, index) => `<${index}>`)
const marks = (text: string) => text.match(/<\d+>/g) ?? []
const longest = (scene: Scene, name: string) => Math.max(...scene.requests(name).map(({ news }) => news.length))

describe.for([
  ['a member at work', 'ada', 'captain', 1],
  ['an idle member', 'ada', 'captain', 0],
  ['the captain', 'captain', 'ada', 0],
] as const)('for %s', ([, to, from, taskCount]) => {
  async function send(contents: string[], task: object = {}): Promise<Scene> {
    const scene = await Scene.start(
      { members: members('ada', 'ben'), tasks: [...tasks(taskCount), { subject: 'Other', assignee: 'ben', ...task }] },
      {
        model: ({ name, turn, brief, news }) =>
          name === 'ada' && brief && (turn === 1 || marks(news).length > 0 ? { work: {} } : finish('t1')),
      },
    )
    for (const content of contents) await scene.call('send_message', { to, content }, from)
    await scene.runOut()
    // An idle member answers each portion, and so many exchanges with no task ending are put before the user.
    const chatty = contents === small && to === 'ada' && taskCount === 0
    expect(scene.team.pause?.reason.code).toBe(chatty ? 'many_messages' : undefined)
    await scene.act({ type: 'resume' })
    await scene.runOut()
    expect([scene.team.pause, new Set(scene.statuses)]).toEqual([undefined, new Set(['completed'])])
    return scene
  }

  test.for([{}, { key: 'm1' }])(
    'eight messages of 60 kB make a small prompt, and each can be read whole (%j)',
    async (task) => {
      const scene = await send(large, task)
      expect(longest(scene, to)).toBeLessThan(30_000)
      expect(marks(scene.told(to))).toEqual(large.flatMap(marks))
      const ids = [...scene.told(to).matchAll(/with task_id (\S+)\]/g)].map(([, id = '']) => id)
      expect(await Promise.all(ids.map((id) => scene.readAll(id, to)))).toEqual(large)
    },
  )

  test('a thousand small messages come in portions, each once and in order', { timeout: 60_000 }, async () => {
    const scene = await send(small)
    expect(longest(scene, to)).toBeLessThan(10_000)
    expect(marks(scene.told(to))).toEqual(small)
    expect(await scene.readAll('m1000', to)).toBe('<999>')
  })
})

test('large mail that a full conversation never took is small in the next one too', async () => {
  const scene = await Scene.start(
    { members: members('ada'), tasks: tasks(1) },
    { model: ({ name, turn }) => name === 'ada' && turn === 1 && broken('context') },
  )
  for (const content of large) await scene.call('send_message', { to: 'ada', content })
  await scene.runOut()
  expect([scene.statuses, scene.team.members[0]?.formerIds?.length]).toEqual([['completed'], 1])
  expect(marks(scene.told('ada'))).toHaveLength(8)
  expect(longest(scene, 'ada')).toBeLessThan(30_000)
})

test('status gives an agent its own mail, and nobody else’s', async () => {
  const scene = await Scene.start({ members: members('ada', 'ben') })
  await scene.call('send_message', { to: 'ada', content: 'For ada.' })
  expect(await scene.call('status', { task_id: 'm1' }, 'ada')).toBe('Message from the captain:\n> For ada.')
  for (const name of ['ben', 'captain'])
    await expect(scene.call('status', { task_id: 'm1' }, name)).rejects.toThrow('You have no message m1.')
})
