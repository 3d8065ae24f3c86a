import { describe, expect, test } from 'vitest'
import type { Command } from '../../src/index.ts'
import { TestTeam } from './test-team.ts'

const HOUR = 3_600_000
const says = (prose: string) => ({ kind: 'done', prose }) as const
const chain = () => new TestTeam({ tasks: [{ subject: 'A' }, { subject: 'B', dependencies: ['t1'] }] })

describe.for(['ada', 'captain'])('prose of %s', (seat) => {
  const handIn = (exitCode: number, output?: string): Command => {
    const checkRun = { at: 1, command: 'npm test', exitCode, tail: '' }
    return { type: 'update_task', taskId: 't1', status: 'completed', output, checkRun }
  }
  const checked = () => new TestTeam({ tasks: [{ subject: 'A', check: 'npm test' }] }).start('t1', seat)

  test('never takes the place of output, however long it is', () => {
    const team = checked().run(seat, handIn(1, 'The table.'))
    team.endTurn(seat, says('The check failed, and I wonder why. '.repeat(100))).step(seat)
    const [attempt] = team.run(seat, handIn(0)).task('t1').attempts
    expect(attempt).toMatchObject({ outcome: 'completed', output: { head: 'The table.' }, prose: [{ length: 3599 }] })
  })

  test('is no result by itself', () => {
    const team = checked().endTurn(seat, says('Done.'))
    team.step(seat)
    expect([team.task('t1').status, team.refuses(seat, handIn(0))]).toEqual(['in_progress', 'no_result'])
  })

  test('gets one reminder, and is then put before someone who can act', () => {
    const team = checked().endTurn(seat, says('Done.'))
    expect(team.step(seat)?.nudge).toBe('remind')
    expect(team.endTurn(seat, says('As I said.')).isDue(seat)).toBe(false)
    expect(team.needs()).toMatchObject([
      { kind: 'held', hold: 'stalled', member: seat, text: 'As I said.', taskIds: ['t1'], forUser: seat === 'captain' },
    ])
    expect(team.isDue('captain')).toBe(seat === 'ada')
  })
})

describe('a captain that answers a digest in prose', () => {
  const ask: Command = { type: 'update_task', taskId: 't1', question: 'Which?' }

  test.for<[string, () => TestTeam]>([
    ['held', () => chain().start('t1').run('ada', ask).endTurn('ada')],
    ['ended', () => chain().fail('t1')],
    ['nobody', () => chain().run('captain', { type: 'remove_member', name: 'ada' })],
    [
      'rejected',
      () =>
        new TestTeam({ tasks: [{ subject: 'A', risk: 'high' }] }, { maxRejections: 1 }).do('t1').judge('t1', 'reject'),
    ],
  ])('is told once more of work that is %s, and the need then stays for the user to see', ([kind, stuck]) => {
    const team = stuck()
    const digests = [1, 2, 3].map(() => {
      const delivery = team.step('captain')
      team.endTurn('captain', says('I would do this.'))
      return delivery?.needs.map((need) => need.kind)
    })
    expect([digests, team.needs().map((need) => need.kind)]).toEqual([[[kind], [kind], undefined], [kind]])
  })

  test('is not reminded of what it decided, and is reminded afresh when the need comes back', () => {
    const team = chain().fail('t1')
    for (const _ of [1, 2]) {
      team.step('captain')
      expect(team.endTurn('captain').step('captain')?.needs).toHaveLength(1)
      expect(
        team
          .revise({ reopen: ['t1'] })
          .endTurn('captain')
          .isDue('captain'),
      ).toBe(false)
      team.fail('t1')
    }
  })

  test('is not reminded of the results, to which prose is the answer', () => {
    const team = chain().do('t1').fail('t2')
    expect(team.step('captain')?.needs.map(({ kind }) => kind)).toEqual(['ended', 'finished'])
    expect(team.endTurn('captain', says('B failed.')).isDue('captain')).toBe(false)
  })
})

