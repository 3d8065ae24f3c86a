import type { Reason } from '../reasons.ts'
import { type Price, type Prices, type Seat, sumUsage, type Team, type Usage } from '../schema/index.ts'
import { actualRoute, modelKey } from './routes.ts'
import { activeMembers, everyoneIn, seatsOf } from './seats.ts'

/** A seat or an attempt. */
export type Spender = Pick<Seat, 'usage' | 'usageByModel'> & { unmetered?: Seat['unmetered'] | true }

/** With `partial`, some tokens have no price or were never reported, and are left out. */
export interface Cost {
  amount: number
  currency: string
  partial?: true
}

const spendersOf = (team: Team): Spender[] => [team.captain, ...team.members]
export const allTokens = ({ fresh, cached, output }: Usage): number => fresh + cached + output

export const teamUsage = (team: Team): Usage => sumUsage(spendersOf(team).map(({ usage }) => usage))

/** Some of what they have used is unknown. */
export const isUnmetered = (spenders: readonly Spender[]): boolean => spenders.some(({ unmetered }) => unmetered)

/** The seats that the team's usage leaves out, by name. */
export const unmeteredSeats = (team: Team): string[] =>
  everyoneIn(team).flatMap(({ name, seat }) => (seat.unmetered ? name : []))

/** A seat whose spending no budget would see. */
export const beyondBudgets = (team: Team): string | undefined =>
  seatsOf(team).find(({ seat }) => seat.unmetered === 'now')?.name

/** What counts against a budget in tokens. Cached input, which costs a fraction, does not. */
export function budgetSpent(team: Team): number {
  const { fresh, output } = teamUsage(team)
  return fresh + output
}

export const priceOf = (prices: Prices | undefined, model: string): Price | undefined =>
  prices && Object.hasOwn(prices.models, model) ? prices.models[model] : undefined

/** Nothing if none of their tokens has a price. */
export function costOf(prices: Prices | undefined, spenders: readonly Spender[]): Cost | undefined {
  if (!prices) return undefined
  let [millionths, priced, used] = [0, 0, 0]
  for (const { usage, usageByModel = {} } of spenders) {
    used += allTokens(usage)
    for (const [model, part] of Object.entries(usageByModel)) {
      const price = priceOf(prices, model)
      if (!price) continue
      millionths += part.fresh * price.input + part.cached * price.cachedInput + part.output * price.output
      priced += allTokens(part)
    }
  }
  if (priced === 0) return undefined
  const partial = priced < used || isUnmetered(spenders)
  return { amount: millionths / 1e6, currency: prices.currency, ...(partial && { partial }) }
}

export const teamCost = (team: Team): Cost | undefined => costOf(team.prices, spendersOf(team))

/** The models that the team has used, and those that its members are about to. */
export const modelsOf = (team: Team): string[] => [
  ...new Set([
    ...spendersOf(team).flatMap(({ usageByModel = {} }) => Object.keys(usageByModel)),
    ...activeMembers(team).flatMap((member) => {
      const route = actualRoute(member)
      return route ? modelKey(route) : []
    }),
  ]),
]

/** Why a budget lets the team spend no more. One in money cannot be held while a model has no price. */
export function whyNoSpending(team: Team): Reason | undefined {
  const { budget, moneyBudget, prices } = team
  const model = moneyBudget && modelsOf(team).find((each) => !priceOf(prices, each))
  if (model) return { code: 'no_price', model }
  const currency = moneyBudget?.currency
  if (currency && prices && currency !== prices.currency) return { code: 'other_currency', currency }
  const cost = moneyBudget && teamCost(team)
  if (cost && cost.amount >= moneyBudget.amount)
    return { code: 'money_spent', amount: moneyBudget.amount, currency: cost.currency }
  return budget && budgetSpent(team) >= budget.tokens ? { code: 'budget_spent', count: budget.tokens } : undefined
}
