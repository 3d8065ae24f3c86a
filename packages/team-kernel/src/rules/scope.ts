import picomatch from 'picomatch/posix.js'
import { refusal } from '../errors.ts'
import { derived } from './tasks.ts'

/** A `writes` entry in its stored form: relative to the workspace, with forward slashes. `.` is all of it. */
export function scopeEntry(entry: string): string {
  const path = entry.normalize('NFC').replaceAll('\\', '/')
  const segments = path.split('/').filter((segment) => segment !== '' && segment !== '.')
  if (/^([/~!]|[a-z]:)/i.test(path) || segments.includes('..')) throw refusal({ code: 'bad_scope', path: entry })
  return segments.join('/') || '.'
}

// Case and the form of accents are ignored, because they are on the file systems of most users.
const MATCHING = { dot: true, nocase: true }
const folded = (path: string) => path.normalize('NFC').toLowerCase()

/** An entry covers what it matches and everything below that. */
export function inScope(file: string, writes: readonly string[]): boolean {
  const path = folded(file)
  const covers = (entry: string) =>
    entry === '.' || `${path}/`.startsWith(`${entry}/`) || picomatch.isMatch(path, [entry, `${entry}/**`], MATCHING)
  return writes.map(folded).some(covers)
}

function segmentOf(text: string) {
  const fixed = text.split(/[+@!]?\(|[*?[\]{})]/)
  const spansFolders = text.includes('**') || /[{(][^})]*$/.test(text)
  let glob: picomatch.Matcher | undefined
  const matches = fixed.length > 1 ? (name: string) => (glob ??= picomatch(text, MATCHING))(name) : undefined
  return { text, spansFolders, matches, start: fixed[0] ?? '', end: fixed.at(-1) ?? '' }
}
type Segment = ReturnType<typeof segmentOf>

/** Each scheduler pass holds every ready task's scope against those in use, so a scope is taken apart once. */
const entriesOf = derived((writes: readonly string[]) =>
  writes.map((entry) => (entry === '.' ? [] : folded(entry).split('/').map(segmentOf))),
)

function segmentsMeet(a: Segment, b: Segment): boolean {
  if (!a.start.startsWith(b.start) && !b.start.startsWith(a.start)) return false
  // Two globs are apart only where their fixed beginnings or endings are.
  if (a.matches && b.matches) return a.end.endsWith(b.end) || b.end.endsWith(a.end)
  return a.text === b.text || (a.matches?.(b.text) ?? b.matches?.(a.text) ?? false)
}

function entriesMeet(a: Segment[], b: Segment[]): boolean {
  for (let index = 0; ; index++) {
    const [one, other] = [a[index], b[index]]
    if (!one || !other || one.spansFolders || other.spansFolders) return true
    if (!segmentsMeet(one, other)) return false
  }
}

/** Whether one file could lie in both scopes. In doubt it could. */
export function scopesOverlap(a: readonly string[] | undefined, b: readonly string[] | undefined): boolean {
  if (!a || !b) return false
  const others = entriesOf(b)
  return entriesOf(a).some((one) => others.some((other) => entriesMeet(one, other)))
}
