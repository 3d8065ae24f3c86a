// The diffs that `MemoryCheckouts` shows. There a content's name is its text.
import { structuredPatch } from 'diff'
import type { ComparedFile, Sides, Version } from './port.ts'
import type { Reader } from './unified.ts'

const hunksOf = ({ before, after }: Sides) =>
  structuredPatch('', '', before?.id ?? '', after?.id ?? '', '', '', { context: 3 }).hunks

export function readDiff<T>(sides: Sides, reader: Reader<T>): T {
  for (const { oldStart, newStart, lines } of hunksOf(sides))
    for (const line of [`@@ -${oldStart} +${newStart} @@`, ...lines])
      reader.take(line.charAt(0), () => ({ text: line.slice(1) }))
  return reader.result()
}

/** Only a file that is moved as it is counts as renamed. */
export function comparedFiles(paths: string[], from: Map<string, string>, to: Map<string, string>): ComparedFile[] {
  const version = (id: string | undefined): Version | undefined => (id === undefined ? undefined : { id, kind: 'file' })
  const deleted = new Map(paths.filter((path) => !to.has(path)).map((path) => [from.get(path), path]))
  const files = paths.map((path): ComparedFile => {
    const renamedFrom = from.has(path) ? undefined : deleted.get(to.get(path))
    if (renamedFrom) deleted.delete(to.get(path))
    const sides = { before: version(from.get(renamedFrom ?? path)), after: version(to.get(path)) }
    const binary = [sides.before, sides.after].some((side) => side?.id.includes('\0'))
    const lines = binary ? [] : hunksOf(sides).flatMap((hunk) => hunk.lines)
    const count = (sign: string) => lines.filter((line) => line.startsWith(sign)).length
    const status = !sides.before ? 'added' : sides.after ? 'changed' : 'deleted'
    return { path, renamedFrom, status, added: count('+'), removed: count('-'), ...(binary && { binary }), ...sides }
  })
  const moved = new Set(files.map(({ renamedFrom }) => renamedFrom))
  return files.filter(({ path }) => !moved.has(path))
}
