import { link, rm } from 'node:fs/promises'
import { posix } from 'node:path'
import type { Capture, CaptureOptions } from '../port.ts'
import { lendObjects } from './borrowed.ts'
import { type CheckoutRecord, isReady, type Provided, readRecord, writeRecord } from './checkout-record.ts'
import { installCommand } from './dependencies.ts'
import { dependencyChanges } from './dependency-changes.ts'
import { filesOf } from './diff.ts'
import { uncommittedIn } from './discards.ts'
import { statIn, walk } from './disk.ts'
import { findIncluded, inWorkspace, storeFiles, withRules } from './included.ts'
import { isFilledByHand, isProject, isToolsOwn, kindOf, mayHoldSources } from './kinds.ts'
import type { Place } from './layout.ts'
import { hasStash, isRewound } from './member-repository.ts'
import { withMarkers } from './merge.ts'
import { noteModes } from './modes.ts'
import { pointLinks } from './own-links.ts'
import { breathe, together } from './pace.ts'
import { saveLayer } from './packages.ts'
import {
  below,
  foldersOf,
  inside,
  isCovered,
  isWithin,
  nameOf,
  outermost,
  type Path,
  parentOf,
  pathOf,
  textOf,
} from './paths.ts'
import { filesOfCheckout } from './prepare.ts'
import { sourceSignature } from './provide.ts'
import { signatureAt } from './signatures.ts'
import type { Store } from './store.ts'
import { struckPackages } from './struck.ts'
import { type Edits, editTree, entriesAt, isSame, subtreeOf } from './trees.ts'
import type { UserTree } from './user-tree.ts'
import { splitAround, type WorkTree } from './work-tree.ts'

/** How far the file system's clock may lag behind ours. */
const CLOCK_LAG_MS = 20

interface Scene {
  store: Store
  place: Place
  record: CheckoutRecord
  provided: Map<Path, Provided>
  files: WorkTree
  userFiles: WorkTree
  /** The checkout's ignored files and folders. */
  ignored: Path[]
}

export async function capture(store: Store, user: UserTree, place: Place, options: CaptureOptions): Promise<Capture> {
  const { objects, repository } = store
  const { prefix } = repository
  const record = isReady(place) ? readRecord(place) : undefined
  if (!record) throw new Error(`The checkout at ${place.directory} is gone.`)
  const provided = new Map(record.provided.map((entry) => [entry.path, entry]))
  const committed = user.filesAt(record.commits.head)
  const isChanged = (path: Path) => (statIn(place.top, path)?.ctimeMs ?? 0) >= record.preparedAt

  // Each capture starts from the prepared index, so that it can leave out what an earlier one took.
  const files = filesOfCheckout(store, place, 'capture-index')
  await files.open()
  await rm(files.index, { force: true })
  await link(filesOfCheckout(store, place).index, files.index)
  const { ignored, moved, nested, touched } = await files.absorb({
    tracked: async (places) => {
      const all = new Set(places)
      return record.removed.filter((path) => isCovered(path, all))
    },
    // The copy of an ignored file stays ignored, whatever has become of the rule for it.
    hides: (path) => isCovered(path, provided) && (!isChanged(path) || statIn(repository.top, path) !== undefined),
  })
  const whole = moved && (await pointLinks(objects, await files.writeTree(), record.links ?? [], 'theirs'))
  const tree = whole ? await subtreeOf(objects, whole, prefix) : record.files

  const scene = { store, place, record, provided, files, userFiles: user.files, ignored }
  const { before, after, named } = await includedIn(scene, tree, options.include ?? [], isChanged)
  const change = {
    from: (await editTree(objects, record.start, before)).tree,
    to: (await editTree(objects, tree, after)).tree,
  }
  // The member may be told to restore files from it.
  if (change.from !== record.start) await lendObjects(store, place)
  const conflicted = (options.conflicted ?? []).map(pathOf)
  const [{ files: changed, deltas }, left, unresolved, untouched] = await together([
    filesOf(objects, change),
    leftOut(scene, named, isChanged),
    withMarkers(objects, change.to, conflicted),
    untouchedAmong(scene, change.to, conflicted),
  ])
  const paths = changed.map(({ path }) => below(prefix, pathOf(path)))
  const command = installCommand(place.top, prefix, await dependencyChanges(objects, place.top, prefix, deltas))
  const saved = command ? await saveInstall(scene, await struckPackages(objects, place.top, prefix, deltas)) : undefined
  if (saved || record.saved || nested.length > 0) await writeRecord(place, { ...record, nested, saved })

  // An ignored file that the checkout was prepared with is in its index like any other.
  const mayHoldIgnored = options.include?.length || record.start !== record.files
  const ruled = await withRules(files, mayHoldIgnored ? paths : [])
  const isIncluded = (path: Path) => after.has(path) || ruled.has(below(prefix, path))
  const isOutput = (path: Path) =>
    isIncluded(path) &&
    [below(prefix, path), ...foldersOf(below(prefix, path))].some(
      (way) => provided.get(way)?.kind === 'built' && !mayHoldSources(way),
    )
  const rewound = isRewound(place, record.commits.start)
  const atStake = await uncommittedIn(store, { change, deltas, committed: await committed, rewound, isOutput })
  await noteModes(
    store,
    place.directory,
    deltas.filter(({ before }) => !before),
  )
  const isOutside = ({ path }: { path: Path }) => !isWithin(path, prefix)
  const around = [
    ...[...new Set(touched)].map((path) => ({ path, built: false })),
    ...left.filter(({ built }) => !built),
  ].filter(isOutside)
  return {
    ...change,
    files: changed,
    ...(record.commits.head && { head: record.commits.head }),
    included: changed.map(({ path }) => path).filter((path) => isIncluded(pathOf(path))),
    ignored: [...around, ...left.filter((entry) => !isOutside(entry))].map(({ path, built }) => ({
      path: textOf(posix.relative(`/${prefix}`, `/${path}`)),
      built,
    })),
    unresolved: unresolved.map(textOf),
    untouched: untouched.map(textOf),
    ...atStake,
    ...(rewound && { rewound }),
    ...(hasStash(place) && { stashed: true }),
    ...(command && { install: { command, ...(saved && { packages: saved.layer }) } }),
  }
}

