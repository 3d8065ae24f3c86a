import { execFile } from 'node:child_process'
import {
  appendFileSync,
  chmodSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { describe, expect, it, onTestFinished } from 'vitest'
import { Objects } from '../src/node/objects.ts'
import type { Change } from '../src/port.ts'
import { watchSteps } from './steps.ts'
import { ADA, type Files, filesIn, put, read, World, withPermissions } from './world.ts'

const reverse = ({ from, to }: Change): Change => ({ from: to, to: from })

describe('a write', () => {
  it('makes and takes back swaps of files, folders and links, modes and odd names', async () => {
    const world = new World({ file: '1', 'dir/deep/x': '2', link: { link: 'file' }, run: '3', stop: { program: '4' } })
    const before = world.files()
    const there = await world.start()
    put(there, { file: null, dir: null, link: null, stop: null })
    put(there, { 'file/x': '1', dir: '2', 'link/y': '5', run: { program: '3' }, stop: '4', out: { link: '/etc' } })
    put(there, { '-rf': '', 'a\nb': '', ' "q"\\*? ': '', ':(top)x': '', 'é/名': '', '.gitx': '' })
    const landed = await world.land(await world.checkouts.capture(ADA))
    expect(world.files()).toEqual(filesIn(there))
    expect(await world.checkouts.snapshot()).toBe(landed.to)
    await world.land(reverse(landed))
    expect(world.files()).toEqual(before)
  })

  it.runIf(process.platform === 'linux')('keeps a name that is not UTF-8', async () => {
    const world = new World({ a: '' })
    const named = (root: string) => Buffer.concat([Buffer.from(`${root}/caf`), Buffer.from([0xe9])])
    writeFileSync(named(await world.start()), 'text')
    await world.land(await world.checkouts.capture(ADA))
    expect(readFileSync(named(world.top), 'utf8')).toBe('text')
  })

  it.runIf(existsSync('/dev/shm') && statSync('/dev/shm').dev !== statSync(tmpdir()).dev)(
    'works with the git folder on another disk',
    async () => {
      const elsewhere = mkdtempSync('/dev/shm/checkouts-')
      onTestFinished(() => rmSync(elsewhere, { recursive: true }))
      const world = new World({ a: '1' }, `--separate-git-dir=${elsewhere}/git`)
      await world.land(await world.task({ a: '2' }))
      expect(world.files()).toEqual({ a: '2' })
    },
  )

  it("keeps a file's permissions", async () => {
    const world = new World({ secret: '1', script: '1' })
    for (const path of ['secret', 'script']) chmodSync(join(world.top, path), 0o600)
    await world.land(await world.task({ secret: '2', script: { program: '2' } }))
    expect(['secret', 'script'].map((path) => statSync(join(world.top, path)).mode & 0o777)).toEqual([0o600, 0o700])
  })

  it('keeps a private file private when it is made, renamed or brought back', async () => {
    const world = new World({ key: '1\n2\n3\n4\n', gone: 'gone' })
    for (const path of ['key', 'gone']) chmodSync(join(world.top, path), 0o600)
    const there = await world.start()
    put(there, { key: null, moved: '1\n2\n3\n4\n5\n', gone: null, made: 'made', plain: '' })
    chmodSync(join(there, 'made'), 0o600)
    const modes = (...paths: string[]) => paths.map((path) => statSync(join(world.top, path)).mode & 0o777)
    const { from, to } = await world.land(await world.checkouts.capture(ADA))
    expect(modes('moved', 'made', 'plain')).toEqual([0o600, 0o600, statSync(join(there, 'plain')).mode & 0o777])
    await world.land({ from: to, to: from })
    expect(modes('key', 'gone')).toEqual([0o600, 0o600])
  })

  it('does so for a folder too, and for a copy of what a file had', async () => {
    const world = new World({ 'old/a': 'a', 'gone/b': 'b', key: 'secret' })
    for (const path of ['old', 'gone', 'key']) chmodSync(join(world.top, path), 0o700)
    const there = await world.start()
    put(there, { old: null, 'moved/a': 'a', gone: null, 'made/in/c': 'c', key: { program: '' }, copy: 'secret' })
    chmodSync(join(there, 'made'), 0o700)
    const modes = (...paths: string[]) => paths.map((path) => statSync(join(world.top, path)).mode & 0o777)
    const { from, to } = await world.land(await world.checkouts.capture(ADA))
    const usual = statSync(join(there, 'made/in')).mode & 0o777
    expect(modes('moved', 'made', 'made/in', 'copy')).toEqual([0o700, 0o700, usual, 0o600])
    await world.land({ from: to, to: from })
    expect(modes('old', 'gone')).toEqual([0o700, 0o700])
  })

  it("is blocked by the user's edits, ignored files and links, and then changes nothing", async () => {
    const world = new World({
      '.gitignore': '*.log\n',
      edited: '1',
      deleted: '1',
      mode: '1',
      fine: '1',
      'swap/x': '1',
      'src/a': '1',
    })
    const there = await world.start()
    put(there, { swap: null })
    put(there, {
      edited: '2',
      deleted: null,
      mode: '2',
      fine: '2',
      swap: '2',
      'src/a': '2',
      'via/b': '2',
      new: '2',
      'a.log': '2',
    })
    const change = await world.checkouts.capture(ADA, { include: ['a.log'] })
    put(world.root, { 'outside/a': '1' })
    const outside = { link: '../outside' }
    world.put({
      edited: '3',
      deleted: '3',
      mode: { program: '1' },
      'swap/x.log': '3',
      src: outside,
      via: outside,
      new: '2',
      'a.log': '3',
    })
    const before = world.files()
    const blocked = ['a.log', 'deleted', 'edited', 'mode', 'new', 'src/a', 'swap', 'via/b']
    expect(await world.checkouts.write('one', change)).toEqual({ blocked })
    expect([world.files(), filesIn(join(world.root, 'outside'))]).toEqual([before, { a: '1' }])
  })

  it('refuses a snapshot that leads into .git, out of the workspace or into an excluded folder', async () => {
    const world = new World({ a: '1' })
    const checkouts = world.open({ exclude: [join(world.top, 'state')] })
    await checkouts.snapshot()
    const objects = new Objects(join(world.top, '.git/agent-team/objects'), 'sha1', () => Promise.reject(new Error()))
    const tree = (mode: string, name: string, id: string) =>
      objects.write('tree', Buffer.concat([Buffer.from(`${mode} ${name}\0`), Buffer.from(id, 'hex')]))
    const from = await objects.write('tree', Buffer.alloc(0))
    const folder = await tree('100644', 'planted', await objects.write('blob', Buffer.from('x')))
    for (const name of ['.git', '.GIT', '.git. ', 'GIT~1', '.g\u200cit', '.git::$INDEX', 'x\\.git', '..', 'state'])
      await expect(checkouts.write(name, { from, to: await tree('40000', name, folder) })).rejects.toThrow(
        /may not touch/,
      )
    expect([world.files(), read(world.top, '.git/planted'), read(world.root, 'planted')]).toEqual([
      { a: '1' },
      undefined,
      undefined,
    ])
  })
})

describe('what may not be read or written', () => {
  it('fails a snapshot or capture, and never passes for a deletion', async ({ skip }) => {
    const world = new World({ 'dir/a': '1', b: '1' })
    await world.checkouts.whyNot()
    await withPermissions(world.root, skip, async () => {
      const start = await world.checkouts.snapshot()
      const there = await world.start()
      for (const path of ['dir', 'b']) {
        for (const root of [world.top, there]) {
          // Git does not read a file whose times are as it knows them, to the second.
          utimesSync(join(root, path), 1, 1)
          chmodSync(join(root, path), 0)
        }
        await expect(world.checkouts.snapshot()).rejects.toThrow(/Permission denied/)
        await expect(world.checkouts.capture(ADA)).rejects.toThrow(/Permission denied/)
        chmodSync(join(world.top, path), path === 'dir' ? 0o755 : 0o644)
        expect(await world.checkouts.snapshot()).toBe(start)
        expect(filesIn(await world.start())).toEqual(world.files())
      }
    })
  })

  it('leaves the old tree after a write, and is left out of the ignored files', async ({ skip }) => {
    const world = new World({ a: '1', 'z/b': '1', '.gitignore': 'data\n' })
    world.put({ 'data/open': '1', 'data/closed/x': '2', 'db/data/x': '3' })
    await world.checkouts.whyNot()
    await withPermissions(world.root, skip, async () => {
      const before = world.files()
      for (const path of ['data/closed', 'db/data']) chmodSync(join(world.top, path), 0)
      expect(await world.checkouts.whyNot()).toBeUndefined()
      const change = await world.task({ a: '2', 'z/b': '2' })
      expect(read(world.checkouts.directoryOf(ADA), 'data/open')).toBe('1')
      await world.checkouts.release(ADA.group)
      chmodSync(join(world.top, 'z'), 0o555)
      await expect(world.checkouts.write('one', change)).rejects.toThrow(/files are as they were.*EACCES/)
      for (const path of ['z', 'data/closed', 'db/data']) chmodSync(join(world.top, path), 0o755)
      expect(world.files()).toEqual(before)
    })
  })
})

describe('a write that is disturbed at any one step', () => {
  const OLD: Files = { a: 'old\n', 'gone/x': 'x', z: 'old\n' }
  const NEW: Files = { a: 'new\n', gone: { link: 'a' }, 'made/y': 'y', z: 'new\n' }
  const fault = (code: string) => Object.assign(new Error(code), { code })

  /** Runs `attempt` for each step in turn, from the old tree, until a write has fewer steps. */
  async function atEachStep(
    attempt: (world: World, write: (disturb: (late: number) => void) => Promise<unknown>) => Promise<void>,
  ): Promise<void> {
    const world = new World(OLD)
    const change = await world.task(NEW)
    let target = 1
    for (let reached = true; reached; target++) {
      reached = false
      world.put(Object.fromEntries(readdirSync(world.top).flatMap((name) => (name === '.git' ? [] : [[name, null]]))))
      world.put(OLD)
      await attempt(world, async (disturb) => {
        const stop = watchSteps((step) => {
          reached ||= step === target
          if (step >= target) disturb(step - target)
        })
        return world.checkouts.write(String(target), change).catch(String).finally(stop)
      })
    }
    expect(target).toBeGreaterThan(15)
  }
  const settle = async (world: World) => {
    await world.checkouts.write('settled', { from: 'a'.repeat(40), to: 'a'.repeat(40) })
    expect(readdirSync(join(world.top, '.git/agent-team')).filter((name) => /stage|json/.test(name))).toEqual([])
  }
  const die = () => {
    throw fault('EIO')
  }

  it('by a full disk rejects with the old tree, or has made the new one', () =>
    atEachStep(async (world, write) => {
      const outcome = await write((late) => {
        if (late === 0) throw fault('ENOSPC')
      })
      expect(world.files()).toEqual(typeof outcome === 'string' ? OLD : NEW)
      await settle(world)
    }))

  it('by a crash lacks no changed file, and is settled as the old tree or the new one', () =>
    atEachStep(async (world, write) => {
      await write(die)
      expect(Object.keys(world.files())).toEqual(expect.arrayContaining(['a', 'z']))
      const wasUntouched = JSON.stringify(world.files()) === JSON.stringify(OLD)
      await settle(world)
      expect(wasUntouched ? [OLD, NEW] : [NEW]).toContainEqual(world.files())
    }))

  it('by an edit keeps the edit, with the rest all old or all new', () =>
    atEachStep(async (world, write) => {
      let edited: string | undefined
      const outcome = await write((late) => {
        if (late > 0) return
        appendFileSync(join(world.top, 'z'), 'user\n')
        edited = read(world.top, 'z')
      })
      expect(withEdit(edited, JSON.stringify(outcome) === '{"blocked":["z"]}' ? [OLD] : [NEW])).toContainEqual(
        withoutSpare(world),
      )
    }))

  it('by a crash and then a new file in the place of one moved aside keeps both', async () => {
    const world = new World({ z: 'old\n' })
    const change = await world.task({ z: { link: 'new' } })
    let isDead = false
    const stop = watchSteps(() => (isDead ||= !existsSync(join(world.top, 'z'))) && die())
    await expect(world.checkouts.write('one', change).finally(stop)).rejects.toThrow('EIO')
    world.put({ z: 'user\n' })
    await settle(world)
    expect(Object.entries(world.files()).sort(([a], [b]) => a.length - b.length)).toEqual([
      ['z', 'user\n'],
      [expect.stringMatching(/^z\.yours-/), 'old\n'],
    ])
  })

  it.each(['', ', and a crash,'])('by edits of files both written and not%s leaves only those edits', async (crash) => {
    const world = new World({ a: '1\n2\n', b: '1\n', z: '1\n' })
    const change = await world.task({ a: 'task\n2\n', b: 'task\n', z: 'task\n' })
    const holds = (name: string) => existsSync(join(world.top, '.git/agent-team', name))
    let isEdited = false
    const stop = watchSteps(() => {
      if (crash && isEdited && !holds('stage')) die()
      if (isEdited || read(world.top, 'b') !== 'task\n') return
      isEdited = true
      world.put({ a: 'task\nuser\n', z: 'user\n' })
    })
    const outcome = await world.checkouts.write('one', change).catch(String).finally(stop)
    expect([outcome, read(world.top, 'a')]).toEqual(
      crash ? ['Error: EIO', 'task\nuser\n'] : [{ blocked: ['z'] }, '1\nuser\n'],
    )
    await settle(world)
    expect(world.files()).toEqual({ a: '1\nuser\n', b: '1\n', z: 'user\n' })
  })

  it('by a crash and then an edit keeps the edit, with the rest all old or all new', () =>
    atEachStep(async (world, write) => {
      await write(die)
      appendFileSync(join(world.top, 'z'), 'user\n')
      const edited = read(world.top, 'z')
      await settle(world)
      expect(withEdit(edited, [OLD, NEW])).toContainEqual(withoutSpare(world))
    }))

  it('by a crash while it is being taken back is settled as the old tree', () =>
    atEachStep(async (world, write) => {
      let edited: string | undefined
      const stop = watchSteps(() => {
        if (edited || read(world.top, 'a') !== NEW.a) return
        edited = 'user\n'
        world.put({ z: edited })
      })
      await write(die).finally(stop)
      await settle(world)
      expect(withEdit(edited, edited ? [OLD] : [OLD, NEW])).toContainEqual(withoutSpare(world))
    }))

  const withEdit = (edited: string | undefined, trees: Files[]) =>
    trees.map((tree) => ({ ...tree, z: edited ?? tree.z }))

  /** The user's old `z` may lie beside one that they made while it was missing. */
  const withoutSpare = (world: World) =>
    Object.fromEntries(
      Object.entries(world.files()).filter(([path, text]) => !(path.startsWith('z.yours-') && text === OLD.z)),
    )
})

describe('another process', () => {
  const run = (world: World, home: string, ...args: string[]) =>
    promisify(execFile)(process.execPath, [
      fileURLToPath(new URL('./other-process.ts', import.meta.url)),
      world.top,
      home,
      ...args,
    ])

  it('that is killed in a write leaves no lock, and its write is finished once', async () => {
    const world = new World({ a: '1', b: '1', c: '1' })
    const change = await world.task({ a: '2', b: '2', c: '2' })
    await expect(run(world, world.home, 'die-in-write', change.from, change.to, 'b')).rejects.toMatchObject({
      signal: 'SIGKILL',
    })
    expect(world.files()).toEqual({ a: '2', b: '2', c: '1' })
    expect(await world.checkouts.inTurn(() => world.checkouts.snapshot())).toBe(change.to)
    world.put({ a: '1', b: '1', c: '1' })
    expect(await world.checkouts.write('killed', change)).toEqual({ blocked: [] })
    expect(world.files()).toEqual({ a: '1', b: '1', c: '1' })
  })

  it('lands in turn with this one, whatever its `home`', async () => {
    const world = new World({ count: '0' })
    const others = [run(world, world.home, 'count', 'one'), run(world, join(world.root, 'h2'), 'count', 'two')]
    await Promise.all([...others, world.checkouts.snapshot()])
    expect(world.files()).toEqual({ count: '6' })
    expect(existsSync(join(world.top, '.git/agent-team/stage'))).toBe(false)
  })
})
