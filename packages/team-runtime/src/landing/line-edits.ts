// What a change does to the lines of a file, and whether they survive another change.
import type { Change, Checkouts, ComparedFile, Sides } from '@agent-team/git-checkouts'
import { isSpareCopy } from './spare-copies.ts'

/** In a search for where lines have gone, so many files are read. */
export const READ_FILES = 200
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
  /** The lines do not show all that is taken away: the file is binary, the diff too long, or a removed line is. */
  unread: boolean
}

export const NO_LINES: Lines = { added: [], removed: [] }

export function remembered<K, T>(known: Map<K, Promise<T>>, key: K, read: () => Promise<T>): Promise<T> {
  const value = known.get(key) ?? read()
  known.set(key, value)
  return value
}

/** Reads each change and each pair of versions once. */
export class Edits {
  readonly checkouts: Checkouts
  readonly #files = new Map<string, Promise<ComparedFile[]>>()
  readonly #indexes = new Map<string, Promise<Record<'now' | 'former', Map<string, ComparedFile>>>>()
  readonly #edits = new Map<string, Promise<Edit>>()

  constructor(checkouts: Checkouts) {
    this.checkouts = checkouts
  }

  async files({ from, to }: Change): Promise<ComparedFile[]> {
    return from === to ? [] : remembered(this.#files, `${from} ${to}`, () => this.checkouts.compare({ from, to }))
  }

  #index(change: Change) {
    return remembered(this.#indexes, `${change.from} ${change.to}`, async () => {
      const files = await this.files(change)
      const by = (name: (file: ComparedFile) => string) => new Map(files.map((file) => [name(file), file]))
      return { now: by(({ path }) => path), former: by(formerName) }
    })
  }

  async file(change: Change, path: string): Promise<ComparedFile | undefined> {
    return (await this.#index(change)).now.get(path)
  }

  /** What has become of the file that was at `path`, even if that is a new name. */
  async fateOf(change: Change, path: string): Promise<ComparedFile | undefined> {
    return (await this.#index(change)).former.get(path)
  }

  async of(change: Change, path: string): Promise<Edit> {
    return this.between((await this.file(change, path)) ?? {})
  }

  between({ before, after }: Sides): Promise<Edit> {
    return remembered(this.#edits, `${before?.id} ${after?.id}`, async () => {
      const isSame = before?.id === after?.id
      const { lines = [], total = 0 } = isSame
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
      const isCut = total > READ_LINES || lines.some(({ cut, after }) => cut && after === undefined)
      return { blocks, ...joined(blocks), unread: isCut || (total === 0 && !isSame) }
    })
  }
}

export const formerName = ({ path, renamedFrom = path }: ComparedFile): string => renamedFrom

/** What a change does to other files than the one that was at `path`. Work that is only in a spare copy has not moved. */
export async function editsElsewhere(edits: Edits, change: Change, path?: string) {
  const others = (await edits.files(change)).filter(
    (file) => formerName(file) !== path && file.added > 0 && !isSpareCopy(file.path),
  )
  const all: (Lines & { path: string })[] = []
  for (const file of others.slice(0, READ_FILES))
    all.push({ path: formerName(file), ...net(await edits.between(file)) })
  return all
}

export const addedElsewhere = async (edits: Edits, change: Change, path: string): Promise<string[]> =>
  joined(await editsElsewhere(edits, change, path)).added

/** Without the lines that have only changed their place, indentation or end. */
export const net = ({ added, removed }: Lines): Lines => ({
  added: except(added, removed),
  removed: except(removed, added),
})

export const joined = (all: Lines[]): Lines => ({
  added: all.flatMap(({ added }) => added),
  removed: all.flatMap(({ removed }) => removed),
})

export const wordsOf = (lines: string[]): string[] =>
  lines.flatMap((line) => line.match(/(?:(?!\p{Script=Han})[\p{L}\p{N}_])+|\S/gu) ?? [])

export function except(items: string[], others: string[]): string[] {
  const known = new Set(others)
  return items.filter((item) => !known.has(item))
}

export const only = (items: string[], others: string[]): string[] => except(items, except(items, others))

/** The former lines of each block of `own` that `result` reverses. `meant` was done to the file on purpose since. */
export function linesBack(own: Edit, result: Lines, meant = NO_LINES): string[] {
  const [standing, deleted] = [new Set(except(net(own).added, meant.removed)), new Set(net(own).removed)]
  const [back, removed] = [new Set(except(net(result).added, meant.added)), new Set(net(result).removed)]
  return own.blocks.flatMap((block) => {
    const lines = block.added.filter((line) => standing.has(line) && letters([line]))
    const former = block.removed.filter((line) => deleted.has(line) && letters([line]))
    return former.every((line) => back.has(line)) && lines.every((line) => removed.has(line)) ? former : []
  })
}

/**
 * The lines that `theirs` added and `result` takes away. A line that is written anew counts as kept while the words that
 * they put into it are there. A word that `own` replaces, as in a renaming, may go.
 */
export function missingLines(theirs: Lines, result: Lines, own = NO_LINES): string[] {
  const removed = new Set(net(result).removed)
  const replaced = except(wordsOf(own.removed), wordsOf(own.added))
  const excused = new Set([...wordsOf([...theirs.removed, ...result.added]), ...replaced])
  return theirs.added.filter((line) => removed.has(line) && wordsOf([line]).some((word) => !excused.has(word)))
}

/** What no formatter changes. A brace is everywhere, and so weighs nothing. */
export const letters = (lines: string[]): string => lines.join('').replace(/[^\p{L}\p{N}]/gu, '')

/** A line is known by its letters, so that it is the same line after a formatter. */
export const keysOf = (lines: string[]): string[] => lines.map((line) => letters([line]))
