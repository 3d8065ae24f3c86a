import { existsSync, mkdirSync, readFileSync, realpathSync, renameSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it, vi } from 'vitest'
import { keptWorkspaces, removeKept } from '../src/node/index.ts'
import { ADA, BOB, commitAll, filesIn, git, lines, makeRepository, pathsOf, put, read, World } from './world.ts'

describe("a member's repository", () => {
  it("starts clean at the user's uncommitted work, with their history and tags", async () => {
    const world = new World({ a: 'one\n', gone: 'x\n' })
    world.git('tag', '-a', 'v1', '-m', 'v1')
    world.put({ a: 'edited\n', untracked: 'new\n', gone: null, run: { program: 'true' }, link: { link: 'a' } })
    const there = await world.start()
    expect(filesIn(there)).toEqual(world.files())
    expect(git(there, 'status', '--porcelain')).toBe('')
    expect(git(there, 'log', '--format=%s', 'HEAD~')).toBe('First')
    expect(git(there, 'describe')).toMatch(/^v1-1-/)
    expect(git(there, 'remote')).toBe('')
    git(there, 'fsck')
  })

  it('shows the way from `start` to `files` in `git diff`, new files included', async () => {
    const world = new World({ a: 'one\n', b: 'two\n' })
    const change = await world.task({ a: 'uno\n', b: null, 'new/[c]*': 'three\n' })
    const there = await world.start(BOB, { start: change.from, files: change.to })
    expect(git(there, 'diff', '--name-status')).toBe('M\ta\nD\tb\nA\tnew/[c]*')
    expect(await world.checkouts.capture(BOB)).toEqual(change)
  })

  it.runIf(realpathSync('/tmp') === '/tmp')(
    "needs none of the user's folders in /tmp, which a sandbox may hide",
    async () => {
      vi.stubEnv('TMPDIR', '/tmp')
      const world = new World({ a: 'one\n' })
      world.git('gc', '-q')
      world.git('clone', '-q', '--shared', '.', '../clone')
      world.open({ workspace: join(world.root, 'clone') })
      await world.start()
      world.put({ a: 'two\n' })
      const there = await world.start()
      for (const name of ['project', 'clone']) rmSync(join(world.root, name), { recursive: true })
      expect(['HEAD~:a', 'HEAD:a'].map((name) => git(there, 'show', name))).toEqual(['one', 'two'])
    },
  )

  it("has its own file at the end of a tracked link into the user's repository, and the link lands as it was", async () => {
    const world = new World({ 'src/a': 'user' })
    const current = { link: join(world.top, 'src') }
    world.put({ current })
    for (const text of ['first', 'second']) {
      const there = await world.start()
      put(there, { 'current/a': text })
      expect(read(world.top, 'src/a')).not.toBe(text)
      expect(git(there, 'status', '--porcelain')).toBe(' M src/a')
      await world.land(await world.checkouts.capture(ADA))
      expect(world.files()).toEqual({ current, 'src/a': text })
    }
  })

  it("lets git commands touch nothing of the user's", async () => {
    const world = new World({ a: 'one\n' })
    world.put({ a: 'stashed\n' })
    world.git('stash')
    world.put({ a: 'uncommitted\n' })
    const state = () => [world.git('for-each-ref'), world.git('stash', 'list'), world.files()]
    const [before, index] = [state(), readFileSync(join(world.top, '.git/index'))]
    const there = await world.start()
    put(there, { a: 'mine\n' })
    for (const command of ['stash', 'stash clear', 'reset --hard HEAD~', 'checkout -b main', 'gc --prune=now'])
      git(there, ...command.split(' '))
    expect(() => git(there, 'push')).toThrow(/No configured push destination/)
    put(there, { a: 'committed\n' })
    commitAll(there)
    expect((await world.checkouts.diff(await world.checkouts.capture(ADA))).text).toContain('-uncommitted\n+committed')
    expect(state()).toEqual(before)
    expect(readFileSync(join(world.top, '.git/index'))).toEqual(index)
    world.git('fsck')
  })

  it.each(['deleted', 'a link', 'rigged'])('is neither needed nor obeyed when it is %s', async (state) => {
    const world = new World({ a: 'one\n' })
    const there = await world.start()
    const ran = join(world.root, 'ran')
    const touch = { program: `#!/bin/sh\ntouch ${ran}\ncat\n` }
    const script = join(world.root, 'script')
    put(world.root, { script: touch })
    const config = `[core]\nfsmonitor=${script}\n[filter "x"]\nclean=${script}\nsmudge=${script}\n`
    if (state === 'rigged') put(there, { '.git/config': config, '.git/hooks/post-index-change': touch })
    else put(there, { '.git': state === 'deleted' ? null : { link: join(world.top, '.git') } })
    put(there, { a: 'two\r\n', '.gitattributes': '* filter=x text eol=lf\n' })
    await world.land(await world.checkouts.capture(ADA))
    await world.start()
    expect([read(world.top, 'a'), read(there, 'a')]).toEqual(['two\r\n', 'two\r\n'])
    expect(existsSync(ran)).toBe(false)
    expect(git(there, 'status', '--porcelain')).toBe('')
    expect(world.git('log', '--format=%s')).toBe('First')
  })
})

