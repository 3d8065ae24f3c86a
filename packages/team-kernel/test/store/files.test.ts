import * as fs from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, it, vi } from 'vitest'
import { FileStore } from '../../src/node/index.ts'
import { taskSchema } from '../../src/schema/task.ts'
import { filesIn, refusal, scratchStateDir } from './scratch.ts'
import { archive, captainsMail, change, count, newTeam, send } from './teams.ts'

async function withTeam() {
  const dir = scratchStateDir()
  const store = new FileStore(dir)
  await store.create(newTeam('a'))
  return { dir, store, teamFile: join(dir, 'a/team.json'), mailbox: join(dir, 'a/inbox/captain.jsonl') }
}

const edit = (path: string, rewrite: (text: string) => string | Buffer) =>
  fs.writeFileSync(path, rewrite(fs.readFileSync(path, 'utf8')))

describe('the state folder', () => {
  it('is not made by reading, watching or a refused update', async () => {
    const dir = scratchStateDir()
    const store = new FileStore(dir)
    expect([store.list(), store.listArchived(), store.document('x.json').read()]).toEqual([[], [], undefined])
    store.watch('a', () => {})()
    await expect(store.update('a', count)).rejects.toEqual(refusal('not_found'))
    expect(fs.readdirSync(dirname(dir))).toEqual([])
  })

  it('is private and tidy', async () => {
    const { dir, store } = await withTeam()
    await store.create(newTeam('b'))
    store.lead('b')?.()
    await store.update(
      'b',
      change(() => {}, ['hello'], [{ file: 'r.md', text: 'long' }]),
    )
    await store.update('b', archive())
    for (const name of ['best-practices.json', 'retired-members.json']) await store.document(name).update(() => [])
    const paths = ['.', ...fs.readdirSync(dir, { recursive: true, encoding: 'utf8' })]
    expect(paths.filter((path) => fs.statSync(join(dir, path)).mode & 0o077)).toEqual([])
    expect(paths.filter((path) => path.startsWith('locks/b.'))).toEqual([])
    const archived = Object.keys(filesIn(join(dir, 'archive/b')))
    expect(archived).toEqual(['events.jsonl', 'inbox/captain.jsonl', 'results/r.md', 'team.json'])
  })

  it('keeps the order of the archive when timestamps are lost', async () => {
    const { dir, store } = await withTeam()
    await store.create(newTeam('b', { phase: 'archived', archivedAt: 9 }))
    await store.update('a', archive(5))
    fs.utimesSync(join(dir, 'archive/b/team.json'), 1, 1)
    expect(new FileStore(dir).listArchived()).toEqual(['b', 'a'])
  })
})

describe('a file that was edited', () => {
  const resave = (text: string) => `\uFEFF${JSON.stringify(JSON.parse(text), null, '\t').replaceAll('\n', '\r\n')}`

  it('reads the same with a byte-order mark, CRLF and other indentation', async () => {
    const { dir, store, teamFile, mailbox } = await withTeam()
    await store.update('a', send('one', 'two'))
    await store.document('x.json').update(() => ({ a: [1] }))
    const before = store.read('a')
    for (const path of [teamFile, join(dir, '_local/x.json')]) edit(path, resave)
    edit(mailbox, (text) => `\uFEFF${text.trimEnd().replaceAll('\n', '\r\n')}`)
    expect([store.read('a'), store.document('x.json').read()]).toEqual([before, { a: [1] }])
    await store.update('a', send('three'))
    expect(await captainsMail(store, 'a')).toEqual({ texts: ['one', 'two', 'three'], damaged: [] })
  })

  it('keeps fields that the schema does not know', async () => {
    const { dir, store, teamFile } = await withTeam()
    edit(teamFile, (text) => text.replace('"id":"t1"', '"id":"t1","ticket":7'))
    await store.update('a', count)
    expect(new FileStore(dir).read('a').tasks[0]).toHaveProperty('ticket', 7)
  })

  it.each<[string, Parameters<typeof refusal>, (text: string) => string | Buffer]>([
    ['cut short', ['damaged', 'team.json'], (text) => text.slice(0, -9)],
    ['terminal output', ['damaged', '"a [2J b"'], () => 'a\u001b[2J\nb'],
    ['empty', ['damaged'], () => ''],
    ['null', ['damaged'], () => 'null'],
    ['not UTF-8', ['damaged'], (text) => Buffer.from(text.replace('audit', 'é'), 'latin1')],
    ['given a bad field', ['damaged', 'tasks[0].status'], (text) => text.replace('pending', 'soon')],
    ['of another team', ['damaged', 'id'], (text) => text.replace('"id":"a"', '"id":"b"')],
    ['of a newer format', ['newer_format', 'Upgrade'], () => '{"formatVersion":3}'],
    ['of 0.1.32', ['old_format'], () => '{"id":"a","tasks":[]}'],
  ])('is refused and left alone when %s, while other teams go on', async (_, fault, rewrite) => {
    const { dir, store, teamFile } = await withTeam()
    edit(teamFile, rewrite)
    const before = filesIn(join(dir, 'a'))
    expect(() => store.read('a')).toThrow(refusal(...fault))
    await expect(store.update('a', count)).rejects.toEqual(refusal(...fault))
    await expect(store.create(newTeam('a'))).rejects.toEqual(refusal('conflict'))
    await store.create(newTeam('b'))
    expect(store.list()).toEqual(['a', 'b'])
    expect(filesIn(join(dir, 'a'))).toEqual(before)
  })

  it('never takes a damaged document for an empty one', async () => {
    const { dir, store } = await withTeam()
    await store.document('x.json').update(() => [])
    fs.writeFileSync(join(dir, '_local/x.json'), '<<<<<<< HEAD')
    expect(() => store.document('x.json').read()).toThrow(refusal('damaged', 'x.json'))
    await expect(store.document('x.json').update(() => [])).rejects.toEqual(refusal('damaged'))
    expect(filesIn(dir)['_local/x.json']).toBe('<<<<<<< HEAD')
  })
})

