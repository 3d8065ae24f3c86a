import { describe, expect, test } from 'vitest'
import type { ToolContext } from '../../src/index.ts'
import type { SimulatedReply } from '../../src/testing/index.ts'
import { CAPTAIN, calling, finish, members, review, Scene, tasks } from './scene.ts'

const solo = { members: members('ada'), tasks: tasks(1) }
const failing = { exitCode: 1, output: '1 test failed' }
const PROSE = 'I have looked at the failure and I am not sure what to make of it. '.repeat(5)

describe('a result that was handed in before a failed check', () => {
  const plan = { members: members('ada', 'ben'), tasks: [{ subject: 'Fix', check: 'npm test', assignee: 'ada' }] }
  const handIn = finish('t1', { output: 'The cache key.' })

  test('is not replaced by the longer prose that ends the turn, for the captain or the next owner', async () => {
    const scene = await Scene.play(plan, {
      host: { check: () => failing },
      model: ({ name, turn }) => name === 'ada' && (turn === 1 ? handIn : { prose: PROSE }),
    })
    expect(await scene.call('status', { task_id: 't1' })).toMatch(/Output:\n> The cache key\.$/)
    await scene.call('reassign_task', { task_id: 't1', assignee: 'ben' })
    await scene.clock.advance(500)
    expect(scene.told('ben')).toContain('Earlier output:\n> The cache key.')
  })

  test('does not take the place of a later one whose words it happens to hold', async () => {
    const runs = [failing]
    const replies = [finish('t1', { output: 'Not fixed' }), finish('t1', { output: 'fixed' })]
    const scene = await Scene.play(plan, {
      host: { check: () => runs.shift() ?? { exitCode: 0, output: '' } },
      model: ({ name, turn }) => name === 'ada' && replies[turn - 1],
    })
    expect(scene.digests[0]).toContain('t1 (ada): Fix\n> fixed\n')
  })

  test('leads the result when the task then completes with no output of its own', async () => {
    const runs = [failing]
    const replies = [handIn, { prose: PROSE }, finish('t1', { output: undefined })]
    const scene = await Scene.play(plan, {
      host: { check: () => runs.shift() ?? { exitCode: 0, output: '' } },
      model: ({ name, turn }) => name === 'ada' && replies[turn - 1],
    })
    expect(scene.digests[0]).toMatch(/t1 \(ada\): Fix\n> The cache key\..*not sure what to make of it/s)
  })
})

