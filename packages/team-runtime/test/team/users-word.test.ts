import { describe, expect, test, vi } from 'vitest'
import { type ToolContext, Views } from '../../src/index.ts'
import { CAPTAIN, calling, finish, members, Scene, type SceneOptions, tasks } from './scene.ts'

const editing = { work: { ms: 1000, file: 'a.txt' } }
const small = { members: members('ada'), tasks: tasks(2) }
const isReadOnly = (scene: Scene, name: string) => scene.runtime.whoIs(scene.idOf(name))?.readOnly

describe.for(['the team', 'the user'])('a captain that holds a task, in a turn that %s started,', (starter) => {
  /** It edits until it is told that the team is paused. Each request costs 120 tokens. */
  async function atWork(options: SceneOptions = {}): Promise<Scene> {
    const byUser = starter === 'the user'
    const plan = { name: 'own', tasks: [{ subject: 'Mine', assignee: 'captain' }] }
    const scene = new Scene({
      ...options,
      model: ({ news }) =>
        news === 'Do it.'
          ? calling('create', plan)
          : news.includes('Go on with t1')
            ? finish('t1')
            : /is paused|have ended/.test(news)
              ? { prose: 'I see.' }
              : editing,
    })
    if (byUser) scene.host.say(CAPTAIN, 'Do it.')
    else await scene.create(plan)
    await scene.clock.advance(4500)
    scene.teamId = scene.runtime.teamOf(CAPTAIN)?.id ?? ''
    expect([scene.statuses, scene.team.captain.turn?.origin]).toEqual([['in_progress'], byUser ? 'user' : 'team'])
    return scene
  }

  test.for(['pause', 'stop'] as const)('is interrupted, and makes no request after the user’s %s', async (type) => {
    const scene = await atWork()
    const made = scene.host.requests.length
    await scene.act({ type })
    await scene.clock.advance(10)
    expect(scene.host.isRunning(CAPTAIN)).toBe(false)
    await scene.runOut()
    expect(scene.host.requests).toHaveLength(made)
  })

  test.for(['pause', 'stop'] as const)(
    'may not write, and is held at its next step, after a %s whose interrupt is lost',
    async (type) => {
      const scene = await atWork()
      const made = scene.host.requests.length
      scene.host.interrupt = () => {}
      expect(isReadOnly(scene, 'captain')).toBe(false)
      await scene.act({ type })
      expect(isReadOnly(scene, 'captain')).toBe(true)
      await scene.runOut()
      expect(scene.host.requests).toHaveLength(made)
    },
  )

  test('stops when the budget is spent, and goes on when the user raises it', async () => {
    const scene = await atWork({ settings: () => ({ budgetTokens: 600 }) })
    await scene.runOut()
    expect([scene.team.pause?.by, scene.host.requests.length, isReadOnly(scene, 'captain')]).toEqual([
      'budget',
      5,
      true,
    ])
    await scene.act({ type: 'set_budget', tokens: 5000 })
    await scene.runOut()
    expect(scene.task('t1').attempts).toMatchObject([{ member: 'captain', outcome: 'completed' }])
  })

  test('answers the user while paused, but can neither write nor finish until they resume', async () => {
    const scene = await atWork()
    await scene.act({ type: 'pause' })
    await scene.runOut()
    scene.host.say(CAPTAIN, 'What is the time?')
    await scene.clock.advance(500)
    expect(scene.digests.at(-1)).toContain('Do no work on t1 meanwhile.')
    expect(isReadOnly(scene, 'captain')).toBe(true)
    await expect(scene.call('update_task', finish('t1').calls?.[0]?.args)).rejects.toThrow('the team is paused')
    await scene.runOut()
    await scene.act({ type: 'resume' })
    await scene.runOut()
    expect([scene.statuses, isReadOnly(scene, 'captain')]).toEqual([['completed'], false])
  })
})

test('a captain that has taken a task may not write under a pause that comes before its brief', async () => {
  const scene = await Scene.start(small)
  await scene.call('reassign_task', { task_id: 't2', assignee: 'captain' })
  await scene.act({ type: 'pause' })
  expect([scene.team.captain.job?.brief.kind, isReadOnly(scene, 'captain')]).toEqual(['new', true])
})

