import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { Board, needsOf, type Team, whyWaiting } from '../../src/index.ts'
import { DEFAULT_LIMITS, forModel, isDue, owesReview, seatsOf } from '../../src/internal.ts'
import { upgradeTeam } from '../../src/migrations/format-1.ts'
import { FileStore, migrateWorkspace } from '../../src/node/index.ts'
import { teamFault } from '../../src/store/validity.ts'
import { failingAt } from '../store/faulty-disk.ts'
import { filesIn, refusal } from '../store/scratch.ts'
import { migrated, oldWorkspace } from './old-workspace.ts'

// Invented records in format 1, in which ada is at work on t1 and t2 waits for a taker.

const usage = { fresh: 0, cached: 0, output: 0 }
const seat = { mail: { stored: 0, delivered: 0, read: 0 }, notices: [], usage, steps: 0 }
const attempt = { id: 't1.1', member: 'ada', claimedAt: 2, spans: [], usage, steps: 0, updates: 0, messages: 0 }
const job = (flags: object) => ({ kind: 'task', taskId: 't1', attemptId: 't1.1', since: 2, ...flags })
const task = (id: string, fields = {}) => ({
  id,
  subject: `Task ${id}`,
  status: 'pending',
  dependencies: [],
  contractRevision: 1,
  addedIn: 1,
  wordedIn: 1,
  createdAt: 1,
  updatedAt: 1,
  attempts: [],
  reviews: [],
  faults: 0,
  rejections: 0,
  ...fields,
})

const format1 = ({ ada = {}, captain = {}, t2 = {}, ...fields }: Record<string, unknown> = {}) => ({
  formatVersion: 1,
  revision: 7,
  id: 'a',
  name: 'Tides',
  goal: 'Print the tide tables.',
  mode: 'light',
  phase: 'running',
  captainSessionId: 'lead',
  createdAt: 1,
  updatedAt: 9,
  chatter: 0,
  captain: { ...seat, told: [], telling: [], ...(captain as object) },
  members: [
    {
      ...seat,
      id: 's1',
      name: 'ada',
      key: 'ada',
      joinedAt: 1,
      started: true,
      job: job({ seen: 1 }),
      ...(ada as object),
    },
  ],
  taskSeq: 2,
  tasks: [task('t1', { status: 'in_progress', attempts: [attempt] }), task('t2', t2 as object)],
  ...fields,
})

function upgraded(fields?: Record<string, unknown>): Team {
  const team = upgradeTeam(format1(fields))
  expect(teamFault(team, 'a')).toBeUndefined()
  return team as Team
}
const dueIn = (team: Team) => seatsOf(team).flatMap((who) => (isDue(team, who, DEFAULT_LIMITS) ? who.name : []))
const waitsIn = (team: Team) => team.tasks.map((each) => whyWaiting(team, each, DEFAULT_LIMITS)?.kind)
const hold = (kind: string) => ({ kind, text: 'Which?', at: 5 })

