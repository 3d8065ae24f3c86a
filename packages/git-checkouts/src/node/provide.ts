import { realpathSync, statSync } from 'node:fs'
import type { CheckoutRecord, Provided } from './checkout-record.ts'
import { copyTo } from './copy.ts'
import { pruneAbove, remove } from './disk.ts'
import { type Kind, kindOf } from './kinds.ts'
import { breathe, inParallel } from './pace.ts'
import { applyLayer, readLayer } from './packages.ts'
import { foldersOf, isCovered, onDisk, outermost, type Path, pathIn } from './paths.ts'
import { type Move, relocate } from './relocate.ts'
import { signatureAt } from './signatures.ts'
import type { Store } from './store.ts'
import { splitAround } from './work-tree.ts'

export interface Provision {
  move: Move
  /** The user's ignored files and folders. */
  theirs: Path[]
  /** The checkout's. */
  present: Path[]
  layers: string[]
  last: CheckoutRecord | undefined
  /** Whether what has changed in the checkout is the work of its setup, and so is to stay. */
  wasSetUp: boolean
  /** Whether the last task changed what the project depends on. */
  installed: boolean
  /** Files that the last `prepare` took away, and this one does not. */
  missing: Path[]
  signal: AbortSignal | undefined
}

export interface Provisions {
  provided: Provided[]
  /** The files and folders in which something was written or deleted. */
  touched: Path[]
  /** Whether something that the setup needs or made has been replaced. */
  needsSetup: boolean
}

/** Gives a checkout its own copy of the user's ignored files, and clears away those that the last task left. */
export async function provide(store: Store, provision: Provision): Promise<Provisions> {
  const { move, layers, last, signal } = provision
  const { wanted, stale, needsSetup } = await compare(store, provision)
  const leftovers = leftoversOf(provision, wanted)

  const laid = laidSoFar(last, wanted, layers)
  // A layer cannot be lifted off, so all packages start again from the user's.
  const anew = laid.some((id, index) => layers[index] !== id) || [...stale].some(({ kind }) => kind === 'packages')
  const layered = new Set([...laid, ...layers].flatMap((id) => readLayer(store.layout, id)?.places ?? []))
  if (anew) for (const entry of wanted.values()) if (layered.has(entry.path)) stale.add(entry)
  const pending = layers.slice(anew ? 0 : laid.length)

  for (const path of leftovers) {
    await remove(move.to, path)
    await pruneAbove(move.to, path)
  }
  await inParallel(stale, async (entry) => {
    signal?.throwIfAborted()
    Object.assign(entry, { copiedAt: Date.now(), setUp: false })
    if (!entry.source) {
      wanted.delete(entry.path)
      return remove(move.to, entry.path)
    }
    await copyTo(sourceOf(move.from[0], entry), move.to, entry.path, signal)
    await relocate(move, entry.path)
  })
  for (const id of pending) await applyLayer(store.layout, id, move.to, signal)
  const overlaid = pending.flatMap((id) => readLayer(store.layout, id)?.places ?? [])
  for (const path of overlaid)
    if (!wanted.has(path)) wanted.set(path, { path, kind: 'packages', source: '', copiedAt: 0, signature: '' })
  return {
    provided: [...wanted.values()],
    touched: [...leftovers, ...[...stale].map(({ path }) => path), ...overlaid],
    needsSetup: needsSetup || anew || pending.length > 0,
  }
}

/**
 * Lists what the checkout is to have, each with its signature there, and finds those that must be copied or deleted.
 */
async function compare({ repository: { top } }: Store, provision: Provision) {
  const { move, theirs, present, layers, last, wasSetUp, missing } = provision
  const incomplete = new Set([...missing, ...missing.flatMap(foldersOf)])
  const known = new Map(last?.provided.map((entry) => [entry.path, entry]))
  const saved = new Map(last?.saved && layers.includes(last.saved.layer) ? last.saved.signatures : [])
  const wanted = new Map<Path, Provided>()
  const stale = new Set<Provided>()
  let needsSetup = false
  async function consider(path: Path, kind: Kind, source: string): Promise<void> {
    const before = known.get(path)
    const signature = await signatureAt(move.to, path, kind)
    const entry: Provided = { copiedAt: 0, ...before, path, kind, source, signature }
    const isIntact = signature === before?.signature || signature === saved.get(path)
    if (wasSetUp && !isIntact) entry.setUp = true
    wanted.set(path, entry)
    if (source === (before?.source ?? '') && (isIntact || wasSetUp) && !(source && incomplete.has(path))) return
    stale.add(entry)
    needsSetup ||= entry.setUp === true
  }
  for (const path of theirs) {
    const kind = kindOf(top, path)
    const source = kind === 'cache' ? '' : await sourceSignature(top, { path, kind })
    if (source) await consider(path, kind, source)
    await breathe()
  }
  const holdsWanted = new Set([...wanted.keys()].flatMap(foldersOf))
  for (const { path, kind } of known.values()) {
    if (!isCovered(path, wanted) && !holdsWanted.has(path)) await consider(path, kind, '')
    await breathe()
  }
  for (const path of splitAround(move.to, wasSetUp ? present : [...saved.keys()], wanted.keys())) {
    const kind = kindOf(move.to, path)
    if (kind !== 'cache') await consider(path, kind, '')
  }
  return { wanted, stale, needsSetup }
}

/** Caches stay, and so do packages that were installed for the project as it is. */
function leftoversOf({ move, present, installed }: Provision, wanted: Map<Path, Provided>): Path[] {
  return outermost(splitAround(move.to, present, wanted.keys())).filter((path) => {
    const kind = kindOf(move.to, path)
    return kind !== 'cache' && (kind !== 'packages' || installed)
  })
}

/** The layers that the checkout holds, with the one saved from it if that is wanted and still as it was. */
function laidSoFar(last: CheckoutRecord | undefined, wanted: Map<Path, Provided>, layers: string[]): string[] {
  const saved = last?.saved
  const holdsOwn =
    saved &&
    layers.includes(saved.layer) &&
    saved.signatures.every(([path, signature]) => wanted.get(path)?.signature === signature)
  return [...(last?.layers ?? []), ...(holdsOwn ? [saved.layer] : [])]
}

/** A link to packages or to a file outside the repository is copied as what it leads to, which stays out of reach. */
function sourceOf(top: string, { path, kind }: Pick<Provided, 'path' | 'kind'>): Buffer {
  const place = onDisk(top, path)
  try {
    const real = realpathSync.native(place, 'buffer')
    const isOutside = pathIn(top, real.toString()) === undefined
    return isOutside && (kind === 'packages' || statSync(real).isFile()) ? real : place
  } catch {
    // A link that leads nowhere is copied as it is.
    return place
  }
}

/** Of the user's packages only installs are followed. A copy is watched whole, for no task's edit may outlast it. */
export function sourceSignature(top: string, entry: Pick<Provided, 'path' | 'kind'>): Promise<string> {
  const source = sourceOf(top, entry)
  if (source.equals(onDisk(top, entry.path))) return signatureAt(top, entry.path, entry.kind, true)
  return signatureAt(source.toString(), '', entry.kind, true)
}
