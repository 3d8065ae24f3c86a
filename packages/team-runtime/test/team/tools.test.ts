import { expect, test } from 'vitest'
import { CAPTAIN_PROTOCOL, toolsFor } from '../../src/index.ts'
import { CAPTAIN, finish, members, Scene, tasks } from './scene.ts'

test('fillers, lists sent as JSON, wrapped text and numbers sent as text are mended', async () => {
  const scene = await Scene.start({
    language: '',
    template: null,
    budget_tokens: 0,
    approval: 'true',
    mode: 'Light',
    members: '[{"name":"ada","role":"","model":null}]',
    tasks: [
      { key: 'a', subject: { text: 'First' }, dependencies: [], estimate_ms: '5000', assignee: ' ', unused: '' },
      { subject: 'Second', dependencies: 'a', estimate_level: 's', writes: '["src"]' },
    ],
  })
  expect(scene.team).toMatchObject({ mode: 'light', phase: 'staged', members: [{ name: 'ada' }] })
  expect(scene.team.tasks).toMatchObject([
    { subject: 'First', estimatedMs: 5000 },
    { dependencies: ['t1'], estimateLevel: 'S', writes: ['src'] },
  ])
})

test('a team with no name takes it from its goal', async () => {
  const scene = await Scene.play({
    name: undefined,
    goal: 'Mend\nthe parser',
    members: members('ada'),
    tasks: tasks(1),
  })
  expect(scene.team.name).toBe('Mend the parser')
})

test.for([
  [{ name: ' ', goal: '' }, 'name and goal are missing or blank'],
  [{ tasks: [{ subject: '  ' }] }, 'tasks[0].subject is missing or blank'],
  [{ tasks: [{ title: 'A' }, { title: 'B' }], why: 'x' }, 'Give it a value.\nThere is no field "why"'],
  [{ tasks: [{ subject: 'A', priority: 'high' }] }, 'There is no field "tasks[0].priority". Use only: key, subject'],
  [{ tasks: [{ subject: 'A', risk: 'huge' }] }, 'tasks[0].risk: Invalid option: expected one of "low"'],
  [{ tasks: [{ subject: 'x'.repeat(201) }] }, 'tasks[0].subject: is over 200 characters'],
  [{ tasks: [{ key: 'a', subject: 'A', dependencies: ['a'] }] }, 'would wait for each other: a -> a'],
  [{ tasks: [{ subject: 'A', dependencies: ['t7'] }] }, '"A" depends on "t7", which is no task\'s key or id'],
  [
    {
      tasks: [
        { key: 'a', subject: 'A', dependencies: ['b'] },
        { key: 'b', subject: 'B', dependencies: ['a'] },
      ],
    },
    'would wait for each other: a -> b -> a',
  ],
  [
    {
      tasks: [
        { key: 'a', subject: 'A' },
        { key: 'a', subject: 'B' },
      ],
    },
    'Two tasks have the key "a"',
  ],
  [{ tasks: [{ subject: 'A', role: 'qa' }] }, 'no member does tasks as "qa"'],
  [{ tasks: [{ subject: 'A', assignee: 'zed' }] }, 'Nobody in the team is named "zed"'],
  [{ tasks: [{ subject: 'A', writes: ['../x'] }] }, 'inside the workspace'],
  [{ tasks: [{ subject: 'A', check: 'npm test' }] }, 'This host has no shell'],
  [{ tasks: tasks(2001) }, 'holds more than 2000 tasks'],
  [{ members: members('Captain') }, 'is reserved'],
  [{ members: members('ada', 'ADA') }, 'is taken'],
  [{ members: [{ name: 'ada', model: 'big', provider: 'p' }] }, 'There is no model p/big'],
  [{ template: 'nope' }, 'There is no template "nope"'],
] as const)('a bad plan gets one clear error and stores nothing (%#)', async ([plan, message]) => {
  const scene = new Scene()
  await expect(scene.create({ members: members('ada'), ...plan })).rejects.toThrow(message)
  expect(scene.store.list()).toEqual([])
})

