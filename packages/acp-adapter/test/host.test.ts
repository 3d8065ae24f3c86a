import { spawn } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { GitCheckouts } from '@agent-team/git-checkouts/node'
import { MemoryStore } from '@agent-team/team-kernel'
import { type Host, TeamRuntime } from '@agent-team/team-runtime'
import { openWorkspace } from '@agent-team/team-runtime/node'
import { scratchDir, scratchRepository, waitFor } from '@agent-team/testkit'
import { expect, it, onTestFinished, vi } from 'vitest'
import { AcpHost, AgentGrants, type Command, GrantedAgents, type GrantedAgentsOptions } from '../src/index.ts'

vi.setConfig({ testTimeout: 60_000 })

type Entry = {
  pid: number
  text?: string
  url?: string
  result?: string
  child?: number
  loaded?: string
  outcome?: object
}

/** A process that has ended is still listed until somebody waits for it. */
function isAlive(pid = 0): boolean {
  try {
    return !/^\d+ \(.*\) Z/.test(readFileSync(`/proc/${pid}/stat`, 'utf8'))
  } catch {
    return false
  }
}
const onLinux = process.platform === 'linux'

const CAPTAINS_HOST: Host = {
  capabilities: { directory: true },
  isRunning: () => false,
  wake: async () => {},
  interrupt() {},
}

async function start(subject: string, flaw = '', options: Partial<GrantedAgentsOptions> & { shared?: true } = {}) {
  const [repository, home] = [scratchRepository({ 'a.txt': 'a\n' }), scratchDir('home')]
  const [workspace, log, grants] = [repository.path, join(home, 'log'), new AgentGrants(home)]
  await grants.allow('bot', [process.execPath, join(import.meta.dirname, 'scripted-agent.ts'), log, flaw])
  const agents: GrantedAgents = new GrantedAgents({
    workspace,
    grants,
    runtime: (): TeamRuntime => runtime,
    ...options,
  })
  const { runtime, ready } = openWorkspace({
    workspace,
    host: CAPTAINS_HOST,
    agents,
    checkouts: new GitCheckouts({ workspace, home, exclude: [join(workspace, '.agent-team-web')] }),
    isolation: options.shared && 'shared',
    limits: { retryDelaysMs: [10, 10], maxSteps: 8 },
  })
  onTestFinished(() => runtime.close().then(() => agents.close()))
  await ready
  const plan = { name: 'T', mode: 'light', members: [{ name: 'ada', agent: 'bot' }], tasks: [{ subject }] }
  const { teamId = '' } = await runtime.call('captain', 'agent_teams_create', plan)
  const entries = () =>
    (existsSync(log) ? readFileSync(log, 'utf8') : '')
      .split('\n')
      .flatMap((line) => (line ? (JSON.parse(line) as Entry) : []))
  const team = () => runtime.store.read(teamId)
  return {
    runtime,
    repository,
    grants,
    teamId,
    entries,
    team,
    entry: (field: keyof Entry) => waitFor(() => entries().find((each) => field in each)),
    done: () => waitFor(() => team().tasks[0]?.status === 'completed' && !team().members[0]?.turn),
  }
}

it.each([
  ['logged out', 'agent_logged_out', ''],
  ['no http', 'agent_lacks', 'HTTP'],
  ['distrustful', 'agent_lacks', 'never connected'],
  ['crash', 'agent_exited', 'No such option'],
  ['chatter', 'agent_garbled', 'Welcome!'],
  ['silent', 'agent_silent', ''],
])('gives the cause of an agent with the flaw "%s", and keeps its task', async (flaw, code, detail) => {
  const { team } = await start('Count', flaw, { startMs: { silent: 200, chatter: 3000 }[flaw] })
  const health = () => team().members[0]?.health
  const cause = await waitFor(() => team().pause?.reason ?? (health()?.kind === 'down' && health()))
  expect(JSON.stringify(cause)).toMatch(new RegExp(`${code}.*${detail}`))
  expect(team().tasks[0]?.status).not.toBe('completed')
})

it.runIf(onLinux)('ends an idle process, and loads its conversation for a follow-up', async () => {
  const { runtime, teamId, done, entry, entries } = await start('Count', '', { idleMs: 50 })
  await done()
  const { pid, text, url = '' } = await entry('text')
  expect(text).toMatch(/^You are a member.*Task t1 for ada/s)
  await waitFor(() => !isAlive(pid))
  await expect(fetch(url)).rejects.toThrow('fetch failed')
  await runtime.act(teamId, { type: 'send_message', to: 'ada', content: 'Why three?' })
  const followUp = await waitFor(() => entries().find((each) => each.text?.includes('Why three?')))
  expect([(await entry('loaded')).pid, followUp.text?.includes('You are a member')]).toEqual([followUp.pid, false])
})

it.runIf(onLinux).each(['', 'forgetful'])(
  'lands the half-done work of a killed agent %s, and ends what it had started',
  async (flaw) => {
    const { done, entry, repository } = await start('Hang', flaw)
    const { pid, child } = await entry('child')
    process.kill(pid, 'SIGKILL')
    await done()
    expect([repository.read('half.txt'), isAlive(child)]).toEqual(['half\n', false])
  },
)

