import { describe, expect, it } from 'vitest'
import { ADA, BOB, type Files, filesIn, lines, put, World } from './world.ts'

const TEN = Array.from({ length: 10 }, (_, index) => `line ${index + 1}`)
const ten = (edits: Record<number, string> = {}) => lines(...TEN.map((line, index) => edits[index + 1] ?? line))
const marked = (ours: string, theirs: string) => `<<<<<<< workspace\n${ours}\n=======\n${theirs}\n>>>>>>> your change`

/** What each file or folder starts as, what the user and the task make of it, and what comes of the merge. */
type Case = [base: Files, ours: Files, theirs: Files, merged: Files, conflicts?: string[]]

const text = (base: string, ours: string, theirs: string, merged: string): Case => [
  { f: base },
  { f: ours },
  { f: theirs },
  { f: merged },
  merged.includes('<<<<<<<') ? ['f'] : [],
]

const CASES: Record<string, Case> = {
  'distant lines': text(ten(), ten({ 1: 'a' }), ten({ 9: 'b' }), ten({ 1: 'a', 9: 'b' })),
  'adjacent lines': text(ten(), ten({ 4: 'a', 6: 'c' }), ten({ 5: 'b' }), ten({ 4: 'a', 5: 'b', 6: 'c' })),
  'adjacent lines that both grow': text(ten(), ten({ 4: 'a\nb' }), ten({ 5: 'c\nd' }), ten({ 4: 'a\nb', 5: 'c\nd' })),
  'adjacent lines with CRLF': text('1\r\n2\r\n', 'a\r\n2\r\n', '1\r\nb\r\n', 'a\r\nb\r\n'),
  'an insertion beside an edit': text('1\n2\n', 'a\n2\n', '1\nb\n2\n', 'a\nb\n2\n'),
  'a deletion beside an edit': text('1\n2\n3\n', '1\n3\n', '1\n2\nb\n', '1\nb\n'),
  'one edit twice, and adjacent ones': text(
    ten(),
    ten({ 1: 'x', 4: 'a' }),
    ten({ 1: 'x', 5: 'b' }),
    ten({ 1: 'x', 4: 'a', 5: 'b' }),
  ),
  'one line': text(ten(), ten({ 5: 'a' }), ten({ 5: 'b' }), ten({ 5: marked('a', 'b') })),
  'two insertions at one place': text('1\n2\n', '1\na\n2\n', '1\nb\n2\n', lines(1, marked('a', 'b'), 2)),
  'an insertion where an edit also adds': text('1\n2\n', 'x\na\n2\n', '1\nb\n2\n', lines(marked('x\na', '1\nb'), 2)),
  'lines after a dropped line feed': text('1\n', '1', '1\n2\n', lines(marked('1', '1\n2'))),
  'two new files': [{}, { f: 'a\n' }, { f: 'b\n' }, { f: lines(marked('a', 'b')) }, ['f']],
  'one new file twice': [{}, { f: 'a\n' }, { f: 'a\n' }, { f: 'a\n' }],
  'a mode and an edit': [{ f: 'm\n' }, { f: { program: 'm\n' } }, { f: 'n\n' }, { f: { program: 'n\n' } }],
  'binary edits': [{ f: '\0' }, { f: '\0a' }, { f: '\0b' }, { f: '\0a' }, ['f']],
  'a link and an edit': [{ f: 'a\n' }, { f: { link: 'x' } }, { f: 'b\n' }, { f: { link: 'x' } }, ['f']],
  'our deletion and their edit': [{ f: 'a\n' }, { f: null }, { f: 'b\n' }, { f: 'b\n' }, ['f']],
  'our edit and their deletion': [{ f: 'a\n' }, { f: 'b\n' }, { f: null }, { f: 'b\n' }, ['f']],
  'two deletions': [{ f: 'a\n', g: 'g' }, { f: null }, { f: null }, { g: 'g' }],
  'our rename and their edit': [{ f: ten() }, { f: null, g: ten() }, { f: ten({ 2: 'b' }) }, { g: ten({ 2: 'b' }) }],
  'our edit and their rename': [
    { f: ten() },
    { f: ten({ 2: 'a' }) },
    { f: null, 'd/g': ten({ 9: 'b' }) },
    { 'd/g': ten({ 2: 'a', 9: 'b' }) },
  ],
  'a conflict in a renamed file': [
    { f: ten() },
    { f: ten({ 2: 'a' }) },
    { f: null, g: ten({ 2: 'b' }) },
    { g: ten({ 2: marked('a', 'b') }) },
    ['g'],
  ],
  'two renames': [{ f: ten() }, { f: null, g: ten() }, { f: null, h: ten() }, { g: ten(), h: ten() }, ['g', 'h']],
  'our rename and their deletion': [{ f: ten() }, { f: null, g: ten() }, { f: null }, { g: ten() }, ['g']],
  'our file and their folder': [{}, { f: 'a' }, { 'f/g': 'b' }, { f: 'a', 'f~your-change/g': 'b' }, ['f']],
  'our folder and their file': [{}, { 'f/g': 'a' }, { f: 'b' }, { 'f/g': 'a', 'f~your-change': 'b' }, ['f']],
  'a folder that they make a link': [
    { 'f/g': 'in' },
    { 'f.x': 'h' },
    { f: { link: 'x' } },
    { f: { link: 'x' }, 'f.x': 'h' },
  ],
}

