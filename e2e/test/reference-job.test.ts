import { existsSync } from 'node:fs'
import { join } from 'node:path'
import {
  digestsIn,
  FINAL_ANSWER,
  fixedTokensOf,
  type ModelRequest,
  playHeadless,
  referenceJob,
  shownIn,
  tokensWithoutPlugin,
  totalTokens,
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
    expect(shownIn(await captain.history())).toEqual(['The team is at work.', job.answer])
    // Members of one role share the provider's cache.
    expect(new Set(captain.memberRequests().map(({ prefixHash }) => prefixHash)).size).toBe(1)
  })

  test('under the code preset a task takes two requests too, and every tool has its types', async () => {
    const job = referenceJob({ stepMs: 0, layers: 2, width: 1 })
    const captain = await dsh.open(job.script, { preset: 'code' })
    await captain.prompt(job.prompt)
    await captain.waitForAnswer(job.answer)
    await captain.idle()
    expect(job.measure(captain.requests())).toMatchObject({ captainRequests: 5, memberRequests: 4, handoffsCarried: 1 })
    expect(job.files.filter((file) => !existsSync(join(captain.workspace, file)))).toEqual([])
    expect(captain.requests().filter(({ codeMode }) => !codeMode)).toEqual([])
    // DSH declares the arguments as unknown when their schema is outside its subset.
    for (const { system } of captain.requests()) expect(system).not.toMatch(/agent_teams_\w+"?: unknown/)
  })

  test('the plugin adds at most 75 tokens without a team and 2,400 for a captain, and takes 2,500 off a member', async () => {
    const bare = await tokensWithoutPlugin()
    const job = referenceJob({ stepMs: 0, layers: 1, width: 1 })
    const captain = await dsh.open(job.script)
    await captain.prompt(job.prompt)
    await captain.waitForAnswer(job.answer)
    const [withoutTeam, withTeam] = captain.captainRequests()
    expect(fixedTokensOf(withoutTeam) - bare.conversation).toBeLessThanOrEqual(75)
    expect(fixedTokensOf(withTeam) - bare.conversation).toBeLessThanOrEqual(2400)
    expect(fixedTokensOf(captain.memberRequests()[0]) - bare.subagent).toBeLessThanOrEqual(-2500)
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