it.runIf(onLinux)('ends an agent that ignores a pause, and starts none whose grant is gone', async () => {
  const { runtime, teamId, grants, team, entry } = await start('Hang')
  const { pid, child, url = '' } = await entry('child').then(async (hung) => ({ ...(await entry('url')), ...hung }))
  expect((await fetch(url, { method: 'POST' })).status).toBe(403)
  await runtime.act(teamId, { type: 'pause' })
  await waitFor(() => !team().members[0]?.turn)
  expect([isAlive(pid), isAlive(child)]).toEqual([false, false])
  await grants.revoke('bot')
  await runtime.act(teamId, { type: 'resume' })
  expect(await waitFor(() => team().pause?.reason)).toEqual({ code: 'agent_not_granted', agent: 'bot' })
})

it.runIf(onLinux)('ends an agent that goes on after its turn is over', async () => {
  const { done, entry } = await start('Overrun')
  await done()
  expect(isAlive((await entry('text')).pid)).toBe(false)
})

it("pauses the team when a member calls only its agent's own tools, without end", async () => {
  const { team } = await start('Circle')
  expect(await waitFor(() => team().pause?.reason)).toMatchObject({ code: 'many_requests', name: 'ada' })
})

it('takes no result while a command is still running, once', async () => {
  const { done, entries } = await start('Hurry')
  await done()
  const [first, second] = entries().flatMap(({ result }) => result ?? [])
  expect([first, second]).toEqual([
    expect.stringContaining('before a command had ended'),
    expect.stringContaining('End your turn'),
  ])
})

it("asks the user about a command that has a team tool's name, and allows it only once", async () => {
  const askUser = vi.fn(async () => true)
  const { entry } = await start('Ask', '', { askUser })
  expect((await entry('outcome')).outcome).toEqual({ outcome: 'selected', optionId: 'allow_once' })
  expect(askUser.mock.calls[0]).toContain('team_agent_teams_status')
})

it('refuses it where nobody can answer, and tells the model why', async () => {
  const { entry, entries, done } = await start('Ask')
  await done()
  expect((await entry('outcome')).outcome).toEqual({ outcome: 'selected', optionId: 'reject_once' })
  expect(entries().flatMap(({ text }) => text ?? [])[1]).toContain('no user is there to answer')
})

it("keeps such an agent out of the user's own folder", async () => {
  await expect(start('Count', '', { shared: true })).rejects.toThrow('needs a checkout of its own')
})

it.runIf(onLinux)('leaves no process behind when the host is killed', async () => {
  const script = `
    import { startTree } from ${JSON.stringify(new URL('../src/agent-process.ts', import.meta.url))}
    const { child } = await startTree(['/bin/sh', '-c', 'setsid sleep 600 & echo $$ $!; wait'], '/')
    child.stdout.pipe(process.stdout)`
  const host = spawn(process.execPath, ['--input-type=module', '-e', script])
  const pids = await new Promise<number[]>((resolve) =>
    host.stdout.once('data', (line: Buffer) => resolve(line.toString().split(' ').map(Number))),
  )
  expect(pids.map(isAlive)).toEqual([true, true])
  host.kill('SIGKILL')
  await waitFor(() => !pids.some(isAlive))
})

/** A captain with no team, which hangs once it has done what it was told. */
function planner({ withCheckouts = true, stallThresholdMs = 60_000 } = {}) {
  const [repository, home] = [scratchRepository({ 'a.txt': 'a\n' }), scratchDir('home')]
  const [workspace, log] = [repository.path, join(home, 'log')]
  const command = (): Command => [process.execPath, join(import.meta.dirname, 'scripted-agent.ts'), log, 'planner']
  const checkouts = withCheckouts ? new GitCheckouts({ workspace, home }) : undefined
  const host: AcpHost = new AcpHost({ agent: 'bot', command, workspace, checkouts, runtime: () => runtime })
  const runtime = new TeamRuntime({ store: new MemoryStore(), host, limits: { stallThresholdMs, maxSteps: 5 } })
  const close = () => runtime.close().then(() => host.close())
  onTestFinished(close)
  return { repository, checkouts, close, say: (text: string) => host.say('captain', text) }
}

const failure = (cause: RegExp) => ({ kind: 'failed', fault: { message: expect.stringMatching(cause) } })

it('ends the turn of a silent captain with no team', async () => {
  expect(await planner({ stallThresholdMs: 500 }).say('Hang')).toMatchObject(failure(/no output for 1 s/))
})

it('ends the turn of a captain that edits without end, and drops the copy that it has edited', async () => {
  const { say, close, repository, checkouts } = planner()
  expect(await say('Loop')).toMatchObject(failure(/5 tool calls/))
  expect([repository.read('a.txt'), (await checkouts?.groups())?.length]).toEqual(['a\n', 1])
  await close()
  expect(await checkouts?.groups()).toEqual([])
})

it('starts no captain for which it cannot make a copy', async () => {
  expect(await planner({ withCheckouts: false }).say('Loop')).toMatchObject(failure(/option `checkouts`/))
})
