import { execFileSync, spawnSync } from 'node:child_process'
import {
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { onTestFinished, vi } from 'vitest'
import { GitCheckouts, type GitCheckoutsOptions } from '../src/node/index.ts'
import type { Capture, CaptureOptions, Change, Contents } from '../src/port.ts'

/** Text, a link, a program, or `null` for no file. */
export type Files = Record<string, string | { link: string } | { program: string } | null>

export function put(root: string, files: Files): void {
  for (const [path, content] of Object.entries(files)) {
    const file = join(root, path)
    if (typeof content !== 'string') rmSync(file, { recursive: true, force: true })
    if (content === null) continue
    mkdirSync(dirname(file), { recursive: true })
    if (typeof content === 'string') writeFileSync(file, content)
    else if ('link' in content) symlinkSync(content.link, file)
    else writeFileSync(file, content.program, { mode: 0o755 })
  }
}

/** All that is in a folder but for `.git`. An empty folder is listed with a slash. */
export function filesIn(root: string, folder = ''): Files {
  const names = readdirSync(join(root, folder)).filter((name) => name !== '.git')
  const files: Files = folder && names.length === 0 ? { [`${folder}/`]: '' } : {}
  for (const name of names) {
    const path = folder ? `${folder}/${name}` : name
    const file = join(root, path)
    const stats = lstatSync(file)
    if (stats.isDirectory()) Object.assign(files, filesIn(root, path))
    else if (stats.isSymbolicLink()) files[path] = { link: readlinkSync(file) }
    else files[path] = stats.mode & 0o100 ? { program: readFileSync(file, 'utf8') } : readFileSync(file, 'utf8')
  }
  return files
}

export const read = (root: string, path: string): string | undefined =>
  existsSync(join(root, path)) ? readFileSync(join(root, path), 'utf8') : undefined

export function git(cwd: string, ...args: string[]): string {
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('GIT_')))
  const settings = ['user.name=User', 'user.email=user@example.com', 'protocol.file.allow=always', 'gc.auto=0']
  return execFileSync('git', [...settings.flatMap((setting) => ['-c', setting]), ...args], {
    cwd,
    env: { ...env, GIT_CONFIG_NOSYSTEM: '1', GIT_EDITOR: 'true' },
    encoding: 'utf8',
    stdio: 'pipe',
  }).trimEnd()
}

export function commitAll(root: string, message = 'Commit'): void {
  git(root, 'add', '-A')
  git(root, 'commit', '-q', '--allow-empty', '-m', message)
}

export function makeRepository(root: string, files: Files | undefined, ...options: string[]): string {
  mkdirSync(root, { recursive: true })
  git(root, 'init', '-q', '--template=', '-b', 'main', ...options)
  if (!files) return root
  put(root, files)
  commitAll(root, 'First')
  return root
}

/** Root may read and write anything, so a test of permissions runs as somebody else. */
export async function withPermissions(
  root: string,
  skip: (why: string) => void,
  test: () => Promise<void>,
): Promise<void> {
  if (process.geteuid?.() !== 0) return test()
  execFileSync('chown', ['-hR', '65534', root])
  process.seteuid?.(65534)
  try {
    if (spawnSync('git', ['--version']).status !== 0) skip('This git cannot find its libraries as another user.')
    await test()
  } finally {
    process.seteuid?.(0)
  }
}

export const lines = (...all: (string | number)[]): string => `${all.join('\n')}\n`
export const pathsOf = ({ files }: Capture): string[] => files.map(({ path }) => path)

export const ADA = { group: 'team', name: 'ada' }
export const BOB = { group: 'team', name: 'bob' }

/** A user with a home folder of their own, and a repository in which `committed` is the first commit. */
export class World {
  readonly root = mkdtempSync(join(realpathSync(tmpdir()), 'checkouts-'))
  readonly home = join(this.root, 'home')
  readonly top = join(this.root, 'project')
  workspace = this.top
  checkouts: GitCheckouts
  #writes = 0

  constructor(committed?: Files, ...initOptions: string[]) {
    onTestFinished(() => {
      vi.unstubAllEnvs()
      rmSync(this.root, { recursive: true, force: true })
    })
    vi.stubEnv('HOME', join(this.root, 'user'))
    vi.stubEnv('XDG_CONFIG_HOME', '')
    makeRepository(this.top, committed, ...initOptions)
    this.checkouts = this.open()
  }

  /** Opens the workspace, or another one, as a new process would. */
  open(options: Partial<GitCheckoutsOptions> = {}): GitCheckouts {
    this.workspace = options.workspace ?? this.workspace
    return (this.checkouts = new GitCheckouts({ workspace: this.workspace, home: this.home, ...options }))
  }

  git(...args: string[]): string {
    return git(this.workspace, ...args)
  }

  put(files: Files): void {
    put(this.workspace, files)
  }

  files(): Files {
    return filesIn(this.workspace)
  }

  /** Prepares a checkout from the user's tree as it is, and gives its directory. */
  async start(checkout = ADA, contents: Partial<Contents> = {}): Promise<string> {
    await this.checkouts.prepare(checkout, { start: contents.start ?? (await this.checkouts.snapshot()), ...contents })
    return this.checkouts.directoryOf(checkout)
  }

  async task(files: Files, options?: CaptureOptions, checkout = ADA): Promise<Capture> {
    put(await this.start(checkout), files)
    return this.checkouts.capture(checkout, options)
  }

  async land(change: Change, include?: string[]): Promise<Change> {
    const from = await this.checkouts.snapshot(include)
    const { snapshot: to, conflicts } = await this.checkouts.merge(from, change)
    if (conflicts.length > 0) throw new Error(`Conflicts in ${conflicts.join()}.`)
    const { blocked } = await this.checkouts.write(`write ${++this.#writes}`, { from, to })
    if (blocked.length > 0) throw new Error(`Blocked by ${blocked.join()}.`)
    return { from, to }
  }

  /** The paths in a snapshot. Default: one taken now. */
  async listing(snapshot?: string): Promise<string[]> {
    const to = snapshot ?? (await this.checkouts.snapshot())
    const from = this.git('hash-object', '-t', 'tree', '/dev/null')
    return (await this.checkouts.files({ from, to })).map(({ path }) => path)
  }
}
