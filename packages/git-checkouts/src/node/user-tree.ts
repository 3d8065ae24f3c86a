import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import type { Committed } from './discards.ts'
import { childrenOf, digestOf, peekAt, readJson, signatureOf, statIn, statOf, writeWhole } from './disk.ts'
import { sourceFoldersAmong } from './kinds.ts'
import { each } from './pace.ts'
import { inside, isCovered, isWithin, nameOf, type Path } from './paths.ts'
import { asRecords, eachRecord, recordsOf } from './program.ts'
import { odd, Unfit } from './repository.ts'
import type { Store } from './store.ts'
import { type Policy, rulesOf, WorkTree } from './work-tree.ts'

/** The whole repository's files, of which the workspace may be a part. */
export interface Scan {
  tree: string
  ignored: Path[]
  /** The ignore rules that hold beside those in `.gitignore` files. */
  ownRules: string
}

interface LastScan extends Omit<Scan, 'ownRules'> {
  at: number
  /** Stands for all that decides what is ignored, but for the `.gitignore` files in `tree`. */
  rules: string
}

/** From this many files on, the first snapshot copies a pack instead of writing a file for each. */
const MANY_FILES = 500

export const lastScanFile = (own: string): string => join(own, 'user', 'last-scan.json')

export async function checkNotIgnored({ repository: { git, prefix, top } }: Store): Promise<void> {
  if (!prefix) return
  const input = asRecords([`./${prefix}/`])
  const { code } = await git(['check-ignore', '--no-index', '-z', '--stdin'], { input, accept: (code) => code === 1 })
  if (code === 0) throw ignoredWorkspace(top)
}

const ignoredWorkspace = (top: string) => odd(`The workspace lies in a folder that the repository at ${top} ignores.`)

/** Takes snapshots of the user's files. The caller holds the lock on them. */
export class UserTree {
  readonly files: WorkTree
  readonly #store: Store
  #tracked: { signature: string; paths: Path[]; sourceFolders: Path[] } | undefined
  #committed: { commit: string; files: Promise<Committed> } | undefined
  #latest: { began: number; scan: Scan } | undefined

  constructor(store: Store) {
    this.#store = store
    // Their own index cannot be the start of ours: its blobs are converted, and its flags hide changes.
    this.files = new WorkTree(store, join(store.layout.own, 'user'), store.repository.top)
  }

  /** Callers that have waited for the lock together share a scan, if that began after they asked. */
  async scanSince(asked: number): Promise<Scan> {
    if (this.#latest && this.#latest.began > asked) return this.#latest.scan
    const began = performance.now()
    const scan = await this.#scanOrRebuild()
    this.#latest = { began, scan }
    return scan
  }

  async #scanOrRebuild(): Promise<Scan> {
    try {
      return await this.#scan()
    } catch (error) {
      if (error instanceof Unfit) throw error
      // The index is only a cache. It may be damaged, or name objects of a repository that has been replaced.
      await this.files.forget()
      return this.#scan()
    }
  }