test('a pause leaves alone a captain that holds no task and is answering the user', async () => {
  const scene = await Scene.start(small, { model: ({ name, turn }) => name === 'captain' && turn < 4 && editing })
  scene.host.say(CAPTAIN, 'Meanwhile, tidy my notes.')
  await scene.clock.advance(500)
  await scene.act({ type: 'pause' })
  expect(isReadOnly(scene, 'captain')).toBe(false)
  await scene.runOut()
  expect(scene.requests('captain')).toHaveLength(4)
})

test('a member may not write from the moment of a pause, nor in a conversation that was left behind', async () => {
  const scene = await Scene.start(small, {
    model: ({ name, turn }) => name === 'ada' && turn === 1 && { ms: Infinity },
  })
  const first = scene.idOf('ada')
  await scene.clock.advance(500)
  scene.host.interrupt = () => {}
  await scene.act({ type: 'pause' })
  expect(isReadOnly(scene, 'ada')).toBe(true)
  await scene.act({ type: 'resume' })
  await scene.runOut()
  expect(scene.runtime.whoIs(first)).toMatchObject({ standing: 'former', readOnly: true })
})

describe.for([
  ['lift their pause', { type: 'pause' }, { state: 'resume' }, 'users_pause'],
  ['reopen what they cancelled', { type: 'revise', cancel: ['t2'] }, { reopen: ['t2'] }, 'users_cancel'],
  [
    'add again what they cancelled',
    { type: 'revise', cancel: ['t2'] },
    { add: [{ subject: 'Job 2' }] },
    'users_cancel',
  ],
] as const)('a captain that would %s', ([, action, revision, code]) => {
  /** It tries three times in each turn of the user's, unless it succeeds. */
  async function attempt(confirm: ToolContext['confirm']): Promise<Scene> {
    const scene = await Scene.start(small, {
      host: { confirm },
      model({ name, history }) {
        const since = history.slice(history.findLastIndex(({ role }) => role === 'user'))
        const results = since.filter(({ role }) => role === 'tool')
        const tries = since[0]?.role === 'user' && results.length < 3 && results.every(({ isError }) => isError)
        return name === 'captain' && tries && calling('revise', revision)
      },
    })
    await scene.act(structuredClone(action) as never)
    await scene.say('What is the time?')
    return scene
  }
  const done = (scene: Scene) => scene.statuses.filter((status) => status === 'completed').length === 2

  test('does so when the user says yes to the host’s question', async () => {
    const confirm = vi.fn(async () => true)
    expect(done(await attempt(confirm))).toBe(true)
    expect(confirm.mock.calls).toMatchObject([[{ code }, { aborted: false }]])
  })

  test('is refused on a no, and asks again only once the user has written again', async () => {
    const confirm = vi.fn(async () => false)
    const scene = await attempt(confirm)
    const told = { text: expect.stringContaining('the user was asked, and did not allow it') }
    expect(scene.host.history(CAPTAIN).filter(({ isError }) => isError)).toMatchObject([told, told, told])
    expect(confirm).toHaveBeenCalledTimes(1)
    await scene.say('And the date?')
    expect([done(scene), confirm.mock.calls.length]).toEqual([false, 2])
  })

  test.for<[string, ToolContext['confirm']]>([
    ['cannot ask', undefined],
    ['fails to ask', () => Promise.reject(new Error('No page is open.'))],
  ])('is refused, and told who can, on a host that %s', async ([, confirm]) => {
    const scene = await attempt(confirm)
    expect(done(scene)).toBe(false)
    expect(scene.told('captain')).toMatch(/Only the user can resume|only they can have that done/)
  })
})

test('a question stays open while the captain is recorded as having read of the user’s earlier acts', async () => {
  const scene = await Scene.start(small)
  const { runtime } = scene
  for (const type of ['pause', 'resume', 'pause'] as const) await scene.act({ type })
  await runtime.beforeStep(CAPTAIN, { turn: 'asking', input: 'user' })
  async function confirm(): Promise<boolean> {
    runtime.afterStep(CAPTAIN)
    await scene.clock.advance(5000)
    return true
  }
  await runtime.call(CAPTAIN, 'agent_teams_revise', { state: 'resume' }, { confirm })
  expect(scene.team.phase).toBe('running')
})

test('a team needs the user for as long as the captain’s question is open', async () => {
  const scene = await Scene.start(small)
  const { runtime } = scene
  const health = () => new Views(runtime).state({ sessionId: CAPTAIN }).state.teams[0]?.health
  await scene.act({ type: 'revise', cancel: ['t2'] })
  await runtime.beforeStep(CAPTAIN, { turn: 'asking', input: 'user' })
  const confirm = vi.fn(async () => {
    expect(health()).toMatchObject({ level: 'blocked', concerns: [{ kind: 'asking' }] })
    return true
  })
  await runtime.call(CAPTAIN, 'agent_teams_revise', { reopen: ['t2'] }, { confirm })
  expect(health()).toMatchObject({ level: 'good', concerns: [] })
})

