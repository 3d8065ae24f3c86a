import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { inScope, scopesOverlap } from '../../src/internal.ts'
import { TestTeam } from './test-team.ts'

test.for([
  ['src', 'src/api/a.ts', true],
  ['src/api', 'src/apiary', false],
  ['src/*.ts', 'src/a.ts', true],
  ['src/*.ts', 'src/*.css', false],
  ['src/a*', 'src/*b', true],
  ['src/**', 'docs/**', false],
  ['**/*.md', 'docs', true],
  ['{src/a,lib/b}', 'lib/b', true],
  ['README.md', 'readme.md', true],
  ['app/[id]/page.tsx', 'app/[id]', true],
  ['.', 'anything', true],
] as const)('%s and %s overlap: %s', ([a, b, overlap]) => {
  expect([scopesOverlap([a], [b]), scopesOverlap([b], [a])]).toEqual([overlap, overlap])
})

test('scopes that both hold some file always overlap', { timeout: 60_000 }, async () => {
  const joined = (...segments: string[]) =>
    fc.array(fc.constantFrom(...segments), { minLength: 1, maxLength: 3 }).map((parts) => parts.join('/'))
  const entry = joined('a', 'b', 'a.ts', '*', '*.ts', 'a*', '**', '{a,b}', '?', '[ab]', '@(a|b)', '!(a)')
  const property = fc.property(entry, entry, joined('a', 'b', 'a.ts', 'b.md'), (a, b, path) => {
    expect(scopesOverlap([a], [b]) || !(inScope(path, [a]) && inScope(path, [b]))).toBe(true)
  })
  await fc.assert(property, { seed: 7, numRuns: 3000 })
})

test('entries are stored in one form, and must lie in the workspace', () => {
  const stored = (...writes: string[]) => new TestTeam({ tasks: [{ subject: 'A', writes }] }).task('t1').writes
  expect(stored('./src/', 'src\\api', './')).toEqual(['src', 'src/api', '.'])
  for (const entry of ['/etc', '~/x', 'C:\\x', 'a/../../b']) expect(() => stored(entry)).toThrow('inside the workspace')
})

test('a name is one scope and one file, whichever way its accents are composed', () => {
  const [composed, decomposed] = ['caf\u00e9', 'cafe\u0301']
  for (const [a, b] of [
    [composed, decomposed],
    [decomposed, composed],
  ])
    for (const entry of [`${a}.md`, `${a}.*`, `**/${a}.md`])
      expect([scopesOverlap([entry], [`${b}.md`]), inScope(`${b}.md`, [entry])]).toEqual([true, true])
  const tasks = [composed, decomposed].map((name) => ({ subject: 'Edit', writes: [`${name}.md`] }))
  const team = new TestTeam({ tasks }).start('t1')
  for (const name of [composed, decomposed])
    team.signal({ type: 'file_changed', taskId: 't1', attemptId: 't1.1', path: `${name}.md` })
  expect(team.wait('t2')).toEqual({ kind: 'scope', by: 't1' })
  expect([team.task('t2').writes, team.task('t1').attempts[0]?.files]).toEqual([[`${composed}.md`], [`${composed}.md`]])
})
