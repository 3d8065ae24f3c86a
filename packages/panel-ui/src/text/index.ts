import {
  clockTime,
  countText,
  dateTime,
  LANDING_WORDS,
  leftOutText,
  money,
  seatName,
  toolsText,
} from '@agent-team/team-runtime/text'
import type { Cost, Roled, ToolClass } from '@agent-team/team-runtime/view'
import { createContext, useContext } from 'react'
import { CHANGE_STRINGS } from '../changes/strings.ts'
import { CHART_STRINGS } from '../graph/strings.ts'
import { WINDOW_STRINGS } from '../panel/strings.ts'
import type { Locale } from '../props.ts'
import { PRACTICE_STRINGS } from '../records/strings.ts'
import { en, type Strings } from './en.ts'
import { zh } from './zh.ts'

const UNITS = [
  ['d', 86_400],
  ['h', 3600],
  ['m', 60],
  ['s', 1],
] as const

function wording(locale: Locale, strings: Strings) {
  const compact = new Intl.NumberFormat(locale, { notation: 'compact', maximumSignificantDigits: 3 })
  // Chinese has no unit below 万, and a rounded number without one would look exact.
  const leastUnit = locale === 'zh' ? 10_000 : 1000
  const { units } = strings
  const unitOf = (seconds: number) => UNITS.find(([, size]) => seconds >= size) ?? UNITS[3]

  const amount = (value: number) => (value < leastUnit ? String(Math.round(value)) : compact.format(value))

  /** In its two largest units. */
  const duration = (ms: number): string => {
    const seconds = Math.max(0, Math.round(ms / 1000))
    const [unit, size] = unitOf(seconds)
    const smaller = UNITS.find(([, next]) => next < size)
    const rest = smaller ? Math.floor((seconds % size) / smaller[1]) : 0
    return `${Math.floor(seconds / size)}${units[unit]}${smaller && rest ? `${units.gap}${rest}${units[smaller[0]]}` : ''}`
  }

  return {
    ...strings,
    landing: LANDING_WORDS[locale],
    charts: CHART_STRINGS[locale],
    changes: CHANGE_STRINGS[locale],
    library: PRACTICE_STRINGS[locale],
    window: WINDOW_STRINGS[locale],
    locale,
    duration,
    /** Rounded outwards, in one unit: a forecast is not exact, and should not look it. */
    range(lowMs: number, highMs: number): string {
      const [unit, size] = unitOf(highMs / 1000 / 3)
      const step = unit === 's' ? 5 : 1
      const low = Math.floor(lowMs / 1000 / size / step) * step
      const high = Math.max(step, Math.ceil(highMs / 1000 / size / step) * step)
      if (low <= 0) return strings.under(`${high}${strings.forecastUnits[unit]}`)
      return `${low < high ? `${low}–` : ''}${high}${strings.forecastUnits[unit]}`
    },
    amount,
    /** Of tokens or requests. */
    count: (value: number, unmetered: unknown) => countText(value, unmetered, locale, amount),
    leftOut: (seats: string[]) => leftOutText(seats, locale),
    money: (cost: Cost) => money(cost, locale),
    tools: (tools: ToolClass[]) => toolsText(tools, locale),
    time: (at: number) => clockTime(at, locale),
    date: (at: number) => dateTime(at, locale),
    roleOf: ({ role, roleTitle }: Roled) => roleTitle?.[locale] ?? role,
    who: (name: string) => seatName(name, locale),
  }
}

export type Text = ReturnType<typeof wording>

export const TEXT: Record<Locale, Text> = { en: wording('en', en), zh: wording('zh', zh) }
export const TextContext = createContext(TEXT.en)
export const useText = (): Text => useContext(TextContext)