describe('a capture', () => {
  it('takes the files of repositories that the member has made', async () => {
    const world = new World({ a: 'one\n', b: 'two\n' })
    const there = await world.start()
    makeRepository(join(there, 'lib'), { x: '1\n' })
    makeRepository(join(there, 'lib/deeper'), { y: '2\n' })
    put(there, { b: null })
    makeRepository(join(there, 'b'), { z: '3\n' })
    const change = await world.checkouts.capture(ADA)
    expect(pathsOf(change)).toEqual(['b', 'b/z', 'lib/deeper/y', 'lib/x'])
    await world.land(change)
    await world.start()
    expect(filesIn(there)).toEqual(world.files())
    expect(existsSync(join(there, 'lib/.git'))).toBe(false)
  })

  it('takes a link as a link, and a reset does not follow it', async () => {
    const world = new World({ 'src/a': 'one\n', '.gitignore': '*.log\n' })
    world.put({ 'src/user.log': 'theirs\n' })
    const there = await world.start()
    const outside = join(world.root, 'outside')
    renameSync(join(there, 'src'), outside)
    put(outside, { secret: 'x\n', 'user.log': 'other\n' })
    put(there, { src: { link: outside } })
    expect(pathsOf(await world.checkouts.capture(ADA))).toEqual(['src', 'src/a'])
    await world.start()
    expect(filesIn(there)).toEqual(world.files())
    expect(filesIn(outside)).toEqual({ a: 'one\n', secret: 'x\n', 'user.log': 'other\n' })
  })

  it('sees an edit of the same size made at once', async () => {
    const world = new World({ a: '0\n' })
    for (const text of ['1\n', '2\n', '3\n']) {
      await world.land(await world.task({ a: text }))
      expect(read(world.top, 'a')).toBe(text)
    }
  })

  it('leaves out what an earlier one took, once the member ignores it', async () => {
    const world = new World({ a: 'one\n' })
    expect(pathsOf(await world.task({ junk: 'x\n' }))).toEqual(['junk'])
    put(world.checkouts.directoryOf(ADA), { '.gitignore': 'junk\na\n' })
    expect(pathsOf(await world.checkouts.capture(ADA))).toEqual(['.gitignore'])
  })

  it('rejects when the checkout is gone, and does not take it for deleted files', async () => {
    const world = new World({ a: 'one\n' })
    const there = await world.start()
    put(there, { '': null })
    expect(world.checkouts.has(ADA)).toBe(false)
    await expect(world.checkouts.capture(ADA)).rejects.toThrow(/is gone/)
    put(there, { '': { link: world.top } })
    await expect(world.checkouts.capture(ADA)).rejects.toThrow(/is gone/)
    world.put({ mine: 'x\n' })
    await world.start()
    expect([filesIn(there), world.files()]).toEqual([world.files(), { a: 'one\n', mine: 'x\n' }])
  })
})

