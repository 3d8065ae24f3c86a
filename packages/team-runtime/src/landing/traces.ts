// Whether a line lives on in other text, though it has been edited, moved or formatted.
import { keysOf, letters, wordsOf } from './line-edits.ts'

/** A word in more lines than this says nothing of where a line went, and counts as being in each. */
const COMMON_WORD_LINES = 200

const distinctWords = (line: string) => [...new Set(wordsOf([line]))]

/** Lines, indexed for many searches. */
export class Text {
  readonly lines: string[]
  readonly #places = new Map<string, number[]>()
  readonly #keys: Set<string>
  readonly #letters: string

  constructor(lines: string[]) {
    this.lines = lines
    for (const [at, line] of lines.entries())
      for (const word of distinctWords(line)) if (!this.#places.get(word)?.push(at)) this.#places.set(word, [at])
    const keys = keysOf(lines)
    this.#keys = new Set(keys)
    this.#letters = keys.join('')
  }

  hasWord(word: string): boolean {
    return this.#places.has(word)
  }

  hasLine(line: string): boolean {
    const key = letters([line])
    return !key || this.#keys.has(key)
  }

  /** Letter for letter, though a formatter may have parted it. */
  holds(line: string): boolean {
    return this.hasLine(line) || this.#letters.includes(letters([line]))
  }

  /** It holds the line, or one of its own has half the words. */
  hasTrace(line: string): boolean {
    if (this.hasLine(line)) return true
    const words = distinctWords(line)
    const shared = new Map<number, number>()
    let [common, best] = [0, 0]
    for (const word of words) {
      const [found, weight] = [this.#places.get(word) ?? [], letters([word]).length]
      if (found.length > COMMON_WORD_LINES) common += weight
      else
        for (const at of found) {
          const sum = (shared.get(at) ?? 0) + weight
          shared.set(at, sum)
          best = Math.max(best, sum)
        }
    }
    return (common + best) * 2 >= letters(words).length || this.holds(line)
  }
}

export function withoutTrace(lines: string[], written: string[]): string[] {
  const text = new Text(lines.length > 0 ? written : [])
  return lines.filter((line) => !text.hasTrace(line))
}

/** How much is `written` of a line's own words, which the `others` lack. Nothing for a line without any. */
export function ownShare(line: string, written: Text[], others: Text[]): number | undefined {
  const own = distinctWords(line).filter((word) => !others.some((text) => text.hasWord(word)))
  const kept = own.filter((word) => written.some((text) => text.hasWord(word)))
  return letters(own) ? letters(kept).length / letters(own).length : undefined
}
