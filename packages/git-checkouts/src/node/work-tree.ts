import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import { childrenOf, readText, statIn, statOf } from './disk.ts'
import { ALWAYS_IGNORED, environmentMarkedBy } from './kinds.ts'
import { checkSize } from './limits.ts'
import { commitOf } from './objects.ts'
import { each } from './pace.ts'
import { below, foldersOf, isCovered, isSafe, isWithin, outermost, type Path } from './paths.ts'
import { asRecords, eachRecord, type Git } from './program.ts'
import { personalFile } from './repository.ts'
import { ensureFiles, type Store } from './store.ts'
import { FILE } from './trees.ts'

/** How a folder differs from its index. */
export interface Status {
  changed: Path[]
  deleted: Path[]
  untracked: Path[]
  /** Folders with a `.git` of their own, which git has not looked into. */
  nested: Path[]
  /** Files and whole folders. */
  ignored: Path[]
  /** Whether the index holds another tree than the one last marked. */
  moved: boolean
}

export interface Policy {
  /** The files within these ignored paths that are to be taken all the same. */
  tracked(ignored: Path[]): Promise<Path[]>
  /** Whether to treat as ignored a file that no rule covers any more. */
  hides(path: Path): boolean
}

export interface Absorbed {
  ignored: Path[]
  /** The paths that the index took in or dropped. */
  touched: Path[]
  nested: Path[]
  moved: boolean
}

const MAX_ROUNDS = 12
const UNREADABLE = /^.*(Permission denied|Input\/output error|Operation not permitted|File name too long).*$/m

/** An ignore rule for exactly this path. */
export const ruleFor = (path: Path): string => `/${path.replace(/[\\*?[ ]/g, '\\$&').replace(/[\r\n]/g, '?')}`

const exceptionFor = (folder: Path) => `!${ruleFor(folder)}`

/** The rules that hold beside those in `.gitignore` files. */
export function rulesOf({ repository, excluded }: Store, sourceFolders: Path[]): string {
  const theirs = [personalFile(repository, 'ignore'), join(repository.commonDir, 'info', 'exclude')]
  const texts = theirs.map((file) => readText(file, 'latin1')?.replace(/^\xef\xbb\xbf/, '') ?? '')
  // Later rules win.
  return `${[...ALWAYS_IGNORED, ...sourceFolders.map(exceptionFor), ...texts, ...excluded.map(ruleFor)].join('\n')}\n`
}

/** The user's tree or a checkout, seen through a git folder and an index that only we write. */
export class WorkTree {
  readonly root: string
  readonly index: string
  readonly git: Git
  readonly #store: Store
  readonly #gitDir: string

  constructor(store: Store, gitDir: string, root: string, index = 'index') {
    this.#store = store
    this.#gitDir = gitDir
    this.root = root
    this.index = join(gitDir, index)
    const git = store.gitFor(gitDir, root)
    this.git = (args, run) => git(args, { ...run, env: { GIT_INDEX_FILE: this.index, ...run?.env } })
  }

  /** The caller has the folder to itself, so a lock in it is one that a killed git left. */
  async open(rules?: string): Promise<void> {
    await this.#store.makeGitDir(this.#gitDir, rules === undefined ? {} : { 'info/exclude': rules })
    if (statOf(`${this.index}.lock`)) await rm(`${this.index}.lock`, { force: true })
  }

