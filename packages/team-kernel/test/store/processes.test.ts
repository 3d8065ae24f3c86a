import { chmodSync, readdirSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import * as fc from 'fast-check'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { FileStore } from '../../src/node/index.ts'
import { filesIn, refusal, scratchStateDir } from './scratch.ts'
import { captainsMail, count, newTeam, send } from './teams.ts'
import { PATIENCE, writer } from './writers.ts'

vi.setConfig({ testTimeout: 120_000 })

async function withTeam() {
  const dir = scratchStateDir()
  const store = new FileStore(dir)
  await store.create(newTeam('a'))
  return { dir, store }
}

describe('real processes', () => {
  it('keep all of 200 updates, let one claim win and are noticed by a watcher', async () => {
    const { dir, store } = await withTeam()
    let noticed = 0
    onTestFinished(store.watch('a', () => (noticed = store.read('a').chatter)))
    const names = ['ada', 'bob']
    const racers = await Promise.all(names.map((name) => writer('race', dir, { name })))
    expect(await Promise.all(racers.map((racer) => racer.go()))).toEqual([0, 0])
    const winners = names.filter((_, index) => racers[index]?.lines.includes('claimed'))
    expect(winners).toEqual([store.read('a').tasks[0]?.assignee])
    expect(store.read('a')).toMatchObject({ chatter: 200, revision: 201 })
    await vi.waitUntil(() => noticed === 200, PATIENCE)
  })

  it('give up on a hung lock holder, still read, and take its locks once it is killed', async () => {
    const { dir, store } = await withTeam()
    await store.update('a', send('one'))
    const holder = await writer('hold', dir)
    void holder.go()
    await vi.waitUntil(() => holder.lines.includes('holding'), PATIENCE)
    await expect(new FileStore(dir, { lockWaitMs: 50 }).update('a', count)).rejects.toEqual(refusal('locked'))
    expect([store.lead('a'), (await captainsMail(store, 'a')).texts]).toEqual([undefined, ['one']])
    await store.create(newTeam('b'))

    await Promise.all([store.update('a', count), holder.kill()])
    const release = store.lead('a')
    expect([typeof release, store.read('a').chatter]).toEqual(['function', 1])
    release?.()
  })

  it('lose no acknowledged write when four at a time are killed at random moments', async () => {
    const { dir, store } = await withTeam()
    const rounds = await fc.sample(fc.array(fc.nat(150), { minLength: 3, maxLength: 3 }), { seed: 7, numRuns: 4 })
    const acknowledged: string[] = []
    await Promise.all(
      rounds.map(async (lifetimes, lane) => {
        for (const [round, lifetime] of lifetimes.entries()) {
          const victim = await writer('churn', dir, { name: `w${lane}${round}` })
          void victim.go()
          await vi.waitUntil(() => victim.lines.length > 1, PATIENCE)
          await sleep(lifetime)
          expect(await victim.kill()).toBe('SIGKILL')
          acknowledged.push(...victim.lines)
        }
      }),
    )
    const { texts, damaged } = await captainsMail(store, 'a')
    const listed = store.document('list.json').read() as string[]
    const stored = [...texts.map((mark) => `team ${mark}`), ...listed.map((mark) => `document ${mark}`)]
    expect(acknowledged.filter((line) => !stored.includes(line))).toEqual([])
    expect([damaged, new Set(stored).size, store.read('a').chatter]).toEqual([[], stored.length, texts.length])
    expect(await Promise.all(texts.map((mark) => store.readResult('a', `${mark}.md`)))).toEqual(texts)
  })

  it('exit although they watch and lead', async () => {
    const idler = await writer('idle', (await withTeam()).dir)
    expect([await idler.go(), idler.lines]).toEqual([0, ['leading']])
  })

  it('keep the old state when the system cuts a write short', async () => {
    const { dir, store } = await withTeam()
    const cramped = await writer('overflow', dir, { fileBlocks: '16' })
    await cramped.go()
    expect(cramped.lines).toEqual(Array(2).fill(expect.stringMatching(/^storage: .*Free some disk space/)))
    expect(Object.keys(filesIn(join(dir, 'a')))).toEqual(['inbox/captain.jsonl', 'team.json'])
    expect(store.read('a')).toEqual(newTeam('a').team)
    await store.update('a', send('one'))
    expect(await captainsMail(store, 'a')).toEqual({ texts: ['one'], damaged: [] })
  })

  it('read a read-only folder and get a clear error on writing', async () => {
    const { dir } = await withTeam()
    const paths = ['.', ...readdirSync(dirname(dir), { recursive: true, encoding: 'utf8' })]
    const setModes = (folder: number, file: number) => {
      for (const path of paths.map((name) => join(dirname(dir), name))) {
        chmodSync(path, statSync(path).isDirectory() ? folder : file)
      }
    }
    const guest = await writer('unprivileged', dir)
    setModes(0o555, 0o444)
    await guest.go()
    setModes(0o700, 0o600)
    expect(guest.lines).toEqual([expect.stringMatching(/^storage: .*Check permissions/), 'audit'])
  })
})
