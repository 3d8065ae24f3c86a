// What a member said before its last word on a task.
import type { Locale } from '@agent-team/team-kernel/internal'

const LABELS = {
  said: { en: 'Said before that:', zh: '此前的说明：' },
  rejected: { en: 'The rejected result that this amends:', zh: '此前被驳回的结果：' },
} satisfies Record<string, Record<Locale, string>>

/** A text of this length is not part of another by chance. */
const DISTINCT_CHARS = 40

const heading = (label: string) => `\n\n${label}\n`
const anyOf = (labels: Record<Locale, string>) => new RegExp(Object.values(labels).map(heading).join('|'))

/** Models write "see above", so what they said on the way is kept with a text, as far as it fits. */
export function withEarlier(text: string, earlier: string[], chars: number, locale: Locale, rejected = ''): string {
  let whole = text.trim()
  for (const part of earlier.flatMap((each) => each.split(anyOf(LABELS.said))).map((each) => each.trim())) {
    // A few words prove nothing by being in a longer text: "done" is in "not done".
    const holdsIt = part.includes(whole) && (!whole || whole.length >= DISTINCT_CHARS)
    const joined = holdsIt ? part : whole + heading(LABELS.said[locale]) + part
    if (!whole.includes(part) && joined.length <= chars) whole = joined
  }
  // It comes last, so that all of it can be cut off.
  const amended = whole ? whole + heading(LABELS.rejected[locale]) + rejected : rejected
  return whole.includes(rejected) || amended.length > chars ? whole : amended
}

export const withoutRejected = (result: string): string => result.split(anyOf(LABELS.rejected))[0] ?? ''

export const lastWord = (result: string): string => withoutRejected(result).split(anyOf(LABELS.said))[0] ?? ''

export const withoutLabels = (result: string): string => result.split(anyOf(LABELS.said)).join('\n\n')
