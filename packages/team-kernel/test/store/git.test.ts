import { execFileSync } from 'node:child_process'
import * as fs from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, it, vi } from 'vitest'
import { FileStore } from '../../src/node/index.ts'
import { filesIn, scratchStateDir } from './scratch.ts'
import { archive, change, count, newTeam } from './teams.ts'

vi.setConfig({ testTimeout: 60_000 })

const STATE = '.agent-team-web'
const LIBRARY = 'best-practices.json'
const RELEASED_GITIGNORE = `# Teams are local to this checkout. The practice library may be committed.\n*\n!/${LIBRARY}\n`

interface Library {
  practices: { practice: string }[]
}

function put(path: string, content: unknown): void {
  fs.mkdirSync(dirname(path), { recursive: true })
  fs.writeFileSync(path, typeof content === 'string' ? content : JSON.stringify(content))
}

/** A package with one commit, under no configuration but its own. */
function project({ init = true } = {}) {
  const home = dirname(scratchStateDir())
  const root = join(home, 'project')
  const env = { PATH: process.env.PATH, HOME: home, GIT_CONFIG_NOSYSTEM: '1' }
  const run = (program: string, args: string[]) =>
    execFileSync(program, args, { cwd: root, env, encoding: 'utf8', stdio: 'pipe' })
  const git = (line: string) => run('git', ['-c', 'user.name=u', '-c', 'user.email=u@example.com', ...line.split(' ')])
  const start = () => ['init -qb main', 'add -A', 'commit -m first'].map(git)
  const packed = () => {
    const report = run('npm', ['pack', '--dry-run', '--json', '--offline', '--no-update-notifier'])
    const [{ files }] = JSON.parse(report) as [{ files: { path: string }[] }]
    return files.map(({ path }) => path)
  }
  put(join(root, 'package.json'), { name: 'theirs', version: '1.0.0' })
  if (init) start()
  return { home, root, dir: join(root, STATE), git, start, packed }
}

const learn = (store: FileStore, practice: string) =>
  store.document(LIBRARY).update((library) => ({
    practices: [...((library as Library | undefined)?.practices ?? []), { practice }],
  }))

const lessonsIn = (dir: string) =>
  (new FileStore(dir).document(LIBRARY).read() as Library).practices.map(({ practice }) => practice)

/** A live team with mail and a result, an archived one, and each shared document. */
async function work(dir: string): Promise<FileStore> {
  const store = new FileStore(dir)
  for (const id of ['a', 'b']) await store.create(newTeam(id))
  await store.update(
    'a',
    change(() => {}, ['hello'], [{ file: 'r.md', text: 'long' }]),
  )
  await store.update('b', archive())
  await learn(store, 'mine')
  for (const name of ['learning-history.json', 'retired-members.json']) await store.document(name).update(() => [1])
  return store
}

/** Every file but those that lie in the state folder itself. */
const stateIn = (dir: string) => Object.entries(filesIn(dir)).filter(([path]) => path.includes('/'))

/** What of ours git shows, cleans away or stages. */
function exposedIn(dir: string, git: (line: string) => string): string[] {
  const [before, shown] = [stateIn(dir), git('status --porcelain -uall')]
  git('clean -fdx')
  const after = filesIn(dir)
  const lost = before.filter(([path, bytes]) => after[path] !== bytes).map(([path]) => path)
  return [shown, ...lost, git('add -A --dry-run')].filter(Boolean)
}

