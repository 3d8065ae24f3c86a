import { describe, expect, test } from 'vitest'
import type { Fault, Plan } from '../../src/index.ts'
import { ISOLATED, TestTeam, WORK } from './test-team.ts'

const route = { provider: 'acme', model: 'big' }

describe('a fatal fault', () => {
  const paused = (fault: Partial<Fault>) =>
    new TestTeam({
      members: [
        { name: 'ada', route },
        { name: 'bo', route },
      ],
      tasks: [{ subject: 'a' }],
    })
      .start('t1')
      .endTurn('ada', { kind: 'failed', fault: { kind: 'fatal', message: 'No.', ...fault } })

  test.for(['key', 'balance', 'access'] as const)('for want of %s names the member and its model', (lacks) => {
    expect(paused({ lacks }).state.pause?.reason).toEqual({
      code: `no_${lacks}`,
      name: 'ada',
      model: 'acme/big',
      text: 'No.',
    })
  })

  test('ends once that member, and no other, has another model, and keeps its attempt', () => {
    const team = paused({})
    const change = { type: 'set_route', route: { ...route, model: 'small' }, explicitRoute: true } as const
    expect(team.run('user', { ...change, name: 'bo' }).state.phase).toBe('paused')
    expect(team.run('user', { ...change, name: 'ada' }).state.phase).toBe('running')
    expect([team.isDue('ada'), team.task('t1').attempts.length]).toEqual([true, 1])
  })
})

describe('what waits for a cancelled task', () => {
  const chain = () =>
    new TestTeam({
      tasks: [
        { subject: 'a' },
        { subject: 'b', dependencies: ['t1'] },
        { subject: 'c', dependencies: ['t2'] },
        { subject: 'd', dependencies: ['t3'] },
        { subject: 'apart' },
      ],
    })
  const statuses = (team: TestTeam) => team.state.tasks.map(({ status }) => status)

  test('is cancelled with it, to the end of the chain', () => {
    const team = chain().revise({ cancel: ['t2'], dependants: 'cancel' }, 'user')
    expect(statuses(team)).toEqual(['pending', 'cancelled', 'cancelled', 'cancelled', 'pending'])
    expect(team.task('t4').reason).toEqual({ code: 'needs_cancelled', task: 't3' })
  })

  test('comes back when the user retries it', () => {
    const team = chain()
      .revise({ cancel: ['t2'], dependants: 'cancel' }, 'user')
      .revise({ cancel: ['t5'] }, 'user')
    team.run('user', { type: 'retry_task', taskId: 't2' })
    expect(statuses(team)).toEqual(['pending', 'pending', 'pending', 'pending', 'cancelled'])
  })

  test('goes on without it and keeps its order, also when it was blocked already', () => {
    const team = chain().revise({ cancel: ['t2'] }, 'user')
    expect(team.wait('t3')).toEqual({ kind: 'blocked', by: 't2' })
    team.revise({ cancel: ['t2'], dependants: 'go_on' }, 'user')
    expect(team.wait('t3')).toEqual({ kind: 'dependencies', on: ['t1'] })
  })

  test('goes on past several that are cancelled together', () => {
    const team = chain().revise({ cancel: ['t3', 't2'], dependants: 'go_on' }, 'user')
    expect(team.task('t4').dependencies).toEqual(['t1'])
  })

  test('is not the captain’s to settle in one word', () => {
    expect(chain().refuses('captain', { type: 'revise', cancel: ['t2'], dependants: 'go_on' })).toBe('not_allowed')
  })
})

describe('a rejection whose rework has begun', () => {
  const reworking = (plan: Partial<Plan>) =>
    new TestTeam({ mode: 'standard', tasks: [{ subject: 'a', risk: 'high' }], ...plan })
      .do('t1')
      .judge('t1', 'reject')
      .claim('t1')
  const waive = { type: 'waive_review', taskId: 't1', attemptId: 't1.1' } as const

  test('is waived in a checkout: the rework stops, and the rejected result lands', () => {
    const team = reworking(ISOLATED).run('user', waive)
    expect(team.seat('ada').job).toBeUndefined()
    const half = { ...WORK, to: 'half done' }
    team.signal({ type: 'saved', seat: 'ada', attemptId: 't1.2', work: half, interim: false }).land('t1')
    expect(team.task('t1')).toMatchObject({
      status: 'completed',
      attempts: [
        { outcome: 'rejected' },
        { outcome: 'revoked', work: half },
        { work: WORK, output: { head: 'Done.' } },
      ],
    })
  })

  test('is waived in a shared folder: the rework is finished, and not reviewed', () => {
    const team = reworking({}).run('user', waive)
    expect(team.task('t1').status).toBe('in_progress')
    expect(team.refuses('user', waive)).toBe('nothing_to_waive')
    expect(team.do('t1').task('t1').status).toBe('completed')
  })

  test('cannot be waived once there is a newer result', () => {
    expect(reworking({}).do('t1').refuses('user', waive)).toBe('newer_result')
  })
})

test('an answer is refused once its question is settled, though another is open', () => {
  const team = new TestTeam({ tasks: [{ subject: 'a' }] }).claim('t1')
  const ask = (question: string) => team.run('ada', { type: 'update_task', taskId: 't1', question }).now
  const answer = (askedAt: number) =>
    team.refuses('user', { type: 'send_message', to: 'ada', content: 'Yes.', askedAt })
  const first = ask('Keep it?')
  team.run('captain', { type: 'send_message', to: 'ada', content: 'No.' })
  const second = ask('Delete it?')
  expect([answer(first), answer(second)]).toEqual(['question_settled', undefined])
})
