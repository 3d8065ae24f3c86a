import { isDeepStrictEqual } from 'node:util'
import type { StateView, TeamView } from '@agent-team/team-runtime/view'
import { expect, test } from 'vitest'
import { applyPatch, patchBetween, RecentStates } from '../src/state-patch.ts'

const sent = <T>(value: T): T => JSON.parse(JSON.stringify(value))
const ids = (count: number) => Array.from({ length: count }, (_, at) => `t${at + 1}`)

function stateOf(count: number, fields: object = {}, done?: string): StateView {
  const tasks = ids(count).map((id) => ({ id, status: id === done ? 'completed' : 'pending' }))
  return { teams: [{ id: 'a', tasks, criticalPath: ids(count), ...fields } as TeamView], unreadable: [] }
}

test('a patch leads from any state to any other', () => {
  const states: StateView[] = [
    { teams: [], unreadable: [], hasHistory: true },
    { teams: [], unreadable: [{ teamId: 'a', code: 'damaged' }] },
    stateOf(0),
    stateOf(3, { pause: { by: 'user' }, ending: undefined }),
    stateOf(3, { pause: undefined, criticalPath: ['t2', 't3'] }, 't1'),
    stateOf(5, { id: 'b', criticalPath: ['t4', 't1', 't3'] }),
  ]
  for (const from of states)
    for (const to of states)
      expect(applyPatch(sent(from), sent(patchBetween(from, to, isDeepStrictEqual)))).toStrictEqual(sent(to))
})

test('one task of a long chain costs one task, and the others stay the same objects', () => {
  const [from, to] = [stateOf(2000), stateOf(2000, { criticalPath: ids(2000).slice(1) }, 't1')]
  const patch = sent(patchBetween(from, to, isDeepStrictEqual))
  expect(JSON.stringify(patch).length).toBeLessThan(200)
  expect(applyPatch(from, patch).teams[0]?.tasks[1]).toBe(from.teams[0]?.tasks[1])
})

test('only the latest states are kept', () => {
  const recent = new RecentStates()
  for (const etag of ids(20)) recent.set(etag, stateOf(0))
  expect([...recent.keys()]).toEqual(ids(20).slice(-8))
})
