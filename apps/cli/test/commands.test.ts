import { execFileSync, spawn } from 'node:child_process'
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { createInterface } from 'node:readline'
import { DEFAULT_ESTIMATES, Learning, retrospect } from '@agent-team/retro-engine'
import type { Task } from '@agent-team/team-kernel'
import type { StateView } from '@agent-team/team-runtime/view'
import { initRepository, scratchDir } from '@agent-team/testkit'
import { expect, onTestFinished, test } from 'vitest'
import { MAIN, newWorkspace, snapshotOf } from './cli.ts'

const CONTROLS = '\u001b[2J\u009b31m\u0007\r\u202e'
const UNSAFE = /(?!\n)[\p{Cc}\p{Bidi_Control}]/u

test('status, report and practices show a team, write nothing, and print no control characters', async () => {
  const workspace = newWorkspace()
  const { board, store } = workspace
  const { id, members } = await workspace.create({ goal: `Find ${CONTROLS} faults` })
  const ada = { sessionId: members[0]?.id ?? '' }
  await board.transact(id, (change) => {
    change.run(ada, { type: 'claim_task', taskId: 't1' })
    const retroNote = `Quote CSV fields that contain commas ${CONTROLS} always.`
    change.run(ada, {
      type: 'update_task',
      taskId: 't1',
      status: 'completed',
      output: `Two ${CONTROLS} faults`,
      retroNote,
    })
    const retro = retrospect(change.team, change.team.tasks[0] as Task, change.now, DEFAULT_ESTIMATES)
    change.signal({ type: 'retro', taskId: 't1', retro })
  })
  await new Learning(store).learn(store.read(id))
  const before = snapshotOf(workspace.path)

  const commands = [
    ['status'],
    ['status', 'Audit', '--json'],
    ['report', id.slice(0, 8)],
    ['practices', 'csv'],
    ['doctor'],
  ]
  const results = await Promise.all(commands.map((args) => workspace.run(...args)))
  const [status, json, report, practices, doctor] = results.map(({ stdout }) => stdout)
  expect(status).toMatch(/^Team "Audit" is finished[^]*t1 Read the logs \[completed; ada\]/)
  expect((JSON.parse(json ?? '') as StateView).teams[0]?.goal).toContain('\u009b31m')
  expect(report).toMatch(/^# Audit[^]*Two .*2J/)
  expect(practices).toMatch(/^Quote CSV fields.*\n.*from Audit t1/)
  expect(doctor).toContain('is whole: 1 live, 0 archived')
  for (const result of results)
    expect(result).toEqual({ stdout: expect.not.stringMatching(UNSAFE), stderr: '', exitCode: 0 })
  expect(snapshotOf(workspace.path)).toEqual(before)
})

test('a workspace of format 1 is shown and found whole as it is, and only resume writes to it', async () => {
  const workspace = newWorkspace()
  cpSync(join(import.meta.dirname, '../../../e2e/fixtures/format-1/state'), workspace.stateDir, { recursive: true })
  const [id = ''] = workspace.store.list()
  const file = join(workspace.stateDir, id, 'team.json')
  const stored = () => JSON.parse(readFileSync(file, 'utf8')) as Record<string, unknown>
  const pause = { by: 'user', reason: 'The user paused the team.', at: stored().updatedAt }
  writeFileSync(file, JSON.stringify({ ...stored(), phase: 'paused', pause }))
  const before = snapshotOf(workspace.path)

  const results = await Promise.all(['status', 'report', 'doctor'].map((command) => workspace.run(command)))
  const [subject = ''] = workspace.store.read(id).tasks.map((task) => task.subject)
  expect(results).toEqual(
    [subject, subject, 'is whole: 1 live, 1 archived'].map((words) => ({
      stdout: expect.stringContaining(words),
      stderr: '',
      exitCode: 0,
    })),
  )
  expect(snapshotOf(workspace.path)).toEqual(before)

  expect(await workspace.run('resume')).toMatchObject({ stderr: '', exitCode: 0 })
  expect(stored()).toMatchObject({ formatVersion: 2, phase: 'running' })
})

test('exit codes tell success, failure and wrong usage apart, and an empty workspace stays empty', async () => {
  const workspace = newWorkspace()
  const cases: [string[], number, string][] = [
    [['--help'], 0, 'Exit codes'],
    [['status'], 0, 'No live team'],
    [['report'], 1, 'no team'],
    [['status', '../x'], 1, 'No team has the id or name'],
    [['archive'], 2, 'missing required argument'],
    [['statsu'], 2, 'Did you mean status'],
    [['mcp', '--as', 'ada', '--wait', 'soon'], 2, 'Give a number'],
    [['mcp', '--as', 'ada', '--state-dir=~/state'], 2, '"~" is not expanded'],
    [['status', '-C', 'nowhere'], 2, 'not a folder'],
  ]
  const results = await Promise.all(cases.map(([args]) => workspace.run(...args)))
  expect(results.map(({ exitCode, stdout, stderr }) => [exitCode, exitCode ? stderr : stdout])).toEqual(
    cases.map(([, code, words]) => [code, expect.stringContaining(words)]),
  )
  expect(readdirSync(workspace.path)).toEqual([])
})

test('status --watch --json prints a line for each change, and outlasts a damaged file', async () => {
  const workspace = newWorkspace()
  const watcher = spawn(process.execPath, [MAIN, 'status', '--watch', '--json', '-C', workspace.path])
  onTestFinished(() => void watcher.kill())
  const lines = createInterface(watcher.stdout)[Symbol.asyncIterator]()
  const next = async () => JSON.parse(String((await lines.next()).value)) as StateView

  expect((await next()).teams).toEqual([])
  const { id } = await workspace.create()
  expect((await next()).teams[0]?.phase).toBe('running')
  await workspace.board.run(id, 'user', { type: 'pause' })
  expect((await next()).teams[0]?.phase).toBe('paused')
  writeFileSync(join(workspace.stateDir, id, 'team.json'), '{')
  expect((await next()).unreadable).toEqual([{ teamId: id, code: 'damaged' }])
})

test('beside many finished teams, status lists a few and ends with the one at work', async () => {
  const workspace = newWorkspace()
  const working = await workspace.create({ name: 'At work' })
  for (let count = 1; count <= 14; count++) {
    const { id } = await workspace.create({ name: `Old ${count}` })
    await workspace.board.run(id, 'user', { type: 'stop' })
  }
  const [{ stdout }, all] = await Promise.all([workspace.run('status'), workspace.run('status', '--all')])
  expect(stdout).toMatch(
    /^4 earlier teams are left out.*(\n\w{8} {2}stopped, 0 of 1 done {2}Old \d+){10}\n\nTeam "At work"/,
  )
  expect(stdout.trimEnd().endsWith(working.id)).toBe(true)
  expect(all.stdout.match(/^Team "/gm)).toHaveLength(15)
})

test('practices --share writes a copy to commit, without secrets, and only when there is a library', async () => {
  const workspace = newWorkspace()
  expect(await workspace.run('practices', '--share')).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('empty'),
  })
  const practices = [{ practice: `Publish with ghp_${'a1B2c3'.repeat(6)}.`, pinned: true }]
  await workspace.store.document('best-practices.json').update(() => practices)
  expect((await workspace.run('practices')).stdout).toContain('Publish with [secret removed].')
  expect((await workspace.run('practices', '--share')).stdout).toContain('git add -f')
  const shared = JSON.parse(readFileSync(join(workspace.stateDir, 'best-practices.json'), 'utf8'))
  expect(shared.practices).toMatchObject([{ practice: 'Publish with [secret removed].', pinned: true }])
  // The copy must not come back over the working file, nor over what the user does to that next.
  expect(workspace.store.document('best-practices.json').read()).toEqual(practices)
  writeFileSync(join(workspace.stateDir, '_local', 'best-practices.json'), '[]')
  expect((await workspace.run('practices')).stdout).toContain('empty')
})

test('from a subfolder the commands find the teams above it, but none outside its repository', async () => {
  const { run, path, create } = newWorkspace()
  await create()
  const [plain, repository] = [join(path, 'src/deep'), join(path, 'vendor/lib')]
  for (const folder of [plain, join(repository, 'src')]) mkdirSync(folder, { recursive: true })
  for (const folder of [path, repository]) initRepository(folder)
  expect((await run('status', '-C', plain)).stdout).toContain('Team "Audit"')
  expect((await run('status', '-C', join(repository, 'src'))).stdout).toContain('No live team')
})

test('run says what is missing before it starts any agent, and agents keeps the grants', async () => {
  const [broken, git] = [scratchDir('bin'), execFileSync('which', ['git'], { encoding: 'utf8' })]
  writeFileSync(join(broken, 'bwrap'), '#!/bin/sh\necho No namespace >&2; exit 1\n', { mode: 0o755 })
  const { run, path, store } = newWorkspace(undefined, [broken, dirname(git)].join(delimiter))
  const failure = async (...args: string[]) => {
    const { exitCode, stderr } = await run('run', ...args)
    return `${exitCode} ${stderr}`
  }
  const start = ['Do it.', '--agent', 'mine', '--yes']
  expect(await failure('Do it.', '--agent', 'mine')).toMatch(/^2 .*Add --yes/)
  expect(await failure(...start)).toMatch(/^1 .*not in a git repository/)
  initRepository(path)
  const noSandbox = /^1 .*No namespace.*\n.*--no-sandbox/
  expect(await failure(...start)).toMatch(process.platform === 'linux' ? noSandbox : /^1 /)
  start.push('--no-sandbox')
  expect(await failure(...start)).toMatch(/^1 .*There is no agent "mine"/)
  await run('agents', 'allow', 'mine', '--', process.execPath, '-e', 'console.error("Bad flag."); process.exit(3)')
  expect((await run('agents')).stdout).toContain(`The agent mine is allowed: ${process.execPath} -e`)
  expect(await failure(...start)).toMatch(/^1 .*mine.*exit code 3\. Bad flag\./)
  expect([(await run('agents', 'revoke', 'mine')).exitCode, store.list()]).toEqual([0, []])
  expect((await run('agents')).stdout).not.toContain('mine')
}, 60_000)
