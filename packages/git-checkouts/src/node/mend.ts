import { readFile } from 'node:fs/promises'
import type { Change } from '../port.ts'
import { statIn } from './disk.ts'
import { mergeTrees } from './merge.ts'
import { isSafe, onDisk } from './paths.ts'
import type { Store } from './store.ts'
import { type Delta, type Edits, editTree, emptyTree, entriesAt, FILE, PROGRAM } from './trees.ts'

/** Its path starts at the repository's top. */
export type Written = Omit<Delta, 'source'>

const MAX_BYTES = 8_000_000

/** For files that the user has edited since they were written: the change that leaves only the user's edits in them. */
export async function withoutOurPart({ objects, layout, repository }: Store, written: Written[]): Promise<Change> {
  const treeOf = async (files: Edits) => (await editTree(objects, await emptyTree(objects), files)).tree
  const sideOf = (side: 'before' | 'after') => treeOf(new Map(written.map((delta) => [delta.path, delta[side]])))
  const current: Edits = new Map()
  for (const { path } of written) {
    const stats = isSafe(path) ? statIn(repository.top, path) : undefined
    if (!stats?.isFile() || stats.size > MAX_BYTES) continue
    const id = await objects.write('blob', await readFile(onDisk(repository.top, path)))
    current.set(path, { mode: stats.mode & 0o100 ? PROGRAM : FILE, id })
  }
  const from = await treeOf(current)
  const { tree, conflicts } = await mergeTrees(objects, layout, from, {
    from: await sideOf('after'),
    to: await sideOf('before'),
  })
  const merged = await entriesAt(objects, tree, [...current.keys()])
  const mended = [...current].map(
    ([path, entry]) => [path, (!conflicts.includes(path) && merged.get(path)) || entry] as const,
  )
  return { from, to: await treeOf(new Map(mended)) }
}
