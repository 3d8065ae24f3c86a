import { expect, test } from 'vitest'
import { sharedDsh } from '../harness/dsh.ts'
import { CHAIN, smallTeam } from '../harness/plans.ts'
import { begin, briefsOf, finished, obeying, order, refused, teamCall } from './steering.ts'

const dsh = sharedDsh()

/** The first task is done, and the request for the second never returns. */
async function midJob() {
  const team = smallTeam({
    tasks: CHAIN,
    override: ({ brief }) => (brief?.taskId === 't2' ? { fault: 'hang' } : undefined),
  })
  const captain = await dsh.open((request) => (request.compaction ? 'They talked.' : obeying(team)(request)))
  await begin(captain)
  const { id } = await captain.team(({ tasks }) => tasks[1]?.status === 'in_progress')
  await expect.poll(() => captain.running(), { timeout: 60_000 }).toBe(false)
  return { captain, teamId: id }
}

test('a captain whose history was compacted recovers its team from status, and a second create points to it', async () => {
  const { captain } = await midJob()
  await captain.command('/compact')
  const [status, again] = await order(captain, teamCall('status'), teamCall('create', { name: 'again' }))
  expect(captain.captainRequests().some(({ compaction }) => compaction)).toBe(true)
  expect(status?.text).toMatch(/Goal:.*Members: ada.*t2 Second \[in_progress/s)
  expect(again).toMatchObject(refused('You already lead'))
  expect(again?.text).not.toContain('delete')
  await captain.act({ type: 'stop' })
})

test('a fork is told how to take the team over, which it can once the team is paused', async () => {
  const { captain, teamId } = await midJob()
  const fork = await dsh.open(obeying(smallTeam()), { workspace: captain.workspace, forkOf: captain.id })
  const adopt = teamCall('create', { adopt: teamId })
  expect(await order(fork, teamCall('status'), adopt)).toMatchObject([
    { text: expect.stringContaining(teamId) },
    refused('pause it first'),
  ])
  await captain.act({ type: 'pause' })
  const results = order(fork, adopt, teamCall('revise', { state: 'resume' }))
  await (await fork.question()).choose('Allow')
  expect(await results).toMatchObject([{ text: expect.stringContaining('is yours now') }, { isError: false }])
  await finished(fork)
  expect(briefsOf(fork).map(({ taskId }) => taskId)).toEqual(['t2'])
})
