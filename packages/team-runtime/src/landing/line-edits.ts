// What a change does to the lines of a file, and whether they survive another change.
import type { Change, Checkouts, ComparedFile, Sides } from '@agent-team/git-checkouts'

/** Of one file's diff, so many lines are read. */
const READ_LINES = 20_000

/** Trimmed, and without the blank ones. */
export interface Lines {
  added: string[]
  removed: string[]
}

export interface Edit extends Lines {
  /** The same, parted where unchanged lines lie between. */
  blocks: Lines[]
}

export const NO_LINES: Lines = { added: [], removed: [] }

function remembered<T>(known: Map<string, Promise<T>>, key: string, read: () => Promise<T>): Promise<T> {
  const value = known.get(key) ?? read()
  known.set(key, value)
  return value
}

/** Reads each change and each pair of versions once. */
export class Edits {
  readonly checkouts: Checkouts
  readonly #files = new Map<string, Promise<ComparedFile[]>>()
  readonly #edits = new Map<string, Promise<Edit>>()

  constructor(checkouts: Checkouts) {
    this.checkouts = checkouts
  }

  async files({ from, to }: Change): Promise<ComparedFile[]> {
    return from === to ? [] : remembered(this.#files, `${from} ${to}`, () => this.checkouts.compare({ from, to }))
  }

  async file(change: Change, path: string): Promise<ComparedFile | undefined> {
    return (await this.files(change)).find((file) => file.path === path)
  }

  async of(change: Change, path: string): Promise<Edit> {
    return this.between((await this.file(change, path)) ?? {})
  }

  between({ before, after }: Sides): Promise<Edit> {
    return remembered(this.#edits, `${before?.id} ${after?.id}`, async () => {
      const isSame = before?.id === after?.id
      const { lines = [] } = isSame
        ? {}
        : await this.checkouts.lines({ before, after }, { offset: 0, limit: READ_LINES })
      const blocks: Lines[] = []
      let block: Lines | undefined
      for (const line of lines) {
        const text = line.text.trim()
        if (line.before !== undefined && line.after !== undefined) block = undefined
        else if (text) {
          if (!block) blocks.push((block = { added: [], removed: [] }))
          block[line.before === undefined ? 'added' : 'removed'].push(text)
        }
      }
      return { blocks, ...joined(blocks) }
    })
  }
}

export const joined = (all: Lines[]): Lines => ({
  added: all.flatMap(({ added }) => added),
  removed: all.flatMap(({ removed }) => removed),
})

const wordsOf = (lines: string[]) =>
  lines.flatMap((line) => line.match(/(?:(?!\p{Script=Han})[\p{L}\p{N}_])+|\S/gu) ?? [])

export function except(items: string[], others: string[]): string[] {
  const known = new Set(others)
  return items.filter((item) => !known.has(item))
}

/**
 * The lines that `theirs` added and `result` takes away. A line that is written anew counts as kept while the words that
 * they put into it are there. A word that `own` replaces, as in a renaming, may go.
 */
export function missingLines(theirs: Lines, result: Lines, own = NO_LINES): string[] {
  const removed = new Set(except(result.removed, result.added))
  const replaced = except(wordsOf(own.removed), wordsOf(own.added))
  const excused = new Set([...wordsOf([...theirs.removed, ...result.added]), ...replaced])
  return theirs.added.filter((line) => removed.has(line) && wordsOf([line]).some((word) => !excused.has(word)))
}

/** What no formatter changes. A brace is everywhere, and so weighs nothing. */
export const letters = (lines: string[]): string => lines.join('').replace(/[^\p{L}\p{N}]/gu, '')

/** A word in more lines than this says nothing of where a line went, and counts as being in each. */
const COMMON_WORD_LINES = 200

/** The lines of which no line in `written` has half the words, so that they have been neither edited nor moved. */
export function withoutTrace(lines: string[], written: string[]): string[] {
  const places = written.flatMap((line, at) => [...new Set(wordsOf([line]))].map((word) => ({ word, at })))
  const placesOf = Map.groupBy(places, ({ word }) => word)
  // A formatter may have parted a line.
  const whole = letters(written)
  return lines.filter((line) => {
    if (whole.includes(letters([line]))) return false
    const words = [...new Set(wordsOf([line]))]
    const shared = new Map<number, number>()
    let [common, best] = [0, 0]
    for (const word of words) {
      const [found, weight] = [placesOf.get(word) ?? [], letters([word]).length]
      if (found.length > COMMON_WORD_LINES) common += weight
      else
        for (const { at } of found) {
          const sum = (shared.get(at) ?? 0) + weight
          shared.set(at, sum)
          best = Math.max(best, sum)
        }
    }
    return (common + best) * 2 < letters(words).length
  })
}
