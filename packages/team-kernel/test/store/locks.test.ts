import { existsSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { Locks } from '../../src/node/index.ts'
import { scratchStateDir } from './scratch.ts'

describe('a claim', () => {
  it('is seen by others and keeps them out until it is released', async () => {
    const dir = scratchStateDir()
    const [mine, theirs] = [new Locks(dir), new Locks(dir, 20)]
    expect([theirs.isClaimed('a.seat'), existsSync(dir)]).toEqual([false, false])
    const release = await mine.claim('a.seat')
    expect([theirs.isClaimed('a.seat'), theirs.isClaimed('b.seat')]).toEqual([true, false])
    expect(await theirs.claim('a.seat')).toBeUndefined()

    const waiting = mine.claim('a.seat')
    release?.()
    const next = await waiting
    expect(theirs.isClaimed('a.seat')).toBe(true)
    next?.()
    expect(theirs.isClaimed('a.seat')).toBe(false)
  })
})
