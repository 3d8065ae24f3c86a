import { describe, expect, test } from 'vitest'
import type { Command, Plan, Signal } from '../../src/index.ts'
import { captainOf, finalTicket, isDue, landingQueue } from '../../src/internal.ts'
import { DEFAULT_LIMITS } from '../../src/limits.ts'
import { ISOLATED, TestTeam, WORK } from './test-team.ts'

const run = (exitCode: number) => ({ at: 1, command: 'test', exitCode, tail: '' })
const teamOf = (plan: Partial<Plan> = {}) =>
  new TestTeam({
    ...ISOLATED,
    check: 'test',
    members: [{ name: 'ada' }, { name: 'ben' }],
    tasks: [{ subject: 'A' }],
    ...plan,
  })
const verdict = (team: TestTeam, verdict: 'passed' | 'returned' | 'parked', conflicts?: string[]): Signal => ({
  type: 'judged',
  verdict,
  runs: [],
  conflicts,
  ...team.ticket('t1'),
})
const written = (done = true): Signal => ({ type: 'write_ended', id: 'w', written: done })
const undoing: Signal = { type: 'undoing', id: 'w', taskId: 't1', from: 'b', to: 'a' }

const AGAINST_THE_TASK: Command[] = [
  { type: 'revise', cancel: ['t1'] },
  { type: 'revise', edit: [{ taskId: 't1', description: 'Other.' }] },
  { type: 'revise', add: [{ subject: 'B', replaces: ['t1'] }] },
  { type: 'reassign_task', taskId: 't1', assignee: 'ben' },
  { type: 'stop' },
  { type: 'archive' },
]

test('a result frees its member, and is completed only once it is written', () => {
  const team = teamOf().do('t1')
  expect([team.seat('ada').job, team.wait('t1')]).toEqual([undefined, { kind: 'landing', step: 'land' }])
  team.signal(team.landing('t1')).signal(written(false))
  expect([team.task('t1').status, team.task('t1').landed, team.state.writing]).toEqual([
    'landing',
    undefined,
    undefined,
  ])
  expect(team.land('t1').task('t1')).toMatchObject({ status: 'completed', landed: { from: 'a', to: 'b', order: 1 } })
})

test('a gated result is checked, reviewed and landed, in that order', () => {
  const team = teamOf({ tasks: [{ subject: 'A', risk: 'high' }] }).do('t1')
  expect(team.wait('t1')).toEqual({ kind: 'landing', step: 'check' })
  expect(team.signal(verdict(team, 'passed')).task('t1').status).toBe('in_review')
  expect(team.judge('t1', 'pass').wait('t1')).toEqual({ kind: 'landing', step: 'land' })
})

describe('a stale ticket', () => {
  test.for<Command>([
    ...AGAINST_THE_TASK,
    { type: 'revise', edit: [{ taskId: 't1', risk: 'high' }] },
    { type: 'revise', goal: 'Another.' },
    { type: 'set_checks', check: 'lint' },
    { type: 'set_checks', setup: 'install' },
    { type: 'recheck' },
  ])('counts for nothing after %j', (command) => {
    const team = teamOf().do('t1')
    const late = [team.landing('t1'), verdict(team, 'returned'), verdict(team, 'parked'), verdict(team, 'passed')]
    const { state } = team.run('user', command)
    for (const signal of late) expect(team.signal(signal).state).toBe(state)
  })

  test('of an earlier attempt does not land the next', () => {
    const team = teamOf().do('t1')
    const late = team.landing('t1')
    expect(team.signal(verdict(team, 'returned')).do('t1').signal(late).state.writing).toBeUndefined()
  })

  test('of the final checks does not pass a tree that has changed since', () => {
    const team = teamOf().do('t1').land('t1')
    const checked = (): Signal => ({ type: 'final_checked', ticket: finalTicket(team.state), runs: [run(0)] })
    const late = checked()
    team
      .revise({ add: [{ subject: 'B' }] })
      .do('t2')
      .land('t2')
    expect(team.signal(late).needs()).toEqual([])
    expect(team.signal(checked()).needs()).toMatchObject([{ kind: 'finished' }])
  })
})

describe('a task that is being written', () => {
  const writing = (team = teamOf().do('t1')) => team.signal(team.landing('t1'))

  test.for(AGAINST_THE_TASK)('refuses %j', (command) => {
    expect(writing().refuses('user', command)).toBe('being_written')
  })

  test('cannot come to need a review', () => {
    const reviewed = teamOf({ tasks: [{ subject: 'A', risk: 'high' }] }).do('t1')
    reviewed.signal(verdict(reviewed, 'passed')).judge('t1', 'pass')
    expect(writing(reviewed).refuses('user', { type: 'revise', goal: 'Another.' })).toBe('being_written')
    expect(writing().refuses('user', { type: 'revise', edit: [{ taskId: 't1', risk: 'high' }] })).toBe('being_written')
  })

  test('was not begun before its review', () => {
    expect(writing(teamOf({ tasks: [{ subject: 'A', risk: 'high' }] }).do('t1')).state.writing).toBeUndefined()
  })

  test('takes no verdict, and completes though the team is paused meanwhile', () => {
    const team = writing().run('user', { type: 'pause' })
    expect(team.signal(verdict(team, 'returned')).signal(written()).task('t1').status).toBe('completed')
  })

  test('was not begun in a pause', () => {
    expect(writing(teamOf().do('t1').run('user', { type: 'pause' })).state.writing).toBeUndefined()
  })
})

