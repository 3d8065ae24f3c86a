// What the user sets in DSH binds the members, and a member's processes last as long as its work.
import { spawnSync } from 'node:child_process'
import { existsSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { call, gate, PLUGIN_TARBALL, runHeadless, scratchDir, type Turn, waitFor } from '@agent-team/testkit'
import { describe, expect, test } from 'vitest'
import { type Conversation, sharedDsh } from '../harness/dsh.ts'
import { CHAIN, GOAL, smallTeam } from '../harness/plans.ts'
import { bash, begin, finished, heldUntil, newsIn, teamCall, write } from './steering.ts'

const dsh = sharedDsh()

const has = ({ workspace }: Conversation, file: string) => existsSync(join(workspace, file))
const touch = ({ workspace }: Conversation, file: string) => writeFileSync(join(workspace, file), '')
const memberHears = (captain: Conversation, words: string) =>
  waitFor(() => newsIn(captain.memberRequests()).includes(words), { what: `a member to hear "${words}"` })
const memberAnswers = (captain: Conversation, count: number) =>
  waitFor(() => captain.memberRequests()[count - 1]?.answeredAt, { what: `answer ${count} to a member` })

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
const expectEnded = () => waitFor(() => spawnSync('pgrep', ['-f', MARK]).status === 1, { what: 'the job to end' })

/** A member that starts the job and then only waits, unless `then` says otherwise. */
const waiter = (then: (turn: Turn) => ReturnType<NonNullable<Override>> = () => undefined) =>
  smallTeam({
    work: () => [JOB],
    override: async (turn) => (turn.step > 0 ? ((await then(turn)) ?? WAITING) : undefined),
  })
type Override = NonNullable<Parameters<typeof smallTeam>[0]>['override']

async function startWaiting(script = waiter()): Promise<Conversation> {
  const captain = await dsh.open(script)
  await begin(captain)
  await memberAnswers(captain, 2)
  await expectAlive(captain)
  return captain
}

describe('permission', () => {
  test.for(['standard', 'minimal'])('a member follows it in mid-turn and when resumed, under %s', async (preset) => {
    const gates = [gate(), gate()]
    const writing = (name: string) => [...(preset === 'minimal' ? [] : [write(`${name}.tool`)]), bash(`touch ${name}`)]
    const captain = await dsh.open(
      smallTeam({
        work: () => ['first', 'second', 'third'].map(writing),
        override: async ({ step }) => void (await gates[step - 1]?.opened),
      }),
      { preset },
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

    const written = (suffix: string) => ['first', 'second', 'third'].filter((name) => has(captain, name + suffix))
    expect(written('')).toEqual(['first', 'third'])
    expect(written('.tool')).toEqual(preset === 'minimal' ? [] : ['first', 'third'])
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

  test('a job does not keep the wider one', async () => {
    const captain = await startWaiting()
    await captain.command('/permission read-only')
    await memberHears(captain, 'because the user narrowed the permission')
    await expectEnded()
    await captain.act({ type: 'stop' })
  })
})

describe('a background job', () => {
  const heard = (words: string) => (turn: Turn) => newsIn([turn.request]).includes(words)

  test("outlasts its member's last word, and mail, the user and its end all reach the member", async () => {
    const captain = await startWaiting(
      waiter((turn) => (heard('background job')(turn) && !heard('started')(turn) ? turn.reply : undefined)),
    )
    await captain.team(({ members }) => JSON.stringify(members).includes('job_output'))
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
  })

  test.for([
    ['standard', JOB],
    ['minimal', bash(`bash -c '${LOOP}' &`)],
  ] as const)('ends with its task though the turn goes on to the next, under %s', async ([preset, start]) => {
    const [first, second] = [gate(), gate()]
    const captain = await dsh.open(
      smallTeam({
        tasks: CHAIN,
        work: ({ taskId }) => [taskId === 't1' ? start : bash('touch next')],
        override: async ({ brief, step }) =>
          void (await (brief?.taskId === 't2' ? second : step ? first : undefined)?.opened),
      }),
      { preset },
    )
    await begin(captain)
    await expectAlive(captain)
    first.open()
    await memberHears(captain, 'Task t2')
    await expectEnded()
    second.open()
    await finished(captain)
    expect(has(captain, 'next')).toBe(true)
    expect(captain.memberRequests()).toHaveLength(4)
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
  const captain = await dsh.open(smallTeam({ override: async () => void (await planning.opened) }), { workspace })
  await captain.prompt(GOAL)
  await waitFor(() => captain.requests()[0])
  renameSync(workspace, join(scratchDir('moved'), 'workspace'))
  planning.open()
  // On 0.2.1 DSH itself then refuses the next request.
  await waitFor(async () => JSON.stringify(await captain.history()).includes('deleted or renamed'))
  await captain.idle()
  expect(existsSync(workspace)).toBe(false)
})
