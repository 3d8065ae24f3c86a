import { PLUGIN_ID } from '@agent-team/dsh-adapter/wire'
import { FINAL_ANSWER, waitFor } from '@agent-team/testkit'
import { afterEach, expect, test } from 'vitest'
import { sharedDsh } from '../harness/dsh.ts'
import { applyPatch } from '../harness/patch.ts'
import { CHAIN, GOAL, smallTeam, times } from '../harness/plans.ts'
import { tokenOf } from '../harness/routes.ts'

const dsh = sharedDsh()

let patched = false

/** Loads the plugin again with this row, or unloads it if the row says so. */
async function reconfigure(row?: object): Promise<void> {
  const before = await tokenOf(dsh.web)
  const loads = !row || !('disabled' in row)
  patched = row !== undefined
  await applyPatch(dsh.web, row ? [{ id: PLUGIN_ID, ...row }] : [], async () => {
    const now = await tokenOf(dsh.web)
    return loads ? now && now !== before : !now
  })
}

afterEach(async () => {
  if (patched) await reconfigure()
})

/** A team whose member hangs the first time that it sees the second task. */
async function teamInMidJob() {
  const hangs = times(1)
  const captain = await dsh.open(
    smallTeam({
      tasks: CHAIN,
      override({ brief, request }) {
        if (request.lastUserText === 'Chat.') return 'Chatting.'
        return brief?.taskId === 't2' && hangs() ? { fault: 'hang' } : undefined
      },
    }),
  )
  await captain.selectModel({ model: 'deepseek-v4-pro', reasoningEffort: 'low' })
  await captain.prompt(GOAL)
  await captain.waitForAnswer('The team is at work.')
  await waitFor(() => captain.memberRequests().length === 2)
  return captain
}

test('after a restart a team resumes by itself with the same tools and route, and activation holds', async () => {
  const captain = await teamInMidJob()
  const activated = await Promise.all(['standard', 'code'].map((preset) => dsh.open(() => 'Done.', { preset })))
  for (const each of activated) {
    await each.prompt(GOAL)
    await each.waitForAnswer('Done.')
  }
  await dsh.web.restart()

  await captain.waitForAnswer(FINAL_ANSWER)
  const [first, , resumed] = captain.memberRequests()
  expect(captain.memberRequests()).toHaveLength(3)
  expect(resumed).toMatchObject({ toolNames: first?.toolNames, model: 'deepseek-v4-pro', reasoningEffort: 'low' })
  for (const each of activated) {
    await each.prompt('Again.')
    const request = await waitFor(() => each.requests()[1])
    expect(request.prefixHash).toBe(each.requests()[0]?.prefixHash)
  }
  expect(dsh.web.output()).not.toContain(`${PLUGIN_ID}:`)
})

test('unloading takes back tools, routes and locks, and the next load finishes the team', async () => {
  const captain = await teamInMidJob()
  await reconfigure({ disabled: true })
  await waitFor(() => captain.memberRequests()[1]?.signal.aborted)
  await captain.idle()
  await captain.prompt('Chat.')
  await captain.waitForAnswer('Chatting.')
  const { system, toolNames } = captain.captainRequests().at(-1) ?? {}
  expect(JSON.stringify([system, toolNames])).not.toContain('agent_teams')
  await expect(captain.command('/agent-teams status')).rejects.toThrow('no such command')

  await reconfigure()
  await captain.waitForAnswer(FINAL_ANSWER)
})

test('with eager registration every request has the same tools from the first', async () => {
  await reconfigure({ config: { registration: 'eager', slashCommand: false } })
  const captain = await dsh.open(smallTeam({ archive: true }))
  await captain.prompt('Use a team.')
  await captain.waitForAnswer(FINAL_ANSWER)
  expect(captain.requests()[0]?.toolNames).not.toContain('agent_teams_activate')
  expect(new Set(captain.captainRequests().map(({ prefixHash }) => prefixHash)).size).toBe(1)
  await expect(captain.command(GOAL)).rejects.toThrow('no such command')
})

test('a host that cannot run members says what it lacks and what to do, before there is a team', async () => {
  await reconfigure({ config: { memberProvider: 'absent' } })
  const captain = await dsh.open(smallTeam())
  await captain.prompt(GOAL)
  expect(await captain.waitForAnswer('was refused')).toMatch(/provider "absent".*memberProvider/)
  expect((await captain.routes.get('/state', { sessionId: captain.id })).teams).toEqual([])
})

test('a wake that fails pauses the team with the cause, and its task runs once the host is mended', async () => {
  const captain = await dsh.open(smallTeam({ create: { approval: true } }))
  await captain.prompt(GOAL)
  await captain.waitForAnswer('The team is at work.')
  await reconfigure({ config: { memberProvider: 'absent' } })
  await captain.act({ type: 'approve_plan' })
  await captain.team(({ phase }) => phase === 'paused')
  expect((await captain.command('/agent-teams status')).text).toContain('provider "absent"')

  await captain.idle()
  await reconfigure()
  await captain.act({ type: 'resume' })
  await captain.waitForAnswer(FINAL_ANSWER)
})

// Last, for the plugin stays unloaded.
test("a captain's and a member's conversations load and go on without the plugin", async () => {
  const captain = await dsh.open(
    smallTeam({ override: ({ request }) => (request.lastUserText === 'Chat.' ? 'Chatting.' : undefined) }),
  )
  await captain.prompt(GOAL)
  await captain.waitForAnswer(FINAL_ANSWER)
  await captain.idle()
  await dsh.web.stop()
  await dsh.web.writePatch([{ id: PLUGIN_ID, disabled: true }])
  await dsh.web.restart()

  expect(await captain.answers()).toContain(FINAL_ANSWER)
  await captain.prompt('Chat.')
  await captain.waitForAnswer('Chatting.')
  const member = captain.subagent(captain.memberRequests()[0]?.sessionId ?? '')
  expect(JSON.stringify(await member.history())).toContain('Task t1 for ada')
})
