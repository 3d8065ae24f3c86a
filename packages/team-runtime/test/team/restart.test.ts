import { MemoryStore, TeamError } from '@agent-team/team-kernel'
import { expect, test, vi } from 'vitest'
import { TeamRuntime } from '../../src/index.ts'
import { CAPTAIN, members, Scene, tasks } from './scene.ts'

/** t1 is done, t2 is running with a message undelivered, and ben has been removed. */
async function midJob(): Promise<Scene> {
  const scene = await Scene.start(
    { members: members('ada', 'ben'), tasks: tasks(2).map((task) => ({ ...task, assignee: 'ada' })) },
    { model: ({ name, turn }) => name === 'ada' && turn === 2 && { work: { ms: 600_000 } } },
  )
  await scene.clock.advance(5000)
  await scene.call('remove_member', { name: 'ben' })
  await scene.call('send_message', { to: 'ada', content: 'Mind the gap.' })
  return scene
}

test('after a restart the open task resumes once, the message arrives once, and nothing finished is redone', async () => {
  const scene = await midJob()
  await scene.restart(10 * 60_000)
  expect(scene.runtime.resumable()).toEqual([CAPTAIN])
  scene.runtime.attach(CAPTAIN)
  scene.runtime.attach(CAPTAIN)
  await scene.runOut()
  expect(scene.requests('ada').map(({ brief }) => brief?.taskId)).toEqual(['t1', 't2', 't2'])
  expect(scene.requests('ada')[2]?.news).toMatch(/may be half done.*> Mind the gap/s)
  expect(scene.told('ada').match(/Mind the gap/g)).toHaveLength(1)
  expect(scene.task('t2')).toMatchObject({ status: 'completed', retro: { actualMs: 5000, waitedMs: 600_000 } })
  expect(scene.requests('ben')).toEqual([])
})

test('a team that another process still leads is not for this one to resume', async () => {
  const scene = await midJob()
  await scene.restart()
  const release = scene.runtime.store.lead(scene.teamId)
  expect(scene.runtime.resumable()).toEqual([])
  release?.()
  expect(scene.runtime.resumable()).toEqual([CAPTAIN])
})

test('a team that was interrupted long ago spends nothing until it is resumed', async () => {
  const scene = await midJob()
  await scene.restart(16 * 60_000)
  expect(scene.runtime.resumable()).toEqual([])
  scene.runtime.attach(CAPTAIN)
  await scene.runOut()
  expect([scene.team.pause?.by, scene.host.requests.length]).toEqual(['restart', 2])
  await scene.call('revise', { state: 'resume' })
  await scene.runOut()
  expect(scene.statuses).toEqual(['completed', 'completed'])
})

test('a long tool call keeps the team recent enough to resume', async () => {
  const scene = await Scene.start(
    { members: members('ada'), tasks: tasks(1) },
    { model: () => ({ work: { ms: 1e7 } }) },
  )
  await scene.clock.advance(3_600_000)
  await scene.restart()
  expect(scene.runtime.resumable()).toEqual([CAPTAIN])
})

