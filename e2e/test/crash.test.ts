import { spawnSync } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { FileStore } from '@agent-team/team-kernel/node'
import { FINAL_ANSWER, gate, PLUGIN_TARBALL, startHeadless, startModel, waitFor } from '@agent-team/testkit'
import { describe, expect, onTestFinished, test } from 'vitest'
import { type Conversation, sharedDsh } from '../harness/dsh.ts'
import { CHAIN, GOAL, smallTeam, times } from '../harness/plans.ts'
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
  write,
} from './steering.ts'

// DSH itself waits out any delay that a provider states, up to `maxDelayMs`. Longer ones are left to the team.
const retryPolicy = { mode: 'normal', backoff: { initialDelayMs: 100, maxDelayMs: 500 } }
const dsh = sharedDsh({
  config: { stallThresholdMs: 2500, retryDelaysMs: [20, 20] },
  patch: [{ id: 'llm-deepseek', config: { retryPolicy } }],
})

const stateDir = ({ workspace }: Conversation) => join(workspace, '.agent-team-web')
const teamFile = async (captain: Conversation) => join(stateDir(captain), (await captain.team()).id, 'team.json')
const briefed = (captain: Conversation) => briefsOf(captain).map(({ taskId }) => taskId)
const status = async (captain: Conversation) => (await captain.command('/agent-teams status')).text
const SLEEP = bash('touch asleep; sleep 600')
const asleep = ({ workspace }: { workspace: string }) => waitFor(() => existsSync(join(workspace, 'asleep')))

/** The first task is done, and ada is in a long command on the second. */
async function inMidJob(members = ['ada']) {
  const sleeps = times(1)
  const captain = await dsh.open(
    obeying(
      smallTeam({
        members,
        tasks: CHAIN.map((task, index) => ({ ...task, assignee: index === 0 ? members.at(-1) : 'ada' })),
        override: ({ brief }) => (brief?.taskId === 't2' && sleeps() ? SLEEP : undefined),
      }),
    ),
  )
  await begin(captain)
  await asleep(captain)
  await waitFor(async () => !(await captain.running()))
  return captain
}

describe('after kill -9', () => {
  test('a team resumes once by itself: open work goes on, mail arrives, and nothing else comes back', async () => {
    const captain = await inMidJob(['ada', 'ben'])
    await captain.act({ type: 'remove_member', name: 'ben' })
    await captain.act({ type: 'send_message', to: 'ada', content: 'Mind the gap.' })
    const before = captain.memberRequests().length
    await dsh.web.kill()
    await dsh.web.restart()
    await finished(captain)

    const resumed = captain.memberRequests().slice(before)
    expect(resumed).toHaveLength(1)
    expect(resumed[0]?.sessionId).toBe(requestsOf(captain, 'ada')[0]?.sessionId)
    expect(newsIn(resumed)).toContain('work on t2 may be half done')
    expect(JSON.stringify(resumed[0]?.messages).match(/Mind the gap/g)).toHaveLength(1)
    expect(digestsOf(captain)).toEqual([expect.stringMatching(/Result of First.*Result of Second/s)])
    expect(await captain.team()).toMatchObject({
      tasks: [{ owner: 'ben', attempts: 1 }, { attempts: 1 }],
      members: [{ unread: 0 }, { state: 'removed' }],
    })
    expect(JSON.stringify(await captain.subagent(requestsOf(captain, 'ben')[0]?.sessionId ?? '').history())).toContain(
      'Task t1',
    )
  })

  test('an older team waits as interrupted, and a damaged one is named, kept, and goes on once mended', async () => {
    const [captain, neighbour] = [await inMidJob(), await inMidJob()]
    const [file, damaged] = [await teamFile(captain), await teamFile(neighbour)]
    const { id: teamId } = await neighbour.team()
    await dsh.web.kill()
    // The journal may hold a later time than the file, so the two are made one.
    const stored = new FileStore(dirname(dirname(file))).read(basename(dirname(file)))
    rmSync(join(dirname(file), 'changes.jsonl'), { force: true })
    writeFileSync(file, JSON.stringify({ ...stored, updatedAt: stored.updatedAt - 16 * 60_000 }))
    const whole = readFileSync(damaged, 'utf8')
    writeFileSync(damaged, whole.slice(0, 200))
    const before = dsh.model.requests.length
    await dsh.web.restart()

    await captain.history()
    expect((await captain.team(({ phase }) => phase !== 'running')).pause?.by).toBe('restart')
    expect(await status(captain)).toContain('interrupted')
    await captain.idle()
    expect(dsh.model.requests).toHaveLength(before)
    await captain.act({ type: 'resume' })
    await finished(captain)
    expect(briefed(captain)).toEqual(['t1', 't2', 't2'])

    expect(await neighbour.routes.get('/state', { sessionId: neighbour.id, teamId })).toEqual({
      teams: [],
      unreadable: [{ teamId, code: 'damaged' }],
    })
    expect(await order(neighbour, teamCall('status'))).toMatchObject([refused(`${teamId} cannot be read`)])
    expect(await status(neighbour)).toContain(damaged)
    expect(readFileSync(damaged, 'utf8')).toBe(whole.slice(0, 200))
    await neighbour.idle()
    writeFileSync(damaged, whole)
    await neighbour.team(({ phase }) => phase === 'finished')
  })

  test("a new captain adopts a headless run's team, with its finished work", async () => {
    const model = await startModel(
      smallTeam({ tasks: CHAIN, override: ({ brief }) => (brief?.taskId === 't2' ? SLEEP : undefined) }),
    )
    onTestFinished(() => model.close())
    const run = await startHeadless({ model, plugin: PLUGIN_TARBALL, task: GOAL })
    onTestFinished(() => run.kill())
    await waitFor(() => existsSync(join(run.workspace, 'asleep')), { timeoutMs: 90_000 })
    const teamId = /^Team (\S+) /m.exec(newsIn(model.requests))?.[1]
    const adopt = teamCall('create', { adopt: teamId })
    const early = await dsh.open(obeying(), { workspace: run.workspace })
    expect(await order(early, adopt)).toMatchObject([refused('Another process leads')])

    await run.kill()
    const captain = await dsh.open(obeying(smallTeam()), { workspace: run.workspace })
    expect(await order(captain, adopt)).toMatchObject([{ text: expect.stringContaining('is yours now') }])
    expect(newsIn(captain.captainRequests().slice(0, 1))).toContain(teamId)
    await finished(captain)
    expect(briefed(captain)).toEqual(['t2'])
    expect(newsIn(captain.memberRequests())).toMatch(/Result of First.*may be half done/s)
  })
})

