import { isEcho, isSameLesson } from '../text/gist.ts'
import { isHan } from '../text/words.ts'
import type { Entry } from './file.ts'

export interface Advice {
  id: string
  /** One line. */
  text: string
  confirmed: boolean
}

const MAX_ADVICE = 3
const MAX_TOKENS = 200
/** For all that is pinned, which every plan and brief pays for. */
export const PIN_TOKENS = 300

export const isConfirmed = ({ verdict }: Entry): boolean => verdict === 'useful' || verdict === 'revised'

/** The conditions of 0.1.32's `appliesWhen` are prose, which nothing here can test. */
const isOffered = (entry: Entry, now: number) =>
  entry.verdict !== 'useless' && (entry.expiresAt ?? Infinity) > now && !entry.appliesWhen?.length

/** Of entries that match one thing, those that may be shown, in the same order. */
export function offered(entries: Entry[], now: number): Entry[] {
  const retired = entries.filter(({ verdict }) => verdict === 'useless').map(({ practice }) => practice)
  // A shortened copy of a retired lesson is retired with it, unless someone has confirmed the copy.
  const repeatsRetired = (entry: Entry) =>
    retired.some((text) => (isConfirmed(entry) ? isSameLesson : isEcho)(entry.practice, text))
  return entries.filter((entry) => isOffered(entry, now) && !repeatsRetired(entry))
}

/** The user's first. */
export const pinnedIn = (entries: Entry[], now: number): Entry[] =>
  entries
    .filter((entry) => entry.pinned && isOffered(entry, now))
    .sort((a, b) => Number(a.pinned === 'captain') - Number(b.pinned === 'captain'))

export const pinsFit = (entries: Entry[], now: number): boolean =>
  within(
    pinnedIn(entries, now)
      .map(({ practice }) => practice)
      .join(''),
  ).tokens <= PIN_TOKENS

/** The first of them that fit a budget. */
export function pack(entries: Entry[], most = MAX_ADVICE, budget = MAX_TOKENS): Advice[] {
  const advice: Advice[] = []
  let left = budget
  for (const entry of entries) {
    if (advice.length === most) break
    const whole = entry.practice.replace(/[\s\p{Cc}]+/gu, ' ').trim()
    if (advice.some(({ text }) => isSameLesson(whole, text))) continue
    const { head, tokens } = within(whole, left)
    // Half a lesson can mislead, so only the best one is ever cut.
    if (head !== whole && advice.length) continue
    advice.push({ id: entry.id, text: head === whole ? whole : `${head}…`, confirmed: isConfirmed(entry) })
    left -= tokens
  }
  return advice
}

/** As much of a text as fits, at roughly four letters or one and a half Chinese characters to a token. */
function within(text: string, limit = Infinity): { head: string; tokens: number } {
  let head = ''
  let tokens = 0
  for (const char of text) {
    const cost = isHan(char) ? 0.7 : 0.25
    // A secret that is cut in two can no longer be recognised.
    if (tokens + cost > limit) return { head: head.replace(/(?<![!-~])[!-~]+$/, ''), tokens }
    head += char
    tokens += cost
  }
  return { head, tokens }
}
