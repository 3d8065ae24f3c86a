import { symlink } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { childrenOf, unless } from './disk.ts'
import { type Place, realPathOf } from './layout.ts'
import { inParallel } from './pace.ts'
import { pathIn, textOf } from './paths.ts'
import type { Store } from './store.ts'

/** A folder with more is no folder of projects. */
const MAX_NEIGHBOURS = 500

/** Puts a link beside the checkout for all that lies beside the repository, so that `../lib` leads where it does there. */
export async function linkNeighbours({ repository: { top }, layout }: Store, place: Place): Promise<void> {
  const [theirs, ours] = [dirname(top), dirname(place.top)]
  const namesIn = (folder: string) => childrenOf(folder, '').map(({ name }) => textOf(name))
  const taken = new Set([...namesIn(ours), basename(place.top)])
  const names = namesIn(theirs).filter((name) => !name.startsWith('.'))
  if (theirs === top || names.length > MAX_NEIGHBOURS) return
  await inParallel(
    names.filter((name) => !taken.has(name)),
    async (name) => {
      const real = realPathOf(join(theirs, name))
      // The way to the checkouts would be a loop, and another name for the repository must not lead out of its copy.
      if (pathIn(real, layout.home) !== undefined) return
      const within = pathIn(top, real)
      const target = within === undefined ? join(theirs, name) : join(place.top, textOf(within))
      await symlink(target, join(ours, name), 'junction').catch(unless('EEXIST', 'EPERM', 'ENOTSUP'))
    },
  )
}
