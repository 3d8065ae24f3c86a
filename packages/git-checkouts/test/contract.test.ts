import { describe, expect, it } from 'vitest'
import { type Checkouts, MemoryCheckouts } from '../src/index.ts'
import { ADA, BOB, filesIn, lines, put, World } from './world.ts'

type Texts = Record<string, string | null>

interface Subject {
  checkouts: Checkouts
  put: (directory: string, files: Texts) => void
  filesIn: (directory: string) => unknown
}

const FIRST = { '.gitignore': '.env\ndist/\n', a: lines(1, 2, 3), b: lines(1) }

const SUBJECTS: Record<string, () => Subject> = {
  GitCheckouts: () => ({ checkouts: new World(FIRST).checkouts, put, filesIn }),
  MemoryCheckouts() {
    const checkouts = new MemoryCheckouts(FIRST)
    checkouts.isIgnored = (path) => /^(\.env$|dist\/)/.test(path)
    return {
      checkouts,
      put(directory, files) {
        for (const [path, text] of Object.entries(files))
          if (text === null) checkouts.filesIn(directory)?.delete(path)
          else checkouts.filesIn(directory)?.set(path, text)
      },
      filesIn: (directory) => Object.fromEntries(checkouts.filesIn(directory) ?? []),
    }
  },
}