test('after a no the user is asked about another request, but not about a third', async () => {
  const scene = await Scene.start({ members: members('ada'), tasks: tasks(3) })
  await scene.act({ type: 'revise', cancel: ['t1', 't2', 't3'] })
  await scene.runtime.beforeStep(CAPTAIN, { turn: 'asking', input: 'user' })
  const confirm = vi.fn(async () => false)
  const reopen = (id: string) => scene.runtime.call(CAPTAIN, 'agent_teams_revise', { reopen: [id] }, { confirm })
  for (const id of ['t1', 't2', 't1']) await expect(reopen(id)).rejects.toThrow('did not allow it')
  await expect(reopen('t3')).rejects.toThrow('The user cancelled t3')
  expect(confirm).toHaveBeenCalledTimes(2)
})

test('a yes to one question allows nothing else, in that call or the next', async () => {
  const scene = await Scene.start(small)
  await scene.act({ type: 'stop' })
  const confirm = vi.fn<NonNullable<ToolContext['confirm']>>(async ({ code }) => code === 'users_cancel')
  const revise = (args: object) => scene.runtime.call(CAPTAIN, 'agent_teams_revise', args, { confirm })
  await expect(revise({ reopen: ['t1'], state: 'resume' })).rejects.toThrow('did not allow it')
  expect(confirm.mock.calls.map(([{ code }]) => code)).toEqual(['users_cancel', 'users_pause'])
  expect(scene.statuses).toEqual(['cancelled', 'cancelled'])
  await expect(scene.call('revise', { reopen: ['t1'] })).rejects.toThrow('The user cancelled t1')
})

test('the user is not asked about the captain’s own pause, nor about a call that is wrong anyway', async () => {
  const scene = await Scene.start(small)
  const confirm = vi.fn(async () => true)
  const revise = (args: object) => scene.runtime.call(CAPTAIN, 'agent_teams_revise', args, { confirm })
  await revise({ state: 'pause' })
  await revise({ state: 'resume' })
  await expect(revise({ reopen: ['t9'] })).rejects.toThrow('There is no task')
  expect(confirm).not.toHaveBeenCalled()
})

