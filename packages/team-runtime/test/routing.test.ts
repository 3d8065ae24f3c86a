import { isTeamError, type Route } from '@agent-team/team-kernel'
import { forModel, modelKey } from '@agent-team/team-kernel/internal'
import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { type Grants, resolveRoute, routeRefusal } from '../src/routing.ts'
import { MODELS } from './models.ts'

const captain: Route = { provider: 'deep', model: 'pro', reasoningEffort: 'max' }
const flash = { provider: 'deep', model: 'flash' }
const odd = { provider: 'other', model: 'odd' }
const plain = { provider: 'other', model: 'plain' }
const on = (id: typeof flash, maxReasoningEffort?: string): Grants => ({
  [modelKey(id)]: { enabled: true, maxReasoningEffort },
})
const resolve = (asked: Partial<Route>, grants?: Grants) => resolveRoute(asked, captain, MODELS, grants)

describe('an inherited route', () => {
  it('is the captain’s, with every model switched off', () => {
    expect(resolve({}, { 'deep/pro': { enabled: false } })).toEqual({ route: captain, explicitRoute: false })
  })

  it('is absent on a host without routes', () => {
    expect(resolveRoute({}, undefined, [], undefined)).toEqual({ explicitRoute: false })
    expect(() => resolveRoute({ reasoningEffort: 'low' }, undefined, [], {})).toThrow('Leave out reasoning_effort')
  })

  it('takes an effort with no grant, if it is offered and within any ceiling', () => {
    const capped = { 'deep/pro': { enabled: false, maxReasoningEffort: 'low' } }
    expect(resolve({ reasoningEffort: 'low' })).toEqual({
      route: { ...captain, reasoningEffort: 'low' },
      explicitRoute: false,
    })
    expect(resolve({ reasoningEffort: 'default' }).route?.reasoningEffort).toBe('high')
    expect(resolve({ reasoningEffort: 'default' }, capped).route?.reasoningEffort).toBe('low')
    expect(() => resolve({ reasoningEffort: 'high' }, capped)).toThrow('Valid efforts: off, low.')
    expect(() => resolve({ reasoningEffort: 'huge' })).toThrow('Valid efforts: off, low, high, max.')
  })
})

describe('an explicit route', () => {
  it.each<[string, Partial<Route>, Grants, Route]>([
    ['takes the captain’s provider', { model: 'flash' }, on(flash), { ...flash, reasoningEffort: 'high' }],
    ['lowers the default to the ceiling', flash, on(flash, 'low'), { ...flash, reasoningEffort: 'low' }],
    ['keeps a default below the ceiling', flash, on(flash, 'max'), { ...flash, reasoningEffort: 'high' }],
    ['takes the ceiling if there is no default', odd, on(odd, 'a'), { ...odd, reasoningEffort: 'a' }],
    ['has no effort with neither default nor ceiling', odd, on(odd), odd],
    ['ranks as the adapter does', { ...odd, reasoningEffort: 'z' }, on(odd, 'a'), { ...odd, reasoningEffort: 'z' }],
    ['is uncapped with no ceiling', { ...odd, reasoningEffort: 'm' }, on(odd), { ...odd, reasoningEffort: 'm' }],
    ['has no effort without reasoning', { ...plain, reasoningEffort: 'default' }, on(plain, 'low'), plain],
  ])('%s', (_, asked, grants, route) => {
    expect(resolve(asked, grants)).toStrictEqual({ route, explicitRoute: true })
  })

  it.each<[string, Partial<Route>, Grants, string]>([
    ['with nothing granted', flash, undefined, 'No model is switched on'],
    ['that names the captain’s own model', { model: 'pro' }, {}, "Leave out provider and model to use the captain's"],
    [
      'that is not granted',
      plain,
      on(flash, 'low'),
      'Allowed: provider "deep" with model "flash" (efforts: off, low).',
    ],
    ['that is granted but unknown', { model: 'x' }, { 'deep/x': { enabled: true } }, 'There is no model deep/x.'],
    ['with only a provider', { provider: 'deep' }, on(flash), 'A provider needs a model. Allowed:'],
    ['over the ceiling', { ...flash, reasoningEffort: 'max' }, on(flash, 'high'), 'Valid efforts: off, low, high.'],
    [
      'under a ceiling that is not offered',
      flash,
      on(flash, 'medium'),
      'Its ceiling "medium" is not one of its efforts',
    ],
    ['with an effort but no reasoning', { ...plain, reasoningEffort: 'low' }, on(plain), 'has no reasoning efforts'],
  ])('is refused %s', (_, asked, grants, message) => {
    expect(() => resolve(asked, grants)).toThrow(
      expect.objectContaining({ code: 'route', message: expect.stringContaining(message) }),
    )
  })
})

describe('a stored route', () => {
  const stored = { ...flash, reasoningEffort: 'high' }
  const why = (...args: Parameters<typeof routeRefusal>) => {
    const reason = routeRefusal(...args)
    return reason && forModel(reason)
  }

  it('stands until its grant is withdrawn, its ceiling lowered or its model dropped', () => {
    expect(routeRefusal(stored, MODELS, on(flash, 'high'))).toBeUndefined()
    expect(why(stored, MODELS, {})).toContain('has not allowed deep/flash')
    expect(why(stored, MODELS, on(flash, 'low'))).toContain('above the user\'s ceiling "low"')
    expect(why(stored, [], on(flash))).toContain('There is no model')
  })

  it('is held to a new ceiling even when it has no effort of its own', () => {
    expect(why(flash, MODELS, on(flash, 'low'))).toContain('above')
    expect(why(odd, MODELS, on(odd, 'a'))).toContain('needs an effort')
  })
})

it('never resolves to another model, an ungranted one, or an effort above the ceiling', async () => {
  const effort = fc.option(fc.constantFrom('off', 'low', 'high', 'max', 'z', 'a', 'm', 'default'), { nil: undefined })
  const grant = fc.record({ enabled: fc.boolean(), maxReasoningEffort: effort })
  await fc.assert(
    fc.property(fc.constantFrom(...MODELS), effort, grant, (info, reasoningEffort, given) => {
      const grants = { [modelKey(info)]: given }
      let route: Route | undefined
      try {
        route = resolve({ provider: info.provider, model: info.model, reasoningEffort }, grants).route
      } catch (error) {
        if (isTeamError(error, 'route')) return
        throw error
      }
      const rank = (id?: string) => info.efforts.findIndex((offered) => offered.id === id)
      expect(given.enabled).toBe(true)
      expect(route).toMatchObject({ provider: info.provider, model: info.model })
      expect(route && routeRefusal(route, MODELS, grants)).toBeUndefined()
      const ceiling = given.maxReasoningEffort ? rank(given.maxReasoningEffort) : Infinity
      expect(rank(route?.reasoningEffort)).toBeLessThanOrEqual(ceiling)
    }),
    { seed: 3, numRuns: 500 },
  )
})