  /** Read once for a commit. One that the repository has lost counts as empty. This needs no lock. */
  filesAt(commit: string | undefined): Promise<Committed> {
    if (!commit) return Promise.resolve(new Map<Path, string>())
    if (this.#committed?.commit === commit) return this.#committed.files
    const { git, prefix } = this.#store.repository
    const listed: Committed = new Map()
    const files = eachRecord(git, ['ls-tree', '-r', '-z', '--full-tree', commit], (record) => {
      const tab = record.indexOf('\t')
      const [, type, id = ''] = record.slice(0, tab).split(' ')
      const path = record.slice(tab + 1)
      if (isWithin(path, prefix)) listed.set(inside(prefix, path), type === 'blob' ? id : '')
    })
      .catch(() => (this.#committed = undefined))
      .then(() => listed)
    this.#committed = { commit, files }
    return files
  }

  async #scan(): Promise<Scan> {
    const { files } = this
    const { layout, repository } = this.#store
    const last = readJson<LastScan>(lastScanFile(layout.own))
    const at = Date.now()
    const ownRules = rulesOf(this.#store, (await this.#index()).sourceFolders)
    await files.open(ownRules)
    const policy = this.#policy(last)
    let seen = await files.absorb(policy, (count) => this.#seed(count))
    const rulesWith = (ignored: Path[]) =>
      digestOf(ownRules, this.#indexSignature(), ...ignored.filter(isRuleFile).map((path) => this.#signatureOf(path)))
    let moved = seen.moved || !last || !files.isMarked(last.tree)
    const rules = rulesWith(seen.ignored)
    if (rules !== last?.rules || seen.touched.some(isRuleFile) || (moved && seen.touched.length === 0)) {
      if (await this.#dropIgnored()) {
        seen = await files.absorb(policy)
        moved = true
      }
    }
    const { ignored } = seen
    if (repository.prefix && isCovered(repository.prefix, new Set(ignored))) throw ignoredWorkspace(repository.top)
    const tree = moved || !last ? await files.writeTree() : last.tree
    await writeWhole(lastScanFile(layout.own), JSON.stringify({ tree, ignored, at, rules } satisfies LastScan))
    if (moved) await files.mark(tree)
    return { tree, ignored, ownRules }
  }

  /** A file that was ignored stays so until the user tracks it, or an edit to `.gitignore` would capture a secret. */
  #policy(last: LastScan | undefined): Policy {
    const wasIgnored = new Set(last?.ignored)
    const isOld = (path: Path) => {
      const stats = statIn(this.files.root, path)
      return stats !== undefined && (stats.birthtimeMs || stats.ctimeMs) < (last?.at ?? 0)
    }
    return {
      hides: (path) => wasIgnored.has(path) || (isCovered(path, wasIgnored) && isOld(path)),
      tracked: async (ignored) => (ignored.length > 0 ? within((await this.#index()).paths, ignored) : []),
    }
  }

  /** Drops from our index what has come to be ignored since it went in. */
  async #dropIgnored(): Promise<boolean> {
    const ignored = await recordsOf(this.files.git, ['ls-files', '-z', '--cached', '--ignored', '--exclude-standard'])
    if (ignored.length === 0) return false
    const tracked = new Set(await within((await this.#index()).paths, ignored))
    const { excluded } = this.#store
    const dropped = ignored.filter((path) => !tracked.has(path) || excluded.some((folder) => isWithin(path, folder)))
    await this.files.drop(dropped)
    return dropped.length > 0
  }

  /** The tracked paths are in git's order, which is that of the bytes. */
  async #index(): Promise<{ paths: Path[]; sourceFolders: Path[] }> {
    const signature = this.#indexSignature()
    if (this.#tracked?.signature !== signature) {
      const paths = await recordsOf(this.#store.repository.git, ['ls-files', '-z'])
      this.#tracked = { signature, paths, sourceFolders: sourceFoldersAmong(paths) }
    }
    return this.#tracked
  }

  #indexSignature(): string {
    return signatureOf(peekAt(join(this.#store.repository.gitDir, 'index')))
  }

  #signatureOf(path: Path): string {
    return `${path} ${signatureOf(statIn(this.files.root, path))}`
  }

  /** Most files are as in `HEAD`, and git can copy those already packed. */
  async #seed(count: number): Promise<void> {
    const { objects, repository } = this.#store
    const packs = join(objects.folder, 'pack')
    if (count < MANY_FILES || statOf(this.files.index) || childrenOf(packs, '').length > 0) return
    try {
      const { output } = await repository.git(['rev-parse', '--verify', 'HEAD^{tree}'])
      await this.#store.copyIn(output, '--revs', '--missing=allow-any')
    } catch {
      // With no commit, or no pack, each file is stored by itself.
      for (const { name } of childrenOf(packs, '')) if (name.startsWith('tmp_')) await rm(join(packs, name))
    }
  }
}

const isRuleFile = (path: Path) => nameOf(path) === '.gitignore'

/** Those of the `sorted` paths that are among `places` or in them. */
async function within(sorted: Path[], places: Path[]): Promise<Path[]> {
  function firstFrom(path: Path): number {
    let [low, high] = [0, sorted.length]
    while (low < high) {
      const middle = (low + high) >> 1
      if ((sorted[middle] ?? '') < path) low = middle + 1
      else high = middle
    }
    return low
  }
  const found: Path[] = []
  await each(places, (place) => {
    if (sorted[firstFrom(place)] === place) found.push(place)
    // "0" is the character after "/".
    for (const path of sorted.slice(firstFrom(`${place}/`), firstFrom(`${place}0`))) found.push(path)
  })
  return found
}