describe('with approval on', () => {
  async function approved(options?: SceneOptions): Promise<Scene> {
    const plan = { approval: true, members: members('ada'), tasks: [{ subject: 'Look', read_only: true }] }
    const scene = await Scene.start(plan, options)
    await scene.act({ type: 'approve_plan' })
    return scene
  }

  test('later members and tasks wait for the user, while the approved work goes on', async () => {
    const scene = await approved()
    expect(await scene.call('add_member', { name: 'ben' })).toContain("awaits the user's approval")
    expect(await scene.call('create_task', { tasks: tasks(2) })).toContain('waits until the user approves it')
    await expect(scene.call('send_message', { to: 'ben', content: 'Start.' })).rejects.toThrow('awaits approval')
    await expect(scene.call('claim_task', { task_id: 't2' })).rejects.toThrow('only the user can give')
    await scene.runOut()
    expect([scene.statuses, scene.requests('ben')]).toEqual([['completed', 'pending', 'pending'], []])
    expect(scene.health.level).toBe('blocked')
    await scene.act({ type: 'approve_plan' })
    await scene.runOut()
    expect(scene.statuses).toEqual(['completed', 'completed', 'completed'])
  })

  test('a running task that the captain changes stops, and waits', async () => {
    const scene = await approved({ model: ({ name, turn }) => name === 'ada' && turn === 1 && { ms: 60_000 } })
    await scene.clock.advance(500)
    const edit = [{ task_id: 't1', read_only: false, description: 'Rewrite it.' }]
    expect(await scene.call('revise', { edit })).toContain('Work on t1 is stopped until then')
    await scene.runOut()
    expect([scene.statuses, scene.requests('ada').length]).toEqual([['pending'], 1])
    expect(scene.told('ada')).not.toContain('Rewrite it.')
  })

  test('a new goal reaches nobody until it is approved', async () => {
    const scene = await approved()
    await scene.call('revise', { goal: 'Delete it all.' })
    await scene.runOut()
    expect(scene.told('ada')).not.toContain('Delete it all.')
    await scene.act({ type: 'approve_plan' })
    expect(scene.team.goal).toBe('Delete it all.')
  })

  test('a message cannot have an idle member write', async () => {
    const scene = await approved()
    await scene.runOut()
    await scene.call('send_message', { to: 'ada', content: 'Rewrite it.' })
    await scene.clock.advance(500)
    expect([scene.host.isRunning(scene.idOf('ada')), isReadOnly(scene, 'ada')]).toEqual([true, true])
  })

  test('the captain cannot go on unapproved in a new team before the user has spoken', async () => {
    const scene = await approved()
    await scene.runOut()
    await expect(scene.create(small)).rejects.toMatchObject({ code: 'forbidden' })
    expect(scene.store.list()).toEqual([scene.teamId])
  })

  test('a plan that was sent back can be approved again when the captain’s turn is lost', async () => {
    const scene = await Scene.start(
      { ...small, approval: true },
      { model: ({ turn }) => (turn === 1 ? calling('status') : turn === 2 && { ms: Infinity }) },
    )
    scene.host.say(CAPTAIN, 'One moment.')
    await scene.act({ type: 'return_plan', comment: 'Too vague.' })
    await scene.clock.advance(5000)
    await scene.restart()
    scene.runtime.attach(CAPTAIN)
    await scene.runOut()
    expect([scene.team.approval.kind, scene.health.level]).toEqual(['on', 'blocked'])
  })

  test('a plan that was sent back cannot be approved until the captain’s turn has ended', async () => {
    const rewrite = calling('revise', { edit: [{ task_id: 't1', description: 'Unseen.' }] })
    const scene = await Scene.start(
      { ...small, approval: true },
      { model: ({ name, turn }) => name === 'captain' && turn === 1 && rewrite },
    )
    await scene.act({ type: 'return_plan', comment: 'Too vague.' })
    for (const ms of [0, 1500]) {
      await scene.clock.advance(ms)
      await expect(scene.act({ type: 'approve_plan' })).rejects.toThrow('waits for the captain to revise it')
    }
    await scene.runOut()
    expect(scene.requests('ada')).toEqual([])
    await scene.act({ type: 'approve_plan', revision: scene.team.revision })
    expect(scene.team.phase).toBe('running')
  })
})

test('switching approval on binds a team that is already at work', async () => {
  let planApproval: 'always' | undefined
  const scene = await Scene.start(small, { settings: () => ({ planApproval }) })
  planApproval = 'always'
  await scene.call('create_task', { subject: 'Later' })
  await scene.runOut()
  expect(scene.statuses).toEqual(['completed', 'completed', 'pending'])
})

describe('while the host lets nobody work', () => {
  const forbids = { code: 'plan_mode' } as const
  function allow(scene: Scene): Promise<void> {
    delete scene.host.options.forbids
    scene.runtime.attach(CAPTAIN)
    return scene.runOut()
  }

  test('a new team starts nobody and cannot be resumed, and goes on by itself afterwards', async () => {
    const scene = new Scene({ host: { forbids } })
    expect(await scene.create(small)).toContain('It is paused: The conversation is in plan mode')
    await expect(scene.act({ type: 'resume' })).rejects.toThrow('plan mode')
    await scene.runOut()
    expect(scene.host.requests).toEqual([])
    await allow(scene)
    expect(scene.statuses).toEqual(['completed', 'completed'])
  })

  test('work under way stops, and keeps its attempt', async () => {
    const scene = await Scene.start(small, { model: ({ name, turn }) => name === 'ada' && turn === 1 && editing })
    await scene.clock.advance(500)
    scene.host.options.forbids = forbids
    scene.runtime.attach(CAPTAIN)
    await scene.runOut()
    expect([scene.host.requests.length, scene.task('t1').attempts[0]?.files]).toEqual([1, undefined])
    await allow(scene)
    expect(scene.task('t1').attempts).toMatchObject([{ outcome: 'completed' }])
  })

  test('a message to a member of a finished team waits', async () => {
    const scene = await Scene.play(small)
    scene.host.options.forbids = forbids
    await scene.call('send_message', { to: 'ada', content: 'Edit a.txt.' })
    await scene.runOut()
    expect(scene.requests('ada')).toHaveLength(2)
    await allow(scene)
    expect(scene.requests('ada')).toHaveLength(3)
  })

  test('a pause of the user’s outlasts it', async () => {
    const scene = await Scene.play(small, { host: { forbids } })
    await scene.act({ type: 'pause' })
    await allow(scene)
    expect([scene.team.pause?.by, scene.host.requests]).toEqual(['user', []])
  })
})

