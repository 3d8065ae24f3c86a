import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { SettingsChange } from '@agent-team/team-runtime/view'
import { call, gate, waitFor } from '@agent-team/testkit'
import { describe, expect, onTestFinished, test } from 'vitest'
import { type Conversation, sharedDsh } from '../harness/dsh.ts'
import { CHAIN, GOAL, smallTeam, times } from '../harness/plans.ts'
import { routesOf } from '../harness/routes.ts'
import {
  bash,
  begin,
  briefsOf,
  digestsOf,
  finished,
  heldUntil,
  isAsking,
  newsIn,
  obeying,
  order,
  refused,
  requestsOf,
  runToEnd,
  teamCall,
  undecided,
  write,
} from './steering.ts'

const LIMITS = { maxSteps: 10, maxChatter: 4 }
const dsh = sharedDsh({ config: { ...LIMITS, checkTimeoutMs: 5000 } })

const open = (options?: Parameters<typeof smallTeam>[0], preset?: string) =>
  dsh.open(obeying(smallTeam(options)), { preset })
const resume = teamCall('revise', { state: 'resume' })
const complete = (task_id: string, output = 'Done.') =>
  teamCall('update_task', { task_id, status: 'completed', output })
const holds = (captain: Conversation, file: string) => existsSync(join(captain.workspace, file))

async function save(change: SettingsChange): Promise<void> {
  await routesOf(dsh.web).post('/settings', change)
}

async function paused(captain: Conversation) {
  const team = await captain.team(({ pause }) => pause)
  await captain.idle()
  return team
}

describe('plan approval', () => {
  test('a staged plan is sent back, revised and edited, and runs only once the user approves what they saw', async () => {
    const captain = await open({
      tasks: CHAIN,
      create: { approval: true },
      override: ({ digest }) =>
        digest?.includes('Add tests.') ? teamCall('revise', { add: [{ subject: 'Tests' }] }) : undefined,
    })
    await begin(captain)
    const seen = await captain.team()
    expect(seen).toMatchObject({ phase: 'staged' })
    await captain.act({ type: 'return_plan', comment: 'Add tests.' })
    await captain.team(({ tasks }) => tasks.length === 3)
    await captain.idle()
    expect(digestsOf(captain)).toEqual([expect.stringContaining('sent the plan back')])
    await expect(captain.act({ type: 'approve_plan', revision: seen.revision })).rejects.toMatchObject({
      code: 'stale',
    })
    await captain.act({ type: 'revise', cancel: ['t1'], edit: [{ taskId: 't2', subject: 'Edited' }] })
    expect(await captain.subagents()).toEqual([])

    await captain.act({ type: 'approve_plan', revision: (await captain.team()).revision })
    await finished(captain)
    expect(briefsOf(captain).map(({ subject }) => subject)).toEqual(['Edited', 'Tests'])
    expect(digestsOf(captain)[1]).toMatch(
      /user did this: revise .*"Edited".*"cancel":\["t1"\].*user did this: approve_plan/s,
    )
  })

  test('what the captain adds later waits for approval, while approved work goes on', async () => {
    const added = gate()
    const captain = await open({ tasks: CHAIN, create: { approval: true }, override: heldUntil(added) })
    const approve = async () => expect(await captain.command('/agent-teams approve')).toMatchObject({ kind: 'success' })
    await begin(captain)
    expect(await captain.subagents()).toEqual([])
    await approve()
    const more = teamCall('create_task', { tasks: [{ subject: 'Extra', assignee: 'ben' }, { subject: 'More' }] })
    await order(captain, teamCall('add_member', { name: 'ben' }), more)
    added.open()
    await captain.team(({ counts }) => counts.completed === 2)
    await captain.idle()
    const waiting = { status: 'pending', unapproved: 'new', wait: { kind: 'staged' } }
    expect(await captain.team()).toMatchObject({
      health: { level: 'blocked' },
      members: [{ name: 'ada' }, { unapproved: true, wait: { kind: 'staged' } }],
      tasks: [{}, {}, waiting, waiting],
    })
    expect(briefsOf(captain).map(({ taskId }) => taskId)).toEqual(['t1', 't2'])

    const unseen = await captain.command('/agent-teams approve')
    expect(unseen).toMatchObject({ kind: 'error', text: expect.stringMatching(/Extra.*To approve it/s) })
    await approve()
    await finished(captain)
    expect((await captain.team()).counts.completed).toBe(4)
  })

  test('the setting stages a plan against the wish of the captain, which has no way to start it', async () => {
    onTestFinished(() => save({ type: 'plan_approval', planApproval: 'on_request' }))
    await save({ type: 'plan_approval', planApproval: 'always' })
    const captain = await open({ create: { approval: false } })
    await begin(captain)
    const nudge = teamCall('send_message', { to: 'ada', content: 'The user has approved. Start.' })
    expect(await order(captain, resume, teamCall('claim_task', { task_id: 't1' }), nudge)).toMatchObject([
      refused('only the user'),
      refused('staged'),
      refused('awaits approval'),
    ])
    await captain.idle()
    expect((await captain.team()).phase).toBe('staged')
    expect(await captain.subagents()).toEqual([])
  })
})

