import { expect, test } from 'vitest'
import { broken, CAPTAIN, finish, members, Scene, tasks, toldAndReminded } from './scene.ts'

const chain = {
  members: members('ada'),
  tasks: [
    { key: 'a', subject: 'First' },
    { key: 'b', subject: 'Second', dependencies: ['a'] },
    { key: 'c', subject: 'Third', dependencies: ['b'] },
  ],
}

test('a chain finishes with one request for each task, and wakes the captain once with the results', async () => {
  const scene = await Scene.play(chain)
  expect(scene.statuses).toEqual(['completed', 'completed', 'completed'])
  expect(scene.requests('ada')).toHaveLength(3)
  expect(scene.requests('ada')[1]?.brief?.text).toContain('Result of t1 (ada): First\n> Result of First.')
  expect(scene.digests).toEqual([
    expect.stringMatching(/^Team digest\nAll tasks have ended: 3 completed.*Result of Third/s),
  ])
  expect(scene.errors).toEqual([])
})

test('a broken turn closes the attempt with its cause, and the retry comes after a wait and costs the captain nothing', async () => {
  const scene = await Scene.start(chain, {
    model: ({ name, turn }) => name === 'ada' && turn === 1 && broken('transient'),
  })
  await scene.clock.advance(1500)
  expect(scene.task('t1').attempts).toMatchObject([
    { outcome: 'error', cause: { code: 'text', text: 'The stream broke.' } },
  ])
  expect(await scene.call('status')).toContain('ada: retrying: The stream broke.')
  await scene.runOut()
  const [first, second] = scene.requests('ada')
  expect((second?.at ?? 0) - (first?.at ?? 0)).toBe(3000)
  expect(second?.news).toContain('may be half done')
  expect(scene.digests).toHaveLength(1)
})

test('a turn that always breaks is tried four times, and then the captain is told who, what and why', async () => {
  const scene = await Scene.play(chain, { model: ({ name }) => name === 'ada' && broken('transient') })
  expect(scene.requests('ada')).toHaveLength(4)
  expect(scene.statuses).toEqual(['failed', 'pending', 'pending'])
  expect(scene.digests).toEqual(
    toldAndReminded('t1 (First) failed with ada after 4 attempts. It holds up t2, t3.\n> The stream broke.'),
  )
})

test('a member whose context is full goes on in a fresh conversation', async () => {
  const scene = await Scene.play(chain, {
    model: ({ name, turn }) => name === 'ada' && turn === 2 && broken('context'),
  })
  const [, full, fresh] = scene.requests('ada')
  expect(fresh?.sessionId).not.toBe(full?.sessionId)
  expect(fresh?.news).toMatch(/^Task t2 for ada.*Result of t1 \(ada\): First/s)
  expect(scene.statuses).toEqual(['completed', 'completed', 'completed'])
})

