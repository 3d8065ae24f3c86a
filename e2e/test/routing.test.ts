import { chosenVersion, FINAL_ANSWER, gate, type ModelRequest, NPM_VERSION, waitFor } from '@agent-team/testkit'
import { afterEach, expect, test } from 'vitest'
import { sharedDsh } from '../harness/dsh.ts'
import { CHAIN, smallTeam, times } from '../harness/plans.ts'
import { routesOf } from '../harness/routes.ts'
import { begin, finished, heldUntil, obeying, order, requestsOf, runToEnd, teamCall, undecided } from './steering.ts'

const provider = 'deepseek-official'
const FLASH = chosenVersion() === NPM_VERSION ? 'deepseek-v4-flash' : 'deepseek-flash'
const PRO = 'deepseek-v4-pro'

// Only Flash is granted. Every legacy key asks for Pro.
const legacyRoute = { provider, model: PRO, reasoningEffort: 'max' }
const dsh = sharedDsh({
  config: {
    modelCapabilities: { [`${provider}/${FLASH}`]: { enabled: true, maxReasoningEffort: 'low' } },
    enabledModels: { [`${provider}/${PRO}`]: true },
    roleDefaults: { engineer: legacyRoute },
    roleLlmDefaults: { engineer: legacyRoute },
  },
})

const save = (model: string, enabled: boolean, maxReasoningEffort?: string) =>
  routesOf(dsh.web).post('/settings', { type: 'grant', provider, model, enabled, maxReasoningEffort })
const routeOf = (request: ModelRequest | undefined) => `${request?.model} ${request?.reasoningEffort}`
const oneTaskEach = (members: { name: string }[]) => ({
  create: { members },
  tasks: members.map(({ name }) => ({ subject: `For ${name}`, assignee: name })),
})

// The first test runs with nothing saved.
afterEach(async () => {
  await save(PRO, false)
  await save(FLASH, true, 'low')
})

test('the config grants, its ceiling lowers the default effort, and legacy keys neither grant nor choose', async () => {
  const members = [
    { name: 'ada', role: 'engineer' },
    { name: 'ben', role: 'engineer', provider, model: FLASH },
  ]
  const captain = await dsh.open(obeying(smallTeam(oneTaskEach(members))))
  await captain.selectModel({ model: FLASH, reasoningEffort: 'high' })
  await runToEnd(captain)
  expect(members.map(({ name }) => routeOf(requestsOf(captain, name)[0]))).toEqual([`${FLASH} high`, `${FLASH} low`])
  expect(await order(captain, teamCall('add_member', { name: 'cleo', provider, model: PRO }))).toMatchObject([
    { isError: true, text: expect.stringContaining('has not allowed') },
  ])
})