describe('a reset', () => {
  it('undoes all that a task did, in the same folder, and leaves the times of other files', async () => {
    const world = new World({ a: 'one\n', 'dir/b': 'two\n', same: 'x\n', swap: 'y\n' })
    const there = await world.start()
    const before = [statSync(there).ino, statSync(join(there, 'same')).mtimeMs]
    put(there, { a: 'uno\n', dir: null, swap: null, 'swap/in': '1', 'new/deep/file': '2' })
    put(there, { dir: 'file', 'hide/.gitignore': 'secret\n', 'hide/secret': '3' })
    makeRepository(join(there, 'clone'), { x: '1\n' })
    await world.start()
    expect(filesIn(there)).toEqual(world.files())
    expect([statSync(there).ino, statSync(join(there, 'same')).mtimeMs]).toEqual(before)
  })

  it('that is aborted leaves no checkout to capture, and can be repeated', async () => {
    const world = new World({ a: 'one\n' })
    const start = await world.checkouts.snapshot()
    const stop = new AbortController()
    const preparing = world.checkouts.prepare(ADA, { start }, stop.signal)
    await vi.waitUntil(() => existsSync(world.checkouts.directoryOf(ADA)), { interval: 1 })
    stop.abort(new Error('Stopped.'))
    await expect(preparing).rejects.toThrow('Stopped.')
    expect(world.checkouts.has(ADA)).toBe(false)
    expect(filesIn(await world.start())).toEqual({ a: 'one\n' })
  })
})

describe('where checkouts live', () => {
  it("has the repository's neighbours beside it, which a release leaves alone", async () => {
    const world = new World({ a: 'user', shared: { link: '../lib' } })
    put(world.root, { 'lib/x': 'lib', alias: { link: 'project' } })
    const there = await world.start()
    put(there, { a: 'member' })
    const seen = ['../lib/x', 'shared/x', '../alias/a', '../home'].map((path) => read(there, path))
    expect(seen).toEqual(['lib', 'lib', 'member', undefined])
    await world.checkouts.release(ADA.group)
    expect([read(world.root, 'lib/x'), read(world.top, 'a')]).toEqual(['lib', 'user'])
  })

  it('is under `home`, apart for any names, and in no folder that tools skip', async () => {
    const world = new World()
    const workspace = makeRepository(join(world.root, 'node_modules.git'), { a: lines(1) })
    const checkouts = world.open({ workspace })
    const names = ['../../x', '.git', 'node_modules', 'A', 'a', '', '.own', '名'.repeat(300)]
    const directories = names.map((name) => checkouts.directoryOf({ group: name, name }))
    expect(new Set(directories.map((each) => each.toLowerCase())).size).toBe(names.length)
    for (const directory of directories) {
      expect(directory.startsWith(`${world.home}/`)).toBe(true)
      expect(directory).not.toMatch(/\.git|node_modules|\.\./)
    }
    await Promise.all(names.map((name) => world.start({ group: name, name })))
    expect(await checkouts.groups()).toEqual(names.toSorted())
    expect(statSync(world.home).mode & 0o077).toBe(0)
    expect(world.git('status', '--porcelain', '--ignored')).toBe('')
  })

  it('can be searched for strays, also of a workspace that is gone', async () => {
    const world = new World({ a: 'one\n' })
    const there = await world.start()
    expect(keptWorkspaces(world.home)).toMatchObject([{ workspace: world.top, gone: false, groups: ['team'] }])
    rmSync(world.top, { recursive: true })
    const [kept] = keptWorkspaces(world.home)
    expect(kept).toMatchObject({ gone: true, groups: ['team'] })
    mkdirSync(join(world.root, 'other'))
    await expect(removeKept({ ...kept!, folder: join(world.root, 'other') })).rejects.toThrow(/not a folder of/)
    await removeKept(kept!)
    expect([existsSync(there), keptWorkspaces(world.home)]).toEqual([false, []])
  })
})
