import { type Command, needsOf, type Team } from '@agent-team/team-kernel'
import { DEFAULT_LIMITS } from '@agent-team/team-kernel/internal'
import { describe, expect, test } from 'vitest'
import { criticalPath, type Presence } from '../src/index.ts'
import { after, decide, given, handedOut, jobs, named, teamOf } from './teams.ts'

const atWork = (seat = 'ada') =>
  after(
    teamOf({ members: named('ada'), tasks: jobs(1) }),
    { type: 'dispatch', seat, taskId: 't1' },
    { type: 'step_started', seat, turn: 'one', input: 'wake' },
  )

test('the task with the longest remaining path goes first, by count or by duration', () => {
  const team = teamOf({ members: named('ada'), tasks: [...jobs(2), { subject: 'Then', dependencies: ['t2'] }] })
  const duration = ({ id }: { id: string }) => (id === 't1' ? 10 : 1)
  expect([handedOut(team), criticalPath(team, () => 1)]).toEqual([['t2 ada'], ['t2', 't3']])
  expect([handedOut(team, { duration }), criticalPath(team, duration)]).toEqual([['t1 ada'], ['t1']])
})

test('assignee and role are honoured, and a task for anyone leaves the specialist free', () => {
  const members = [{ name: 'ada', role: 'qa' }, ...named('ben', 'cy')]
  const team = teamOf({ members, tasks: [...jobs(1), { subject: 'B', role: 'QA' }, { subject: 'C', assignee: 'ben' }] })
  expect(handedOut(team)).toEqual(['t1 cy', 't2 ada', 't3 ben'])
})

test('no more members than the cap get work, and the commissar gets none', () => {
  const team = teamOf({ mode: 'standard', members: named(...'abcdefgh'.split('')), tasks: jobs(20) })
  expect(handedOut(team).map((line) => line.at(-1))).toEqual('abcdef'.split(''))
})

test('planning again after applying a plan wakes those with work, once, and hands out nothing more', () => {
  const team = teamOf({ members: named('ada', 'ben'), tasks: jobs(1) })
  const next = after(team, ...decide(team).signals, ...decide(team).signals)
  expect(decide(next)).toMatchObject({ signals: [], wake: [{ name: 'ada' }], atRest: false })
  expect(decide(next, { presence: () => ({ state: 'waking', since: 0 }) })).toMatchObject({
    wake: [],
    deadline: 30_000,
  })
})

test('a staged team is at rest', () => {
  const team = teamOf({ staged: true, members: named('ada'), tasks: jobs(1) })
  expect(decide(team)).toEqual({ signals: [], wake: [], interrupt: [], chores: [], atRest: true })
})

test('a retry waits for its time, which is the deadline', () => {
  const end = { kind: 'failed', fault: { kind: 'transient', message: 'Cut.' } } as const
  const team = after(atWork(), { type: 'turn_ended', seat: 'ada', turn: 'one', end })
  expect(decide(team, { now: 1999 })).toMatchObject({ signals: [], deadline: 2000, atRest: false })
  expect(handedOut(team, { now: 2000 })).toEqual(['t1 ada'])
})

test('a turn whose end was never reported is taken as lost after a grace', () => {
  const presence = () => ({ state: 'idle', since: 0 }) as const
  expect(decide(atWork(), { presence, now: 4999 })).toMatchObject({ signals: [], deadline: 5000 })
  expect(decide(atWork(), { presence, now: 5000 }).signals).toMatchObject([
    { type: 'turn_ended', end: { kind: 'lost' } },
  ])
})

test('a request is flagged when it is silent, and a tool that has run as long is not', () => {
  const flags = (quietSince?: number) =>
    decide(atWork(), {
      now: 120_000,
      presence: ({ member }) => (member ? { state: 'running', quietSince } : { state: 'idle' }),
    }).signals.map(({ type }) => type)
  expect([flags(0), flags()]).toEqual([['silence', 'heartbeat'], ['heartbeat']])
})

