import { type DshWeb, type PatchRow, waitFor } from '@agent-team/testkit'

const REWRITE_MS = 500

/** DSH applies its patch file while it runs, but drops a change right after another, so it is written until it has. */
export async function applyPatch(web: DshWeb, rows: PatchRow[], applied: () => Promise<unknown>): Promise<void> {
  let writtenAt = 0
  async function write(): Promise<void> {
    writtenAt = Date.now()
    await web.writePatch(rows)
  }
  await write()
  const done = async () => (await applied()) || (Date.now() - writtenAt > REWRITE_MS && (await write()))
  await waitFor(done, { what: 'DSH to apply its patch file' })
}