describe('a team of format 1', () => {
  test.for<[object, string, string, string[]]>([
    [{}, 'working', 'new', ['ada']],
    [{ seen: 1 }, 'working', 'given', []],
    [{ seen: 0, changed: ['goal'] }, 'working', 'changed', ['ada']],
    [{ nudge: 'recover' }, 'working', 'lost', ['ada']],
    [{ seen: 1, reminded: true, nudge: 'remind' }, 'remind', 'given', ['ada']],
    [{ seen: 1, reminded: true }, 'reminded', 'given', []],
    [{ seen: 1, nudge: 'resume' }, 'resume', 'given', ['ada']],
    [{ seen: 1, nudge: 'retry' }, 'retry', 'given', ['ada']],
    [{ seen: 1, quiet: true, nudge: 'recheck' }, 'resume', 'given', ['ada']],
    [{ seen: 1, quiet: true }, 'working', 'given', []],
    [{ seen: 1, hold: hold('question') }, 'question', 'given', ['captain']],
    [{ nudge: 'recover', reminded: true, hold: hold('stalled') }, 'stalled', 'lost', ['captain']],
    [{ seen: 1, hold: hold('stopped') }, 'stopped', 'given', []],
    [{ seen: 1, hold: hold('check'), checkFailures: 3 }, 'check', 'given', ['captain']],
  ])('with the job %j is %s', ([flags, state, brief, due]) => {
    const team = upgraded({ ada: { job: job(flags) } })
    expect(team.members[0]?.job).toMatchObject({ state: { kind: state }, brief: { kind: brief } })
    expect([dueIn(team), waitsIn(team)]).toEqual([due, ['hold' in flags ? 'held' : undefined, 'queued']])
  })

  test('lets a job that was held for a quiet tree go on, and holds up no other task', () => {
    const team = upgraded({ ada: { job: job({ seen: 1, quiet: true, hold: hold('quiet') }) } })
    expect(team.members[0]?.job?.state.kind).toBe('resume')
    expect([dueIn(team), waitsIn(team)]).toEqual([['ada'], [undefined, 'queued']])
  })

  test('keeps a retry with its time, a seat that is down, and a silent request', () => {
    const fault = { count: 2, cause: 'The model gave no output for 600 s.' }
    const cause = { code: 'no_output', count: 600 }
    const turn = { key: 'one', startedAt: 3, origin: 'team' }
    const { captain, members } = upgraded({
      captain: { fault },
      ada: { fault: { ...fault, retryAt: 50 }, turn: { ...turn, silentSince: 4 } },
    })
    expect([captain.health, members[0]?.health, members[0]?.turn]).toEqual([
      { kind: 'down', faults: 2, cause, at: 9 },
      { kind: 'retrying', faults: 2, cause, at: 50 },
      { ...turn, silent: { since: 4 } },
    ])
  })

  test.for([
    ['The user paused the team.', 'user_paused'],
    ['t1 has been rejected 9 times.', 'many_rejections'],
    ['The budget of 5000 tokens is used up.', 'budget_spent'],
    ['余额不足 {count}', 'text'],
  ])('keeps the words of the cause %j', ([reason, code]) => {
    const { pause } = upgraded({ phase: 'paused', pause: { by: 'user', reason, at: 8 } })
    expect([pause?.by, pause?.reason.code, pause && forModel(pause.reason)]).toEqual(['user', code, reason])
  })

  test('does not tell the captain again what it has been told, and keeps what it has not', () => {
    const captain = {
      told: ['held:ada:t1.1:question:5'],
      notices: [{ text: 'The user gave t2 to ada.', wakes: false }],
    }
    const team = upgraded({ ada: { job: job({ seen: 1, hold: hold('question') }) }, captain })
    expect(needsOf(team, DEFAULT_LIMITS)).toMatchObject([{ key: team.captain.told[0], text: 'Which?' }])
    expect([dueIn(team), team.captain.notices.map(({ notice }) => forModel(notice))]).toEqual([
      [],
      ['The user gave t2 to ada.'],
    ])
  })

  test('that was staged still waits, and one that was approved goes on under approval', () => {
    const staged = upgraded({ phase: 'staged', plannedIn: 6, ada: { job: undefined }, tasks: [task('t1')] })
    expect([staged.approval, waitsIn(staged)]).toEqual([{ kind: 'on', revision: 6 }, ['staged']])
    const approved = upgraded({ plannedIn: 6 })
    expect([approved.approval.kind, waitsIn(approved)[1], upgraded().approval.kind]).toEqual(['on', 'queued', 'off'])
  })

  test.for([
    [{ status: 'failed' }, true],
    [{ status: 'cancelled', reason: 'Too risky.' }, true],
    [{ status: 'cancelled', gateSettled: true }, false],
    [{ status: 'cancelled', reason: 'The user stopped the team.' }, false],
  ] as const)('with the gated task %j owes its review: %s', ([fields, owes]) => {
    const team = upgraded({ t2: { reviewRequired: true, ...fields } })
    expect(team.tasks.map((each) => owesReview(team, each))).toEqual([false, owes])
  })

  test('keeps fields that it does not know, and those that have no meaning in format 2', () => {
    const attempts = [{ ...attempt, outcome: 'failed', cause: 'it was cancelled', retroCause: 'environment' }]
    expect(upgraded({ colour: 'red', t2: { status: 'failed', gateFrom: ['t1'], attempts } })).toMatchObject({
      colour: 'red',
      tasks: [
        {},
        {
          legacy: { gateFrom: ['t1'] },
          attempts: [{ cause: { code: 'text', text: 'it was cancelled' }, legacy: { retroCause: 'environment' } }],
        },
      ],
    })
  })

  test('is upgraded once, and any other value not at all', () => {
    for (const value of [upgraded(), { formatVersion: 3 }, { tasks: [] }, null]) expect(upgradeTeam(value)).toBe(value)
  })
})

