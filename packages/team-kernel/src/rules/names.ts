import type { Team } from '../schema/index.ts'

export type Locale = 'zh' | 'en'

export const ROLE_TITLES = {
  captain: { zh: '队长', en: 'Captain' },
  commissar: { zh: '政委', en: 'Commissar' },
  researcher: { zh: '侦察参谋', en: 'Researcher' },
  engineer: { zh: '技术员', en: 'Engineer' },
  qa: { zh: '质检员', en: 'QA' },
  designer: { zh: '文宣干事', en: 'Designer' },
  data: { zh: '情报分析员', en: 'Data analyst' },
  docs: { zh: '文书', en: 'Writer' },
  security: { zh: '警卫员', en: 'Security' },
  reviewer: { zh: '审查员', en: 'Reviewer' },
  operator: { zh: '后勤保障员', en: 'Operator' },
} as const

type PresetRole = keyof typeof ROLE_TITLES

/** Two names or roles that fold to the same text are the same. */
export const fold = (name: string): string => name.normalize('NFKC').trim().toLowerCase()

const PRESETS = new Map<string, PresetRole>([['政治委员', 'commissar']])
for (const id of Object.keys(ROLE_TITLES) as PresetRole[])
  for (const word of [id, ROLE_TITLES[id].zh, ROLE_TITLES[id].en]) PRESETS.set(fold(word), id)

/** A preset is named by its id or by its title in either language. */
export const presetRole = (role: string): PresetRole | undefined => PRESETS.get(fold(role))

/** The language of the team's own words, such as default names. */
export function teamLocale({ language, goal }: Pick<Team, 'language' | 'goal'>): Locale {
  if (language) return /^zh|chinese|mandarin|中文|汉语|漢語/i.test(language) ? 'zh' : 'en'
  return /\p{Script=Han}/u.test(goal) && !/[\p{Script=Hiragana}\p{Script=Katakana}]/u.test(goal) ? 'zh' : 'en'
}

function firstFree(candidate: (count: number) => string, taken: (text: string) => boolean): string {
  for (let count = 1; ; count++) if (!taken(candidate(count))) return candidate(count)
}

export function defaultName(role: string, locale: Locale, taken: (name: string) => boolean): string {
  const preset = presetRole(role)
  const title = preset && locale === 'zh' ? ROLE_TITLES[preset].zh : (preset ?? Array.from(role).slice(0, 24).join(''))
  const ordinal = (count: number) => (locale === 'zh' ? `${'一二三四五六七八九十'[count - 1] ?? count}号` : count)
  return firstFree((count) => (count === 1 ? title : `${title} ${ordinal(count)}`), taken)
}

const UNUSABLE_KEY = /^(captain|con|prn|aux|nul|com\d|lpt\d)$/

/** A file name for a member's mailbox that is safe on every system and differs from those `taken`. */
export function mailboxKey(name: string, taken: readonly string[] = []): string {
  const words = fold(name).match(/[\p{L}\p{N}]+/gu) ?? ['member']
  const stem = Array.from(words.join('-')).slice(0, 40).join('')
  return firstFree(
    (count) => (count === 1 ? stem : `${stem}-${count}`),
    (key) => UNUSABLE_KEY.test(key) || taken.includes(key),
  )
}
