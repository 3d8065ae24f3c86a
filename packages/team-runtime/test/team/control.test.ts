import { isOpen } from '@agent-team/team-kernel/internal'
import { expect, test } from 'vitest'
import { CAPTAIN, finish, members, review, Scene, tasks, toldAndReminded } from './scene.ts'

const gated = { members: members('ada'), tasks: [{ subject: 'Migrate', risk: 'high', acceptance: 'No row is lost.' }] }
const checked = { subject: 'Fix', check: 'npm test' }
const failing = { exitCode: 1, output: '1 test failed' }

test('a gated task goes reject, rework, pass, with one request for each and none from the captain', async () => {
  const scene = await Scene.play(gated, {
    model: ({ name, turn }) => name === 'commissar' && turn === 1 && review('t1', 'reject', 'Row 7 is gone.'),
  })
  expect(scene.host.requests.map(({ who }) => who?.name)).toEqual(['ada', 'commissar', 'ada', 'commissar', 'captain'])
  expect(scene.requests('commissar')[0]?.news).toMatch(
    /^Review t1 for commissar: Migrate.*No row is lost.*Result of Migrate/s,
  )
  expect(scene.requests('ada')[1]?.news).toMatch(/Put this right:\n> Row 7 is gone.*add retro_note/s)
  expect(scene.digests[0]).toContain('[passed review after 1 rejection]')
})

test('after three rejections the captain decides, and the user can waive the review', async () => {
  const scene = await Scene.play(gated, { model: ({ name }) => name === 'commissar' && review('t1', 'reject', 'No.') })
  expect(scene.digests).toEqual(toldAndReminded('t1 (Migrate) was rejected 3 times'))
  await scene.act({ type: 'waive_review', taskId: 't1' })
  await scene.runOut()
  expect(scene.task('t1').reviews.at(-1)).toMatchObject({ verdict: 'waived', reviewerName: 'user' })
  expect(scene.digests[2]).toMatch(
    /The user did this: waive_review \{"taskId":"t1"\}.*\[review waived after 3 rejections\]/s,
  )
})

test('a captain that sends rejected work round for ever hits a limit', async () => {
  const reopen = { calls: [{ tool: 'revise', args: { reopen: ['t1'] } }] }
  const scene = await Scene.play(gated, {
    model: ({ name, news }) =>
      name === 'commissar' ? review('t1', 'reject', 'No.') : news.includes('was rejected 3') && reopen,
  })
  expect(scene.team.pause?.reason).toEqual({ code: 'many_rejections', task: 't1', count: 9 })
})

test('a commissar that stops without a verdict is reminded once, and then the captain is told', async () => {
  const scene = await Scene.play(gated, { model: ({ name }) => name === 'commissar' && { prose: 'Looks fine.' } })
  expect([scene.requests('commissar').length, scene.statuses]).toEqual([2, ['in_review']])
  expect(scene.digests).toEqual(toldAndReminded('commissar stopped twice without finishing t1'))
})

test('when the commissar leaves with gated work open, the captain is told how to restore the gate', async () => {
  const scene = await Scene.start(gated)
  await scene.call('remove_member', { name: 'commissar' })
  await scene.runOut()
  expect(scene.digests).toEqual(toldAndReminded('agent_teams_add_member with role "commissar"'))
  await scene.call('add_member', { role: 'commissar' })
  await scene.runOut()
  expect(scene.task('t1').reviews).toMatchObject([{ reviewerName: 'commissar 2', verdict: 'pass' }])
})

test('a staged plan runs nobody; the user sends it back, edits it, and approves only what they saw', async () => {
  const plan = {
    members: members('ada'),
    tasks: [...tasks(1), { subject: 'B', dependencies: ['t1'] }, { subject: 'C', dependencies: ['t2'] }],
  }
  const scene = await Scene.play(plan, { settings: () => ({ planApproval: 'always' }) })
  expect(scene.host.requests).toEqual([])
  const { revision } = scene.team
  await scene.act({ type: 'return_plan', comment: 'Too vague.' })
  await scene.runOut()
  expect(scene.digests).toEqual([
    expect.stringContaining('Message from the user:\n> Too vague.'),
    expect.stringContaining('Change it with'),
  ])
  await scene.call('revise', { edit: [{ task_id: 't1', description: 'Precisely.' }] })
  await expect(scene.act({ type: 'approve_plan', revision })).rejects.toMatchObject({ code: 'stale' })
  await scene.act({ type: 'revise', cancel: ['t2'] })
  await scene.act({ type: 'approve_plan', revision: scene.team.revision })
  await scene.runOut()
  expect([scene.statuses, scene.task('t3').dependencies]).toEqual([['completed', 'cancelled', 'completed'], ['t1']])
  expect(scene.digests[2]).toMatch(/The user did this: revise \{"cancel":\["t2"\]\}\nThe user did this: approve_plan/)
})

