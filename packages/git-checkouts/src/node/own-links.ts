// A link with an absolute target in the user's repository would let a member write their files, and a check run them.
// In a checkout such a link leads to the checkout's own file, and a capture puts the user's target back.
import { isAbsolute, join } from 'node:path'
import { realPathOf } from './layout.ts'
import { bytesOf, type Objects } from './objects.ts'
import { type Path, pathIn, textOf } from './paths.ts'
import type { Move } from './relocate.ts'
import { type Delta, editTree, entriesAt, LINK } from './trees.ts'

/** `theirs` and `ours` are the ids of its targets. */
export interface OwnLink {
  path: Path
  theirs: string
  ours: string
}

/** A tree's links into the repository, from those of an earlier tree and the `deltas` since. */
export async function ownLinks(objects: Objects, move: Move, known: OwnLink[], deltas: Delta[]): Promise<OwnLink[]> {
  const changed = new Set(deltas.map(({ path }) => path))
  const links = known.filter(({ path }) => !changed.has(path))
  const added = deltas.flatMap(({ path, after }) => (after?.mode === LINK ? { path, theirs: after.id } : []))
  const blobs = await objects.read(added.map(({ theirs }) => theirs))
  for (const link of added) {
    const target = bytesOf(blobs.get(link.theirs)).toString()
    const ways = isAbsolute(target) ? [target, realPathOf(target)] : []
    const within = ways.flatMap((way) => move.from.flatMap((root) => pathIn(root, way) ?? []))[0]
    if (within !== undefined)
      links.push({ ...link, ours: await objects.write('blob', Buffer.from(join(move.to, textOf(within)))) })
  }
  return links
}

/** The tree in which those of the links that had the other target have this one. */
export async function pointLinks(
  objects: Objects,
  tree: string,
  links: OwnLink[],
  to: 'ours' | 'theirs',
): Promise<string> {
  const paths = links.map(({ path }) => path)
  const entries = await entriesAt(objects, tree, paths)
  const edits = links.flatMap((link) => {
    const { mode, id } = entries.get(link.path) ?? {}
    const isOther = mode === LINK && id === link[to === 'ours' ? 'theirs' : 'ours']
    return isOther ? [[link.path, { mode, id: link[to] }] as const] : []
  })
  return (await editTree(objects, tree, new Map(edits))).tree
}
