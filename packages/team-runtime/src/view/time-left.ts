import type { Team } from '@agent-team/team-kernel'
import { beyondBudgets, isOpen, seatsOf } from '@agent-team/team-kernel/internal'
import { waitOf } from './health.ts'
import type { ViewSource } from './source.ts'
import type { Forecast } from './types.ts'

type Source = { learning: Pick<ViewSource['learning'], 'forecast'>; limits: ViewSource['limits'] }

/** When the last retry is due, or the provider takes requests again. */
function lastWait({ limits }: Source, team: Team): number {
  const seats = seatsOf(team).map((who) => waitOf(team, who, limits))
  return Math.max(
    0,
    ...(team.throttles ?? []).map(({ until }) => until),
    ...seats.map((wait) => (wait?.kind === 'retry' ? wait.at : 0)),
    ...team.tasks.flatMap((task) => (isOpen(task) && task.retryAt) || []),
  )
}

/** The team cannot end before a known wait does. Other work may go on meanwhile, so at worst all of it is added. */
export function timeLeft(source: Source, team: Team, now: number): Forecast | undefined {
  const forecast = source.learning.forecast(team, now, source.limits.maxConcurrent)
  if (!forecast) return undefined
  const { lowMs, highMs, calibrated } = forecast
  const tokens = beyondBudgets(team) ? undefined : forecast.tokens
  const waitsUntil = lastWait(source, team)
  const waitMs = waitsUntil - now
  if (waitMs <= 0) return { lowMs, highMs, calibrated, tokens }
  return { lowMs: Math.max(lowMs, waitMs), highMs: highMs + waitMs, waitsUntil, calibrated, tokens }
}
