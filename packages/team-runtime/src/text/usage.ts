import type { Locale } from '@agent-team/team-kernel/internal'
import { CATALOGUES, seatName, spaced } from './naming.ts'

/** A count of tokens or requests. If some were never reported it is only a lower bound, and none at all is not 0. */
export function countText(
  count: number,
  unmetered: unknown,
  locale: Locale,
  format: (count: number) => string,
): string {
  if (!unmetered) return format(count)
  return count > 0 ? `≥ ${format(count)}` : CATALOGUES[locale].unknown
}

/** What goes with a total that these seats are no part of. */
export function leftOutText(seats: readonly string[], locale: Locale): string {
  const words = CATALOGUES[locale]
  return spaced(words.leftOut(seats.map((name) => seatName(name, locale)).join(words.comma)), locale)
}
