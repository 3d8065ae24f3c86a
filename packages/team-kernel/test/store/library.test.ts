import * as fs from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { FileStore } from '../../src/node/index.ts'
import { failingAt } from './faulty-disk.ts'
import { scratchStateDir } from './scratch.ts'
import { newTeam } from './teams.ts'

const LIBRARY = 'best-practices.json'
const pin = { id: 'x', practice: 'Pin Node.', verdict: 'pending', updatedAt: 5 }
const quote = { practice: 'Quote fields.' }

function withCommitted(...entries: unknown[]) {
  const dir = scratchStateDir()
  const store = new FileStore(dir)
  const library = store.document(LIBRARY)
  const path = join(dir, LIBRARY)
  const commit = (...practices: unknown[]) => fs.writeFileSync(path, JSON.stringify({ practices }))
  fs.mkdirSync(dir)
  commit(...entries)
  return {
    dir,
    store,
    library,
    path,
    commit,
    keep: (...practices: unknown[]) => library.update(() => ({ practices })),
    read: () => (library.read() as { practices: unknown[] }).practices,
  }
}

describe('a committed library', () => {
  it('is never written, and does not undo a change or a removal in the working one', async () => {
    const { path, library, keep, read } = withCommitted(pin, quote)
    const before = fs.readFileSync(path, 'utf8')
    await keep({ ...pin, verdict: 'useless' })
    expect([read(), fs.readFileSync(path, 'utf8')]).toEqual([[{ ...pin, verdict: 'useless' }], before])
    expect(library.read()).toBe(library.read())
  })

  it('hands on what it gains and what is edited in it, invalid entries and doubled ids included', async () => {
    const { library, commit, keep, read } = withCommitted(pin, quote)
    await keep({ ...pin, updatedAt: 9 }, { ...quote, id: 'given' }, { practice: 'Mine.' })
    const edited = [
      { ...pin, practice: 'Pin Node 24.' },
      { ...quote, verdict: 'useless' },
    ]
    const gained = [{ id: 'x', practice: 'Another.' }, { id: 7 }, null]
    commit(...edited, ...gained)
    expect(read()).toEqual([...edited, { practice: 'Mine.' }, ...gained])
    expect(library.read()).toBe(library.read())
  })

  it('takes nothing back on an older branch, or on one without it', async () => {
    const { path, commit, keep, read } = withCommitted(pin, quote)
    await keep(pin, quote)
    commit({ ...pin, verdict: 'useful', updatedAt: 4 })
    expect(read()).toEqual([pin, quote])
    fs.rmSync(path)
    expect(read()).toEqual([pin, quote])
  })

  it('yields to a later verdict on the same lesson, learned here too', async () => {
    const { commit, keep, read } = withCommitted()
    const retired = { ...pin, verdict: 'useless', updatedAt: 6 }
    await keep(retired)
    commit(pin)
    expect(read()).toEqual([retired])
  })

  it('is read whole again when the working one is deleted', async () => {
    const { dir, keep, read } = withCommitted(pin, quote)
    await keep()
    fs.rmSync(join(dir, '_local', LIBRARY))
    expect(read()).toEqual([pin, quote])
  })

  it.each(['<<<<<<< HEAD', '{"formatVersion":2,"practices":[]}'])('is not copied while it holds %s', async (text) => {
    const { store, path, commit, read } = withCommitted()
    fs.writeFileSync(path, text)
    await store.create(newTeam('a'))
    commit(pin)
    expect(read()).toEqual([pin])
  })

  it('loses nothing, nor does another document, to a simulated crash while they are brought in', async () => {
    let step = 0
    for (let reached = true; reached; step++) {
      const { dir, store, read } = withCommitted(pin, quote)
      fs.writeFileSync(join(dir, 'retired-members.json'), '["session"]')
      const run = await failingAt(step, 'crash', () => store.document('x.json').update(() => 1))
      reached = run.reached
      expect([read(), store.document('retired-members.json').read()]).toEqual([[pin, quote], ['session']])
    }
    expect(step).toBeGreaterThan(10)
  })
})