  async forget(): Promise<void> {
    for (const file of [this.index, join(this.#gitDir, 'HEAD')]) await rm(file, { force: true })
  }

  /** Makes `tree` the `HEAD`, so that a status has nothing to say about an index that holds it. */
  async mark(tree: string): Promise<void> {
    await ensureFiles(this.#gitDir, { HEAD: `${await this.#store.objects.write('commit', markOf(tree))}\n` })
  }

  isMarked(tree: string): boolean {
    return readText(join(this.#gitDir, 'HEAD'))?.trim() === this.#store.objects.idOf('commit', markOf(tree))
  }

  async writeTree(): Promise<string> {
    return (await this.git(['write-tree'])).output.trim()
  }

  async status(): Promise<Status> {
    const status: Status = { changed: [], deleted: [], untracked: [], nested: [], ignored: [], moved: false }
    const options = ['--porcelain', '-z', '--untracked-files=all', '--ignored=matching', '--no-renames']
    const { errors } = await eachRecord(this.git, ['status', ...options], (record) => {
      const [staged, unstaged] = record
      const isFolder = record.endsWith('/')
      const path = record.slice(3, isFolder ? -1 : undefined)
      if (staged === '!') status.ignored.push(path)
      else if (staged === '?') status[isFolder ? 'nested' : 'untracked'].push(path)
      else {
        status.moved ||= staged !== ' '
        // A file that has become a repository shows as changed in type.
        if (unstaged === 'T' && statIn(this.root, path)?.isDirectory()) {
          status.deleted.push(path)
          status.nested.push(path)
        } else if (unstaged !== ' ') status[unstaged === 'D' ? 'deleted' : 'changed'].push(path)
      }
    })
    // Git only warns of what it cannot read, and then reports it as unchanged or not at all.
    const unreadable = UNREADABLE.exec(errors)?.[0]
    if (unreadable) throw new Error(`Not all of ${this.root} can be read. Mend or ignore this: ${unreadable}`)
    return this.#withOurRules(status)
  }

  /** Applies what a `.gitignore` cannot take back. */
  async #withOurRules(status: Status): Promise<Status> {
    const { excluded } = this.#store
    const roots = new Set(excluded)
    for (const paths of [status.untracked, status.ignored])
      await each(paths, (path) => {
        const environment = environmentMarkedBy(this.root, path)
        if (environment) roots.add(environment)
      })
    const ignored = new Set(status.ignored)
    let rules: string[] | undefined
    const isExcepted = (folder: Path) =>
      (rules ??= readText(join(this.#gitDir, 'info/exclude'), 'latin1')?.split('\n') ?? []).includes(
        exceptionFor(folder),
      )
    for (const list of ['untracked', 'nested'] as const) {
      const kept: Path[] = []
      await each(status[list], (path) => {
        const root = [...foldersOf(path), path].find(
          (way) => roots.has(way) || (isAlwaysIgnored(way) && !isExcepted(way)),
        )
        if (root !== undefined || !isSafe(path)) ignored.add(root ?? path)
        else kept.push(path)
      })
      status[list] = kept
    }
    for (const root of roots) if (!excluded.includes(root)) ignored.add(root)
    return { ...status, ignored: outermost(ignored) }
  }

  /** Brings the index up to date with the files. A nested repository or submodule counts as a plain folder. */
  async absorb(policy: Policy, beforeAdding?: (count: number) => Promise<void>): Promise<Absorbed> {
    const { excluded } = this.#store
    const isExcluded = (path: Path) => excluded.some((folder) => isWithin(path, folder))
    let touched: Path[] = []
    const entered = new Set<Path>()
    const forced = new Set<Path>()
    let moved = false
    for (let round = 1; ; round++) {
      const status = await this.status()
      const hidden: Path[] = []
      const added = [...status.changed]
      await each(status.untracked, (path) => (policy.hides(path) ? hidden : added).push(path))
      const nested = status.nested.filter((folder) => !entered.has(folder))
      const ignored = splitAround(this.root, status.ignored.concat(hidden), excluded)
      const tracked: Path[] = []
      await each(await policy.tracked(ignored), (path) => {
        const stats = forced.has(path) || isExcluded(path) ? undefined : statIn(this.root, path)
        if (stats?.isFile() || stats?.isSymbolicLink()) tracked.push(path)
      })
      const taken = added.concat(tracked)
      await checkSize(this.root, taken)
      await beforeAdding?.(taken.length)
      await this.drop(status.deleted)
      try {
        await this.add(taken)
      } catch (error) {
        // A file may have gone, or been cut short, while git read it.
        if (round >= 3) throw error
        continue
      } finally {
        touched = touched.concat(status.deleted, taken)
        moved ||= status.moved || touched.length > 0
      }
      if (nested.length === 0 && tracked.length === 0) return { ignored, touched, nested: [...entered], moved }
      if (round >= MAX_ROUNDS) throw new Error(`The repositories in ${this.root} are nested too deep.`)
      await this.#enter(nested)
      for (const folder of nested) entered.add(folder)
      for (const path of tracked) forced.add(path)
    }
  }

  /** Git looks into any folder that its index has a file in. The next round finds these missing, and drops them. */
  async #enter(folders: Path[]): Promise<void> {
    if (folders.length === 0) return
    const blob = await this.#store.objects.write('blob', Buffer.alloc(0))
    await this.#setEntries(folders.map((folder) => `${FILE} ${blob}\t${folder}/.agent-team-was-here`))
  }

  async add(paths: Path[]): Promise<void> {
    if (paths.length === 0) return
    await this.git(['update-index', '--add', '--remove', '--replace', '-z', '--stdin'], { input: asRecords(paths) })
  }

  async drop(paths: Path[]): Promise<void> {
    const none = '0'.repeat(this.#store.repository.hash === 'sha1' ? 40 : 64)
    await this.#setEntries(paths.map((path) => `0 ${none}\t${path}`))
  }

  async #setEntries(records: string[]): Promise<void> {
    if (records.length > 0) await this.git(['update-index', '-z', '--index-info'], { input: asRecords(records) })
  }
}

const markOf = (tree: string) => commitOf(tree, undefined, 0, 'Snapshot')
const isAlwaysIgnored = (path: Path) => ALWAYS_IGNORED.some((name) => path === name || path.endsWith(`/${name}`))

/** The same files and folders without `holes`. A folder with a hole in it gives way to what else it holds. */
export function splitAround(root: string, paths: Path[], holes: Iterable<Path>): Path[] {
  const gaps = new Set(holes)
  const above = new Set([...gaps].flatMap(foldersOf))
  const split = (path: Path): Path[] => {
    if (isCovered(path, gaps)) return []
    if (!above.has(path) || !statIn(root, path)?.isDirectory()) return [path]
    return childrenOf(root, path).flatMap(({ name }) => split(below(path, name)))
  }
  return paths.flatMap(split)
}
