import type { Locale } from '@agent-team/team-kernel/internal'
import type { Catalogue } from './catalogue.ts'
import { en } from './en.ts'
import { zh } from './zh.ts'

export const CATALOGUES: Record<Locale, Catalogue> = { en, zh }

/** What the reader calls things. Where it gives nothing, the id or name stands. */
export interface Naming {
  task?(id: string): string | undefined
  seat?(name: string): string | undefined
  role?(role: string): string | undefined
  /** Sets a shell command apart from the words around it. Without this it goes in quotes. */
  command?(text: string): string
}

/** A title goes in quotes, and an id bare. */
export function taskName(id: string, naming: Naming): string {
  const title = naming.task?.(id) ?? id
  return /^t\d+$/.test(title) ? title : `“${title}”`
}

/** `captain` and `user` are reserved, so no member has these names. */
export const seatName = (name: string, locale: Locale, naming: Naming = {}): string =>
  naming.seat?.(name) ?? (name === 'captain' || name === 'user' ? CATALOGUES[locale][name] : name)

/** Chinese sets a space beside a Latin name and none beside a Chinese one, and a sentence cannot know which it gets. */
export const spaced = (sentence: string, locale: Locale): string =>
  locale === 'zh' ? sentence.replace(/(?<=[\p{sc=Han}“”，：]) (?=[\p{sc=Han}“”])/gu, '') : sentence
