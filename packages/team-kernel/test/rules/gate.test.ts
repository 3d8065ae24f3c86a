import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { type Command, isTeamError, type Task } from '../../src/index.ts'
import { isCommissar, type TaskInput } from '../../src/internal.ts'
import { TestTeam } from './test-team.ts'

const risky: TaskInput = { subject: 'Migrate', risk: 'high' }
const withFollower = () => new TestTeam({ tasks: [risky, { subject: 'Ship', dependencies: ['t1'] }] })

test.for([{ risk: 'high' }, { risk: 'critical' }, { milestone: true }] as const)(
  '%o is gated, and refused in light mode',
  (mark) => {
    const tasks = [{ subject: 'A', ...mark }]
    expect(new TestTeam({ tasks }).do('t1').task('t1').status).toBe('in_review')
    expect(() => new TestTeam({ mode: 'light', tasks })).toThrow('A light team has no commissar')
  },
)

test('the mode goes from light to standard or governed, and no other way', () => {
  const modes = ['light', 'standard', 'governed'] as const
  const works = (from: (typeof modes)[number], mode: (typeof modes)[number]) => {
    try {
      return new TestTeam({ mode: from }).run('captain', { type: 'set_mode', mode }).state.members.some(isCommissar)
    } catch {
      return false
    }
  }
  const allowed = modes.flatMap((from) => modes.filter((to) => works(from, to)).map((to) => `${from} ${to}`))
  expect(allowed).toEqual(['light standard', 'light governed'])
})

test('a governed team keeps its commissar, and a team without one takes no gated work', () => {
  const remove: Command = { type: 'remove_member', name: 'commissar' }
  expect(() => new TestTeam({ mode: 'governed' }).run('captain', remove)).toThrow('keeps its commissar')
  expect(() => new TestTeam({}).run('captain', remove).revise({ add: [risky] })).toThrow('Add a reviewer first')
})

test('only the commissar reviews, it does no tasks, and only the user waives', () => {
  const team = new TestTeam({ tasks: [risky, { subject: 'Plain' }] }).do('t1')
  for (const by of ['ada', 'captain', 'user'])
    expect(() => team.run(by, { type: 'review_task', taskId: 't1', verdict: 'pass' })).toThrow(/^Only/)
  for (const by of ['ada', 'captain', 'commissar'])
    expect(() => team.run(by, { type: 'waive_review', taskId: 't1' })).toThrow('Only the user')
  expect(() => team.do('t2', 'commissar')).toThrow('You cannot take t2')
  expect(() => team.run('captain', { type: 'reassign_task', taskId: 't2', assignee: 'commissar' })).toThrow(
    'only reviews',
  )
})

test('a rejection needs a comment, and a pass counts only for the terms and the result that were seen', () => {
  const team = withFollower().do('t1').run('commissar', { type: 'claim_task', taskId: 't1' })
  const say = (verdict: 'pass' | 'reject') => () =>
    team.run('commissar', { type: 'review_task', taskId: 't1', verdict })
  expect(say('reject')).toThrow('needs a comment')
  expect(() => team.run('ada', { type: 'update_task', taskId: 't1', output: 'Another result.' })).toThrow(
    'Not recorded',
  )
  team.revise({ edit: [{ taskId: 't1', acceptance: 'Stricter.' }] })
  expect(say('pass')).toThrow('changed after your brief')
  team.run('captain', { type: 'reassign_task', taskId: 't1', assignee: 'captain' }).do('t1', 'captain')
  expect(say('pass')).toThrow('Not recorded')
})

test('a task that is given an open dependency loses its attempt, and cannot complete before it', () => {
  const team = new TestTeam({ tasks: [{ subject: 'A' }, { subject: 'B' }] }).run('ada', {
    type: 'claim_task',
    taskId: 't1',
  })
  team.revise({ edit: [{ taskId: 't1', dependencies: ['t2'] }] })
  expect(() => team.do('t1')).toThrow('waits for t2')
})

test('the risk of a gated task cannot be lowered', () => {
  expect(() => withFollower().revise({ edit: [{ taskId: 't1', risk: 'low' }] })).toThrow('stays gated')
})