/** Gives each case a folder, and each line that could pass for another case's a text of its own. */
const spread = (part: 0 | 1 | 2 | 3): Files =>
  Object.fromEntries(
    Object.entries(CASES).flatMap(([name, parts]) =>
      Object.entries(parts[part]).map(([path, content]) => [
        `${name}/${path}`,
        typeof content === 'string' ? content.replace(/^(line \d+|[abx](?=\n))/gm, `$1 of ${name}`) : content,
      ]),
    ),
  )

describe('a merge', () => {
  it('gives each case its result', async () => {
    const world = new World(spread(0))
    const change = await world.task(spread(2))
    world.put(spread(1))
    const { snapshot, conflicts } = await world.checkouts.merge(await world.checkouts.snapshot(), change)
    expect(filesIn(await world.start(BOB, { start: snapshot }))).toEqual(spread(3))
    const expected = Object.entries(CASES).flatMap(([name, parts]) => (parts[4] ?? []).map((path) => `${name}/${path}`))
    expect(conflicts).toEqual(expected.sort())
  })

  it('leaves a checkout ready to mend, and tells which markers are left', async () => {
    const world = new World({ a: '1\n', b: '1\n', c: '1\n' })
    const change = await world.task({ a: 'task\n', b: 'task\n', c: 'task\n' })
    world.put({ a: 'user\n', b: 'user\n', c: 'user\n' })
    const start = await world.checkouts.snapshot()
    const { snapshot: files, conflicts: conflicted } = await world.checkouts.merge(start, change)
    put(await world.start(ADA, { start, files }), { a: 'both\n', c: null })
    expect(await world.checkouts.capture(ADA, { conflicted })).toMatchObject({ from: start, unresolved: ['b'] })
  })
})

describe('a diff', () => {
  it('counts lines, marks binary files and is cut at the limit', async () => {
    const world = new World({ a: '1\n2\n', gone: '1\n', '.gitattributes': '* -diff\n' })
    const change = await world.task({ a: '1\n😀\n4\n', gone: null, ':图\t.bin': '\0' })
    expect(change.files).toEqual([
      { path: ':图\t.bin', status: 'added', added: 0, removed: 0, binary: true },
      { path: 'a', status: 'changed', added: 2, removed: 1 },
      { path: 'gone', status: 'deleted', added: 0, removed: 1 },
    ])
    const { text } = await world.checkouts.diff(change)
    expect(text).toContain('-2\n+😀\n+4\n')
    expect(await world.checkouts.diff(change, text.length)).toEqual({ text, cut: false })
    const end = text.indexOf('😀')
    expect(await world.checkouts.diff(change, end + 1)).toEqual({ text: text.slice(0, end), cut: true })
  })
})
