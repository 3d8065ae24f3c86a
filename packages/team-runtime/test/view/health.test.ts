import { expect, test } from 'vitest'
import { openTeam } from './open-team.ts'

type Team = Awaited<ReturnType<typeof openTeam>>

const FOUR = ['One', 'Two', 'Three', 'Four'].map((subject) => ({ subject }))
const RISKY = { mode: 'standard' as const, tasks: [{ subject: 'Risky', risk: 'high' as const }] }
const standing = ({ view }: Team) => [view().health.level, ...view().health.concerns.map(({ kind }) => kind)]

/** The captain is told, reminded, and does nothing. */
async function leaveToUser({ step, rest }: Team) {
  for (const _ of ['told', 'reminded']) {
    await step('captain')
    await rest('captain')
  }
}

test('a failure is first the captain’s to decide, and the user’s once the captain has left it', async () => {
  const team = await openTeam()
  await team.start('ada', 't1')
  await team.finish('ada', 'No such file.', 'failed')
  const ended = { kind: 'ended', taskId: 't1', status: 'failed', cause: { code: 'text', text: 'No such file.' } }
  expect(team.view().health).toMatchObject({ level: 'deciding', concerns: [{ ...ended, taskIds: ['t2'], count: 1 }] })
  expect(team.view().members[0]).toMatchObject({ state: 'waiting', wait: ended })
  await leaveToUser(team)
  expect(standing(team)).toEqual(['blocked', 'ended'])
})

test.for<[string, (team: Team) => Promise<unknown>, string]>([
  ['asks', ({ run }) => run('ada', { type: 'update_task', taskId: 't1', question: 'Which?' }), 'held'],
  ['is interrupted', ({ run }) => run('user', { type: 'interrupt_member', name: 'ada' }), 'held'],
  ['is paused', ({ run }) => run('user', { type: 'pause' }), 'paused'],
  ['is stopped by the host', ({ signal }) => signal({ type: 'host_forbids', reason: { code: 'plan_mode' } }), 'paused'],
  [
    'cannot run',
    ({ signal }) => signal({ type: 'broke', seat: 'ada', fault: { kind: 'member', message: 'No.' } }),
    'down',
  ],
  ['has its task cancelled', ({ run }) => run('user', { type: 'revise', cancel: ['t1'] }), 'ended'],
])('a team at rest with open work needs the user when its member %s', async ([, move, kind]) => {
  const team = await openTeam({ members: [{ name: 'ada' }] })
  await team.start('ada', 't1')
  await move(team)
  await team.rest('ada')
  await leaveToUser(team)
  expect(standing(team).slice(0, 2)).toEqual(['blocked', kind])
})

test('a captain that answers its own task in prose twice has stalled', async () => {
  const team = await openTeam({ tasks: [{ subject: 'Mine', assignee: 'captain' }] })
  await team.start('captain', 't1')
  await team.rest('captain')
  await team.step('captain')
  await team.rest('captain')
  expect(standing(team)).toEqual(['blocked', 'held'])
  expect(team.view().captain).toMatchObject({ state: 'waiting', wait: { hold: 'stalled' } })
})

test('a silent request passes by itself, but not a hung tool, nor the captain’s silence in the user’s own turn', async () => {
  const team = await openTeam()
  await team.start('ada', 't1')
  await team.signal({ type: 'silence', seat: 'ada', silent: { since: 1 } })
  expect(standing(team)).toEqual(['watch', 'silent'])
  await team.signal({ type: 'silence', seat: 'ada', silent: { since: 1, tool: 'bash' } })
  expect(standing(team)).toEqual(['deciding', 'silent'])
  await team.signal({ type: 'silence', seat: 'ada' })
  await team.signal({ type: 'step_started', seat: 'captain', turn: 'chat', input: 'user' })
  await team.signal({ type: 'silence', seat: 'captain', silent: { since: 1 } })
  expect(standing(team)).toEqual(['blocked', 'silent'])
})

test('a retry is shown while there is something to retry', async () => {
  const team = await openTeam({ members: [{ name: 'ada' }], tasks: [{ subject: 'One' }] })
  await team.start('ada', 't1')
  await team.signal({ type: 'broke', seat: 'ada', fault: { kind: 'transient', message: 'Overloaded.' } })
  await team.rest('ada')
  expect(standing(team)).toEqual(['watch', 'retry'])
  expect(team.view().members[0]?.wait).toMatchObject({ kind: 'retry', cause: { text: 'Overloaded.' } })
  await team.run('user', { type: 'set_route', name: 'ada', route: { provider: 'a', model: 'b' }, explicitRoute: true })
  expect(team.view().health).toMatchObject({ level: 'watch', concerns: [{ kind: 'retry', taskIds: ['t1'] }] })
  await team.run('user', { type: 'revise', cancel: ['t1'] })
  expect(team.view().health.concerns).toEqual([])
  expect(team.view().members[0]).toMatchObject({ state: 'idle', wait: undefined })
})

