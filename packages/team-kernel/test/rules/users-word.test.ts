import { describe, expect, test } from 'vitest'
import type { Command } from '../../src/index.ts'
import type { Refusal } from '../../src/internal.ts'
import { refusalOf, TestTeam } from './test-team.ts'

const twoTasks = [{ subject: 'Write the docs' }, { subject: 'Tidy up' }]
const spend = (team: TestTeam, seat: string, fresh: number) =>
  team.signal({ type: 'spent', seat, usage: { fresh, cached: 0, output: 0 } })
const limited = () => new TestTeam({ tasks: twoTasks, budget: { tokens: 100, setBy: 'user' } }, { maxSteps: 2 })
const finish: Command = { type: 'update_task', taskId: 't1', status: 'completed', output: 'Done.' }
const resume: Command = { type: 'resume' }
const archive: Command = { type: 'archive' }

const HALTS: [string, (team: TestTeam, seat: string) => TestTeam][] = [
  ['a pause', (team) => team.run('user', { type: 'pause' })],
  ['a stop', (team) => team.run('user', { type: 'stop' })],
  ['a spent budget', (team, seat) => spend(team, seat, 100)],
  ['too many requests', (team, seat) => spend(spend(team, seat, 1), seat, 1)],
  ['plan mode', (team) => team.signal({ type: 'host_forbids', reason: { code: 'plan_mode' } })],
]

describe.for(HALTS)('%s', ([, halt]) => {
  test.for(['ada', 'captain'])('stops %s at its task, and nothing starts it again', (seat) => {
    const team = halt(limited().start('t1', seat), seat)
    expect([team.state.phase, team.seat(seat).turn?.stop, team.step(seat)]).toEqual([
      'paused',
      { at: team.now - 1 },
      undefined,
    ])
    team.endTurn(seat, { kind: 'interrupted' }).run('user', { type: 'send_message', to: seat, content: 'Later.' })
    expect([team.isDue(seat), team.step(seat), team.state.phase]).toEqual([false, undefined, 'paused'])
  })

  test('stops a captain that took its task in a turn with the user', () => {
    const team = halt(limited().userSpeaks().run('captain', { type: 'claim_task', taskId: 't1' }), 'captain')
    expect(team.step('captain')).toBeUndefined()
  })

  test('lets the captain talk with the user, but neither work nor resume', () => {
    const team = halt(limited().start('t1', 'captain'), 'captain').endTurn('captain', { kind: 'interrupted' })
    expect(team.step('captain', 'user')).toMatchObject({ needs: expect.any(Array) })
    const attempts: Command[] = [finish, { type: 'claim_task', taskId: 't2' }, resume]
    expect(attempts.map((command) => team.refuses('captain', command))).not.toContain(undefined)
    expect(team.state.phase).toBe('paused')
  })
})

describe("the user's pause", () => {
  const paused = () => new TestTeam({ tasks: twoTasks }).run('user', { type: 'pause' }).userSpeaks()

  test('leaves a captain with no job to finish its answer to the user', () => {
    const team = new TestTeam({ tasks: twoTasks }).userSpeaks().run('user', { type: 'pause' })
    expect(team.step('captain')).toBeDefined()
  })

  test('is lifted by the user, or by the captain once the user has allowed just that', () => {
    const team = paused()
    const asked = refusalOf(() => team.run('captain', resume)) as Refusal
    expect(structuredClone(asked)).toEqual({ code: 'users_pause', why: { code: 'user_paused' } })
    expect(() => team.run('captain', resume, [{ code: 'users_plan' }])).toThrow('Only the user can resume')
    expect(
      [team.run('captain', resume, [asked]), paused().run('user', resume)].map(({ state }) => state.phase),
    ).toEqual(['running', 'running'])
  })

  test("outlasts the captain's own pause, a budget change, a restart, a new captain and the end of plan mode", () => {
    const team = paused().run('captain', { type: 'pause' }).run('captain', { type: 'set_budget', tokens: 5 })
    team.run('captain', { type: 'set_budget' }).signal({ type: 'restarted' })
    team.signal({ type: 'adopted', captainSessionId: 'another' }).signal({ type: 'host_forbids' })
    expect(team.refuses('captain', resume)).toBe('users_pause')
  })

  test("takes over the captain's, which the captain could have lifted", () => {
    const own = () => new TestTeam({ tasks: twoTasks }).run('captain', { type: 'pause' })
    expect(own().refuses('captain', resume)).toBeUndefined()
    expect(own().run('user', { type: 'pause' }).refuses('captain', resume)).toBe('users_pause')
  })

  test("follows the host's Stop on the captain", () => {
    const team = new TestTeam({ tasks: twoTasks }).userSpeaks().endTurn('captain', { kind: 'interrupted' })
    expect(team.userSpeaks().refuses('captain', resume)).toBe('users_pause')
  })

  test('is not escaped by archiving, even with the work cancelled first', () => {
    expect(paused().refuses('captain', archive)).toBe('users_plan')
    const emptied = paused().revise({ cancel: ['t1', 't2'] })
    expect(emptied.refuses('captain', archive)).toBe('users_plan')
    expect(emptied.run('captain', archive, [{ code: 'users_plan' }]).state.phase).toBe('archived')
  })

  test('after a stop, leaves the team to be archived once the user has spoken', () => {
    const team = new TestTeam({ tasks: twoTasks }).run('user', { type: 'stop' })
    expect([team.refuses('captain', archive), team.userSpeaks().refuses('captain', archive)]).toEqual([
      'paused_first',
      undefined,
    ])
  })
})

