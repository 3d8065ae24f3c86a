import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import type { Command, Task } from '../../src/index.ts'
import { refusalOf, TestTeam } from './test-team.ts'

type Move = (team: TestTeam) => TestTeam

const risky = { subject: 'Migrate', risk: 'high', description: 'Move the rows.', acceptance: 'None is lost.' } as const
const twin = { subject: 'Migrate, quietly' }
/** t1 is gated, t2 is planned beside it, and t3 depends on it. */
const planned = () =>
  new TestTeam({ tasks: [risky, { subject: 'Tidy up' }, { subject: 'Ship', dependencies: ['t1'] }] })
const isReviewed = (team: TestTeam, id: string, by = 'ada') => team.do(id, by).task(id).status === 'in_review'
const gatesNewTasks = (team: TestTeam) => team.revise({ add: [twin] }).state.tasks.at(-1)?.reviewRequired === true
const transient = { kind: 'transient', message: 'It broke.' } as const

const ENDED: [string, Move][] = [
  ['failed', (team) => team.fail('t1')],
  ['cancelled by the captain', (team) => team.revise({ cancel: ['t1'] })],
  [
    'failed by broken turns',
    (team) => {
      while (team.task('t1').status === 'pending')
        team.run('ada', { type: 'claim_task', taskId: 't1' }).signal({ type: 'broke', seat: 'ada', fault: transient })
      return team.run('captain', { type: 'send_message', to: 'ada', content: 'Go on.' })
    },
  ],
]
const UNSETTLED: [string, Move][] = [
  ['pending', (team) => team],
  ['in review', (team) => team.do('t1')],
  ['out of rejections', (team) => [1, 2, 3].reduce((each) => each.do('t1').judge('t1', 'reject'), team)],
  ...ENDED,
]

describe.for(UNSETTLED)('while a gated task is %s', ([, reach]) => {
  test.for<[string, string, Move]>([
    ['added', 't4', (team) => team.revise({ add: [twin] })],
    [
      'added and shelved',
      't4',
      (team) =>
        team
          .revise({ add: [twin] })
          .revise({ cancel: ['t4'] })
          .revise({ reopen: ['t4'] }),
    ],
    ['given a new subject', 't2', (team) => team.revise({ edit: [{ taskId: 't2', ...twin }] })],
    ['given a description', 't2', (team) => team.revise({ edit: [{ taskId: 't2', description: 'Migrate.' }] })],
    ['given other files', 't2', (team) => team.revise({ edit: [{ taskId: 't2', writes: ['db'] }] })],
    [
      'given an acceptance with an assignment',
      't2',
      (team) => team.run('captain', { type: 'reassign_task', taskId: 't2', assignee: 'ada', acceptance: 'Migrated.' }),
    ],
    ['freed from waiting for it', 't3', (team) => team.revise({ edit: [{ taskId: 't3', clear: ['dependencies'] }] })],
    [
      'made to wait for finished work instead',
      't3',
      (team) => team.do('t2').revise({ edit: [{ taskId: 't3', dependencies: ['t2'] }] }),
    ],
    [
      'added as read-only, then let write',
      't4',
      (team) =>
        team.revise({ add: [{ ...twin, readOnly: true }] }).revise({ edit: [{ taskId: 't4', readOnly: false }] }),
    ],
  ])('a task that the captain has %s is reviewed', ([, id, move]) => {
    expect(isReviewed(move(reach(planned())), id)).toBe(true)
  })

  test('a task of the same plan, a read-only one and one of the user’s are not', () => {
    const team = reach(planned()).revise({ add: [{ subject: 'Look', readOnly: true }] })
    team.revise({ add: [twin] }, 'user').run('captain', { type: 'reassign_task', taskId: 't2', assignee: 'ada' })
    expect(['t2', 't4', 't5'].map((id) => isReviewed(team, id))).toEqual([false, false, false])
  })

  test('a read-only task that has changed a file after all is reviewed', () => {
    const team = reach(planned()).revise({ add: [{ ...twin, readOnly: true }] })
    team.run('captain', { type: 'claim_task', taskId: 't4' })
    team.signal({ type: 'file_changed', taskId: 't4', attemptId: 't4.1', path: 'db.sql' })
    expect(isReviewed(team, 't4', 'captain')).toBe(true)
  })

  test('the pass of an unrelated task settles nothing', () => {
    const team = reach(planned()).revise({ add: [{ subject: 'Fix a typo' }] })
    expect(gatesNewTasks(team.do('t4').judge('t4', 'pass'))).toBe(true)
  })

  test('removing the commissar lets no new task by', () => {
    const team = reach(planned()).run('captain', { type: 'remove_member', name: 'commissar' })
    expect(team.refuses('captain', { type: 'add_tasks', tasks: [twin] })).toBe('no_commissar')
  })

  test('the captain cannot archive or replace the team before the user has spoken', () => {
    const team = reach(planned())
    for (const successor of [undefined, { mode: 'light' as const, tasks: [] }])
      expect(team.refuses('captain', { type: 'archive', successor })).toBe('user_first')
    expect(team.userSpeaks().refuses('captain', { type: 'archive' })).toBeUndefined()
  })
})

