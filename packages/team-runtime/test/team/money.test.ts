import { expect, test } from 'vitest'
import { type TeamSettings, Views } from '../../src/index.ts'
import { diligentModel } from '../../src/testing/index.ts'
import { money } from '../../src/text/index.ts'
import { MODELS } from '../models.ts'
import { CAPTAIN, members, Scene, type SceneOptions, tasks } from './scene.ts'

const FLASH = { 'deep/flash': { input: 1, cachedInput: 0.1, output: 4 } }
const PLAIN = { 'other/plain': { input: 2, cachedInput: 2, output: 2 } }
/** On Flash it costs 0.1 + 0.2 + 0.2. */
const USAGE = { fresh: 100_000, cached: 2_000_000, output: 50_000 }
const FREE = { fresh: 0, cached: 0, output: 0 }
const TWO_MODELS = [{ name: 'ada' }, { name: 'bo', provider: 'other', model: 'plain' }]

function open(settings: TeamSettings, limits?: SceneOptions['limits']) {
  const scene = new Scene({
    limits,
    host: { route: { provider: 'deep', model: 'flash' }, models: MODELS },
    settings: () => ({ modelCapabilities: { 'other/plain': { enabled: true } }, ...settings }),
    model: (request) => ({ ...diligentModel(request), usage: request.name === 'captain' ? FREE : USAGE }),
  })
  const play = async (plan: object) => {
    await scene.create({ mode: 'light', members: members('ada'), ...plan })
    await scene.runOut()
  }
  return { scene, play, view: () => new Views(scene.runtime).state({ teamId: scene.teamId }).state.teams[0] }
}

test('each task, member and team shows what it cost, cached input included', async () => {
  const { scene, play, view } = open({ prices: { ...FLASH, ...PLAIN }, currency: 'CNY' })
  await play({ members: TWO_MODELS, tasks: tasks(2) })
  const costs = [0.5, 4.3].map((amount) => ({ cost: { amount, currency: 'CNY' } }))
  expect(view()).toMatchObject({ cost: { amount: 4.8 }, members: costs, tasks: costs })
  expect(await new Views(scene.runtime).report(scene.teamId, 'zh')).toMatch(/费用：¥4\.80.*\| ¥4\.30 \|.*· ¥0\.50/s)
  expect(scene.runtime.describe(scene.teamId)).toContain('Cost: CN¥4.80.')
  expect(await scene.call('status')).toContain('Cost: CN¥4.80.')
})

test('there is no cost without a price, and one that is given later covers what was spent before', async () => {
  const settings: TeamSettings = {}
  const { scene, play, view } = open(settings)
  await play({ members: TWO_MODELS, tasks: tasks(2) })
  expect(view()?.cost).toBeUndefined()
  settings.prices = FLASH
  scene.runtime.settingsChanged()
  await scene.runOut()
  expect(view()?.cost).toEqual({ amount: 0.5, currency: 'USD', partial: true })
})

test("the host's prices count under the user's, and only in the user's currency", async () => {
  const costWith = async (settings: TeamSettings) => {
    const { scene, play, view } = open(settings)
    Object.assign(scene.host, { prices: () => ({ currency: 'EUR', models: FLASH }) })
    await play({ tasks: tasks(1) })
    return view()?.cost
  }
  expect(await costWith({})).toEqual({ amount: 0.5, currency: 'EUR' })
  expect(await costWith({ prices: { 'deep/flash': PLAIN['other/plain'] } })).toMatchObject({ amount: 4.3 })
  expect(await costWith({ currency: 'USD' })).toBeUndefined()
})

test('a budget in money pauses the team, binds the captain, and lets go when the user raises it', async () => {
  const { scene, play } = open({ prices: FLASH, budgetMoney: 1 })
  await play({ tasks: tasks(4) })
  expect([scene.requests('ada').length, scene.team.pause?.reason]).toEqual([
    2,
    { code: 'money_spent', amount: 1, currency: 'USD' },
  ])
  await expect(scene.call('revise', { state: 'resume' })).rejects.toThrow('budget of 1 USD is used up')
  await scene.call('revise', { budget_tokens: 9_000_000 })
  await expect(scene.call('delete')).rejects.toMatchObject({ code: 'forbidden' })
  await expect(
    scene.runtime.board.run(scene.teamId, { sessionId: CAPTAIN }, { type: 'set_money_budget' }),
  ).rejects.toMatchObject({ code: 'forbidden' })
  await scene.act({ type: 'set_money_budget', amount: 5 })
  await scene.runOut()
  expect(new Set(scene.statuses)).toEqual(new Set(['completed']))
})

test('a budget in money takes no model without a price, and waits while a price is gone', async () => {
  const settings: TeamSettings = { prices: FLASH, budgetMoney: 100 }
  const { scene } = open(settings)
  const noPrice = { reason: { code: 'needs_price', model: 'other/plain' } }
  await expect(scene.create({ members: TWO_MODELS })).rejects.toMatchObject(noPrice)
  await scene.create({ members: members('ada'), tasks: tasks(3) })
  await expect(scene.call('add_member', TWO_MODELS[1])).rejects.toMatchObject(noPrice)
  const route = { provider: 'other', model: 'plain' }
  await expect(scene.act({ type: 'set_model', name: 'ada', route })).rejects.toMatchObject(noPrice)
  settings.prices = {}
  await scene.runOut()
  expect(scene.team.pause?.reason).toEqual({ code: 'no_price', model: 'deep/flash' })
  settings.prices = FLASH
  scene.runtime.settingsChanged()
  await scene.runOut()
  expect(new Set(scene.statuses)).toEqual(new Set(['completed']))
})

test('a budget does not pass into another currency until the user sets it again', async () => {
  const settings: TeamSettings = { prices: FLASH, currency: 'CNY', budgetMoney: 1 }
  const { scene, play } = open(settings)
  await play({ tasks: tasks(4) })
  Object.assign(settings, { currency: 'USD', prices: { 'deep/flash': { input: 0.1, cachedInput: 0.01, output: 0.4 } } })
  scene.runtime.settingsChanged()
  await scene.runOut()
  expect([scene.requests('ada').length, scene.team.phase]).toEqual([2, 'paused'])
  await expect(scene.act({ type: 'resume' })).rejects.toThrow('The budget is in CNY')
  await scene.act({ type: 'set_money_budget', amount: 1 })
  await scene.runOut()
  expect(new Set(scene.statuses)).toEqual(new Set(['completed']))
})

test("talk in a member's earlier conversation is paid for, and needs its model's grant", async () => {
  const settings: TeamSettings = { prices: { ...FLASH, ...PLAIN } }
  const { scene, play, view } = open(settings, { freshStart: 'always' })
  await play({ members: [TWO_MODELS[1]], tasks: tasks(2) })
  await scene.call('revise', { state: 'pause', add: tasks(1) })
  const ask = async () => {
    scene.host.say(scene.task('t1').attempts[0]?.sessionId ?? '', 'Why?')
    await scene.runOut()
    return [scene.requests('bo').length, view()?.cost?.amount]
  }
  expect(await ask()).toEqual([3, 12.9])
  settings.modelCapabilities = {}
  expect(await ask()).toEqual([3, 12.9])
})

test.for([
  [1234.5, '$1,234.50'],
  [0.5, '$0.50'],
  [0.00432, '$0.0043'],
  [0, '$0.00'],
] as const)('%s reads %s', ([amount, text]) => {
  expect(money({ amount, currency: 'USD' }, 'en')).toBe(text)
})
