// On real git. Teams are led by this process, with a scripted model, and each command runs in another.
import { execFileSync } from 'node:child_process'
import { existsSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { GitCheckouts } from '@agent-team/git-checkouts/node'
import { scratchRepository } from '@agent-team/testkit'
import { expect, onTestFinished, test, vi } from 'vitest'
import { MAIN } from './cli.ts'
import { HANG, newRepository } from './repository.ts'

type Repository = ReturnType<typeof newRepository>

const failure = (words: string | RegExp) => ({ stdout: '', stderr: expect.stringMatching(words), exitCode: 1 })
const checkoutsOf = ({ path }: Repository) => new GitCheckouts({ workspace: path })
const diffBytes = ({ path: cwd, env }: Repository, ...nodeOptions: string[]) =>
  execFileSync(process.execPath, [...nodeOptions, MAIN, 'diff'], { cwd, env, stdio: 'pipe' })

test.each(['', 'app'])(
  'a piped diff of the workspace "%s" makes the same files, and a terminal gets escapes',
  async (folder) => {
    const files = { [join(folder, 'crlf.txt')]: 'a\r\nb\r\n', [join(folder, 'old name')]: 'same\n', 'top.txt': 'top\n' }
    const repository = newRepository(files, folder)
    await repository.finish('Odd', [
      String.raw`printf 'a\r\nc\r\n' > crlf.txt; printf 'caf\351\n' > latin.txt; printf '\0\1\377' > binary; mv 'old name' 新`,
      String.raw`printf '\033[2J\302\233\a\rno end' > controls; chmod +x controls`,
    ])
    const copy = scratchRepository(files)
    execFileSync('git', ['apply'], { cwd: join(copy.path, folder), input: diffBytes(repository), stdio: 'pipe' })
    const treeOf = ({ git }: Pick<Repository, 'git'>) => git('add', '-A') + git('write-tree')
    expect(treeOf(copy)).toBe(treeOf(repository))

    const shown = diffBytes(repository, '--import=data:text/javascript,process.stdout.isTTY=true').toString()
    expect(shown).toContain(String.raw`+\u001b[2J\u009b\u0007\u000dno end`)
    expect(shown).not.toMatch(/(?![\t\n])\p{Cc}/u)
  },
)

test('undo and commit work beside the leading process and on an archived team, and say what they leave', async () => {
  const repository = newRepository({ 'list.txt': 'one\n', 'notes.txt': 'old\n' })
  const { run, read, git } = repository
  repository.write('notes.txt', 'mine\n')
  const head = git('rev-parse', 'HEAD')
  await repository.finish('Lists', [
    'echo two > list.txt',
    'echo three > list.txt',
    'touch a b',
    'touch c',
    'echo more of mine > notes.txt',
  ])

  expect(await run('diff', 't9')).toEqual(failure(/"Lists".*has no task t9/))
  expect(await run('undo', 't9')).toEqual(failure('has no task t9'))
  expect(await run('undo', 't1')).toEqual(failure(/overlaps it in list.txt. Undo t2 first. Nothing was changed/))
  expect(await run('undo', 't2')).toMatchObject({
    stdout: expect.stringMatching(/t2 of team "Lists".*Step 2\n[^]*build on it.*\n {2}t3 Step 3\n {2}t4 /),
    exitCode: 0,
  })
  expect(read('list.txt')).toBe('two\n')
  expect(await run('undo', 't2')).toEqual(failure('no change in your files'))
  expect(await run('diff', 't2')).toEqual({
    stdout: expect.stringContaining('+three'),
    stderr: expect.stringContaining('is cancelled. This change is not in your files'),
    exitCode: 0,
  })

  await run('archive', 'Lists')
  expect(await run('undo', 't4')).toMatchObject({ exitCode: 0 })
  expect((await run('diff')).stdout).not.toMatch(/three|b\/c|\+mine/)
  expect(await run('commit', '--branch', 'main')).toEqual(failure('already exists'))
  const { stdout, exitCode } = await run('commit', '--branch', 'lists')
  expect(stdout).toMatch(
    /t1 Step 1: committed.*\n.*t3 Step 3: committed.*\n.*t5 Step 5: left out.*notes.txt\n.*branch lists.*\n.*still in your files/,
  )
  expect([stdout, exitCode]).toEqual([expect.stringContaining('Nothing was pushed or checked out'), 1])
  expect(git('log', '--format=%s', 'lists')).toBe('Step 3\nStep 1\nStart\n')
  expect([git('rev-parse', 'HEAD'), read('notes.txt'), read('c')]).toEqual([head, 'more of mine\n', undefined])

  await run('undo', 't5')
  expect(await run('commit')).toMatchObject({
    stdout: expect.stringContaining('branch agent-team/lists-'),
    exitCode: 0,
  })
})

test('the team is the last with changes, and undo asks where another could be meant', async () => {
  const repository = newRepository({})
  const { run, read } = repository
  expect(await run('diff')).toEqual(failure('no team'))
  await repository.finish('First', ['echo 1 > first'])
  await repository.finish('Second', ['echo 2 > second'])
  await run('archive', 'Second')
  await run('archive', 'First')
  expect(await run('diff')).toMatchObject({
    stdout: expect.stringContaining('+2'),
    stderr: expect.stringContaining('Second'),
  })
  expect((await run('diff', '--team', 'First')).stdout).toContain('+1')
  expect(await run('undo', 't1')).toMatchObject({ exitCode: 0 })
  expect(await run('undo', 't1')).toEqual(failure(/"Second".*no change/))
  expect(await run('commit')).toEqual(failure(/"Second".*No task/))
  expect([read('first'), read('second')]).toEqual(['1\n', undefined])

  await repository.finish('Third', ['echo 3 > third'])
  await repository.finish('Shared', ['echo 4 > shared'], 'shared')
  expect(await run('undo', 't1')).toEqual(failure(/Nothing was changed.*--team.*"Third".*"Shared"/))
  for (const command of [['diff'], ['undo', 't1'], ['commit']])
    expect(await run(...command, '--team', 'Shared')).toEqual(failure('share one folder'))
  expect(await run('undo', 't1', '--team', 'Third')).toMatchObject({ exitCode: 0 })
  expect(['first', 'third', 'shared'].map(read)).toEqual(['1\n', undefined, '4\n'])
})

test('commit leaves an ignored file out, undo lists its files, and diff knows of a stash', async () => {
  const repository = newRepository({ '.gitignore': '.env\n', a: 'old\n' })
  const { run, git } = repository
  await repository.finish('Keys', ['echo new > a; echo key > .env # keep .env'])
  expect((await run('commit', '--branch', 'b')).stdout).toMatch(/committed as.*git ignores it: \.env/)
  expect(git('ls-tree', '--name-only', 'b')).toBe('.gitignore\na\n')
  git('stash')
  expect((await run('diff', 't1')).stderr).toContain('no longer have all of t1')
  git('stash', 'pop')
  expect((await run('undo', 't1')).stdout).toContain('\n  .env\n  a\n')
})

test('with no process to lead a team, nothing is said to be under way or checked, and each command says how to go on', async () => {
  const repository = newRepository({})
  const { run } = repository
  const { host, rested } = repository.start('Left', ['touch a', 'touch b'], undefined, { check: 'test -f a' })
  await rested
  expect((await run('commit', '-b', 'both')).stdout).toContain('The final checks passed on your files')
  await host.close()
  const wayOn = 'To go on, open its captain’s conversation.'
  expect((await run('undo', 't2')).stdout).toContain(`Your files have not been checked without it.\n${wayOn}`)
  const [status, json, report, commit] = await Promise.all([
    run('status'),
    run('status', '--json'),
    run('report'),
    run('commit', '-b', 'one'),
  ])
  expect(status.stdout).toMatch(/^Team "Left" stands still, for no process leads it/)
  expect(JSON.parse(json.stdout)).toMatchObject({
    teams: [{ landing: { final: 'not_run' } }],
    stranded: [expect.any(String)],
  })
  expect(report.stdout).toContain('no process was leading it')
  for (const { stdout, stderr } of [status, report, commit]) {
    expect(stdout).toContain('The final checks have not run')
    expect(stdout + stderr).toContain(wayOn)
  }
})

test('a write that was cut short is reported, and diff finishes it', async () => {
  const repository = newRepository({})
  const write = vi.spyOn(GitCheckouts.prototype, 'write').mockImplementation(() => {
    vi.spyOn(GitCheckouts.prototype, 'snapshot').mockRejectedValue(new Error('Killed.'))
    return Promise.reject(new Error('Killed.'))
  })
  onTestFinished(() => void vi.restoreAllMocks())
  const { host } = repository.start('Cut', ['echo 1 > a'])
  await vi.waitUntil(() => write.mock.calls.length, { timeout: 30_000 })
  await host.close()
  expect((await repository.run('status')).stdout).toContain('cut short')
  expect((await repository.run('doctor', '--dsh', 'none')).stdout).toMatch(/cut short.*\n.*agent-team diff/)
  expect((await repository.run('diff', 't1')).stderr).toContain('has this change in your files')
  expect([repository.read('a'), (await repository.run('status')).stdout.includes('cut short')]).toEqual(['1\n', false])
})

/** A team whose member has changed a file, and not handed it in. */
async function atWork(repository: Repository) {
  const { host, team } = repository.start('Busy', [`echo half > draft${HANG}`])
  const draft = () => join(checkoutsOf(repository).directoryOf({ group: team()?.id ?? '', name: 'ada' }), 'draft')
  await expect.poll(() => existsSync(draft())).toBe(true)
  return { host, id: team()?.id ?? '' }
}

test.each(['is there', 'has ended'])(
  'archive saves work under way and deletes checkouts, if the leader %s',
  async (leader) => {
    const repository = newRepository({})
    const { host } = await atWork(repository)
    if (leader === 'has ended') await host.close()
    expect((await repository.run('status')).stdout).toContain(leader === 'is there' ? 'is running' : 'stands still')
    expect(await repository.run('archive', 'Busy')).toMatchObject({ stderr: '', exitCode: 0 })
    expect(await checkoutsOf(repository).groups()).toEqual([])
    expect((await repository.run('diff', 't1')).stdout).toContain('+half')
    expect(repository.read('draft')).toBeUndefined()
  },
)

test('doctor says whether there can be checkouts, finds strays, and deletes only those that are safe', async () => {
  const repository = newRepository({})
  const doctor = async (...args: string[]) => (await repository.run('doctor', '--dsh', 'none', ...args)).stdout
  const checkouts = checkoutsOf(repository)
  const archived = await repository.finish('Old', ['touch a'])
  await repository.run('archive', 'Old')
  const { host, id: unsaved } = await atWork(repository)
  await host.close()
  expect(await doctor()).toMatch(/ok +This workspace can give each member a checkout.$/)

  await repository.board.run(unsaved, 'user', { type: 'archive' })
  const gone = new GitCheckouts({ workspace: scratchRepository({}).path })
  for (const [each, group] of [
    [checkouts, archived],
    [checkouts, 'unknown'],
    [gone, 'any'],
  ] as const)
    await each.prepare({ group, name: 'ada' }, { start: await each.snapshot() })
  rmSync(gone.workspace, { recursive: true })
  const found = await doctor()
  expect(found).toMatch(/archived team "Old"\.\n.*--remove-strays/)
  expect(found).toMatch(/deleted, moved or not mounted\.\n.*--remove-strays/)
  expect(found).toMatch(/"Busy", with work that could not be saved\.\n.*Look at it/)
  expect(found).toContain(`${checkouts.folderOf('unknown')} holds checkouts of a team that is not in`)

  await doctor('--remove-strays')
  expect([await checkouts.groups(), await gone.groups()]).toEqual([[unsaved, 'unknown'].sort(), []])
  expect((await repository.run('diff', '--team', 'Old')).stdout).toContain('b/a')
  rmSync(join(repository.path, '.git'), { recursive: true })
  expect(await doctor()).toMatch(/note +Members would share this folder.*not in a git repository/)
})
