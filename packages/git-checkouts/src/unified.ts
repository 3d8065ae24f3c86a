// Reads a unified diff of one file, a line at a time, so that a diff of any length takes little memory.
import type { DiffLine, LinePage, LinePlace, Stretch } from './port.ts'

/** What is kept of one line of a file. */
export const LINE_CHARS = 2000

/** `text` is what follows the sign, without the line feed. `cut`: the line goes on. */
export type Decoded = Pick<DiffLine, 'text' | 'cut' | 'notUtf8'>

/** Is given each line of the diff. `decode` is called only for one whose text is needed. */
export interface Reader<T> {
  take(sign: string, decode: () => Decoded): void
  result(): T
}

type Numbered = Pick<DiffLine, 'before' | 'after'>

/** Counts the lines of both sides. `visit` gets each line of a hunk, or nothing for "\ No newline at end of file". */
function counting(visit: (line: Numbered | undefined, decode: () => Decoded) => void): Reader<unknown>['take'] {
  let next: Required<Numbered> | undefined
  return (sign, decode) => {
    if (sign === '@') {
      const [, before, after] = /^@ -(\d+)\S* \+(\d+)/.exec(decode().text) ?? []
      next = { before: Number(before), after: Number(after) }
    } else if (next && sign === '\\') visit(undefined, decode)
    else if (next && sign)
      visit({ ...(sign !== '+' && { before: next.before++ }), ...(sign !== '-' && { after: next.after++ }) }, decode)
  }
}

function lineOf(numbers: Numbered, { text, ...marks }: Decoded): DiffLine {
  const crlf = !marks.cut && text.endsWith('\r')
  const bare = crlf ? text.slice(0, -1) : text
  const cut = bare.length > LINE_CHARS && { text: bare.slice(0, LINE_CHARS).replace(/\p{Surrogate}$/u, ''), cut: true }
  return { ...numbers, text: bare, ...marks, ...cut, ...(crlf && { end: 'crlf' }) }
}

export function pageReader({ offset, limit }: Stretch): Reader<LinePage> {
  const page: LinePage = { lines: [], total: 0 }
  let last: DiffLine | undefined
  return {
    take: counting((numbers, decode) => {
      if (!numbers && last) last.end = 'none'
      if (!numbers) return
      const at = page.total++
      last = at >= offset && at < offset + limit ? lineOf(numbers, decode()) : undefined
      if (last) page.lines.push(last)
    }),
    result: () => page,
  }
}

export function followReader({ side, line }: LinePlace): Reader<number | undefined> {
  const other = side === 'before' ? 'after' : 'before'
  let found: number | undefined = line
  return {
    // Between hunks, and after the last, lines are as far apart as at the end of the hunk before.
    take: counting((numbers) => {
      const [here, there] = [numbers?.[side], numbers?.[other]]
      if (here === line) found = there
      else if (here !== undefined && there !== undefined && here < line) found = line + there - here
    }),
    result: () => found,
  }
}