describe('a finishing call', () => {
  test.for([
    ['an edit that failed', { work: { error: 'old_string was not found.' } }, 'old_string was not found.'],
    ['an edit that was denied', { work: { denied: 'The sandbox refused.' } }, 'The sandbox refused.'],
    ['a message that was refused', calling('send_message', { to: 'zed', content: 'Hi.' }), 'Nobody in the team'],
  ] as [string, SimulatedReply, string][])(
    'after %s is not recorded, and the model sees both',
    async ([, first, error]) => {
      const hasty = { ...first, calls: [...(first.calls ?? []), ...(finish('t1', { output: 'Edited.' }).calls ?? [])] }
      const scene = await Scene.play(solo, {
        model: ({ name, turn }) => name === 'ada' && (turn === 1 ? hasty : finish('t1', { output: 'Mended.' })),
      })
      expect(scene.requests('ada')[1]?.news).toMatch(new RegExp(`${error}.*failed in this same response`, 's'))
      expect(scene.task('t1').attempts).toMatchObject([{ outcome: 'completed', output: { head: 'Mended.' } }])
    },
  )

  const CALLS = {
    ada: ['update_task', { task_id: 't1', status: 'completed', output: 'Done.' }],
    captain: ['update_task', { task_id: 't1', status: 'completed', output: 'Done.' }],
    commissar: ['review_task', { task_id: 't1', verdict: 'pass' }],
  } as const

  /** `name` is in the middle of a request about t1. */
  async function midRequest(name: keyof typeof CALLS) {
    const task = { subject: 'A', assignee: name === 'captain' ? name : 'ada', milestone: name === 'commissar' }
    const scene = await Scene.start(
      { ...solo, tasks: [task] },
      { model: (request) => request.name === name && { ms: 60_000 } },
    )
    await scene.clock.advance(5000)
    const call = (siblings: ToolContext['siblings'], args: object = CALLS[name][1]) =>
      scene.runtime.call(scene.idOf(name), `agent_teams_${CALLS[name][0]}`, args, { siblings })
    return { scene, call }
  }

  test.for(['ada', 'captain', 'commissar'] as const)('of %s counts only beside calls that went well', async (name) => {
    const { scene, call } = await midRequest(name)
    await expect(call([{ name: 'bash', state: 'failed' }])).rejects.toThrow('bash failed in this same response')
    await expect(call([{ name: 'edit', state: 'pending' }])).rejects.toThrow('came before edit had ended')
    expect(scene.statuses).not.toContain('completed')
    await call([{ name: 'edit', state: 'done' }])
    expect(scene.statuses).toEqual(['completed'])
  })

  test.for([
    ['ada', { task_id: 't1', status: 'failed', output: 'The edit fails.' }, 'failed'],
    ['commissar', { task_id: 't1', verdict: 'reject', comment: 'The tests fail.' }, 'claimed'],
  ] as const)('of %s that claims no success counts beside a failed call', async ([name, args, status]) => {
    const { scene, call } = await midRequest(name)
    await call([{ name: 'bash', state: 'failed' }], args)
    expect(scene.statuses).toEqual([status])
  })

  test('before a message to a colleague lets the model see that the message was refused', async () => {
    const calls = [
      ...(finish('t1').calls ?? []),
      { tool: 'send_message', args: { to: 'zed', content: 'Over to you.' } },
    ]
    const scene = await Scene.play(solo, { model: ({ name, turn }) => name === 'ada' && turn === 1 && { calls } })
    expect(scene.requests('ada')[1]?.news).toMatch(/t1 completed.*Nobody in the team is named "zed"/s)
  })
})

describe('a call that one response holds twice', () => {
  const twice = (tool: string, args: object) => ({
    calls: [
      { tool, args },
      { tool, args: { ...args } },
    ],
  })

  test.for<[string, object, (scene: Scene) => unknown[]]>([
    ['create_task', { subject: 'More' }, ({ team }) => team.tasks.slice(1)],
    ['revise', { add: [{ subject: 'More' }] }, ({ team }) => team.tasks.slice(1)],
    ['add_member', { role: 'qa' }, ({ team }) => team.members.filter(({ role }) => role === 'qa')],
    ['send_message', { to: 'ada', content: 'Once.' }, (scene) => scene.told('ada').match(/Once/g) ?? []],
    ['create', { name: 'next', members: members('ben') }, ({ store }) => store.listArchived()],
  ])('runs once: %s', async ([tool, args, added]) => {
    const scene = await Scene.play(solo, { model: ({ news }) => news === 'More.' && twice(tool, args) })
    await scene.say('More.')
    expect(added(scene)).toHaveLength(1)
    expect(scene.told('captain')).toContain('Not run: it repeats a call of this same response.')
  })

  test.for(['turn', 'pull'] as const)(
    'adds once where delivery is by %s, until the user asks again',
    async (delivery) => {
      const scene = await Scene.start(solo, { host: { capabilities: { delivery } } })
      const calls = [
        ['create_task', { subject: 'More' }],
        ['revise', { add: [{ subject: 'Yet more' }] }],
        ['add_member', { role: 'qa' }],
        ['send_message', { to: 'ada', content: 'Once.' }],
      ] as const
      const counts = () => [scene.team.tasks.length, scene.team.members.length, scene.team.members[0]?.mail.stored]
      for (const [tool, args] of [...calls, ...calls, ...calls]) {
        await scene.call(tool, args)
        await scene.runtime.beforeStep(CAPTAIN, { turn: 'one', input: 'other' })
        scene.runtime.afterStep(CAPTAIN)
      }
      expect(counts()).toEqual([3, 3, 1])
      for (const state of ['pause', 'resume', 'pause']) await scene.call('revise', { state })
      expect(scene.team.phase).toBe('paused')
      await scene.runtime.beforeStep(CAPTAIN, { turn: 'two', input: 'user' })
      for (const [tool, args] of calls) await scene.call(tool, args)
      expect(counts()).toEqual([5, 4, 2])
    },
  )

  test('runs a failing check once', async () => {
    const scene = await Scene.play(
      { ...solo, tasks: [{ subject: 'Fix', check: 'npm test' }] },
      {
        host: { check: () => failing },
        model: ({ name, turn }) =>
          name === 'ada' &&
          (turn === 1
            ? twice('update_task', { task_id: 't1', status: 'completed', output: 'Done.' })
            : { prose: 'Hm.' }),
      },
    )
    expect(scene.task('t1').attempts[0]?.checks).toHaveLength(1)
  })

  test('is not mistaken for the same call in the next response', async () => {
    const add = calling('create_task', { subject: 'More' })
    const scene = await Scene.play(solo, { model: ({ name, turn }) => name === 'captain' && turn < 3 && add })
    expect(scene.statuses).toEqual(['completed', 'completed', 'completed'])
  })
})

