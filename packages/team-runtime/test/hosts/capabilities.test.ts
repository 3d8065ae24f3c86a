import { describe, expect, test, vi } from 'vitest'
import { CAPTAIN, finish, members, Scene, tasks } from '../team/scene.ts'

const mixed = {
  members: [{ name: 'ada' }, { name: 'ben', agent: 'other' }],
  tasks: [
    { subject: 'First', assignee: 'ada' },
    { subject: 'Second', assignee: 'ben', dependencies: ['t1'], milestone: true },
  ],
}
const remote = { members: [{ name: 'ben', agent: 'other' }], tasks: tasks(1) }
const names = (requests: { who?: { name: string } }[] = []) => requests.map(({ who }) => who?.name)
const passing = () => ({ exitCode: 0, output: '' })

test('members of one team run on different hosts, each on its own route, and pass results on', async () => {
  const scene = await Scene.play(mixed, {
    host: { route: { provider: 'main', model: 'm' } },
    agents: { other: { route: { provider: 'other', model: 'o' } } },
  })
  expect(names(scene.host.requests)).toEqual(['ada', 'commissar', 'captain'])
  expect(scene.agents.other?.requests).toMatchObject([
    { who: { name: 'ben', agent: 'other', route: { provider: 'other' } } },
  ])
  expect(scene.told('ben')).toContain('> Result of First.')
  expect(scene.statuses).toEqual(['completed', 'completed'])
})

test('the result of create says where each member runs, if there is a choice', async () => {
  const plan = { members: [{ name: 'ada' }, { role: 'commissar', agent: 'other' }] }
  expect(await new Scene({ agents: { other: {} } }).create(plan)).toContain(
    'Members: ada (runs where you do), commissar (agent other).',
  )
  expect(await new Scene().create({ members: members('ada') })).toContain('Members: ada, commissar.')
})

test('a pause interrupts each member on its own host', async () => {
  const scene = await Scene.start(
    { ...mixed, tasks: tasks(2) },
    { agents: { other: {} }, model: () => ({ ms: Infinity }) },
  )
  const running = () => [scene.host.isRunning(scene.idOf('ada')), scene.agents.other?.isRunning(scene.idOf('ben'))]
  await scene.clock.advance(500)
  expect(running()).toEqual([true, true])
  await scene.act({ type: 'pause' })
  await scene.clock.advance(10)
  expect(running()).toEqual([false, false])
})

test('where no checks can run, a task at work that has one is paused and resumed, and gets no new one', async () => {
  const scene = await Scene.start(
    { members: members('ada'), tasks: [{ subject: 'Checked', check: 'npm test' }] },
    { host: { check: passing }, model: () => ({ ms: Infinity }) },
  )
  await scene.clock.advance(500)
  vi.spyOn(scene.host, 'cannotRunChecks').mockReturnValue('It has no shell.')
  await scene.act({ type: 'pause' })
  await scene.act({ type: 'resume' })
  expect(scene.team.phase).toBe('running')
  await expect(scene.call('revise', { edit: [{ task_id: 't1', check: 'make' }] })).rejects.toThrow('It has no shell.')
})

test.for(['nope', 'constructor'])('the agent "%s" is refused, with those that there are', async (agent) => {
  const scene = await Scene.start({ members: members('ada') }, { agents: { other: {} } })
  await expect(scene.call('add_member', { name: 'ben', agent })).rejects.toThrow('Use one of: other.')
  await expect(new Scene().create(remote)).rejects.toThrow('Leave out agent.')
})

test('a captain learns of the further hosts before it plans, if there are any', async () => {
  expect(await new Scene({ agents: { other: {} } }).runtime.planningNotes(CAPTAIN)).toContain('field agent: other.')
  expect(await new Scene().runtime.planningNotes(CAPTAIN)).not.toContain('field agent')
})

test('a stored member whose host is gone goes down with the cause, and the others go on', async () => {
  const scene = await Scene.start({ ...mixed, tasks: tasks(2) }, { agents: { other: {} } })
  await scene.clock.advance(500)
  scene.agents.other?.crash()
  scene.agents = {}
  await scene.restart()
  scene.runtime.attach(CAPTAIN)
  await scene.runOut()
  expect(scene.digests[0]).toContain('ben cannot run: The host lacks "other"')
  expect(scene.team.tasks.map(({ attempts }) => attempts.at(-1))).toMatchObject(
    Array(2).fill({ member: 'ada', outcome: 'completed' }),
  )
})

