// `agent-team run` with real opencode and real Codex, on a scripted model.
import { execFileSync, spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import {
  type Brief,
  call,
  FINAL_ANSWER,
  guardedDir,
  isMember,
  type ReplyLike,
  referenceJob,
  type Turn,
  teamModel,
  waitFor,
} from '@agent-team/testkit'
import { expect, test } from 'vitest'
import { setUp } from './harness.ts'

const bash = (command: string, more = {}) => call('bash', { command, description: 'Work', ...more })
const ONE_TASK = { name: 'One', mode: 'light', check: 'true', members: [{ name: 'ada' }], tasks: [{ subject: 'Work' }] }

test.each(['codex', 'opencode'])(
  '%s leads and does the reference job, with one request more for each task',
  async (agent) => {
    const job = referenceJob({ direct: true, stepMs: 0 })
    job.plan.check = 'test -f README.md'
    const { piped, repository, model } = await setUp(job.script)
    repository.write('README.md', 'Mine.\n')
    const run = piped('run', 'Write the parts of the report.', '--agent', agent, '--yes', '--json')
    expect(await run.exited).toBe(0)
    const events = run
      .text()
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line) as Record<string, unknown>)
    expect(events[0]).toEqual({ type: 'panel', url: expect.stringMatching(/^http:\/\/127\.0\.0\.1:/) })
    expect(events).toContainEqual({ type: 'said', text: job.answer })
    expect(events.at(-1)).toMatchObject({ type: 'end', ok: true, team: { landing: { landed: 12, final: 'passed' } } })
    expect([job.files.filter((file) => !repository.read(file)), repository.read('README.md')]).toEqual([[], 'Mine.\n'])
    const { memberRequests, captainRequests, handoffsCarried } = job.measure(model.requests)
    expect([captainRequests, handoffsCarried]).toEqual([3, 8])
    expect(memberRequests).toBeLessThanOrEqual(36)
  },
)

test("a conflict and a rejection go back to their authors, under the user's check", async () => {
  const work = ({ kind, taskId, round, text }: Brief) => {
    if (kind === 'review') return [bash('touch left-by-reviewer')]
    if (text.includes('conflict')) return [bash("printf 't1\\nt2\\n' > list.txt")]
    return [bash(taskId === 't3' ? `echo try ${round} > risky.txt` : `echo ${taskId} > list.txt`)]
  }
  const plan = {
    name: 'Both',
    check: 'false',
    members: [{ name: 'ada' }, { name: 'bo', agent: 'opencode' }],
    tasks: [
      { subject: 'One', assignee: 'ada' },
      { subject: 'Two', assignee: 'bo' },
      { subject: 'Risky', assignee: 'bo', risk: 'high' },
    ],
  }
  const review = ({ text }: Brief) => ({
    verdict: text.includes('+try 1') ? ('reject' as const) : ('pass' as const),
    comment: 'Try again.',
  })
  const { piped, repository, team } = await setUp(teamModel({ plan, work, review }), { 'list.txt': 'start\n' })
  const run = piped('run', 'Do it.', '--agent', 'codex', '--yes', '--check', '! grep "<<<" list.txt')
  expect(await run.exited).toBe(0)
  expect(['list.txt', 'risky.txt', 'left-by-reviewer'].map(repository.read)).toEqual(['t1\nt2\n', 'try 2\n', undefined])
  const outcomes = team().tasks.flatMap(({ attempts }) => attempts.map(({ outcome }) => outcome))
  expect(outcomes.filter((each) => each !== 'completed')).toEqual(['returned', 'rejected'])
  expect(run.text()).toMatch(/^t3 Risky \(bo\): in review$/m)
  expect(run.text()).toContain('The commissar is the member that reviews.')
  expect(run.text()).toContain('t3: Rejected in review, so it goes back to bo: Try again.')
  expect(run.text()).toMatch(/^t[12]: Not landed, so it goes back to (?:ada|bo)\. .*list\.txt/m)
  const id = team().id.slice(0, 8)
  expect(run.text().split('The captain says:').at(-1)).toBe(`
> ${FINAL_ANSWER}

Changed in your files: list.txt, risky.txt (+3 -1)
Check passed: ! grep "<<<" list.txt
Passed a review by another agent: t3

See it:      agent-team diff --team ${id}
Undo a task: agent-team undo <task> --team ${id}
Commit it:   agent-team commit --team ${id}
`)
})