test('a workspace of 0.1.32 opens whole and spends nothing, and its team finishes once resumed', async () => {
  const captain = await dsh.open(
    smallTeam({ override: ({ role, digest }) => (role === 'captain' && !digest ? 'Hello.' : undefined) }),
  )
  await captain.prompt('Hello.')
  await captain.waitForAnswer('Hello.')
  await dsh.web.stop()
  const task = { assignee: 'ada', attempt: 1, dependencies: [], createdAt: 1000, updatedAt: 9000 }
  const oldTeam = (id: string) => ({
    id,
    name: id,
    captainSessionId: captain.id,
    createdAt: 1000,
    members: [{ id: randomUUID(), name: 'ada', joinedAt: 1000, status: 'working' }],
    taskSeq: 2,
    tasks: [
      { ...task, id: 't1', subject: 'Survey', status: 'completed', output: 'High water at noon.' },
      { ...task, id: 't2', subject: 'Chart', status: 'in_progress', dependencies: ['t1'] },
    ],
  })
  const files = {
    'tides/team.json': oldTeam('tides'),
    'tides/inbox/ada.jsonl': { id: 'm1', from: 'captain', to: 'ada', content: 'Use metres.', ts: 5000 },
    'archive/reefs/team.json': oldTeam('reefs'),
  }
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(stateDir(captain), path)), { recursive: true })
    writeFileSync(join(stateDir(captain), path), `${JSON.stringify(content)}\n`)
  }
  await dsh.web.restart()

  expect(await captain.team()).toMatchObject({ name: 'tides', phase: 'paused', members: [{ unread: 1 }] })
  expect((await captain.routes.get('/state', { sessionId: captain.id, archived: true })).teams).toMatchObject([
    { name: 'reefs' },
  ])
  expect(await status(captain)).toContain('earlier version')
  expect(captain.requests()).toHaveLength(1)
  await captain.act({ type: 'resume' })
  await finished(captain)
  expect(briefed(captain)).toEqual(['t2'])
  expect(newsIn(captain.memberRequests())).toMatch(/High water at noon.*Use metres/s)
  const original = readFileSync(join(stateDir(captain), 'tides/original-0.1.32/team.json'), 'utf8')
  expect(JSON.parse(original)).toEqual(files['tides/team.json'])
})

