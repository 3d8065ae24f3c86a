import { rename, rm } from 'node:fs/promises'
import { dirname, join, resolve } from 'node:path'
import type {
  Capture,
  CaptureOptions,
  Change,
  Checkout,
  Checkouts,
  CommitOutcome,
  ComparedFile,
  Contents,
  Copy,
  FileChange,
  LinePage,
  LinePlace,
  Merge,
  Obstacle,
  Sides,
  Snapshot,
  Stretch,
  ToCommit,
  Version,
} from '../port.ts'
import { followReader, pageReader } from '../unified.ts'
import { capture } from './capture.ts'
import { isReady } from './checkout-record.ts'
import { commit } from './commit.ts'
import { comparedFiles, diffOf, filesOf, patchOf } from './diff.ts'
import { isConverted, versionsIn } from './discards.ts'
import { digestOf, messageOf, statOf, unless } from './disk.ts'
import { EnvFiles } from './env-files.ts'
import { findIncluded, inWorkspace, storeFiles } from './included.ts'
import { endIdleShells } from './launcher.ts'
import { defaultHome, Layout, realPathOf } from './layout.ts'
import { readDiff } from './lines.ts'
import { withLock } from './lock.ts'
import { mergeTrees, withMarkers } from './merge.ts'
import { checkFit } from './obstacles.ts'
import { pathOf, textOf } from './paths.ts'
import { prepare } from './prepare.ts'
import { headOf, openRepository, Unfit } from './repository.ts'
import { Store } from './store.ts'
import { groupsOf } from './strays.ts'
import { checkNames, copyFiles, editTree, subtreeOf } from './trees.ts'
import { lastScanFile, UserTree } from './user-tree.ts'
import { settle, write } from './write.ts'

/** All paths are absolute. */
export interface GitCheckoutsOptions {
  workspace: string
  /** Where checkouts live. Default: `$AGENT_TEAM_HOME`, or `~/.agent-team`. */
  home?: string
  /** Folders that are never in a snapshot and never copied, even if they hold tracked files. */
  exclude?: string[]
}

interface Opened {
  store: Store
  user: UserTree
}

/** `Checkouts` on the `git` program. */
export class GitCheckouts implements Checkouts {
  readonly workspace: string
  readonly #home: string
  readonly #exclude: string[]
  #knownLayout: Layout | undefined
  #opening: Promise<Opened> | undefined
  #envFiles: EnvFiles | undefined

  constructor({ workspace, home = defaultHome(), exclude = [] }: GitCheckoutsOptions) {
    this.workspace = resolve(workspace)
    this.#home = resolve(home)
    this.#exclude = exclude
  }

  async whyNot(): Promise<Obstacle | undefined> {
    try {
      this.#opening = undefined
      await checkFit((await this.#find()).store)
      return undefined
    } catch (error) {
      return error instanceof Unfit ? error.obstacle : { code: 'odd_repository', detail: messageOf(error) }
    }
  }

  snapshot(include: string[] = []): Promise<Snapshot> {
    const asked = performance.now()
    return this.#withTree(async ({ store, user }) => {
      const { objects, repository } = store
      const { tree, ignored } = await user.scanSince(asked)
      const included = await storeFiles(store, user.files, await findIncluded(store, user.files, ignored, include))
      const subtree = await subtreeOf(objects, tree, repository.prefix)
      return (await editTree(objects, subtree, inWorkspace(repository.prefix, included))).tree
    })
  }

  async merge(onto: Snapshot, change: Change): Promise<Merge> {
    const { store } = await this.#open(onto, change.from, change.to)
    const { tree, conflicts } = await mergeTrees(store.objects, store.layout, onto, change)
    const marked = await withMarkers(store.objects, tree, conflicts)
    const unmarked = conflicts.filter((path) => !marked.includes(path)).map(textOf)
    return { snapshot: tree, conflicts: conflicts.map(textOf), ...(unmarked.length > 0 && { unmarked }) }
  }

