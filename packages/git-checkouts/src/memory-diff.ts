import { structuredPatch } from 'diff'
import type { ComparedFile, Sides, Version } from './port.ts'
import type { Reader } from './unified.ts'

const hunksOf = (before = '', after = '') => structuredPatch('', '', before, after, '', '', { context: 3 }).hunks

/** The diffs that `MemoryCheckouts` shows. */
export class MemoryDiffs {
  readonly #ids = new Map<string, string>()
  readonly #texts = new Map<string | undefined, string>()

  /** Only a file that is moved as it is counts as renamed. */
  compare(paths: string[], from: Map<string, string>, to: Map<string, string>): ComparedFile[] {
    const deleted = new Map(paths.filter((path) => !to.has(path)).map((path) => [from.get(path), path]))
    const files = paths.map((path): ComparedFile => {
      const renamedFrom = from.has(path) ? undefined : deleted.get(to.get(path))
      if (renamedFrom) deleted.delete(to.get(path))
      const texts = [from.get(renamedFrom ?? path), to.get(path)]
      const [before, after] = texts.map((text) => this.versionOf(text))
      const binary = texts.some((text) => text?.includes('\0'))
      const lines = binary ? [] : hunksOf(...texts).flatMap((hunk) => hunk.lines)
      const count = (sign: string) => lines.filter((line) => line.startsWith(sign)).length
      const status = !before ? 'added' : after ? 'changed' : 'deleted'
      return {
        path,
        renamedFrom,
        status,
        added: count('+'),
        removed: count('-'),
        ...(binary && { binary }),
        before,
        after,
      }
    })
    const moved = new Set(files.map(({ renamedFrom }) => renamedFrom))
    return files.filter(({ path }) => !moved.has(path))
  }

  read<T>({ before, after }: Sides, reader: Reader<T>): T {
    const texts = [before, after].map((side) => this.#texts.get(side?.id))
    for (const { oldStart, newStart, lines } of texts.some((text) => text?.includes('\0')) ? [] : hunksOf(...texts))
      for (const line of [`@@ -${oldStart} +${newStart} @@`, ...lines])
        reader.take(line.charAt(0), () => ({ text: line.slice(1) }))
    return reader.result()
  }

  versionOf(text: string | undefined): Version | undefined {
    if (text === undefined) return undefined
    const id = this.#ids.get(text) ?? `c${this.#ids.size + 1}`
    this.#ids.set(text, id)
    this.#texts.set(id, text)
    return { id, kind: 'file' }
  }
}