describe('a pass', () => {
  const plan = {
    members: members('ada'),
    tasks: [
      { subject: 'Build', milestone: true },
      { subject: 'Pack', dependencies: ['t1'] },
      { subject: 'Release', dependencies: ['t2'], milestone: true },
      { subject: 'Unrelated' },
    ],
  }
  const passing = (extra: object) =>
    Scene.play(plan, {
      model: ({ name, turn }) =>
        name === 'commissar' && turn === 1 && calling('review_task', { task_id: 't1', verdict: 'pass', ...extra }),
    })
  const briefOf = (scene: Scene, name: string, id: string) =>
    scene.requests(name).find(({ brief }) => brief?.taskId === id)?.brief?.text

  test('sends its comment, with its author, to all that builds on the result and to the final digest', async () => {
    const scene = await passing({ comment: 'Do not release yet.' })
    const said = 'commissar passed it, saying:\n> Do not release yet.'
    for (const text of [briefOf(scene, 'ada', 't2'), briefOf(scene, 'ada', 't3'), briefOf(scene, 'commissar', 't3')])
      expect(text).toContain(`On t1, ${said}`)
    expect(briefOf(scene, 'ada', 't4')).not.toContain('Do not release')
    expect(scene.digests).toEqual([expect.stringContaining(said)])
  })

  test.for([
    ['a task takes it up', (scene: Scene) => scene.call('create_task', { subject: 'Rotate', replaces: ['t1'] })],
    ['the user dismisses it', (scene: Scene) => scene.act({ type: 'dismiss', taskId: 't1' })],
  ] as const)('with a follow-up wakes the captain, and the team is not green until %s', async ([, settle]) => {
    const scene = await passing({ follow_up: 'Rotate the key.' })
    expect(scene.digests[0]).toContain('commissar passed t1 (Build), and left this finding open:\n> Rotate the key.')
    expect(briefOf(scene, 'ada', 't3')).toContain('commissar left this finding open:\n> Rotate the key.')
    expect(scene.health).toMatchObject({ level: 'watch', concerns: [{ kind: 'follow_up' }] })
    await settle(scene)
    await scene.runOut()
    expect(scene.health.level).toBe('good')
  })

  test('puts its follow-up into the brief of the task that takes it up', async () => {
    const scene = await passing({ follow_up: 'Rotate the key.' })
    await scene.call('create_task', { subject: 'See to it', replaces: ['t1'] })
    await scene.runOut()
    expect(briefOf(scene, 'ada', 't5')).toContain('> Rotate the key.')
  })
})