describe('delivery', () => {
  /** ben works for two steps before he finishes, and gets a message during the first. */
  async function written(delivery: 'step' | 'turn'): Promise<Scene> {
    const scene = await Scene.start(remote, {
      agents: { other: { capabilities: { delivery } } },
      model: ({ name, turn }) => name === 'ben' && (turn < 3 ? { work: {} } : turn === 3 && finish('t1')),
    })
    await scene.clock.advance(500)
    await scene.call('send_message', { to: 'ben', content: 'Use tabs.' })
    await scene.runOut()
    return scene
  }
  const sawIt = (scene: Scene) => scene.requests('ben').map(({ news }) => news.includes('Use tabs.'))

  test('by step brings mail with the next request', async () => {
    expect(sawIt(await written('step'))).toEqual([false, true, false])
  })

  test('by turn brings mail with the next turn', async () => {
    expect(sawIt(await written('turn')).slice(-2)).toEqual([false, true])
  })

  test('by turn cannot finish on old terms, and gets the new ones with the next turn', async () => {
    const scene = await Scene.start(remote, { agents: { other: { capabilities: { delivery: 'turn' } } } })
    await scene.clock.advance(500)
    await scene.call('revise', { edit: [{ task_id: 't1', description: 'In French.' }] })
    await scene.runOut()
    expect(scene.told('ben')).toMatch(/Not recorded: t1 changed.*> In French\..*t1 completed/s)
  })

  test('by turn is stopped by a budget in the middle of its turn', async () => {
    const scene = await Scene.play(
      { ...remote, budget_tokens: 600 },
      { agents: { other: { capabilities: { delivery: 'turn' } } }, model: () => ({ work: { ms: 2000 } }) },
    )
    expect([scene.team.pause?.by, scene.requests('ben').length]).toEqual(['budget', 5])
  })

  test('by pull gives work only to a member that has come for it, and takes it back at no cost', async () => {
    let away = true
    const scene = new Scene({ agents: { other: {} } })
    const wake = vi.fn(async () => {})
    Object.assign(scene.agents.other ?? {}, { isAway: () => away, wake })
    const come = async (present: boolean) => {
      away = !present
      scene.runtime.attach(CAPTAIN)
      await scene.clock.advance(10)
    }
    await scene.create(remote)
    await come(false)
    expect(scene.statuses).toEqual(['pending'])
    await come(true)
    const { text } = await scene.runtime.beforeStep(scene.idOf('ben'), { turn: 'one', input: 'wake' })
    expect(text).toMatch(/^Task t1 for ben/)
    await come(false)
    expect(scene.task('t1')).toMatchObject({
      status: 'pending',
      faults: 0,
      attempts: [{ cause: { code: 'member_left' } }],
    })
  })
})

describe('a host that counts no tokens', () => {
  const agents = { other: { capabilities: { usage: false } } }
  const refused = 'The host of ben does not count tokens'

  test('cannot be in a new team with a budget, the captain’s or the user’s', async () => {
    await expect(new Scene({ agents }).create({ ...remote, budget_tokens: 900 })).rejects.toThrow(refused)
    await expect(new Scene({ agents, settings: () => ({ budgetTokens: 900 }) }).create(remote)).rejects.toThrow(refused)
  })

  test('keeps a budget from being set later, until its member has gone', async () => {
    const scene = await Scene.start(remote, { agents })
    await expect(scene.call('revise', { budget_tokens: 900 })).rejects.toThrow(refused)
    await expect(scene.act({ type: 'set_budget', tokens: 900 })).rejects.toThrow(refused)
    await scene.call('remove_member', { name: 'ben' })
    await scene.act({ type: 'set_budget', tokens: 900 })
    await expect(scene.call('add_member', { name: 'cy', agent: 'other' })).rejects.toThrow('The host of cy')
  })

  test('cannot adopt a team that has a budget', async () => {
    const first = await Scene.start({ members: members('ada'), tasks: tasks(1), budget_tokens: 900 })
    await first.runtime.close()
    const second = new Scene({ store: first.store, host: { capabilities: { usage: false } } })
    await expect(second.runtime.call('fork', 'agent_teams_create', { adopt: first.teamId })).rejects.toThrow(
      'does not count tokens',
    )
  })
})

describe('a check', () => {
  const options = { host: { check: passing }, agents: { other: {} } }
  const checked = (assignee?: string) => ({ ...mixed, tasks: [{ subject: 'Fix', check: 'npm test', assignee }] })

  test('is refused if a member whose host cannot run it could get the task', async () => {
    for (const assignee of ['ben', undefined])
      await expect(new Scene(options).create(checked(assignee))).rejects.toThrow('This host has no shell.')
    const scene = await Scene.start(checked('ada'), options)
    await expect(scene.call('reassign_task', { task_id: 't1', assignee: 'ben' })).rejects.toThrow('no shell')
    await scene.runOut()
    expect(scene.statuses).toEqual(['completed'])
  })

  test('that anyone may get keeps such a member from joining', async () => {
    const scene = await Scene.start({ ...checked(), members: members('ada') }, options)
    await expect(scene.call('add_member', { name: 'ben', agent: 'other' })).rejects.toThrow('no shell')
  })

  test('cannot be claimed by a captain whose host cannot run it', async () => {
    const plan = { ...remote, tasks: [{ subject: 'Busy' }, { subject: 'Fix', check: 'npm test' }] }
    const scene = await Scene.start(plan, { agents: { other: { check: passing } } })
    await expect(scene.call('claim_task', { task_id: 't2' })).rejects.toThrow('no shell')
  })
})

test('after a restart only the members of a host that does not resume go on in new conversations', async () => {
  const scene = await Scene.start(
    { ...mixed, tasks: ['ada', 'ben', 'ada', 'ben'].map((assignee) => ({ subject: `For ${assignee}`, assignee })) },
    { agents: { other: { capabilities: { resumes: false } } } },
  )
  await scene.clock.advance(1500)
  const [ada, ben] = [scene.idOf('ada'), scene.idOf('ben')]
  await scene.restart()
  scene.runtime.attach(CAPTAIN)
  await scene.runOut()
  expect([scene.idOf('ada') === ada, scene.idOf('ben') === ben]).toEqual([true, false])
  expect(scene.told('ben')).toMatch(/^Task t4 for ben.*may be half done/s)
  expect(new Set(scene.statuses)).toEqual(new Set(['completed']))
})

test('a further host must be able to start its members in the team’s directory, and is told which', async () => {
  const directory = '/projects/shop'
  await expect(new Scene({ directory, agents: { other: {} } }).create(remote)).rejects.toThrow("team's directory")
  const scene = await Scene.play(remote, { directory, agents: { other: { capabilities: { directory: true } } } })
  expect(scene.requests('ben')).toMatchObject([{ who: { directory } }])
})