test.for([
  ['create_task', { tasks: tasks(1), subject: 'Also' }, 'Give only tasks'],
  ['revise', {}, 'Nothing to revise'],
  ['revise', { reason: 'Because.' }, 'Nothing to revise'],
  ['revise', { edit: [{ task_id: 't2', subject: 'New', dependencies: [] }] }, 'use clear'],
  ['revise', { goal: 'New.', cancel: ['t9'] }, 'There is no task "t9". The team has 2, with ids from t1.'],
  ['revise', { edit: [{ task_id: 't1', dependencies: ['t2'] }] }, 'would wait for each other'],
  ['update_task', { task_id: 't1', status: 'cancelled' }, 'agent_teams_revise cancels'],
  ['update_task', { task_id: 't1', status: 'completed', output: 'Mine.' }, 'you do not hold it'],
  ['claim_task', { task_id: 't2' }, 'it waits for t1'],
  ['claim_task', { task_id: 't2', assignee: 'ada' }, 'There is no field "assignee"'],
  ['review_task', { task_id: 't1', verdict: 'pass' }, 'The captain cannot call'],
  ['send_message', { to: 'ada', content: 'x'.repeat(70_000) }, 'is over 64 KB'],
  ['status', { page: 2 }, 'There is no page 2'],
  ['delete', { force: true }, 'This tool takes none'],
  ['create', { name: 'again' }, 'You already lead "test"'],
] as const)('a bad call of %s changes nothing (%#)', async ([tool, args, message]) => {
  const scene = await Scene.start({
    members: members('ada'),
    tasks: [{ subject: 'A' }, { subject: 'B', dependencies: ['t1'] }],
  })
  const before = scene.team
  await expect(scene.call(tool, args)).rejects.toThrow(message)
  expect(scene.team).toBe(before)
})

test('status is bounded, is one line when nothing has changed, and pages through an output on request', async () => {
  const long = Array.from({ length: 3000 }, (_, index) => `line ${index}`).join('\n')
  const scene = await Scene.start(
    { members: members('ada'), tasks: [...tasks(99), { subject: 'Sum up', dependencies: ['t1', 't2', 't3'] }] },
    {
      model: ({ name, brief }) =>
        name === 'captain' ? { work: { ms: 1e6 } } : brief && finish(brief.taskId, { output: long }),
    },
  )
  scene.host.say(CAPTAIN, 'How is it going?')
  await scene.clock.advance(50_500)
  expect((await scene.call('status')).length).toBeLessThan(2500)
  expect(await scene.call('status')).toMatch(/^[^\n]{20,200}$/)
  const pages = await Promise.all([1, 2, 3].map((page) => scene.call('status', { task_id: 't1', page })))
  expect(
    pages
      .map((page) => page.split(/of 3:\n/)[1]?.replace(/^> /gm, ''))
      .join('')
      .replaceAll('\n', ''),
  ).toBe(long.replaceAll('\n', ''))
  await scene.clock.advance(60_000)
  const brief = scene.requests('ada').find((request) => request.brief?.taskId === 't100')?.brief?.text ?? ''
  expect(brief.match(/\[\d+ more characters: agent_teams_status with task_id t\d\]/g)).toHaveLength(3)
  expect(brief.length).toBeLessThan(32_000)
  await scene.act({ type: 'archive' })
})

test('no tool text invites polling, and schemas keep to what every host can show', () => {
  const specs = (['captain', 'member', 'commissar'] as const).flatMap(toolsFor)
  expect(specs.map(({ description }) => description).join()).not.toMatch(/poll|periodic|monitor|check (on|back)/i)
  expect(CAPTAIN_PROTOCOL).toContain('Do not wait, poll')
  expect(JSON.stringify(specs)).not.toMatch(/"(\$schema|anyOf|minimum|maximum|pattern|unlisted|listsOnly|keepsEmpty)"/)
})

test('a finished team takes more work, and the next digest has only the new result', async () => {
  const scene = await Scene.play({ members: members('ada'), tasks: tasks(1) })
  await scene.call('create_task', { subject: 'Afterthought', dependencies: ['t1'] })
  await scene.runOut()
  expect(scene.digests[1]).toContain('Result of Afterthought')
  expect(scene.digests[1]).not.toContain('Result of Job 1')
})

test('the next create archives a finished team, and two at once make one team', async () => {
  const scene = await Scene.play({ members: members('ada'), tasks: tasks(1) })
  const first = scene.teamId
  const outcomes = await Promise.allSettled([scene.create({}), scene.create({})])
  expect(outcomes.map(({ status }) => status)).toEqual(['fulfilled', 'rejected'])
  expect([scene.store.list(), scene.store.listArchived()]).toEqual([[scene.teamId], [first]])
})

test('tool results carry the events of their change', async () => {
  const scene = new Scene()
  const { events } = await scene.runtime.call(CAPTAIN, 'agent_teams_create', {
    name: 'x',
    mode: 'light',
    members: members('ada'),
    tasks: tasks(1),
  })
  expect(events.map(({ type }) => type)).toEqual(
    ['team-created', 'member-added', 'task-created'].map((name) => `agent-team-web/${name}`),
  )
})

test('a template supplies members and tasks', async () => {
  const scene = await Scene.play({ template: 'code review' })
  expect(scene.team.tasks.length).toBeGreaterThan(2)
  expect(new Set(scene.statuses)).toEqual(new Set(['completed']))
})

test('members of the call change those of the template that have their name, and join the rest', async () => {
  const names = (await Scene.start({ template: 'research' })).team.members.map(({ name }) => name)
  const scene = await Scene.start({
    template: 'research',
    members: [{ name: names[0], role: 'historian' }, { name: 'zoe' }],
  })
  expect(scene.team.members.map(({ name }) => name).sort()).toEqual([...names, 'zoe'].sort())
  expect(scene.team.members[0]?.role).toBe('historian')
  expect(await scene.runtime.planningNotes(CAPTAIN)).toMatch(/^> research: \w+/m)
})