test.each(['codex', 'opencode'])(
  '%s loses no work to Ctrl-C, to its own death, or to that of the run',
  async (agent) => {
    const work = () =>
      [1, 2, 3].map((part) => bash(`test -f ${part}.pid || { echo $$ > ${part}.pid; exec sleep 600; }`))
    const team = teamModel({
      plan: ONE_TASK,
      work,
      override: ({ brief, request, reply }) => {
        // After each break it starts again, and finds what it had done.
        const isNew = brief && request.fresh.some(({ role }) => role === 'user')
        return isNew ? bash('for n in 1 2 3; do test -f $n.pid || { echo $$ > $n.pid; exec sleep 600; }; done') : reply
      },
    })
    const { piped, repository, env, team: stored } = await setUp(team)
    // It fails where a folder goes while it looks, and has still listed the rest.
    const found = (name: string) =>
      spawnSync('find', [env.AGENT_TEAM_HOME, '-name', name, '-size', '+0'], { encoding: 'utf8' }).stdout
    /** The processes that the run's agents are or have started. */
    const processes = () =>
      execFileSync(
        'sh',
        [
          '-c',
          `grep -lsF "AGENT_TEAM_HOME=$0" /proc/[0-9]*/environ | xargs -r grep -lsF AGENT_TEAM_PROCESS=; true`,
          env.AGENT_TEAM_HOME,
        ],
        { encoding: 'utf8' },
      )
        .split('\n')
        .flatMap((path) => (path ? Number(path.split('/')[2]) : []))

    const first = piped('run', 'Do it.', '--agent', agent, '--yes')
    await waitFor(() => found('1.pid'))
    first.child.kill('SIGINT')
    expect(await first.exited).toBe(130)
    expect([stored().phase, processes(), repository.read('1.pid')]).toEqual(['paused', [], undefined])
    expect(first.text()).toContain('agent-team run --resume')

    const second = piped('run', '--resume', '--yes')
    await waitFor(() => found('2.pid'))
    const children = execFileSync('ps', ['-o', 'pid=', '--ppid', String(second.child.pid)], { encoding: 'utf8' })
    const isAgent = (pid: number) => children.split(/\s+/).includes(String(pid))
    for (const pid of processes().filter(isAgent)) process.kill(pid, 'SIGKILL')
    await waitFor(() => found('3.pid'))
    const rival = piped('run', '--resume', '--yes')
    expect([await rival.exited, rival.text()]).toEqual([1, expect.stringContaining('Another process is running')])
    second.child.kill('SIGKILL')
    await waitFor(() => processes().length === 0)

    expect(await piped('run', '--resume', '--yes').exited).toBe(0)
    expect(['1.pid', '2.pid', '3.pid'].filter((file) => !repository.read(file))).toEqual([])
  },
)

test('in a terminal the user grants the agent, sends the plan back, approves it, and is asked for permission', async () => {
  const outside = guardedDir('outside')
  const leave = (file: string) =>
    bash(`touch ${join(outside, file)}`, { sandbox_permissions: 'require_escalated', justification: 'Needed.' })
  const script = teamModel({
    plan: ONE_TASK,
    work: () => [leave('allowed'), leave('refused')],
    override: ({ role, request }) =>
      role === 'captain' && request.fresh.some(({ text }) => text.includes('Name it Two'))
        ? call('agent_teams_revise', { add: [{ subject: 'Two', read_only: true }], cancel: ['t1'] })
        : undefined,
  })
  const { inTerminal, model } = await setUp(script, {}, false)
  const run = inTerminal('run', 'Do it.', '--agent', 'codex')
  await run.answer('Let teams start codex', 'y\n')
  await run.answer('Go ahead?', 'Name it Two\n')
  expect([run.text().includes('> true'), model.requests.filter(isMember)]).toEqual([true, []])
  await run.answer('Go ahead?', 'y\n')
  await run.answer('Allow it once?', 'y\n')
  await run.answer('Allow it once?', 'n\n')
  expect(await run.exited).toBe(0)
  expect(['allowed', 'refused'].map((file) => existsSync(join(outside, file)))).toEqual([true, false])
  expect(run.text()).toContain('Enter writes to the captain, and Ctrl-C pauses.')
})

