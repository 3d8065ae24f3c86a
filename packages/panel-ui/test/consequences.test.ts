import type { SeatView, TaskView, TeamView } from '@agent-team/team-runtime/view'
import { expect, test } from 'vitest'
import { dependantsOf, landedOn, likelyTaker } from '../src/tasks/consequences.ts'

const task = (id: string, dependencies: string[], status = 'pending') => ({ id, dependencies, status }) as TaskView

test('the dependants of a task are all that are still to start behind it, each once', () => {
  const tasks = [
    task('t1', []),
    task('t2', ['t4', 't3']),
    task('t3', ['t1']),
    task('t4', ['t1']),
    task('t5', ['t1'], 'cancelled'),
    task('t6', ['t5']),
  ]
  expect(dependantsOf(tasks, 't1').map(({ id }) => id)).toEqual(['t3', 't4', 't2'])
})

test('a task is offered to another member that can work, best one with its role, and else to the captain', () => {
  const down = { name: 'down', role: 'qa', wait: { kind: 'down' } }
  const taker = (...members: object[]) =>
    likelyTaker(
      { members: members as SeatView[], captain: { name: 'captain' }, faultySeat: 'broke' } as TeamView,
      { owner: 'owner', role: 'qa' } as TaskView,
    )?.name
  const unfit = [down, { name: 'broke', role: 'qa' }, { name: 'owner', role: 'qa' }, { name: 'c', role: 'commissar' }]
  expect(taker(...unfit)).toBe('captain')
  expect(taker(...unfit, { name: 'writer', role: 'docs' })).toBe('writer')
  expect(taker(...unfit, { name: 'writer', role: 'docs' }, { name: 'tester', role: 'qa' })).toBe('tester')
})

test('what has landed on a task is found through tasks that changed no file', () => {
  const landed = (id: string, on: string[]) => ({ ...task(id, on, 'completed'), change: { order: 1 } }) as TaskView
  const tasks = [landed('t1', []), task('t2', ['t1'], 'completed'), landed('t3', ['t2']), landed('t4', [])]
  expect(landedOn(tasks, 't1').map(({ id }) => id)).toEqual(['t3'])
})