  async copy(onto: Snapshot, source: Snapshot, files: Copy[]): Promise<Snapshot> {
    const { objects } = (await this.#open(onto, source)).store
    const targets = new Map(files.map(({ path, as = path }) => [pathOf(as), pathOf(path)]))
    return copyFiles(objects, onto, source, targets)
  }

  async files(change: Change): Promise<FileChange[]> {
    return (await filesOf((await this.#open(change.from, change.to)).store.objects, change)).files
  }

  async diff(change: Change, maxChars?: number): Promise<{ text: string; cut: boolean }> {
    return diffOf((await this.#open(change.from, change.to)).store.objects, change, maxChars)
  }

  async compare(change: Change): Promise<ComparedFile[]> {
    return comparedFiles((await this.#open(change.from, change.to)).store.objects, change)
  }

  async lines(sides: Sides, stretch: Stretch): Promise<LinePage> {
    return readDiff((await this.#open()).store.objects, sides, pageReader(stretch))
  }

  async follow(sides: Sides, place: LinePlace): Promise<number | undefined> {
    return readDiff((await this.#open()).store.objects, sides, followReader(place))
  }

  async head(): Promise<string> {
    return (await headOf((await this.#open()).store.repository)) ?? ''
  }

  async committed(head: string, paths: string[]): Promise<Map<string, Version>> {
    const { store, user } = await this.#open(...(head ? [head] : []))
    return versionsIn(store, await user.filesAt(head), paths.map(pathOf))
  }

  async isUnedited(committed: Version, file: Version): Promise<boolean> {
    if (committed.id === file.id) return true
    return isConverted((await this.#open(committed.id, file.id)).store.objects, committed.id, file.id)
  }

  /** The diff as `git apply` takes it: byte for byte in any encoding, and with binary files. */
  async patch(change: Change): Promise<Uint8Array> {
    return patchOf((await this.#open(change.from, change.to)).store, change)
  }

  privateVariables(): Promise<[name: string, value: string][]> {
    return (this.#envFiles ??= new EnvFiles(this.workspace, async () => (await this.#find()).store)).variables()
  }

  /** Holds all the checkouts of a group. */
  folderOf(group: string): string {
    return this.#layout.groupFolder(group)
  }

  directoryOf(checkout: Checkout): string {
    return this.#layout.placeOf(checkout).directory
  }

  has(checkout: Checkout): boolean {
    return isReady(this.#layout.placeOf(checkout))
  }

  async prepare(checkout: Checkout, contents: Contents, signal?: AbortSignal): Promise<string> {
    const asked = performance.now()
    const { store } = await this.#open(contents.start, contents.files ?? contents.start)
    const scan = await this.#withTree(({ user }) => user.scanSince(asked), signal)
    await this.#layout.make(checkout.group)
    const place = this.#layout.placeOf(checkout)
    const move = { from: this.#spellingsOf(store.repository.top), to: place.top }
    return prepare(store, { place, contents, scan, move, signal })
  }

  async capture(checkout: Checkout, options: CaptureOptions = {}): Promise<Capture> {
    const { store, user } = await this.#open()
    return capture(store, user, this.#layout.placeOf(checkout), options)
  }

  rest(): void {
    endIdleShells()
  }

  async release(group: string): Promise<void> {
    const layout = this.#layout
    const folder = layout.groupFolder(group)
    // Moved away first, so that a release that is cut short leaves no half of a checkout.
    if (statOf(folder)) await layout.withScratch((bin) => rename(folder, join(bin, 'group')).catch(unless('ENOENT')))
    // With no team at work, the ignore rules as they stand are the user's own.
    if (groupsOf(layout.folder).length === 0) await rm(lastScanFile(layout.own), { force: true })
    await layout.sweep()
  }

  async groups(): Promise<string[]> {
    return groupsOf(this.#layout.folder)
  }

  async inTurn<T>(work: () => Promise<T>, signal?: AbortSignal, line = ''): Promise<T> {
    const { store } = await this.#open()
    return withLock(join(store.shared, `turn-${digestOf(line).slice(0, 16)}.lock`), work, signal)
  }

  write(id: string, change: Change): Promise<{ blocked: string[] }> {
    return this.#withTree(async ({ store }) => ({ blocked: (await write(store, id, change)).map(textOf) }))
  }

  async commit(branch: string, changes: ToCommit[]): Promise<CommitOutcome> {
    // The user's name and line ends may be set outside the repository, where no change is watched for.
    this.#opening = undefined
    const { store } = await this.#open(...changes.flatMap(({ from, to }) => [from, to]))
    return commit(store, branch, changes)
  }

  get #layout(): Layout {
    return (this.#knownLayout ??= new Layout(this.#home, this.workspace))
  }

  /** An installer writes the path that it was started in, which may lead through a link. */
  #spellingsOf(top: string): [string, ...string[]] {
    for (let folder = this.workspace; folder !== dirname(folder); folder = dirname(folder))
      if (folder !== top && realPathOf(folder) === top) return [top, folder]
    return [top]
  }

  async #find(): Promise<Opened> {
    const known = this.#opening
    const opened = await known?.catch(() => undefined)
    if (opened?.store.repository.isCurrent()) return opened
    if (this.#opening && this.#opening !== known) return this.#opening
    this.#opening = openRepository(this.#layout).then((repository) => {
      const store = new Store(repository, this.#layout, this.#exclude)
      return { store, user: new UserTree(store) }
    })
    return this.#opening
  }

  async #open(...snapshots: Snapshot[]): Promise<Opened> {
    checkNames(...snapshots)
    const opened = await this.#find()
    await opened.store.make()
    return opened
  }

  /** Runs `work` while no other call reads or writes the user's files, and no write is half made. */
  async #withTree<T>(work: (opened: Opened) => Promise<T>, signal?: AbortSignal): Promise<T> {
    const opened = await this.#open()
    const settled = () => settle(opened.store).then(() => work(opened))
    return withLock(join(opened.store.shared, 'tree.lock'), settled, signal)
  }
}
