// LoopHost on real git and a real shell, with a scripted model.
import { execFileSync } from 'node:child_process'
import { existsSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { type Generate, type Identity, LoopHost, type LoopHostOptions } from '../../src/index.ts'
import { localShell, openWorkspace } from '../../src/node/index.ts'

const call = (name: string, args: object = {}) => ({ id: crypto.randomUUID(), name, args })

function newRepository(): string {
  const root = mkdtempSync(join(realpathSync(tmpdir()), 'loop-host-'))
  onTestFinished(() => rmSync(root, { recursive: true, force: true }))
  vi.stubEnv('AGENT_TEAM_HOME', join(root, 'home'))
  execFileSync('git', ['init', '-q', 'project'], { cwd: root })
  return join(root, 'project')
}

interface Job extends Pick<LoopHostOptions, 'run'> {
  check?: string
  write: (who?: Identity) => void
}

/** One member calls `write` and hands in, as often as it is briefed. */
function open(workspace: string, { check, run, write }: Job, checkTimeoutMs?: number) {
  const plan = { name: 'Greet', members: [{ name: 'ada' }], tasks: [{ subject: 'Greet', writes: ['hello'] }], check }
  const generate: Generate = async ({ who, messages }) => {
    if (!who) return { calls: [call('agent_teams_create', plan)] }
    if (who.audience === 'captain') return { text: messages.at(-1)?.text }
    const finish = call('agent_teams_update_task', { task_id: 't1', status: 'completed', output: 'Written.' })
    return { calls: [call('write'), finish] }
  }
  const host = new LoopHost({
    generate,
    run,
    tools: [{ name: 'write', description: '', parameters: {}, run: (_, { who }) => (write(who), 'Written.') }],
    runtime: (host) => openWorkspace({ workspace, host, checkTimeoutMs }).runtime,
  })
  onTestFinished(() => host.close())
  return host
}

const greet = (text: () => string) => (who?: Identity) => writeFileSync(join(who?.directory ?? '', 'hello'), text())

test('a member has a checkout by default, and only what passes the check reaches the workspace', async () => {
  const workspace = newRepository()
  const drafts = ['bad', 'good']
  const seen: boolean[] = []
  const write = greet(() => drafts[seen.push(existsSync(join(workspace, 'hello'))) - 1] ?? '')
  const host = open(workspace, { check: 'grep good hello', run: localShell, write })
  expect(await host.ask('Greet.')).toContain('changed hello')
  expect([seen, readFileSync(join(workspace, 'hello'), 'utf8')]).toEqual([[false, false], 'good'])
}, 60_000)

test('a program whose tools ignore who.directory, and that runs no commands, gets its files', async () => {
  const workspace = newRepository()
  const host = open(workspace, { write: () => writeFileSync(join(workspace, 'hello'), 'direct') })
  expect(await host.ask('Greet.')).toMatch(/All tasks have ended.*> Written\./s)
  expect(readFileSync(join(workspace, 'hello'), 'utf8')).toBe('direct')
}, 60_000)

test('the captain’s task has what its tools change, and nothing that the user does meanwhile', async () => {
  const workspace = newRepository()
  const put = (name: string) => writeFileSync(join(workspace, name), name)
  const plan = { name: 'Own', members: [{ name: 'ada' }], tasks: [{ subject: 'Mine', assignee: 'captain' }] }
  const replies = [
    [call('agent_teams_create', plan)],
    [call('agent_teams_claim_task', { task_id: 't1' }), call('put', { name: 'first' })],
    [call('put', { name: 'second' })],
    [call('agent_teams_update_task', { task_id: 't1', status: 'completed', output: 'Written.' })],
  ]
  const host = new LoopHost({
    generate: async () => (put(`user${replies.length}`), { calls: replies.shift() }),
    tools: [{ name: 'put', description: '', parameters: {}, run: (args) => (put((args as Identity).name), '') }],
    runtime: (host) => openWorkspace({ workspace, host }).runtime,
  })
  onTestFinished(() => host.close())
  await host.ask('Go.')
  const files = await host.runtime.changes.undo(host.runtime.teamOf('captain')?.id ?? '', 't1')
  expect(files.join()).toMatch(/^first,first\.before-undo-\w+,second,second\.before-undo-\w+$/)
  expect([1, 2, 3].map((at) => existsSync(join(workspace, `user${at}`)))).toEqual([true, true, true])
}, 60_000)

test('what is put back includes deletions and renames, and undoes nothing of another branch', async () => {
  const workspace = newRepository()
  const sh = (script: string) => execFileSync('sh', ['-ec', script], { cwd: workspace, encoding: 'utf8' })
  sh(`git config user.name a; git config user.email a@b; git config commit.gpgsign false; git checkout -qb first
    seq 9 > list; echo junk > junk; seq 20 40 > old; git add .; git commit -qm 1; git checkout -qb other; seq 0 9 > list; git commit -qam 2
    git checkout -q first; echo mine >> list; echo mine > notes; rm junk; mv old new; echo mine >> new`)
  const host = open(workspace, { run: localShell, write: greet(() => 'hello') })
  await host.ask('Greet.')
  await host.runtime.beforeTool('captain')
  sh('git stash -uq; git checkout -q other; echo more > more; git add more; git commit -qm 3')
  await host.ask('Go on.')
  const team = host.runtime.teamOf('captain')
  expect(team?.captainsEdits?.edited).toEqual([])
  sh('mkdir notes; echo later > notes/new')
  await host.runtime.changes.putBack(team?.id ?? '')
  expect(sh('git status --porcelain').replace(/-\w{7}$/gm, '')).toBe(
    ' D junk\n D old\n?? hello\n?? list.before-captain\n?? new\n?? notes.before-captain\n?? notes/\n',
  )
}, 60_000)

test.each(['runs out of time', 'is called off'])(
  'a check that %s leaves no process, and nothing lands',
  async (end) => {
    const workspace = newRepository()
    const pids = join(workspace, '../pids')
    const check = `test -f hello || exit 0; sleep 600 & echo $! >> '${pids}'; wait`
    const job = { check, run: localShell, write: greet(() => 'slow') }
    const host = open(workspace, job, end === 'runs out of time' ? 500 : undefined)
    const asked = host.ask('Greet.').catch(() => {})
    await expect.poll(() => readFileSync(pids, 'utf8'), { timeout: 30_000 }).toContain('\n')
    await (end === 'runs out of time' ? asked : host.close())

    const states = () => execFileSync('ps', ['-A', '-o', 'pid=,stat='], { encoding: 'utf8' })
    for (const pid of readFileSync(pids, 'utf8').trim().split('\n'))
      await expect.poll(states, { timeout: 10_000 }).not.toMatch(new RegExp(`^ *${pid} +[^Z ]`, 'm'))
    expect(existsSync(join(workspace, 'hello'))).toBe(false)
  },
  60_000,
)