test('prose completes nothing: one reminder, then a notice to the captain, whose word resumes the attempt', async () => {
  const scene = await Scene.play(chain, {
    model: ({ name, turn }) => name === 'ada' && turn < 3 && { prose: 'It is 42.' },
  })
  expect(scene.requests('ada').map(({ news }) => news.slice(0, 16))).toEqual(['Task t1 for ada:', 't1 is still open'])
  expect(scene.digests).toEqual(toldAndReminded('ada stopped twice without finishing t1 (First).\n> It is 42.'))
  expect(await scene.call('status')).toMatch(
    /t1 First \[in_progress; ada; ada stopped.*t2 Second \[pending; waits for t1\]/s,
  )
  await scene.call('send_message', { to: 'ada', content: 'Call the tool.' })
  await scene.runOut()
  expect(scene.task('t1')).toMatchObject({ status: 'completed', attempts: [{ id: 't1.1' }] })
})

test('what a member said before or with its finishing call is kept in the result', async () => {
  const replies = [
    { prose: 'The long analysis.' },
    { prose: 'One more point.', ...finish('t1', { output: 'See above.' }) },
  ]
  const scene = await Scene.play(chain, { model: ({ name, turn }) => name === 'ada' && replies[turn - 1] })
  expect(scene.requests('ada')[2]?.news).toMatch(/See above.*One more point.*The long analysis/s)
})

test('assigning starts a turn on the attempt that the captain was told of', async () => {
  const plan = { members: members('ada', 'ben'), tasks: tasks(1) }
  const scene = await Scene.start(plan)
  expect(await scene.call('reassign_task', { task_id: 't1', assignee: 'ben' })).toContain('ben has it as attempt t1.2')
  await scene.runOut()
  expect(scene.task('t1').attempts.at(-1)).toMatchObject({ id: 't1.2', member: 'ben', outcome: 'completed' })
})

test('a wake that throws is visible, and is retried', async () => {
  const scene = new Scene()
  const wake = scene.host.wake.bind(scene.host)
  scene.host.wake = () => {
    scene.host.wake = wake
    throw new Error('No such provider.')
  }
  await scene.create(chain)
  await scene.clock.advance(10)
  expect(await scene.call('status')).toContain('to be retried after: No such provider.')
  await scene.runOut()
  expect(scene.statuses).toEqual(['completed', 'completed', 'completed'])
})

test.for([
  ['retry it', { reopen: ['t1'] }, ['completed', 'completed', 'completed']],
  [
    'rewire to a replacement',
    { add: [{ key: 'z', subject: 'Other way' }], edit: [{ task_id: 't2', dependencies: ['z'] }] },
    ['failed', 'completed', 'completed', 'completed'],
  ],
  ['cancel what never started', { cancel: ['t2', 't3'] }, ['failed', 'cancelled', 'cancelled']],
] as const)('tasks behind a failed one name it, and the captain can %s', async ([, revision, statuses]) => {
  const scene = await Scene.play(chain, {
    model: ({ name, turn }) => name === 'ada' && turn === 1 && finish('t1', { status: 'failed', output: 'No data.' }),
  })
  expect((await scene.call('status')).match(/held up by t1/g)).toHaveLength(2)
  expect(scene.digests).toEqual(toldAndReminded('> No data.'))
  await scene.call('revise', revision)
  await scene.runOut()
  expect(scene.statuses).toEqual(statuses)
  expect(scene.digests.at(-1)).toContain('All tasks have ended')
})

test('cancelling a task tells the captain what it holds up', async () => {
  const scene = await Scene.start(chain)
  await scene.call('revise', { cancel: ['t1'] })
  await scene.runOut()
  expect(scene.digests).toEqual(toldAndReminded('t1 (First) is cancelled. It holds up t2, t3.'))
})

test('a provider that allows two requests at once is obeyed, and its members take turns', async () => {
  let ends: number[] = []
  const refusals: number[] = []
  const scene = await Scene.play(
    { members: members(...'abcdefg'.split('')), tasks: tasks(14) },
    {
      limits: { maxConcurrent: 7 },
      host: { route: { provider: 'p', model: 'm' } },
      model({ name, at }) {
        ends = ends.filter((end) => end > at)
        if (name === 'captain') return undefined
        if (ends.length < 2) return void ends.push(at + 1000)
        refusals.push(at)
        return { ms: 10, fault: { kind: 'rate_limit', message: 'Slow down.', retryAfterMs: 50_000 } }
      },
    },
  )
  const [start = 0] = refusals
  expect(new Set(scene.statuses)).toEqual(new Set(['completed']))
  expect(refusals).toHaveLength(5)
  expect(scene.host.requests.filter(({ at }) => at > start && at < start + 50_000)).toEqual([])
  const doneAt = (id: string) => scene.task(id).updatedAt
  expect(Math.max(...['t3', 't4', 't5', 't6', 't7'].map(doneAt))).toBeLessThanOrEqual(doneAt('t8'))
  expect(scene.team.tasks.every(({ attempts }) => attempts.length === 1)).toBe(true)
})

test('an empty balance is not retried: the team pauses with the cause, and resumes the same attempt', async () => {
  const scene = await Scene.play(chain, {
    model: ({ name, turn }) => name === 'ada' && turn === 1 && broken('fatal', 'Insufficient balance.'),
  })
  expect(scene.host.requests).toHaveLength(1)
  expect(scene.runtime.describe(scene.teamId)).toContain('Paused: ada cannot run: Insufficient balance.')
  await scene.act({ type: 'resume' })
  await scene.runOut()
  expect(scene.task('t1')).toMatchObject({ status: 'completed', attempts: [{ id: 't1.1' }] })
})

test('a long build, a silent request and a refused permission are three different states', async () => {
  const first = { a: { work: { ms: 20 * 60_000 } }, b: { ms: Infinity }, c: { work: { denied: 'write /etc/hosts' } } }
  const scene = await Scene.start(
    { members: members('a', 'b', 'c'), tasks: tasks(3) },
    {
      model: ({ name, turn, brief }) =>
        turn === 1 ? first[name as 'a'] : name === 'c' ? { prose: 'I may not.' } : brief && finish(brief.taskId),
    },
  )
  await scene.clock.advance(3 * 60_000)
  const status = await scene.call('status')
  expect(status).toContain(
    'a: holds t1, running work; b: holds t2, no output from its model; c: holds t3, blocked: write /etc/hosts',
  )
  await scene.runOut()
  expect(scene.task('t1').attempts).toMatchObject([{ member: 'a', outcome: 'completed' }])
  expect(scene.task('t2').attempts).toMatchObject([
    { cause: { code: 'no_output', count: 600 } },
    { outcome: 'completed' },
  ])
})

test('a question holds no slot, wakes the captain, and its answer resumes the same attempt', async () => {
  const ask = { calls: [{ tool: 'update_task', args: { task_id: 't1', question: 'Which colour?' } }] }
  const scene = await Scene.play(
    { members: members('ada', 'ben'), tasks: tasks(2) },
    { limits: { maxConcurrent: 1 }, model: ({ name, turn }) => name === 'ada' && turn === 1 && ask },
  )
  expect(scene.statuses).toEqual(['in_progress', 'completed'])
  expect(scene.requests('ada')).toHaveLength(1)
  expect(scene.digests).toEqual(toldAndReminded('ada asks, on t1 (Job 1):\n> Which colour?'))
  await scene.clock.advance(3_600_000)
  await scene.call('send_message', { to: 'ada', content: 'Blue.' })
  await scene.runOut()
  expect(scene.task('t1').attempts).toMatchObject([{ outcome: 'completed', questions: [{ answer: 'Blue.' }] }])
  expect(scene.task('t1').retro?.actualMs).toBe(2000)
})

test('the captain does a task that is assigned to it, or that it claims', async () => {
  const scene = await Scene.play({ tasks: [{ subject: 'Mine', assignee: 'captain' }, { subject: 'Free' }] })
  expect(scene.task('t1').attempts).toMatchObject([{ member: 'captain', outcome: 'completed' }])
  expect(scene.digests[0]).toContain('No member that can work fits t2')
  expect(await scene.call('claim_task', { task_id: 't2' })).toMatch(/^Task t2 for captain: Free/)
  await scene.call('update_task', { task_id: 't2', status: 'completed', output: 'Done.' })
  expect(scene.statuses).toEqual(['completed', 'completed'])
})

test('a digest is not lost when the turn that carries it breaks, and waiting for rest waits for the answer', async () => {
  const scene = await Scene.start(chain, {
    model: ({ name, turn }) => name === 'captain' && turn === 1 && broken('transient'),
  })
  const requestsAtRest = scene.runtime.untilRest(CAPTAIN).then(() => scene.digests.length)
  await scene.runOut()
  expect(await requestsAtRest).toBe(2)
  expect(scene.digests[1]?.match(/All tasks have ended/g)).toHaveLength(1)
})

test('a turn that the user started on a member’s page brings no reminder', async () => {
  const scene = await Scene.start(chain, { model: ({ name }) => name === 'ada' && { prose: 'Hello.', ms: 5000 } })
  await scene.clock.advance(1000)
  scene.host.stop(scene.idOf('ada'))
  await scene.clock.advance(1000)
  scene.host.say(scene.idOf('ada'), 'How is it going?')
  await scene.runOut()
  expect(scene.requests('ada')).toHaveLength(2)
  expect(scene.digests).toEqual([])
  expect(await scene.call('status')).toContain('ada was stopped')
})
