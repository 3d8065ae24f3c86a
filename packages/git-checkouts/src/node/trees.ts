import type { Change } from '../port.ts'
import { bytesOf, type Objects } from './objects.ts'
import { breathe, each, together } from './pace.ts'
import { below, foldersOf, isSafe, nameOf, type Path, parentOf } from './paths.ts'
import { eachRecord } from './program.ts'

const FOLDER = '40000'
export const FILE = '100644'
export const PROGRAM = '100755'
export const LINK = '120000'

export interface Entry {
  mode: string
  id: string
}

export interface Delta {
  path: Path
  /** Where `before` was. It differs from `path` for a renamed file. */
  source: Path
  before?: Entry
  after?: Entry
}

/** Nothing for a path deletes it. */
export type Edits = Map<Path, Entry | undefined>

export const isSame = (a: Entry | undefined, b: Entry | undefined): boolean => a?.id === b?.id && a?.mode === b?.mode
export const isRegular = ({ mode }: Entry): boolean => mode === FILE || mode === PROGRAM

export const emptyTree = (objects: Objects): Promise<string> => objects.write('tree', Buffer.alloc(0))

/** A snapshot's name goes into git's arguments, where other text could pass for an option or a branch. */
export function checkNames(...snapshots: string[]): void {
  for (const snapshot of snapshots)
    if (!/^([0-9a-f]{40}|[0-9a-f]{64})$/.test(snapshot)) throw new Error(`"${snapshot}" is not a snapshot.`)
}

/** From the record that `diff-tree --raw` puts before a path. */
export function sidesOf(record: string): Pick<Delta, 'before' | 'after'> {
  const [oldMode, newMode, oldId, newId] = record.slice(1).split(' ')
  const entry = (mode = '', id = '') => (Number(mode) ? { mode, id } : undefined)
  return { before: entry(oldMode, oldId), after: entry(newMode, newId) }
}

export async function deltasOf({ git }: Objects, { from, to }: Change, { renames = false } = {}): Promise<Delta[]> {
  const deltas: Delta[] = []
  if (from === to) return deltas
  const detection = renames ? ['-M', '-l7000', '--no-rename-empty'] : ['--no-renames']
  let fields: string[] = []
  await eachRecord(git, ['diff-tree', '-r', '-z', '--raw', ...detection, from, to], (record) => {
    fields.push(record)
    const [raw = '', source = ''] = fields
    if (fields.length < (raw.includes(' R') ? 3 : 2)) return
    deltas.push({ path: record, source, ...sidesOf(raw) })
    fields = []
  })
  return deltas
}

/** Where the files that a change deletes have gone, if it renames them. `deltas` are the change's, without renames. */
export async function renamesIn(objects: Objects, change: Change, deltas: Delta[]): Promise<Map<Path, Path>> {
  const added = new Map(deltas.filter(({ before }) => !before).map(({ path, after }) => [after?.id, path]))
  const renames = new Map<Path, Path>()
  if (added.size === 0) return renames
  // Git pairs no empty files.
  for (const { path, before, after } of deltas) {
    const twin = after ? undefined : added.get(before?.id)
    if (twin) renames.set(path, twin)
  }
  for (const { source, path } of await deltasOf(objects, change, { renames: true }))
    if (source !== path) renames.set(source, path)
  return renames
}

type Listing = Map<string, Entry>

/** The listings of some folders of a tree, where it has them. */
async function listingsOf(objects: Objects, tree: string, folders: Set<Path>): Promise<Map<Path, Listing>> {
  const listings = new Map<Path, Listing>()
  const width = tree.length / 2
  for (let level = new Map([['', tree]]); level.size > 0; ) {
    const read = await objects.read(level.values())
    const next = new Map<Path, string>()
    for (const [folder, id] of level) {
      const listing: Listing = new Map()
      const data = bytesOf(read.get(id))
      for (let at = 0; at < data.length; ) {
        const space = data.indexOf(32, at)
        const end = data.indexOf(0, space)
        const name = data.toString('latin1', space + 1, end)
        const entry = { mode: data.toString('latin1', at, space), id: data.toString('hex', end + 1, end + 1 + width) }
        listing.set(name, entry)
        if (entry.mode === FOLDER && folders.has(below(folder, name))) next.set(below(folder, name), entry.id)
        at = end + 1 + width
        if (listing.size % 1000 === 0) await breathe()
      }
      listings.set(folder, listing)
      await breathe()
    }
    level = next
  }
  return listings
}

