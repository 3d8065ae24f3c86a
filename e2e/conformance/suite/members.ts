import { existsSync, mkdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import {
  call,
  currentBrief,
  digestsIn,
  FINAL_ANSWER,
  gate,
  isFinalDigest,
  type ModelRequest,
  scratchRepository,
  waitFor,
} from '@agent-team/testkit'
import { expect, onTestFinished, test } from 'vitest'
import { CHAIN, GOAL, smallTeam, times } from '../../harness/plans.ts'
import { type Host, ROUTE } from '../host.ts'

const teamTools = (request?: ModelRequest) =>
  request?.toolNames.filter((name) => name.startsWith('agent_teams_')).sort()

/** Adds a file with `apply_patch` where the line has it, as its prompt advises, and else with `write`. */
const addFile = ({ toolNames }: ModelRequest, path: string) =>
  toolNames.includes('apply_patch')
    ? call('apply_patch', { input: `*** Begin Patch\n*** Add File: ${path}\n+text\n*** End Patch\n` })
    : call('write', { file_path: path, content: 'text\n' })

export function members(host: Host): void {
  async function finish(...opening: Parameters<Host['open']>) {
    const captain = await host.open(...opening)
    await captain.prompt(GOAL)
    await captain.said(FINAL_ANSWER)
    await host.idle()
    return captain
  }

  test('a job with dependencies and a review runs in order, and wakes the captain only at its end', async () => {
    const rejects = times(1)
    const captain = await finish(
      smallTeam({
        members: ['ada', 'ben'],
        tasks: [
          { key: 'left', subject: 'Left', assignee: 'ada' },
          { key: 'right', subject: 'Right', assignee: 'ben' },
          { subject: 'Join', dependencies: ['left', 'right'], risk: 'high' },
        ],
        create: { mode: 'standard' },
        review: () =>
          rejects() ? { verdict: 'reject', comment: 'Add a test.' } : { verdict: 'pass', comment: 'Good.' },
      }),
    )
    const briefs = captain.memberRequests().map(currentBrief)
    expect(briefs.slice(2).map((brief) => `${brief?.kind} ${brief?.taskId}`)).toEqual([
      'task t3',
      'review t3',
      'task t3',
      'review t3',
    ])
    expect(briefs[2]?.quoted).toMatch(/Result of Left\.[^]*Result of Right\./)
    expect(briefs[4]?.text).toContain('Add a test.')
    expect(teamTools(captain.memberRequests()[3])).toContain('agent_teams_review_task')
    expect((await captain.team()).counts.completed).toBe(3)

    expect(captain.captainRequests()).toHaveLength(3)
    // Later lines draw a row for each turn, even for one that made no request.
    expect(await host.probe('turns', captain.id)).toBe(2)
    expect(digestsIn(captain.captainRequests()[2]?.messages ?? [])).toHaveLength(1)
    const everything = JSON.stringify(captain.requests().map(({ messages }) => messages))
    expect(everything).not.toMatch(/Background subagent|Checking for team work|sent a message:|your parent/i)
  })

  test("a member has its own tools and the captain's route, and no tool that delegates or asks the user", async () => {
    const captain = await finish(smallTeam())
    const [request] = captain.memberRequests()
    expect(teamTools(request)).toEqual(['agent_teams_send_message', 'agent_teams_status', 'agent_teams_update_task'])
    expect(request?.toolNames).toEqual(expect.arrayContaining(['read', 'write']))
    expect(
      request?.toolNames.filter((name) =>
        /subagent|_agents?$|^(ask_|report|send_m|schedule|present|working_dir)/.test(name),
      ),
    ).toEqual([])
    expect(request?.system).toContain('You are a member')
    expect(request?.system).not.toContain('agent_teams_activate')
    expect(request).toMatchObject({ model: ROUTE.model, reasoningEffort: ROUTE.reasoningEffort })
    await captain.team(({ members: [ada] }) => ada?.usage.output === request?.usage?.output)
  })

  test("the user's change of a member's route holds from its next request, and after it is resumed", async () => {
    const changed = gate()
    const captain = await host.open(
      smallTeam({ tasks: CHAIN, override: ({ brief }) => (brief ? changed.opened.then(() => undefined) : undefined) }),
    )
    await captain.prompt(GOAL)
    await waitFor(() => captain.memberRequests()[0])
    await captain.act({ type: 'set_model', name: 'ada', route: { ...ROUTE, reasoningEffort: 'high' } })
    changed.open()
    await captain.said(FINAL_ANSWER)
    await host.idle()
    await captain.act({ type: 'set_model', name: 'ada', route: { ...ROUTE, reasoningEffort: 'max' } })
    await captain.act({ type: 'send_message', to: 'ada', content: 'Hello.' })
    await waitFor(() => captain.memberRequests()[2]?.answeredAt)
    await host.idle()
    expect(captain.memberRequests().map(({ reasoningEffort }) => reasoningEffort)).toEqual(['low', 'high', 'max'])
  })

  test('more members than the host runs at once all finish', async () => {
    const names = Array.from({ length: 10 }, (_, index) => `member-${index}`)
    const full = gate()
    const hasRoom = times(7)
    const captain = await finish(
      smallTeam({
        members: names,
        tasks: names.map((assignee) => ({ subject: `For ${assignee}`, assignee })),
        async override({ brief }) {
          if (brief && !hasRoom()) full.open()
          if (brief) await full.opened
          return undefined
        },
      }),
    )
    expect(captain.memberRequests()).toHaveLength(names.length)
    expect(captain.captainRequests()).toHaveLength(3)
  })

  test("file changes are recorded, and refused in a read-only task and in the team's state", async () => {
    const tasks = [
      { key: 'look', subject: 'Look', read_only: true },
      { subject: 'Change', dependencies: ['look'] },
    ]
    const captain = await finish(
      smallTeam({
        tasks,
        override({ brief, request }) {
          if (!brief || brief.since.some(({ role }) => role === 'assistant')) return undefined
          return [addFile(request, `${brief.taskId}.txt`), addFile(request, '.agent-team-web/stray.txt')]
        },
      }),
    )
    const exists = (path: string) => existsSync(join(captain.workspace, path))
    expect(['t1.txt', 't2.txt', '.agent-team-web/stray.txt'].filter(exists)).toEqual(['t2.txt'])
    expect((await captain.task('t2')).attempts).toMatchObject([{ files: ['t2.txt'] }])
  })

  test("a task's check runs in the workspace, and keeps the task open until it passes", async () => {
    const captain = await finish(
      smallTeam({
        tasks: [{ subject: 'Checked', check: 'cat proof.txt' }],
        override({ brief, request }) {
          const [result] = request.toolResults
          if (!brief || !result) return undefined
          if (result.name === 'agent_teams_update_task') return addFile(request, 'proof.txt')
          return call('agent_teams_update_task', { task_id: 't1', status: 'completed', output: 'Proved.' })
        },
      }),
    )
    expect((await captain.task('t1')).attempts).toMatchObject([{ checks: [{ exitCode: 1 }, { exitCode: 0 }] }])
  })

  test("in a repository a member works in a checkout, is refused the user's tree, and its work lands", async () => {
    const { path, git } = scratchRepository({})
    const captain = await finish(
      smallTeam({
        create: { check: 'cat a.txt' },
        override: ({ brief, request }) =>
          brief?.since.some(({ role }) => role === 'assistant') === false
            ? [addFile(request, 'a.txt'), addFile(request, join(path, 'stray.txt'))]
            : undefined,
      }),
      path,
    )
    expect(captain.memberRequests()[1]?.toolResults).toMatchObject([
      { isError: false, text: expect.not.stringContaining(path) },
      { isError: true, text: expect.stringContaining('a checkout of your own') },
    ])
    expect(git('status', '--porcelain')).toBe('?? a.txt\n')
  })

  test('a team stays in the workspace, wherever its captain goes', async ({ skip }) => {
    skip(!(await host.probe('has', 'workingDirectory')), 'an agent of this DSH cannot change its directory')
    const finishOwn = call('agent_teams_update_task', { task_id: 't2', status: 'completed', output: 'Done.' })
    const cd = (path: string) => call('working_directory', { cd: path })
    const captain = await host.open(
      smallTeam({
        tasks: [
          { key: 'first', subject: "Member's", assignee: 'ada', check: 'test -f t1.txt' },
          { subject: "Captain's", assignee: 'captain', dependencies: ['first'], check: 'test -f docs/t2.txt' },
        ],
        create: { approval: true },
        override({ brief, request, reply, digest }) {
          const [result] = request.toolResults
          const [create] = reply.calls ?? []
          if (brief) return result ? undefined : addFile(request, 't1.txt')
          if (!result && request.lastUserText.includes('Task t2 for'))
            return [addFile(request, 't2.txt'), finishOwn, cd('..')]
          if (request.toolResults[1]?.name === finishOwn.name) return finishOwn
          if (create?.name === 'agent_teams_create') return [cd('docs'), create, cd('..'), create, cd('docs')]
          if (result?.name === 'working_directory') return 'Planned.'
          if (digest) return isFinalDigest(digest) ? FINAL_ANSWER : undefined
          return result && 'Done with mine.'
        },
      }),
    )
    mkdirSync(join(captain.workspace, 'docs'))
    await captain.prompt(GOAL)
    await captain.said('Planned.')
    expect(captain.requests()[1]?.toolResults.filter(({ name }) => name === 'agent_teams_create')).toMatchObject([
      { isError: true, text: expect.stringContaining(`The team works in "${captain.workspace}"`) },
      { isError: false },
    ])

    await captain.act({ type: 'approve_plan' })
    await captain.team(({ counts }) => counts.completed === 2)
    await captain.said(FINAL_ANSWER)
    await host.idle()
    expect((await captain.task('t1')).attempts).toMatchObject([{ files: ['t1.txt'], checks: [{ exitCode: 0 }] }])
    expect((await captain.task('t2')).attempts).toMatchObject([{ files: ['docs/t2.txt'], checks: [{ exitCode: 0 }] }])
  })

  test('a check that runs out of time fails, and its command is ended', async () => {
    await host.reload({ checkTimeoutMs: 300 })
    onTestFinished(() => host.reload())
    const captain = await host.open(
      smallTeam({
        tasks: [{ subject: 'Endless', check: 'for i in $(seq 1200); do echo beat >> pulse; sleep 0.05; done' }],
        override: ({ brief, request }) => (brief && request.toolResults[0] ? { fault: 'hang' } : undefined),
      }),
    )
    await captain.prompt(GOAL)
    await waitFor(() => captain.memberRequests()[1])
    const { checks } = (await captain.task('t1')).attempts[0] ?? {}
    expect(checks?.map(({ exitCode }) => exitCode)).toEqual([undefined])
    const beats = () => statSync(join(captain.workspace, 'pulse'), { throwIfNoEntry: false })?.size
    await waitFor(async () => beats() === (await sleep(300).then(beats)), {
      timeoutMs: 10_000,
      what: 'the command to end',
    })
    await captain.act({ type: 'archive' })
    await host.idle()
  })
}
