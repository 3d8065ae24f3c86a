// What is left of entries that a captain merges or rewords. Nothing that they said is lost.
import type { Failure } from '@agent-team/team-kernel/internal'
import type { Entry } from './file.ts'

export const ACTIONS = ['keep', 'retire', 'pin', 'unpin'] as const

/** One decision. Any but `retire` confirms the entry. Without an `id`, `text` is a new one. */
export interface Curation {
  id?: string
  action?: (typeof ACTIONS)[number]
  text?: string
  /** The entry that takes this one in, and to which `action` and `text` then apply. */
  mergeInto?: string
}

const KEPT_FAILURES = 4

export function withFailures({ failures: known = [] }: Entry, more: Failure[] = []): Failure[] | undefined {
  const all = [...known, ...more.filter(({ error }) => !known.some((other) => other.error === error))]
  return all.length > 0 ? all.slice(-KEPT_FAILURES) : undefined
}

const worded = ({ sources, practice }: Entry) => sources.map((source) => ({ wording: practice, ...source }))

export function merged(entry: Entry, into: Entry): Entry {
  const [failures, pinned] = [withFailures(into, entry.failures), into.pinned || entry.pinned]
  return {
    ...into,
    sources: [...into.sources, ...worded(entry)],
    formerly: [...(into.formerly ?? []), ...(entry.formerly ?? []), entry.practice],
    ...(failures && { failures }),
    ...(pinned && { pinned }),
  }
}

export const reworded = (entry: Entry, practice = entry.practice): Entry =>
  practice === entry.practice
    ? entry
    : { ...entry, practice, sources: worded(entry), formerly: [...(entry.formerly ?? []), entry.practice] }
