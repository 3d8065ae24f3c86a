import { readFileSync } from 'node:fs'
import { produce } from 'immer'
import { describe, expect, test } from 'vitest'
import type { Fault, Signal, TurnEnd } from '../../src/index.ts'
import { finalTicket, findSeat } from '../../src/internal.ts'
import type { Health, JobState, Retro, Seat } from '../../src/schema/index.ts'
import { HEALTH_STATES, JOB_STATES } from '../../src/states.ts'
import { ISOLATED, TestTeam, WORK } from './test-team.ts'

const SEATS = ['ada', 'commissar', 'captain'] as const
type Name = (typeof SEATS)[number]

// A row has a column for each state, in these orders. `=` is no change, and `-` the end of the job.
const JOBS = 'working reminded remind resume retry question stalled stopped check'
const HEALTHS = 'ok retrying down'

const SAME = '= = = = = = = = ='
const TOLD = '= = reminded working working = = = ='
const LAPSED = 'remind stalled = = = = = = ='
const CUT = 'resume resume = = = = = = ='
const BROKE = 'retry retry = = = = = = ='
const LOST_UNLESS_HELD = '- - - - - = = = ='

/** `all` holds for the seats that have no row of their own. */
type Rows = { all: string } & Partial<Record<Name, string>>
interface Case {
  signal: (seat: Name, team: TestTeam) => Signal
  /** Otherwise the seat is in a turn, `one`, that the team started. */
  given?: 'no turn' | 'a stopped turn' | 'a pause by the host'
  /** The seat has a tree of its own for its job. */
  isolated?: boolean
  job?: Rows
  health?: Rows
}

const fault = (kind: Fault['kind']): Fault => ({ kind, message: 'It broke.' })
const step = (input: 'wake' | 'user' | 'other') => (seat: Name) =>
  ({ type: 'step_started', seat, turn: 'one', input }) as const
const ended = (end: TurnEnd) => (seat: Name) => ({ type: 'turn_ended', seat, turn: 'one', end }) as const
const broke = (kind: Fault['kind']) => (seat: Name) => ({ type: 'broke', seat, fault: fault(kind) }) as const
const retries = { all: 'retrying = =' }
const blamesWork = { job: { all: BROKE, ada: LOST_UNLESS_HELD }, health: retries }
const usage = { fresh: 1, cached: 0, output: 1 }
const retro: Retro = {
  actualMs: 1,
  waitedMs: 0,
  overran: false,
  cause: 'other',
  causeSource: 'auto',
  summary: '',
  recommendation: '',
  createdAt: 1,
}