test('the captain speaks before each question and hears of a no, and an undone task is not asked for again', async () => {
  const steps = (): ReplyLike[] => [
    call('agent_teams_create', {
      ...ONE_TASK,
      tasks: [{ subject: 'Work' }, { subject: 'Look', read_only: true }],
      say: 'Here is my plan.',
    }),
    'Over.',
    'I heard your no.',
    call('agent_teams_revise', { check: 'test -d .' }),
  ]
  const { inTerminal, piped, model, repository } = await setUp(careless(steps))
  const first = inTerminal('run', 'Do it.', '--agent', 'codex')
  await first.answer('Go ahead?', 'n\n')
  expect([await first.exited, first.text()]).toEqual([1, expect.stringMatching(/> Here is my plan\.[^]*Go ahead\?/)])
  expect(model.requests[1]?.toolResults[0]?.text).toContain('in their terminal')

  const second = inTerminal('run', '--resume')
  await second.answer('Go ahead?', 'y\n')
  expect(second.text()).toMatch(/> I heard your no\.[^]*Go ahead\?/)
  expect(model.requests[2]?.fresh.map(({ text }) => text).join()).toContain('I said no')
  await second.answer(':\n> test -d .\nAllow that? [y/N]', 'n\n')
  expect(await second.exited).toBe(0)

  const asked = model.requests.length
  const undo = piped('undo', 't1')
  expect([await undo.exited, undo.text()]).toEqual([0, expect.stringContaining('To go on: agent-team run --resume')])
  const third = piped('run', '--resume', '--yes')
  expect([await third.exited, model.requests.length, repository.read('made.txt')]).toEqual([0, asked, undefined])
  expect(third.text()).toContain('Check passed: true\nUndone by you: t1')
})

test('a terminal takes a message for the captain in mid-job, and pauses the team when it closes', async () => {
  const override = ({ role }: Turn): ReplyLike | undefined => (role === 'member' ? { fault: 'hang' } : undefined)
  const { inTerminal, model, team } = await setUp(teamModel({ plan: ONE_TASK, override }))
  const run = inTerminal('run', 'Do it.', '--agent', 'codex', '--yes')
  await waitFor(() => model.requests.some(isMember))
  await run.answer('Enter writes', '\n')
  await run.answer('Message for the captain:', 'Be brief\n')
  await waitFor(() => model.requests.some(({ lastUserText }) => lastUserText?.includes('Be brief')))
  const pid = Number(execFileSync('pgrep', ['-P', String(run.child.pid)], { encoding: 'utf8' }))
  // The kernel's signal follows, as it does a shell's.
  process.kill(pid, 'SIGHUP')
  run.child.kill('SIGKILL')
  expect((await waitFor(() => team().pause)).by).toBe('user')
})

test('a template needs no planning, and its work counts only once a check has verified it', async () => {
  const template = 'members: [{ name: ada }]\nmode: light\ntasks: [{ subject: Work }]\n'
  const script = teamModel({ plan: ONE_TASK, work: () => [bash('echo x > made.txt')] })
  const { piped, repository, model, env } = await setUp(script, { '.agent-teams/one.yml': template })
  const run = piped('run', 'Do it.', '--agent', 'codex', '--template', 'one', '--yes')
  expect([await run.exited, repository.read('made.txt')]).toEqual([1, 'x\n'])
  expect(run.text()).toContain('no check has verified it')
  expect(model.requests.map(isMember)).toEqual([true, true, true, false])
  const outside = join(env.HOME, 'careless')
  const confined = piped('run', '--resume', '--yes', '--check', `touch ${outside}`)
  expect([await confined.exited, existsSync(outside)]).toEqual([1, false])
  expect(confined.text()).toContain('ran in a sandbox')
  expect(await piped('run', '--resume', '--yes', '--no-sandbox', '--check', `cp made.txt ${outside}`).exited).toBe(0)
})

