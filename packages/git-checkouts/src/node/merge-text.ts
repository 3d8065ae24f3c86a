import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { uniqueName } from './disk.ts'
import { together } from './pace.ts'
import type { Git } from './program.ts'

const OURS = 'workspace'
const THEIRS = 'your change'

/** Past this, a file is merged as git merges it and no further. */
const MAX_REFINED_BYTES = 2_000_000
const MAX_CONFLICTS = 127

export const isBinary = (data: Buffer): boolean => data.subarray(0, 8000).includes(0)

export const hasMarkers = (data: Buffer): boolean =>
  [`<<<<<<< ${OURS}`, `>>>>>>> ${THEIRS}`].some(
    (marker) => data.includes(`\n${marker}`) || data.toString('latin1', 0, marker.length) === marker,
  )

/** Merges as git does, and also takes edits that git refuses only because they touch. */
export async function mergeText(
  git: Git,
  scratch: string,
  versions: { ours: Buffer; base: Buffer; theirs: Buffer },
): Promise<{ data: Buffer; clean: boolean }> {
  const name = join(scratch, uniqueName())
  const [ours, base, theirs] = [`${name}.ours`, `${name}.base`, `${name}.theirs`]
  await together([writeFile(ours, versions.ours), writeFile(base, versions.base), writeFile(theirs, versions.theirs)])
  const pieces: Buffer[] = []
  const { code } = await git(['merge-file', '-p', '-L', OURS, '-L', 'before', '-L', THEIRS, ours, base, theirs], {
    accept: (conflicts) => conflicts <= MAX_CONFLICTS,
    read: (chunk) => void pieces.push(chunk),
  })
  const data = Buffer.concat(pieces)
  if (code === 0 || data.length > MAX_REFINED_BYTES) return { data, clean: code === 0 }
  const sides = await together([
    hunksOf(git, base, ours, linesOf(versions.ours)),
    hunksOf(git, base, theirs, linesOf(versions.theirs)),
  ])
  const refined = applyAll(linesOf(versions.base), sides.flat())
  return refined === undefined ? { data, clean: false } : { data: Buffer.from(refined, 'latin1'), clean: true }
}

/** Replaces the base's lines from `start` up to `end`. */
interface Hunk {
  start: number
  end: number
  lines: string[]
}

const linesOf = (data: Buffer): string[] => data.toString('latin1').match(/[^\n]*\n|[^\n]+/g) ?? []

async function hunksOf(git: Git, base: string, side: string, lines: string[]): Promise<Hunk[]> {
  const options = ['--no-index', '--no-ext-diff', '--no-textconv', '--text', '--unified=0']
  const { output } = await git(['diff', ...options, '--', base, side], { accept: (code) => code === 1 })
  const range = (line = '', count = '1') => {
    const start = Number(line) - (count === '0' ? 0 : 1)
    return [start, start + Number(count)] as const
  }
  return [...output.matchAll(/\n@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/g)].map(([, line, count, to, toCount]) => {
    const [start, end] = range(line, count)
    return { start, end, lines: lines.slice(...range(to, toCount)) }
  })
}

function applyAll(base: string[], hunks: Hunk[]): string | undefined {
  const pieces: string[] = []
  let last: Hunk | undefined
  for (const hunk of hunks.sort((a, b) => a.start - b.start || a.end - b.end)) {
    if (last?.start === hunk.start && last.end === hunk.end && last.lines.join('') === hunk.lines.join('')) continue
    if (last && collide(base, last, hunk)) return undefined
    pieces.push(base.slice(last?.end ?? 0, hunk.start).join(''), hunk.lines.join(''))
    last = hunk
  }
  pieces.push(base.slice(last?.end ?? 0).join(''))
  const filled = pieces.filter(Boolean)
  // One side has dropped the last line feed, and the other has added lines after it.
  return filled.slice(0, -1).every((piece) => piece.endsWith('\n')) ? filled.join('') : undefined
}

function collide(base: string[], first: Hunk, second: Hunk): boolean {
  if (second.start !== first.end) return second.start < first.end
  const inserts = ({ start, end }: Hunk) => start === end
  const grows = ({ start, end, lines }: Hunk) => lines.length > end - start
  // An edit that also adds lines may be adding them just where the other side does.
  if ((inserts(first) && grows(second)) || (grows(first) && inserts(second))) return true
  // Both sides may have made the same edit, which git has placed on two different ones of some equal lines.
  return (
    (first.lines.length > 0 && first.lines.at(-1) === second.lines[0]) ||
    (!inserts(first) && !inserts(second) && base[first.end - 1] === base[second.start])
  )
}
