import { modelKey, price, prices, ROLE_TITLES, refusal } from '@agent-team/team-kernel/internal'
import { z } from 'zod'
import type { ModelInfo } from './host.ts'
import { ROLE_IDS, ROLES } from './roles.ts'
import { findModel } from './routing.ts'
import type { ModelGrant, SettingsChange, SettingsView } from './view/settings-types.ts'

const grant = z.object({ enabled: z.boolean(), maxReasoningEffort: z.string().min(1).optional() })
const ofModel = z.strictObject({ provider: z.string().min(1), model: z.string().min(1) })
const planApproval = z.enum(['on_request', 'always'])

export const DEFAULT_CURRENCY = 'USD'

export const teamSettingsSchema = z.object({
  /** By `provider/model`. */
  modelCapabilities: z.record(z.string(), grant).optional(),
  planApproval: planApproval.optional(),
  /** 0 is "no budget", which lets saved settings lift one that the config sets. `overlaySettings` never returns it. */
  budgetTokens: z.int().nonnegative().optional(),
  /** The same in money. */
  budgetMoney: z.number().nonnegative().optional(),
  /** By `provider/model`. `null` lifts one that the config or the host gives. */
  prices: z.record(z.string(), price.nullable()).optional(),
  currency: prices.shape.currency.optional(),
  /** `provider/model`, in the order in which a member tries them. Only granted ones are used. */
  fallbackModels: z.array(z.string()).optional(),
})
export type TeamSettings = z.infer<typeof teamSettingsSchema>

export const settingsChangeSchema: z.ZodType<SettingsChange> = z.discriminatedUnion('type', [
  ofModel.extend({ type: z.literal('allow'), enabled: grant.shape.enabled }),
  ofModel.extend({ type: z.literal('ceiling'), maxReasoningEffort: grant.shape.maxReasoningEffort }),
  ofModel.extend({ type: z.literal('grant'), ...grant.shape }),
  z.strictObject({ type: z.literal('plan_approval'), planApproval }),
  z.strictObject({ type: z.literal('budget'), tokens: z.int().positive().optional() }),
  z.strictObject({ type: z.literal('money_budget'), amount: z.number().positive().optional() }),
  ofModel.extend({ type: z.literal('price'), price: price.optional() }),
  z.strictObject({ type: z.literal('currency'), currency: prices.shape.currency }),
  ofModel.extend({ type: z.literal('fallback'), place: z.enum(['first', 'last', 'none']) }),
])

type GrantChange = Extract<SettingsChange, { type: 'allow' | 'ceiling' | 'grant' }>

function grantAfter(change: GrantChange, now: ModelGrant, info?: ModelInfo): ModelGrant {
  if (change.type === 'grant') return change
  if (change.type === 'ceiling') return { enabled: now.enabled, maxReasoningEffort: change.maxReasoningEffort }
  if (!change.enabled || now.enabled) return { ...now, enabled: change.enabled }
  // Switching on allows no more than the model's usual effort until the user says so.
  const offered = (effort: string | undefined) => info?.efforts.find(({ id }) => id === effort)?.id
  return { enabled: true, maxReasoningEffort: offered(now.maxReasoningEffort) ?? offered(info?.defaultEffort) }
}

function fallbacksAfter(settings: TeamSettings, model: string, place: 'first' | 'last' | 'none'): string[] {
  const others = (settings.fallbackModels ?? []).filter((other) => other !== model)
  if (place === 'none') return others
  if (!settings.modelCapabilities?.[model]?.enabled)
    throw refusal({ code: 'model_not_granted', model, choices: 'Switch it on first.' })
  return place === 'first' ? [model, ...others] : [...others, model]
}

/** The saved settings after one change by the user. `config` is what they are laid over. */
export function applySettingsChange(
  saved: TeamSettings,
  change: SettingsChange,
  models: readonly ModelInfo[],
  config: TeamSettings = {},
): TeamSettings {
  if (change.type === 'plan_approval') return { ...saved, planApproval: change.planApproval }
  if (change.type === 'budget') return { ...saved, budgetTokens: change.tokens ?? 0 }
  if (change.type === 'money_budget') return { ...saved, budgetMoney: change.amount ?? 0 }
  if (change.type === 'currency') return { ...saved, currency: change.currency }

  const key = modelKey(change)
  if (change.type === 'price') return { ...saved, prices: { ...saved.prices, [key]: change.price ?? null } }
  const inForce = overlaySettings(config, saved)
  if (change.type === 'fallback') return { ...saved, fallbackModels: fallbacksAfter(inForce, key, change.place) }
  const info = findModel(models, change)
  const now = inForce.modelCapabilities?.[key] ?? { enabled: false }
  const { enabled, maxReasoningEffort } = grantAfter(change, now, info)
  // Switching off always works, even for a model or a ceiling that the host has since dropped.
  if (enabled || change.type === 'ceiling') {
    if (!info) throw refusal({ code: 'model_unknown', model: key, choices: 'Reload the settings.' })
    const offered = info.efforts.map((effort) => effort.id)
    if (maxReasoningEffort !== undefined && !offered.includes(maxReasoningEffort)) {
      const choices = offered.length ? `Choose one of: ${offered.join(', ')}.` : 'It has no reasoning efforts.'
      throw refusal({ code: 'bad_effort', model: key, choices })
    }
  }
  const entry = maxReasoningEffort === undefined ? { enabled } : { enabled, maxReasoningEffort }
  return { ...saved, modelCapabilities: { ...saved.modelCapabilities, [key]: entry } }
}

/** The settings in force: what the user saved wins over the config, model by model. */
export function overlaySettings(config: TeamSettings, saved: TeamSettings): TeamSettings {
  const budgetTokens = saved.budgetTokens ?? config.budgetTokens
  const budgetMoney = saved.budgetMoney ?? config.budgetMoney
  const currency = saved.currency ?? config.currency
  const fallbackModels = saved.fallbackModels ?? config.fallbackModels
  return {
    modelCapabilities: { ...config.modelCapabilities, ...saved.modelCapabilities },
    planApproval: saved.planApproval ?? config.planApproval ?? 'on_request',
    ...(budgetTokens ? { budgetTokens } : {}),
    ...(budgetMoney ? { budgetMoney } : {}),
    ...((config.prices ?? saved.prices) && { prices: { ...config.prices, ...saved.prices } }),
    ...(currency && { currency }),
    ...(fallbackModels && { fallbackModels }),
  }
}

export function settingsView(settings: TeamSettings, models: readonly ModelInfo[]): SettingsView {
  return {
    roles: ROLE_IDS.map((id) => ({ id, title: ROLE_TITLES[id], ...ROLES[id] })),
    models: models.map((info) => ({
      ...info,
      grant: settings.modelCapabilities?.[modelKey(info)] ?? { enabled: false },
      price: settings.prices?.[modelKey(info)] ?? undefined,
    })),
    currency: settings.currency ?? DEFAULT_CURRENCY,
    fallbackModels: settings.fallbackModels ?? [],
    budgetMoney: settings.budgetMoney || undefined,
    planApproval: settings.planApproval ?? 'on_request',
    ...(settings.budgetTokens ? { budgetTokens: settings.budgetTokens } : {}),
  }
}
