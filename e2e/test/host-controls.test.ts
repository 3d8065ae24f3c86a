// What the user sets, sends and answers in DSH reaches the team, and a member's processes last as long as its work.
import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROUTE_PREFIX, type WireError } from '@agent-team/dsh-adapter/wire'
import type { UserAction } from '@agent-team/team-runtime/view'
import {
  call,
  chosenVersion,
  currentBrief,
  FINAL_ANSWER,
  type Gate,
  gate,
  isMember,
  NPM_VERSION,
  PLUGIN_TARBALL,
  runHeadless,
  scratchDir,
  startModel,
  type Turn,
  waitFor,
} from '@agent-team/testkit'
import { describe, expect, onTestFinished, test } from 'vitest'
import { type Conversation, sharedDsh } from '../harness/dsh.ts'
import { CHAIN, GOAL, smallTeam } from '../harness/plans.ts'
import { routesOf } from '../harness/routes.ts'
import {
  bash,
  begin,
  finished,
  heldUntil,
  newsIn,
  obeying,
  order,
  refused,
  requestsOf,
  runToEnd,
  teamCall,
  write,
} from './steering.ts'

const TEXT_ONLY = 'deepseek-v4-pro'
// The default model has another name from 0.1.5, and on rc.8 takes no images.
const seeing = ['deepseek-flash', 'deepseek-v4-flash'].map((id) => ({ id, inputModalities: ['text', 'image'] }))
const dsh = sharedDsh({ patch: [{ id: 'llm-deepseek', config: { models: [...seeing, { id: TEXT_ONLY }] } }] })

const PIXEL = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=='
const IMAGE = { type: 'image', mediaType: 'image/png', data: PIXEL, name: 'shot.png' } as const

const has = ({ workspace }: Conversation, file: string) => existsSync(join(workspace, file))
const touch = ({ workspace }: Conversation, file: string) => writeFileSync(join(workspace, file), '')
const memberHears = (captain: Conversation, words: string) =>
  waitFor(() => newsIn(captain.memberRequests()).includes(words), { what: `a member to hear "${words}"` })
const memberAnswers = (captain: Conversation, count: number) =>
  waitFor(() => captain.memberRequests()[count - 1]?.answeredAt, { what: `answer ${count} to a member` })

/** An `override` that holds back each reply until the gate chosen for it opens. */
const heldBy =
  (choose: (turn: Turn) => Gate | undefined) =>
  async (turn: Turn): Promise<undefined> => {
    await choose(turn)?.opened
  }

const MARK = crypto.randomUUID()
/** It runs until the file `go` exists, and shows that it is alive by removing the file `ping`. */
const LOOP = `until [ -e go ]; do rm -f ping; sleep 0.05; done; echo ${MARK}`
const JOB = call('bash', { command: LOOP, description: 'Build', run_in_background: true })
const WAITING = 'I will wait for the build.'

async function expectAlive(captain: Conversation): Promise<void> {
  touch(captain, 'ping')
  await waitFor(() => !has(captain, 'ping'), { what: 'the job to show that it runs' })
}

/** A sandbox gives a process ids of its own, so it is known by its command line. */
const jobRuns = () => spawnSync('pgrep', ['-f', MARK]).status !== 1
const expectEnded = () => waitFor(() => !jobRuns(), { what: 'the job to end' })

/** A member that starts the job and then only waits, unless `then` says otherwise. */
const waiter = (then: (turn: Turn) => ReturnType<NonNullable<Override>> = () => undefined) =>
  smallTeam({
    work: () => [JOB],
    override: async (turn) => (turn.step > 0 ? ((await then(turn)) ?? WAITING) : undefined),
  })
type Override = NonNullable<Parameters<typeof smallTeam>[0]>['override']

const showsWait = (captain: Conversation) => captain.team(({ members: [ada] }) => ada?.doing?.tool === 'job_output')

