import { readFile } from 'node:fs/promises'
import { parseInput } from '@agent-team/team-kernel/internal'
import { z } from 'zod'
import { refusal } from './refusal.ts'

const query = z.object({ name: z.string().regex(/^chunk-[\w-]{1,200}\.js$/, 'Not the name of a chunk') })

/** The plugin's build puts the page's chunks beside the bundle that this module is in. */
export async function readChunk(input: unknown): Promise<Buffer> {
  const { name } = parseInput(query, input)
  return readFile(new URL(name, import.meta.url)).catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'ENOENT' ? refusal('outdated') : error
  })
}