test('the request in which the captain writes the plan counts as coordination', async () => {
  const create = { tool: 'create', args: { name: 'x', approval: true, members: members('ada'), tasks: tasks(1) } }
  const scene = new Scene({ model: ({ turn }) => turn === 1 && { calls: [create] } })
  scene.host.say(CAPTAIN, 'Plan it.')
  await scene.runOut()
  expect(scene.runtime.teamOf(CAPTAIN)?.captain.usage).toEqual({ fresh: 200, cached: 800, output: 40 })
})

test.for([
  ['reassign_task', { task_id: 't1', assignee: 'ada' }],
  ['revise', { edit: [{ task_id: 't1', estimate_level: 'L' }] }],
  ['revise', { add: [{ subject: 'More' }] }],
] as const)('the reason given with %s reaches the member once (%#)', async ([tool, args]) => {
  const scene = await Scene.start(
    { members: members('ada'), tasks: tasks(1) },
    { model: ({ name, turn, brief }) => name === 'ada' && (turn === 1 ? { work: {} } : finish(brief?.taskId ?? '')) },
  )
  await scene.clock.advance(500)
  await scene.call(tool, { ...args, reason: 'Mind the index.' })
  await scene.runOut()
  expect(scene.told('ada').match(/> Mind the index\./g)).toHaveLength(1)
})

test('a question that the digest cuts is whole in status, with the prose that came with it', async () => {
  const question = `${'Which of these? '.repeat(400)}A or B?`
  const ask = { prose: 'A is fast, B is safe.', calls: [{ tool: 'update_task', args: { task_id: 't1', question } }] }
  const scene = await Scene.play(
    { members: members('ada'), tasks: tasks(1) },
    { model: ({ name }) => name === 'ada' && ask },
  )
  expect(scene.digests[0]).toMatch(/\[\d+ more characters: agent_teams_status with task_id t1\]/)
  expect(await scene.call('status', { task_id: 't1' })).toMatch(/A or B\?.*A is fast, B is safe\./s)
})

test('the digest marks where it cuts the reason for a failure', async () => {
  const output = `${'I looked everywhere. '.repeat(100)}The key is missing.`
  const scene = await Scene.play(
    { members: members('ada'), tasks: tasks(1) },
    { model: ({ name }) => name === 'ada' && finish('t1', { status: 'failed', output }) },
  )
  expect(scene.digests[0]).toMatch(/\[\d+ more characters: agent_teams_status with task_id t1\]/)
})

test('a result that was handed in before a failed check is not lost to a short note after it', async () => {
  const runs = [{ exitCode: 1, output: 'No.' }]
  const scene = await Scene.play(
    { members: members('ada'), tasks: [{ subject: 'Fix', check: 'npm test' }] },
    {
      host: { check: () => runs.shift() ?? { exitCode: 0, output: '' } },
      model: ({ name, turn }) =>
        name === 'ada' && finish('t1', { output: turn === 1 ? 'The cause was the cache key; see a.ts.' : 'Fixed.' }),
    },
  )
  expect(scene.digests[0]).toMatch(/Fixed\..*The cause was the cache key/s)
})

test('a new estimate replaces an old one of the other kind, which would outrank it', async () => {
  const scene = await Scene.start({ members: members('ada'), tasks: [{ subject: 'A', estimate_ms: 5000 }] })
  await scene.call('revise', { edit: [{ task_id: 't1', estimate_level: 'L' }] })
  expect([scene.task('t1').estimateLevel, scene.task('t1').estimatedMs]).toEqual(['L', undefined])
  await scene.call('revise', { edit: [{ task_id: 't1', estimate_level: 'S' }] })
  await scene.call('revise', { edit: [{ task_id: 't1', estimate_ms: 9000 }] })
  expect([scene.task('t1').estimateLevel, scene.task('t1').estimatedMs]).toEqual([undefined, 9000])
})

test.for([{ state: 'resume' }, { budget_tokens: 9000 }])('the reason given with %j is on record', async (args) => {
  const scene = await Scene.start({ members: members('ada'), tasks: tasks(1) })
  const { events } = await scene.runtime.call(CAPTAIN, 'agent_teams_revise', { ...args, reason: 'It is needed.' })
  expect(events.map(({ data }) => data.reason)).toContain('It is needed.')
})

test('the captain is told which ids its own tasks have beside those of a template', async () => {
  const scene = new Scene()
  const text = await scene.create({ template: 'research', tasks: tasks(2) })
  expect(text).toContain(`yours from ${scene.team.tasks.find(({ subject }) => subject === 'Job 1')?.id}`)
})
