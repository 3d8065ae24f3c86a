import type { PracticeView } from '@agent-team/team-runtime/view'
import { expect, test } from 'vitest'
import { listOf, type PracticeList, pageOf, withPage, withVerdict } from '../src/records/practice-list.ts'

const practice = (id: string): PracticeView => ({ id, text: `Lesson ${id}`, sources: [], shown: [] })
const page = (ids: string, total = 9, filter = '') => ({ filter, total, practices: ids.split('').map(practice) })
const shown = ({ rows }: PracticeList) => rows.map(({ id, verdict }) => (verdict ? `${id}:${verdict}` : id)).join(' ')

test('a retired practice keeps its place and its verdict, even after an answer from before the verdict', () => {
  const retired = withVerdict(listOf(page('abc')), 'a', { verdict: 'useless' })
  expect(shown(withPage(withPage(retired, page('abc')), page('bcd')))).toBe('a:useless b c d')
})

test('a new practice goes to the end, one that is gone goes, and another filter starts afresh', () => {
  const list = listOf(page('abc'))
  expect(shown(withPage(list, page('ncb')))).toBe('a b c n')
  expect(shown(withPage(list, page('ca', 2)))).toBe('a c')
  expect(shown(withPage(list, page('cb', 9, 'x')))).toBe('c b')
})

test('the whole library, from a client that ignores the query, is filtered and paged here', () => {
  const roleTitle = { zh: '技术员', en: 'Engineer' }
  const practices = [practice('a'), ...['b', 'c'].map((id) => ({ ...practice(id), roleTitle }))]
  expect(pageOf({ practices }, '技术 LESSON', 1)).toMatchObject({ practices: [{ id: 'b' }], total: 2 })
  expect(pageOf({ practices }, '', 25)).toEqual({ filter: '', practices, total: 3 })
})
