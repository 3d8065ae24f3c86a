import type { Price } from '@agent-team/team-kernel'

export interface Bilingual<T = string> {
  zh: T
  en: T
}

/** What a role asks most of a model. Advice for the user: it never chooses a route. */
export type ModelKind = 'reasoning' | 'coding' | 'context' | 'writing' | 'fast'

export interface RoleText {
  slogan: string
  way: string
  deliverables: string
  principles: string
}

export interface RoleView {
  id: string
  title: Bilingual
  text: Bilingual<RoleText>
  suits: ModelKind
}

export interface ModelGrant {
  enabled: boolean
  /** Without it, every effort that the model offers is allowed. */
  maxReasoningEffort?: string
}

export interface ModelView {
  provider: string
  model: string
  name?: string
  /** From least to most. Empty for a model without reasoning. */
  efforts: { id: string; name: string }[]
  defaultEffort?: string
  grant: ModelGrant
  price?: Price
}

export type PlanApproval = 'on_request' | 'always'

export interface SettingsView {
  roles: RoleView[]
  models: ModelView[]
  planApproval: PlanApproval
  /** The budget that each new team starts with. */
  budgetTokens?: number
  budgetMoney?: number
  /** Of the prices and of `budgetMoney`. */
  currency?: string
  /** `provider/model`, in the order in which a member tries them. */
  fallbackModels?: string[]
}

/** Only what the user changed, so that a page with old values cannot put them back. */
export type SettingsChange =
  /** A model that is switched on keeps its ceiling. If it has none, it gets its usual effort as one. */
  | { type: 'allow'; provider: string; model: string; enabled: boolean }
  /** Leaves the model on or off. Without `maxReasoningEffort`, it lifts the ceiling. */
  | { type: 'ceiling'; provider: string; model: string; maxReasoningEffort?: string }
  /** Both at once. */
  | ({ type: 'grant'; provider: string; model: string } & ModelGrant)
  | { type: 'plan_approval'; planApproval: PlanApproval }
  /** Without `tokens`, new teams have no budget. */
  | { type: 'budget'; tokens?: number }
  | { type: 'money_budget'; amount?: number }
  | { type: 'price'; provider: string; model: string; price?: Price }
  /** No amount is converted. */
  | { type: 'currency'; currency: string }
  | { type: 'fallback'; provider: string; model: string; place: 'first' | 'last' | 'none' }

/** Both calls reject with an error whose message can be shown to the user. */
export interface SettingsClient {
  load(): Promise<SettingsView>
  /** Resolves with the settings in force once the change is stored. */
  save(change: SettingsChange): Promise<SettingsView>
}