/** A case without `job` or `health` leaves that as it is in every state. */
const CASES: Record<Signal['type'], Record<string, Case>> = {
  dispatch: { 'of another task': { signal: (seat) => ({ type: 'dispatch', seat, taskId: 't2' }) } },
  step_started: {
    'on a wake': { signal: step('wake'), given: 'no turn', job: { all: TOLD } },
    'within a turn': { signal: step('other'), job: { all: TOLD } },
    'within a stopped turn': { signal: step('other'), given: 'a stopped turn' },
    "on the user's message": {
      signal: step('user'),
      given: 'no turn',
      job: { all: SAME, captain: '= = reminded working working working working working working' },
      health: { all: '= = =', captain: '= ok ok' },
    },
  },
  joined: { '': { signal: (seat) => ({ type: 'joined', seat, turn: 'two' }), given: 'no turn' } },
  briefed: { '': { signal: (seat) => ({ type: 'briefed', seat }), job: { all: TOLD } } },
  practices_shown: { '': { signal: () => ({ type: 'practices_shown', taskId: 't1', practices: ['p1'] }) } },
  reply_owed: { '': { signal: (seat) => ({ type: 'reply_owed', seat, to: ['user'] }) } },
  consumed: { '': { signal: (seat) => ({ type: 'consumed', seat }) } },
  turn_ended: {
    done: { signal: ended({ kind: 'done', prose: 'So.' }), job: { all: LAPSED } },
    'after a stop': { signal: ended({ kind: 'done' }), given: 'a stopped turn', job: { all: CUT } },
    'a second time': { signal: ended({ kind: 'failed', fault: fault('transient') }), given: 'no turn' },
    interrupted: {
      signal: ended({ kind: 'interrupted' }),
      job: { all: 'stopped stopped stopped stopped stopped = = = =', captain: CUT },
    },
    failed: { signal: ended({ kind: 'failed', fault: fault('transient') }), ...blamesWork },
    lost: { signal: ended({ kind: 'lost' }), health: retries },
  },
  broke: {
    transient: { signal: broke('transient'), ...blamesWork },
    context: { signal: broke('context'), ...blamesWork },
    rate_limit: { signal: broke('rate_limit'), job: { all: BROKE }, health: retries },
    capacity: { signal: broke('capacity'), job: { all: BROKE }, health: retries },
    member: {
      signal: broke('member'),
      job: { all: '- - - - - - - - -', captain: BROKE },
      health: { all: 'down down =' },
    },
    fatal: { signal: broke('fatal'), job: { all: BROKE } },
  } satisfies Record<Fault['kind'], Case>,
  lapsed: { '': { signal: (seat) => ({ type: 'lapsed', seat }), given: 'no turn', job: { all: LAPSED } } },
  abandoned: { '': { signal: (seat) => ({ type: 'abandoned', seat }), given: 'a stopped turn' } },
  left: { '': { signal: (seat) => ({ type: 'left', seat }), job: { all: LOST_UNLESS_HELD } } },
  silence: { '': { signal: (seat) => ({ type: 'silence', seat, silent: { since: 1 } }) } },
  denied: { '': { signal: (seat) => ({ type: 'denied', seat, what: 'write' }) } },
  permission_asked: {
    '': { signal: (seat) => ({ type: 'permission_asked', seat, turn: 'one', id: 'p', what: 'ls' }) },
  },
  permission_closed: { '': { signal: (seat) => ({ type: 'permission_closed', seat, id: 'p' }) } },
  metered: { '': { signal: (seat) => ({ type: 'metered', seat, reports: false }) } },
  prepared: { '': { signal: (seat) => ({ type: 'prepared', seat, attemptId: 't1.1' }), isolated: true } },
  tools: { '': { signal: (seat) => ({ type: 'tools', seat, attemptId: 't1.1', resting: true }), isolated: true } },
  saved: { '': { signal: (seat) => ({ type: 'saved', seat, attemptId: 't1.1', work: WORK }), isolated: true } },
  checkout_lost: { '': { signal: (seat) => ({ type: 'checkout_lost', seat }), isolated: true } },
  judged: {
    'of a task that is not queued': {
      signal: (_, team) => ({ type: 'judged', verdict: 'returned', runs: [], ...team.ticket('t1') }),
      isolated: true,
    },
  },
  landing: { 'of a task that is not queued': { signal: (_, team) => team.landing('t1'), isolated: true } },
  undoing: {
    'of an open task': {
      signal: () => ({ type: 'undoing', id: 'w', taskId: 't1', from: 'b', to: 'a' }),
      isolated: true,
    },
  },
  write_ended: { 'with no write': { signal: () => ({ type: 'write_ended', id: 'w', written: true }), isolated: true } },
  captain_edited: {
    '': { signal: () => ({ type: 'captain_edited', edits: { edited: [], takenOut: [] }, gone: [] }), isolated: true },
  },
  final_checked: {
    '': { signal: (_, { state }) => ({ type: 'final_checked', ticket: finalTicket(state), runs: [] }) },
  },
  chore_failed: { '': { signal: () => ({ type: 'chore_failed', reason: { code: 'no_checkouts' } }), isolated: true } },
  spent: {
    'within a turn': { signal: (seat) => ({ type: 'spent', seat, usage }), health: { all: '= ok ok' } },
    'within a stopped turn': { signal: (seat) => ({ type: 'spent', seat, usage }), given: 'a stopped turn' },
  },
  file_changed: { '': { signal: () => ({ type: 'file_changed', taskId: 't1', attemptId: 't1.1', path: 'a' }) } },
  spent_aside: { '': { signal: (seat) => ({ type: 'spent_aside', seat, usage }) } },
  tool_failed: {
    '': {
      signal: () => ({ type: 'tool_failed', taskId: 't1', attemptId: 't1.1', failure: { command: 'a', error: 'b' } }),
    },
  },
  file_seen: { '': { signal: (seat) => ({ type: 'file_seen', seat, path: 'a' }) } },
  priced: { '': { signal: () => ({ type: 'priced', prices: { currency: 'USD', models: {} } }) } },
  retro: { '': { signal: () => ({ type: 'retro', taskId: 't1', retro }) } },
  user_asked: { '': { signal: () => ({ type: 'user_asked', messages: [{ id: 'm1', text: 'Go.' }] }) } },
  approval_required: { '': { signal: () => ({ type: 'approval_required' }) } },
  host_forbids: {
    work: { signal: () => ({ type: 'host_forbids', reason: { code: 'plan_mode' } }) },
    'no longer': { signal: () => ({ type: 'host_forbids' }), given: 'a pause by the host', health: { all: '= ok ok' } },
  },
  restarted: { '': { signal: () => ({ type: 'restarted' }) } },
  slept: { '': { signal: () => ({ type: 'slept', since: 1 }) } },
  adopted: {
    '': { signal: () => ({ type: 'adopted', captainSessionId: 'new' }), health: { all: '= = =', captain: '= ok ok' } },
  },
  heartbeat: { '': { signal: () => ({ type: 'heartbeat' }) } },
  committed: { '': { signal: () => ({ type: 'committed', branch: 'b', taskIds: ['t2'], leftOut: [] }) } },
}

