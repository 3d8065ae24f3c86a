import type { Fault } from '@agent-team/team-kernel'
import { describe, expect, test } from 'vitest'
import { type TeamSettings, Views } from '../../src/index.ts'
import { MODELS } from '../models.ts'
import { Scene, type SceneOptions, tasks } from './scene.ts'

const MINUTE = 60_000
const NO_BALANCE: Fault = { kind: 'fatal', lacks: 'balance', message: 'HTTP 402' }
const GRANTS = Object.fromEntries(['deep/pro', 'other/plain', 'other/odd'].map((key) => [key, { enabled: true }]))
const ON_OTHER = { provider: 'other', model: 'plain' }

/** The captain is on deep/flash. `faults` are by provider or by model, and may be changed at any time. */
async function start(plan: object, faults: Record<string, Fault>, settings: TeamSettings = {}, more?: SceneOptions) {
  const scene = await Scene.start(
    { mode: 'light', ...plan },
    {
      host: { route: { provider: 'deep', model: 'flash' }, models: MODELS },
      settings: () => ({ modelCapabilities: GRANTS, ...settings }),
      ...more,
      model(request) {
        const { provider = '', model = '' } = request.who?.route ?? {}
        const fault = faults[provider] ?? faults[model]
        return fault ? { fault } : more?.model?.(request)
      },
    },
  )
  const modelsOf = (name: string) => scene.requests(name).map(({ who }) => who?.route?.model)
  const view = () => new Views(scene.runtime).state({ teamId: scene.teamId }).state.teams[0]
  return { scene, modelsOf, view }
}
const allDone = (count: number) => Array(count).fill('completed')

describe('with no fallback', () => {
  const mixed = { members: [{ name: 'ada', ...ON_OTHER }, { name: 'bo' }, { name: 'cy', ...ON_OTHER }] }

  test("one provider's refusal stops its members alone, and the others do their work", async () => {
    const { scene, modelsOf } = await start({ ...mixed, tasks: tasks(2) }, { other: NO_BALANCE })
    await scene.runOut()
    expect([scene.statuses, scene.team.pause, modelsOf('ada'), modelsOf('cy')]).toEqual([
      allDone(2),
      undefined,
      ['plain'],
      [],
    ])
    expect(scene.digests.join()).toMatch(/ada cannot use other\/plain: the balance.*cy cannot use other\/plain/s)
  })

  test('no access to one model leaves the rest of its provider alone', async () => {
    const members = [{ name: 'ada', model: 'pro' }, { name: 'bo' }]
    const { scene } = await start({ members, tasks: tasks(3) }, { pro: { ...NO_BALANCE, lacks: 'access' } })
    await scene.runOut()
    expect([scene.statuses, scene.team.members.map(({ health }) => health.kind)]).toEqual([allDone(3), ['down', 'ok']])
  })

  test('all come back once one of them gets through', async () => {
    const faults: Record<string, Fault> = { other: NO_BALANCE }
    const planned = [
      { subject: 'A', assignee: 'ada' },
      { subject: 'B', assignee: 'cy', dependencies: ['t1'] },
    ]
    const { scene } = await start({ ...mixed, tasks: planned }, faults)
    await scene.runOut()
    expect(scene.health.level).toBe('blocked')
    delete faults.other
    await scene.act({ type: 'send_message', to: 'ada', content: 'It is topped up.' })
    await scene.runOut()
    expect(scene.statuses).toEqual(allDone(2))
  })

  test("the captain's own answers bring a refused member back once, and not for ever", async () => {
    const members = [
      { name: 'ada', model: 'pro' },
      { name: 'bo', ...ON_OTHER },
    ]
    const { scene, modelsOf } = await start(
      { members, tasks: [{ subject: 'A', assignee: 'ada' }, ...tasks(40)] },
      { pro: NO_BALANCE },
    )
    await scene.runOut()
    expect([modelsOf('ada'), scene.statuses.slice(1), scene.team.pause]).toEqual([
      ['pro', 'pro'],
      allDone(40),
      undefined,
    ])
  })

  test('the team pauses when the last provider fails too, and a resume brings everyone back', async () => {
    const faults: Record<string, Fault> = { other: NO_BALANCE, deep: NO_BALANCE }
    const { scene } = await start({ ...mixed, tasks: tasks(3) }, faults)
    await scene.runOut()
    expect(scene.team.pause).toMatchObject({ by: 'fault', reason: { code: 'no_balance' } })
    for (const key of Object.keys(faults)) delete faults[key]
    await scene.act({ type: 'resume' })
    await scene.runOut()
    expect(scene.statuses).toEqual(allDone(3))
  })

  test("each provider's rate limit holds for its own members, who leave their places to the others", async () => {
    const limited = (retryAfterMs: number): Fault => ({ kind: 'rate_limit', message: 'Slow down.', retryAfterMs })
    const plan = { ...mixed, tasks: [{ subject: 'A', assignee: 'ada' }, ...tasks(4)] }
    const { scene, modelsOf, view } = await start(
      plan,
      { other: limited(MINUTE) },
      {},
      { limits: { maxConcurrent: 1 } },
    )
    await scene.clock.advance(10_000)
    expect([scene.statuses.slice(1), modelsOf('cy')]).toEqual([allDone(4), []])
    expect(view()?.health.concerns).toContainEqual(expect.objectContaining({ kind: 'throttled', provider: 'other' }))

    const both = await start({ ...mixed, tasks: tasks(2) }, { other: limited(MINUTE), deep: limited(5000) })
    await both.scene.clock.advance(30_000)
    expect([both.modelsOf('ada'), both.modelsOf('cy'), both.modelsOf('bo').length > 2]).toEqual([['plain'], [], true])
  })
})