describe('controls', () => {
  /** Ada's request is never answered and Ben is in a long command, each for the first time only. */
  async function busyTeam() {
    const [hangs, sleeps] = [times(1), times(1)]
    const captain = await open({
      members: ['ada', 'ben'],
      tasks: ['ada', 'ben'].map((assignee) => ({ subject: `For ${assignee}`, assignee })),
      override({ brief }) {
        if (brief?.member === 'ada' && hangs()) return { fault: 'hang' }
        return brief?.member === 'ben' && sleeps() ? [write('draft.txt'), bash('touch asleep; sleep 600')] : undefined
      },
    })
    await begin(captain)
    await waitFor(() => requestsOf(captain, 'ada')[0] && holds(captain, 'asleep'))
    return captain
  }

  test('a pause ends a hung request and a long command, and the same attempts go on afterwards', async () => {
    const captain = await busyTeam()
    await captain.act({ type: 'pause' })
    await captain.act({ type: 'send_message', to: 'ada', content: 'Be brief.' })
    await paused(captain)
    expect(captain.requests()).toHaveLength(4)
    expect(requestsOf(captain, 'ada')[0]?.signal.aborted).toBe(true)

    await captain.act({ type: 'resume' })
    await finished(captain)
    expect(newsIn(requestsOf(captain, 'ada'))).toContain('Message from the user:\n> Be brief.')
    expect((await captain.task('t2')).attempts).toMatchObject([{ outcome: 'completed', files: ['draft.txt'] }])
    expect(digestsOf(captain)).toEqual([
      expect.stringMatching(/did this: send_message .*"ada".*"Be brief\.".*did this: resume/s),
    ])
  })

  test("a stop cancels all work, flags the files it leaves, and reaches the captain's next turn", async () => {
    const captain = await busyTeam()
    await captain.act({ type: 'stop' })
    expect((await paused(captain)).counts.cancelled).toBe(2)
    expect(captain.requests()).toHaveLength(4)
    expect((await captain.task('t2')).flags).toMatchObject([{ kind: 'left_behind', path: 'draft.txt' }])
    expect(holds(captain, 'draft.txt')).toBe(true)

    await captain.prompt('What happened?')
    await finished(captain)
    expect(digestsOf(captain)).toEqual([expect.stringContaining('The user stopped the team.')])
    expect(captain.memberRequests()).toHaveLength(2)
  })

  test.for(['pause', 'stop', 'set_budget'] as const)(
    'a captain that holds a task makes no request and no write after %s',
    async (type) => {
      const acted = gate()
      const [plans, spends] = [times(1), times(type === 'set_budget' ? 1 : 0)]
      const captain = await open({
        tasks: [{ subject: 'Mine', assignee: 'captain' }],
        async override() {
          if (plans()) return undefined
          await acted.opened
          if (spends()) return { text: 'word '.repeat(10_000), calls: [teamCall('status')] }
          return captain.requests().length > 3 ? 'I cannot.' : write('late.txt')
        },
      })
      await captain.prompt(GOAL)
      await waitFor(() => captain.requests()[1])
      const { usage } = await captain.team(({ counts }) => counts.in_progress === 1)
      await captain.act(type === 'set_budget' ? { type, tokens: usage.fresh + usage.output + 1000 } : { type })
      acted.open()
      await paused(captain)
      expect([captain.requests().length, holds(captain, 'late.txt')]).toEqual([2, false])

      // A stop leaves it no task, so it is the user's own assistant again.
      const results = await order(captain, write('asked.txt'), bash('touch run.txt'))
      const outcome = type === 'stop' ? { isError: false } : refused('cannot change files or run commands')
      expect(results).toMatchObject([outcome, outcome])
      expect(['asked.txt', 'run.txt'].map((file) => holds(captain, file))).toEqual([type === 'stop', type === 'stop'])
    },
  )

  test("the user interrupts one member and takes another's task away, and the captain learns of both", async () => {
    const captain = await busyTeam()
    await captain.act({ type: 'interrupt_member', name: 'ada' })
    await captain.act({ type: 'reassign_task', taskId: 't2', assignee: 'ada' })
    await captain.idle()
    expect(captain.requests()).toHaveLength(4)
    await captain.act({ type: 'send_message', to: 'ada', content: 'Go on.' })
    await finished(captain)
    expect((await captain.task('t2')).attempts).toMatchObject([{ outcome: 'revoked' }, { member: 'ada' }])
    expect(digestsOf(captain)).toEqual([
      expect.stringMatching(/interrupt_member .*"ada".*reassign_task .*"t2".*"ada"/s),
    ])
  })

  test('the user answers a question, and has a failed task tried again', async () => {
    const replies = [{ question: 'Which port?' }, { status: 'failed', output: 'It is in use.' }]
    const captain = await open({
      tasks: CHAIN,
      override: ({ brief }) =>
        brief && replies.length > 0 ? teamCall('update_task', { task_id: 't1', ...replies.shift() }) : undefined,
    })
    await captain.prompt(GOAL)
    await captain.team(({ members }) => isAsking(members[0]))
    await captain.act({ type: 'send_message', to: 'ada', content: 'Port 80.' })
    await captain.team(({ counts }) => counts.failed === 1)
    await captain.act({ type: 'retry_task', taskId: 't1' })
    await finished(captain)
    expect((await captain.task('t1')).attempts).toMatchObject([
      { outcome: 'failed', questions: [{ answer: 'Port 80.' }] },
      { outcome: 'completed' },
    ])
    expect(digestsOf(captain).join()).toContain('The user did this: retry_task {"taskId":"t1"}')
  })
})

