import type { Checkouts } from '@agent-team/git-checkouts'
import { messageOf, type TreeChange } from '@agent-team/team-kernel/internal'
import { type FileParts, requireCheckouts, type TeamLink } from './parts.ts'

const WRITE = Symbol('write')

/** The write itself failed, as against being called off. */
export const isWriteFault = (error: unknown): boolean => error instanceof Error && error.cause === WRITE

/** After a fault the port leaves the old tree or the new one, and only the files can say which. */
async function isInTree(checkouts: Checkouts, change: TreeChange): Promise<boolean> {
  const now = await checkouts.snapshot((await checkouts.files(change)).map(({ path }) => path))
  return (await checkouts.merge(now, change)).snapshot === now
}

/**
 * Carries out the write that the team has on record, if there is one, and records how that went. Any process may, at any
 * time. Resolves to the files that were in its way.
 */
export async function finishWrite(parts: FileParts, link: TeamLink): Promise<string[]> {
  const { writing } = link.read()
  if (!writing) return []
  const { id, from, to } = writing
  const end = (written: boolean) => link.send({ type: 'write_ended', id, written })
  const write = async (checkouts: Checkouts) => {
    try {
      return (await checkouts.write(id, { from, to })).blocked
    } catch (error) {
      if (await isInTree(checkouts, { from, to })) return []
      await end(false)
      throw new Error(messageOf(error), { cause: WRITE })
    }
  }
  const blocked = from === to ? [] : await write(requireCheckouts(parts))
  await end(blocked.length === 0)
  return blocked
}
