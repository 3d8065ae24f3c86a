import { execFileSync } from 'node:child_process'
import { existsSync, realpathSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { ADA, BOB, filesIn, git, pathsOf, put, read, World } from './world.ts'

const PROJECT = { '.gitignore': '.env\ndist/\n*.log\ndata/\nnode_modules\n', 'package.json': '{}\n' }
const pack = (name: string, version = '1') => ({
  [`node_modules/${name}/package.json`]: `{"version":"${version}"}`,
  [`node_modules/${name}/v${version}.js`]: '',
})
const installed = (root: string) => Object.keys(filesIn(root, 'node_modules')).filter((path) => path.endsWith('.js'))

describe("a checkout's ignored files", () => {
  it('are its own copies', async () => {
    const world = new World(PROJECT)
    put(world.root, { 'shared/x/i.js': 'theirs', secrets: 'theirs' })
    world.put({ '.env': { link: '../secrets' }, 'a/node_modules': { link: join(world.root, 'shared') }, ...pack('x') })
    const [ada, bob] = await Promise.all([world.start(ADA), world.start(BOB)])
    const paths = ['.env', 'a/node_modules/x/i.js', 'node_modules/x/v1.js']
    put(ada, Object.fromEntries(paths.map((path) => [path, 'changed'])))
    for (const root of [world.top, bob]) expect(paths.map((path) => read(root, path))).toEqual(['theirs', 'theirs', ''])
  })

  it("lead to the checkout's sources, not to the user's", async () => {
    const world = new World({ ...PROJECT, 'packages/lib/index.js': 'console.log("user")' })
    const { top } = world
    const site = '.venv/lib/python3.12/site-packages'
    const texts = (root: string) => ({
      'node_modules/.bin/tool': { program: `#!/bin/sh\nNODE_PATH="${root}/node_modules:${top}-other"\n` },
      '.venv/pyvenv.cfg': `command = python -m venv ${root}/.venv\n`,
      '.venv/bin/pytest': { program: `#!${root}/.venv/bin/python\n` },
      '.venv/bin/activate': `VIRTUAL_ENV='${root}/.venv'\n`,
      [`${site}/__editable__.app.pth`]: `${root}\n`,
      [`${site}/__editable___app_finder.py`]: `MAPPING = {'app': '${root}/app'}\n`,
      [`${site}/app-1.dist-info/direct_url.json`]: `{"url": "file://${root}"}`,
    })
    put(world.root, { 'sibling/index.js': '' })
    world.put({
      ...texts(top),
      '.venv/.gitignore': '*\n',
      'node_modules/relative': { link: '../packages/lib' },
      'node_modules/absolute': { link: join(top, 'packages/lib') },
      'node_modules/roundabout': { link: '../../project/packages/lib' },
      'node_modules/outside': { link: '../../sibling' },
    })
    const there = await world.start()
    put(there, { 'packages/lib/index.js': 'console.log("member")' })
    expect(filesIn(there)).toMatchObject(texts(there))
    expect(world.files()).toMatchObject(texts(top))
    const script = 'for (const name of ["relative", "absolute", "roundabout"]) require(name)'
    expect(execFileSync(process.execPath, ['-e', script], { cwd: there, encoding: 'utf8' })).toBe('member\n')
    expect(realpathSync(join(there, 'node_modules/outside'))).toBe(join(world.root, 'sibling'))
  })

  it("hold no way into the user's repository", async () => {
    const world = new World(PROJECT)
    world.git('worktree', 'add', 'data/side')
    const there = await world.start()
    expect(git(join(there, 'data/side'), 'rev-parse', '--absolute-git-dir')).toBe(join(there, '.git'))
  })

  it("are copied once, follow the user's, and lose the last task's leftovers", async () => {
    const world = new World(PROJECT)
    world.put({ '.env': 'A=1\n', 'data/a': '1', 'old.log': '', '__pycache__/user.pyc': '', ...pack('x') })
    const prepare = async () => world.checkouts.prepare(ADA, { start: await world.checkouts.snapshot() })
    const stamp = await prepare()
    const there = world.checkouts.directoryOf(ADA)
    const copiedAt = () => statSync(join(there, 'node_modules/x/v1.js')).ctimeMs
    const first = copiedAt()
    const caches = { '__pycache__/m.pyc': '', 'node_modules/.vite/x': '' }
    put(there, { 'dist/out.js': '', 'data/a': '2', 'run.log': '', ...caches })
    expect((await world.checkouts.capture(ADA)).ignored).toEqual([
      { path: 'data', built: false },
      { path: 'dist', built: true },
      { path: 'run.log', built: true },
    ])
    world.put({ '.env': 'A=2\n', 'old.log': null, __pycache__: null })
    expect(await prepare()).toBe(stamp)
    expect([filesIn(there), copiedAt()]).toEqual([{ ...world.files(), ...caches }, first])
    expect((await world.checkouts.capture(ADA)).ignored).toEqual([])

    world.put(pack('y'))
    const second = await prepare()
    expect([second === stamp, installed(there)]).toEqual([false, installed(world.top)])
    world.put({ 'package.json': '{ }\n' })
    expect(await prepare()).not.toBe(second)
  })

  it('lose an edit deep inside a package, and are then set up again', async () => {
    const world = new World(PROJECT)
    world.put({ ...pack('x'), 'node_modules/x/lib/deep.js': 'theirs' })
    const contents = { start: await world.checkouts.snapshot() }
    const stamp = await world.checkouts.prepare(ADA, contents)
    put(world.checkouts.directoryOf(ADA), { 'node_modules/x/lib/deep.js': 'hacked' })
    expect(await world.checkouts.prepare(ADA, contents)).not.toBe(stamp)
    expect(filesIn(world.checkouts.directoryOf(ADA))).toEqual(world.files())
  })

  it('hold no bytecode of a source that a reset has replaced', async () => {
    const world = new World({ 'a/m.py': 'X=1', 'b/m.py': '' })
    const there = await world.start()
    put(there, { 'a/__pycache__/m.pyc': '', 'b/__pycache__/m.pyc': '' })
    world.put({ 'a/m.py': 'X=2' })
    expect(filesIn(await world.start())).toEqual({ ...world.files(), 'b/__pycache__/m.pyc': '' })
  })

  it('come back after `git clean -fdx` there', async () => {
    const world = new World(PROJECT)
    world.put({ '.env': 'A=1\n', ...pack('x') })
    git(await world.start(), 'clean', '-fdx')
    expect(await world.checkouts.capture(ADA)).toMatchObject({ files: [], ignored: [{ path: '.env' }] })
    expect(filesIn(await world.start())).toEqual(world.files())
  })

  it('keep what the setup made, and need it again once a task has spoiled that', async () => {
    const world = new World(PROJECT)
    world.put(pack('x'))
    const contents = { start: await world.checkouts.snapshot() }
    const stamp = await world.checkouts.prepare(ADA, contents)
    const there = world.checkouts.directoryOf(ADA)
    const made = { 'data/generated': '1', ...pack('y') }
    put(there, { ...made, stray: '' })
    for (const afterSetup of [true, false]) {
      if (!afterSetup) put(there, { 'dist/by-a-check': '' })
      expect(await world.checkouts.prepare(ADA, { ...contents, afterSetup })).toBe(stamp)
      expect(filesIn(there)).toEqual({ ...world.files(), ...made })
      expect(await world.checkouts.capture(ADA)).toMatchObject({ files: [], ignored: [] })
    }
    put(there, { 'data/generated': 'spoiled' })
    expect(await world.checkouts.prepare(ADA, contents)).not.toBe(stamp)
    expect(read(there, 'data/generated')).toBeUndefined()
  })
})

describe('a task that adds a dependency', () => {
  it('leaves other checkouts working beside another such task, and names the command', async () => {
    const world = new World({ ...PROJECT, 'pnpm-lock.yaml': '', 'web/package.json': '{}' })
    world.put({ ...pack('old'), ...pack('@s/base') })
    const shim = (root: string) => ({ 'node_modules/.bin/a': { program: `${root}/node_modules/@s/a` } })
    const adas = { 'package.json': '{"a":1}', ...pack('@s/a'), ...shim(world.checkouts.directoryOf(ADA)) }
    const a = await world.task(adas)
    const b = await world.task(
      { 'web/package.json': '{"b":1}', 'node_modules/old': null, ...pack('old', '2') },
      {},
      BOB,
    )
    expect([a.install?.command, b.install?.command]).toEqual(['pnpm install', 'pnpm install'])
    await world.land(a)
    await world.land(b)
    const packages = [a, b].map(({ install }) => install?.packages ?? '')
    for (const checkout of [ADA, BOB, { group: 'later', name: 'new' }]) {
      const there = await world.start(checkout, { packages })
      expect(installed(there)).toEqual([
        'node_modules/@s/a/v1.js',
        'node_modules/@s/base/v1.js',
        'node_modules/old/v2.js',
      ])
      expect(filesIn(there)).toMatchObject(shim(there))
    }
    expect(installed(world.top)).toEqual(['node_modules/@s/base/v1.js', 'node_modules/old/v1.js'])
  })

  it('still has it after a second round, for which it was laid over the checkout', async () => {
    const world = new World(PROJECT)
    const first = await world.task({ 'package.json': '{"a":1}', ...pack('a') })
    await world.start(ADA, { start: first.from, files: first.to, packages: [first.install?.packages ?? ''] })
    const second = await world.checkouts.capture(ADA)
    const there = await world.start(BOB, { start: second.to, packages: [second.install?.packages ?? ''] })
    expect(installed(there)).toEqual(['node_modules/a/v1.js'])
  })

  it.each([{}, pack('x')])('leaves nothing installed when it is cancelled', async (theirs) => {
    const world = new World(PROJECT)
    world.put(theirs)
    const { install } = await world.task({ 'package.json': '{"a":1}', ...pack('a') })
    await world.start(BOB, { packages: [install?.packages ?? ''] })
    for (const checkout of [ADA, BOB]) expect(filesIn(await world.start(checkout))).toEqual(world.files())
  })

  it('or removes one has that uninstalled in other checkouts, and nothing else', async () => {
    const world = new World(PROJECT)
    world.put({ ...pack('gone'), ...pack('@s/gone'), ...pack('stays') })
    put(await world.start(), { 'package.json': '{"a":1}', 'node_modules/gone': null, 'node_modules/@s': null })
    world.put(pack('@s/later'))
    const { install } = await world.checkouts.capture(ADA)
    const there = await world.start(BOB, { packages: [install?.packages ?? ''] })
    expect(installed(there)).toEqual(['node_modules/@s/later/v1.js', 'node_modules/stays/v1.js'])
    expect(installed(await world.start(BOB))).toEqual(installed(world.top))
  })

  it('or only strikes one from its manifest has that uninstalled too, unless another needs it', async () => {
    const needing = (...names: string[]) =>
      JSON.stringify({ dependencies: Object.fromEntries(names.map((name) => [name, '1'])) })
    const world = new World({ ...PROJECT, 'package.json': needing('@s/gone', 'its', 'linked', 'needed', 'stays') })
    world.put({ ...pack('@s/gone'), ...pack('its'), ...pack('needed'), ...pack('stays') })
    world.put({
      'node_modules/@s/gone/package.json': needing('its'),
      'node_modules/stays/package.json': needing('needed'),
      'node_modules/linked': { link: '.pnpm/linked@1/node_modules/linked' },
    })
    const change = await world.task({ 'package.json': needing('stays') })
    for (const checkout of [ADA, BOB]) {
      const there = await world.start(checkout, { start: change.to, packages: [change.install?.packages ?? ''] })
      expect(installed(there)).toEqual(['node_modules/needed/v1.js', 'node_modules/stays/v1.js'])
      expect(filesIn(there)).not.toHaveProperty(['node_modules/linked'])
    }
    expect(filesIn(await world.start())).toEqual(world.files())
  })

  it('is not one that changes a version, a script or a setting, or adds an example', async () => {
    const project = (version: number, more = '') => `[project]\nversion = "${version}"\nname = "p"\n${more}`
    const lock = (version: number) => JSON.stringify({ version, packages: { '': { version } } })
    const world = new World({
      'package.json': '{"version":"1"}',
      'package-lock.json': lock(1),
      'pyproject.toml': project(1),
    })
    const plain = await world.task({
      'package.json': '{"version":"2","scripts":{"test":"t"}}',
      'package-lock.json': lock(2),
      'pyproject.toml': project(2, '\n[tool.ruff]\nfix = true\n'),
      'examples/x/pyproject.toml': '',
    })
    const real = await world.task({
      'package.json': '{"scripts":{"postinstall":"t"}}',
      'pyproject.toml': project(1, 'dependencies = ["a"]\n'),
    })
    expect([plain.install, real.install]).toEqual([undefined, { command: 'npm install && pip install -e .' }])
  })

  it('is told the command of each tool, and a task that adds none is told nothing', async () => {
    const world = new World({ 'py app/uv.lock': '', a: '' })
    const { install } = await world.task({ 'py app/pyproject.toml': '', 'requirements-dev.txt': '', 'go.mod': '' })
    const command = "go mod download && (cd './py app' && uv sync) && pip install -r requirements-dev.txt"
    expect(install).toEqual({ command })
    expect((await world.task({ a: '1' })).install).toBeUndefined()
  })
})

describe('a task whose product is ignored', () => {
  it('does not have new sources taken for output', async () => {
    const world = new World({ '.gitignore': 'lib/\nbuild/\npackage-lock.json\n', 'src/a': '' })
    const { ignored } = await world.task({ 'build/a': '', 'package-lock.json': '', 'src/build/a': '', 'web/lib/a': '' })
    expect(ignored.filter(({ built }) => !built).map(({ path }) => path)).toEqual(['src/build', 'web/lib'])
  })

  it('does not have what it wrote by hand taken for installed packages', async () => {
    const world = new World({ '.gitignore': '/node_modules\nvendor\n', 'test/a/node_modules/old/i.js': '' })
    const change = await world.task({
      'test/a/node_modules/new/i.js': 'new',
      'test/b/node_modules/new/i.js': '',
      'vendor/lib.js': '',
      'go/vendor/modules.txt': '',
      'node_modules/.package-lock.json': '',
      ...pack('x'),
    })
    const ignored = ['test/b/node_modules', 'vendor'].map((path) => ({ path, built: false }))
    expect([pathsOf(change), change.included, change.ignored]).toEqual([['test/a/node_modules/new/i.js'], [], ignored])
    await world.land(change)
    expect(await world.checkouts.snapshot()).toBe(change.to)
  })

  it('lands it when it is included, and can be undone', async () => {
    const world = new World(PROJECT)
    world.put({ 'data/a': 'old\n', 'data/same': '1\n', 'data/gone': '2\n' })
    const before = world.files()
    const files = { 'data/a': 'new\n', 'data/b': 'b\n', 'data/gone': null }
    const change = await world.task({ ...files, 'dist/x': '', 'dist/y': '' }, { include: ['data', 'dist/x'] })
    const included = ['data/a', 'data/b', 'data/gone', 'dist/x']
    expect([pathsOf(change), change.included, change.ignored]).toEqual([
      included,
      included,
      [{ path: 'dist', built: true }],
    ])

    const there = await world.start(BOB, { start: change.from, files: change.to })
    const landed = await world.land(change, included)
    expect([world.files()['data/a'], filesIn(there)]).toEqual(['new\n', world.files()])
    expect(await world.checkouts.capture(BOB, { include: included })).toMatchObject({
      to: change.to,
      included,
      ignored: [],
    })
    await world.land({ from: landed.to, to: landed.from }, included)
    expect(world.files()).toEqual(before)
  })

  it('conflicts with an edit that the user has made to it meanwhile', async () => {
    const world = new World(PROJECT)
    world.put({ '.env': 'A=1\n', 'data/a': '1\n' })
    put(await world.start(), { '.env': 'A=task\n' })
    world.put({ '.env': 'A=user\n', 'data/a': '2\n', 'data/new': '3\n' })
    const change = await world.checkouts.capture(ADA, { include: ['.env', 'data'] })
    expect(pathsOf(change)).toEqual(['.env'])
    expect((await world.checkouts.merge(await world.checkouts.snapshot(['.env']), change)).conflicts).toEqual(['.env'])
  })
})

describe('a task that edits .gitignore', () => {
  it("neither captures, deletes nor overwrites the user's ignored files", async () => {
    const world = new World(PROJECT)
    const secrets = { '.env': 'secret\n', 'data/key': 'secret\n' }
    world.put({ ...secrets, notes: 'untracked\n', ...pack('x') })
    const change = await world.task({ '.gitignore': 'notes\n', '.env': 'member\n', 'data/new': 'new\n' })
    expect([pathsOf(change), change.ignored]).toEqual([['.gitignore', 'data/new'], [{ path: '.env', built: false }]])
    const there = await world.start(BOB, { start: change.from, files: change.to })
    expect(filesIn(there)).toMatchObject({ ...secrets, 'data/new': 'new\n' })
    expect(git(there, 'status', '--porcelain')).toBe(' M .gitignore\n A data/new')
    expect((await world.checkouts.capture(BOB)).to).toBe(change.to)

    const landed = await world.land(change)
    expect(await world.listing()).toEqual(['.gitignore', 'data/new', 'package.json'])
    expect(filesIn(await world.start())).toEqual(world.files())
    await world.land({ from: landed.to, to: landed.from })
    expect(world.files()).toMatchObject({ ...secrets, notes: 'untracked\n' })
    expect(existsSync(join(world.top, 'data/new'))).toBe(false)
  })
})

it('private variables are those of untracked .env files at any depth, or outside a repository of its folder', async () => {
  const world = new World({ ...PROJECT, '.env.defaults': 'TRACKED=1', 'web/a': '' })
  world.put({ '.env': 'export A="one" # note', 'web/.env': 'B=two', 'web/.env.local': 'C=3', '.env.example': 'D=4' })
  world.put({ 'node_modules/x/.env': 'E=5' })
  expect(Object.fromEntries(await world.checkouts.privateVariables())).toEqual({ A: 'one', B: 'two', C: '3' })
  world.put({ '.git': null })
  expect(Object.fromEntries(await world.open().privateVariables())).toEqual({ A: 'one', TRACKED: '1' })
})