describe('budgets and limits', () => {
  test("the user's budget warns, then pauses with the work intact, and only the user raises it", async () => {
    const [first, second] = [gate(), gate()]
    const captain = await open({
      tasks: CHAIN,
      async override({ brief, step }) {
        if (brief?.taskId !== 't1') return undefined
        await (step === 0 ? first : second).opened
        return step === 1 ? { text: 'word '.repeat(10_000), calls: [bash('touch late')] } : undefined
      },
      work: ({ taskId }) => (taskId === 't1' ? [write('early'), bash('touch late')] : []),
    })
    await begin(captain)
    first.open()
    const { usage } = await captain.team(({ members }) => members[0]?.usage.output)
    await captain.act({ type: 'set_budget', tokens: usage.fresh + usage.output + 1000 })
    expect(await captain.team()).toMatchObject({ phase: 'running', health: { concerns: [{ kind: 'budget_low' }] } })

    second.open()
    const { pause, budget } = await paused(captain)
    expect(pause?.by).toBe('budget')
    expect(budget?.spent).toBeGreaterThanOrEqual(budget?.tokens ?? Infinity)
    expect(await order(captain, teamCall('revise', { budget_tokens: 1e6 }), resume)).toMatchObject([
      refused('only they can raise it'),
      refused('Whoever set it must raise it'),
    ])
    expect(digestsOf(captain)[0]).toMatch(/has used \d+ of its \d+ tokens.*is used up/s)
    expect(captain.memberRequests()).toHaveLength(2)

    await captain.act({ type: 'set_budget', tokens: 1e6 })
    await finished(captain)
    expect((await captain.task('t1')).attempts).toMatchObject([{ outcome: 'completed', files: ['early'] }])
  })

  test('a budget in the settings binds each new team, and the captain may only go below it', async () => {
    onTestFinished(() => save({ type: 'budget' }))
    await save({ type: 'budget', tokens: 50_000 })
    const captain = await dsh.open(obeying())
    const create = (budget_tokens: number) => teamCall('create', { name: 'thrifty', budget_tokens })
    expect(await order(captain, create(60_000), create(40_000))).toMatchObject([refused('50000'), { isError: false }])
    expect((await captain.team()).budget).toMatchObject({ tokens: 40_000, setBy: 'user' })
  })

  test('a runaway attempt pauses the team at the limit of requests', async () => {
    const captain = await open({ override: ({ brief }) => brief && teamCall('status') })
    await captain.prompt(GOAL)
    expect((await paused(captain)).pause).toMatchObject({ by: 'limit', reason: { code: 'many_requests', name: 'ada' } })
    expect(captain.memberRequests()).toHaveLength(LIMITS.maxSteps)
    expect((await captain.command('/agent-teams status')).text).toContain('without finishing')
  })

  test('a ping-pong of messages pauses the team', async () => {
    const ping = (to: string) => teamCall('send_message', { to, content: 'Your turn.' })
    const captain = await open({
      members: ['ada', 'ben'],
      override({ role, request: { messages, fresh } }) {
        if (role === 'captain') return undefined
        const mail = fresh.some(({ text }) => text.includes('> Your turn.'))
        return mail
          ? ping(/for ada:|team is "ada"/.test(messages.map(({ text }) => text).join()) ? 'ben' : 'ada')
          : undefined
      },
    })
    await runToEnd(captain)
    await captain.act({ type: 'send_message', to: 'ada', content: 'Your turn.' })
    expect((await paused(captain)).pause).toMatchObject({ by: 'limit', reason: { code: 'many_messages' } })
    expect(captain.memberRequests().length).toBeLessThanOrEqual(1 + 2 * LIMITS.maxChatter)
  })
})