const taskId = fc.constantFrom('t1', 't1', 't1', 't1', 't2', 't3')
const one = <const T>(value: T) => fc.constant(value)
const anyone = fc.constantFrom('ada', 'ben', 'captain', 'commissar', 'user')
const worker = fc.constantFrom('ada', 'ada', 'ada', 'ben', 'captain')
const edit = fc.record(
  {
    taskId,
    acceptance: fc.constantFrom('x', 'y'),
    risk: fc.constantFrom('low', 'high'),
    milestone: fc.boolean(),
    dependencies: fc.array(taskId, { maxLength: 1 }),
  },
  { requiredKeys: ['taskId'] },
)
const claim = fc.record({ type: one('claim_task'), taskId })
const handIn = fc.record({
  type: one('update_task'),
  taskId,
  status: fc.oneof({ weight: 9, arbitrary: one('completed') }, one('failed')),
  output: fc.constantFrom('a', 'b'),
})
const verdict = fc.record({
  type: one('review_task'),
  taskId,
  verdict: fc.constantFrom('pass', 'reject'),
  comment: one('c'),
})
const decision = fc.oneof(
  fc.record({ type: one('revise'), edit: fc.tuple(edit) }),
  fc.record({ type: one('revise'), cancel: fc.tuple(taskId) }),
  fc.record({ type: one('revise'), goal: fc.constantFrom('g', 'h') }),
  fc.record({ type: one('retry_task'), taskId }),
  fc.record({ type: one('reassign_task'), taskId, assignee: anyone }),
  fc.record({ type: one('waive_review'), taskId }),
  fc.record({ type: one('remove_member'), name: fc.constantFrom('ben', 'commissar') }),
)
const move = fc.oneof(
  { weight: 5, arbitrary: fc.tuple(worker, fc.oneof(claim, handIn)) },
  { weight: 4, arbitrary: fc.tuple(one('commissar'), fc.oneof(claim, verdict)) },
  { weight: 1, arbitrary: fc.tuple(one('captain'), decision) },
  { weight: 1, arbitrary: fc.tuple(anyone, fc.oneof(claim, handIn, verdict, decision)) },
)

/** What a reviewer is shown, taken from the task itself and not from the kernel's counters. */
const asSeen = (team: TestTeam, { acceptance, dependencies, attempts }: Task) =>
  JSON.stringify([team.state.goal, acceptance, dependencies, attempts.length, attempts.at(-1)?.output])

test('no sequence of commands completes a gated task without a valid pass or the user’s waiver', {
  timeout: 60_000,
}, async () => {
  let passes = 0
  const property = fc.property(fc.array(move, { minLength: 60, maxLength: 120 }), (moves) => {
    const team = new TestTeam({
      members: [{ name: 'ada' }, { name: 'ben' }],
      tasks: [risky, { subject: 'B', milestone: true }, { subject: 'C' }],
    })
    const everGated = new Set(['t1', 't2'])
    const seen = new Map<string, string>()
    const breaches: string[] = []
    for (const [by, command] of moves) {
      const before = team.state
      try {
        team.run(by, command as Command)
      } catch (error) {
        if (!isTeamError(error)) throw error
      }
      if (team.state === before) continue
      if (by === 'commissar' && command.type === 'claim_task')
        seen.set(command.taskId, asSeen(team, team.task(command.taskId)))
      for (const [index, task] of team.state.tasks.entries()) {
        if (task.riskLevel === 'high' || task.milestone) everGated.add(task.id)
        if (!everGated.has(task.id) || task.status !== 'completed' || before.tasks[index]?.status === 'completed')
          continue
        const passed =
          by === 'commissar' &&
          command.type === 'review_task' &&
          command.verdict === 'pass' &&
          seen.get(task.id) === asSeen(team, task)
        if (passed) passes++
        else if (by !== 'user' || command.type !== 'waive_review') breaches.push(task.id)
      }
    }
    expect(breaches).toEqual([])
  })
  await fc.assert(property, { seed: 20_270_101, numRuns: 400 })
  expect(passes).toBeGreaterThan(50)
})
