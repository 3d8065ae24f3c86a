import type { Member, Outage, Reach, Route, Team } from '../schema/index.ts'

export const modelKey = ({ provider, model }: Pick<Route, 'provider' | 'model'>): string => `${provider}/${model}`

/** The route that its host is to use. */
export const routeOf = ({ fallback, route }: Member): Route | undefined => fallback ?? route

/** The route of its last real request, or else the one that it will use. */
export const actualRoute = (member: Member): Route | undefined => member.usedRoute ?? routeOf(member)

/** Where a member's requests go, or would go on this route. */
export const placeOf = (member: Member, route = actualRoute(member)): Reach => ({
  agent: member.agent,
  provider: route?.provider,
  model: route?.model,
})

export const reaches = ({ agent, provider, model }: Reach, place: Reach): boolean =>
  agent === place.agent && (!provider || provider === place.provider) && (!model || model === place.model)

export const outagesAt = ({ outages = [] }: Team, place: Reach): Outage[] =>
  outages.filter((outage) => reaches(outage, place))