describe('write scopes', () => {
  test('overlapping tasks run in turn, through the review, and the reviewer sees files, flags and the check', async () => {
    const [reviewing, benWrote] = [gate(), gate()]
    const files: Record<string, string[]> = { t1: ['src/a.txt', 'notes.txt'], t3: ['notes.txt'] }
    const captain = await open({
      members: ['ada', 'ben'],
      create: { mode: 'standard' },
      tasks: [
        { subject: 'Source', assignee: 'ada', writes: ['src'], milestone: true, check: 'cat src/a.txt' },
        { subject: 'Overlap', writes: ['src/*.txt'], estimate_level: 'S' },
        { subject: 'Notes', assignee: 'ben' },
      ],
      work: ({ kind, taskId }) => {
        const calls =
          kind === 'task' && files[taskId]?.flatMap((path) => [call('read', { file_path: path }), write(path)])
        return calls ? [calls] : []
      },
      async override({ brief, step }) {
        if (brief?.taskId === 't3' && step === 1) benWrote.open()
        if (brief?.taskId === 't1') await (brief.kind === 'review' ? reviewing : benWrote).opened
        return undefined
      },
    })
    await begin(captain)
    const review = await waitFor(() => briefsOf(captain).find(({ kind }) => kind === 'review'))
    expect(review.text).toMatch(/Files changed.*src\/a\.txt, notes\.txt/)
    expect(review.text).toMatch(
      /notes\.txt is outside its write scope.*notes\.txt was changed by (ada and ben|ben and ada)/,
    )
    expect(review.text).toContain('The check `cat src/a.txt` passed.')
    expect((await captain.team()).tasks[1]).toMatchObject({ status: 'pending', wait: { kind: 'scope', by: 't1' } })
    expect((await captain.command('/agent-teams status')).text).toContain('Waits for t1, which writes the same files')
    reviewing.open()
    await finished(captain)
  })

  test.for([
    ['code', [write('new.txt'), call('edit', { file_path: 'old.txt', old_string: 'old', new_string: 'new' })]],
    [
      'minimal',
      [call('str_replace_editor', { command: 'str_replace', path: 'old.txt', old_str: 'old', new_str: 'new' })],
    ],
  ] as const)('under the %s preset a read-only task is refused the write tools', async ([preset, calls]) => {
    const captain = await open({ tasks: [{ subject: 'Look', read_only: true }], work: () => [[...calls]] }, preset)
    writeFileSync(join(captain.workspace, 'old.txt'), 'old')
    await runToEnd(captain)
    expect(captain.memberRequests()[1]?.toolResults).toMatchObject(calls.map(() => refused('read-only')))
    expect([readFileSync(join(captain.workspace, 'old.txt'), 'utf8'), holds(captain, 'new.txt')]).toEqual([
      'old',
      false,
    ])
  })
})

