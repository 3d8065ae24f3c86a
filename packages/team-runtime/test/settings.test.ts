import { expect, it } from 'vitest'
import {
  applySettingsChange,
  overlaySettings,
  settingsChangeSchema,
  settingsView,
  type TeamSettings,
  teamSettingsSchema,
} from '../src/settings.ts'
import { MODELS } from './models.ts'

const config: TeamSettings = {
  modelCapabilities: { 'deep/pro': { enabled: true, maxReasoningEffort: 'low' }, 'deep/flash': { enabled: true } },
  budgetTokens: 5000,
}
const pro = { type: 'grant', provider: 'deep', model: 'pro' } as const

it('starts with every model off, no budget and approval on request', () => {
  const view = settingsView(overlaySettings({}, {}), MODELS)
  expect(view.models.map((model) => model.grant)).toEqual(MODELS.map(() => ({ enabled: false })))
  expect(view.planApproval).toBe('on_request')
  expect(view).not.toHaveProperty('budgetTokens')
  expect(view.roles.find((role) => role.id === 'commissar')?.title.zh).toBe('政委')
})

it('lets a saved grant win over the config for that model only', () => {
  const saved = applySettingsChange({}, { ...pro, enabled: false }, MODELS)
  expect(overlaySettings(config, saved).modelCapabilities).toEqual({
    'deep/pro': { enabled: false },
    'deep/flash': { enabled: true },
  })
})

it('changes a ceiling and a switch apart, whether the other was saved or is in the config', () => {
  const after = (...changes: object[]) =>
    changes.reduce<TeamSettings>(
      (saved, change) => applySettingsChange(saved, settingsChangeSchema.parse({ ...pro, ...change }), MODELS, config),
      {},
    ).modelCapabilities?.['deep/pro']
  const [off, on] = [false, true].map((enabled) => ({ type: 'allow', enabled })) as [object, object]
  const max = { type: 'ceiling', maxReasoningEffort: 'max' }
  expect(after(max)).toEqual({ enabled: true, maxReasoningEffort: 'max' })
  expect(after(off, max)).toEqual({ enabled: false, maxReasoningEffort: 'max' })
  expect(after(off, on)).toEqual({ enabled: true, maxReasoningEffort: 'low' })
  expect(after({ type: 'ceiling' }, on)).toEqual({ enabled: true })
  expect(after({ type: 'ceiling' }, off, on)).toEqual({ enabled: true, maxReasoningEffort: 'high' })
  expect(() => after(off, { ...max, maxReasoningEffort: 'x' })).toThrow('Choose one of')
})

it('lets the user lift a budget that the config sets, across a save and a load', () => {
  const saved = applySettingsChange({ planApproval: 'always' }, { type: 'budget' }, MODELS)
  const inForce = overlaySettings(config, teamSettingsSchema.parse(JSON.parse(JSON.stringify(saved))))
  expect(inForce).not.toHaveProperty('budgetTokens')
  expect(inForce.planApproval).toBe('always')
  expect(overlaySettings(config, {}).budgetTokens).toBe(5000)
})

it('refuses to grant an unknown model or a ceiling that it does not offer, but switches anything off', () => {
  expect(() => applySettingsChange({}, { ...pro, model: 'gone', enabled: true }, MODELS)).toThrow(
    'There is no model deep/gone',
  )
  expect(() => applySettingsChange({}, { ...pro, enabled: true, maxReasoningEffort: 'x' }, MODELS)).toThrow(
    'Choose one of: off, low, high, max.',
  )
  expect(applySettingsChange({}, { ...pro, enabled: false }, [])).toEqual({
    modelCapabilities: { 'deep/pro': { enabled: false } },
  })
})

it.each([
  { type: 'budget', tokens: 0 },
  { type: 'budget', tokens: 1.5 },
  { type: 'budget', token: 100 },
  { type: 'plan_approval', planApproval: 'never' },
  { ...pro, enabled: 'false' },
])('rejects the change %j', (change) => {
  expect(settingsChangeSchema.safeParse(change).success).toBe(false)
})
