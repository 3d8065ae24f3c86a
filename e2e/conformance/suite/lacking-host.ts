import { call, FINAL_ANSWER } from '@agent-team/testkit'
import { afterEach, describe, expect, test } from 'vitest'
import { GOAL, smallTeam } from '../../harness/plans.ts'
import type { Host } from '../host.ts'

const REMEDY = 'Update this plugin, or use a version of DSH'

export function lackingHost(host: Host): void {
  describe('a host that lacks something', () => {
    afterEach(async () => {
      await host.probe('repair')
      await host.reload()
    })

    test.for([
      [
        'subagents.startActivation',
        () => host.probe('removeMethods', 'subagents', 'startActivation', 'startContinuable'),
      ],
      ['subagents.sendMessage', () => host.probe('removeMethods', 'subagents', 'sendMessage', 'followup')],
      ['agent/pre-step', () => host.reload().then(() => host.probe('withholdEvent', 'agent/pre-step'))],
    ] as const)('without %s it refuses the team, and names that and the remedy', async ([missing, remove]) => {
      await remove()
      const captain = await host.open(smallTeam())
      await captain.prompt(GOAL)
      const answer = await captain.said('was refused')
      for (const part of [missing, REMEDY]) expect(answer).toContain(part)
      expect(await captain.teams()).toEqual([])
    })

    test('without a way to add to the prompt it keeps running, and the command says why there is no team', async () => {
      const captain = await host.open(() => 'Chatting.')
      await host.probe('removeMethods', 'systemPrompt', 'section')
      await host.reload({}, async () => host.newOutput().includes('lacks systemPrompt.section'))
      await expect
        .poll(() => captain.command(GOAL), { timeout: 10_000 })
        .toEqual({ kind: 'error', text: expect.stringContaining(REMEDY) })
      await captain.prompt('Hello.')
      await captain.said('Chatting.')
    })

    test.for([
      ['does not pass tools on to children', 'did not give ada its tools', () => host.probe('dropTools')],
      ['does not announce children', 'lacks agent/created', () => host.probe('withholdEvent', 'agent/created')],
    ] as const)(
      'if it %s, no member runs without tools, and the team waits until that is mended',
      async ([, cause, remove]) => {
        const captain = await host.open(smallTeam({ create: { approval: true } }))
        await captain.prompt(GOAL)
        await captain.said('The team is at work.')
        const before = await host.probe('children')
        await remove()
        await captain.act({ type: 'approve_plan' })
        await captain.team(({ phase }) => phase === 'paused')
        await host.idle()
        const { text } = await captain.command('/agent-teams status')
        expect(text).toContain(cause)
        expect(await host.probe('children')).toBe(before + 1)
        expect(captain.memberRequests()).toEqual([])

        await host.probe('repair')
        await host.reload()
        await captain.act({ type: 'resume' })
        await captain.said(FINAL_ANSWER)
      },
    )

    test('tools that it renamed are still kept from members', async () => {
      const renamed = ['subagent_spawn', 'ask_user']
      await host.probe('addTools', ...renamed, 'lint')
      const captain = await host.open(smallTeam({ work: () => [call('ask_user')] }))
      await captain.prompt(GOAL)
      await captain.said(FINAL_ANSWER)
      const [first, second] = captain.memberRequests()
      expect(first?.toolNames.filter((name) => [...renamed, 'lint'].includes(name))).toEqual(['lint'])
      expect(second?.toolResults).toMatchObject([{ isError: true }])
    })
  })
}