describe.each([
  ['no library', false],
  ['a committed library', true],
])('in a repository with %s', (_, committed) => {
  const shared = committed ? ['theirs'] : []
  async function scene() {
    const made = project()
    made.git('branch before')
    if (committed) {
      put(join(made.dir, LIBRARY), { practices: [{ practice: 'theirs' }] })
      for (const line of ['add -A', 'commit -m library']) made.git(line)
    }
    const repository = filesIn(join(made.root, '.git'))
    return { ...made, repository, store: await work(made.dir) }
  }

  it('adds one line to info/exclude, and changes nothing else of the repository', async () => {
    const { root, repository, git } = await scene()
    const exclude = `${repository['info/exclude'] ?? ''}/${STATE}/*/\n`
    expect(filesIn(join(root, '.git'))).toEqual({ ...repository, 'info/exclude': exclude })
    expect(git('status --porcelain -uall')).toBe('')
  })

  it('loses nothing to git and blocks no command, while a team goes on writing', async () => {
    const { root, dir, git, store } = await scene()
    const lessons = [...shared, 'mine']
    for (const line of [
      ['clean -fd', 'clean -fdX', 'clean -fdx', `clean -fdx ${STATE}`],
      ['stash -u', 'stash pop', 'stash -a', 'stash pop'],
      ['checkout before', 'clean -fdx', 'checkout main', 'commit -m more', 'reset --hard', 'gc --prune=now'],
    ].flat()) {
      if (/^(stash -|commit)/.test(line)) put(join(root, 'notes.txt'), line)
      if (line.startsWith('commit')) git('add -A')
      const before = stateIn(dir)
      git(line)
      expect(stateIn(dir), line).toEqual(before)
      expect(git('add -A --dry-run'), line).not.toContain(STATE)
      await store.update('a', count)
      await learn(store, line)
      lessons.push(line)
    }
    expect([lessonsIn(dir), git('status --porcelain -uall')]).toEqual([lessons, ''])
  })

  it('keeps the lock of the process that leads a team', async () => {
    const { dir, git, store } = await scene()
    const release = store.lead('a')
    git('clean -fdx')
    expect(new FileStore(dir).lead('a')).toBeUndefined()
    release?.()
  })

  it('publishes nothing of ours, before a clean or after it', async () => {
    const { git, packed } = await scene()
    expect(packed()).toEqual(['package.json'])
    git('clean -fdx')
    expect(packed()).toEqual([...(committed ? [`${STATE}/${LIBRARY}`] : []), 'package.json'])
  })
})

describe('the protection', () => {
  it('covers a team from its first write', async () => {
    const { dir, git } = project()
    await new FileStore(dir).create(newTeam('a'))
    expect(exposedIn(dir, git)).toEqual([])
  })

  it.each([`packages/app/${STATE}`, 'odd [a]*? \\ #!/状态 ', 'two\nlines'])('covers the folder %j', async (path) => {
    const { root, git } = project()
    await work(join(root, path))
    expect(exposedIn(join(root, path), git)).toEqual([])
  })

  it('covers a workspace that is reached through a link', async () => {
    const { home, root, dir, git } = project()
    fs.symlinkSync(root, join(home, 'link'))
    await work(join(home, 'link', STATE))
    expect(exposedIn(dir, git)).toEqual([])
  })

  it('covers a linked worktree, and a tree whose git folder is elsewhere', async () => {
    const { home, git } = project()
    git('worktree add ../linked')
    git('clone --separate-git-dir ../elsewhere . ../apart')
    for (const tree of ['linked', 'apart']) {
      await work(join(home, tree, STATE))
      expect(exposedIn(join(home, tree, STATE), (line) => git(`-C ../${tree} ${line}`))).toEqual([])
    }
  })

  it('makes no marker outside a repository, and starts with the first write after git init', async () => {
    const { dir, git, start } = project({ init: false })
    const store = await work(dir)
    expect(Object.keys(filesIn(dir)).filter((path) => path.includes('.git'))).toEqual(['.gitignore'])
    start()
    await store.update('a', count)
    expect(exposedIn(dir, git)).toEqual([])
  })

  it('blocks nothing in a copy, and is mended there by the next write', async () => {
    const [from, { dir, git, start }] = [project(), project({ init: false })]
    const store = await work(from.dir)
    from.git('clean -fdx')
    await store.update('a', count)
    // A copy that drops empty folders.
    for (const [path, bytes] of Object.entries(filesIn(from.dir)))
      put(join(dir, path), Buffer.from(bytes, 'latin1').toString())
    start()
    expect(git('ls-files')).toBe('package.json\n')
    await new FileStore(dir).update('a', count)
    expect(exposedIn(dir, git)).toEqual([])
  })

  it('keeps the rules that info/exclude has, and makes the file where there is none', async () => {
    const { root, dir } = project()
    const exclude = join(root, '.git/info/exclude')
    put(exclude, '*.log')
    const store = await work(dir)
    expect(fs.readFileSync(exclude, 'utf8')).toBe(`*.log\n/${STATE}/*/\n`)
    fs.rmSync(dirname(exclude), { recursive: true })
    await store.update('a', count)
    expect(fs.readFileSync(exclude, 'utf8')).toBe(`/${STATE}/*/\n`)
  })

  it('keeps the teams where info/exclude cannot be written, and writes through no link', async () => {
    const { home, root, dir, git } = project()
    put(join(home, 'outside/exclude'), 'mine\n')
    fs.rmSync(join(root, '.git/info'), { recursive: true, force: true })
    fs.mkdirSync(join(root, '.git/info'))
    fs.symlinkSync(join(home, 'outside/exclude'), join(root, '.git/info/exclude'))
    fs.mkdirSync(dir)
    fs.symlinkSync(join(home, 'outside'), join(dir, '_local'))
    const store = await work(dir)
    git('clean -fdx')
    await store.update('a', count)
    expect([lessonsIn(dir), git('add -A --dry-run')]).toEqual([['mine'], ''])
    expect(filesIn(join(home, 'outside'))).toEqual({ exclude: 'mine\n' })
  })

  it("marks no folder of the user's, and no archived team", async () => {
    const { dir } = project()
    put(join(dir, 'notes/mine.txt'), '')
    const store = await work(dir)
    const marked = Object.keys(filesIn(dir)).flatMap((path) => /^(.*)\/\.git\/HEAD$/.exec(path)?.[1] ?? [])
    expect(marked).toEqual(['_local', 'a', 'archive', 'locks'])
    expect([store.list(), store.listArchived()]).toEqual([['a'], ['b']])
  })

  it("holds under a .gitignore of the user's that hides the teams, and gives way to one that shows them", async () => {
    const { dir, git } = project()
    put(join(dir, '.gitignore'), '*\r\n!.gitignore\r\n')
    for (const line of ['add -A', 'commit -m mine']) git(line)
    const store = await work(dir)
    expect(exposedIn(dir, git)).toEqual([])
    put(join(dir, '.gitignore'), '!*/\nlocks/\n')
    await store.update('a', count)
    git('add -A')
    expect(git('ls-files')).toContain(`${STATE}/a/team.json`)
  })

  it('leaves a state folder that is a repository of its own to be committed', async () => {
    const { dir, git } = project()
    const store = await work(dir)
    git(`init -q ${STATE}`)
    await store.update('a', count)
    git(`-C ${STATE} add -f .`)
    expect(git(`-C ${STATE} ls-files`)).toContain('a/team.json')
  })

  it.each(['rm', 'git'])('lets the folder be deleted on purpose with %s, and covers the next one', async (way) => {
    const { dir, git } = project()
    const store = await work(dir)
    if (way === 'rm') fs.rmSync(dir, { recursive: true })
    else git('clean -ffdx')
    await expect(store.update('a', count)).rejects.toMatchObject({ code: 'not_found' })
    expect([store.list(), store.document(LIBRARY).read(), fs.existsSync(dir)]).toEqual([[], undefined, false])
    await work(dir)
    expect(exposedIn(dir, git)).toEqual([])
  })
})

