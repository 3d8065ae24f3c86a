// How a member leaves a model that fails, and comes back to it.
import type { Edit } from '../edit.ts'
import type { Reason } from '../reasons.ts'
import { modelKey, outagesAt, placeOf, reaches, routeOf } from '../rules/routes.ts'
import { findSeat } from '../rules/seats.ts'
import { priceOf } from '../rules/spending.ts'
import { defined, type Member, type Outage, type Reach, type Route } from '../schema/index.ts'
import { isDown, moveHealth } from '../states.ts'

const KEPT_MOVES = 200
/** An outage is tried again after as long as it has lasted, within these bounds. */
const RETRY_MS = { least: 60_000, most: 30 * 60_000 }

const nextTry = (now: number, since: number) => now + Math.min(RETRY_MS.most, Math.max(RETRY_MS.least, now - since))

/** Its own route, then the user's fallbacks. A member without a route could not be brought back, and has none. */
export function routesOf({ team, fallbacks }: Edit, member: Member): Route[] {
  const { route } = member
  if (!route) return []
  if (member.outOfFallbacks) return [route]
  const isUsable = (key: string) => key !== modelKey(route) && (!team.moneyBudget || priceOf(team.prices, key))
  return [route, ...(fallbacks?.(member.agent) ?? []).filter((other) => isUsable(modelKey(other)))]
}

const placeIn = (routes: Route[], member: Member) => {
  const current = routeOf(member)
  return routes.findIndex((route) => current && modelKey(route) === modelKey(current))
}

export function recordOutage({ team, now }: Edit, reach: Reach, cause: Reason, retryAfterMs = 0): Outage {
  const isSame = (other: Reach) => reaches(other, reach) && reaches(reach, other)
  const { since = now, down = [] } = team.outages?.find(isSame) ?? {}
  const retryAt = Math.max(nextTry(now, since), now + retryAfterMs)
  const outage = { ...defined(reach), cause, since, at: now, retryAt, down: [...down] }
  team.outages = [...(team.outages ?? []).filter((other) => !isSame(other)), outage]
  return outage
}

/** A try that failed at once is no move, so one is recorded only where it differs from the last. */
function recordMove(edit: Edit, member: Member, cause?: Reason): void {
  const { team, now } = edit
  const route = routeOf(member)
  const from = member.movedTo ?? (member.route && modelKey(member.route))
  if (!route || !from || from === modelKey(route)) return
  const move = { at: now, member: member.name, from, to: modelKey(route) }
  if (member.fallback) member.movedTo = move.to
  else delete member.movedTo
  team.moves ??= []
  if (team.moves.push({ ...move, ...defined({ cause, taskId: member.job?.taskId }) }) > KEPT_MOVES) team.moves.shift()
  edit.emit('team-updated', { member: move.member, from, model: move.to })
}

/** Takes the first of these routes that is not known to fail. One member tries it for all. */
function takeFirstOpen({ team, now }: Edit, member: Member, routes: Route[]): boolean {
  const outages = (route: Route) => outagesAt(team, placeOf(member, route))
  const next = routes.find((route) => outages(route).every(({ retryAt }) => retryAt <= now))
  if (!next) return false
  for (const outage of outages(next)) outage.retryAt = nextTry(now, outage.since)
  const fallback = next === member.route ? undefined : next
  if (JSON.stringify(fallback) === JSON.stringify(member.fallback)) return true
  if (fallback) member.fallback = { ...fallback }
  else delete member.fallback
  delete member.usedRoute
  return true
}

const laterRoutes = (edit: Edit, member: Member) => {
  const routes = routesOf(edit, member)
  return routes.slice(placeIn(routes, member) + 1)
}

/** Whether there is a route further down its list that a fault of this reach leaves open. */
export const canFallBack = (edit: Edit, member: Member, reach: Reach): boolean =>
  laterRoutes(edit, member)
    .map((route) => placeOf(member, route))
    .some((place) => !reaches(reach, place) && outagesAt(edit.team, place).every(({ retryAt }) => retryAt <= edit.now))

/** Only ever down the list, so that failing models cannot hand a member to each other without end. */
export function fallBack(edit: Edit, member: Member, cause: Reason): boolean {
  const moved = takeFirstOpen(edit, member, laterRoutes(edit, member))
  if (moved) recordMove(edit, member, cause)
  return moved
}

/** The last fallback has failed too. The member fares as one that has none, and the result is when it may try. */
export function leaveFallbacks({ team, now }: Edit, member: Member): number {
  member.outOfFallbacks = true
  delete member.fallback
  delete member.usedRoute
  return Math.max(now, ...outagesAt(team, placeOf(member)).map(({ retryAt }) => retryAt))
}

/** Before a request: off a model that another has found to fail or the user has withdrawn, or back up the list. */
export function chooseRoute(edit: Edit, member: Member): void {
  if (!member.fallback && !edit.team.outages?.length) return
  const routes = routesOf(edit, member)
  const place = placeIn(routes, member)
  if (routes.length < 2 && !member.fallback) return
  const cause = outagesAt(edit.team, placeOf(member, routeOf(member)))[0]?.cause
  const open = takeFirstOpen(edit, member, member.health.kind === 'ok' || place < 0 ? routes : routes.slice(place))
  if (!open && place < 0) {
    delete member.fallback
    delete member.usedRoute
  }
  if (cause && placeIn(routes, member) > place) recordMove(edit, member, cause)
}

/** A request that began at `since` has been answered, which ends any outage there that was last seen before. */
export function routeWorks(edit: Edit, member: Member | undefined, place: Reach, since: number): void {
  const { team } = edit
  if (member) recordMove(edit, member)
  delete member?.outOfFallbacks
  delete member?.revived
  const over = outagesAt(team, place).filter(({ at }) => at <= since)
  if (over.length === 0) return
  team.outages = team.outages?.filter((outage) => !over.includes(outage))
  for (const name of over.flatMap(({ down }) => down)) {
    const who = findSeat(team, name)
    // Only once: a refusal wakes the captain, whose own answer would bring the member back to be refused again.
    if (!who || !isDown(who.seat) || who.member?.revived) continue
    moveHealth(who.seat, 'worked')
    if (who.member) who.member.revived = true
  }
}
