import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { call, chosenVersion, FINAL_ANSWER, longJob, NPM_VERSION, scratchRepository } from '@agent-team/testkit'
import { expect, test } from 'vitest'
import { sharedDsh } from '../harness/dsh.ts'
import { CHAIN, smallTeam } from '../harness/plans.ts'
import { bash, obeying, order, refused, runToEnd, teamCall, write } from './steering.ts'

const provider = 'deepseek-official'
const FLASH = chosenVersion() === NPM_VERSION ? 'deepseek-v4-flash' : 'deepseek-flash'
const PRO = 'deepseek-v4-pro'

const dsh = sharedDsh({
  config: {
    modelCapabilities: { [`${provider}/${FLASH}`]: { enabled: true }, [`${provider}/${PRO}`]: { enabled: true } },
    fallbackModels: [`${provider}/${FLASH}`],
    prices: { [`${provider}/${FLASH}`]: { input: 2, cachedInput: 0.2, output: 8 } },
    currency: 'CNY',
  },
})

test('heavy tasks each get a conversation, rework goes back to its own, and all can be found', async () => {
  const job = longJob({ layers: 3, reworkEvery: 6 })
  const captain = await dsh.open(job.script, { workspace: scratchRepository(job.files).path })
  await captain.prompt(job.prompt)
  await captain.waitForAnswer(job.answer)
  await captain.idle()
  const requests = captain.memberRequests()
  // Twelve tasks of six requests. Two of them have two reviews, and rework that reads nothing again.
  expect(requests).toHaveLength(12 * 6 + 2 * 3)
  expect(job.measure(requests).billed / 12).toBeLessThan(20_000)

  const { tasks, cost } = await captain.team()
  const details = await Promise.all(tasks.map(({ id }) => captain.task(id)))
  const ids = new Set(details.flatMap(({ attempts }) => attempts.map(({ sessionId }) => sessionId)))
  const listed = (await captain.subagents()).map(({ id }) => id)
  expect([ids.size, listed]).toEqual([12, expect.arrayContaining([...ids])])
  const paid = captain
    .requests()
    .map(({ usage: { input = 0, cached = 0, output = 0 } = {} }) => 2 * (input - cached) + 0.2 * cached + 8 * output)
  expect(cost).toEqual({ currency: 'CNY', amount: expect.closeTo(paid.reduce((sum, each) => sum + each) / 1e6, 6) })
  expect(await captain.command('/agent-teams budget $5')).toMatchObject({ kind: 'error' })
  expect((await captain.command('/agent-teams budget ¥5'))?.text).toContain('of a budget of CN¥5.00')
})

test('a member whose model is refused goes on with the fallback, in the same attempt and conversation', async () => {
  const fault = { status: 403, body: { error: { message: 'Not for this account' } } }
  const captain = await dsh.open(
    smallTeam({
      tasks: CHAIN,
      create: { members: [{ name: 'ada', model: PRO }] },
      work: ({ taskId }) => [write(`${taskId}.txt`)],
      override: ({ request, step }) => (request.model === PRO && step > 0 ? { fault } : undefined),
    }),
  )
  await runToEnd(captain)
  const requests = captain.memberRequests()
  expect(requests.map(({ model }) => model)).toEqual([PRO, PRO, FLASH, FLASH, FLASH])
  expect(requests[2]?.sessionId).toBe(requests[0]?.sessionId)
  expect(await captain.team()).toMatchObject({
    tasks: [{ attempts: 1 }, { attempts: 1 }],
    moves: [{ member: 'ada', from: `${provider}/${PRO}`, to: `${provider}/${FLASH}`, taskId: 't1' }],
    cost: { partial: true },
  })
})

test('a limited member is offered only its tools, is refused the others, and cannot edit through the shell', async () => {
  const attempts = [write('a.txt'), bash('echo text > b.txt; echo ran'), call('web_search', { queries: ['tides'] })]
  const captain = await dsh.open(
    smallTeam({ create: { members: [{ name: 'ada', tools: ['read', 'execute'] }] }, work: () => attempts }),
  )
  await runToEnd(captain)
  const requests = captain.memberRequests()
  expect(requests[0]?.toolNames).toEqual(expect.arrayContaining(['read', 'bash']))
  expect(requests[0]?.toolNames.filter((name) => /^(write|edit|web_)/.test(name))).toEqual([])
  expect(requests.flatMap(({ toolResults }) => toolResults)).toMatchObject([
    { isError: true },
    { text: expect.stringContaining('ran') },
    { isError: true },
  ])
  expect(['a.txt', 'b.txt'].filter((name) => existsSync(join(captain.workspace, name)))).toEqual([])
  expect((await captain.team()).counts.completed).toBe(1)
})

test('the code preset refuses a limit that its programs would get round', async () => {
  const captain = await dsh.open(
    obeying(() => FINAL_ANSWER),
    { preset: 'code' },
  )
  const plan = { name: 'limited', members: [{ name: 'ada', tools: ['read'] }] }
  expect(await order(captain, teamCall('create', plan))).toMatchObject([refused('cannot be limited')])
})
