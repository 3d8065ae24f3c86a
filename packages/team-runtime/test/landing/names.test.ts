import { expect, test } from 'vitest'
import { mentions } from '../../src/landing/mentions.ts'
import { isSpareCopy, spareCopies } from '../../src/landing/spare-copies.ts'

test.for([
  ['Delete notes.txt.', 'notes.txt', true],
  ['Delete **./notes.txt**', 'notes.txt', true],
  ['请删除 notes.txt，它已经没用了。', 'notes.txt', true],
  ['删除笔记.md', '笔记.md', true],
  ['Delete `my notes.txt`', 'my notes.txt', true],
  ['Delete app/(auth)/page.tsx', 'app/(auth)/page.tsx', true],
  ['Empty drafts/ now', 'drafts/one', true],
  ['Delete old-notes.txt, docs/notes.txt and notes.txt.bak', 'notes.txt', false],
  ['Edit src/a.js, src/其他.js and src/[id].js', 'src/b.js', false],
] as const)('whether "%s" mentions %s', ([text, path, expected]) => {
  expect(mentions(text, path)).toBe(expected)
})

test('spare copies of long names fit the file system, and stay apart', () => {
  const long = `docs/${'关于😀'.repeat(25)}`
  const names = spareCopies(['a.txt', `${long}1`, `${long}2`], 't1', 'abcdef012345').map(({ as = '' }) => as)
  expect([names[0], new Set(names).size]).toEqual(['a.txt.before-t1-abcdef0', 3])
  for (const name of names) {
    expect(new TextEncoder().encode(name.replace('docs/', '')).length).toBeLessThanOrEqual(255)
    expect([isSpareCopy(name), name.isWellFormed()]).toEqual([true, true])
  }
})
