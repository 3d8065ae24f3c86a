import { expect, test } from 'vitest'
import { Views } from '../../src/index.ts'
import { CAPTAIN, finish, members, Scene, tasks } from './scene.ts'

const slow = { work: { ms: 60_000 } }
const pair = {
  members: members('ada', 'ben'),
  tasks: [
    { key: 'a', subject: 'First' },
    { subject: 'Second', dependencies: ['a'] },
  ],
}

test('a member that loses its task is stopped and told, and neither its result nor its failure counts', async () => {
  const scene = await Scene.start(pair, { model: ({ name, turn }) => name === 'ada' && turn === 1 && slow })
  await scene.clock.advance(5000)
  await scene.call('reassign_task', { task_id: 't1', assignee: 'ben' })
  for (const status of ['completed', 'failed'])
    await expect(scene.call('update_task', { task_id: 't1', status, output: 'Stale.' }, 'ada')).rejects.toMatchObject({
      code: 'stale',
    })
  await scene.clock.advance(10)
  expect(scene.host.isRunning(scene.idOf('ada'))).toBe(false)
  await scene.runOut()
  expect(scene.task('t1').attempts).toMatchObject([{ outcome: 'revoked' }, { member: 'ben', outcome: 'completed' }])
  expect(scene.requests('ben')[1]?.news.match(/^Result of t1/gm)).toHaveLength(1)
  await scene.call('send_message', { to: 'ada', content: 'Anything to add?' })
  await scene.runOut()
  expect(scene.told('ada')).toContain('You no longer hold t1: it was reassigned to ben.')
})

test.for<[string, (scene: Scene) => Promise<unknown>, (scene: Scene) => Promise<unknown>]>([
  [
    'changed and approved',
    (scene) => scene.call('revise', { edit: [{ task_id: 't1', description: 'Otherwise.' }] }),
    (scene) => scene.act({ type: 'approve_plan', revision: scene.team.revision }),
  ],
  [
    'reassigned and given back',
    (scene) => scene.act({ type: 'reassign_task', taskId: 't1', assignee: 'ben' }),
    (scene) => scene.act({ type: 'reassign_task', taskId: 't1', assignee: 'ada' }),
  ],
  [
    'cancelled and retried',
    (scene) => scene.act({ type: 'revise', cancel: ['t1'] }),
    (scene) => scene.act({ type: 'retry_task', taskId: 't1' }),
  ],
])('a member whose task is %s is not told that it has lost it', async ([, takeAway, giveBack]) => {
  const scene = await Scene.start(
    { members: pair.members, tasks: [{ subject: 'First', assignee: 'ada' }], approval: true },
    { model: ({ name, turn }) => name !== 'captain' && turn === 1 && slow },
  )
  await scene.act({ type: 'approve_plan', revision: scene.team.revision })
  for (const step of [takeAway, giveBack]) {
    await scene.clock.advance(5000)
    await step(scene)
  }
  await scene.runOut()
  await scene.call('send_message', { to: 'ada', content: 'Anything to add?' })
  await scene.runOut()
  expect(scene.told('ada')).toContain('earlier attempt ended')
  expect(scene.told('ada')).not.toMatch(/no longer hold|awaits/)
})

test('a turn from an earlier attempt cannot finish a later one of the same member', async () => {
  const scene = await Scene.start(pair, { model: ({ name, turn }) => name === 'ada' && turn === 1 && slow })
  await scene.clock.advance(5000)
  scene.host.interrupt = () => {}
  await scene.call('revise', { cancel: ['t1'] })
  await scene.call('reassign_task', { task_id: 't1', assignee: 'ada' })
  await expect(scene.call('update_task', finish('t1').calls?.[0]?.args, 'ada')).rejects.toMatchObject({ code: 'stale' })
  await scene.runOut()
  expect(scene.task('t1').attempts).toMatchObject([{ outcome: 'cancelled' }, { member: 'ada', outcome: 'completed' }])
})

test('reading status, guidance and a repeated assignment start no second attempt and send no second brief', async () => {
  const scene = await Scene.play(pair, { model: ({ name, turn }) => name === 'ada' && turn < 3 && { prose: 'Hm.' } })
  const before = scene.team
  for (let count = 0; count < 10; count++) await scene.call('status')
  expect(scene.team).toBe(before)
  await scene.call('send_message', { to: 'ada', content: 'Try harder.' })
  await scene.call('reassign_task', { task_id: 't1', assignee: 'ada' })
  await scene.runOut()
  expect(scene.task('t1').attempts).toHaveLength(1)
  expect(scene.told('ada').match(/^Task t1 /gm)).toHaveLength(1)
})