test('a team stopped at 1 of 4 stays at 1 of 4, and is not well, once resumed or archived', async () => {
  const team = await openTeam({ tasks: FOUR })
  await team.start('ada', 't1')
  await team.finish('ada', 'Done.')
  for (const type of ['stop', 'resume', 'archive'] as const) {
    await team.run('user', { type })
    expect(team.view(), type).toMatchObject({ progress: { done: 1, total: 4 }, health: { level: 'watch' } })
    expect(await team.views.report(team.id, 'en')).toContain('1 of 4 tasks completed')
    expect(team.runtime.describe(team.id)).toContain('Done: 1 of 4.')
  }
})

test('what leaves a plan before approval is not counted, but approved work that the captain cancels is', async () => {
  const { view, run, start, clock } = await openTeam({ tasks: FOUR, staged: true })
  await run('user', { type: 'revise', cancel: ['t4'] })
  await run('captain', { type: 'revise', cancel: ['t3'] })
  expect(view().progress.total).toBe(2)
  await run('user', { type: 'approve_plan' })
  clock.at++
  await start('ada', 't1')
  await run('captain', { type: 'revise', edit: [{ taskId: 't2', subject: 'Less' }] })
  await run('captain', { type: 'revise', cancel: ['t2'] })
  expect(view().progress.total).toBe(2)
})

test('a failed task leaves the count for the one that replaces it, unless the user drops that', async () => {
  const { view, run, start, finish } = await openTeam({ tasks: [{ subject: 'One' }], staged: true })
  await run('user', { type: 'approve_plan' })
  await start('ada', 't1')
  await finish('ada', 'No.', 'failed')
  await run('captain', { type: 'add_tasks', tasks: [{ subject: 'Again', replaces: ['t1'] }] })
  expect(view().progress).toEqual({ done: 0, total: 1 })
  await run('user', { type: 'revise', cancel: ['t2'] })
  expect(view().progress).toEqual({ done: 0, total: 1 })
})

test('an open finding keeps a finished team from being well until the user dismisses it', async () => {
  const team = await openTeam(RISKY)
  await team.start('ada', 't1')
  await team.finish('ada', 'Done.')
  await team.start('commissar', 't1')
  await team.run('commissar', { type: 'review_task', taskId: 't1', verdict: 'pass', followUp: 'Do not release yet.' })
  await leaveToUser(team)
  expect([...standing(team), team.view().tasks[0]?.finding]).toEqual(['watch', 'follow_up', true])
  await team.run('user', { type: 'dismiss', taskId: 't1' })
  expect(standing(team)).toEqual(['good'])
})

test('gated work that the captain cancels is a concern until the user dismisses it', async () => {
  const team = await openTeam(RISKY)
  await team.run('captain', { type: 'revise', cancel: ['t1'] })
  expect([...standing(team), team.view().tasks[0]?.unreviewed]).toEqual(['watch', 'ended', true])
  await team.run('user', { type: 'dismiss', taskId: 't1' })
  expect(standing(team)).toEqual(['watch'])
})

test('later changes are marked and wait for the user, or for the captain once they are sent back', async () => {
  const team = await openTeam({ staged: true })
  await team.run('user', { type: 'approve_plan' })
  await team.run('captain', { type: 'add_member', name: 'cy' })
  await team.run('captain', {
    type: 'revise',
    goal: 'More.',
    add: FOUR.slice(0, 1),
    edit: [{ taskId: 't2', subject: 'Less' }],
  })
  expect(team.view()).toMatchObject({
    approval: { returned: false, goal: 'More.' },
    tasks: [{ unapproved: undefined }, { unapproved: 'changed' }, { unapproved: 'new' }],
    members: [{ unapproved: undefined }, {}, { unapproved: true, wait: { kind: 'staged' } }],
  })
  expect(standing(team)).toEqual(['blocked', 'staged'])
  await team.run('user', { type: 'return_plan', comment: 'No.' })
  expect([team.view().approval?.returned, ...standing(team)]).toEqual([true, 'deciding', 'staged'])
})
