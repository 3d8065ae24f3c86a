import type { Entry } from './file.ts'

/** The latest sources are enough to say what kind of task a lesson comes from. */
export const latestSources = ({ sources }: Entry): Entry['sources'] => sources.slice(-5)

export interface Hit {
  entry: Entry
  /** Higher for more terms, and for rarer ones. */
  score: number
}

const KNOWN_TERMS = 2000
const NONE: Hit[] = []

/**
 * Finds the entries that may bear on some words. It scans one text for each word when that is first asked for, which
 * costs far less than an index of all the words.
 */
export class Catalog {
  readonly #entries: Entry[]
  readonly #text: string
  readonly #ends: number[] = []
  readonly #found = new Map<string, number[]>()

  constructor(entries: Entry[], textOf: (entry: Entry) => string) {
    this.#entries = entries
    const texts = entries.map((entry) => textOf(entry).normalize('NFKC').toLowerCase())
    for (const { length } of texts) this.#ends.push((this.#ends.at(-1) ?? 0) + length + 1)
    this.#text = texts.join('\n')
  }

  /** Entries with a word that starts as one of the terms does, the best first. */
  find(terms: Iterable<string>, limit = Infinity): Hit[] {
    const scores = new Float64Array(this.#entries.length)
    for (const places of this.#placesOf(terms)) {
      const rarity = Math.log(1 + this.#entries.length / places.length)
      for (const place of places) scores[place]! += rarity
    }
    const least = scores.toSorted().at(-limit) || Number.MIN_VALUE
    return this.#entries
      .flatMap((entry, place) => (scores[place]! >= least ? { entry, score: scores[place]! } : NONE))
      .sort((a, b) => b.score - a.score)
      .slice(0, limit)
  }

  /** For each term, the entries that hold it. */
  #placesOf(terms: Iterable<string>): number[][] {
    // A stem may end in a letter that its word lacks: "retri" is of "retry".
    const starts = new Set(Array.from(terms, (term) => (term.length > 3 ? term.replace(/[ie]$/, '') : term)))
    const missing = [...starts].filter((start) => start && !this.#found.has(start))
    for (const start of missing) {
      const literal = start.replace(/[^\p{L}\p{N}]/gu, (sign) => `\\u{${sign.codePointAt(0)?.toString(16)}}`)
      const pattern = new RegExp(/^[a-z\d]/.test(start) ? `${literal}(?<![a-z\\d]${literal})` : literal, 'gu')
      const places: number[] = []
      for (let place = 0; pattern.test(this.#text); pattern.lastIndex = this.#ends[place]!) {
        while (this.#ends[place]! < pattern.lastIndex) place++
        places.push(place)
      }
      this.#found.set(start, places)
    }
    const found = Array.from(starts, (start) => this.#found.get(start) ?? [])
    if (this.#found.size > KNOWN_TERMS) this.#found.clear()
    return found
  }
}

/** One for each state of a library. */
function catalogOf(textOf: (entry: Entry) => string): (entries: Entry[]) => Catalog {
  const made = new WeakMap<Entry[], Catalog>()
  return (entries) => {
    const catalog = made.get(entries) ?? new Catalog(entries, textOf)
    made.set(entries, catalog)
    return catalog
  }
}

export const byTopic = catalogOf((entry) =>
  [entry.practice, ...latestSources(entry).flatMap(({ subject = '', files = [] }) => [subject, ...files])].join('\n'),
)

export const byFailure = catalogOf(({ practice, failures = [] }) =>
  [practice, ...failures.map(({ error }) => error)].join('\n'),
)