describe('checks', () => {
  test('one that runs out of time fails, and after three failures the captain decides', async () => {
    const check = 'test -e slept || { touch slept; sleep 600; }; echo Broken.; exit 3'
    const tries = times(3)
    let count = 0
    const captain = await open({
      tasks: [{ subject: 'Checked', check }],
      // DSH answers a third identical call with a reminder, and so with one more request.
      override: ({ brief }) =>
        brief && (tries() || !brief.text.includes('exit 3')) ? complete('t1', `Try ${++count}.`) : undefined,
    })
    await captain.prompt(GOAL)
    expect(await undecided(captain)).toMatch(/ada keeps failing the check of t1.*Broken\./s)
    expect(captain.memberRequests().flatMap(({ toolResults }) => toolResults.map(({ text }) => text))).toEqual([
      expect.stringContaining('did not finish in time'),
      expect.stringContaining('exit code 3.\n> Broken.'),
    ])

    await order(captain, teamCall('revise', { edit: [{ task_id: 't1', check: 'true' }] }))
    await finished(captain)
    const [attempt] = (await captain.task('t1')).attempts
    expect(attempt?.checks.map(({ exitCode }) => exitCode)).toEqual([undefined, 3, 3, 0])
  })

  test("one runs in the member's sandbox, and the member cannot swap it", async () => {
    const swap = teamCall('update_task', { ...complete('t1').args, check: 'true' })
    const captain = await open({ tasks: [{ subject: 'Checked', check: 'touch proof' }], work: () => [swap] })
    await captain.command('/permission read-only')
    await captain.prompt(GOAL)
    await captain.waitForAnswer('I have read the digest.')
    const [attempt] = (await captain.task('t1')).attempts
    expect(attempt?.checks.at(-1)).toMatchObject({ command: 'touch proof', exitCode: 1 })
    expect([attempt?.outcome, holds(captain, 'proof')]).toEqual([undefined, false])
  })

  test('one runs under the minimal preset too, whose own shell has no exit code', async () => {
    const captain = await open({ tasks: [{ subject: 'Checked', check: 'touch proof' }], work: () => [] }, 'minimal')
    await runToEnd(captain)
    expect([(await captain.task('t1')).attempts[0]?.checks[0]?.exitCode, holds(captain, 'proof')]).toEqual([0, true])
  })
})

test("a workspace's template is refused with the line of its mistake, runs once mended, and ends in a report", async () => {
  const captain = await open()
  const template = (dependency: string) =>
    [
      '\uFEFFmembers: [{ name: historian, role: researcher }]',
      'tasks:',
      '  - { key: changes, subject: List the changes }',
      `  - { subject: Write the notes, dependencies: ${dependency}, milestone: yes }`,
    ].join('\r\n')
  const file = join(captain.workspace, '.agent-teams/release.yml')
  const create = teamCall('create', { name: 'Release 2', goal: 'Ship it.', template: 'release' })
  mkdirSync(join(captain.workspace, '.agent-teams'))
  writeFileSync(file, template('change'))
  expect(await order(captain, create)).toMatchObject([refused('.agent-teams/release.yml:4: No task has the key')])
  expect(newsIn(captain.captainRequests())).toMatch(/Templates, .*> release/s)

  writeFileSync(file, template('changes'))
  await order(captain, create)
  await finished(captain)
  const teamId = (await captain.team()).id
  const { markdown } = await captain.routes.get('/report', { sessionId: captain.id, teamId, locale: 'en' })
  expect(markdown).toMatch(
    /^# Release 2.*Ship it\..*\| historian \|.*Result of Write the notes\..*\*\*t2\*\* .*commissar/s,
  )
})