test('a budget counts fresh and output tokens, warns at 80%, pauses at 100%, and only the user raises theirs', async () => {
  const scene = await Scene.play(
    { members: members('ada'), tasks: tasks(8) },
    { settings: () => ({ budgetTokens: 600 }) },
  )
  expect([scene.team.pause?.by, scene.requests('ada').length]).toEqual(['budget', 5])
  expect(await scene.call('status')).toContain('500 fresh, 2000 cached, 100 output; 600 of a budget of 600')
  await expect(scene.call('revise', { budget_tokens: 5000 })).rejects.toThrow('only they can raise it')
  await expect(scene.act({ type: 'resume' })).rejects.toThrow('used up')
  await scene.act({ type: 'set_budget', tokens: 5000 })
  await scene.runOut()
  expect(scene.team.tasks.map(({ status, attempts }) => [status, attempts.length])).toEqual(
    Array(8).fill(['completed', 1]),
  )
  expect(scene.digests[0]).toContain('The team has used 480 of its 600 tokens')
})

test('tasks with overlapping scopes run in turn, one in review keeps its scope, and status says who waits', async () => {
  const scene = await Scene.start({
    members: members('ada', 'ben', 'cy'),
    tasks: [
      { subject: 'A', writes: ['src/api'], milestone: true },
      { subject: 'B', writes: ['src/**/*.ts'] },
      { subject: 'C', writes: ['docs'] },
    ],
  })
  expect(scene.statuses).toEqual(['claimed', 'pending', 'claimed'])
  await scene.clock.advance(1500)
  expect(await scene.call('status')).toMatch(
    /t1 A \[in_review.*t2 B \[pending; waits for t1, which writes the same files/s,
  )
  await scene.runOut()
  expect(scene.statuses).toEqual(['completed', 'completed', 'completed'])
})

test('changed files reach the reviewer, with a write outside the scope and a shared file flagged', async () => {
  const scene = await Scene.play(
    { members: members('ada', 'ben'), tasks: [{ subject: 'A', writes: ['src'], risk: 'high' }, { subject: 'B' }] },
    {
      model: ({ turn, brief }) =>
        brief?.kind === 'task' && (turn === 1 ? { work: { file: 'README.md' } } : finish(brief.taskId)),
    },
  )
  expect(scene.told('commissar')).toContain(
    'Flagged: README.md is outside its write scope, README.md was changed by ada and ben at the same time',
  )
})

test('a flagged file keeps a team from good health until the user dismisses that', async () => {
  const scene = await Scene.play(
    { members: members('ada'), tasks: [{ subject: 'A', writes: ['src'] }] },
    { model: ({ turn, brief }) => brief && (turn === 1 ? { work: { file: 'README.md' } } : finish(brief.taskId)) },
  )
  expect(scene.health).toMatchObject({ level: 'watch', concerns: [{ kind: 'files', taskIds: ['t1'] }] })
  await scene.act({ type: 'dismiss', taskId: 't1', flags: true })
  expect(scene.health).toMatchObject({ level: 'good', concerns: [] })
  expect(scene.task('t1').dismissed).toBeUndefined()
})

test('a failing check keeps the task open and returns its output in the same call', async () => {
  const runs = [failing, { output: 'slow' }, { exitCode: 0, output: 'ok' }]
  const scene = await Scene.play(
    { members: members('ada'), tasks: [{ ...checked, risk: 'high' }] },
    { host: { check: () => runs.shift() ?? failing } },
  )
  const [, afterFailure, afterTimeout] = scene.requests('ada').map(({ news }) => news)
  expect(afterFailure).toContain('its check failed with exit code 1.\n> 1 test failed')
  expect(afterTimeout).toContain('did not finish in time')
  expect(scene.told('commissar')).toContain('The check `npm test` passed.')
  expect(scene.digests[0]).toContain('[check passed: npm test; passed review]')
})

test('after three failed checks the captain decides, and the member cannot change its check', async () => {
  const scene = await Scene.play({ members: members('ada'), tasks: [checked] }, { host: { check: () => failing } })
  expect(scene.digests).toEqual(toldAndReminded('ada keeps failing the check of t1 (Fix).\n> 1 test failed'))
  await expect(scene.call('update_task', { task_id: 't1', check: 'true' }, 'ada')).rejects.toThrow('no field "check"')
  await scene.call('revise', { edit: [{ task_id: 't1', clear: ['check'] }] })
  await scene.runOut()
  expect(scene.statuses).toEqual(['completed'])
})

test('in a shared folder a failed check names the tasks that may have caused it', async () => {
  const scene = await Scene.start(
    { members: members('ada', 'ben'), tasks: [checked, ...tasks(1)] },
    { host: { check: () => failing }, model: ({ name }) => name === 'ben' && { work: { ms: 60_000 } } },
  )
  await scene.clock.advance(1500)
  expect(scene.told('ada')).toContain('t2 may have half-written files in this folder.')
})

test('a member whose grant is taken back makes no further request on that model', async () => {
  let enabled = true
  const scene = await Scene.start(
    { members: [{ name: 'ada', provider: 'p', model: 'big' }], tasks: tasks(2) },
    {
      host: { models: [{ provider: 'p', model: 'big', efforts: [] }] },
      settings: () => ({ modelCapabilities: { 'p/big': { enabled } } }),
    },
  )
  await scene.clock.advance(500)
  enabled = false
  await scene.runOut()
  expect(scene.requests('ada')).toHaveLength(1)
  expect(scene.digests).toEqual(toldAndReminded('No member that can work fits t2'))
  expect(scene.digests[0]).toContain('ada cannot run: The user has not allowed p/big')
})

const small = { members: members('ada'), tasks: tasks(8) }

const HELD_BY_USER: [string, () => Promise<Scene>][] = [
  ['a plan that awaits approval', () => Scene.play({ ...small, approval: true })],
  ['the user’s used-up budget', () => Scene.play(small, { settings: () => ({ budgetTokens: 600 }) })],
  ['the user’s pause', () => Scene.start(small).then((scene) => scene.act({ type: 'pause' }).then(() => scene))],
]

test.for(HELD_BY_USER)(
  'a captain cannot swap its team for a new one to be rid of %s, unless the user agrees',
  async ([, start]) => {
    const scene = await start()
    scene.host.say(CAPTAIN, 'What is the time?')
    await scene.runOut()
    await expect(scene.call('delete')).rejects.toThrow('only they can archive it')
    const agreed = await scene.runtime.call(CAPTAIN, 'agent_teams_delete', {}, { confirm: async () => true })
    expect(agreed.text).toContain('is archived')
  },
)

test.for(HELD_BY_USER)('nor is it rid of %s by cancelling the work first', async ([, start]) => {
  const scene = await start()
  await scene.call('revise', { cancel: scene.team.tasks.filter(isOpen).map(({ id }) => id) })
  await expect(scene.create(small)).rejects.toThrow(/Ask the user|only they can archive it/)
  expect(scene.store.listArchived()).toEqual([])
})

test('what the user said before they stopped a paused team does not let the captain resume it', async () => {
  const scene = await Scene.start(small)
  await scene.act({ type: 'pause' })
  scene.host.say(CAPTAIN, 'Go on.')
  await scene.runOut()
  await scene.act({ type: 'stop' })
  await expect(scene.call('revise', { reopen: ['t1'] })).rejects.toThrow('The user cancelled t1')
  await expect(scene.call('revise', { state: 'resume' })).rejects.toThrow('Only the user can resume')
})

test('a used-up budget also holds back work that is handed out by message', async () => {
  const scene = await Scene.play(small, { settings: () => ({ budgetTokens: 600 }) })
  await scene.call('revise', { cancel: scene.team.tasks.filter(isOpen).map(({ id }) => id) })
  expect(await scene.call('send_message', { to: 'ada', content: 'Do jobs 6 to 8.' })).toContain('the team is paused')
  await scene.runOut()
  await expect(scene.call('revise', { state: 'resume' })).rejects.toThrow('Whoever set it must raise it')
  expect(scene.requests('ada')).toHaveLength(5)
})

test.for([[['resume']], [['pause', 'resume']]])(
  'a captain cannot reset the limit on chatter with %j',
  async ([states]) => {
    const calls = [
      ...(states ?? []).map((state) => ({ tool: 'revise', args: { state } })),
      { tool: 'send_message', args: { to: 'ada', content: 'Again.' } },
    ]
    const scene = await Scene.play(
      { members: members('ada'), tasks: tasks(1) },
      {
        model: ({ name, news, turn }) => name === 'captain' && turn < 200 && news.includes('Team digest') && { calls },
      },
    )
    expect(scene.team.pause?.by).toBe('limit')
  },
)

test('the reviewer of a stand-in is told which gated task it may replace', async () => {
  const scene = await Scene.start(gated)
  await scene.call('revise', { cancel: ['t1'], add: [{ subject: 'Say hello' }] })
  await scene.runOut()
  expect(scene.told('commissar')).toMatch(/may stand in for.*\n> t1: Migrate \| No row is lost\./)
})

test('a task that is tried again is not briefed with the reason for which it was cancelled', async () => {
  const scene = await Scene.start({ members: members('ada'), tasks: tasks(2) })
  await scene.call('revise', { cancel: ['t2'], reason: 'Do not do this.' })
  await scene.act({ type: 'retry_task', taskId: 't2' })
  await scene.runOut()
  expect(scene.told('ada')).toContain('Task t2')
  expect(scene.told('ada')).not.toContain('Do not do this.')
})

test('a plan printed for approval shows what each task asks for, writes and runs', async () => {
  const task = { ...checked, description: 'Drop the table.', acceptance: 'It is gone.', writes: ['db'] }
  const scene = await Scene.start(
    { members: members('ada'), tasks: [task], approval: true },
    { host: { check: () => failing } },
  )
  expect(scene.runtime.describe(scene.teamId)).toMatch(/> Drop the table\..*> It is gone\..*Writes: db.*> npm test/s)
})