describe('with fallbacks', () => {
  const settings = { fallbackModels: ['deep/pro', 'other/plain'] }
  const alone = (count = 1) => ({ members: [{ name: 'ada' }], tasks: tasks(count) })
  const slow: SceneOptions = { host: { route: { provider: 'deep', model: 'flash' }, models: MODELS, stepMs: 20_000 } }

  test('a member skips those of the same provider, and keeps its attempt and its conversation', async () => {
    const { scene, modelsOf, view } = await start(alone(), { deep: NO_BALANCE }, settings)
    await scene.runOut()
    expect([modelsOf('ada'), scene.task('t1').attempts.length, scene.statuses]).toEqual([
      ['flash', 'plain'],
      1,
      allDone(1),
    ])
    expect(scene.told('ada')).toMatch(/^Task t1 for ada.*Go on with t1/s)
    expect(view()?.moves).toMatchObject([{ member: 'ada', from: 'deep/flash', to: 'other/plain', taskId: 't1' }])
    expect(view()?.members).toMatchObject([{ route: ON_OTHER, ownRoute: { model: 'flash' } }])
    expect(await new Views(scene.runtime).report(scene.teamId, 'en')).toMatch(
      /ada moved from deep\/flash to other\/plain.*402/,
    )
    expect(scene.digests.join()).toContain('ada on other/plain')
  })

  test.for<[string, Fault, number]>([
    ['a model that is gone', { kind: 'member', message: 'No such model.' }, 1],
    ['broken requests', { kind: 'transient', message: 'HTTP 503' }, 4],
    ['a rate limit that does not lift', { kind: 'rate_limit', message: 'HTTP 429' }, 13],
    ['a rate limit of an hour', { kind: 'rate_limit', message: 'HTTP 429', retryAfterMs: 60 * MINUTE }, 1],
  ])('%s count as lasting after so many requests', async ([, fault, count]) => {
    const { scene, modelsOf } = await start(alone(), { flash: fault }, settings)
    await scene.runOut()
    expect([modelsOf('ada'), scene.statuses]).toEqual([[...Array(count).fill('flash'), 'pro'], allDone(1)])
    expect(scene.requests('ada').at(-1)?.who?.route?.reasoningEffort).toBe('high')
  })

  test('the others follow with no failed request, one tries again now and then, and all return', async () => {
    const faults: Record<string, Fault> = { deep: NO_BALANCE }
    const chain = tasks(60).map((task, index) => ({
      ...task,
      assignee: index % 2 ? 'bo' : 'ada',
      dependencies: index ? [`t${index}`] : [],
    }))
    const { scene, modelsOf, view } = await start(
      { members: [{ name: 'ada' }, { name: 'bo' }], tasks: chain },
      faults,
      settings,
      slow,
    )
    await scene.clock.advance(MINUTE)
    expect(modelsOf('bo')).toEqual(['plain'])
    expect(view()?.health).toMatchObject({ level: 'watch', concerns: [{ kind: 'fallback', members: ['ada', 'bo'] }] })
    await scene.clock.advance(6 * MINUTE)
    expect([...modelsOf('ada'), ...modelsOf('bo')].filter((model) => model === 'flash').length).toBeLessThanOrEqual(4)
    delete faults.deep
    await scene.runOut()
    expect([scene.statuses, modelsOf('ada').at(-1), modelsOf('bo').at(-1)]).toEqual([allDone(60), 'flash', 'flash'])
    expect(view()?.moves?.map(({ to, cause }) => [to, !!cause])).toEqual([
      ...Array(2).fill(['other/plain', true]),
      ...Array(2).fill(['deep/flash', false]),
    ])
  })

  test.for<Fault>([
    NO_BALANCE,
    { kind: 'member', message: 'No such model.' },
    { kind: 'transient', message: 'HTTP 503' },
    { kind: 'rate_limit', message: 'HTTP 429', retryAfterMs: 600 * MINUTE },
  ])('a fallback that fails too ($message) stops no job that would finish without it', async (other) => {
    const faults: Record<string, Fault> = {
      deep: { kind: 'rate_limit', message: 'HTTP 429', retryAfterMs: 10 * MINUTE },
      other,
    }
    const { scene, modelsOf } = await start(alone(2), faults, { fallbackModels: ['other/plain'] })
    await scene.clock.advance(9 * MINUTE)
    delete faults.deep
    await scene.clock.advance(2 * MINUTE)
    expect([scene.statuses, modelsOf('ada').filter((model) => model === 'flash').length]).toEqual([allDone(2), 3])
  })

  test('the team pauses when all have failed, and a resume tries them all again', async () => {
    const faults: Record<string, Fault> = { deep: NO_BALANCE, other: NO_BALANCE }
    const { scene, modelsOf } = await start(alone(), faults, settings)
    await scene.runOut()
    expect([modelsOf('ada'), scene.team.pause?.reason]).toMatchObject([
      ['flash', 'plain', 'flash'],
      { model: 'deep/flash' },
    ])
    delete faults.other
    await scene.act({ type: 'resume' })
    await scene.runOut()
    expect(scene.statuses).toEqual(allDone(1))
  })

  test('one that is not granted is never used, and one that is taken back is left', async () => {
    const live: TeamSettings = {
      fallbackModels: ['other/odd', 'other/plain'],
      modelCapabilities: { 'other/plain': { enabled: true } },
    }
    const { scene, modelsOf } = await start(alone(5), { deep: NO_BALANCE }, live)
    await scene.clock.advance(1500)
    live.modelCapabilities = {}
    await scene.runOut()
    expect([modelsOf('ada'), scene.team.pause?.by]).toEqual([['flash', 'plain', 'flash'], 'fault'])
  })

  test("a fault that is not the model's moves nobody", async () => {
    const cut: Fault = { kind: 'transient', message: '', reason: { code: 'output_limit' } }
    const { scene, modelsOf } = await start(alone(), { flash: cut }, settings)
    await scene.runOut()
    expect([new Set(modelsOf('ada')), scene.statuses]).toEqual([new Set(['flash']), ['failed']])
  })

  test('under a budget in money, one without a price is passed over', async () => {
    const price = { input: 1, cachedInput: 1, output: 1 }
    const priced = { ...settings, budgetMoney: 5, prices: { 'deep/flash': price, 'other/plain': price } }
    const { scene, modelsOf } = await start(alone(), { flash: { ...NO_BALANCE, lacks: 'access' } }, priced)
    await scene.runOut()
    expect(modelsOf('ada')).toEqual(['flash', 'plain'])
  })
})
