import { readdirSync } from 'node:fs'
import { join as path } from 'node:path'
import type { Command } from '@agent-team/team-kernel'
import { scratchRepository } from '@agent-team/testkit'
import { expect, test } from 'vitest'
import { newWorkspace, snapshotOf, type Workspace } from './cli.ts'
import { type Agent, join } from './mcp-client.ts'

const plan = (members: string[], tasks: object[] = [{ subject: 'Count' }]) => ({
  name: 'Job',
  mode: 'light',
  members: members.map((name) => ({ name })),
  tasks,
})
const teamIn = ({ store }: Workspace) => store.read(store.list()[0] ?? '')
const attemptsIn = (workspace: Workspace) =>
  teamIn(workspace).tasks[0]?.attempts.map(({ member, outcome }) => `${member} ${outcome}`)
const gather = <const Names extends string[]>(workspace: Workspace, ...names: Names) =>
  Promise.all(names.map((name) => join(workspace, name))) as Promise<{ [Index in keyof Names]: Agent }>

/** Does whatever it is given until it is told to stop, and resolves to the briefs. */
async function work(agent: Agent, verdicts: string[] = []): Promise<string[]> {
  const briefs: string[] = []
  for (let text = await agent.next(); !text.includes('no more work'); ) {
    const [, kind, taskId = ''] = /^(Task|Review) (t\d+) for /m.exec(text) ?? []
    if (kind) briefs.push(text)
    if (kind === 'Task') text = await agent.finish(taskId, `Result of ${taskId}.`)
    else if (kind)
      text = await agent.call('review_task', { task_id: taskId, verdict: verdicts.shift(), comment: 'Sum it again.' })
    else text = await agent.next()
    expect(text).not.toMatch(/^Error/)
  }
  return briefs
}

test('a captain, two members and a commissar finish a job', async () => {
  const workspace = newWorkspace()
  const [captain, ada, bob, commissar] = await gather(workspace, 'captain', 'ada', 'BOB', 'commissar')
  expect(await ada.tools()).toEqual(['update_task', 'send_message', 'status', 'wait'])
  expect(await commissar.tools()).toEqual(['review_task', 'send_message', 'status', 'wait'])
  expect(captain.client.getInstructions()).toContain('call agent_teams_wait instead')
  expect(await ada.call('wait')).toContain('No captain has created a team yet')
  expect(readdirSync(workspace.path)).toEqual([])

  const tasks = [
    { key: 'a', subject: 'Count apples', assignee: 'ada' },
    { key: 'b', subject: 'Count pears', assignee: 'bob' },
    { subject: 'Sum', dependencies: ['a', 'b'], assignee: 'ada', risk: 'high' },
  ]
  const working = Promise.all([work(ada), work(bob), work(commissar, ['reject', 'pass'])])
  expect(await captain.call('create', { ...plan(['ada', 'bob'], tasks), mode: 'standard' })).toMatch(/^Team /)
  const digest = await captain.next()
  const [adas, bobs, reviews] = await working

  expect(digest).toMatch(/^Team digest[^]*All tasks have ended[^]*> Result of t3\./)
  expect([adas.length, bobs.length, reviews.length]).toEqual([3, 1, 2])
  expect(adas[0]).toMatch(/^You are a member[^]*Task t1 for ada/)
  expect(adas[1]).toContain('> Result of t2.')
  expect(adas[2]).toContain('> Sum it again.')
  expect(await captain.call('wait')).toContain('nothing more to wait for')
  expect(await captain.call('delete')).toContain('archived')
  expect(await captain.call('create', plan(['ada']))).toMatch(/^Team /)
  expect(await ada.next()).toContain('Task t1 for ada: Count')
})

test('in a git repository too, members share the folder, and nothing promises a checkout or a check', async () => {
  const workspace = newWorkspace(scratchRepository({}).path, process.env.PATH)
  const [captain, ada] = await gather(workspace, 'captain', 'ada')
  expect(captain.client.getInstructions()).toContain("Members share the user's folder")
  expect(captain.client.getInstructions()).not.toContain('checkout')
  expect(JSON.stringify(await captain.client.listTools())).not.toMatch(/check|setup/)
  expect(await captain.call('create', { ...plan(['ada']), check: 'true' })).toContain('runs no commands')
  expect(await captain.call('create', plan(['ada']))).toMatch(/share the user's folder.*host cannot give/)
  expect(await ada.next()).toContain('Others work in this same')
  await ada.finish('t1')
  expect((await workspace.run('status')).stdout).toMatch(/share.*host cannot give/)
  expect(await workspace.run('diff')).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('share one folder'),
  })
  expect(readdirSync(workspace.env.AGENT_TEAM_HOME)).toEqual([])
})

