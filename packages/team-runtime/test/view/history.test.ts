import { expect, test } from 'vitest'
import { TeamRuntime, Views } from '../../src/index.ts'
import { openTeam } from './open-team.ts'

test('the history has teams with work left, then finished ones, then the archive, without their tasks', async () => {
  const { id, views, runtime, clock } = await openTeam()
  for (const [name, type] of [
    ['stopped', 'stop'],
    ['archived', 'archive'],
  ] as const) {
    clock.at += 1000
    const other = await runtime.board.create(name, { name, mode: 'light', tasks: [{ subject: 'Work' }] })
    await runtime.board.run(other.id, 'user', { type })
  }
  const { teams, stranded, total } = views.state({ archived: true, history: true }).state
  expect(teams.map(({ name, tasks, progress }) => [name, tasks.length, progress.total])).toEqual([
    ['audit', 0, 2],
    ['stopped', 0, 1],
    ['archived', 0, 1],
  ])
  expect([stranded, total]).toEqual([[id], 3])
})

test('a conversation without a team learns that there is a history, opens a team of it and takes that over', async () => {
  const { id, views, runtime } = await openTeam()
  const seen = (query = {}) => views.state({ sessionId: 'new', ...query }).state
  expect(seen()).toEqual({ teams: [], unreadable: [], hasHistory: true })
  expect(seen({ teamId: id, anywhere: true })).toMatchObject({ teams: [{ id }], stranded: [id] })
  await runtime.takeOver('new', id)
  expect(seen().teams).toMatchObject([{ id, captain: { sessionId: 'new' } }])
  expect(seen({ teamId: id, anywhere: true }).stranded).toEqual([])
  await expect(runtime.takeOver('third', id)).rejects.toMatchObject({ reason: { code: 'team_at_work' } })
})

test('a member’s page finds its archived team after a restart', async () => {
  const { id, runtime, store, clock, seat, start } = await openTeam()
  await start('ada', 't1')
  const sessionId = seat('ada')?.sessionId
  await runtime.act(id, { type: 'archive' })
  const restarted = new Views(new TeamRuntime({ store, clock, host: runtime.host }))
  expect(restarted.state({ sessionId }).state.teams).toMatchObject([{ id, phase: 'archived' }])
})
