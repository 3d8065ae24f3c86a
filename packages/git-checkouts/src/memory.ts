import { lacking } from './lacking.ts'
import { MemoryDiffs } from './memory-diff.ts'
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
} from './port.ts'
import { followReader, pageReader } from './unified.ts'

/** Text by path. */
type Files = Map<string, string>

const MARKER = '<<<<<<< workspace'

const linesOf = (text: string | undefined) => (text ? text.replace(/\n$/, '').split('\n') : [])

const differing = (a: Files, b: Files) =>
  [...new Set([...a.keys(), ...b.keys()])].filter((path) => a.get(path) !== b.get(path)).sort()

function put(files: Files, path: string, text: string | undefined): void {
  if (text === undefined) files.delete(path)
  else files.set(path, text)
}

/** Line by line, where no side adds or removes one. Nothing for a conflict. */
function mergeText(...sides: (string | undefined)[]): string | undefined {
  const [base = [], ours = [], theirs = []] = sides.map((text) => text?.split('\n'))
  if (ours.length !== base.length || theirs.length !== base.length) return undefined
  const pick = (line: string, at: number) =>
    ours[at] === line ? theirs[at] : theirs[at] === line || theirs[at] === ours[at] ? ours[at] : undefined
  const merged = base.map(pick)
  return merged.includes(undefined) ? undefined : merged.join('\n')
}

/**
 * The port on maps of text, for tests and simulations. It knows no installed packages and no `HEAD` of a checkout, and
 * its merges are simpler.
 */
export class MemoryCheckouts implements Checkouts {
  readonly workspace = '/workspace'
  /** The user's files, which may be changed at any time. */
  readonly tree: Files
  /** What `commit` has made. */
  readonly branches = new Map<string, { message: string; files: Files }[]>()
  obstacle: Obstacle | undefined
  isIgnored: (path: string) => boolean = () => false
  readonly #head: Snapshot
  readonly #names = new Map<string, Snapshot>()
  readonly #snapshots = new Map<Snapshot, Files>()
  readonly #checkouts = new Map<
    string,
    { group: string; files: Files; start: Snapshot; before: Files; stamp: string }
  >()
  readonly #written = new Set<string>()
  readonly #turns = new Map<string, Promise<unknown>>()
  readonly #diffs = new MemoryDiffs()
  #made = 0

  constructor(files: Record<string, string> = {}) {
    this.tree = new Map(Object.entries(files))
    this.#head = this.#keep(this.tree)
  }

  /** The files in a checkout or the workspace, to read and change. Nothing if there is no such directory. */
  filesIn(directory: string): Files | undefined {
    return directory === this.workspace ? this.tree : this.#checkouts.get(directory)?.files
  }

  async whyNot(): Promise<Obstacle | undefined> {
    return this.obstacle
  }

  async snapshot(include: string[] = []): Promise<Snapshot> {
    return this.#keep([...this.tree].filter(([path]) => !this.isIgnored(path) || include.includes(path)))
  }

