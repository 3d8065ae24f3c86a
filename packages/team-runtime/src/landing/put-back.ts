import type { Checkouts } from '@agent-team/git-checkouts'
import type { Team } from '@agent-team/team-kernel'
import { type CaptainsEdits, refusal, union } from '@agent-team/team-kernel/internal'
import { some } from '../words/quote.ts'
import { except } from './line-edits.ts'
import { spareCopies } from './spare-copies.ts'

type TakenOut = CaptainsEdits['takenOut'][number]

/**
 * The files in which the same command may have brought in another commit's lines, as a stash with a checkout or a pull
 * does. To reverse it there would take those lines out.
 */
async function movedOn(checkouts: Checkouts, { from, to, head, files }: TakenOut): Promise<string[]> {
  const was = await checkouts.committed(head, files)
  const is = await checkouts.committed(await checkouts.head(), files)
  const moved = files.filter((path) => is.get(path)?.id !== was.get(path)?.id)
  const left = moved.length > 0 ? await checkouts.compare({ from, to }) : []
  const versions = new Map(left.map(({ path, after }) => [path, after?.id]))
  return moved.filter((path) => versions.get(path) !== was.get(path)?.id)
}

async function restored(checkouts: Checkouts, tree: string, taken: TakenOut): Promise<string> {
  const { from, to, files } = taken
  let merging = except(files, await movedOn(checkouts, taken))
  for (;;) {
    const back = await checkouts.copy(
      to,
      from,
      merging.map((path) => ({ path })),
    )
    const { snapshot, conflicts } = await checkouts.merge(tree, { from: to, to: back })
    if (conflicts.length === 0)
      return checkouts.copy(snapshot, from, spareCopies(except(files, merging), 'captain', from))
    // In a file that has been renamed since, the conflict is under a name that is none of ours.
    const rest = except(merging, conflicts)
    merging = rest.length < merging.length ? rest : []
  }
}

/** Writes what the captain took out back into the user's files. Where later edits are in the way, it goes beside the file. */
export async function putBack(checkouts: Checkouts, { captainsEdits }: Team): Promise<void> {
  const takenOut = captainsEdits?.takenOut ?? []
  const now = await checkouts.snapshot(union(...takenOut.map(({ files }) => files)))
  let tree = now
  for (const taken of takenOut.toReversed()) tree = await restored(checkouts, tree, taken)
  if (tree === now) return
  const { blocked } = await checkouts.write(crypto.randomUUID(), { from: now, to: tree })
  if (blocked.length > 0) throw refusal({ code: 'not_put_back', files: some(blocked, 20) })
}
