import { describe, expect, it } from 'vitest'
import { Board } from '../../src/board.ts'
import { DEFAULT_LIMITS } from '../../src/limits.ts'
import { isDue } from '../../src/rules/needs.ts'
import { seatsOf } from '../../src/rules/seats.ts'
import type { Team } from '../../src/schema/team.ts'
import { heldBy, migrated, oldLetter, oldMember, oldReview, oldTask } from './old-workspace.ts'

const dueIn = (team: Team) => seatsOf(team).flatMap((who) => (isDue(team, who, DEFAULT_LIMITS) ? who.name : []))

async function resumed(fields: object, files = {}) {
  const { store, team } = await migrated(fields, files)
  expect([team.phase, team.pause?.by, dueIn(team)]).toEqual(['paused', 'restart', []])
  const board = new Board(store)
  await board.transact('a', (change) => change.signal({ type: 'restarted' }))
  await board.run('a', 'user', { type: 'resume' })
  const as = (name: string) => ({ sessionId: name === 'captain' ? 'captain of a' : `session of ${name}` })
  const step = (seat: string, taskId?: string) =>
    board.transact('a', (change) => {
      if (taskId) change.signal({ type: 'dispatch', seat, taskId })
      return change.signal({ type: 'step_started', seat, turn: crypto.randomUUID(), input: 'wake' })
    })
  return {
    step,
    team: () => store.read('a'),
    statuses: () => store.read('a').tasks.map(({ status }) => status),
    finish: (name: string, taskId: string) =>
      board.run('a', as(name), { type: 'update_task', taskId, status: 'completed', output: 'Done.' }),
    pass: (taskId: string) => board.run('a', as('政委'), { type: 'review_task', taskId, verdict: 'pass' }),
  }
}

describe('a migrated team with open work', () => {
  it.each([
    ['in_progress', 'ada'],
    ['claimed', 'ada'],
    ['in_progress', 'captain'],
  ])('briefs the owner of a task that was %s again (%s), who can then finish it', async (status, owner) => {
    const tasks = [oldTask('t1', status, heldBy(owner)), oldTask('t2', 'pending', { dependencies: ['t1'] })]
    const { step, finish, statuses, team } = await resumed({ tasks })
    expect(dueIn(team())).toEqual([owner])
    await expect(finish(owner, 't1')).rejects.toMatchObject({ code: 'stale' })
    expect(await step(owner)).toMatchObject({ brief: { kind: 'lost' } })
    await finish(owner, 't1')
    await step('技术员 二号', 't2')
    await finish('技术员 二号', 't2')
    expect(statuses()).toEqual(['completed', 'completed'])
  })

  it('does not count the time since as work', async () => {
    const { team } = await resumed({ tasks: [oldTask('t1', 'in_progress', heldBy('ada'))] })
    expect(team().tasks[0]?.attempts[0]?.spans.slice(1)).toEqual([
      { kind: 'work', from: 3000 },
      { kind: 'down', from: 9000 },
    ])
  })

  const submitted = { ...heldBy('ada'), reviewRequired: true, blockedByReview: true, output: 'A draft.' }

  it.each([
    ['awaited review', {}],
    ['was submitted again after a rejection', { review: oldReview('reject', { reviewedAt: 8000 }) }],
  ])('gives the commissar a result that %s', async (_, fields) => {
    const { step, pass, statuses } = await resumed({
      tasks: [oldTask('t1', 'in_progress', { ...submitted, ...fields })],
    })
    expect(statuses()).toEqual(['in_review'])
    await step('政委', 't1')
    await pass('t1')
    expect(statuses()).toEqual(['completed'])
  })

  it('sends a rejected result back to its author, and keeps the gate', async () => {
    const tasks = [oldTask('t1', 'in_progress', { ...submitted, review: oldReview('reject') })]
    const { step, finish, statuses, team } = await resumed({ tasks })
    const attempts = [{ outcome: 'rejected', output: { head: 'A draft.' } }]
    expect(team().tasks).toMatchObject([{ status: 'pending', assignee: 'ada', rejections: 1, attempts }])
    await step('ada', 't1')
    await finish('ada', 't1')
    expect(statuses()).toEqual(['in_review'])
  })

  it('puts back a task whose owner has left or holds another', async () => {
    const members = [oldMember('ada'), oldMember('bob', { status: 'removed' })]
    const tasks = ['ada', 'ada', 'bob'].map((name, index) => oldTask(`t${index + 1}`, 'in_progress', heldBy(name)))
    const { team } = await resumed({ members, tasks })
    expect(team().tasks.map(({ status, assignee, attempts }) => [status, assignee, attempts[0]?.outcome])).toEqual([
      ['in_progress', 'ada', undefined],
      ['pending', 'ada', 'revoked'],
      ['pending', undefined, 'revoked'],
    ])
  })

  it('tells the captain of a task that waited for the user', async () => {
    const { team } = await migrated({ tasks: [oldTask('t1', 'pending', { awaitingInput: true })] })
    expect(team.captain.notices).toEqual([
      { notice: { code: 'input_owed', tasks: 't1' }, wakes: false, delivered: false },
    ])
  })
})

describe('a migrated team that had ended', () => {
  const tasks = [oldTask('t1', 'completed', heldBy('ada')), oldTask('t2', 'failed', heldBy('ada'))]

  it('wakes nobody', async () => {
    const { team } = await migrated({ tasks })
    expect([team.phase, dueIn(team)]).toEqual(['running', []])
  })

  it('holds its unread mail until it is resumed', async () => {
    const inbox = oldLetter('old', { readAt: 1 }) + oldLetter('new')
    const { step } = await resumed({ tasks }, { 'a/inbox/ada.jsonl': inbox })
    expect(await step('ada')).toMatchObject({ mail: { after: 1, upTo: 2 } })
  })
})
