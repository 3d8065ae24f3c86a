import { FINAL_ANSWER } from '@agent-team/testkit'
import { expect, test } from 'vitest'
import { failingOnce, GOAL } from '../../harness/plans.ts'
import type { Host } from '../host.ts'

export function faults(host: Host): void {
  test('a broken turn is tried again without the captain', async () => {
    const captain = await host.open(failingOnce(400))
    await captain.prompt(GOAL)
    await captain.said(FINAL_ANSWER)
    await host.idle()
    expect(captain.memberRequests()).toHaveLength(2)
    expect(captain.captainRequests()).toHaveLength(3)
  })

  test.for([401, 402])('HTTP %i pauses the team at once, and the same attempt goes on after Resume', async (status) => {
    const captain = await host.open(failingOnce(status))
    await captain.prompt(GOAL)
    const { pause } = await captain.team(({ phase }) => phase === 'paused')
    expect(pause).toMatchObject({ by: 'fault', reason: { text: expect.stringContaining(`Scripted HTTP ${status}`) } })
    await captain.act({ type: 'resume' })
    await captain.said(FINAL_ANSWER)
    await host.idle()
    expect((await captain.task('t1')).attempts).toHaveLength(1)
  })
}