async function startWaiting(script = waiter()): Promise<Conversation> {
  const captain = await dsh.open(script)
  await begin(captain)
  await memberAnswers(captain, 2)
  await expectAlive(captain)
  return captain
}

describe('permission', () => {
  test('a member follows it in mid-turn and when resumed', async () => {
    const gates = [gate(), gate()]
    const names = ['first', 'second', 'third']
    const captain = await dsh.open(
      smallTeam({
        work: () => names.map((name) => [write(`${name}.tool`), bash(`touch ${name}.shell`)]),
        override: heldBy(({ step }) => gates[step - 1]),
      }),
    )
    await begin(captain)
    await waitFor(() => captain.memberRequests()[1])
    await captain.command('/permission read-only')
    gates[0]?.open()
    await waitFor(() => captain.memberRequests()[2])
    await captain.act({ type: 'pause' })
    await captain.idle()
    await captain.command('/permission workspace-write')
    gates[1]?.open()
    await captain.act({ type: 'resume' })
    await finished(captain)

    for (const suffix of ['.tool', '.shell'])
      expect(names.filter((name) => has(captain, name + suffix))).toEqual(['first', 'third'])
  })

  test('a released member comes back read-only, and so does its check', async () => {
    const held = gate()
    const captain = await dsh.open(
      smallTeam({
        tasks: [{ subject: 'Only', check: 'touch checked' }],
        work: () => [write('a.txt')],
        override: heldUntil(held),
      }),
    )
    await begin(captain)
    await waitFor(() => captain.memberRequests()[0])
    await captain.act({ type: 'pause' })
    await captain.idle()
    await captain.command('/permission read-only')
    held.open()
    await captain.act({ type: 'resume' })
    await memberHears(captain, 'touch: ')
    expect(newsIn(captain.memberRequests())).toContain('policy: read-only')
    expect([has(captain, 'a.txt'), has(captain, 'checked')]).toEqual([false, false])
    await captain.act({ type: 'stop' })
  })

  test.for(['waits', 'is still answering'])('a job does not keep the wider one, while its member %s', async (state) => {
    const answering = gate()
    const captain = await dsh.open(waiter(heldBy(() => (state === 'waits' ? undefined : answering))))
    await begin(captain)
    await expectAlive(captain)
    await (state === 'waits' ? showsWait(captain) : waitFor(() => captain.memberRequests()[1]))
    await captain.command('/permission read-only')
    await expectEnded()
    answering.open()
    const { fresh } = await waitFor(() => captain.memberRequests()[2])
    expect(fresh.filter(({ role }) => role === 'user')).toMatchObject([
      { text: expect.stringContaining('because the user narrowed the permission') },
    ])
    await captain.act({ type: 'stop' })
  })
})

