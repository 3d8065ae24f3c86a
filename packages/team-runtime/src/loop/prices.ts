import type { Signal, Team } from '@agent-team/team-kernel'
import type { Prices } from '@agent-team/team-kernel/internal'
import type { Host } from '../host.ts'
import { DEFAULT_CURRENCY, type TeamSettings } from '../settings.ts'

/** The user's prices, over those of the host if these are in the same currency. */
export function pricesInForce({ prices: users = {}, currency: chosen }: TeamSettings, host: Host): Prices | undefined {
  const hosts = host.prices?.()
  const currency = chosen ?? hosts?.currency ?? DEFAULT_CURRENCY
  const all = Object.entries({ ...(hosts?.currency === currency && hosts.models), ...users })
  const models = all.flatMap(([model, price]) => (price ? [[model, price] as const] : []))
  return models.length > 0 ? { currency, models: Object.fromEntries(models) } : undefined
}

/** What brings a team's own copy up to date, if it is not. */
export const repricing = (team: Team, prices: Prices | undefined): Signal[] =>
  team.phase === 'archived' || JSON.stringify(team.prices) === JSON.stringify(prices)
    ? []
    : [{ type: 'priced', prices }]