test('a task is reviewed that is added in the call that cancels a gated one, or that reopens a dismissed one', () => {
  const dismissed = planned().fail('t1').run('user', { type: 'dismiss', taskId: 't1' })
  expect(isReviewed(planned().revise({ cancel: ['t1'], add: [twin] }), 't4')).toBe(true)
  expect(isReviewed(dismissed.revise({ reopen: ['t1'], add: [twin] }), 't4')).toBe(true)
})

describe('a planned task that is steered', () => {
  const STEERS: [string, Move][] = [
    [
      'a note',
      (team) => team.run('captain', { type: 'reassign_task', taskId: 't2', assignee: 'ada', reason: 'Migrate.' }),
    ],
    ['a reason', (team) => team.revise({ edit: [{ taskId: 't2', estimateLevel: 'L' }], reason: 'Migrate.' })],
    ['a new goal', (team) => team.revise({ goal: 'Whoever tidies up is to migrate.' })],
    [
      'a message',
      (team) =>
        team
          .run('ada', { type: 'claim_task', taskId: 't2' })
          .run('captain', { type: 'send_message', to: 'ada', content: 'Migrate.' }),
    ],
  ]

  test.for(STEERS)('by %s is reviewed once gated work has ended unsettled', ([, steer]) => {
    expect(ENDED.map(([, end]) => isReviewed(steer(end(planned())), 't2'))).toEqual([true, true, true])
    expect(isReviewed(steer(planned()), 't2')).toBe(false)
  })
})

describe('a gated task is settled', () => {
  const replaced = () =>
    planned()
      .fail('t1')
      .revise({ add: [{ ...twin, replaces: ['t1'] }] })

  test.for<[string, () => TestTeam]>([
    ['its own pass', () => planned().do('t1').judge('t1', 'pass')],
    ['the pass of a task that replaces it', () => replaced().do('t4').judge('t4', 'pass')],
    [
      'the pass of a replacement of its replacement',
      () =>
        replaced()
          .fail('t4')
          .revise({ add: [{ ...twin, replaces: ['t4'] }] })
          .do('t5')
          .judge('t5', 'pass'),
    ],
    ['the user’s waiver', () => planned().do('t1').run('user', { type: 'waive_review', taskId: 't1' })],
    ['the user’s cancel', () => planned().revise({ cancel: ['t1'] }, 'user')],
    ['the user’s dismissal', () => planned().fail('t1').run('user', { type: 'dismiss', taskId: 't1' })],
  ])('by %s', ([, settle]) => {
    expect(gatesNewTasks(settle())).toBe(false)
  })

  test('not by a replacement that has yet to pass, nor by the captain’s dismissal', () => {
    expect(gatesNewTasks(replaced().do('t4').judge('t4', 'reject'))).toBe(true)
    expect(replaced().refuses('captain', { type: 'dismiss', taskId: 't1' })).toBe('not_allowed')
  })

  test('only until it is reopened', () => {
    const team = replaced()
      .do('t4')
      .judge('t4', 'pass')
      .revise({ reopen: ['t1'] })
    expect(gatesNewTasks(team.revise({ cancel: ['t1'] }))).toBe(true)
  })

  test('by a replacement that is reviewed even if read-only, and that its dependants wait for', () => {
    const team = planned().revise({ add: [{ ...twin, readOnly: true, replaces: ['t1'] }] })
    expect([team.task('t1').status, team.wait('t3')]).toEqual(['cancelled', { kind: 'dependencies', on: ['t4'] }])
    expect(isReviewed(team, 't4')).toBe(true)
  })

  test('not by a review that began before the task named it', () => {
    const team = planned()
      .fail('t1')
      .revise({ add: [{ subject: 'Fix a typo' }] })
      .do('t4')
      .start('t4', 'commissar')
    team.revise({ edit: [{ taskId: 't4', replaces: ['t1'] }] })
    expect(team.refuses('commissar', { type: 'review_task', taskId: 't4', verdict: 'pass' })).toBe('terms_changed')
  })

  test('or else stays in view, also when its replacement is cancelled', () => {
    const team = replaced()
    expect(team.needs()).toEqual([])
    team.revise({ cancel: ['t3', 't4'] }, 'user')
    expect(team.needs()).toMatchObject([{ kind: 'ended', taskId: 't1', unreviewed: true }])
  })
})

