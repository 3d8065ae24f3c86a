import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { call, chosenVersion, digestsIn, FINAL_ANSWER, gate, type ModelRequest, waitFor } from '@agent-team/testkit'
import { describe, expect, test } from 'vitest'
import { type Conversation, sharedDsh } from '../harness/dsh.ts'
import { CHAIN, GOAL, smallTeam, times } from '../harness/plans.ts'

const dsh = sharedDsh({
  patch: [{ insert: [{ id: 'prompt-in-gap', name: import.meta.resolve('../harness/prompt-in-gap.ts') }] }],
})

const teamTools = (request: ModelRequest | undefined) =>
  request?.toolNames.filter((name) => name.startsWith('agent_teams_'))
const digests = (captain: Conversation) => captain.captainRequests().flatMap(({ fresh }) => digestsIn(fresh))

async function say(captain: Conversation, text: string): Promise<ModelRequest> {
  const before = captain.captainRequests().length
  await captain.prompt(text)
  const request = await waitFor(() => captain.captainRequests()[before])
  await waitFor(async () => !(await captain.running()))
  return request
}

describe('activation', () => {
  test('the tool, the command and the message give the same prompt and tools, and a repeat changes nothing', async () => {
    const activate = call('agent_teams_activate')
    const { workspace, ...byTool } = await dsh.open(({ toolResults }) => (toolResults.length > 0 ? 'Done.' : activate))
    const byCommand = await dsh.open(() => 'Done.', { workspace })
    const byMessage = await dsh.open(() => 'Done.', { workspace })
    for (const round of [1, 2]) {
      await byTool.prompt('Use a team.')
      await byMessage.prompt(GOAL)
      expect(await byCommand.command(GOAL)).toMatchObject({ kind: 'success' })
      for (const each of [byTool, byCommand, byMessage])
        await waitFor(async () => (await each.answers()).length === round)
    }

    const [inactive, ...active] = [...byTool.requests(), ...byCommand.requests(), ...byMessage.requests()]
    expect(teamTools(inactive)).toEqual(['agent_teams_activate'])
    expect(teamTools(active[0])).toHaveLength(15)
    // 0.2.1 lists the tools that come in mid-conversation last, to keep the provider's cache.
    const prefixOf = ({ prefixHash, system, toolNames }: ModelRequest) =>
      chosenVersion() === '0.2.1-rc.2' ? system + toolNames.toSorted().join() : prefixHash
    expect(new Set(active.map(prefixOf)).size).toBe(1)
    expect(active.flatMap(({ toolResults }) => toolResults).filter(({ isError }) => isError)).toEqual([])
    expect(existsSync(join(workspace, '.agent-team-web'))).toBe(false)
  })

  test('a message that only mentions the command does not activate', async () => {
    const captain = await dsh.open(() => 'Done.')
    for (const text of ['What does /agent-teams do?', '/agent-teamster'])
      expect(teamTools(await say(captain, text))).toEqual(['agent_teams_activate'])
  })

  test('prompt and tools change once in a conversation, and never for a member', async () => {
    const team = smallTeam({ tasks: CHAIN, archive: true })
    const captain = await dsh.open((request) => (request.lastUserText === 'Chat.' ? 'Chatting.' : team(request)))
    for (let turn = 0; turn < 3; turn++) await say(captain, 'Chat.')
    await captain.prompt('Use a team.')
    await captain.waitForAnswer(FINAL_ANSWER)
    await say(captain, 'Chat.')

    const hashes = captain.captainRequests().map(({ prefixHash }) => prefixHash)
    expect(hashes.filter((hash, index) => index > 0 && hash !== hashes[index - 1])).toHaveLength(1)
    expect(new Set(captain.memberRequests().map(({ prefixHash }) => prefixHash)).size).toBe(1)
  })

  test("under a preset that drops plugins' prompt sections, the instructions come as a message", async () => {
    const captain = await dsh.open(smallTeam(), { preset: 'minimal' })
    await captain.prompt(GOAL)
    await captain.waitForAnswer(FINAL_ANSWER)
    const standard = await dsh.open(smallTeam())
    await standard.prompt(GOAL)
    await standard.waitForAnswer(FINAL_ANSWER)

    for (const requests of ['captainRequests', 'memberRequests'] as const) {
      const opening = captain[requests]()[0]?.messages[0]?.text.split('\n')[0] ?? ''
      expect(opening.length).toBeGreaterThan(10)
      expect(standard[requests]()[0]?.system).toContain(opening)
      expect(JSON.stringify(standard[requests]()[0]?.messages)).not.toContain(opening)
    }
  })
})