test("a killed member's task goes to another, and one that never joins costs nothing", async () => {
  const workspace = newWorkspace()
  const [captain, ada, bob] = await gather(workspace, 'captain', 'ada', 'bob')
  await captain.call('create', plan(['cyd', 'ada', 'bob']))
  await captain.call('send_message', { to: 'cyd', content: 'Welcome.' })
  expect(await captain.call('wait')).toContain('Not here: cyd, ada, bob.')
  expect(attemptsIn(workspace)).toEqual([])

  expect(await ada.next()).toContain('Task t1 for ada')
  await ada.kill()
  expect(await bob.next()).toMatch(/Task t1 for bob[^]*ada left before finishing/)
  await bob.finish('t1')
  expect(await captain.next()).toContain('> Done by bob.')
  expect(attemptsIn(workspace)).toEqual(['ada error', 'bob completed'])
  const { tasks, members } = teamIn(workspace)
  expect([tasks[0]?.faults, ...members.map(({ health }) => health.kind)]).toEqual([0, 'ok', 'ok', 'ok'])
})

test("a killed commissar's review goes to the next one, and the result is kept", async () => {
  const workspace = newWorkspace()
  const [captain, ada, first, second] = await gather(workspace, 'captain', 'ada', 'Commissar', '政委')
  await captain.call('create', { ...plan(['ada'], [{ subject: 'Count', milestone: true }]), mode: 'standard' })
  await ada.next()
  await ada.finish('t1')
  expect(await first.next()).toContain('Review t1 for')
  await first.kill()
  expect(await second.next()).toMatch(/Review t1 for[^]*> Done by ada\./)
  await second.call('review_task', { task_id: 't1', verdict: 'pass' })
  expect(attemptsIn(workspace)).toEqual(['ada completed'])
})

test('a member that falls silent loses its task, and its late result is refused', async () => {
  const workspace = newWorkspace()
  const [captain, ada] = await Promise.all([join(workspace, 'captain'), join(workspace, 'ada', '--patience', '1')])
  await captain.call('create', plan(['ada']))
  await ada.next()
  await expect.poll(() => teamIn(workspace).tasks[0]?.status).toBe('pending')
  expect(await ada.finish('t1')).toMatch(/^Error: Not recorded/)
  expect(await ada.next()).toContain('Task t1 for ada')
})

test('questions, mail and replies pass, and a member that restarts is briefed again', async () => {
  const workspace = newWorkspace()
  const [captain, ada, twin] = await gather(workspace, 'captain', 'ada', 'ada')
  await captain.call('create', plan(['ada'], [{ subject: 'Count' }, { subject: 'Later', dependencies: ['t1'] }]))
  await ada.next()
  expect(await twin.finish('t1')).toMatch(/^Error: Another agent is already ada/)
  await captain.call('send_message', { to: 'ada', content: 'Use base ten.' })
  expect(await ada.call('status')).toContain('> Use base ten.')

  expect(await ada.call('update_task', { task_id: 't1', question: 'Up to what?' })).toContain('call agent_teams_wait')
  expect(await captain.next()).toContain('> Up to what?')
  await ada.kill()
  await twin.call('wait')
  await captain.call('send_message', { to: 'ada', content: 'Up to three.' })
  expect(await twin.next()).toMatch(/Task t1 for ada[^]*Up to three\./)

  await captain.call('revise', { cancel: ['t2'] })
  await twin.finish('t1')
  await captain.next()
  await captain.call('send_message', { to: 'ada', content: 'How was it?' })
  expect(await twin.call('wait')).toMatch(/> How was it\?[^]*any answer in reply/)
  await twin.call('wait', { reply: 'Easy.' })
  expect(await captain.next()).toMatch(/Reply from ada.*\n> Easy\./)
})

