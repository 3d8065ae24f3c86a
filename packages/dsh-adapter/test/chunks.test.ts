import { expect, it } from 'vitest'
import { readChunk } from '../src/routes/chunks.ts'

it.for(['chunks.ts', 'index.js', '../chunk-a.js', 'chunk-a/../../index.js', 'chunk-%2e%2e.js', ''])(
  'reads no file but a chunk: %j',
  async (name) => {
    await expect(readChunk({ name })).rejects.toMatchObject({ code: 'invalid' })
  },
)

it("takes a chunk that is not there for an earlier version's", async () => {
  await expect(readChunk({ name: 'chunk-graph-0.js' })).rejects.toMatchObject({ status: 404, code: 'outdated' })
})