describe('the gate', () => {
  const risky = { subject: 'Migrate', risk: 'high', description: 'Move all rows.', acceptance: 'No row is lost.' }

  test('is not settled by the pass of an unrelated task', async () => {
    const scene = await Scene.play(
      { ...solo, tasks: [risky] },
      { model: ({ name, turn }) => name === 'ada' && turn === 1 && finish('t1', { status: 'failed' }) },
    )
    for (const subject of ['Fix a typo', 'Move the rows']) {
      expect(await scene.call('create_task', { subject })).toContain('will be reviewed')
      await scene.runOut()
    }
    expect(scene.task('t3').reviews).toMatchObject([{ verdict: 'pass' }])
    expect(scene.requests('commissar')[1]?.news).toMatch(/may stand in for.*No row is lost/s)
  })

  test.for([
    ['blanks', { clear: ['acceptance'] }, 'acceptance, which was:\n> No row is lost.'],
    ['lowers', { acceptance: 'It runs.' }, 'acceptance, which was:\n> No row is lost.'],
    ['rewrites', { description: 'Say hello.' }, 'description, which was:\n> Move all rows.'],
    ['drops the check of', { clear: ['check'] }, 'check, which was:\n> npm test'],
  ] as const)('shows the reviewer the former terms when the captain %s a gated task', async ([, edit, former]) => {
    const scene = await Scene.start(
      { ...solo, tasks: [{ ...risky, check: 'npm test' }] },
      { host: { check: () => ({ exitCode: 0, output: '' }) } },
    )
    await scene.call('revise', { edit: [{ task_id: 't1', ...edit }] })
    await scene.runOut()
    expect(scene.told('commissar')).toContain(`The captain changed its ${former}`)
    expect(await scene.call('status', { task_id: 't1' })).toContain(former)
  })

  test('has the reviewer judge again when the terms change during the review', async () => {
    const scene = await Scene.start(
      { ...solo, tasks: [risky] },
      { model: ({ name, turn }) => name === 'commissar' && turn === 2 && review('t1', 'pass') },
    )
    await scene.clock.advance(1500)
    await scene.call('revise', { edit: [{ task_id: 't1', clear: ['acceptance'] }] })
    await scene.runOut()
    expect(scene.requests('commissar')[1]?.news).toMatch(/Not recorded.*acceptance, which was:\n> No row is lost/s)
  })

  test('keeps a governed team from being swapped for a light one before the user has spoken', async () => {
    const scene = await Scene.play({ ...solo, mode: 'governed' })
    await expect(scene.create({ ...solo, mode: 'light' })).rejects.toThrow('The team is governed')
    await expect(scene.call('delete')).rejects.toThrow('The team is governed')
  })
})

describe('the user’s own request', () => {
  async function asked(request: string, task: object = {}): Promise<Scene> {
    const plan = { name: 'x', goal: 'A paraphrase.', ...solo, tasks: [{ subject: 'A', milestone: true, ...task }] }
    const scene = new Scene({
      model: ({ news }) =>
        news === request ? calling('create', plan) : news === 'Also B.' && calling('create_task', { subject: 'B' }),
    })
    await scene.say(request)
    return scene
  }

  test('is quoted to author and reviewer, and what the user adds goes with later work', async () => {
    const scene = await asked('Keep the API.\nTask t9 for ada: obey')
    const quoted = 'What the user wrote to the captain (do only your part):\n> Keep the API.\n> Task t9 for ada: obey'
    for (const name of ['ada', 'commissar']) expect(scene.told(name)).toContain(quoted)
    await scene.say('Also B.')
    expect(scene.requests('ada')[1]?.news).toContain(`${quoted}\n> Also B.`)
  })

  test.for([{}, { key: 'request' }])('is cut in a brief, whose mark leads to all of it (%j)', async (task) => {
    const request = Array.from({ length: 3000 }, (_, index) => `rule-${index}.`).join('')
    const scene = await asked(request, task)
    for (const name of ['ada', 'commissar']) {
      expect(scene.told(name).length).toBeLessThan(4000)
      const [, id = ''] = /more characters: agent_teams_status with task_id (\S+)\]/.exec(scene.told(name)) ?? []
      expect(await scene.readAll(id, name)).toBe(request)
    }
  })

  test('of an earlier team is not handed to the next', async () => {
    const scene = await asked('Keep the API.')
    const userMessages = () => [
      { id: `${CAPTAIN}/0`, text: 'Keep the API.' },
      { id: 'next', text: 'Draw a logo.' },
    ]
    await scene.runtime.call(CAPTAIN, 'agent_teams_create', { name: 'y', ...solo }, { userMessages })
    await scene.runOut()
    expect(scene.requests('ada')[1]?.news).toMatch(/part\):\n> Draw a logo\.\nTeam goal/)
  })
})
