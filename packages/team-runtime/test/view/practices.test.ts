import { expect, test } from 'vitest'
import type { PracticesQuery } from '../../src/view/types.ts'
import { openTeam } from './open-team.ts'

async function libraryOf(practices: object[]) {
  const { views, store } = await openTeam()
  await store.document('best-practices.json').update(() => ({ formatVersion: 1, practices }))
  return { views, ids: (query: PracticesQuery) => views.practices(query).practices.map(({ id }) => id) }
}

test('a page of 10,000 practices is small, and says how many there are', async () => {
  const { views, ids } = await libraryOf(
    Array.from({ length: 10_000 }, (_, index) => ({ id: `p${index}`, practice: `Vacuum shard ${index} weekly.` })),
  )
  const page = views.practices({ limit: 25 })
  expect([page.practices.length, page.total]).toEqual([25, 10_000])
  expect(JSON.stringify(page).length).toBeLessThan(5000)
  expect(ids({ offset: 9998, limit: 25 })).toEqual(['p1', 'p0'])
  expect(views.practices({ filter: 'shard 999', offset: 1, limit: 1 })).toMatchObject({
    practices: [{ id: 'p9998' }],
    total: 19,
  })
  // This is how the panel knows a client that drops the query.
  expect(views.practices()).not.toHaveProperty('total')
})

test.for([
  ['ZONE pin', ['pin']],
  ['ｚｏｎｅ', ['pin']],
  ['researcher', ['ask']],
  ['侦察', ['ask']],
  ['engineer 幂等', ['key']],
  ['dba', ['pin']],
  ['.*', []],
  [' ', ['ask', 'key', 'pin']],
] as const)('the filter %j finds %j', async ([filter, found]) => {
  const { ids } = await libraryOf([
    { id: 'pin', practice: 'Pin the time zone.', role: 'DBA' },
    { id: 'key', practice: '重试必须带上幂等键。', role: '技术员' },
    { id: 'ask', practice: 'Ask early.', role: 'researcher' },
  ])
  expect(ids({ filter })).toEqual(found)
})
