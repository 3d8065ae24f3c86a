import { existsSync } from 'node:fs'
import { join } from 'node:path'
import {
  call,
  digestsIn,
  FINAL_ANSWER,
  type ModelRequest,
  PLUGIN_TARBALL,
  playHeadless,
  referenceJob,
  startModel,
  startWeb,
  totalTokens,
  waitFor,
} from '@agent-team/testkit'
import { describe, expect, test } from 'vitest'
import { sharedDsh } from '../harness/dsh.ts'
import { CHAIN, GOAL, smallTeam, times } from '../harness/plans.ts'

function expectFinished(job: ReturnType<typeof referenceJob>, requests: ModelRequest[], workspace: string): void {
  const figures = job.measure(requests)
  expect(figures.requests).toBeLessThanOrEqual(29)
  expect(figures).toMatchObject({ memberRequests: 24, handoffs: 8, handoffsCarried: 8 })
  expect(job.files.filter((file) => !existsSync(join(workspace, file)))).toEqual([])
}

const fixedTokens = (request: ModelRequest | undefined) =>
  request ? request.tokens.system + request.tokens.tools : NaN

describe('on the web', () => {
  const dsh = sharedDsh()

  test('the reference job takes at most 29 requests and 175,000 input tokens, and carries every hand-off', async () => {
    const job = referenceJob()
    const captain = await dsh.open(job.script)
    await captain.prompt(job.prompt)
    await captain.waitForAnswer(job.answer)
    await captain.idle()
    expectFinished(job, captain.requests(), captain.workspace)
    expect(totalTokens(captain.requests()).total).toBeLessThanOrEqual(175_000)
    expect(dsh.web.process.stderr).toBe('')
  })

  test.for(['standard', 'code'])('from /agent-teams it takes 26 requests, under the %s preset', async (preset) => {
    const job = referenceJob({ stepMs: 0, direct: true })
    const captain = await dsh.open(job.script, { preset })
    await captain.prompt(job.prompt)
    await captain.waitForAnswer(job.answer)
    await captain.idle()
    expect(job.measure(captain.requests())).toMatchObject({ requests: 26, handoffsCarried: 8 })
    // Members of one role share the provider's cache.
    expect(new Set(captain.memberRequests().map(({ prefixHash }) => prefixHash)).size).toBe(1)
  })

  test('the reference job takes no more requests under the code preset', async () => {
    const job = referenceJob({ stepMs: 0 })
    const captain = await dsh.open(job.script, { preset: 'code' })
    await captain.prompt(job.prompt)
    await captain.waitForAnswer(job.answer)
    await captain.idle()
    expectFinished(job, captain.requests(), captain.workspace)
    expect(captain.requests().filter(({ codeMode }) => !codeMode)).toEqual([])
    // DSH declares the arguments as unknown when their schema is outside its subset.
    for (const { system } of captain.requests()) expect(system).not.toMatch(/agent_teams_\w+"?: unknown/)
  })
})

describe('headless', () => {
  test("the run waits for the reference job, wakes the captain once and prints the captain's answer", async () => {
    const job = referenceJob()
    const run = await playHeadless(job.script, { task: job.prompt })
    expect(run).toMatchObject({ exitCode: 0, stdout: `${job.answer}\n`, stderr: '' })
    expectFinished(job, run.requests, run.workspace)
    expect(totalTokens(run.requests).total).toBeLessThanOrEqual(175_000)
    expect(run.requests.flatMap(({ fresh }) => digestsIn(fresh))).toHaveLength(1)
  })

  test('a task that starts with /agent-teams has the tools at once, and idle members do not hold the run', async () => {
    const run = await playHeadless(smallTeam({ members: ['ada', 'ben'], create: { say: 'Under way.' } }), {
      task: GOAL,
    })
    expect(run.requests[0]?.toolNames).toContain('agent_teams_create')
    expect(run).toMatchObject({ exitCode: 0, stdout: `${FINAL_ANSWER}\n`, stderr: 'Under way.\n' })
    expect(run.requests).toHaveLength(3)
  })

  test("a captain's broken requests do not end the run, and a captain that stays broken fails it", async () => {
    const config = { retryDelaysMs: [20, 20] }
    const cutting = (count: number) => {
      const cuts = times(count)
      return smallTeam({
        override: ({ role, reply }) => (role === 'captain' && !reply.calls && cuts() ? { fault: 'cut' } : undefined),
      })
    }
    const mended = await playHeadless(cutting(2), { task: GOAL, config })
    expect(mended.exitCode).toBe(0)
    expect(mended.stdout).toBe(`${mended.requests.at(-1)?.reply?.text}\n`)
    expect(mended.requests.flatMap(({ messages }) => digestsIn(messages)).join()).toContain('Result of Only.')

    const broken = await playHeadless(cutting(Infinity), { task: GOAL, config })
    expect(broken).toMatchObject({ exitCode: 1, stdout: expect.stringContaining('small') })
    expect(broken.stderr).toContain('STREAM_CLOSED')
  })

  test('a staged plan is printed, and no member runs', async () => {
    const run = await playHeadless(smallTeam({ tasks: CHAIN }), { task: GOAL, config: { planApproval: 'always' } })
    expect(run.exitCode).toBe(0)
    expect(run.stdout).toMatch(/First.*Second/s)
    expect(new Set(run.requests.map(({ sessionId }) => sessionId)).size).toBe(1)
  })

  test('a team that cannot go on is printed, and the run fails', async () => {
    const fault = { status: 402, body: { error: { message: 'Insufficient Balance' } } }
    const run = await playHeadless(smallTeam({ override: ({ role }) => (role === 'member' ? { fault } : undefined) }), {
      task: GOAL,
    })
    expect(run.exitCode).toBe(1)
    expect(run.stdout).toContain('Insufficient Balance')
  })
})

test('the plugin adds at most 75 tokens without a team and 2,400 for a captain, and takes 2,500 off a member', async () => {
  const delegate = call('subagent', { description: 'Look', prompt: 'Look around.' })
  const model = await startModel(({ messages, lastUserText }) =>
    lastUserText === 'Delegate.' && !messages.some(({ role }) => role === 'tool') ? delegate : 'Done.',
  )
  const job = referenceJob({ stepMs: 0, layers: 1, width: 1 })
  async function firstRequests(plugin: string | undefined, prompt: string, count: number) {
    const web = await startWeb({ model, plugin })
    const before = model.requests.length
    const session = await web.newSession()
    await session.prompt(prompt)
    const child = await waitFor(() => model.requests.slice(before).find(({ sessionId }) => sessionId !== session.id))
    const own = model.requests.slice(before).filter(({ sessionId }) => sessionId === session.id)
    await web.stop()
    return { own: own.slice(0, count).map(fixedTokens), child: fixedTokens(child) }
  }
  const bare = await firstRequests(undefined, 'Delegate.', 1)
  model.script = job.script
  const ours = await firstRequests(PLUGIN_TARBALL, job.prompt, 2)
  await model.close()

  const [withoutTeam = NaN, captain = NaN] = ours.own.map((tokens) => tokens - (bare.own[0] ?? NaN))
  expect(withoutTeam).toBeLessThanOrEqual(75)
  expect(captain).toBeLessThanOrEqual(2400)
  expect(ours.child - bare.child).toBeLessThanOrEqual(-2500)
})