describe.each(Object.entries(SUBJECTS))('%s', (_, make) => {
  function open() {
    const subject = make()
    const { checkouts } = subject
    return {
      ...subject,
      edit: (files: Texts) => subject.put(checkouts.workspace, files),
      tree: () => subject.filesIn(checkouts.workspace),
      task: async (files: Texts, checkout = ADA) => {
        await checkouts.prepare(checkout, { start: await checkouts.snapshot() })
        subject.put(checkouts.directoryOf(checkout), files)
        return checkouts.capture(checkout)
      },
    }
  }

  it('gives the committed version of a file to read, and none of a file that is new', async () => {
    const { checkouts, edit, task } = open()
    edit({ b: 'mine\n', new: 'new\n' })
    const { head = '' } = await task({ a: 'changed\n' })
    const versions = await checkouts.committed(head, ['b', 'new'])
    const page = await checkouts.lines({ after: versions.get('b') }, { offset: 0, limit: 9 })
    expect([head, [...versions.keys()]]).toEqual([await checkouts.head(), ['b']])
    expect(page.lines.map(({ text }) => `${text}\n`)).toEqual([FIRST.b])
  })

  it('gives the same files the same name', async () => {
    const { checkouts, edit } = open()
    expect(await checkouts.whyNot()).toBeUndefined()
    const first = await checkouts.snapshot()
    edit({ b: lines(2) })
    expect(await checkouts.snapshot()).not.toBe(first)
    edit({ b: lines(1), '.env': 'secret' })
    expect(await checkouts.snapshot()).toBe(first)
    expect(await checkouts.snapshot(['.env'])).not.toBe(first)
  })

  it("captures a task apart from the user's tree and from a colleague", async () => {
    const { checkouts, task, tree } = open()
    const change = await task({ a: lines(1, 'x', 3), b: null, c: lines(1, 2) })
    expect(change.files).toEqual([
      { path: 'a', status: 'changed', added: 1, removed: 1 },
      { path: 'b', status: 'deleted', added: 0, removed: 1 },
      { path: 'c', status: 'added', added: 2, removed: 0 },
    ])
    expect([tree(), (await task({}, BOB)).files]).toEqual([FIRST, []])
    expect(await checkouts.diff(change)).toEqual({ text: expect.stringContaining('-2\n+x\n'), cut: false })
    expect(await checkouts.diff(change, 5)).toEqual({ text: expect.stringMatching(/^.{5}$/), cut: true })
  })

  it('names the ignored files that it leaves out, and takes those that are included', async () => {
    const { checkouts, edit, task } = open()
    edit({ '.env': lines('old') })
    const ignored = [{ path: '.env', built: false }]
    expect(await task({ '.env': lines('new') })).toMatchObject({ files: [], included: [], ignored })
    const change = await checkouts.capture(ADA, { include: ['.env'] })
    expect(change).toMatchObject({ files: [{ path: '.env', status: 'changed' }], included: ['.env'], ignored: [] })
    expect(change.from).toBe(await checkouts.snapshot(['.env']))
  })

  it("lands a change beside the user's edit, once, and takes it back", async () => {
    const { checkouts, edit, task, tree } = open()
    const change = await task({ a: lines('task', 2, 3), c: lines(1) })
    edit({ a: lines(1, 'user', 3) })
    expect(await checkouts.write('stale', change)).toEqual({ blocked: ['a'] })
    const from = await checkouts.snapshot()
    const { snapshot: to, conflicts } = await checkouts.merge(from, change)
    expect([conflicts, await checkouts.write('land', { from, to })]).toEqual([[], { blocked: [] }])
    expect(tree()).toEqual({ ...FIRST, a: lines('task', 'user', 3), c: lines(1) })
    await checkouts.write('undo', { from: to, to: from })
    expect(await checkouts.write('land', { from, to })).toEqual({ blocked: [] })
    expect(tree()).toEqual({ ...FIRST, a: lines(1, 'user', 3) })
  })

  it('hands a conflict back with markers, until they are gone', async () => {
    const { checkouts, edit, task, put, filesIn } = open()
    const change = await task({ b: lines('task') })
    edit({ b: lines('user') })
    const start = await checkouts.snapshot()
    const { snapshot: files, conflicts: conflicted } = await checkouts.merge(start, change)
    await checkouts.prepare(ADA, { start, files })
    const b = lines('<<<<<<< workspace', 'user', '=======', 'task', '>>>>>>> your change')
    expect(filesIn(checkouts.directoryOf(ADA))).toEqual({ ...FIRST, b })
    expect((await checkouts.capture(ADA, { conflicted })).unresolved).toEqual(['b'])
    put(checkouts.directoryOf(ADA), { b: lines('both') })
    expect(await checkouts.capture(ADA, { conflicted })).toMatchObject({ from: start, unresolved: [] })
  })

  it('tells the conflicts that have no markers, and whether they have been touched', async () => {
    const { checkouts, edit, task, put, filesIn } = open()
    const change = await task({ a: '\0task', b: null })
    const theirs = { a: '\0user', b: lines('user') }
    edit(theirs)
    const start = await checkouts.snapshot()
    const { snapshot: files, conflicts: conflicted, unmarked } = await checkouts.merge(start, change)
    await checkouts.prepare(ADA, { start, files })
    expect([unmarked, filesIn(checkouts.directoryOf(ADA))]).toEqual([['a', 'b'], { ...FIRST, ...theirs }])
    put(checkouts.directoryOf(ADA), { a: '\0both' })
    expect(await checkouts.capture(ADA, { conflicted })).toMatchObject({ unresolved: [], untouched: ['b'] })
  })

  it('copies files from one snapshot into another', async () => {
    const { checkouts, edit } = open()
    const first = await checkouts.snapshot()
    edit({ a: lines(4), b: null, c: lines(5) })
    const copied = await checkouts.copy(first, await checkouts.snapshot(), [{ path: 'a', as: 'kept/a' }, { path: 'b' }])
    edit({ a: FIRST.a, c: null, 'kept/a': lines(4) })
    expect(copied).toBe(await checkouts.snapshot())
  })

  it('names the uncommitted work that a change discards', async () => {
    const { edit, task } = open()
    edit({ a: lines('user'), notes: lines('notes'), old: lines('old') })
    const { discarded } = await task({ a: FIRST.a, b: null, notes: null, old: null, new: lines('old') })
    expect(discarded).toEqual(['a', 'notes'])
  })

  it("prepares a checkout without one of the user's ignored files, and then with it again", async () => {
    const { checkouts, edit, filesIn, tree } = open()
    edit({ '.env': 'A', 'dist/a': 'a', 'dist/b': 'b' })
    const start = await checkouts.snapshot()
    await checkouts.prepare(ADA, { start, without: ['.env', 'dist/a', 'a'] })
    expect(filesIn(checkouts.directoryOf(ADA))).toEqual({ ...FIRST, 'dist/b': 'b' })
    await checkouts.prepare(ADA, { start })
    expect(filesIn(checkouts.directoryOf(ADA))).toEqual(tree())
  })

  it('releases one group, keeps its snapshots, and makes it anew in the same place', async () => {
    const { checkouts, task } = open()
    const other = { group: 'other', name: ADA.name }
    const directory = checkouts.directoryOf(ADA)
    const change = await task({ b: lines(2) })
    const contents = { start: change.from }
    const stamp = await checkouts.prepare(ADA, contents)
    expect(await checkouts.prepare(ADA, contents)).toBe(stamp)
    await checkouts.prepare(other, contents)
    await checkouts.release(ADA.group)
    await checkouts.release('never made')
    expect([checkouts.has(ADA), checkouts.has(other), await checkouts.groups()]).toEqual([false, true, ['other']])
    await expect(checkouts.capture(ADA)).rejects.toThrow(/is gone/)
    expect(await checkouts.files(change)).toEqual(change.files)
    expect(await checkouts.prepare(ADA, contents)).not.toBe(stamp)
    expect(checkouts.directoryOf(ADA)).toBe(directory)
  })

  it('takes turns that outlast a failure, can be given up, and keep no other call waiting', async () => {
    const { checkouts } = open()
    const order: string[] = []
    const [started, mayEnd] = [Promise.withResolvers<void>(), Promise.withResolvers<void>()]
    const first = checkouts.inTurn(async () => {
      started.resolve()
      await mayEnd.promise
      order.push('first')
      throw new Error('Failed.')
    })
    await started.promise
    const stop = new AbortController()
    const dropped = checkouts.inTurn(async () => order.push('dropped'), stop.signal)
    const last = checkouts.inTurn(async () => order.push('last'))
    const outcomes = Promise.allSettled([first, dropped, last])
    await checkouts.inTurn(() => checkouts.snapshot(), undefined, 'another/line')
    stop.abort()
    mayEnd.resolve()
    expect((await outcomes).map(({ status }) => status)).toEqual(['rejected', 'rejected', 'fulfilled'])
    expect(order).toEqual(['first', 'last'])
  })

  it('commits the changes that apply to HEAD, on a name that is free', async () => {
    const { checkouts, edit, task } = open()
    edit({ b: lines('user') })
    const fine = { ...(await task({ a: lines(1, 2, 'task') })), message: 'Fine' }
    const tied = { ...(await task({ b: lines('task') })), message: 'Tied' }
    const results = [{ commit: expect.any(String) }, { conflicts: ['b'] }, {}]
    expect(await checkouts.commit('work', [fine, tied, fine])).toEqual({ results })
    await expect(checkouts.commit('work', [fine])).rejects.toThrow(/exists/)
  })
})
