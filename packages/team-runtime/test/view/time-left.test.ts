import { expect, test } from 'vitest'
import { openTeam } from './open-team.ts'

const NINE_MINUTES = 540_000

test.for(['transient', 'rate_limit'] as const)('the time left includes the wait after a %s fault', async (kind) => {
  const team = await openTeam({ members: [{ name: 'ada' }], tasks: Array(4).fill({ subject: 'Quick' }) })
  for (const id of ['t1', 't2', 't3']) {
    await team.start('ada', id)
    team.clock.at += 5000
    await team.finish('ada', 'Done.')
  }
  await team.runtime.learning.learn(team.store.read(team.id))
  await team.start('ada', 't4')
  expect(team.view().forecast?.highMs).toBeLessThan(60_000)
  await team.signal({ type: 'broke', seat: 'ada', fault: { kind, message: 'Later.', retryAfterMs: NINE_MINUTES } })
  await team.rest('ada')
  const { lowMs, highMs, waitsUntil } = team.view().forecast ?? {}
  expect([lowMs, waitsUntil]).toEqual([NINE_MINUTES, team.clock.at + NINE_MINUTES])
  expect(highMs).toBeGreaterThan(NINE_MINUTES)
})
