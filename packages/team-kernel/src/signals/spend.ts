import type { Edit } from '../edit.ts'
import { actualRoute, modelKey, placeOf } from '../rules/routes.ts'
import { type Seated, worksForTeam } from '../rules/seats.ts'
import { priceOf, type Spender } from '../rules/spending.ts'
import { isFinished } from '../rules/tasks.ts'
import { noUsage, sumUsage, type Usage } from '../schema/index.ts'
import { moveHealth } from '../states.ts'
import { markUnmetered, namedAttempt } from '../transitions/attempts.ts'
import { measure } from '../transitions/conversation.ts'
import { pause } from '../transitions/phase.ts'
import { routeWorks } from '../transitions/routes.ts'
import type { SignalOf } from './signal.ts'

function charge(spender: Spender, usage: Usage, model: string | undefined): void {
  spender.usage = sumUsage([spender.usage, usage])
  if (!model) return
  spender.usageByModel ??= {}
  spender.usageByModel[model] = sumUsage([spender.usageByModel[model] ?? noUsage(), usage])
}

export function meter(edit: Edit, { seat }: Seated, { reports }: SignalOf<'metered'>): void {
  if (!reports) seat.unmetered = 'now'
  else if (seat.unmetered) seat.unmetered = 'earlier'
  markUnmetered(edit, seat)
}

/** One request has been answered. */
export function spend(edit: Edit, who: Seated, signal: SignalOf<'spent'>): void {
  const { name, seat, member } = who
  const { usage, since = edit.now } = signal
  if (member && signal.route) member.usedRoute = signal.route
  const route = member ? actualRoute(member) : signal.route
  const model = route && modelKey(route)
  routeWorks(edit, member, member ? placeOf(member) : { ...route }, since)
  // What the user and the captain go on to talk about is not the team's spending.
  if (!worksForTeam(who) && isFinished(edit.snapshot())) return
  seat.steps++
  if (seat.turn && !seat.turn.stop) moveHealth(seat, 'worked')
  // The steps of a host that reports no usage are only signs of progress, and need not be its requests.
  if (seat.unmetered !== 'now') {
    charge(seat, usage, model)
    const attempt = namedAttempt(edit, signal)
    if (attempt) charge(attempt, usage, model)
    if (attempt?.member === name) attempt.steps++
    if (member?.started) measure(member, usage, priceOf(edit.team.prices, model ?? ''))
  }
  if (seat.steps >= edit.limits.maxSteps && worksForTeam(who))
    pause(edit, 'limit', { code: 'many_requests', name, count: seat.steps })
}

/** It is paid for, and says nothing of the member's work or of its present conversation. */
export function spendAside(edit: Edit, { seat, member }: Seated, signal: SignalOf<'spent_aside'>): void {
  const route = signal.route ?? (member && actualRoute(member))
  if (!isFinished(edit.snapshot())) charge(seat, signal.usage, route && modelKey(route))
}
