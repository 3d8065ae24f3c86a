import { topicTerms } from '../text/words.ts'
import { byTopic } from './catalog.ts'
import type { Entry } from './file.ts'
import { remediesIn } from './remedies.ts'

const NEAREST = 2

/** Entries that may say the same in other words, or the opposite: those of the same failure, then of the same words. */
export function nearestTo(entry: Entry, entries: Entry[]): Entry[] {
  const terms = new Set(topicTerms(entry.practice))
  const alike = byTopic(entries)
    .find(terms, 10)
    .flatMap(({ entry: other }) =>
      new Set(topicTerms(other.practice).filter((term) => terms.has(term))).size >= 2 ? other : [],
    )
  const sameFailure = (entry.failures ?? []).flatMap((failure) => remediesIn(entries, failure))
  return [...new Set([...sameFailure, ...alike])].filter((other) => other !== entry).slice(0, NEAREST)
}