test.for([
  ['ada', 'bash', { wakes: true, forUser: false }],
  ['ada', undefined, { wakes: false, forUser: false }],
  ['captain', 'bash', { wakes: false, forUser: true }],
  ['captain', undefined, { wakes: false, forUser: true }],
] as const)('silence of %s, in the tool %s, is a need until it ends', ([seat, tool, audience]) => {
  const team = chain()
    .start('t1', seat)
    .signal({ type: 'silence', seat, silent: { since: 1, tool } })
  expect(team.needs()).toMatchObject([{ kind: 'silent', member: seat, taskIds: ['t1'], ...audience }])
  expect([team.wait('t1')?.kind, team.signal({ type: 'silence', seat }).needs()]).toEqual(['silent', []])
})

test('a member that has used up its retries is down, and no wait promises another', () => {
  const team = chain()
  const waits = [1, 2, 3, 4].map(() => {
    team.now += HOUR
    team.start('t1').endTurn('ada', { kind: 'failed', fault: { kind: 'transient', message: 'Cut.' } })
    return team.wait('t1')?.kind
  })
  expect(waits).toEqual(['retry', 'retry', 'retry', undefined])
  expect(team.needs()).toMatchObject([{ kind: 'down' }, { kind: 'ended', taskId: 't1', taskIds: ['t2'] }])
})

test('a full mailbox is delivered over several steps, in order', () => {
  const team = chain()
  for (let count = 0; count < 50; count++) team.run('captain', { type: 'send_message', to: 'ada', content: 'Hello.' })
  expect([team.step('ada')?.mail, team.step('ada')?.mail]).toMatchObject([
    { after: 0, upTo: 40 },
    { after: 40, upTo: 50 },
  ])
})

describe('time that the machine slept', () => {
  function sleep(team: TestTeam): number {
    const since = team.now + 60_000
    team.now = since + 8 * HOUR - 1
    team.signal({ type: 'slept', since })
    return since
  }

  test.for(['ada', 'captain'])('is no work of %s, whose turn goes on', (seat) => {
    const team = chain().start('t1', seat)
    const since = sleep(team)
    expect(team.task('t1').attempts[0]?.spans.slice(-2)).toEqual([
      { kind: 'down', from: since },
      { kind: 'work', from: since + 8 * HOUR },
    ])
    expect([team.seat(seat).health.kind, team.step(seat)]).toEqual(['ok', { notices: [], needs: [] }])
  })

  test('is no part of a review', () => {
    const team = new TestTeam({ tasks: [{ subject: 'A', risk: 'high' }] }).do('t1').start('t1', 'commissar')
    sleep(team)
    const { startedAt = 0, reviewedAt = Infinity } = team.judge('t1', 'pass').task('t1').reviews[0] ?? {}
    expect(reviewedAt - startedAt).toBeLessThan(61_000)
  })
})

test("the user's requests are kept whole and once each: the first five and the latest fifteen", () => {
  const messages = Array.from({ length: 30 }, (_, index) => ({ id: `${index}`, text: 'x'.repeat(2000) }))
  const team = chain().signal({ type: 'user_asked', messages: messages.slice(0, 2) })
  const { requests } = team.signal({ type: 'user_asked', messages }).state
  expect(requests.map(({ id }) => id)).toEqual([...messages.slice(0, 5), ...messages.slice(15)].map(({ id }) => id))
  expect(requests[0]?.text).toMatchObject({ length: 2000, file: expect.stringMatching(/^request-/) })
})

test.for(['wake', 'user'] as const)(
  'a failure that holds nothing up is told twice, in a turn begun by a %s',
  (input) => {
    const team = new TestTeam({ tasks: [{ subject: 'One' }, { subject: 'Two' }] }).fail('t1')
    team.step('captain', input)
    expect(team.endTurn('captain').step('captain')?.needs).toMatchObject([{ kind: 'ended', taskId: 't1' }])
    expect(team.endTurn('captain').isDue('captain')).toBe(false)
  },
)

test('a member is called back to unread mail though the turn that broke last was the user’s', () => {
  const team = new TestTeam({ tasks: [] }).run('captain', { type: 'send_message', to: 'ada', content: 'Hello.' })
  const fault = { kind: 'transient', message: 'HTTP 500' } as const
  for (const input of ['wake', 'user'] as const) {
    team.signal({ type: 'step_started', seat: 'ada', turn: input, input })
    team.signal({ type: 'turn_ended', seat: 'ada', turn: input, end: { kind: 'failed', fault } })
  }
  expect(team.state.members[0]?.notices).toContainEqual({
    notice: { code: 'mail_unseen' },
    wakes: true,
    delivered: false,
  })
})