describe('a provider', () => {
  test('that states a delay is asked again only after it, and the attempt goes on', async () => {
    const limits = times(1)
    const captain = await dsh.open(
      smallTeam({
        override: ({ brief }) => (brief && limits() ? { fault: { status: 429, retryAfter: 1 } } : undefined),
      }),
    )
    await runToEnd(captain)
    const [first, second, ...more] = captain.memberRequests()
    expect((second?.receivedAt ?? 0) - (first?.receivedAt ?? 0)).toBeGreaterThanOrEqual(1000)
    expect([newsIn(captain.memberRequests()), more]).toEqual([expect.stringContaining('Your last request broke'), []])
    expect((await captain.team()).tasks).toMatchObject([{ attempts: 1 }])
  })

  test('whose balance is empty is named in status, and the same attempt goes on after a top-up', async () => {
    const fault = { status: 402, body: { error: { message: 'Insufficient Balance' } } }
    const empty = times(1)
    const captain = await dsh.open(smallTeam({ override: ({ brief }) => (brief && empty() ? { fault } : undefined) }))
    await captain.prompt(GOAL)
    await captain.team(({ pause }) => pause?.by === 'fault')
    expect(await status(captain)).toMatch(/Paused: ada cannot use .*Top it up.*Insufficient Balance/)
    await captain.act({ type: 'resume' })
    await finished(captain)
    expect((await captain.team()).tasks).toMatchObject([{ status: 'completed', attempts: 1 }])
  })
})

describe('members that make no progress', () => {
  test('a hung request is flagged and can be interrupted, while a longer command is left alone', async () => {
    const [building, hangs] = [gate(), times(1)]
    const captain = await dsh.open(
      smallTeam({
        members: ['ada', 'ben'],
        tasks: ['ada', 'ben'].map((assignee) => ({ subject: `For ${assignee}`, assignee })),
        work: ({ member }) => (member === 'ada' ? [bash('touch asleep; until test -e built; do sleep 0.1; done')] : []),
        async override({ brief }) {
          if (brief?.member !== 'ben' || !hangs()) return undefined
          await building.opened
          return { fault: 'hang' }
        },
      }),
    )
    await begin(captain)
    await asleep(captain)
    building.open()
    const team = await captain.team(({ members }) => members[1]?.wait?.kind === 'silent')
    expect(team.members[0]).toMatchObject({ state: 'working', doing: { kind: 'tool', tool: 'bash' } })
    expect(team.health.concerns).toMatchObject([{ kind: 'silent', member: 'ben' }])

    await captain.act({ type: 'interrupt_member', name: 'ben' })
    await captain.act({ type: 'send_message', to: 'ben', content: 'Try again.' })
    await captain.team(({ counts }) => counts.completed === 1)
    writeFileSync(join(captain.workspace, 'built'), '')
    await finished(captain)
    expect(requestsOf(captain, 'ada').map(({ toolResults }) => toolResults)).toMatchObject([[], [{ isError: false }]])
  })

  test.for(['standard', 'code'])(
    'under the %s preset one that the sandbox refuses shows as blocked until it gets on',
    async (preset) => {
      const question = teamCall('update_task', { task_id: 't1', question: 'May I write?' })
      const [work, ending] = [() => [write('notes.txt'), question, bash('true')], gate()]
      const captain = await dsh.open(smallTeam({ work, override: heldUntil(ending, ({ step }) => step === 3) }), {
        preset,
      })
      expect(await captain.command('/permission read-only')).toMatchObject({ kind: 'success' })
      await captain.prompt(GOAL)
      const { health } = await captain.team(({ members: [ada] }) => isAsking(ada) && !ada?.inTurn)
      expect(health.concerns).toContainEqual({
        kind: 'denied',
        member: 'ada',
        what: 'write notes.txt',
        taskIds: ['t1'],
        count: 1,
      })
      expect(await status(captain)).toContain('ada was refused permission: write notes.txt')
      expect(existsSync(join(captain.workspace, 'notes.txt'))).toBe(false)

      await captain.act({ type: 'send_message', to: 'ada', content: 'Do without.' })
      await captain.team((team) => team.health.concerns.length === 0)
      ending.open()
      await finished(captain)
    },
  )
})