describe.for(['ada', 'captain'])('with %s at a task', (seat) => {
  const showing =
    (presence: Presence) =>
    (who: { name: string }): Presence =>
      who.name === seat ? presence : { state: 'idle' }
  const alarms = (team: Team, presence: Presence, now: number) =>
    decide(team, { now, presence: showing(presence) }).signals.filter(({ type }) => type !== 'heartbeat')

  test.for<Command>([{ type: 'pause' }, { type: 'stop' }, { type: 'set_budget', tokens: 1 }])(
    '%j interrupts it, and wakes nobody',
    (command) => {
      const spent = after(atWork(seat), { type: 'spent', seat, usage: { fresh: 5, cached: 0, output: 0 } })
      const team = given(spent, 'user', command)
      const running = decide(team, { presence: showing({ state: 'running' }) })
      expect(running).toMatchObject({ signals: [], wake: [], interrupt: [{ name: seat }] })
      const ended = after(team, { type: 'turn_ended', seat, turn: 'one', end: { kind: 'interrupted' } })
      expect(decide(ended)).toEqual({ signals: [], wake: [], interrupt: [], chores: [], atRest: true })
    },
  )

  test('a silent request is flagged after two minutes, and given up after ten', () => {
    const presence: Presence = { state: 'running', quietSince: 0 }
    expect(alarms(atWork(seat), presence, 119_999)).toEqual([])
    const flagged = after(atWork(seat), ...alarms(atWork(seat), presence, 120_000))
    expect(needsOf(flagged, DEFAULT_LIMITS)).toMatchObject([{ kind: 'silent', member: seat }])
    expect(alarms(flagged, presence, 599_999)).toEqual([])
    const broken = after(flagged, ...alarms(flagged, presence, 600_000))
    expect(decide(broken, { presence: showing(presence) }).interrupt).toMatchObject([{ name: seat }])
  })

  test('a hung tool is flagged after twenty minutes, never given up, and forgotten when it ends', () => {
    const presence: Presence = { state: 'running', tool: { name: 'bash', since: 0 } }
    expect(alarms(atWork(seat), presence, 1_199_999)).toEqual([])
    const flagged = after(atWork(seat), ...alarms(atWork(seat), presence, 1_200_000))
    expect(needsOf(flagged, DEFAULT_LIMITS)).toMatchObject([{ kind: 'silent', member: seat, tool: 'bash' }])
    expect(alarms(flagged, presence, 86_400_000)).toEqual([])
    expect(needsOf(after(flagged, ...alarms(flagged, { state: 'running' }, 86_400_000)), DEFAULT_LIMITS)).toEqual([])
  })
})

test("a captain's hung request in the user's own turn is flagged while work is open, and never broken off", () => {
  const open = after(teamOf({ tasks: jobs(1) }), { type: 'joined', seat: 'captain', turn: 'one' })
  const hung = { now: 86_400_000, presence: () => ({ state: 'running', quietSince: 0 }) as const }
  const { signals } = decide(open, hung)
  expect([signals, decide(after(open, ...signals), hung).signals]).toMatchObject([[{ type: 'silence' }], []])
  expect(decide(given(open, 'user', { type: 'stop' }), hung).signals).toEqual([])
})

test('while the host forbids work nothing is handed out, and it goes on by itself afterwards', () => {
  const forbidden = { code: 'plan_mode' } as const
  const team = teamOf({ members: named('ada'), tasks: jobs(1) })
  const paused = after(team, ...decide(team, { forbidden }).signals)
  expect([paused.tasks[0]?.status, decide(paused, { forbidden }).atRest]).toEqual(['pending', true])
  expect(handedOut(after(paused, ...decide(paused).signals))).toEqual(['t1 ada'])
})

test('only approved tasks are handed out, and only to approved members', () => {
  const captain = { sessionId: 'lead' }
  const staged = teamOf({ staged: true, members: named('ada', 'ben', 'cy'), tasks: jobs(1) })
  const approved = given(staged, 'user', { type: 'approve_plan' })
  expect(handedOut(given(approved, captain, { type: 'add_tasks', tasks: jobs(2) }))).toEqual(['t1 ada'])
  const more = given(approved, 'user', { type: 'add_tasks', tasks: jobs(5) })
  expect(handedOut(given(more, captain, { type: 'add_member', name: 'dee' }))).toEqual(['t1 ada', 't2 ben', 't3 cy'])
})

test('tasks that write one file do not start together, whichever way its accents are composed', () => {
  const tasks = ['caf\u00e9.md', 'cafe\u0301.md'].map((path) => ({ subject: 'Edit', writes: [path] }))
  expect(handedOut(teamOf({ members: named('ada', 'ben'), tasks }))).toEqual(['t1 ada'])
})
