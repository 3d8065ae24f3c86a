import type { PanelClient, TeamView } from '@agent-team/team-runtime/view'
import { environmentManager, QueryObserver } from '@tanstack/react-query'
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest'
import { cache } from '../src/data/cache.ts'
import { feedOptions, type Pace, refreshFeeds } from '../src/data/feed.ts'

// On a server, nothing is polled.
environmentManager.setIsServer(() => false)
const page = { hidden: false }
beforeEach(() => {
  vi.useFakeTimers()
  vi.stubGlobal('document', Object.assign(page, { hidden: false }))
})
afterEach(() => vi.useRealTimers())

function host() {
  const team = { id: 'a', phase: 'running', revision: 1, tasks: [{ id: 't1' }, { id: 't2' }] } as TeamView
  const state = vi.fn<PanelClient['state']>(async (_, etag) =>
    etag === `${team.revision}`
      ? undefined
      : { etag: `${team.revision}`, state: { teams: [structuredClone(team)], unreadable: [] } },
  )
  const client = { state } as unknown as PanelClient
  function follow(pace?: Pace) {
    const observer = new QueryObserver(cache, feedOptions(client, { sessionId: 'lead' }, pace))
    const release = observer.subscribe(() => {})
    onTestFinished(release)
    return { release, now: () => observer.getCurrentResult().data }
  }
  async function pollsIn(ms: number): Promise<number> {
    state.mockClear()
    await vi.advanceTimersByTimeAsync(ms)
    return state.mock.calls.length
  }
  return { team, state, client, follow, pollsIn }
}

test('all who show a conversation share one poll, which ends with the last of them', async () => {
  const { follow, pollsIn } = host()
  const all = [follow(), follow(), follow('watched')]
  expect(await pollsIn(10_500)).toBe(10)
  for (const { release } of all) release()
  expect(await pollsIn(60_000)).toBe(0)
})

test('while the page is hidden, only a team that may call the user is polled', async () => {
  const { follow, pollsIn } = host()
  page.hidden = true
  follow()
  expect(await pollsIn(60_000)).toBe(0)
  follow('watched')
  expect(await pollsIn(21_000)).toBe(4)
})

test('the card of an archived team asks once', async () => {
  const { team, follow, pollsIn } = host()
  team.phase = 'archived'
  follow('card')
  expect(await pollsIn(60_000)).toBe(0)
})

test('a change keeps the identity of every task that it did not touch', async () => {
  const { team, client, follow, pollsIn } = host()
  const { now } = follow()
  await pollsIn(0)
  const before = now()?.state?.teams[0]?.tasks
  Object.assign(team, { revision: 2, tasks: [{ id: 't1' }, { id: 't2', status: 'failed' }] })
  await refreshFeeds(client)
  expect(now()?.state?.teams[0]?.tasks[0]).toBe(before?.[0])
  expect(now()?.state?.teams[0]?.tasks[1]).toEqual({ id: 't2', status: 'failed' })
})

test('a request that hangs marks the data stale, and the poll goes on', async () => {
  const { state, follow, pollsIn } = host()
  const { now } = follow()
  await pollsIn(0)
  const answeredAt = Date.now()
  state.mockReturnValueOnce(new Promise(() => {}))
  await pollsIn(9500)
  expect(now()).toMatchObject({ staleSince: answeredAt, state: { teams: [{ id: 'a' }] } })
  await pollsIn(1000)
  expect(now()?.staleSince).toBeUndefined()
})