  async merge(onto: Snapshot, change: Change): Promise<Merge> {
    const [from, to, files] = [this.#read(change.from), this.#read(change.to), new Map(this.#read(onto))]
    const conflicts: string[] = []
    const unmarked: string[] = []
    for (const path of differing(from, to)) {
      const [base, ours, theirs] = [from.get(path), files.get(path), to.get(path)]
      if (ours === base || ours === theirs) {
        put(files, path, theirs)
        continue
      }
      if (ours === undefined || theirs === undefined || (ours + theirs).includes('\0')) {
        conflicts.push(path)
        unmarked.push(path)
        put(files, path, ours ?? theirs)
        continue
      }
      const merged = base === undefined ? undefined : mergeText(base, ours, theirs)
      if (merged === undefined) conflicts.push(path)
      files.set(
        path,
        merged ?? [MARKER, ...linesOf(ours), '=======', ...linesOf(theirs), '>>>>>>> your change\n'].join('\n'),
      )
    }
    return { snapshot: this.#keep(files), conflicts, ...(unmarked.length > 0 && { unmarked }) }
  }

  async copy(onto: Snapshot, source: Snapshot, copies: Copy[]): Promise<Snapshot> {
    const files = new Map(this.#read(onto))
    for (const { path, as = path } of copies) put(files, as, this.#read(source).get(path))
    return this.#keep(files)
  }

  async files(change: Change): Promise<FileChange[]> {
    return this.#compare(change).map(({ added, removed, ...file }) => ({
      ...file,
      added: added.length,
      removed: removed.length,
    }))
  }

  async diff(change: Change, maxChars = Infinity): Promise<{ text: string; cut: boolean }> {
    const text = this.#compare(change)
      .flatMap(({ path, added, removed }) => [
        `--- a/${path}\n+++ b/${path}\n`,
        ...removed.map((line) => `-${line}\n`),
        ...added.map((line) => `+${line}\n`),
      ])
      .join('')
    return { text: text.slice(0, maxChars), cut: text.length > maxChars }
  }

  async compare(change: Change): Promise<ComparedFile[]> {
    const [from, to] = [this.#read(change.from), this.#read(change.to)]
    return this.#diffs.compare(differing(from, to), from, to)
  }

  async lines(sides: Sides, stretch: Stretch): Promise<LinePage> {
    return this.#diffs.read(sides, pageReader(stretch))
  }

  async follow(sides: Sides, place: LinePlace): Promise<number | undefined> {
    return this.#diffs.read(sides, followReader(place))
  }

  async head(): Promise<string> {
    return this.#head
  }

  async committed(head: string, paths: string[]): Promise<Map<string, Version>> {
    const files = [...(this.#snapshots.get(head) ?? [])].filter(([path]) => paths.includes(path))
    return new Map(files.map(([path, text]) => [path, this.#diffs.versionOf(text) as Version]))
  }

  async isUnedited(committed: Version, file: Version): Promise<boolean> {
    return committed.id === file.id
  }

  directoryOf({ group, name }: Checkout): string {
    return `/checkouts/${encodeURIComponent(group)}/${encodeURIComponent(name)}`
  }

  has(checkout: Checkout): boolean {
    return this.#checkouts.has(this.directoryOf(checkout))
  }

  async prepare(
    checkout: Checkout,
    { start, files: wanted = start, without = [], afterSetup }: Contents,
  ): Promise<string> {
    const directory = this.directoryOf(checkout)
    const isCopied = (path: string) => this.isIgnored(path) && !without.includes(path) && !this.#read(start).has(path)
    const source = (afterSetup && this.filesIn(directory)) || this.tree
    const files = new Map([...[...source].filter(([path]) => isCopied(path)), ...this.#read(wanted)])
    const last = this.#checkouts.get(directory)
    const losesSetup = [...(last?.before.keys() ?? [])].some((path) => isCopied(path) && !files.has(path))
    const stamp = last && !losesSetup ? last.stamp : String(++this.#made)
    this.#checkouts.set(directory, { group: checkout.group, files, start, before: new Map(files), stamp })
    return stamp
  }

  async capture(checkout: Checkout, { include = [], conflicted = [] }: CaptureOptions = {}): Promise<Capture> {
    const found = this.#checkouts.get(this.directoryOf(checkout))
    if (!found) throw new Error(`The checkout ${this.directoryOf(checkout)} is gone.`)
    const { files, before } = found
    const from = new Map(this.#read(found.start))
    const isOutside = (path: string) => this.isIgnored(path) && !from.has(path) && !include.includes(path)
    const to = this.#keep([...files].filter(([path]) => !isOutside(path)))
    const ignored = differing(before, files).filter(isOutside)
    for (const path of include.filter((each) => this.isIgnored(each) && !from.has(each) && this.tree.has(each)))
      put(from, path, before.get(path))
    const change = { from: this.#keep(from), to }
    const changed = await this.files(change)
    const head = this.#read(this.#head)
    const moved = changed.flatMap(({ path, status }) => (status === 'added' ? files.get(path) : []))
    const isDiscarded = (path: string) =>
      from.get(path) !== head.get(path) &&
      (files.has(path) ? files.get(path) === head.get(path) : !moved.includes(from.get(path)))
    const isBuilt = (path: string) => this.isIgnored(path) && path.startsWith('dist/')
    return {
      ...change,
      files: changed,
      head: this.#head,
      included: changed.map(({ path }) => path).filter(this.isIgnored),
      ignored: ignored.map((path) => ({ path, built: isBuilt(path) })),
      unresolved: conflicted.filter((path) => files.get(path)?.includes(MARKER)),
      untouched: conflicted.filter((path) => files.get(path) === before.get(path)),
      discarded: changed.map(({ path }) => path).filter((path) => isDiscarded(path) && !isBuilt(path)),
      uncommitted: changed
        .filter(({ path }) => from.has(path) && from.get(path) !== head.get(path) && !isBuilt(path))
        .map(({ path }) => ({ path, committed: this.#diffs.versionOf(head.get(path)) })),
    }
  }

  async release(group: string): Promise<void> {
    for (const [directory, each] of this.#checkouts) if (each.group === group) this.#checkouts.delete(directory)
  }

  async groups(): Promise<string[]> {
    return [...new Set([...this.#checkouts.values()].map(({ group }) => group))]
  }

  inTurn<T>(work: () => Promise<T>, signal?: AbortSignal, line = ''): Promise<T> {
    const result = Promise.resolve(this.#turns.get(line)).then(() => {
      signal?.throwIfAborted()
      return work()
    })
    this.#turns.set(
      line,
      result.catch(() => {}),
    )
    return result
  }

  async write(id: string, change: Change): Promise<{ blocked: string[] }> {
    if (this.#written.has(id)) return { blocked: [] }
    const [from, to] = [this.#read(change.from), this.#read(change.to)]
    const paths = differing(from, to)
    const blocked = paths.filter((path) => this.tree.get(path) !== from.get(path))
    if (blocked.length > 0) return { blocked }
    for (const path of paths) put(this.tree, path, to.get(path))
    this.#written.add(id)
    return { blocked }
  }

  async commit(branch: string, changes: ToCommit[]): Promise<CommitOutcome> {
    if (this.branches.has(branch)) throw new Error(`The branch ${branch} exists already.`)
    const results: CommitOutcome['results'] = []
    let tip = this.#head
    for (const { message, omit = [], needs, from, to } of changes) {
      const kept = (side: Snapshot) => this.#keep([...this.#read(side)].filter(([path]) => !omit.includes(path)))
      const { snapshot, conflicts } = await this.merge(tip, { from: kept(from), to: kept(to) })
      const lacks = lacking(results, needs)
      results.push(
        lacks.length > 0
          ? { lacks }
          : conflicts.length > 0
            ? { conflicts }
            : snapshot === tip
              ? {}
              : { commit: snapshot },
      )
      if (!results.at(-1)?.commit) continue
      tip = snapshot
      this.branches.set(branch, [...(this.branches.get(branch) ?? []), { message, files: this.#read(tip) }])
    }
    return { results }
  }

  #compare(change: Change) {
    const [from, to] = [this.#read(change.from), this.#read(change.to)]
    return differing(from, to).map((path) => {
      const [before, after] = [linesOf(from.get(path)), linesOf(to.get(path))]
      const status: FileChange['status'] = !from.has(path) ? 'added' : to.has(path) ? 'changed' : 'deleted'
      const added = after.filter((line) => !before.includes(line))
      return { path, status, added, removed: before.filter((line) => !after.includes(line)) }
    })
  }

  #keep(files: Iterable<[string, string]>): Snapshot {
    const entries = [...files].sort(([a], [b]) => (a < b ? -1 : 1))
    const content = JSON.stringify(entries)
    const name = this.#names.get(content) ?? `s${this.#names.size + 1}`
    this.#names.set(content, name)
    this.#snapshots.set(name, new Map(entries))
    return name
  }

  #read(snapshot: Snapshot): Files {
    const files = this.#snapshots.get(snapshot)
    if (!files) throw new Error(`There is no snapshot ${snapshot}.`)
    return files
  }
}