describe('a mailbox', () => {
  /** Leaves what a writer does that dies between its mail and its team. */
  async function withOrphans() {
    const scene = await withTeam()
    await scene.store.update('a', send('one'))
    const committed = fs.readFileSync(scene.teamFile)
    await scene.store.update('a', send('orphan 甲', 'orphan 乙'))
    fs.writeFileSync(scene.teamFile, committed)
    return scene
  }

  it.each([0, 1, 2, 15, 30, 100])('delivers nothing of a lost commit that lacks its last %i bytes', async (lost) => {
    const { store, mailbox } = await withOrphans()
    fs.truncateSync(mailbox, fs.statSync(mailbox).size - lost)
    expect((await captainsMail(store, 'a')).texts).toEqual(['one'])
    await store.update('a', send('two'))
    await store.update('a', send('three'))
    expect(await captainsMail(store, 'a')).toEqual({ texts: ['one', 'two', 'three'], damaged: [] })
  })

  it('reports and keeps a damaged record, and lets no orphan stand in for it', async () => {
    const { store, mailbox } = await withOrphans()
    await store.update('a', send('two'))
    edit(mailbox, (text) => text.slice(0, -12))
    const damaged = fs.readFileSync(mailbox, 'utf8')
    await store.update('a', send('three'))
    expect(await captainsMail(store, 'a')).toEqual({ texts: ['one', 'three'], damaged: [2] })
    expect(fs.readFileSync(mailbox, 'utf8')).toContain(damaged)
  })

  it('that cannot be read is an error, not an empty page', async () => {
    const { store, mailbox } = await withOrphans()
    fs.rmSync(mailbox)
    expect(await captainsMail(store, 'a')).toEqual({ texts: [], damaged: [1] })
    fs.mkdirSync(mailbox)
    await expect(captainsMail(store, 'a')).rejects.toEqual(refusal('storage', 'captain.jsonl'))
  })
})

describe('the cache', () => {
  it('sees a change that keeps the inode, size and timestamp', async () => {
    const { dir, store, teamFile } = await withTeam()
    const tick = new Date(Math.floor(Date.now() / 1000) * 1000 + 60_000)
    const rewrite = (path: string, from: string, to: string) => {
      edit(path, (text) => text.replace(from, to))
      fs.utimesSync(path, tick, tick)
    }
    await store.document('x.json').update(() => 0)
    for (const n of [1, 2]) {
      rewrite(teamFile, `"revision":${n - 1}`, `"revision":${n}`)
      rewrite(join(dir, '_local/x.json'), `${n - 1}`, `${n}`)
      expect([store.read('a').revision, store.document('x.json').read()]).toEqual([n, n])
    }
  })

  it('validates only the tasks that changed', async () => {
    const { store } = await withTeam()
    const validate = vi.spyOn(taskSchema, 'safeParse')
    await store.update(
      'a',
      change((team) => team.tasks[1]?.dependencies.push('t1')),
    )
    expect(validate.mock.calls).toEqual([[store.read('a').tasks[1]]])
    validate.mockRestore()
  })

  it('lets go of archived teams', async () => {
    const { store } = await withTeam()
    await store.update('a', archive())
    const first = store.read('a')
    for (const id of ['b', 'c']) await store.create(newTeam(id, { phase: 'archived', goal: 'x'.repeat(3_000_000) }))
    expect(store.read('a')).not.toBe(first)
    expect(store.read('a')).toEqual(first)
  })
})
