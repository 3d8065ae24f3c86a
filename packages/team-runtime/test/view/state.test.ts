import { TeamError } from '@agent-team/team-kernel'
import { expect, test, vi } from 'vitest'
import { openTeam } from './open-team.ts'

const names = ({ state }: { state: { teams: { name: string }[] } }) => state.teams.map(({ name }) => name)

test('an unchanged team keeps its ETag as time passes; no view is built and no other team read', async () => {
  const { id, views, runtime, store, clock, start } = await openTeam()
  await runtime.board.create('other', { name: 'other' })
  await start('ada', 't1')
  const first = views.state({ sessionId: 'lead' })
  clock.at += 3_600_000
  expect(views.state({ sessionId: 'lead' })).toEqual(first)

  const [read, forecast] = [vi.spyOn(store, 'read'), vi.spyOn(runtime.learning, 'forecast')]
  expect(views.state({ sessionId: 'lead' }, first.etag)).toBeUndefined()
  expect(new Set(read.mock.calls.flat())).toEqual(new Set([id]))
  expect(forecast).not.toHaveBeenCalled()
})

test('the ETag changes with a commit and with what a member is doing, and is always a valid header', async () => {
  const { views, runtime, start } = await openTeam()
  const etag = () => views.state({ sessionId: 'lead' }).etag
  const tags = [etag()]
  await start('ada', 't1')
  tags.push(etag())
  vi.spyOn(runtime, 'doing').mockReturnValue({ kind: 'tool', tool: '搜索 "a",\n', since: 1 })
  tags.push(etag())
  expect(new Set(tags).size).toBe(3)
  for (const tag of tags) expect(tag).toMatch(/^"[!#-+\--~]+"$/)
})

test('a conversation sees its own team, as captain or member, and no other even by id', async () => {
  const { id, views, runtime, seat } = await openTeam()
  await runtime.board.create('other', { name: 'other' })
  expect(names(views.state({ sessionId: 'lead' }))).toEqual(['audit'])
  expect(names(views.state({ sessionId: seat('bo')?.sessionId }))).toEqual(['audit'])
  expect(names(views.state({ sessionId: 'stranger' }))).toEqual([])
  expect(names(views.state({ sessionId: 'other', teamId: id }))).toEqual([])
  expect(names(views.state({})).sort()).toEqual(['audit', 'other'])
})

test('a team that cannot be read is named, and the others are still shown', async () => {
  const { id, views, runtime, store } = await openTeam()
  const other = await runtime.board.create('other', { name: 'other' })
  vi.spyOn(store, 'read').mockImplementation((teamId) => {
    if (teamId === id) throw new TeamError('damaged', 'team.json is cut short.')
    return other
  })
  expect(views.state({}).state).toMatchObject({
    teams: [{ name: 'other' }],
    unreadable: [{ teamId: id, code: 'damaged' }],
  })
})

test('the archive comes newest first, in pages that a large team cuts short', async () => {
  const { views, runtime, clock, run } = await openTeam()
  await run('user', { type: 'archive' })
  for (const [name, length] of [
    ['large', 400],
    ['small', 1],
  ] as const) {
    clock.at += 1000
    const { id } = await runtime.board.create(name, {
      name,
      tasks: Array.from({ length }, () => ({ subject: 'Work' })),
      mode: 'light',
    })
    await runtime.board.run(id, 'user', { type: 'archive' })
  }
  const first = views.state({ archived: true })
  expect([names(first), first.state.total, first.state.next]).toEqual([['small', 'large'], 3, 2])
  const second = views.state({ archived: true, offset: 2 })
  expect([names(second), second.state.next]).toEqual([['audit'], undefined])
})

test('a running team shows who does what, why the rest waits, and no time left without evidence', async () => {
  const { view, start, clock } = await openTeam()
  await start('ada', 't1')
  const { members, tasks, health, forecast, criticalPath } = view()
  expect(members).toMatchObject([
    { name: 'ada', state: 'working', job: { taskId: 't1', since: clock.at }, roleTitle: { en: 'Researcher' } },
    { name: 'bo', state: 'unstarted', sessionId: undefined },
  ])
  expect(tasks).toMatchObject([
    { owner: 'ada', workedMs: 0, workingSince: clock.at },
    { wait: { kind: 'dependencies', on: ['t1'] } },
  ])
  expect([health.level, criticalPath, forecast]).toEqual(['good', ['t1', 't2'], undefined])
})

test('the timeline tells work, the wait for review, the review and a retry apart', async () => {
  const { view, start, finish, run, clock } = await openTeam({
    mode: 'standard',
    tasks: [{ subject: 'Risky', risk: 'high' }],
  })
  const from = clock.at
  await start('ada', 't1')
  clock.at += 5000
  await finish('ada', 'Done.')
  await start('commissar', 't1')
  clock.at += 2000
  await run('commissar', { type: 'review_task', taskId: 't1', verdict: 'reject', comment: 'No.' })
  await start('ada', 't1')
  expect(view().tasks[0]?.stretches).toEqual([
    { member: 'ada', kind: 'work', from, to: from + 5000, failed: true },
    { member: 'ada', kind: 'review', from: from + 5000, to: from + 7000 },
    { member: 'ada', kind: 'work', from: from + 7000, retry: true },
    { member: 'commissar', kind: 'reviewing', from: from + 5000, to: from + 7000 },
  ])
})

test('a team’s time leaves out the wait for approval', async () => {
  const { view, start, finish, run, clock } = await openTeam({ staged: true, tasks: [{ subject: 'One' }] })
  clock.at += 600_000
  await run('user', { type: 'approve_plan' })
  await start('bo', 't1')
  clock.at += 4000
  await finish('bo', 'Done.')
  expect(view()).toMatchObject({
    phase: 'finished',
    startedAt: clock.at - 4000,
    endedAt: clock.at,
    forecast: undefined,
  })
})