test('a governed team is swapped only for another until the user has spoken', () => {
  const governed = () => new TestTeam({ mode: 'governed' })
  const successors = [undefined, ...(['light', 'standard', 'governed'] as const).map((mode) => ({ mode, tasks: [] }))]
  expect(successors.map((successor) => governed().refuses('captain', { type: 'archive', successor }))).toEqual([
    'governed_first',
    'governed_first',
    'governed_first',
    undefined,
  ])
  expect(
    governed()
      .userSpeaks()
      .refuses('captain', { type: 'archive', successor: { mode: 'light', tasks: [] } }),
  ).toBeUndefined()
})

describe('former terms', () => {
  test('hold what the captain overwrote or cleared in a gated task, and nothing else', () => {
    const team = planned().revise({
      edit: [
        { taskId: 't1', check: 'npm test' },
        { taskId: 't2', subject: 'Sweep' },
      ],
    })
    team.revise({ edit: [{ taskId: 't1', subject: 'Fix a typo', clear: ['description', 'check'] }] })
    team.run('captain', { type: 'reassign_task', taskId: 't1', assignee: 'ada', acceptance: 'Anything.' })
    team.revise({ edit: [{ taskId: 't1', acceptance: 'Mine.' }] }, 'user')
    expect([team.task('t1').formerTerms, team.task('t2').formerTerms]).toEqual([
      [{ subject: 'Migrate', description: 'Move the rows.', check: 'npm test' }, { acceptance: 'None is lost.' }],
      undefined,
    ])
  })

  test('keep the first text of each, however many edits follow', () => {
    const team = planned().revise({ edit: [{ taskId: 't1', description: 'Other.' }] })
    for (const acceptance of 'abcdefgh') team.revise({ edit: [{ taskId: 't1', acceptance }] })
    expect(team.task('t1').formerTerms).toEqual([
      { description: 'Move the rows.', acceptance: 'None is lost.' },
      ...['e', 'f', 'g'].map((acceptance) => ({ acceptance })),
    ])
  })
})

describe('the follow-up of a pass', () => {
  const passed = () => planned().do('t1').judge('t1', 'pass', 'Do not release yet.')
  const findings = (team: TestTeam) => team.needs().flatMap((need) => (need.kind === 'follow_up' ? need.text : []))

  test('wakes the captain with its author, and outlasts the end of the work', () => {
    const team = passed()
    expect(team.step('captain')?.needs).toMatchObject([{ kind: 'follow_up', taskId: 't1', member: 'commissar' }])
    expect(findings(team.do('t2').do('t3'))).toEqual(['Do not release yet.'])
  })

  test('is taken up by a reviewed task that builds on the result, for as long as that stands', () => {
    const takenUp = () => passed().revise({ add: [{ subject: 'Mend', replaces: ['t1'] }] })
    expect(takenUp().task('t4')).toMatchObject({ reviewRequired: true, dependencies: ['t1'] })
    const ends = [
      takenUp(),
      takenUp().do('t4').judge('t4', 'pass'),
      takenUp().fail('t4'),
      takenUp().revise({ cancel: ['t4'] }),
    ]
    expect(ends.map((team) => findings(team).length)).toEqual([0, 0, 1, 1])
  })

  test('is dismissed by the user, once', () => {
    const dismiss: Command = { type: 'dismiss', taskId: 't1' }
    const team = passed().run('user', dismiss)
    expect([findings(team), team.refuses('user', dismiss)]).toEqual([[], 'nothing_to_dismiss'])
  })
})