const cause = { code: 'no_report' } as const
const HEALTH: Record<Health['kind'], Health> = {
  ok: { kind: 'ok' },
  retrying: { kind: 'retrying', faults: 1, cause, at: 0 },
  down: { kind: 'down', faults: 4, cause, at: 0 },
}

/** The seat as the case leaves it. `TestTeam` has validated the team. */
function outcome(name: Name, { signal, given, isolated }: Case, state: JobState, health: Health): Seat {
  const team = new TestTeam({ ...(isolated && ISOLATED), tasks: [{ subject: 'A', risk: 'high' }, { subject: 'B' }] })
  if (name === 'commissar') team.do('t1')
  team.claim('t1', name)
  if (given === 'a pause by the host') team.signal({ type: 'host_forbids', reason: { code: 'plan_mode' } })
  team.state = produce(team.state, (draft) => {
    const seat = findSeat(draft, name)?.seat as Seat
    const stop = given === 'a stopped turn' ? { at: 1 } : undefined
    if (seat.job) seat.job.state.kind = state
    if (given !== 'no turn') seat.turn = { key: 'one', startedAt: 1, origin: 'team', stop }
    seat.health = health
  })
  return team.signal(signal(name, team)).seat(name)
}

const jobStates = JOBS.split(' ') as JobState[]
const healths = HEALTHS.split(' ').map((kind) => HEALTH[kind as Health['kind']])
const cell = (before: string, after = '-') => (after === before ? '=' : after)
const cases = Object.entries(CASES).flatMap(([type, variants]) =>
  Object.entries(variants).map(([variant, each]) => [`${type} ${variant}`.trim(), each] as const),
)

test('the rows have a column for every state', () => {
  expect([JOBS, HEALTHS]).toEqual([Object.keys(JOB_STATES).join(' '), Object.keys(HEALTH_STATES).join(' ')])
})

describe.for(SEATS)('for %s', (name) => {
  test.for(cases)('%s', ([, each]) => {
    const { job = { all: SAME }, health = { all: '= = =' } } = each
    const outcomes = jobStates.map((state) => healths.map((before) => outcome(name, each, state, before)))
    const jobRow = jobStates.map((state, index) => cell(state, outcomes[index]?.[0]?.job?.state.kind))
    expect(jobRow.join(' ')).toBe(job[name] ?? job.all)
    // What becomes of a seat's health is the same in every state of its job.
    const healthRows = outcomes.map((seats) => healths.map(({ kind }, index) => cell(kind, seats[index]?.health.kind)))
    expect([...new Set(healthRows.map((row) => row.join(' ')))]).toEqual([health[name] ?? health.all])
  })
})

/** The transitions of the diagram under `heading`. An arrow from a composite state is one from each state in it. */
function diagram(heading: string): { groups: Record<string, string[]>; moves: string[] } {
  const page = readFileSync(new URL('../../src/README.md', import.meta.url), 'utf8')
  const source = /```mermaid\n([^`]*)/.exec(page.slice(page.indexOf(heading)))?.[1] ?? ''
  const composites = [...source.matchAll(/state (\w+) \{\s*([^}]*?)\s*\}/g)]
  const groups = Object.fromEntries(composites.map(([, group = '', states = '']) => [group, states.split(/\s+/)]))
  const moves = [...source.matchAll(/(\w+) --> (\w+): (.*)/g)].flatMap(([, from = '', to, events = '']) =>
    (groups[from] ?? [from]).flatMap((state) => events.split(', ').map((event) => `${state} ${event} ${to}`)),
  )
  return { groups, moves: moves.sort() }
}

const movesOf = (state: string, on: object) => Object.entries(on).map(([event, to]) => `${state} ${event} ${to}`)

test('the diagrams in the architecture page are the tables', () => {
  const rows = Object.entries(JOB_STATES)
  expect(diagram("### A job's state")).toEqual({
    groups: Object.groupBy(jobStates, (state) => JOB_STATES[state].group),
    moves: rows.flatMap(([state, { on }]) => movesOf(state, on)).sort(),
  })
  const health = Object.entries(HEALTH_STATES).flatMap(([state, on]) => movesOf(state, on))
  expect(diagram("### A seat's health").moves).toEqual(health.sort())
})
