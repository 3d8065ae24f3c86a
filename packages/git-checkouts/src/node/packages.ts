import { mkdir } from 'node:fs/promises'
import { join } from 'node:path'
import type { CheckoutRecord, Provided } from './checkout-record.ts'
import { copyTo } from './copy.ts'
import { childrenOf, PRIVATE_FOLDER, peekAt, readJson, remove, uniqueName, walk, writeWhole } from './disk.ts'
import type { Layout, Place } from './layout.ts'
import { inParallel } from './pace.ts'
import { below, isWithin, nameOf, onDisk, type Path, parentOf } from './paths.ts'
import { relocate } from './relocate.ts'
import { listPackages } from './signatures.ts'

/** What one checkout installed. */
export interface Layer {
  /** The checkout's top. */
  origin: string
  /** The layers that the checkout had, which its installer counted on. */
  over: string[]
  /** The folders of packages that the pieces lie in. */
  places: Path[]
  /** Files, links and whole packages, each of which replaces what another checkout has at its path. */
  pieces: Path[]
  /** The packages that it uninstalled. */
  removed: Path[]
}

const NODE_PACKAGE = /(^|\/)node_modules\/(@[^/]+\/)?[^/.@][^/]*$/
const CACHE = /(^|\/)(__pycache__|node_modules\/\.(cache|vite[^/]*|tmp))$/

const folderOf = (layout: Layout, id: string) => join(layout.own, 'packages', id)

const listFile = ({ own }: Place) => join(own, 'packages.json')

/** Keeps the list of a checkout's packages, by which `saveLayer` finds those that have been uninstalled. */
export async function notePackages(place: Place, provided: Provided[]): Promise<void> {
  const lists: Path[][] = []
  for (const { path, kind } of provided) if (kind === 'packages') lists.push(await listPackages(place.top, path))
  await writeWhole(listFile(place), JSON.stringify(lists.flat()))
}

/**
 * Saves what has been installed or uninstalled in `places` since the checkout was prepared. The `struck` packages count
 * as uninstalled. Gives nothing if the checkout has only the user's.
 */
export async function saveLayer(
  layout: Layout,
  checkout: Place,
  { places, struck }: { places: Path[]; struck: Path[] },
  { preparedAt: since, layers: over }: CheckoutRecord,
): Promise<string | undefined> {
  const { top } = checkout
  // A folder that is gone as a whole has been cleaned away, which says nothing of what the project needs.
  const removed = (readJson<Path[]>(listFile(checkout)) ?? [])
    .filter((path) => !peekAt(onDisk(top, path)))
    .concat(struck)
    .filter((path) => places.some((place) => isWithin(path, place)))
  const pieces: Path[] = []
  const isNew = (path: Path) => (peekAt(onDisk(top, path))?.ctimeMs ?? 0) >= since
  for (const place of places)
    await walk(top, place, (path, kind) => {
      if (CACHE.test(path) || struck.includes(path)) return 'skip'
      const isWhole = !kind.isDirectory() || (NODE_PACKAGE.test(path) && isNew(below(path, 'package.json')))
      // An installer may move a package, which leaves the times of its files as they were.
      if (isWhole ? !isNew(path) : !(NODE_PACKAGE.test(path) && isNew(path))) return undefined
      pieces.push(path)
      return 'skip'
    })
  if (pieces.length + removed.length + over.length === 0) return undefined
  const id = uniqueName()
  const files = join(folderOf(layout, id), 'files')
  try {
    await mkdir(files, PRIVATE_FOLDER)
    await inParallel(pieces, (piece) => copyTo(onDisk(top, piece), files, piece))
    const layer: Layer = { origin: top, over, places, pieces, removed }
    await writeWhole(join(folderOf(layout, id), 'layer.json'), JSON.stringify(layer))
  } catch (error) {
    await remove(folderOf(layout, id))
    throw error
  }
  return id
}

/** Nothing once it has been swept away, by when the user's own install has taken its place. */
export const readLayer = (layout: Layout, id: string): Layer | undefined =>
  /^[0-9a-f]+$/.test(id) ? readJson<Layer>(join(folderOf(layout, id), 'layer.json')) : undefined

/** These layers and those that they count on, each once, in the order to lay them. */
export const withFoundations = (layout: Layout, ids: string[]): string[] => [
  ...new Set(ids.flatMap((id) => [...(readLayer(layout, id)?.over ?? []), id])),
]

export async function applyLayer(layout: Layout, id: string, top: string, signal?: AbortSignal): Promise<void> {
  const layer = readLayer(layout, id)
  if (!layer) return
  const files = join(folderOf(layout, id), 'files')
  await inParallel(layer.removed, (path) => remove(top, path))
  for (const piece of layer.pieces)
    if (piece.endsWith('.dist-info/METADATA')) await dropOtherVersions(top, parentOf(piece))
  await inParallel(layer.pieces, async (piece) => {
    signal?.throwIfAborted()
    await copyTo(onDisk(files, piece), top, piece, signal)
    await relocate({ from: [layer.origin], to: top }, piece)
  })
}

/** Python reads a package's version from the name of such a folder, and would find two. */
async function dropOtherVersions(top: string, record: Path): Promise<void> {
  const project = `${nameOf(record).split('-', 1)[0]}-`
  for (const { name } of childrenOf(top, parentOf(record)))
    if (name.startsWith(project) && name.endsWith('.dist-info')) await remove(top, below(parentOf(record), name))
}