test('a team outlives its captain, and a pause by the user ends only with agent-team resume', async () => {
  const workspace = newWorkspace()
  const [first, second, ada] = await gather(workspace, 'captain', 'captain', 'ada')
  await first.call('create', plan(['ada']))
  await ada.next()
  expect(await second.call('status')).toMatch(/^Error: Another agent is already captain/)
  await first.kill()
  await second.call('wait')
  await expect.poll(() => teamIn(workspace).members[0]?.turn).toBeUndefined()
  expect(await ada.next()).toContain('Task t1 for ada')

  await workspace.board.run(teamIn(workspace).id, 'user', { type: 'pause' })
  expect(await second.next()).toContain('agent-team resume')
  expect(await ada.call('status')).toContain('call agent_teams_wait')
  expect(await second.call('revise', { state: 'resume' })).toMatch(/^Error: .*running `agent-team resume`\./)
  expect(await workspace.run('resume')).toMatchObject({ exitCode: 0 })
  expect(await ada.next()).toContain('Go on with t1.')
  await ada.finish('t1')
  expect(await second.next()).toContain('> Done by ada.')
  expect(attemptsIn(workspace)).toEqual(['ada completed'])
})

test("another harness's team is left alone, and a cancelled wait takes nothing with it", async () => {
  const workspace = newWorkspace()
  const other = await workspace.create()
  const before = snapshotOf(path(workspace.stateDir, other.id))
  const [captain, ada] = await Promise.all([join(workspace, 'captain'), join(workspace, 'ada', '--wait', '30')])
  expect(await ada.finish('t1')).toBe('Error: No captain has created a team yet.')
  expect(await captain.call('create', { adopt: other.id })).toMatch(/^Error: Leave out adopt/)
  expect(await captain.call('create', plan(['ada'], [{ subject: 'Run', check: 'true' }]))).toContain('runs no commands')
  expect(await captain.call('create', { name: 'Job', tasks: 3 })).toMatch(/^Error: .*tasks/)

  await expect(ada.call('wait', {}, AbortSignal.timeout(300))).rejects.toThrow(/timeout|abort/i)
  await captain.call('create', plan(['ada']))
  expect(await ada.call('wait')).toContain('Task t1 for ada: Count')
  await Promise.all([ada.client.close(), captain.client.close()])
  expect(snapshotOf(path(workspace.stateDir, other.id))).toEqual(before)
})

test('a budget is neither offered nor taken, and twin calls side by side add one task', async () => {
  const workspace = newWorkspace()
  const captain = await join(workspace, 'captain')
  expect(JSON.stringify(await captain.client.listTools())).not.toContain('budget_tokens')
  const noBudget = /^Error: .*does not count tokens/
  expect(await captain.call('create', { ...plan(['ada']), budget_tokens: 1000 })).toMatch(noBudget)
  await captain.call('create', plan(['ada']))
  expect(await captain.call('revise', { budget_tokens: 1000 })).toMatch(noBudget)
  expect(teamIn(workspace).budget).toBeUndefined()

  const add = (...subjects: string[]) =>
    Promise.all(subjects.map((subject) => captain.call('create_task', { tasks: [{ subject }] })))
  expect((await add('A', 'B', 'A'))[2]).toMatch(/^Not run/)
  // A wait leaves the captain with no turn open.
  await captain.call('wait')
  await add('C', 'C')
  expect(await add('C')).toEqual([expect.stringContaining('make the second differ')])
  expect(teamIn(workspace).tasks.map(({ subject }) => subject)).toEqual(['Count', 'A', 'B', 'C'])
})

test.each<[string, Command, RegExp]>([
  ['a pause', { type: 'pause' }, /Do no more on t1, and change no files.*`agent-team resume`/],
  ['Stop', { type: 'stop' }, /The user stopped the team[^]*You no longer hold t1/],
  ['a cancel', { type: 'revise', cancel: ['t1'] }, /You no longer hold t1/],
])('%s reaches a captain that holds a task with its next call', async (_, command, words) => {
  const workspace = newWorkspace()
  const captain = await join(workspace, 'captain')
  const brief = await captain.call('create', plan([], [{ subject: 'Count', assignee: 'captain' }]))
  expect(brief).toContain('Task t1 for captain')
  await workspace.board.run(teamIn(workspace).id, 'user', command)
  const answer = await captain.call('status')
  expect(answer).toContain('Stop what you are doing.')
  expect(answer).toMatch(words)
  expect(answer).not.toMatch(/panel|confirm/)
})

test('a team that its captain may not archive is archived by the command that the refusal names', async () => {
  const workspace = newWorkspace()
  const captain = await join(workspace, 'captain')
  await captain.call('create', { ...plan(['ada']), mode: 'governed' })
  const [, command = ''] = /^Error: .*`agent-team (.+)`/.exec(await captain.call('delete')) ?? []
  expect(await workspace.run(...command.split(' '))).toMatchObject({ exitCode: 0 })
  expect(await captain.call('create', plan(['ada']))).toMatch(/^Team /)
  expect(workspace.store.listArchived()).toHaveLength(1)
})
