import type { Checkouts } from '@agent-team/git-checkouts'
import type { Team } from '@agent-team/team-kernel'
import { messageOf, type TreeChange, type Write } from '@agent-team/team-kernel/internal'
import { type FileParts, pathsIn, requireCheckouts, type TeamLink } from './parts.ts'

/** The user's tree, and the team when that was read. */
export interface Seen {
  tree: string
  team: Team
}

const WRITE = Symbol('write')

/** The write itself failed, as against being called off. */
export const isWriteFault = (error: unknown): boolean => error instanceof Error && error.cause === WRITE

/** After a fault the port leaves the old tree or the new one. Nothing if later edits hide which. */
async function isInTree(checkouts: Checkouts, change: TreeChange): Promise<boolean | undefined> {
  const now = await checkouts.snapshot(await pathsIn(checkouts, change))
  const { snapshot, conflicts } = await checkouts.merge(now, change)
  return conflicts.length > 0 ? undefined : snapshot === now
}

/** Makes one team's writes to the user's files. */
export class Writes {
  readonly #parts: FileParts
  readonly #link: TeamLink
  readonly #underWay = new Map<string, Promise<string[]>>()

  constructor(parts: FileParts, link: TeamLink) {
    this.#parts = parts
    this.#link = link
  }

  /**
   * Carries out the write that the team has on record, if there is one, and records how that went. Any process may, at
   * any time. Resolves to the files that were in its way.
   */
  async finish(): Promise<string[]> {
    const { writing } = this.#link.read()
    if (!writing) return []
    const { id } = writing
    const done = this.#underWay.get(id) ?? this.#settle(writing).finally(() => this.#underWay.delete(id))
    this.#underWay.set(id, done)
    return done
  }

  /** A moment when none of the team's writes is in the user's tree that the team does not have on record. */
  async settled(): Promise<Seen> {
    for (;;) {
      await this.finish()
      const before = this.#link.read()
      const tree = await requireCheckouts(this.#parts).snapshot()
      const team = this.#link.read()
      if (!before.writing && team.writeCount === before.writeCount) return { tree, team }
    }
  }

  async #settle({ id, from, to }: Write): Promise<string[]> {
    const end = (written: boolean) => this.#link.send({ type: 'write_ended', id, written })
    if (from === to) return end(true).then(() => [])
    const checkouts = requireCheckouts(this.#parts)
    const write = () =>
      checkouts.write(id, { from, to }).catch(async (error: unknown) => {
        const written = await isInTree(checkouts, { from, to })
        if (written) return { blocked: [] }
        // In doubt it stays on record, for the port knows by its id whether it was made.
        if (written === false) await end(false)
        throw new Error(messageOf(error), { cause: WRITE })
      })
    // Or one process could make a write that another has just recorded as given up.
    const alone = async () => {
      if (this.#link.read().writing?.id !== id) return []
      const { blocked } = await write()
      await end(blocked.length === 0)
      return blocked
    }
    return checkouts.inTurn(alone, undefined, 'write')
  }
}