test('a refused route lists the valid choices, and leaves no team, member or subagent', async () => {
  const refusals = [
    [{ provider, model: PRO }, new RegExp(`has not allowed.*${FLASH}`)],
    [{ model: 'no-such-model' }, new RegExp(`There is no model.*${FLASH}`)],
    [{ provider: 'nobody', model: FLASH }, new RegExp(`There is no model.*${FLASH}`)],
    [{ provider }, new RegExp(`needs a model.*${FLASH}`)],
    [{ model: FLASH, reasoning_effort: 'frantic' }, /not offered.*off, low\./],
    [{ model: FLASH, reasoning_effort: 'high' }, /above the user's ceiling.*off, low\./],
  ] as const
  const errors = refusals.map(([, words]) => ({ isError: true, text: expect.stringMatching(words) }))
  const create = (...members: object[]) => teamCall('create', { name: 'routes', mode: 'light', members })
  const captain = await dsh.open(obeying())

  const plans = refusals.map(([route]) => create({ name: 'ada' }, { name: 'ben', ...route }))
  expect(await order(captain, ...plans)).toMatchObject(errors)
  expect((await captain.routes.get('/state', { sessionId: captain.id })).teams).toEqual([])

  await order(captain, create({ name: 'ada' }))
  const additions = refusals.map(([route]) => teamCall('add_member', { name: 'ben', ...route }))
  expect(await order(captain, ...additions)).toMatchObject(errors)
  expect((await captain.team()).members).toMatchObject([{ name: 'ada' }])
  expect(await captain.subagents()).toEqual([])
  expect(await order(captain, teamCall('add_member', { name: 'ben' }))).toMatchObject([{ isError: false }])
})

test('the commissar can be given a granted model like any member', async () => {
  const members = [{ name: 'ada' }, { role: 'commissar', model: PRO }]
  const captain = await dsh.open(
    smallTeam({ tasks: [{ subject: 'Gated', milestone: true }], create: { mode: 'standard', members } }),
  )
  await save(PRO, true, 'low')
  await runToEnd(captain)
  expect(requestsOf(captain, 'commissar').map(routeOf)).toEqual([`${PRO} low`])
})

test('with every model off, a member inherits the route that the captain has when it is added', async () => {
  await save(FLASH, false)
  const captain = await dsh.open(obeying(smallTeam()))
  await captain.selectModel({ model: FLASH, reasoningEffort: 'max' })
  await runToEnd(captain)

  await captain.selectModel({ model: PRO, reasoningEffort: 'low' })
  const tasks = ['ada', 'ben'].map((assignee) => ({ subject: 'More', assignee }))
  await order(captain, teamCall('add_member', { name: 'ben' }), teamCall('create_task', { tasks }))
  await captain.team(({ counts }) => counts.completed === 3)
  expect(requestsOf(captain, 'ada').map(routeOf)).toEqual([`${FLASH} max`, `${FLASH} max`])
  expect(requestsOf(captain, 'ben').map(routeOf)).toEqual([`${PRO} low`])
})

test('a saved grant applies at once, and taking it back stops the member until the user moves it', async () => {
  const takenBack = gate()
  const captain = await dsh.open(
    smallTeam({
      tasks: CHAIN,
      create: { members: [{ name: 'ada', model: PRO, reasoning_effort: 'max' }] },
      override: heldUntil(takenBack),
    }),
  )
  await save(PRO, true, 'max')
  await begin(captain)
  await waitFor(() => captain.memberRequests()[0])
  await save(PRO, false)
  takenBack.open()

  expect(await undecided(captain)).toMatch(/ada cannot run.*has not allowed/)
  expect(captain.memberRequests().map(routeOf)).toEqual([`${PRO} max`])
  expect((await captain.team()).members).toMatchObject([{ wait: { kind: 'down' }, completed: 1 }])

  const move = (model: string) => captain.act({ type: 'set_model', name: 'ada', route: { provider, model } })
  await expect(move(PRO)).rejects.toMatchObject({ code: 'route' })
  await move(FLASH)
  await captain.waitForAnswer(FINAL_ANSWER)
  expect(captain.memberRequests().map(routeOf)).toEqual([`${PRO} max`, `${FLASH} low`])
})

test("a member that the provider refuses is named, and goes on once it is back on the captain's model", async () => {
  const fault = { status: 403, body: { error: { message: 'Not for this account' } } }
  const fails = times(1)
  const captain = await dsh.open(
    smallTeam({
      create: { members: [{ name: 'ada', model: PRO, reasoning_effort: 'max' }] },
      override: ({ role }) => (role === 'member' && fails() ? { fault } : undefined),
    }),
  )
  await save(PRO, true, 'max')
  await begin(captain)
  const { pause, captain: seat } = await captain.team(({ faultySeat }) => faultySeat === 'ada')
  expect(pause?.reason).toMatchObject({ code: 'no_access', model: `${provider}/${PRO}` })
  await captain.act({ type: 'set_model', name: 'ada' })
  await captain.waitForAnswer(FINAL_ANSWER)
  const inherited = `${seat.route?.model} ${seat.route?.reasoningEffort}`
  expect(inherited).not.toBe(`${PRO} max`)
  expect(captain.memberRequests().map(routeOf)).toEqual([`${PRO} max`, inherited])
})

test("each member's first request, and its first after a restart, are on its own model and effort", async () => {
  const members = [
    { name: 'ada', provider, model: PRO, reasoning_effort: 'max' },
    { name: 'ben', provider, model: FLASH, reasoning_effort: 'low' },
    { name: 'cleo' },
  ]
  const chosen = [`${PRO} max`, `${FLASH} low`, `${FLASH} high`]
  let hangs = true
  const captain = await dsh.open(
    smallTeam({ ...oneTaskEach(members), override: ({ brief }) => (brief && hangs ? { fault: 'hang' } : undefined) }),
  )
  await save(PRO, true, 'max')
  await captain.selectModel({ model: FLASH, reasoningEffort: 'high' })
  await begin(captain)
  await waitFor(() => captain.memberRequests().filter(({ reply }) => reply).length === members.length)
  hangs = false
  await dsh.web.restart()
  await finished(captain)

  expect(members.map(({ name }) => requestsOf(captain, name).map(routeOf))).toEqual(chosen.map((each) => [each, each]))
  const shown = (await captain.team()).members.map(({ route }) => `${route?.model} ${route?.reasoningEffort}`)
  expect(shown).toEqual(chosen)
})