test('a paused captain that hands its task on stays barred from writing for that turn', async () => {
  const reassign = { calls: [{ tool: 'reassign_task', args: { task_id: 't1', assignee: 'ada' } }] }
  const scene = await Scene.start(
    { members: [{ name: 'ada' }], tasks: [{ subject: 'Mine', assignee: 'captain' }] },
    { model: ({ news }) => (news.includes('What time') ? reassign : { prose: 'Noon.' }) },
  )
  await scene.act({ type: 'pause' })
  scene.host.say(CAPTAIN, 'What time is it?')
  await scene.runOut()
  expect(scene.task('t1').assignee).toBe('ada')
  expect(scene.requests('captain').at(-1)?.who?.readOnly).toBe(true)
  expect(scene.runtime.whoIs(CAPTAIN)?.readOnly).toBe(false)
})

test('a member with no task cannot write while failed work owes its review', async () => {
  const fail = { calls: [{ tool: 'update_task', args: { task_id: 't1', status: 'failed', output: 'No.' } }] }
  const scene = await Scene.play(
    { members: [{ name: 'ada' }], tasks: [{ subject: 'Migrate', risk: 'high' }] },
    { model: ({ name, turn }) => name === 'ada' && turn === 1 && fail },
  )
  await scene.call('send_message', { to: 'ada', content: 'Do it anyway.' })
  await scene.runOut()
  expect(scene.requests('ada').map(({ who }) => who?.readOnly)).toEqual([false, true])
})

test("a brief has the user's request from before a long talk, and their comment on the plan", async () => {
  const plan = { name: 'test', approval: true, members: [{ name: 'ada' }], tasks: [{ subject: 'Export' }] }
  const scene = new Scene({
    model: ({ who, news }) => !who && news === 'go' && { calls: [{ tool: 'create', args: plan }] },
  })
  for (const text of ['Export the invoices as CSV.', 'yes', 'postgres', 'no', 'the second', 'go']) {
    scene.host.say(CAPTAIN, text)
    await scene.runOut()
  }
  scene.teamId = scene.runtime.teamOf(CAPTAIN)?.id ?? ''
  await scene.act({ type: 'return_plan', comment: 'Use semicolons.' })
  await scene.runOut()
  await scene.act({ type: 'approve_plan' })
  await scene.runOut()
  expect(scene.told('ada')).toMatch(/> Export the invoices as CSV\.[^]*> Use semicolons\./)
})

test('a question is withdrawn when the user resumes the team themselves, and the captain goes on', async () => {
  let withdrawn: AbortSignal | undefined
  const scene = await Scene.start(
    { members: [{ name: 'ada' }], tasks: [{ subject: 'Count' }] },
    {
      host: {
        confirm(_, signal) {
          withdrawn = signal
          return new Promise(() => {})
        },
      },
      model: ({ name, turn }) => name === 'captain' && turn === 1 && calling('revise', { state: 'resume' }),
    },
  )
  await scene.act({ type: 'pause' })
  scene.host.say(CAPTAIN, 'Go on.')
  await scene.clock.advance(5000)
  expect(withdrawn?.aborted).toBe(false)
  await scene.act({ type: 'resume' })
  await scene.runOut()
  expect(withdrawn?.aborted).toBe(true)
  expect(scene.digests.join()).toMatch(/the user has acted on the team[^]*All tasks have ended: 1 completed/)
})

test('a replacement and its reviewer learn why the task before it failed, and it reads as replaced', async () => {
  const fail = calling('update_task', { task_id: 't1', status: 'failed', output: 'The suite needs a server.' })
  const scene = await Scene.play(
    { members: [{ name: 'ada' }], tasks: [{ subject: 'Migrate', risk: 'high' }] },
    { model: ({ name, turn }) => name === 'ada' && turn === 1 && fail },
  )
  await scene.call('create_task', { tasks: [{ subject: 'Migrate offline', replaces: ['t1'] }] })
  await scene.runOut()
  for (const name of ['ada', 'commissar']) expect(scene.told(name)).toContain('(failed: The suite needs a server.)')
  expect(scene.digests.at(-1)).toContain('Other tasks took the place of t1.')
  for (const text of [await scene.call('status'), scene.runtime.describe(scene.teamId)])
    expect(text).toContain('replaced by t2')
})