async function foldersAbove(paths: Iterable<Path>): Promise<Set<Path>> {
  const folders = new Set<Path>()
  await each(paths, (path) => {
    if (!folders.has(parentOf(path))) for (const folder of ['', ...foldersOf(path)]) folders.add(folder)
  })
  return folders
}

export async function entriesAt(objects: Objects, tree: string, paths: Path[]): Promise<Edits> {
  if (paths.length === 0) return new Map()
  const listings = await listingsOf(objects, tree, await foldersAbove(paths))
  return new Map(paths.map((path) => [path, listings.get(parentOf(path))?.get(nameOf(path))]))
}

export async function subtreeOf(objects: Objects, tree: string, folder: Path): Promise<string> {
  if (!folder) return tree
  const entry = (await entriesAt(objects, tree, [folder])).get(folder)
  return entry?.mode === FOLDER ? entry.id : emptyTree(objects)
}

/** Puts `subtree` in the place of a folder. */
export async function graft(objects: Objects, tree: string, folder: Path, subtree: string): Promise<string> {
  if (!folder) return subtree
  const entry = subtree === (await emptyTree(objects)) ? undefined : { mode: FOLDER, id: subtree }
  return (await editTree(objects, tree, new Map([[folder, entry]]))).tree
}

/** `targets` gives, for each path in `onto`, the path of its file in `source`. A folder there counts as no file. */
export async function copyFiles(objects: Objects, onto: string, source: string, targets: Map<Path, Path>) {
  const entries = await entriesAt(objects, source, [...targets.values()])
  const present = await entriesAt(objects, onto, [...targets.keys()])
  const fileOf = (entry: Entry | undefined) => (entry?.mode === FOLDER ? undefined : entry)
  const edits = [...targets].map(([target, path]) => [target, fileOf(entries.get(path))] as const)
  const effective = edits.filter(([target, entry]) => isSafe(target) && (entry ?? fileOf(present.get(target))))
  return (await editTree(objects, onto, new Map(effective))).tree
}

/** Where a file and a folder claim one name, the newcomer is put beside the other, and the name is among `clashes`. */
export async function editTree(
  objects: Objects,
  tree: string,
  edits: Edits,
): Promise<{ tree: string; clashes: Path[] }> {
  const clashes: Path[] = []
  if (edits.size === 0) return { tree, clashes }
  const folders = await foldersAbove(edits.keys())
  const listings = await listingsOf(objects, tree, folders)
  const names = new Map([...folders].map((folder) => [folder, new Set<string>()]))
  for (const paths of [edits.keys(), folders])
    await each(paths, (path) => path && names.get(parentOf(path))?.add(nameOf(path)))

  const writes: Promise<unknown>[] = []
  const built = new Map<Path, Entry | undefined>()
  for (const folder of [...folders].sort((a, b) => b.length - a.length)) {
    const listing = listings.get(folder) ?? new Map<string, Entry>()
    await each(names.get(folder) ?? [], (name) => {
      const path = below(folder, name)
      const old = listing.get(name)
      const wasFolder = old?.mode === FOLDER
      const edit = edits.get(path)
      const isGraft = edits.has(path) && !built.has(path) && (!edit || edit.mode === FOLDER)
      const asFile = isGraft || edits.has(path) || wasFolder ? edit : old
      const asFolder = built.has(path) ? built.get(path) : wasFolder && !isGraft ? old : undefined
      const [first, second] = wasFolder ? [asFolder, asFile] : [asFile, asFolder]
      listing.delete(name)
      if (first && second) {
        clashes.push(path)
        listing.set(`${name}~your-change`, second)
      }
      const kept = first ?? second
      if (kept) listing.set(name, kept)
    })
    if (folder && listing.size === 0) {
      built.set(folder, undefined)
      continue
    }
    const data = await encode(listing)
    built.set(folder, { mode: FOLDER, id: objects.idOf('tree', data) })
    // Its failure is met below, and must not count as unhandled until then.
    const writing = objects.write('tree', data)
    writing.catch(() => {})
    if (writes.push(writing) >= 16) await together(writes.splice(0))
  }
  await together(writes)
  return { tree: built.get('')?.id ?? tree, clashes }
}

async function encode(listing: Listing): Promise<Buffer> {
  const lines = new Map<string, string>()
  // Git sorts a folder as if its name ended in a slash.
  await each(listing, ([name, { mode, id }]) =>
    lines.set(mode === FOLDER ? `${name}/` : name, `${mode} ${name}\0${Buffer.from(id, 'hex').toString('latin1')}`),
  )
  const sorted = [...lines.keys()].sort().map((key) => lines.get(key))
  return Buffer.from(sorted.join(''), 'latin1')
}