describe('a folder of format 1', () => {
  const live = JSON.stringify(format1())
  const archived = JSON.stringify(format1({ id: 'b', phase: 'archived', archivedAt: 9 }))
  const workspace = () => oldWorkspace({ 'a/team.json': live, 'archive/b/team.json': archived })
  const pause = (dir: string) => new Board(new FileStore(dir)).run('a', 'user', { type: 'pause' })
  const textOf = (dir: string, path: string) => readFileSync(join(dir, path), 'utf8')

  test('is read as format 2, archived teams too, and reading writes nothing', async () => {
    const dir = workspace()
    const [before, store] = [filesIn(dir), new FileStore(dir)]
    expect(await migrateWorkspace(dir)).toEqual({ migrated: [], failed: [] })
    expect([...store.list(), ...store.listArchived()].map((id) => store.read(id))).toMatchObject([
      { id: 'a', formatVersion: 2, revision: 7 },
      { id: 'b', formatVersion: 2, phase: 'archived' },
    ])
    expect(filesIn(dir)).toEqual(before)
  })

  test('keeps the original byte for byte from the first change on, and takes it into the archive', async () => {
    const dir = workspace()
    await pause(dir)
    expect(JSON.parse(textOf(dir, 'a/team.json'))).toMatchObject({ formatVersion: 2, revision: 8, phase: 'paused' })
    await new Board(new FileStore(dir)).run('a', 'user', { type: 'archive' })
    expect([textOf(dir, 'archive/a/team.format-1.json'), textOf(dir, 'archive/b/team.json')]).toEqual([live, archived])
  })

  test('has the original under one name or the other after a simulated crash at any step', async () => {
    let step = 0
    for (let reached = true; reached; step++) {
      const dir = workspace()
      reached = (await failingAt(step, 'crash', () => pause(dir))).reached
      const files = filesIn(dir)
      expect([files['a/team.json'], files['a/team.format-1.json']]).toContain(live)
      expect((await pause(dir)).phase).toBe('paused')
    }
    expect(step).toBeGreaterThan(5)
  })

  test.for([
    [{ members: undefined }, 'not a team of format 1'],
    [{ t2: { status: 'soon' } }, 'tasks[1].status'],
    [{ ada: { job: job({ hold: hold('asleep') }) } }, 'members[0].job.state.kind'],
    [{ ada: { fault: { count: 1 } } }, 'members[0].health.cause'],
  ] as const)('is reported and left alone when damaged by %j', async ([damage, saying]) => {
    const dir = oldWorkspace({ 'a/team.json': format1(damage) })
    const teamFiles = () => Object.entries(filesIn(dir)).filter(([path]) => path.startsWith('a/'))
    const before = teamFiles()
    await expect(pause(dir)).rejects.toEqual(refusal('damaged', saying))
    expect(teamFiles()).toEqual(before)
  })
})

test('a team of 0.1.32 is written straight in format 2', async () => {
  const { dir } = await migrated({})
  const files = filesIn(dir)
  expect([files['a/team.json']?.slice(0, 19), files['a/team.format-1.json']]).toEqual([
    '{"formatVersion":2,',
    undefined,
  ])
})