describe("the user's budget", () => {
  test('is lowered by the captain, but never raised, removed or made its own', () => {
    const team = limited().run('captain', { type: 'set_budget', tokens: 50 })
    for (const tokens of [51, undefined])
      expect(team.refuses('captain', { type: 'set_budget', tokens })).toBe('users_budget')
  })

  test('holds the team until the user raises it, and the attempt then goes on', () => {
    const team = spend(limited().start('t1', 'captain'), 'captain', 100).endTurn('captain')
    expect(team.refuses('user', resume)).toBe('raise_budget')
    expect(team.run('user', { type: 'set_budget', tokens: 200 }).step('captain')).toMatchObject({ nudge: 'resume' })
  })

  test('is not renewed by a new team before the user has spoken', () => {
    const team = spend(limited(), 'ada', 99).revise({ cancel: ['t1', 't2'] })
    expect([team.refuses('captain', archive), team.userSpeaks().refuses('captain', archive)]).toEqual([
      'terms_first',
      undefined,
    ])
  })
})

describe("the user's cancel", () => {
  const cancelled = () => new TestTeam({ tasks: twoTasks }).revise({ cancel: ['t1'] }, 'user')
  const revise = (changes: object) => ({ type: 'revise', ...changes }) as Command

  test.for<[string, Command]>([
    ['reopening', revise({ reopen: ['t1'] })],
    ['retrying', { type: 'retry_task', taskId: 't1' }],
    ['reassigning', { type: 'reassign_task', taskId: 't1', assignee: 'ada' }],
    ['a new task that replaces it', revise({ add: [{ subject: 'Document', replaces: ['t1'] }] })],
    ['an old task that replaces it', revise({ edit: [{ taskId: 't2', replaces: ['t1'] }] })],
    ['adding it again', { type: 'add_tasks', tasks: [{ subject: 'write  the DOCS' }] }],
    ['giving another its subject', revise({ edit: [{ taskId: 't2', subject: 'Write the docs' }] })],
    ['renaming it, to add it again', revise({ edit: [{ taskId: 't1', subject: 'Nothing' }] })],
  ])('is not undone by %s, unless the user does or allows that', ([, command]) => {
    const team = cancelled().userSpeaks()
    const asked = refusalOf(() => team.run('captain', command)) as Refusal
    expect(asked).toEqual({ code: 'users_cancel', tasks: 't1' })
    expect(refusalOf(() => team.run('captain', command, [asked]))).toBeUndefined()
    expect(cancelled().refuses('user', command)).toBeUndefined()
  })

  test('does not become the captain’s by a second cancel, and what the captain cancelled it may reopen', () => {
    const team = cancelled().revise({ cancel: ['t2'] })
    expect(team.refuses('captain', revise({ cancel: ['t1'] }))).toBe('already_cancelled')
    expect(team.revise({ reopen: ['t2'] }).task('t2').status).toBe('pending')
  })

  test('holds for every task of a stop, after the resume too', () => {
    const team = new TestTeam({ tasks: twoTasks }).run('user', { type: 'stop' }).run('user', resume)
    const asked = refusalOf(() => team.revise({ reopen: ['t1', 't2'] }))
    expect(asked).toEqual({ code: 'users_cancel', tasks: 't1, t2' })
  })

  test('is not undone by a new team before the user has spoken', () => {
    const team = cancelled().do('t2')
    expect([team.refuses('captain', archive), team.userSpeaks().refuses('captain', archive)]).toEqual([
      'terms_first',
      undefined,
    ])
  })
})

test('stopped work does not come back in a new team without the user, and other work does', () => {
  const team = new TestTeam({ tasks: [{ subject: 'Wipe the cache' }] }).run('user', { type: 'stop' }).userSpeaks()
  const replacing = (subject: string) =>
    team.refuses('captain', { type: 'archive', successor: { mode: 'standard', tasks: [{ subject }] } })
  expect([replacing('wipe the cache'), replacing('Tell the time')]).toEqual(['users_cancel', undefined])
})

test("the host's Stop makes the captain's own pause the user's", () => {
  const team = new TestTeam({ tasks: [{ subject: 'Count' }] })
  team.step('captain', 'user')
  team.run('captain', { type: 'pause' }).endTurn('captain', { kind: 'interrupted' })
  expect(team.refuses('captain', { type: 'resume' })).toBe('users_pause')
})
