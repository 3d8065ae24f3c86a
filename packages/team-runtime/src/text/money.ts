import type { Cost } from '@agent-team/team-kernel'
import type { Locale } from '@agent-team/team-kernel/internal'

const formats = new Map<string, Intl.NumberFormat>()

/** One task can cost a fraction of a cent, so a small amount gets the places that it needs for two digits. */
export function money({ amount, currency, partial }: Cost, locale: Locale): string {
  const small = amount > 0 && amount < 0.1
  const key = `${locale} ${currency} ${small}`
  const options = { style: 'currency', currency, ...(small && { maximumSignificantDigits: 2 }) } as const
  const format = formats.get(key) ?? new Intl.NumberFormat(locale, options)
  formats.set(key, format)
  return `${partial ? '≥ ' : ''}${format.format(amount)}`
}
