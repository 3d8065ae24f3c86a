import {
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  truncateSync,
  utimesSync,
} from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it, vi } from 'vitest'
import { ADA, commitAll, filesIn, git, makeRepository, pathsOf, put, read, World } from './world.ts'

describe('a snapshot', () => {
  it('holds tracked and untracked files, and tracked ones that a rule ignores', async () => {
    const world = new World({ a: '1\n', 'dist/kept': '2\n', 'node_modules/patched/x': '3\n' })
    world.put({ '.gitignore': 'dist\n.env\n', '.env': 'secret\n', 'dist/built': '4\n', new: '5\n', mine: '', also: '' })
    world.put({ '.git/info/exclude': 'mine\n', '../user/.config/git/ignore': 'also\n' })
    expect(await world.listing()).toEqual(['.gitignore', 'a', 'dist/kept', 'new', 'node_modules/patched/x'])
    world.git('add', '-f', 'dist/built')
    world.git('rm', '-q', '--cached', 'dist/kept')
    expect(await world.listing()).toEqual(['.gitignore', 'a', 'dist/built', 'new', 'node_modules/patched/x'])
  })

  it('leaves out packages, environments and caches whatever the rules say', async () => {
    const world = new World({ '.gitignore': '!node_modules\n' })
    world.put({ 'a/node_modules/x/i.js': '', 'env/pyvenv.cfg': '', 'env/lib/x.py': '', 'p/__pycache__/m.pyc': '' })
    expect(await world.listing()).toEqual(['.gitignore'])
  })

  it('never holds an excluded folder, which no checkout gets either', async () => {
    const world = new World({ a: '1\n', 'state/tracked': '2\n', '.gitignore': 'var\n' })
    world.put({ 'var/state/x': '3\n', 'var/other': '4\n' })
    await world.checkouts.snapshot()
    const checkouts = world.open({ exclude: ['state', 'var/state'].map((path) => join(world.top, path)) })
    expect(await world.listing(await checkouts.snapshot(['state', 'var']))).toEqual(['.gitignore', 'a', 'var/other'])
    expect(Object.keys(filesIn(await world.start()))).toEqual(['.gitignore', 'a', 'var/other'])
    expect(pathsOf(await world.task({ 'state/tracked': 'forged\n' }, { include: ['state'] }))).toEqual([])
  })

  it('sees edits that the index hides, and one of the same size and time', async () => {
    const world = new World({ a: '1\n', b: '1\n', c: '1\n' })
    world.git('update-index', '--assume-unchanged', 'a')
    world.git('update-index', '--skip-worktree', 'b')
    const soon = new Date(Date.now() + 5000)
    utimesSync(join(world.top, 'c'), soon, soon)
    const from = await world.checkouts.snapshot()
    world.put({ a: '2\n', b: '2\n', c: '2\n' })
    utimesSync(join(world.top, 'c'), soon, soon)
    expect(await world.checkouts.files({ from, to: await world.checkouts.snapshot() })).toHaveLength(3)
  })

  it.each([3, 600])('of %i files outlasts all that the user does with git, and a move', async (count) => {
    const many = Object.fromEntries(Array.from({ length: count }, (_, index) => [`many/${index}`, `${index}\n`]))
    const world = new World({ a: 'committed\n', ...many })
    world.put({ staged: 'staged\n' })
    world.git('add', 'staged')
    const change = await world.task({ a: 'task\n' })
    await world.checkouts.release(ADA.group)
    for (const command of [
      'stash',
      'stash clear',
      'switch --orphan other',
      'commit --allow-empty -m Other',
      'branch -D main',
      'reflog expire --expire=now --all',
      'gc --prune=now',
      'clean -fdx',
    ])
      world.git(...command.split(' '))
    rmSync(world.home, { recursive: true })
    renameSync(world.top, `${world.top}-moved`)
    world.open({ workspace: `${world.top}-moved` })
    expect(filesIn(await world.start(ADA, { start: change.to }))).toEqual({ a: 'task\n', staged: 'staged\n', ...many })
    expect(world.git('fsck', '--no-dangling')).toBe('')
  })

  it('is right after the repository has been replaced, or our index damaged', async () => {
    const world = new World({ a: '1\n' })
    const first = await world.checkouts.snapshot()
    put(world.top, { '.git': null })
    makeRepository(world.top, undefined)
    expect(await world.checkouts.snapshot()).toBe(first)
    expect(filesIn(await world.start())).toEqual({ a: '1\n' })
    const own = join(world.checkouts.directoryOf(ADA), '../../../.own/user')
    truncateSync(join(own, 'index'), 20)
    put(own, { 'index.lock': '' })
    expect(await world.checkouts.snapshot()).toBe(first)
  })

  it("does not come to hold a secret because the user's .gitignore has lost its rule", async () => {
    const world = new World({ '.gitignore': '.env\nkeys/\n' })
    world.put({ '.env': 'secret\n', 'keys/a': 'secret\n' })
    await world.start()
    world.put({ '.gitignore': '', 'keys/README': 'new\n' })
    expect(await world.listing()).toEqual(['.gitignore', 'keys/README'])
    world.put({ '.env': 'edited\n' })
    world.git('add', 'keys/a')
    expect(await world.listing()).toEqual(['.gitignore', 'keys/README', 'keys/a'])
    await world.checkouts.release(ADA.group)
    expect(await world.listing()).toContain('.env')
  })

  it('drops an untracked file that has come to be ignored', async () => {
    const world = new World({ a: '1\n' })
    world.put({ junk: 'x\n', 'cache/x': 'y\n' })
    await world.checkouts.snapshot()
    world.put({ '.gitignore': 'junk\n' })
    expect(await world.listing()).toEqual(['.gitignore', 'a', 'cache/x'])
    world.put({ 'cache/.gitignore': '*\n' })
    expect(await world.listing()).toEqual(['.gitignore', 'a'])
  })

  it('takes the ignored files that an entry names only if the entry is itself ignored', async () => {
    const world = new World({ '.gitignore': '.env\ndist\n*.pdf\nout/*\n', 'src/a': '' })
    world.put({ 'src/.env': '', 'dist/a.js': '', 'dist/[id].css': '', 'src/r.pdf': '', 'out/x': '' })
    const added = async (...include: string[]) =>
      (await world.listing(await world.checkouts.snapshot(include))).filter((path) => !/gitignore|src\/a/.test(path))
    expect(await added('src', '**', 'src/**', '.', '../x', '.git/config', '/etc/passwd')).toEqual([])
    expect(await added('dist/')).toEqual(['dist/[id].css', 'dist/a.js'])
    expect(await added('dist/*.js', '**/*.pdf', 'out')).toEqual(['dist/a.js', 'out/x', 'src/r.pdf'])
    expect(await added('./src/.env', 'dist/[id].css')).toEqual(['dist/[id].css', 'src/.env'])
  })

  it('must be named as one', async () => {
    const { checkouts } = new World({ a: '1\n' })
    const to = await checkouts.snapshot()
    await expect(checkouts.diff({ from: '--output=x', to })).rejects.toThrow(/not a snapshot/)
    await expect(checkouts.prepare(ADA, { start: 'f'.repeat(40) })).rejects.toThrow(/lack the object/)
  })
})

