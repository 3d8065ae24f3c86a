import type { Route } from '@agent-team/team-kernel'
import { expect, test } from 'vitest'
import { Views } from '../../src/index.ts'
import { MODELS } from '../models.ts'
import { Scene, type SceneOptions, tasks } from './scene.ts'

const CAPTAINS: Route = { provider: 'deep', model: 'flash', reasoningEffort: 'high' }
const REFUSED = { fault: { kind: 'fatal', lacks: 'balance', message: 'HTTP 402' } } as const

const play = (model: SceneOptions['model']) =>
  Scene.play(
    { mode: 'light', members: [{ name: 'ada', provider: 'other', model: 'plain' }], tasks: tasks(1) },
    {
      host: { route: CAPTAINS, models: MODELS },
      settings: () => ({ modelCapabilities: { 'other/plain': { enabled: true } } }),
      model,
    },
  )
const refusedOnPlain = () => play(({ who }) => who?.route?.model === 'plain' && REFUSED)
const viewOf = ({ runtime, teamId }: Scene) => new Views(runtime).state({ teamId }).state.teams[0]

test('a refused member is named with its model to user and captain, and goes on with the captain’s model', async () => {
  const scene = await refusedOnPlain()
  const cause = /ada cannot use other\/plain: the balance or quota is used up.*another model.*HTTP 402/
  expect(scene.runtime.describe(scene.teamId)).toMatch(cause)
  expect(await scene.call('status')).toMatch(cause)
  expect(viewOf(scene)).toMatchObject({ faultySeat: 'ada', members: [{ inherits: undefined }] })

  await scene.act({ type: 'set_model', name: 'ada' })
  await scene.runOut()
  expect(scene.task('t1')).toMatchObject({ status: 'completed', attempts: [{ id: 't1.1' }] })
  expect(viewOf(scene)?.members).toMatchObject([{ inherits: true, route: CAPTAINS }])

  scene.host.options.route = { provider: 'deep', model: 'pro' }
  expect(viewOf(scene)?.members).toMatchObject([{ inherits: undefined, route: CAPTAINS }])
})

test('a member is not sent back to a model that is unknown', async () => {
  const scene = await refusedOnPlain()
  scene.host.options.route = undefined
  await expect(scene.act({ type: 'set_model', name: 'ada' })).rejects.toMatchObject({
    reason: { code: 'captains_model_unknown' },
  })
})

test('a refused captain is named with the model of its conversation', async () => {
  const scene = await play(({ name }) => name === 'captain' && REFUSED)
  expect(scene.team.pause?.reason).toMatchObject({ code: 'no_balance', name: 'captain', model: 'deep/flash' })
})
