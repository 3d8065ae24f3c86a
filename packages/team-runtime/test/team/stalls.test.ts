import { TeamError } from '@agent-team/team-kernel'
import { expect, test, vi } from 'vitest'
import { broken, CAPTAIN, calling, finish, members, Scene, tasks } from './scene.ts'

const DAY = 24 * 3_600_000
const own = { tasks: [{ subject: 'Mine', assignee: 'captain' }] }
const solo = { members: members('ada'), tasks: tasks(1) }

test('a captain that answers its own task in prose is reminded once, and then the user is shown the stall', async () => {
  const scene = await Scene.play(own, {
    model: ({ turn }) => (turn < 3 ? { prose: 'It is 42.' } : turn === 3 && finish('t1')),
  })
  expect(scene.digests).toEqual([
    expect.stringMatching(/^Task t1 for captain/),
    expect.stringMatching(/^t1 is still open/),
  ])
  expect(scene.health).toMatchObject({
    level: 'blocked',
    concerns: [{ kind: 'held', hold: 'stalled', member: 'captain' }],
  })
  await scene.say('Go on.')
  expect(scene.task('t1').attempts).toMatchObject([{ outcome: 'completed' }])
  expect(await scene.call('status', { task_id: 't1' })).toContain('It is 42.')
})

test('a captain that writes its decision as text is reminded once, and its call then moves the work', async () => {
  const replies = [{ prose: 'ada: use blue.' }, calling('send_message', { to: 'ada', content: 'Blue.' })]
  const scene = await Scene.play(solo, {
    model: ({ name, turn }) =>
      name === 'captain'
        ? replies[turn - 1]
        : turn === 1 && calling('update_task', { task_id: 't1', question: 'Colour?' }),
  })
  expect(scene.digests[1]).toMatch(/words alone decide nothing.*> Colour\?/s)
  expect(scene.statuses).toEqual(['completed'])
})

test('a captain that still only talks is left in peace, and the matter is the user’s', async () => {
  const ask = calling('update_task', { task_id: 't1', question: 'Colour?' })
  const scene = await Scene.play(solo, { model: ({ name }) => name === 'ada' && ask })
  await scene.say('Let me think.')
  expect([scene.digests.length, scene.health.level]).toEqual([3, 'blocked'])
})

test('a member’s tool that hangs is put before the captain and the user, and is not cut short', async () => {
  const scene = await Scene.start(solo, {
    model: ({ name, turn }) => name === 'ada' && (turn === 1 ? { work: { ms: DAY } } : finish('t1')),
  })
  await scene.clock.advance(19 * 60_000)
  expect([scene.health.level, scene.digests]).toEqual(['good', []])
  await scene.clock.advance(3_600_000)
  expect(scene.digests).toEqual([expect.stringContaining('ada has been in work for 20 min, on t1 (Job 1).')])
  expect(scene.health).toMatchObject({ level: 'blocked', concerns: [{ kind: 'silent', member: 'ada', tool: 'work' }] })
  await scene.runOut()
  expect([scene.task('t1').attempts.length, scene.health.level]).toEqual([1, 'good'])
})

test('the captain’s own tool that hangs is shown to the user', async () => {
  const scene = await Scene.start(own, { model: () => ({ work: { ms: Infinity } }) })
  await scene.clock.advance(21 * 60_000)
  expect(scene.health).toMatchObject({
    level: 'blocked',
    concerns: [{ kind: 'silent', member: 'captain', tool: 'work' }],
  })
})

test.for([
  ['its own task', own],
  ['a digest', solo],
] as const)('a captain’s request on %s that hangs is flagged, given up and made again', async ([, plan]) => {
  const scene = await Scene.start(plan, {
    model: ({ name, turn }) => name === 'captain' && turn === 1 && { ms: Infinity },
  })
  await scene.clock.advance(3 * 60_000)
  expect(scene.health.concerns).toMatchObject([{ kind: 'silent', member: 'captain' }])
  await scene.runOut()
  expect([scene.statuses, scene.health.level]).toEqual([['completed'], 'good'])
  expect(scene.team.captain.summedUpAt).toBeDefined()
})

test('a captain whose every request hangs ends up before the user', async () => {
  const scene = await Scene.play(own, { model: () => ({ ms: Infinity }) })
  expect(scene.requests('captain')).toHaveLength(4)
  expect(scene.health).toMatchObject({ level: 'blocked', concerns: [{ kind: 'down', member: 'captain' }] })
})

test('a request of the user’s own that hangs is flagged while work is open, and is theirs to stop', async () => {
  const scene = await Scene.start(solo, {
    model: ({ name }) =>
      name === 'captain' ? { ms: Infinity } : calling('update_task', { task_id: 't1', question: 'Colour?' }),
  })
  scene.host.say(CAPTAIN, 'Hello.')
  await scene.clock.advance(3_600_000)
  expect(scene.host.isRunning(CAPTAIN)).toBe(true)
  expect(scene.health.concerns).toContainEqual(expect.objectContaining({ kind: 'silent', member: 'captain' }))
  expect(scene.health.level).toBe('blocked')
})

test('a hung captain whose turn could not be put on record is still interrupted', async () => {
  const scene = await Scene.start(own, {
    model: ({ turn }) => (turn < 3 ? { prose: 'Later.' } : turn === 3 ? { ms: Infinity } : finish('t1')),
  })
  await scene.runOut()
  vi.spyOn(scene.store, 'update').mockRejectedValueOnce(new TeamError('storage', 'The file is held open.'))
  scene.host.say(CAPTAIN, 'Go on.')
  await scene.clock.advance(5 * 60_000)
  await scene.act({ type: 'retry_task', taskId: 't1' })
  await scene.act({ type: 'pause' })
  await scene.clock.advance(10)
  expect(scene.host.isRunning(CAPTAIN)).toBe(false)
})

test('no retry is promised for a member that has failed for good', async () => {
  const scene = await Scene.play(solo, { model: ({ name }) => name === 'ada' && broken('transient') })
  expect(scene.health.concerns.map(({ kind }) => kind)).toEqual(['down', 'ended'])
  expect(await scene.call('status')).not.toMatch(/retrying|to be retried/)
})