/** A captain that takes these steps, one a request, whatever it is told. Only a task named Fail fails. */
const careless = (steps: () => ReplyLike[]) =>
  teamModel({
    plan: ONE_TASK,
    work: () => [bash('echo x > made.txt')],
    override({ role, brief, request: { messages, toolResults } }) {
      if (role === 'captain') return steps()[messages.filter((each) => each.role === 'assistant').length] ?? 'Done.'
      const fails = brief?.subject === 'Fail' && toolResults.length === 0
      return fails ? call('agent_teams_update_task', { task_id: 't1', status: 'failed', output: 'No.' }) : undefined
    },
  })

test("a captain reaches neither the user's files nor their check, and may archive finished work", async () => {
  const steps = (): ReplyLike[] => [
    bash(`touch here ${repository.path}/there`),
    call('agent_teams_create', { ...ONE_TASK, tasks: [{ subject: 'Mine', assignee: 'captain' }] }),
    [call('agent_teams_create', ONE_TASK), call('agent_teams_revise', { check: 'true # mine' })],
    'Under way.',
    call('agent_teams_delete'),
  ]
  const { piped, repository, model } = await setUp(careless(steps))
  const run = piped('run', 'Do it.', '--agent', 'codex', '--yes', '--check', 'test -f made.txt')
  expect(await run.exited).toBe(0)
  expect(run.text()).toContain('Check passed: test -f made.txt')
  expect(['here', 'there', 'made.txt'].map(repository.read)).toEqual([undefined, undefined, 'x\n'])
  expect(model.requests[2]?.toolResults[0]?.text).toContain('can do no task itself')
})

test("an agent with no sandbox cannot write the user's files, and a task that changes nothing is no success", async () => {
  const plan = { ...ONE_TASK, tasks: [{ subject: 'Work', writes: ['made.txt'] }] }
  const work = () => [bash(`sh -c 'echo x > ${repository.path}/made.txt'`)]
  const override = ({ request }: Turn) =>
    request.toolResults.some(({ text }) => text.includes('has no change'))
      ? call('agent_teams_update_task', { task_id: 't1', status: 'completed' })
      : undefined
  const { piped, repository, model } = await setUp(teamModel({ plan, work, override }))
  const run = piped('run', 'Do it.', '--agent', 'opencode', '--yes')
  expect([await run.exited, repository.read('made.txt')]).toEqual([1, undefined])
  expect(model.requests.flatMap(({ toolResults }) => toolResults.map(({ text }) => text)).join()).toContain('Read-only')
  expect(run.text()).toContain('Look at t1: made.txt · Was to be changed, but the task changed nothing')
})

test('a captain cannot hide a failed team behind another', async () => {
  const failing = call('agent_teams_create', { ...ONE_TASK, tasks: [{ subject: 'Fail' }] })
  const { piped } = await setUp(careless(() => [failing, 'Under way.', call('agent_teams_create', ONE_TASK)]))
  const run = piped('run', 'Do it.', '--agent', 'codex', '--yes')
  expect([await run.exited, run.text()]).toEqual([1, expect.stringContaining('earlier team "One" left work undone')])
})

test('planning outlasts a rate limit, and a pipe that closes stops the team without success', async () => {
  const script = teamModel({
    plan: ONE_TASK,
    override: ({ request, role }) =>
      request.id === 1 ? { fault: { status: 429 } } : role === 'member' ? { fault: 'hang' } : undefined,
  })
  const { piped, team } = await setUp(script)
  const run = piped('run', 'Do it.', '--agent', 'codex', '--yes')
  await waitFor(() => run.text().includes('Trying again'))
  run.child.stdout.destroy()
  expect([await run.exited, team().phase]).toEqual([141, 'paused'])
})
