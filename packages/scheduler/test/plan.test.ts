import { Change, type Signal, type Team, type Plan as TeamPlan } from '@agent-team/team-kernel'
import { DEFAULT_LIMITS } from '@agent-team/team-kernel/internal'
import { expect, test } from 'vitest'
import { criticalPath, plan, type Situation } from '../src/index.ts'

const context = { now: 0, newId: () => crypto.randomUUID(), limits: DEFAULT_LIMITS }
const named = (...names: string[]) => names.map((name) => ({ name }))
const jobs = (count: number) => Array.from({ length: count }, () => ({ subject: 'Job' }))
const teamOf = (input: Partial<TeamPlan>) => Change.create('lead', { name: 'x', mode: 'light', ...input }, context).team

function after(team: Team, ...signals: Signal[]): Team {
  const change = new Change(team, context)
  for (const signal of signals) change.signal(signal)
  return change.team
}

const decide = (team: Team, more: Partial<Situation> = {}) =>
  plan({ team, presence: () => ({ state: 'idle' }), now: 0, limits: DEFAULT_LIMITS, ...more })
const handedOut = (team: Team, more?: Partial<Situation>) =>
  decide(team, more).signals.flatMap((signal) => (signal.type === 'dispatch' ? `${signal.taskId} ${signal.seat}` : []))
const atWork = () =>
  after(
    teamOf({ members: named('ada'), tasks: jobs(1) }),
    { type: 'dispatch', seat: 'ada', taskId: 't1' },
    { type: 'step_started', seat: 'ada', turn: 'one', input: 'wake' },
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
  expect(decide(team)).toEqual({ signals: [], wake: [], interrupt: [], atRest: true })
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

test('a request is flagged when it is silent, and a running tool is not', () => {
  const flags = (quietSince?: number) =>
    decide(atWork(), { now: 120_000, presence: () => ({ state: 'running', quietSince }) }).signals.map(
      ({ type }) => type,
    )
  expect([flags(0), flags()]).toEqual([['silence', 'heartbeat'], ['heartbeat']])
})