describe('a background job', () => {
  const heard = (words: string) => (turn: Turn) => newsIn([turn.request]).includes(words)

  test("outlasts its member's last word, and mail, the user and its end all reach the member", async () => {
    const captain = await startWaiting(
      waiter((turn) => (heard('background job')(turn) && !heard('started')(turn) ? turn.reply : undefined)),
    )
    await showsWait(captain)
    await captain.act({ type: 'send_message', to: 'ada', content: 'Mind the cache.' })
    await memberAnswers(captain, 3)
    const [member] = await captain.subagents()
    await captain.subagent(member?.id ?? '').prompt('How is it going?')
    await memberAnswers(captain, 4)
    await expectAlive(captain)
    touch(captain, 'go')
    await finished(captain)

    const told = captain
      .memberRequests()
      .slice(2)
      .map(({ fresh }) => fresh.filter(({ role }) => role === 'user').map(({ text }) => text))
    expect(told).toEqual([
      [expect.stringContaining('Mind the cache.')],
      ['How is it going?'],
      [expect.stringMatching(/^background job .* finished \[status: completed/)],
    ])
  })

  test('goes on while its member awaits an answer', async () => {
    const ask = teamCall('update_task', { task_id: 't1', question: 'Which port?' })
    const captain = await startWaiting(waiter((turn) => (heard('Port 80.')(turn) ? turn.reply : ask)))
    await waitFor(() => newsIn(captain.captainRequests()).includes('Which port?'))
    await expectAlive(captain)
    await captain.act({ type: 'send_message', to: 'ada', content: 'Port 80.' })
    await finished(captain)
    await expectEnded()
    expect(captain.memberRequests()).toHaveLength(3)
  })

  test('ends with its task though the turn goes on to the next', async () => {
    const [first, second] = [gate(), gate()]
    const captain = await dsh.open(
      smallTeam({
        tasks: CHAIN,
        work: ({ taskId }) => (taskId === 't1' ? [JOB] : []),
        override: heldBy(({ brief, step }) => (brief?.taskId === 't2' ? second : step ? first : undefined)),
      }),
    )
    await begin(captain)
    await expectAlive(captain)
    first.open()
    await memberHears(captain, 'Task t2')
    await expectEnded()
    second.open()
    await finished(captain)
    expect(captain.memberRequests()).toHaveLength(3)
  })

  test.for<UserAction>([
    { type: 'revise', cancel: ['t1'] },
    { type: 'interrupt_member', name: 'ada' },
    { type: 'archive' },
  ])('ends on $type, with no request', async (action) => {
    const captain = await startWaiting()
    await captain.act(action)
    await expectEnded()
    await captain.idle()
    expect(captain.memberRequests()).toHaveLength(2)
  })

  test('ends with a pause, of which its member hears, and with Stop', async () => {
    const captain = await startWaiting(waiter((turn) => (heard('ended unfinished')(turn) ? JOB : undefined)))
    await captain.command('/agent-teams pause now')
    await expectEnded()
    await captain.command('/agent-teams resume the team')
    await memberHears(captain, JSON.stringify(LOOP))
    await memberAnswers(captain, 4)
    await expectAlive(captain)
    await captain.command('/agent-teams stop')
    await expectEnded()
    expect((await captain.team()).tasks).toMatchObject([{ status: 'cancelled' }])
  })
})

test("the minimal preset's lasting shell follows the permission, and ends with its task", async () => {
  const gates = [gate(), gate()]
  const captain = await dsh.open(
    smallTeam({
      tasks: CHAIN,
      work: ({ taskId }) => (taskId === 't1' ? [bash('touch first'), bash(`touch second; bash -c '${LOOP}' &`)] : []),
      override: heldBy(({ brief, step }) => (brief?.taskId === 't2' ? gate() : gates[step - 1])),
    }),
    { preset: 'minimal' },
  )
  await begin(captain)
  await waitFor(() => captain.memberRequests()[1])
  await captain.command('/permission read-only')
  gates[0]?.open()
  await memberHears(captain, 'touch: ')
  expect([has(captain, 'first'), has(captain, 'second'), jobRuns()]).toEqual([true, false, true])
  gates[1]?.open()
  await memberHears(captain, 'Task t2')
  await expectEnded()
  await captain.act({ type: 'stop' })
})

describe('controls', () => {
  test('as plain messages they cost no request, and their answers are in the conversation', async () => {
    const captain = await dsh.open(smallTeam({ override: heldUntil(gate()) }))
    await captain.prompt('/agent-teams help')
    await begin(captain)
    await captain.prompt('/agent-teams Pause, please.')
    await captain.team(({ phase }) => phase === 'paused')
    await captain.prompt('/agent-teams archive')
    const answers = async () => (await captain.history()).filter(({ type }) => type === 'command/done')
    await waitFor(async () => (await answers()).length === 3)
    await captain.idle()

    expect((await answers()).map(({ data }) => data)).toMatchObject([
      { kind: 'success', text: expect.stringContaining('/agent-teams archive') },
      { kind: 'success' },
      { kind: 'success' },
    ])
    expect((await captain.command('/agent-teams status')).text).toContain('no team')
    expect(captain.captainRequests()).toHaveLength(2)
    expect(newsIn(captain.captainRequests())).not.toMatch(/agent-teams (help|Pause|archive)/)
  })

  test('headless prints the answer and makes no request', async () => {
    const before = dsh.model.requests.length
    const run = (task: string) => runHeadless({ model: dsh.model, plugin: PLUGIN_TARBALL, task })
    expect(await run('/agent-teams 帮助')).toMatchObject({ exitCode: 0, stdout: expect.stringContaining('结束团队') })
    expect(await run('/agent-teams stop')).toMatchObject({ exitCode: 1, stderr: expect.stringContaining('no team') })
    expect(dsh.model.requests).toHaveLength(before)
  })
})

test('in a workspace that has been renamed no team is made, and no folder', async () => {
  const planning = gate()
  const workspace = scratchDir('workspace')
  const captain = await dsh.open(smallTeam({ override: heldBy(() => planning) }), { workspace })
  await captain.prompt(GOAL)
  await waitFor(() => captain.requests()[0])
  renameSync(workspace, join(scratchDir('moved'), 'workspace'))
  planning.open()
  // On 0.2.1 DSH itself then refuses the next request.
  await waitFor(async () => JSON.stringify(await captain.history()).includes('deleted or renamed'))
  await captain.idle()
  expect(existsSync(workspace)).toBe(false)
})

describe('a finishing call', () => {
  const finish = teamCall('update_task', { task_id: 't1', status: 'completed', output: 'Edited a.txt' })
  const badEdit = call('edit', { file_path: 'a.txt', old_string: 'a', new_string: 'b' })

  test.for(['standard', 'code'])(
    'is refused beside a call that failed, and not for its own check, under %s',
    async (preset) => {
      const responses = [
        [badEdit, finish],
        [bash('exit 3'), finish],
        [finish, finish],
        [write('a.txt'), finish],
      ]
      const captain = await dsh.open(
        smallTeam({
          tasks: [{ subject: 'Only', check: 'test -e a.txt' }],
          override: ({ role }) => (role === 'member' ? responses.shift() : undefined),
        }),
        { preset },
      )
      await runToEnd(captain)
      const [, edited, ran, checked] = captain.memberRequests().map(({ toolResults }) => toolResults.at(-1)?.text)
      expect([edited, ran]).toEqual([expect.stringContaining('edit failed'), expect.stringContaining('bash failed')])
      expect(checked).not.toContain('bash failed')
      expect(captain.memberRequests()).toHaveLength(4)
    },
  )
})

test("the captain lifts the user's pause only when the user says yes, even with full access", async () => {
  const held = gate()
  const captain = await dsh.open(obeying(smallTeam({ override: heldUntil(held) })))
  await captain.command('/permission danger-full-access')
  await begin(captain)
  await captain.command('/agent-teams pause')
  const resume = async (label: string) => {
    const results = order(captain, teamCall('revise', { state: 'resume' }))
    const asked = await captain.question()
    expect(asked.question).toMatch(/paused.*\?/s)
    await asked.choose(label)
    return results
  }
  expect(await resume('Refuse')).toMatchObject([refused('did not allow it')])
  await captain.idle()
  expect((await captain.team()).phase).toBe('paused')

  // The command in place of an answer takes the question back.
  const waiting = order(captain, teamCall('revise', { state: 'resume' }))
  await captain.question()
  await captain.command('/agent-teams resume')
  expect(await waiting).toMatchObject([refused('acted on the team themselves')])
  await captain.command('/agent-teams pause')
  await captain.idle()

  held.open()
  expect(await resume('Allow')).toMatchObject([{ isError: false }])
  await finished(captain)
})

test('a captain that holds a task cannot write while the team is paused', async () => {
  const captain = await dsh.open(obeying(smallTeam({ override: heldUntil(gate()) })))
  await begin(captain)
  await order(captain, teamCall('reassign_task', { task_id: 't1', assignee: 'captain' }))
  await captain.command('/agent-teams pause')
  await captain.idle()
  expect(await order(captain, write('a.txt'))).toMatchObject([{ isError: true }])
  expect(has(captain, 'a.txt')).toBe(false)
})

describe('plan mode', () => {
  test('no member starts until the user has left it', async () => {
    const captain = await dsh.open(smallTeam({ work: () => [write('a.txt')] }))
    await captain.command('/plan')
    await begin(captain)
    await captain.team(({ phase }) => phase === 'paused')
    await captain.idle()
    expect(captain.memberRequests()).toEqual([])
    await captain.command('/plan off')
    await finished(captain)
    expect(has(captain, 'a.txt')).toBe(true)
  })

  test('it pauses a team at work, even while the captain is in a turn, and an approved plan ends it', async () => {
    const [members, thinking] = [gate(), gate()]
    const leave = call('exit_plan_mode', { plan: '# Go on' })
    const captain = await dsh.open(
      obeying(
        smallTeam({
          async override(turn) {
            if (!newsIn([turn.request]).includes('Think.')) return heldUntil(members)(turn)
            await thinking.opened
            return 'Thought.'
          },
        }),
      ),
    )
    await begin(captain)
    await captain.prompt('Think.')
    await waitFor(() => captain.captainRequests()[2])
    await captain.command('/plan')
    await captain.team(({ phase }) => phase === 'paused')
    thinking.open()
    members.open()
    await captain.idle()
    const results = order(captain, leave)
    await (await captain.question()).choose('Approve')
    expect(await results).toMatchObject([{ isError: false }])
    await finished(captain)
  })
})

test("author and reviewer get the user's own words, files and images, each image once", async () => {
  const provider = 'deepseek-official'
  const routes = routesOf(dsh.web)
  await routes.post('/settings', { type: 'grant', provider, model: TEXT_ONLY, enabled: true })
  const captain = await dsh.open(
    smallTeam({
      tasks: [
        { subject: 'Draw', assignee: 'ada', risk: 'high' },
        { subject: 'Name', assignee: 'bo' },
        { subject: 'Again', assignee: 'ada' },
      ],
      create: { mode: 'standard', members: [{ name: 'ada' }, { name: 'bo', provider, model: TEXT_ONLY }] },
    }),
  )
  const files = chosenVersion() === NPM_VERSION ? [] : [await captain.upload('notes.txt', 'In blue.')]
  await captain.command('/agent-teams Match @docs/spec.md and the picture.', [IMAGE, ...files])
  await finished(captain)

  expect(captain.captainRequests()[0]?.images).toBe(1)
  const requests = captain.memberRequests()
  const seen = requests.map(
    (request) => `${currentBrief(request)?.kind} ${currentBrief(request)?.taskId}: ${request.images}`,
  )
  expect(seen.sort()).toEqual(['review t1: 1', 'task t1: 1', 'task t2: 0', 'task t3: 1'])
  expect(newsIn(requestsOf(captain, 'bo'))).toContain('cannot see: "shot.png"')
  for (const request of requests.filter((each) => currentBrief(each)?.taskId === 't1')) {
    const text = request.messages.map((message) => message.text).join('\n')
    expect(text).toContain('> Match @docs/spec.md and the picture.')
    const paths = [...text.matchAll(/"notes.txt" → "(.+)"/g)].map(([, path = '']) => readFileSync(path, 'utf8'))
    expect(paths).toEqual(files.map(() => 'In blue.'))
  }
})

test('approve takes only a plan that has been shown', async () => {
  const team = smallTeam({ create: { approval: true } })
  // Briefs quote the user's orders.
  const captain = await dsh.open((request) => (isMember(request) ? team : obeying(team))(request))
  await begin(captain)
  const add = (subject: string) => order(captain, teamCall('create_task', { subject }))
  await add('Unseen')
  expect(await captain.command('/agent-teams approve')).toEqual({
    kind: 'error',
    text: expect.stringContaining('Unseen'),
  })
  await add('Later')
  expect(await captain.command('/agent-teams approve')).toEqual({
    kind: 'error',
    text: expect.stringContaining('Later'),
  })
  expect(captain.memberRequests()).toEqual([])
  expect(await captain.command('/agent-teams approve')).toMatchObject({ kind: 'success' })
  await finished(captain)
})

test.runIf(chosenVersion() === '0.2.1-rc.2')(
  'a later headless run approves a changed plan by its revision',
  async () => {
    const team = smallTeam({ create: { approval: true } })
    const add = teamCall('create_task', { subject: 'Unseen' })
    const model = await startModel((request) =>
      request.toolResults[0]?.name === 'agent_teams_create' ? add : team(request),
    )
    onTestFinished(model.close)
    const { home, workspace } = await runHeadless({ model, plugin: PLUGIN_TARBALL, task: GOAL })
    const run = (task: string) => runHeadless({ model, home, workspace, task, sessionId: model.requests[0]?.sessionId })

    const { exitCode, stderr } = await run('/agent-teams approve')
    expect([exitCode, stderr]).toEqual([1, expect.stringContaining('Unseen')])
    const again = /send: (.+)/.exec(stderr)?.[1] ?? ''
    expect(await run(again)).toMatchObject({ exitCode: 0, stdout: expect.stringContaining(FINAL_ANSWER) })
  },
)

describe('a Chinese user', () => {
  /** Names of ours that have no translation, and ids. */
  const english = (text = '') =>
    text.replace(/\/agent-teams|DSH|Token|git|[\da-f-]{36}/g, '').match(/[a-z]{3,}/gi) ?? []

  test("gets no English from commands or the captain's question, going by the team", async () => {
    const plan = { members: ['小林'], tasks: [{ subject: '写文档' }], create: { name: '文档组', goal: '写好文档。' } }
    const captain = await dsh.open(obeying(smallTeam({ ...plan, override: heldUntil(gate()) })))
    await begin(captain)
    const texts = []
    for (const input of ['', 'help', 'status', 'approve', 'budget x', 'pause'])
      texts.push((await captain.command(`/agent-teams ${input}`)).text)
    const results = order(captain, teamCall('revise', { state: 'resume' }))
    const asked = await captain.question()
    texts.push(asked.header, asked.question)
    await asked.choose('拒绝')
    await results
    for (const input of ['stop', 'archive', '状态']) texts.push((await captain.command(`/agent-teams ${input}`)).text)
    for (const text of texts)
      expect({ text, english: english(text) }).toEqual({ text: expect.stringMatching(/\p{Script=Han}/u), english: [] })
  })

  test("gets none from commands or routes, going by DSH's setting", async () => {
    const choose = (section: object) => dsh.web.rpc('settings.replace', { ns: 'locale', section })
    const captain = await dsh.open(() => 'Done.')
    await choose({ preference: 'zh' })
    onTestFinished(async () => {
      await choose({})
    })
    await expect.poll(async () => (await captain.command('/agent-teams status')).text).toContain('此对话没有团队')
    const offered = await dsh.web.rpc<{ name: string; description: string }[]>('commands/list', {
      args: { agentId: captain.id },
    })
    expect(offered.find(({ name }) => name === 'agent-teams')?.description).toContain('团队')

    const answers = ['/nowhere', '/task?sessionId=a.b%2F', `/messages?sessionId=${captain.id}&teamId=t1`].map(
      async (path) => {
        const response = await fetch(dsh.web.url + ROUTE_PREFIX + path, { headers: dsh.web.loginHeaders() })
        return ((await response.json()) as WireError).error
      },
    )
    const errors = await Promise.all(answers)
    expect(errors.map(({ code, reason }) => [code, reason?.code])).toEqual([
      ['not_found', undefined],
      ['invalid', 'bad_field'],
      ['not_found', 'no_team'],
    ])
    expect(errors.flatMap(({ message }) => english(message))).toEqual([])
  })
})