test('a new captain is pointed to a team whose captain is gone, and adopts it with its finished work', async () => {
  const scene = await midJob()
  const adopt = () => scene.runtime.call('fork', 'agent_teams_create', { adopt: scene.teamId })
  await expect(adopt()).rejects.toThrow('at work under its captain')
  await scene.restart(3_600_000)
  expect(await scene.runtime.planningNotes('fork')).toContain(scene.teamId)
  expect((await scene.runtime.call('fork', 'agent_teams_status', {})).text).toContain(scene.teamId)
  expect((await adopt()).text).toMatch(/Get it done.*t2 Job 2 \[in_progress.*t1 Job 1 \[completed/s)
  await scene.runOut()
  expect(scene.host.history('fork')[0]?.text).toMatch(/All tasks have ended.*Result of Job 1.*Result of Job 2/s)
  expect(scene.task('t1').attempts).toHaveLength(1)
  expect(scene.runtime.whoIs(CAPTAIN)).toBeUndefined()
})

test('a store that keeps failing is reported to the captain once, and the team goes on when it is mended', async () => {
  const store = new MemoryStore()
  const scene = await Scene.start({ members: members('ada'), tasks: tasks(2) }, { store })
  const full = vi.spyOn(store, 'update').mockRejectedValue(new TeamError('storage', 'The disk is full.'))
  await scene.clock.advance(300_000)
  expect(scene.digests).toEqual([expect.stringContaining('The team cannot go on: The disk is full.')])
  expect(scene.errors).toHaveLength(1)
  expect(scene.requests('ada')).toEqual([])
  full.mockRestore()
  await scene.runOut()
  expect(scene.statuses).toEqual(['completed', 'completed'])
})

test('a store that fails under a paused team wakes nobody', async () => {
  const scene = await midJob()
  scene.host.interrupt = () => {}
  await scene.act({ type: 'pause' })
  vi.spyOn(scene.store, 'update').mockRejectedValue(new TeamError('storage', 'The disk is full.'))
  await scene.clock.advance(300_000)
  expect([scene.errors.length, scene.digests]).toEqual([1, []])
})

test('closing leaves no timer and no lock', async () => {
  const scene = await midJob()
  await scene.runtime.close()
  expect(scene.clock.pending).toBe(0)
  expect(scene.store.lead(scene.teamId)).toBeTypeOf('function')
})

test('past a size a member goes on in a fresh conversation, and can still answer for its earlier tasks', async () => {
  const scene = await Scene.play({ members: members('ada'), tasks: tasks(3) }, { limits: { rotateAtTokens: 500 } })
  expect(new Set(scene.requests('ada').map(({ sessionId }) => sessionId)).size).toBe(3)
  expect(scene.requests('ada')).toHaveLength(3)
  expect(scene.told('ada')).not.toContain('Job 1')
  await scene.call('send_message', { to: 'ada', content: 'What came of the first?' })
  await scene.runOut()
  expect(scene.requests('ada').at(-1)?.news).toMatch(/"ada".*> t1 \(ada\): Job 1: Result of Job 1\..*What came/s)
  expect(await scene.call('status', { task_id: 't1' }, 'ada')).toContain('> Result of Job 1.')
})

test('looking for teams to resume or adopt reads no team that has nothing left to do', async () => {
  const scene = await Scene.play({ members: members('ada'), tasks: tasks(1) })
  await scene.restart()
  await scene.runtime.catchUp()
  const read = vi.spyOn(scene.store, 'read')
  expect(scene.runtime.resumable()).toEqual([])
  await scene.runtime.planningNotes('newcomer')
  expect(read).not.toHaveBeenCalled()
})

test('a member that could not be stored is never started', async () => {
  const store = new MemoryStore()
  const scene = await Scene.play({ tasks: tasks(1) }, { store })
  const wake = vi.spyOn(scene.host, 'wake')
  vi.spyOn(store, 'update').mockImplementationOnce(async (teamId, decide) => {
    decide(store.read(teamId))
    throw new TeamError('storage', 'The file is held open.')
  })
  await expect(scene.call('add_member', { name: 'ada' })).rejects.toThrow('held open')
  await scene.runOut()
  expect([scene.team.members.map(({ name }) => name), scene.statuses]).toEqual([['commissar'], ['pending']])
  expect(wake).not.toHaveBeenCalled()
})

test('a captain’s request for the team that hangs is ended by a reload, and made again after it', async () => {
  const scene = await Scene.start(
    { members: members('ada'), tasks: tasks(1) },
    { model: ({ name, turn }) => name === 'captain' && turn === 1 && { ms: Infinity } },
  )
  const { store, host, clock } = scene
  await clock.advance(10_000)
  await scene.runtime.close()
  host.runtime = scene.runtime = new TeamRuntime({ store, host, clock })
  scene.runtime.attach(CAPTAIN)
  await clock.advance(10_000)
  expect(scene.digests).toEqual([1, 2].map(() => expect.stringContaining('All tasks have ended')))
  expect(scene.team.phase).toBe('running')
})