test('the owner of a changed task gets the new terms, and cannot finish on the old ones', async () => {
  const scene = await Scene.start(pair, { model: ({ name, turn }) => name === 'ada' && turn === 2 && finish('t1') })
  await scene.clock.advance(500)
  await scene.call('revise', { edit: [{ task_id: 't1', description: 'In French.' }] })
  await scene.runOut()
  expect(scene.requests('ada')[1]?.news).toMatch(/Not recorded: t1 changed.*Changed: description\..*> In French/s)
  expect(scene.task('t1').attempts).toMatchObject([{ outcome: 'completed', revised: true }])
})

test.for(['stop', 'archive'] as const)(
  '%s needs no consent, starts no turn, and a late report revives nothing',
  async (type) => {
    const scene = await Scene.start({ members: members('ada', 'ben'), tasks: tasks(3) }, { model: () => slow })
    await scene.clock.advance(5000)
    scene.host.interrupt = () => {}
    await scene.call('send_message', { to: 'ben', content: 'Queued.' })
    await scene.act({ type })
    await expect(scene.call('update_task', finish('t1').calls?.[0]?.args, 'ada')).rejects.toThrow(
      /Not recorded|no longer/,
    )
    await scene.runOut()
    expect(scene.host.requests).toHaveLength(2)
    expect(scene.statuses).toEqual(['cancelled', 'cancelled', 'cancelled'])
  },
)

test('a member that will not stop is left behind, and goes on in a fresh conversation', async () => {
  const scene = await Scene.start(pair, { model: ({ name, turn }) => name === 'ada' && turn === 1 && { ms: Infinity } })
  await scene.clock.advance(5000)
  scene.host.interrupt = () => {}
  await scene.act({ type: 'pause' })
  await scene.act({ type: 'resume' })
  await scene.runOut()
  expect(scene.statuses).toEqual(['completed', 'completed'])
  expect(scene.team.members[0]?.formerIds).toHaveLength(1)
})

test('a removed member gives its task back and cannot be woken again, also once its team is archived', async () => {
  const scene = await Scene.start(pair, { model: ({ name }) => name === 'ada' && slow })
  await scene.clock.advance(5000)
  const ada = scene.idOf('ada')
  expect(await scene.call('remove_member', { name: 'ada' })).toContain('t1 goes to another member')
  await scene.runOut()
  scene.host.say(ada, 'Come back.')
  await scene.call('delete')
  await scene.restart()
  scene.host.say(ada, 'Come back.')
  await scene.runOut()
  expect(scene.host.requests.filter(({ sessionId }) => sessionId === ada)).toHaveLength(1)
  expect(scene.task('t1').attempts.at(-1)).toMatchObject({ member: 'ben', outcome: 'completed' })
})

test('Stop on a running captain pauses the team, which only the user resumes', async () => {
  const scene = await Scene.start(pair, { model: ({ turn }) => turn === 1 && slow })
  scene.host.say(CAPTAIN, 'Meanwhile, look at this.')
  await scene.clock.advance(5000)
  scene.host.stop(CAPTAIN)
  await scene.runOut()
  expect(scene.team.pause?.by).toBe('user')
  await expect(scene.call('revise', { state: 'resume' })).rejects.toMatchObject({ code: 'forbidden' })
  scene.host.say(CAPTAIN, 'Go on.')
  await scene.runOut()
  expect(scene.digests[1]).toContain('The team is paused, with its work kept')
  await expect(scene.call('revise', { state: 'resume' })).rejects.toMatchObject({ code: 'forbidden' })
  await scene.act({ type: 'resume' })
  await scene.runOut()
  expect(scene.task('t1')).toMatchObject({ status: 'completed', attempts: [{ id: 't1.1' }] })
})

test('an owner is told when only the goal has changed, and why', async () => {
  const scene = await Scene.start(pair, { model: ({ name, turn }) => name === 'ada' && turn === 2 && finish('t1') })
  await scene.clock.advance(500)
  await scene.call('revise', { goal: 'Make it CSV.', reason: 'The user changed their mind.' })
  await scene.runOut()
  expect(scene.requests('ada')[1]?.news).toMatch(
    /the team goal changed.*Changed: goal\..*Make it CSV.*changed their mind/s,
  )
})

test('when the captain takes a task over, the panel’s view names it as the owner', async () => {
  const scene = await Scene.start(pair, { model: () => slow })
  await scene.clock.advance(5000)
  await scene.call('reassign_task', { task_id: 't1', assignee: 'captain' })
  await scene.clock.advance(500)
  const [view] = new Views(scene.runtime).state({ sessionId: CAPTAIN }).state.teams
  expect(view?.tasks[0]).toMatchObject({ owner: 'captain', status: 'in_progress' })
  expect([view?.captain.job?.taskId, view?.members[0]?.job]).toEqual(['t1', undefined])
})