/** The ignored files that `include` names and the task has changed, as they were and are. */
async function includedIn(scene: Scene, tree: string, include: string[], isChanged: (path: Path) => boolean) {
  const { store, record, provided, files, userFiles, ignored } = scene
  const { prefix, top } = store.repository
  const here = await findIncluded(store, files, ignored, include)
  const copies = record.provided.filter(({ source }) => source).map(({ path }) => path)
  const there = await findIncluded(store, userFiles, copies, include)
  const named = new Set([...here, ...there])
  const touched = [...named].filter((path) => isChanged(path) || !statIn(files.root, path))
  // Those that `start` or the tree has are in the change already.
  const relative = touched.map((path) => inside(prefix, path))
  const [started, taken] = await together([
    entriesAt(store.objects, record.start, relative),
    entriesAt(store.objects, tree, relative),
  ])
  const paths = touched.filter((path) => !started.get(inside(prefix, path)) && !taken.get(inside(prefix, path)))

  // The user's file is what the copy was, unless they have changed it since. Then the two will conflict, as they
  // should.
  const intact = new Map<Provided, boolean>()
  const originals: Path[] = []
  for (const path of paths) {
    const copy = [path, ...foldersOf(path)].map((way) => provided.get(way)).find((entry) => entry?.source)
    const stats = statIn(top, path)
    if (!copy || !stats || stats.isDirectory()) continue
    if (!intact.has(copy))
      intact.set(copy, copy.kind !== 'packages' && (await sourceSignature(top, copy)) === copy.source)
    if (intact.get(copy) || stats.ctimeMs < copy.copiedAt - CLOCK_LAG_MS) originals.push(path)
    await breathe()
  }
  const present = new Set(here)
  const [was, is] = await together([
    storeFiles(store, userFiles, originals),
    storeFiles(
      store,
      files,
      paths.filter((path) => present.has(path)),
    ),
  ])
  const differing = paths.filter((path) => !isSame(was.get(path), is.get(path)))
  const edits = (entries: Edits) => inWorkspace(prefix, new Map(differing.map((path) => [path, entries.get(path)])))
  return { before: edits(was), after: edits(is), named }
}

/** The ignored files and folders that the task has changed in vain, relative to the repository's top. */
async function leftOut(
  scene: Scene,
  included: Set<Path>,
  isChanged: (path: Path) => boolean,
): Promise<Capture['ignored']> {
  const { provided, files, ignored } = scene
  const found: Capture['ignored'] = []
  const holdsIncluded = new Set([...included].flatMap(foldersOf))
  const isIgnored = new Set(ignored)
  const stillIgnored = new Set([...ignored, ...ignored.flatMap(foldersOf)])
  for (const path of outermost([...provided.keys(), ...splitAround(files.root, ignored, provided.keys())])) {
    await breathe()
    const copy = provided.get(path)
    const kind = copy?.kind ?? kindOf(files.root, path)
    // The copy of a `node_modules` is too large to look through at each capture.
    const isByHand =
      kind === 'packages' && !(copy && nameOf(path) === 'node_modules') && isFilledByHand(files.root, path)
    if ((isToolsOwn(kind) && !isByHand) || included.has(path)) continue
    if ((await signatureAt(files.root, path, kind)) === (copy?.signature ?? '')) continue
    const isWhole = isCovered(path, isIgnored) || !statIn(files.root, path)
    if (!isWhole && !stillIgnored.has(path)) continue
    let isLeft = isWhole && !holdsIncluded.has(path)
    if (!isLeft)
      await walk(files.root, path, (file, type) => {
        isLeft ||= !type.isDirectory() && !included.has(file) && isCovered(file, isIgnored) && isChanged(file)
        return isLeft ? 'stop' : undefined
      })
    if (!isLeft) continue
    // Not every installer leaves a sign.
    const mayBeInstalled =
      isByHand &&
      nameOf(path) === 'node_modules' &&
      !/fixture|test/i.test(path) &&
      isProject(files.root, parentOf(path))
    found.push({ path, built: mayBeInstalled || (kind === 'built' && (copy !== undefined || !mayHoldSources(path))) })
  }
  return found
}

async function untouchedAmong({ store, record }: Scene, tree: string, paths: Path[]): Promise<Path[]> {
  const [was, is] = await together([
    entriesAt(store.objects, record.files, paths),
    entriesAt(store.objects, tree, paths),
  ])
  return paths.filter((path) => isSame(was.get(path), is.get(path)))
}

async function saveInstall(scene: Scene, struck: Path[]): Promise<CheckoutRecord['saved']> {
  const { store, place, record, files, ignored } = scene
  const places = ignored.filter((path) => kindOf(files.root, path) === 'packages')
  const layer = await saveLayer(store.layout, place, { places, struck }, record)
  if (!layer) return undefined
  const signatures: [Path, string][] = []
  for (const path of places) {
    // The checkout still has what was struck, so it is not as the layer would make it.
    const isAsSaved = !struck.some((each) => isWithin(each, path))
    signatures.push([path, isAsSaved ? await signatureAt(files.root, path, 'packages') : ''])
  }
  return { layer, signatures }
}
