// Up to 0.1.5 a member opens only after a wait. These are the races in it, which a real page does not show on demand.
import { expect, it } from 'vitest'
import type { ClientContext, Sessions } from '../../src/client/dsh.ts'
import { conversationOpener } from '../../src/client/navigation.ts'

function page() {
  const state = { current: 'captain', byId: {} }
  const sessions: Sessions = {
    list: { getSnapshot: () => state, subscribe: () => () => {} },
    open: (id) => void (state.current = id),
    refreshSubagents: () => Promise.resolve(),
    openSubagent({ childSessionId }) {
      if (childSessionId !== 'ada') throw new Error('No such child.')
      state.current = childSessionId
    },
  }
  const opener = conversationOpener({ sessions, get: () => undefined } as unknown as ClientContext)
  return { state, open: (sessionId: string) => opener({ captainSessionId: 'captain', sessionId }) }
}

it('ends on the conversation that the user chose last', async () => {
  const { state, open } = page()
  await Promise.all([open('ada'), open('captain')])
  expect(state.current).toBe('captain')
  const opening = open('ada')
  state.current = 'other'
  await opening
  expect(state.current).toBe('other')
  await open('ada')
  expect(state.current).toBe('ada')
})

it('rejects with a code, and stays put, when DSH does not list a member', async () => {
  const { state, open } = page()
  await expect(open('lost')).rejects.toMatchObject({ code: 'not_listed' })
  expect(state.current).toBe('captain')
})
