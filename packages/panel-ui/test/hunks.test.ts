import { visible } from '@agent-team/team-runtime/text'
import type { DiffLine } from '@agent-team/team-runtime/view'
import { expect, test } from 'vitest'
import { hunksOf, nearestChange, tokensOf } from '../src/changes/hunks.ts'

const LINES: DiffLine[] = [
  { before: 1, text: 'let a = 1' },
  { before: 2, text: 'old' },
  { after: 1, text: 'let a = 2' },
  { after: 2, text: 'new' },
  { before: 3, after: 3, text: 'near' },
  { before: 4, after: 4, text: 'end of the first' },
  { before: 20, after: 20, text: 'start of the second' },
  { after: 21, text: 'last', end: 'none' },
]
const NOTES = { cut: 'cut', noLineEnd: 'no end' }

test('hunks part where the numbers jump, and side by side each removed line has its successor', () => {
  const texts = (sideBySide: boolean) =>
    hunksOf(LINES, sideBySide).map(({ changes }) => changes.map(({ content }) => content))
  expect(texts(false).map(({ length }) => length)).toEqual([6, 2])
  expect(texts(true)[0]?.slice(0, 4)).toEqual(['let a = 1', 'let a = 2', 'old', 'new'])
})

test('an unchanged line stands for the nearest change of its own hunk', () => {
  expect([5, 6].map((at) => nearestChange(LINES, LINES[at] as DiffLine).text)).toEqual(['new', 'last'])
})

test('changed words are marked where two lines are alike', () => {
  const tokens = tokensOf(LINES, NOTES)
  const marked = tokens.new
    .slice(0, 2)
    .map((line) => line.filter(({ type }) => type === 'edit').map(({ value }) => value))
  expect(marked).toEqual([['2'], []])
  expect(tokens.new[20]?.at(-1)?.value).toBe('no end')
})

test('CRLF is noted only where line ends differ', () => {
  const notes = (end?: 'crlf') =>
    tokensOf(
      [
        { before: 1, text: 'a', end: 'crlf' },
        { after: 1, text: 'b', end },
      ],
      NOTES,
    ).old[0]?.map(({ value }) => value)
  expect([notes(), notes('crlf')]).toEqual([['a', 'CRLF'], ['a']])
})

test('what would hide or turn code is spelled out', () => {
  expect(visible('\ta\u202eb\n\x1b 👨‍👩‍👧')).toBe('\ta⟨U+202E⟩b⟨U+000A⟩⟨U+001B⟩ 👨‍👩‍👧')
})
