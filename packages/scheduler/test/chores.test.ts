import type { Plan, Team } from '@agent-team/team-kernel'
import { findSeat, ticketOf } from '@agent-team/team-kernel/internal'
import { describe, expect, test } from 'vitest'
import { after, changeOf, decide, given, handedOut, jobs, named, teamOf } from './teams.ts'

const CHANGE = { from: 'a', to: 'b' }
const WORK = { ...CHANGE, files: [], fileCount: 1, added: 1, removed: 0 }

const isolated = (plan: Partial<Plan> = {}) =>
  teamOf({ isolation: { kind: 'checkouts' }, members: named('ada', 'ben'), tasks: jobs(1), ...plan })
const chores = (team: Team, now = 0) => decide(team, { now }).chores
const started = (team: Team, seat = 'ada', taskId = 't1') =>
  after(
    team,
    { type: 'dispatch', seat, taskId },
    { type: 'prepared', seat, attemptId: `${taskId}.1` },
    { type: 'step_started', seat, turn: 'one', input: 'wake' },
  )
const ended = (team: Team, seat = 'ada') =>
  after(team, { type: 'turn_ended', seat, turn: 'one', end: { kind: 'done' } })

function handedIn(team: Team, now = 0, seat = 'ada', taskId = 't1'): Team {
  const change = changeOf(team, now)
  const sessionId = findSeat(team, seat)?.sessionId ?? ''
  change.run({ sessionId }, { type: 'update_task', taskId, status: 'completed', output: 'Done.', work: WORK })
  return ended(change.team, seat)
}

function writing(team: Team): Team {
  const tasks = team.tasks.map((task) => ({ taskId: task.id, ticket: ticketOf(team, task), ...CHANGE, runs: [] }))
  return after(team, { type: 'landing', id: 'w', ...CHANGE, tasks })
}

describe('a checkout', () => {
  const dispatched = after(isolated(), { type: 'dispatch', seat: 'ada', taskId: 't1' })

  test('is prepared before its member is woken, and not during a pause', () => {
    expect(decide(dispatched)).toMatchObject({ wake: [], chores: [{ kind: 'prepare', attemptId: 't1.1' }] })
    const prepared = after(dispatched, { type: 'prepared', seat: 'ada', attemptId: 't1.1' })
    expect(decide(prepared)).toMatchObject({ wake: [{ name: 'ada' }], chores: [] })
    expect(decide(given(dispatched, 'user', { type: 'pause' }))).toMatchObject({ chores: [], atRest: true })
  })

  test('is saved once its turn is over, even in a pause, and before the next attempt starts', () => {
    const moved = given(started(isolated()), 'user', { type: 'reassign_task', taskId: 't1', assignee: 'ben' })
    const taken = after(moved, ...decide(moved).signals)
    const save = { kind: 'save', seat: 'ada', attemptId: 't1.1' }
    expect([chores(taken), chores(ended(taken))]).toEqual([[], [save]])
    expect(chores(given(ended(taken), 'user', { type: 'pause' }))).toEqual([save])
    expect(chores(after(ended(taken), { type: 'saved', seat: 'ada', attemptId: 't1.1', work: WORK }))).toEqual([
      { kind: 'prepare', seat: 'ben', attemptId: 't1.2' },
    ])
  })

  test('that is gone is reported only if it is needed', () => {
    const lost = (team: Team) => decide(team, { hasCheckout: () => false }).signals
    expect(lost(started(isolated()))).toEqual([{ type: 'checkout_lost', seat: 'ada' }])
    expect(lost(after(isolated({ tasks: [] }), { type: 'prepared', seat: 'ada' }))).toEqual([])
  })
})

describe('the queue', () => {
  const queued = handedIn(started(isolated({ check: 'test' })))

  test('lands, writes, checks the final tree, and only then wakes the captain', () => {
    const landed = after(writing(queued), { type: 'write_ended', id: 'w', written: true })
    expect([queued, writing(queued), landed].map((team) => decide(team))).toMatchObject(
      ['land', 'write', 'final_check'].map((kind) => ({ chores: [{ kind }], wake: [], atRest: false })),
    )
  })

  test('stands still in a pause, but for a write that is on record', () => {
    const paused = (team: Team) => chores(given(team, 'user', { type: 'pause' }))
    expect([paused(queued), paused(writing(queued))]).toEqual([[], [{ kind: 'write' }]])
  })

  test('tries nothing again after a fault that has paused the team', () => {
    const broken = after(writing(queued), { type: 'chore_failed', reason: { code: 'no_checkouts' } })
    expect(decide(broken)).toMatchObject({ chores: [], atRest: true })
  })

  test.for([
    [2000, 2300],
    [50_000, 51_000],
  ] as const)('holds a result of %i ms until %i, for a colleague that is at work', ([at, until]) => {
    const both = (check?: string) => started(started(isolated({ check, tasks: jobs(2) })), 'ben', 't2')
    const waiting = handedIn(both('test'), at)
    const presence = () => ({ state: 'running' }) as const
    expect(decide(waiting, { now: at, presence })).toMatchObject({ chores: [], deadline: until })
    const due = [
      chores(waiting, until),
      chores(handedIn(waiting, at, 'ben', 't2'), at),
      chores(handedIn(both(), at), at),
    ]
    expect(due).toEqual(Array(3).fill([{ kind: 'land' }]))
  })
})

test('with checkouts a task whose files are in use goes last, but leaves no member idle', () => {
  const tasks = ['a', 'a', 'b'].map((path) => ({ subject: 'Edit', writes: [path] }))
  expect(handedOut(isolated({ tasks }))).toEqual(['t1 ada', 't3 ben'])
  expect(handedOut(isolated({ tasks, members: named('ada', 'ben', 'cy') }))).toEqual(['t1 ada', 't3 ben', 't2 cy'])
})
