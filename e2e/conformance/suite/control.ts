import { call, FINAL_ANSWER, gate, waitFor } from '@agent-team/testkit'
import { expect, onTestFinished, test } from 'vitest'
import { GOAL, smallTeam, times } from '../../harness/plans.ts'
import type { Host } from '../host.ts'

export function control(host: Host): void {
  /** A team whose first member to ask gets no answer. */
  async function hungTeam(members = ['ada']) {
    const hangs = times(1)
    const captain = await host.open(
      smallTeam({ members, override: ({ brief }) => (brief && hangs() ? { fault: 'hang' } : undefined) }),
    )
    await captain.prompt(GOAL)
    await captain.said('The team is at work.')
    return { captain, hung: await waitFor(() => captain.memberRequests()[0]) }
  }

  test('mail wakes a released member, and its prose comes back as the reply', async () => {
    const captain = await host.open(
      smallTeam({
        override({ role, digest, request }) {
          if (role === 'member') return request.lastUserText.includes('Which port?') ? 'Port 8080.' : undefined
          if (digest?.includes('Port 8080.')) return 'Noted.'
          if (request.lastUserText !== 'Ask ada.') return undefined
          return request.toolResults[0]
            ? 'Asked.'
            : call('agent_teams_send_message', { to: 'ada', content: 'Which port?' })
        },
      }),
    )
    await captain.prompt(GOAL)
    await captain.said(FINAL_ANSWER)
    await host.idle()
    await captain.prompt('Ask ada.')
    await captain.said('Noted.')
    await host.idle()
    const [task, mail, ...more] = captain.memberRequests()
    expect(mail).toMatchObject({ sessionId: task?.sessionId, toolNames: task?.toolNames })
    expect(more).toEqual([])
  })

  test('mail reaches a running member at its next step', async () => {
    const sent = gate()
    const captain = await host.open(
      smallTeam({
        work: () => [call('agent_teams_status')],
        override: ({ brief }) => (brief ? sent.opened.then(() => undefined) : undefined),
      }),
    )
    await captain.prompt(GOAL)
    await waitFor(() => captain.memberRequests()[0])
    await captain.act({ type: 'send_message', to: 'ada', content: 'Mind the gap.' })
    sent.open()
    await captain.said(FINAL_ANSWER)
    await host.idle()
    expect(captain.memberRequests()).toHaveLength(2)
    expect(JSON.stringify(captain.memberRequests()[1]?.fresh)).toContain('Mind the gap.')
  })

  test("pause ends a member's request and costs none, and resume goes on with the same attempt", async () => {
    const { captain, hung } = await hungTeam()
    expect(await captain.command('/agent-teams pause')).toMatchObject({ kind: 'success' })
    await waitFor(() => hung.signal.aborted)
    await host.idle()
    expect(captain.requests()).toHaveLength(3)

    await captain.command('/agent-teams resume')
    await captain.said(FINAL_ANSWER)
    expect((await captain.task('t1')).attempts).toHaveLength(1)
  })

  test('a wake that a pause has overtaken costs no request, though another plugin adds to each step', async () => {
    const { captain, hung } = await hungTeam()
    await captain.act({ type: 'pause' })
    await host.idle()
    await host.probe('addContext')
    onTestFinished(() => host.probe('repair'))
    const turns = await host.probe('turns', hung.sessionId)
    await host.probe('message', captain.id, hung.sessionId, `Checking for team work (${hung.sessionId}).`)
    await waitFor(async () => (await host.probe('turns', hung.sessionId)) > turns)
    await host.idle()
    expect(captain.memberRequests()).toEqual([hung])
    await captain.act({ type: 'archive' })
  })

  test("the user's budget can be set and raised by command, for a DSH with no panel", async () => {
    const captain = await host.open(smallTeam({ create: { approval: true } }))
    await captain.prompt(GOAL)
    await captain.said('The team is at work.')
    await host.idle()
    for (const line of ['budget', 'budget 5k', 'budget 0'])
      expect(await captain.command(`/agent-teams ${line}`)).toEqual({
        kind: 'error',
        text: expect.stringContaining('in digits'),
      })
    await captain.command('/agent-teams budget 1')
    await captain.command('/agent-teams approve')
    await captain.team(({ pause }) => pause?.by === 'budget')
    await captain.command('/agent-teams budget 900000')
    await captain.said(FINAL_ANSWER)
    await host.idle()
  })

  test('an interrupted member stops, and its task is held', async () => {
    const { captain, hung } = await hungTeam()
    await captain.act({ type: 'interrupt_member', name: 'ada' })
    await waitFor(() => hung.signal.aborted)
    await captain.team(({ members: [ada] }) => ada?.wait?.kind === 'held' && !ada.inTurn)
    await host.idle()
    expect(captain.memberRequests()).toHaveLength(1)
    await captain.act({ type: 'archive' })
    await host.idle()
  })

  test("the host's Stop on a running captain pauses the team", async () => {
    const captain = await host.open(
      smallTeam({
        override: ({ reply }) => (reply.calls?.[0]?.name === 'agent_teams_create' ? undefined : { fault: 'hang' }),
      }),
    )
    await captain.prompt(GOAL)
    await waitFor(() => captain.requests().length === 3)
    await captain.cancel()
    const { pause } = await captain.team(({ phase }) => phase === 'paused')
    expect(pause?.by).toBe('user')
    const aborted = () => captain.requests().map(({ signal }) => signal.aborted)
    await expect.poll(aborted, { timeout: 10_000 }).toEqual([false, true, true])
    await host.idle()
  })

  test("a removed member's task goes to another, and the host's own message does not wake it", async () => {
    const { captain, hung } = await hungTeam(['ada', 'ben'])
    const { tasks } = await captain.team()
    await captain.act({ type: 'remove_member', name: tasks[0]?.owner ?? '' })
    await waitFor(() => hung.signal.aborted)
    await captain.said(FINAL_ANSWER)
    await host.idle()
    const before = captain.requests().length

    await host.probe('message', captain.id, hung.sessionId)
    await host.idle()
    expect(captain.requests()).toHaveLength(before)
    expect(captain.memberRequests().filter(({ sessionId }) => sessionId === hung.sessionId)).toHaveLength(1)
  })
}