describe('a folder of an earlier release', () => {
  const documents = {
    [LIBRARY]: { formatVersion: 1, practices: [{ id: 'x', practice: 'old', ticket: 7 }] },
    'learning-history.json': { formatVersion: 1, archived: ['b'] },
    'retired-members.json': ['session'],
  }

  it.each(['untracked', 'committed'])('is covered by any write, with its library %s', async (kind) => {
    const { home, dir, git } = project()
    await work(join(home, STATE))
    for (const name of ['a', 'archive']) fs.cpSync(join(home, STATE, name), join(dir, name), { recursive: true })
    for (const [name, content] of Object.entries({ ...documents, '.gitignore': RELEASED_GITIGNORE }))
      put(join(dir, name), content)
    if (kind === 'committed') for (const line of ['add -A', 'commit -m library']) git(line)
    const read = () => Object.keys(documents).map((name) => new FileStore(dir).document(name).read())
    expect(read()).toEqual(Object.values(documents))

    const store = new FileStore(dir)
    await store.update('a', count)
    expect(exposedIn(dir, git)).toEqual([])
    expect([store.list(), store.listArchived(), read()]).toEqual([['a'], ['b'], Object.values(documents)])
  })
})

it('shares lessons through the repository in the documented way', async () => {
  const { home, dir, git } = project()
  await work(dir)
  git('clone . ../clone')
  const other = join(home, 'clone', STATE)
  await learn(new FileStore(other), 'yours')
  fs.copyFileSync(join(dir, '_local', LIBRARY), join(dir, LIBRARY))
  for (const line of [`add -f ${STATE}/${LIBRARY}`, 'commit -m lessons', '-C ../clone pull --ff-only']) git(line)
  expect([lessonsIn(dir), lessonsIn(other)]).toEqual([['mine'], ['yours', 'mine']])
})
