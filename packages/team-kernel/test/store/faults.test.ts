import { describe, expect, it, vi } from 'vitest'
import { FileStore } from '../../src/node/index.ts'
import type { Team } from '../../src/schema/team.ts'
import { breakDisk, failingAt } from './faulty-disk.ts'
import { filesIn, refusal, scratchStateDir } from './scratch.ts'
import { captainsMail, change, count, newTeam, send } from './teams.ts'

vi.setConfig({ testTimeout: 60_000 })

const draftsIn = (dir: string) => Object.keys(filesIn(dir)).filter((path) => path.endsWith('.tmp'))

async function withTeam() {
  const dir = scratchStateDir()
  const store = new FileStore(dir)
  await store.create(newTeam('a'))
  await store.update('a', send('one'))
  return { dir, store }
}

async function stateOf(store: FileStore) {
  const { revision, phase } = store.read('a')
  return { revision, phase, live: store.list(), archived: store.listArchived(), ...(await captainsMail(store, 'a')) }
}

describe.each(['full disk', 'crash'] as const)('a simulated %s at any step', (kind) => {
  it.each<Team['phase']>(['paused', 'archived'])('leaves a team as it was or wholly %s', async (phase) => {
    const decide = (letter: string) =>
      change((team) => Object.assign(team, { phase }), [letter], [{ file: 'r.md', text: letter }])
    const places = phase === 'archived' ? { live: [], archived: ['a'] } : { live: ['a'], archived: [] }
    const outcomes = new Set<string>()
    for (let step = 0, reached = true; reached; step++) {
      const { dir, store } = await withTeam()
      const before = await stateOf(store)
      const run = await failingAt(step, kind, () => store.update('a', decide('first try')))
      reached = run.reached
      const landed = { ...places, revision: 2, phase, damaged: [] }
      const after = run.error ? before : { ...landed, texts: ['one', 'first try'] }
      const restarted = new FileStore(dir)
      expect([await stateOf(store), await stateOf(restarted)]).toEqual([after, after])
      expect([undefined, refusal('storage', 'Free some disk space')]).toContainEqual(run.error)
      expect(kind === 'crash' ? [] : draftsIn(dir)).toEqual([])

      const last = run.error ? 'second try' : 'first try'
      if (run.error) await restarted.update('a', decide(last))
      expect(await stateOf(restarted)).toEqual({ ...landed, texts: ['one', last] })
      expect([await restarted.readResult('a', 'r.md'), draftsIn(dir)]).toEqual([last, []])
      outcomes.add(last)
    }
    expect(outcomes.size).toBe(2)
  })

  it('creates a whole team or none', async () => {
    for (let step = 0, reached = true; reached; step++) {
      const dir = scratchStateDir()
      const run = await failingAt(step, kind, () => new FileStore(dir).create(send('one')(newTeam('a').team)))
      reached = run.reached
      const store = new FileStore(dir)
      const mail = await Promise.all(store.list().map((id) => captainsMail(store, id)))
      expect(mail).toEqual(run.error ? [] : [{ texts: ['one'], damaged: [] }])
    }
  })

  it('leaves a document as it was or wholly changed', async () => {
    for (let step = 0, reached = true; reached; step++) {
      const dir = scratchStateDir()
      const document = new FileStore(dir).document('x.json')
      await document.update(() => 'old')
      const run = await failingAt(step, kind, () => document.update(() => 'new'))
      reached = run.reached
      expect(document.read()).toBe(run.error ? 'old' : 'new')
      await document.update(() => 'later')
      expect(Object.keys(filesIn(dir)).filter((path) => path.startsWith('_local/x.json'))).toEqual(['_local/x.json'])
    }
  })
})

describe('a write', () => {
  it('syncs the mail before the team, and each file before its folder', async () => {
    const { store } = await withTeam()
    const steps: string[] = []
    breakDisk((step) => void steps.push(step))
    await store.update('a', send('two'))
    const durable = steps.filter((step) => /sync|rename/.test(step))
    expect(durable).toEqual(['sync', 'sync folder', 'sync', 'rename', 'sync folder'])
  })

  it('outlasts a scanner that briefly holds the file', async () => {
    const { store } = await withTeam()
    const codes = ['EPERM', 'EBUSY', 'EACCES']
    breakDisk((step) => (step === 'rename' ? codes.pop() : undefined))
    await store.update('a', count)
    expect([codes, store.read('a').chatter]).toEqual([[], 1])
  })

  it('fails clearly when the file stays held, leaving every file as it was', async () => {
    const { dir, store } = await withTeam()
    const before = filesIn(dir)
    breakDisk((step) => (step === 'rename' ? 'EPERM' : undefined))
    await expect(store.update('a', count)).rejects.toEqual(refusal('storage', 'holds it open'))
    expect([filesIn(dir), store.read('a').chatter]).toEqual([before, 0])
  })
})