describe('commands', () => {
  test('with no goal or no team they say how to use them', async () => {
    const captain = await dsh.open(() => 'Done.')
    for (const line of ['/agent-teams', '/agent-teams status', '/agent-teams pause'])
      expect(await captain.command(line)).toEqual({ kind: 'error', text: expect.stringContaining('Usage:') })
    expect(captain.requests()).toEqual([])
  })

  test('pause, status and resume cost the captain no request, and the work goes on afterwards', async () => {
    const hangs = times(1)
    const captain = await dsh.open(
      smallTeam({ override: ({ role }) => (role === 'member' && hangs() ? { fault: 'hang' } : undefined) }),
    )
    await captain.command(GOAL)
    await captain.waitForAnswer('The team is at work.')
    const hung = await waitFor(() => captain.memberRequests()[0])

    expect(await captain.command('/agent-teams pause')).toMatchObject({ kind: 'success' })
    await waitFor(() => hung.signal.aborted)
    await captain.idle()
    expect((await captain.command('/agent-teams status')).text).toMatch(/paused.*Only/is)
    expect(captain.requests()).toHaveLength(3)

    expect(await captain.command('/agent-teams resume')).toMatchObject({ kind: 'success' })
    await captain.waitForAnswer(FINAL_ANSWER)
    expect(captain.captainRequests()).toHaveLength(3)
    expect((await captain.task('t1')).attempts).toHaveLength(1)
  })
})

test('Stop on a running captain pauses the team and interrupts its members', async () => {
  const captain = await dsh.open(
    smallTeam({
      override: ({ reply }) => (reply.calls?.[0]?.name === 'agent_teams_create' ? undefined : { fault: 'hang' }),
    }),
  )
  await captain.prompt(GOAL)
  await waitFor(() => captain.requests().length === 3)
  await captain.cancel()

  const team = await captain.team(({ phase }) => phase === 'paused')
  await captain.idle()
  expect(team.pause?.by).toBe('user')
  expect(captain.requests().map(({ signal }) => signal.aborted)).toEqual([false, true, true])
})

describe("the host's notices", () => {
  test('members without work make no request, and the end wakes the captain once', async () => {
    const captain = await dsh.open(smallTeam({ members: ['ada', 'ben', 'cleo', 'dev', 'eve'] }))
    await captain.prompt(GOAL)
    await captain.waitForAnswer(FINAL_ANSWER)
    await captain.idle()
    expect(await captain.subagents()).toHaveLength(1)
    expect(captain.memberRequests()).toHaveLength(1)
    expect(digests(captain)).toHaveLength(1)
    expect(JSON.stringify(captain.requests().map(({ messages }) => messages))).not.toMatch(
      /Background subagent|Checking for team work/,
    )
  })

  test('the digest arrives when six members go idle at once around it', async () => {
    const members = ['ada', 'ben', 'cleo', 'dev', 'eve', 'finn']
    const together = gate()
    const captain = await dsh.open(
      smallTeam({
        members,
        tasks: members.map((name) => ({ subject: `For ${name}` })),
        override: async ({ role }) => (role === 'member' ? together.opened.then(() => undefined) : undefined),
      }),
    )
    await captain.prompt(GOAL)
    await captain.waitForAnswer('The team is at work.')
    await waitFor(() => captain.memberRequests().length === members.length)
    together.open()
    await captain.waitForAnswer(FINAL_ANSWER)
    await captain.idle()
    expect(captain.captainRequests()).toHaveLength(3)
  })

  test("a user's prompt that arrives during a silenced notice is answered", async () => {
    const [first, second] = [gate(), gate()]
    const captain = await dsh.open(
      smallTeam({
        members: ['ada', 'ben'],
        tasks: [{ subject: 'Quick' }, { subject: 'Slow' }],
        async override({ brief, request }) {
          if (brief) await (brief.subject === 'Quick' ? first : second).opened
          return request.lastUserText === 'Are you there?' ? 'I am here.' : undefined
        },
      }),
    )
    await captain.prompt(GOAL)
    await captain.waitForAnswer('The team is at work.')
    await waitFor(async () => !(await captain.running()))
    writeFileSync(join(captain.workspace, 'prompt-in-gap'), 'Are you there?')
    first.open()
    await captain.waitForAnswer('I am here.')
    second.open()
    await captain.waitForAnswer(FINAL_ANSWER)
    expect(captain.captainRequests()).toHaveLength(4)
  })

  test('thanks to a member and its answer end the exchange', async () => {
    const thanks = call('agent_teams_send_message', { to: 'ada', content: 'Thank you.' })
    const captain = await dsh.open(
      smallTeam({
        override({ role, digest, request }) {
          if (role === 'member') return request.lastUserText.includes('Thank you.') ? 'You are welcome.' : undefined
          if (request.lastUserText.includes('You are welcome.')) return 'How polite.'
          return digest ? thanks : undefined
        },
      }),
    )
    await captain.prompt(GOAL)
    await captain.waitForAnswer('How polite.')
    await captain.idle()
    expect(captain.memberRequests()).toHaveLength(2)
  })
})

test("team events reach the captain's log as meta of its tool results", async () => {
  const captain = await dsh.open(smallTeam({ archive: true }))
  await captain.prompt(GOAL)
  await captain.waitForAnswer(FINAL_ANSWER)
  const history = await captain.history()
  const [created, deleted] = history.filter(({ type }) => type === 'tool/result').map(({ data }) => data.meta)
  const withEvent = (name: string) =>
    expect.arrayContaining([expect.objectContaining({ type: `agent-team-web/${name}` })])
  expect(created).toEqual({ teamId: expect.any(String), events: withEvent('team-created') })
  expect(deleted).toMatchObject({ events: withEvent('task-updated') })
  expect(history.filter(({ type }) => type.startsWith('agent-team-web'))).toEqual([])
})