describe('a state folder', () => {
  const succeeds = (program: string, ...args: string[]) => spawnSync(program, args).status === 0
  /** Root ignores a file's mode, but not the immutable flag. */
  const setWritable = (folder: string, writable: boolean) =>
    process.getuid?.() === 0
      ? succeeds('chattr', writable ? '-i' : '+i', folder)
      : succeeds('chmod', writable ? 'u+w' : 'a-w', folder)
  /** Writes past the limit are cut short and then fail, as on a full disk. */
  const limitFileSize = (bytes: number | 'unlimited') =>
    succeeds('prlimit', `--pid=${dsh.web.process.pid}`, `--fsize=${bytes}:`)

  test('that is read-only in mid-job loses nothing, the captain is told, and the team goes on afterwards', async ({
    skip,
  }) => {
    const locked = gate()
    const captain = await dsh.open(smallTeam({ tasks: CHAIN, override: heldUntil(locked) }))
    await begin(captain)
    await waitFor(() => captain.memberRequests()[0])
    const file = await teamFile(captain)
    onTestFinished(() => void setWritable(dirname(file), true))
    const isLocked = setWritable(dirname(file), false)
    locked.open()
    if (!isLocked) skip('This system cannot make a folder read-only.')

    await captain.waitForAnswer('I have read the digest.')
    expect(digestsOf(captain)).toEqual([expect.stringMatching(/cannot go on: Could not write.*permissions/)])
    await expect(captain.act({ type: 'pause' })).rejects.toMatchObject({ code: 'storage' })
    expect((await captain.team()).counts.completed).toBe(0)
    setWritable(dirname(file), true)
    await captain.act({ type: 'send_message', to: 'ada', content: 'The disk is mended.' })
    await captain.waitForAnswer(FINAL_ANSWER)
  })

  test('that cannot be made refuses the team, and leaves nothing behind', async ({ skip }) => {
    const captain = await dsh.open(smallTeam())
    onTestFinished(() => void setWritable(captain.workspace, true))
    if (!setWritable(captain.workspace, false)) skip('This system cannot make a folder read-only.')
    await captain.prompt(GOAL)
    expect(await captain.waitForAnswer('was refused')).toContain(`Could not write ${stateDir(captain)}`)
    expect([readdirSync(captain.workspace), await captain.subagents()]).toEqual([[], []])
  })

  test('whose team is damaged in mid-job is left as it is, and the team goes on once that is mended', async () => {
    const damaged = gate()
    const captain = await dsh.open(smallTeam({ tasks: CHAIN, override: heldUntil(damaged) }))
    await begin(captain)
    const file = await teamFile(captain)
    await captain.team(({ captain: { inTurn } }) => !inTurn && captain.memberRequests()[0])
    const whole = readFileSync(file)
    writeFileSync(file, '{')
    damaged.open()
    await captain.idle()
    expect(captain.memberRequests()).toHaveLength(1)
    expect([await status(captain), readFileSync(file, 'utf8')]).toEqual([expect.stringContaining(file), '{'])
    writeFileSync(file, whole)
    await finished(captain)
  })

  test('that is deleted in mid-job ends the work, the captain is told, and a new team can be made', async () => {
    const captain = await inMidJob()
    rmSync(stateDir(captain), { recursive: true })
    await captain.waitForAnswer('I have read the digest.')
    await captain.idle()
    expect(digestsOf(captain)).toEqual([expect.stringContaining('were deleted or moved')])

    const plan = { name: 'again', mode: 'light', members: [{ name: 'ada' }], tasks: [{ subject: 'Anew' }] }
    expect(await order(captain, teamCall('create', plan))).toMatchObject([{ isError: false }])
    await finished(captain)
    expect(await captain.team()).toMatchObject({ name: 'again', phase: 'finished' })
  })

  test('that is full refuses a change and keeps the old state whole', async ({ skip }) => {
    const captain = await dsh.open(smallTeam({ create: { approval: true } }))
    await begin(captain)
    await captain.team(({ captain: { inTurn } }) => !inTurn)
    const file = await teamFile(captain)
    const before = readFileSync(file, 'utf8')
    onTestFinished(() => void limitFileSize('unlimited'))
    if (!limitFileSize(256 * 1024)) skip('This system has no prlimit.')

    const add = Array.from({ length: 20 }, () => ({ subject: 'Large', description: 'x'.repeat(16_000) }))
    await expect(captain.act({ type: 'revise', add })).rejects.toThrow(/Nothing was changed\. Free some disk space/)
    expect(readFileSync(file, 'utf8')).toBe(before)
    expect(readdirSync(dirname(file)).filter((name) => name.endsWith('.tmp'))).toEqual([])
    limitFileSize('unlimited')
    await captain.act({ type: 'approve_plan' })
    await finished(captain)
  })
})

test.for(['standard', 'code'])(
  'under the %s preset {{…}} in names, roles, goals and results stays text',
  async (preset) => {
    const words = { name: '{{name}}', goal: 'Fill {{cwd}} and {{ no such }}.', result: 'Wrote {{model}} and {{.' }
    const member = { name: '{{model}}', role: '{{agent_team_member}}' }
    const captain = await dsh.open(
      smallTeam({
        tasks: CHAIN.map((task) => ({ ...task, subject: '{{cwd}}', milestone: true })),
        create: { name: words.name, goal: words.goal, mode: 'standard', members: [member] },
        output: () => words.result,
      }),
      { preset },
    )
    await runToEnd(captain)
    expect(requestsOf(captain, member.name)[0]?.system).toContain(member.role)
    const briefs = briefsOf(captain).slice(1)
    expect(briefs).toHaveLength(3)
    for (const { subject, quoted } of briefs)
      expect([subject, quoted.split('\n')]).toEqual(['{{cwd}}', expect.arrayContaining([words.goal, words.result])])
    expect(digestsOf(captain)[0]).toContain(words.result)
    expect(await status(captain)).toContain(words.name)
  },
)
