import { mkdir } from 'node:fs/promises'
import { join } from 'node:path'
import type { Contents } from '../port.ts'
import { lendObjects } from './borrowed.ts'
import { type CheckoutRecord, takeRecord, writeRecord } from './checkout-record.ts'
import { isDependencyFile, isManifest } from './dependencies.ts'
import { emptyFolder, makeRoom, PRIVATE_FOLDER, pruneAbove, remove, statIn, statOf, uniqueName } from './disk.ts'
import type { Place } from './layout.ts'
import { makeMemberRepository, refsOf } from './member-repository.ts'
import { linkNeighbours } from './neighbours.ts'
import { ownLinks, pointLinks } from './own-links.ts'
import { inParallel, together } from './pace.ts'
import { notePackages, withFoundations } from './packages.ts'
import { below, foldersOf, isCovered, isSafe, type Path, parentOf, pathOf } from './paths.ts'
import { recordsOf } from './program.ts'
import { provide } from './provide.ts'
import type { Move } from './relocate.ts'
import { nextTick, signatureAt } from './signatures.ts'
import type { Store } from './store.ts'
import { deltasOf, emptyTree, entriesAt, graft } from './trees.ts'
import type { Scan } from './user-tree.ts'
import { ruleFor, WorkTree } from './work-tree.ts'

export interface Preparation {
  place: Place
  contents: Contents
  /** The user's tree gives the ignored files, and those around a workspace that is a subfolder. */
  scan: Scan
  move: Move
  signal: AbortSignal | undefined
}

export const filesOfCheckout = (store: Store, { own, top }: Place, index?: string): WorkTree =>
  new WorkTree(store, join(own, 'git'), top, index)

/** Makes or resets a checkout, and gives its stamp. */
export async function prepare(store: Store, preparation: Preparation): Promise<string> {
  const { place, contents, signal } = preparation
  await store.objects.read([contents.start, contents.files ?? contents.start])
  await mkdir(place.own, PRIVATE_FOLDER)
  const last = await takeRecord(place)
  if (last && statOf(place.top)?.isDirectory()) {
    try {
      return await reset(store, preparation, last)
    } catch {
      // The member may have left anything there, such as a folder that cannot be read. A new checkout has none of it.
      signal?.throwIfAborted()
    }
  }
  // The folder itself stays, because the member's shell may be in it.
  await (statOf(place.top)?.isDirectory() ? emptyFolder(place.top) : remove(place.top))
  await emptyFolder(place.own)
  await mkdir(place.top, { recursive: true })
  return reset(store, preparation, undefined)
}

async function reset(store: Store, preparation: Preparation, last: CheckoutRecord | undefined): Promise<string> {
  const { objects, repository } = store
  const { prefix } = repository
  const { place, contents, scan, move, signal } = preparation
  const { start, files: wanted = start, afterSetup = false } = contents
  const layers = withFoundations(store.layout, contents.packages ?? [])
  const files = filesOfCheckout(store, place)
  const rules = scan.ownRules
  await files.open(rules)
  const tree = await graft(objects, scan.tree, prefix, wanted)
  const [deltas, newer, edited, refs, unwanted] = await together([
    deltasOf(objects, { from: start, to: wanted }),
    deltasOf(objects, { from: last?.tree ?? (await emptyTree(objects)), to: tree }),
    last ? recordsOf(files.git, ['diff-files', '--name-only', '-z']) : ([] as Path[]),
    refsOf(repository),
    entriesAt(objects, wanted, (contents.without ?? []).map(pathOf).filter(isSafe)),
    linkNeighbours(store, place),
  ])
  const sinceLast = last ? newer : []
  const links = await ownLinks(objects, move, last?.links ?? [], newer)
  const shown = await pointLinks(objects, tree, links, 'ours')
  await files.mark(shown)
  const checkOut = () => files.git(['read-tree', '--reset', '-u', shown], { signal })
  if (!last || sinceLast.length + edited.length > 0) await checkOut()

  const status = await files.status()
  const copies = new Set([...scan.ignored, ...(last?.provided.map(({ path }) => path) ?? [])])
  const untracked = status.untracked.concat(status.nested)
  const strays = untracked.filter((path) => !isCovered(path, copies))
  const repositories = last?.nested.map((folder) => below(folder, '.git')) ?? []
  // Python takes bytecode for current if its source has the same size, and the same time to the second.
  const replaced = [...sinceLast.map(({ path }) => path), ...edited, ...strays].filter((path) => path.endsWith('.py'))
  const bytecode = new Set(replaced.map((path) => below(parentOf(path), '__pycache__')))
  await clear(place.top, strays.concat(repositories, store.excluded))
  // A `.gitignore` among the strays may have hidden more of them.
  const present = strays.length > 0 ? await files.status() : status
  await clear(place.top, present === status ? [] : present.untracked.filter((path) => !isCovered(path, copies)))

  const removed = [
    ...deltas.flatMap(({ path, after }) => (after ? [] : [below(prefix, path)])),
    ...[...unwanted].flatMap(([path, entry]) => (entry ? [] : [below(prefix, path)])),
  ]
  const staysRemoved = new Set(removed)
  const installed = edited.concat(strays).some(isManifest)
  const { provided, touched, needsSetup } = await provide(store, {
    move,
    theirs: scan.ignored,
    present: present.ignored,
    layers,
    last,
    wasSetUp: afterSetup && last !== undefined && !installed,
    installed,
    missing: last?.removed.filter((path) => !staysRemoved.has(path)) ?? [],
    signal,
  })
  await clear(
    place.top,
    [...bytecode].filter((folder) => present.ignored.includes(folder)),
  )
  // A copy may have taken the place of a tracked file, or brought back one that the change deletes.
  if (status.moved || touched.length + status.changed.length + status.deleted.length > 0) await checkOut()
  await clear(
    place.top,
    removed.filter((path) => statIn(place.top, path)?.isDirectory() === false),
  )
  if (prefix && !statIn(place.top, prefix)?.isDirectory()) {
    await makeRoom(place.top, prefix)
    await mkdir(place.directory)
  }
  const written = new Set([...touched, ...sinceLast.map(({ path }) => path), ...edited, ...removed])
  const holdsWritten = new Set([...written].flatMap(foldersOf))
  for (const entry of provided)
    if (holdsWritten.has(entry.path) || isCovered(entry.path, written))
      entry.signature = await signatureAt(place.top, entry.path, entry.kind)

  const commits = await makeMemberRepository(store, place, files, {
    tree: await pointLinks(objects, await graft(objects, scan.tree, prefix, start), links, 'ours'),
    differs: start !== wanted,
    added: deltas.flatMap(({ path, before }) => (before ? [] : [below(prefix, path)])),
    rules: `${rules}${provided.map(({ path }) => `${ruleFor(path)}\n`).join('')}`,
    refs,
  })
  await lendObjects(store, place, signal)
  const isNew = !last || needsSetup || sinceLast.some(({ path }) => isDependencyFile(path))
  const stamp = isNew ? uniqueName() : last.stamp
  if (isNew || afterSetup || last.layers.join() !== layers.join()) await notePackages(place, provided)
  const preparedAt = await nextTick(place.own)
  signal?.throwIfAborted()
  const record = { start, files: wanted, tree, links, commits, removed, layers, provided, stamp, preparedAt }
  await writeRecord(place, { ...record, nested: [] })
  return stamp
}

async function clear(top: string, paths: Path[]): Promise<void> {
  const there = paths.filter((path) => statIn(top, path))
  await inParallel(there, (path) => remove(top, path))
  for (const path of there) await pruneAbove(top, path)
}