describe("the user's repository", () => {
  it('runs no hook, filter, monitor or driver, and keeps its index, refs and config', async () => {
    const world = new World({ a: '1\n2\n3\n', '.gitattributes': '* diff=x merge=x\nb filter=x\n', b: '1\n' })
    const [script, ran] = [join(world.root, 'script'), join(world.root, 'ran')]
    const touch = { program: `#!/bin/sh\ntouch ${ran}\n` }
    const hooks = ['post-index-change', 'reference-transaction', 'post-checkout', 'pre-commit', 'post-commit']
    world.put({ '../script': touch, ...Object.fromEntries(hooks.map((hook) => [`.git/hooks/${hook}`, touch])) })
    const keys = ['core.fsmonitor', 'filter.x.clean', 'filter.x.smudge', 'diff.external', 'diff.x.textconv']
    for (const key of [...keys, 'merge.x.driver', 'gpg.program', 'core.pager']) world.git('config', key, script)
    world.git('config', 'commit.gpgSign', 'true')
    put(world.root, { 'user/.gitconfig': read(world.top, '.git/config') ?? '' })
    for (const name of ['GIT_EXTERNAL_DIFF', 'GIT_DIR', 'GIT_INDEX_FILE', 'GIT_TRACE']) vi.stubEnv(name, ran)
    const state = () =>
      ['index', 'HEAD', 'config', 'refs/heads/main'].map((file) => readFileSync(join(world.top, '.git', file)))
    const before = state()

    expect(await world.checkouts.whyNot()).toBeUndefined()
    const change = await world.task({ a: 'one\n2\n3\n' })
    world.put({ a: '1\n2\nthree\n', b: '2\n', 'node_modules/x': '' })
    await world.checkouts.diff(await world.land(change))
    await world.checkouts.commit('work', [{ ...change, message: 'Task' }])
    expect(read(world.top, 'a')).toBe('one\n2\nthree\n')
    expect(existsSync(ran)).toBe(false)
    expect(state()).toEqual(before)
  })

  async function expectToWork(world: World): Promise<void> {
    expect(await world.checkouts.whyNot()).toBeUndefined()
    const before = world.files()
    const change = await world.task({ added: 'new\n' })
    const there = world.checkouts.directoryOf(ADA)
    expect(git(there, 'status', '--porcelain')).toMatch(/^\?\? (\S*\/)?added$/)
    git(there, 'log')
    await world.land(change)
    expect([world.files(), filesIn(there)]).toEqual([{ ...before, added: 'new\n' }, world.files()])
    await world.checkouts.commit('work', [{ ...change, message: 'Add' }])
    expect(world.git('show', '--format=%s', '--name-only', '--relative', 'work')).toBe('Add\n\nadded')
    world.git('fsck')
  }

  const STATES: Record<string, (world: World) => void> = {
    detached: (world) => world.git('switch', '--detach'),
    'in a rebase with a conflict'(world) {
      world.git('switch', '-c', 'side', 'HEAD~')
      world.put({ a: 'side\n' })
      commitAll(world.top)
      expect(() => world.git('rebase', 'main')).toThrow(/could not apply/)
    },
    'a linked worktree'(world) {
      world.git('worktree', 'add', '../linked')
      world.open({ workspace: join(world.root, 'linked') })
    },
    shallow(world) {
      git(world.root, 'clone', '--depth=1', `file://${world.top}`, 'shallow')
      world.open({ workspace: join(world.root, 'shallow') })
    },
    'a sparse, partial clone'(world) {
      world.git('config', 'uploadpack.allowFilter', 'true')
      git(world.root, 'clone', '--filter=blob:none', '--sparse', `file://${world.top}`, 'sparse')
      world.open({ workspace: join(world.root, 'sparse') })
      world.git('sparse-checkout', 'init', '--cone', '--sparse-index')
      world.put({ 'node_modules/x': '' })
    },
    'on a split index'(world) {
      world.git('update-index', '--split-index')
      world.put({ 'node_modules/x': '' })
    },
    'reached through a link'(world) {
      put(world.root, { link: { link: world.top } })
      world.open({ workspace: join(world.root, 'link') })
    },
    'under a name with odd characters'(world) {
      cpSync(world.top, join(world.root, 'a: "b" é'), { recursive: true })
      world.open({ workspace: join(world.root, 'a: "b" é'), home: join(world.root, 'h: é') })
    },
    'around the workspace': (world) => world.open({ workspace: join(world.top, 'dir') }),
  }
  it.each(Object.keys(STATES))('may be %s', async (state) => {
    const world = new World({ a: '1\n', 'dir/b': '2\n' })
    world.put({ a: 'second\n' })
    commitAll(world.top)
    STATES[state]?.(world)
    await expectToWork(world)
    expect(git(world.workspace, 'ls-tree', '--full-tree', '-r', '--name-only', 'work')).toContain('dir/b')
  })

  it.each([
    ['have no commit', () => new World()],
    ['use SHA-256', () => new World({ a: '1\n' }, '--object-format=sha256')],
  ])('may %s', async (_, make) => {
    const world = make()
    await expectToWork(world)
    expect(world.git('show', 'work:added')).toBe('new')
  })

  it('may have a submodule, whose files are worked on like any others', async () => {
    const world = new World({ a: '1\n' })
    world.git('submodule', 'add', makeRepository(join(world.root, 'lib'), { x: '1\n' }), 'lib')
    commitAll(world.top)
    await expectToWork(world)
    const change = await world.task({ 'lib/x': '2\n' })
    await world.land(change)
    expect(git(join(world.top, 'lib'), 'status', '--porcelain')).toBe(' M x')
    const added = await world.task({ 'lib/y': '3\n' })
    expect(
      await world.checkouts.commit(
        'sub',
        [change, added].map((each) => ({ ...each, message: 'Sub' })),
      ),
    ).toEqual({
      results: [{ conflicts: expect.arrayContaining(['lib/x']) }, { conflicts: expect.arrayContaining(['lib']) }],
    })
  })

  it('gives a subfolder its surroundings to read, and names the changes there that it leaves out', async () => {
    const world = new World({ 'base.json': '1\n', 'apps/web/a': '1\n', '.gitignore': '.env\n' })
    const checkouts = world.open({ workspace: join(world.top, 'apps/web') })
    const start = await checkouts.snapshot()
    put(world.top, { 'base.json': '2\n', 'node_modules/x': '3\n' })
    expect(await checkouts.snapshot()).toBe(start)
    const there = await world.start()
    expect(filesIn(join(there, '../..'))).toEqual(filesIn(world.top))
    put(there, { a: '2\n', '../../base.json': 'member\n', '../../.env': '', '.env': '' })
    const change = await checkouts.capture(ADA)
    expect([pathsOf(change), change.ignored]).toEqual([
      ['a'],
      ['../../base.json', '../../.env', '.env'].map((path) => ({ path, built: false })),
    ])
    await world.land(change)
    expect([read(world.top, 'apps/web/a'), read(world.top, 'base.json')]).toEqual(['2\n', '2\n'])
  })
})

