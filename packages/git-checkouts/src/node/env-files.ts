import { readFileSync, statSync } from 'node:fs'
import { join, relative } from 'node:path'
import { parseEnv } from 'node:util'
import { childrenOf } from './disk.ts'
import { exclusionsOf, listIgnored } from './listing.ts'
import { together } from './pace.ts'
import { nameOf, type Path, textOf } from './paths.ts'
import { recordsOf } from './program.ts'
import type { Store } from './store.ts'

const ENV_FILE = /^\.env(?!.*\.(example|sample|template|dist)$)/
const MAX_BYTES = 1_000_000
/** Asking git takes as long as a status, so its answer serves for a while. The files themselves are read each time. */
const LISTING_MS = 10_000

interface Listing {
  untracked: string[]
  tracked: string[]
}

/** Reads the `.env*` files that the user keeps out of their repository. */
export class EnvFiles {
  readonly #workspace: string
  readonly #open: () => Promise<Store>
  #latest: { at: number; listing: Promise<Listing> } | undefined

  constructor(workspace: string, open: () => Promise<Store>) {
    this.#workspace = workspace
    this.#open = open
  }

  /** Outside a repository, those of the workspace's own folder. */
  async variables(): Promise<[name: string, value: string][]> {
    if (!this.#latest || performance.now() - this.#latest.at > LISTING_MS)
      this.#latest = { at: performance.now(), listing: this.#list().catch(() => ({ untracked: [], tracked: [] })) }
    const { untracked, tracked } = await this.#latest.listing
    const files = new Set([...untracked, ...this.#atTop().filter((file) => !tracked.includes(file))])
    return [...files].flatMap(variablesIn)
  }

  #atTop(): string[] {
    try {
      const names = childrenOf(this.#workspace, '').map(({ name }) => textOf(name))
      return names.filter((name) => ENV_FILE.test(name)).map((name) => join(this.#workspace, name))
    } catch {
      return []
    }
  }

  async #list(): Promise<Listing> {
    const store = await this.#open()
    const { git, top, prefix } = store.repository
    const list = (...options: string[]) => recordsOf(git, ['ls-files', '-z', ...options, '--', ':(glob)**/.env*'])
    const envFiles = (paths: Path[]) => paths.filter((path) => ENV_FILE.test(nameOf(path))).map(textOf)
    const [ignored, loose, tracked] = await together([
      listIgnored(store).then(envFiles),
      list('--others', ...exclusionsOf(store)).then(envFiles),
      list().then(envFiles),
    ])
    const untracked = [...ignored, ...loose].map((path) => join(top, path))
    return { untracked, tracked: tracked.map((path) => join(this.#workspace, relative(textOf(prefix), path))) }
  }
}

function variablesIn(file: string): [string, string][] {
  try {
    const stats = statSync(file)
    if (!stats.isFile() || stats.size > MAX_BYTES) return []
    return Object.entries(parseEnv(readFileSync(file, 'utf8'))).map(([name, value = '']) => [name, value])
  } catch {
    // What cannot be read here cannot be read by a member either.
    return []
  }
}
