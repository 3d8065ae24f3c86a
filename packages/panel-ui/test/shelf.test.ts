import type { PracticeView } from '@agent-team/team-runtime/view'
import { expect, test } from 'vitest'
import { judged, pageOf, restocked, type Shelf, shelfOf } from '../src/records/shelf.ts'

const practice = (id: string): PracticeView => ({ id, text: `Lesson ${id}`, sources: [], shown: [] })
const page = (ids: string, total = 9, filter = '') => ({ filter, total, practices: ids.split('').map(practice) })
const shown = ({ rows }: Shelf) => rows.map(({ id, verdict }) => (verdict ? `${id}:${verdict}` : id)).join(' ')

test('a retired practice keeps its place and its verdict, even after an answer from before the verdict', () => {
  const retired = judged(shelfOf(page('abc')), 'a', { verdict: 'useless' })
  expect(shown(restocked(restocked(retired, page('abc')), page('bcd')))).toBe('a:useless b c d')
})

test('a new practice goes to the end, one that is gone goes, and another filter starts afresh', () => {
  const shelf = shelfOf(page('abc'))
  expect(shown(restocked(shelf, page('ncb')))).toBe('a b c n')
  expect(shown(restocked(shelf, page('ca', 2)))).toBe('a c')
  expect(shown(restocked(shelf, page('cb', 9, 'x')))).toBe('c b')
})

test('the whole library, from a client that ignores the query, is filtered and paged here', () => {
  const roleTitle = { zh: '技术员', en: 'Engineer' }
  const practices = [practice('a'), ...['b', 'c'].map((id) => ({ ...practice(id), roleTitle }))]
  expect(pageOf({ practices }, '技术 LESSON', 1)).toMatchObject({ practices: [{ id: 'b' }], total: 2 })
  expect(pageOf({ practices }, '', 25)).toEqual({ filter: '', practices, total: 3 })
})