describe('whyNot', () => {
  const odd = (detail: RegExp) => ({ code: 'odd_repository', detail: expect.stringMatching(detail) })

  it('finds no repository, until there is one', async () => {
    const world = new World()
    put(world.top, { '.git': null })
    expect(await world.checkouts.whyNot()).toEqual({ code: 'no_repository' })
    mkdirSync(join(world.top, '../.git'))
    expect(await world.checkouts.whyNot()).toEqual({ code: 'no_repository' })
    await expect(world.checkouts.snapshot()).rejects.toThrow(/not in a git repository/)
    makeRepository(world.top, undefined)
    expect(await world.checkouts.whyNot()).toBeUndefined()
    expect([existsSync(world.home), existsSync(join(world.top, '.git/agent-team'))]).toEqual([false, false])
    expect(await world.open({ workspace: join(world.top, 'missing') }).whyNot()).toEqual({ code: 'no_repository' })
  })

  it('finds no git, or an old one', async () => {
    const world = new World()
    vi.stubEnv('PATH', join(world.root, 'bin'))
    expect(await world.checkouts.whyNot()).toEqual({ code: 'no_git' })
    put(world.root, { 'bin/git': { program: '#!/bin/sh\necho git version 2.25.1\n' } })
    expect(await world.checkouts.whyNot()).toEqual(odd(/2\.25.*2\.34/))
  })

  it('refuses a workspace that an outer repository ignores, or that is only in a home folder under git', async () => {
    const world = new World({ '.gitignore': 'scratch/\n', 'notes/a': '' })
    world.put({ 'scratch/app/a': '1\n' })
    const ignored = world.open({ workspace: join(world.top, 'scratch/app') })
    expect(await ignored.whyNot()).toEqual(odd(/ignores/))
    await expect(ignored.snapshot()).rejects.toThrow(/ignores/)
    vi.stubEnv('HOME', world.top)
    expect(await world.open({ workspace: join(world.top, 'notes') }).whyNot()).toEqual(odd(/whole home folder/))
  })

  it('refuses a `home` in the repository or in node_modules, and files kept elsewhere', async () => {
    const world = new World({ a: '' })
    expect(await world.open({ home: join(world.top, 'h') }).whyNot()).toEqual(odd(/lies in the repository/))
    expect(await world.open({ home: join(world.root, 'node_modules/h') }).whyNot()).toEqual(odd(/do not look/))
    world.git('config', 'core.worktree', world.root)
    expect(await world.open().whyNot()).toEqual(odd(/elsewhere/))
  })

  it('names the limit that a workspace is past, which a snapshot keeps too', async () => {
    const world = new World({ '.gitignore': 'data\n' })
    world.put({ big: '', 'data/big': '' })
    truncateSync(join(world.top, 'big'), 3e9)
    expect(statSync(join(world.top, 'big')).blocks).toBe(0)
    expect(await world.checkouts.whyNot()).toEqual({ code: 'large_workspace', limit: '2 GB' })
    await expect(world.checkouts.snapshot()).rejects.toThrow(/2 GB/)
    world.put({ big: null })
    truncateSync(join(world.top, 'data/big'), 11e9)
    expect(await world.checkouts.whyNot()).toEqual({ code: 'large_workspace', limit: '10 GB of ignored files' })
  })

  it('does not keep its data behind a link', async () => {
    const world = new World({ a: '' })
    world.put({ '../elsewhere/x': '', '.git/agent-team': { link: join(world.root, 'elsewhere') } })
    await expect(world.checkouts.snapshot()).rejects.toThrow(/is a link/)
    expect(filesIn(join(world.root, 'elsewhere'))).toEqual({ x: '' })
  })
})