test.for([
  ['failed checks', undefined, 3],
  ['conflicts', ['a.txt'], 12],
] as const)('after %s a result goes back to its author, and in the end to the captain', ([, conflicts, rounds]) => {
  const team = teamOf()
  for (let round = 0; round < rounds; round++) {
    expect([team.wait('t1'), team.needs()]).toEqual([{ kind: 'queued', member: round ? 'ada' : undefined }, []])
    team.do('t1').signal(verdict(team, 'returned', conflicts && [...conflicts]))
  }
  expect(team.needs()).toMatchObject([{ kind: 'returned', cause: { code: conflicts ? 'conflict' : 'check_failed' } }])
})

test('a parked result waits for the captain, for work that could help it, and for none that builds on it', () => {
  const queue = (dependencies: string[]) => {
    const team = teamOf({ tasks: [{ subject: 'A' }, { subject: 'B', dependencies }] }).do('t1')
    expect(landingQueue(team.signal(verdict(team, 'parked')).state)).toEqual([])
    team.signal({ type: 'step_started', seat: 'captain', turn: 'c1', input: 'wake' })
    return landingQueue(team.signal({ type: 'turn_ended', seat: 'captain', turn: 'c1', end: { kind: 'done' } }).state)
      .length
  }
  expect([queue([]), queue(['t1'])]).toEqual([0, 1])
})

test.for([
  ['fails', { kind: 'failed', fault: { kind: 'transient', message: 'HTTP 500' } }, false],
  ['is lost', { kind: 'lost' }, false],
  ['is interrupted', { kind: 'interrupted' }, false],
  ['is cut by a pause', { kind: 'interrupted' }, true],
] as const)(
  'the captain is called back to a parked result if the user’s turn that told of it %s',
  ([, end, pauses]) => {
    const team = teamOf().do('t1')
    team.signal(verdict(team, 'parked')).signal({ type: 'step_started', seat: 'captain', turn: 'c1', input: 'user' })
    if (pauses) team.run('user', { type: 'pause' })
    team.signal({ type: 'turn_ended', seat: 'captain', turn: 'c1', end })
    if (team.state.pause) team.run('user', { type: 'resume' })
    expect(isDue(team.state, captainOf(team.state), DEFAULT_LIMITS)).toBe(true)
  },
)

test('an undone task is cancelled by the user, and what was building on it waits', () => {
  const team = teamOf({ tasks: [{ subject: 'A' }, { subject: 'B', dependencies: ['t1'] }] })
  team.do('t1').land('t1').claim('t2').signal(undoing).signal(written())
  expect(team.task('t1')).toMatchObject({ status: 'cancelled', cancelledBy: 'user', reason: { code: 'undone' } })
  expect([team.task('t1').landed, team.wait('t2')]).toEqual([undefined, { kind: 'blocked', by: 't1' }])
})

test('the final checks stand when a failed task is cancelled, and not when a task is undone', () => {
  const team = teamOf({ tasks: [{ subject: 'A' }, { subject: 'B' }] })
  team.do('t1').land('t1').fail('t2')
  team.signal({ type: 'final_checked', ticket: finalTicket(team.state), runs: [run(1)] })
  expect(team.revise({ cancel: ['t2'] }).state.finalRuns).toEqual([run(1)])
  expect(team.signal(undoing).signal(written()).state.finalRuns).toBeUndefined()
})

test('mail for a member that has no checkout yet does not run in a team that was interrupted long ago', () => {
  const team = teamOf({ tasks: [] }).run('captain', { type: 'send_message', to: 'ada', content: 'Hello.' })
  team.now += team.limits.resumeWithinMs
  expect(team.signal({ type: 'restarted' }).state.pause?.by).toBe('restart')
})

test('the captain does not start from a snapshot that has missed a write', () => {
  const team = teamOf({ tasks: [{ subject: 'A' }, { subject: 'B' }] }).do('t1')
  team.run('captain', { type: 'claim_task', taskId: 't2' }).land('t1')
  team.signal({ type: 'prepared', seat: 'captain', attemptId: 't2.1', inPlace: { base: 'a' } })
  expect(team.wait('t2')).toEqual({ kind: 'preparing', member: 'captain' })
})

test('a tree takes no other job until the work in it is saved', () => {
  const team = teamOf({ tasks: [{ subject: 'A' }, { subject: 'B' }] }).fail('t1')
  expect(team.claim('t2').task('t2').status).toBe('claimed')
  const saved = { type: 'saved', seat: 'ada', attemptId: 't1.1', work: WORK } as const
  expect(
    team
      .signal({ ...saved, interim: true })
      .claim('t2')
      .task('t2').status,
  ).toBe('claimed')
  team.signal(saved)
  expect([team.task('t1').attempts[0]?.work, team.claim('t2').task('t2').status]).toEqual([WORK, 'in_progress'])
})