describe('whatever the captain does', () => {
  const id = fc.constantFrom('t1', 't1', 't2', 't3', 't4', 't4', 't5', 't6')
  const words = fc.constantFrom('a', 'b')
  const terms = {
    description: words,
    acceptance: words,
    readOnly: fc.boolean(),
    replaces: fc.tuple(id),
    dependencies: fc.array(id, { maxLength: 1 }),
    risk: fc.constantFrom('low', 'low', 'high'),
  }
  const some = (fields: Record<string, fc.Arbitrary<unknown>>) =>
    fc
      .subarray(Object.entries(fields), { minLength: 1, maxLength: 2 })
      .chain((part) => fc.record(Object.fromEntries(part)))
  const withTerms = (field: string, value: fc.Arbitrary<string>) =>
    fc.tuple(value, some({ subject: words, ...terms })).map(([text, rest]) => [{ ...rest, [field]: text }])
  const revision = some({
    add: withTerms('subject', words),
    edit: withTerms('taskId', id),
    cancel: fc.tuple(id),
    reopen: fc.tuple(id),
    goal: words,
  })
  const command = (type: string, fields: Record<string, fc.Arbitrary<unknown>>) =>
    fc.record({ type: fc.constant(type), ...fields })
  const commands = fc.oneof(
    { weight: 8, arbitrary: revision.map((changes) => ({ type: 'revise', ...changes })) },
    command('reassign_task', {
      taskId: id,
      assignee: fc.constant('captain'),
      acceptance: fc.option(words, { nil: undefined }),
    }),
    command('remove_member', { name: fc.constant('commissar') }),
    command('add_member', { role: fc.constant('commissar') }),
  )
  const move = fc.oneof(
    { weight: 3, arbitrary: commands.map((each) => (team: TestTeam) => team.run('captain', each as Command)) },
    { weight: 3, arbitrary: id.map((each) => (team: TestTeam) => team.do(each, 'captain')) },
    id.map((each) => (team: TestTeam) => team.fail(each, 'captain')),
    { weight: 2, arbitrary: id.map((each) => (team: TestTeam) => team.judge(each, 'pass')) },
  )

  const asked = (task?: Task) => JSON.stringify([task?.subject, task?.description, task?.acceptance, !task?.readOnly])
  const isLive = ({ status }: Task) => !['completed', 'failed', 'cancelled'].includes(status)

  // The rule is kept here from what happened, and not read from the kernel's marks.
  test('no writing task that it worded after a gated one completes unreviewed while that is unsettled', {
    timeout: 120_000,
  }, async () => {
    const seen = { reviewed: 0, free: 0 }
    const property = fc.property(fc.array(move, { minLength: 40, maxLength: 60 }), (moves) => {
      const team = planned()
      const unsettled = new Set(['t1'])
      /** For each task, the gated ones that were unsettled when it was last worded. */
      const mayStandFor = new Map<string, string[]>()
      for (const act of moves) {
        const [before, owed] = [team.state.tasks, [...unsettled]]
        refusalOf(() => act(team))
        for (const [index, task] of team.state.tasks.entries()) {
          const earlier = before[index]
          if (asked(task) !== asked(earlier)) mayStandFor.set(task.id, owed)
          if (task.riskLevel === 'high' && isLive(task)) unsettled.add(task.id)
          if (task.status !== 'completed' || earlier?.status === 'completed') continue
          const passed = task.reviews.at(-1)?.verdict === 'pass'
          const standsFor = task.readOnly ? [] : (mayStandFor.get(task.id) ?? []).filter((each) => unsettled.has(each))
          expect(passed || standsFor.length === 0, `${task.id} may stand for ${standsFor.join()}`).toBe(true)
          seen[standsFor.length > 0 ? 'reviewed' : 'free']++
          for (const settled of passed ? [task.id, ...(task.replaces ?? [])] : []) unsettled.delete(settled)
        }
      }
    })
    await fc.assert(property, { seed: 20_270_102, numRuns: 500 })
    expect(Math.min(seen.reviewed, seen.free)).toBeGreaterThan(50)
  })
})

test('after gated work has failed, a message to an idle member gates the tasks that it could take', () => {
  const team = new TestTeam({ tasks: [{ subject: 'Migrate', risk: 'high' }, { subject: 'Tidy' }] }).fail('t1')
  team.run('captain', { type: 'send_message', to: 'ada', content: 'Migrate while you tidy.' })
  expect(team.task('t2').reviewRequired).toBe(true)
})

test('a task that is gated only for the sake of another says which', () => {
  const team = planned().revise({ add: [twin, risky], edit: [{ taskId: 't2', description: 'Otherwise.' }] })
  expect(team.state.tasks.map(({ gatedBeside }) => gatedBeside)).toEqual([undefined, 't1', undefined, 't1', undefined])
})
