import { execFile } from 'node:child_process'
import { hash } from 'node:crypto'
import { existsSync } from 'node:fs'
import { cp, mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { homedir } from 'node:os'
import { delimiter, dirname, join, resolve } from 'node:path'
import { promisify } from 'node:util'
import { withLock } from '../lock.ts'
import { chosenVersion, type DshVersion, MANIFESTS, RELEASES } from './releases.ts'

const REPOSITORY = resolve(import.meta.dirname, '../../../..')
const CACHE = join(REPOSITORY, '.cache')
/** A wheel's executable also runs the model's programs, inside a sandbox that has an empty `/tmp`. */
const WHEELS = CACHE.startsWith('/tmp/') ? join(homedir(), '.cache/agent-team') : join(CACHE, 'dsh')
const MANIFEST_FILES = ['package.json', 'pnpm-workspace.yaml', 'pnpm-lock.yaml']

/** Where `npm run pack` leaves the plugin. */
export const PLUGIN_TARBALL = join(REPOSITORY, 'release/dsh-agent-team-web.tgz')

export const PATCH_FILE = 'cordis.patch.yml'

export type Profile = 'web' | 'headless'

const run = promisify(execFile)
const fingerprint = (...contents: (Buffer | string)[]) =>
  hash('sha256', Buffer.concat(contents.map((content) => Buffer.from(content)))).slice(0, 16)

/** Our environment without the caller's own DSH settings and keys, with this Node and the pinned pnpm first on the PATH. */
export function cleanEnvironment(home: string): NodeJS.ProcessEnv {
  const inherited = Object.entries(process.env).filter(([name]) => !/^(DSH_|DEEPSEEK_|NODE_ENV$|NODE_PATH$)/.test(name))
  return {
    ...Object.fromEntries(inherited),
    PATH: [dirname(process.execPath), join(REPOSITORY, 'node_modules/.bin'), process.env.PATH].join(delimiter),
    DSH_HOME: home,
    DSH_AGENTS_HOME: join(home, 'agents'),
    AGENT_TEAM_HOME: join(home, 'agent-team'),
    DSH_TELEMETRY_DISABLED: '1',
  }
}

/** Fills a directory once, however many processes ask. An interrupted attempt is started again. */
async function cached(directory: string, fill: (directory: string) => Promise<unknown>): Promise<string> {
  const marker = join(directory, '.complete')
  if (existsSync(marker)) return directory
  await withLock(`${directory}.lock`, async () => {
    if (existsSync(marker)) return
    await rm(directory, { recursive: true, force: true })
    await mkdir(directory, { recursive: true })
    await fill(directory)
    await writeFile(marker, '')
  })
  return directory
}

async function runInstaller([program, ...args]: Command, directory: string): Promise<void> {
  await run(program, args, { cwd: directory, env: cleanEnvironment(directory) }).catch(
    (error: Error & { stdout?: string }) => {
      // pnpm reports its errors on stdout.
      throw new Error(`${error.message}\n${error.stdout ?? ''}`)
    },
  )
}

export type Command = [program: string, ...args: string[]]

async function installFromNpm(): Promise<Command> {
  const manifests = await Promise.all(MANIFEST_FILES.map((file) => readFile(join(MANIFESTS, file))))
  const directory = await cached(join(CACHE, 'dsh', fingerprint(...manifests)), async (target) => {
    for (const file of MANIFEST_FILES) await cp(join(MANIFESTS, file), join(target, file))
    const pnpm = join(dirname(createRequire(join(REPOSITORY, 'package.json')).resolve('pnpm')), 'bin/pnpm.cjs')
    await runInstaller([process.execPath, pnpm, 'install', '--frozen-lockfile'], target)
  })
  return [process.execPath, join(directory, 'node_modules/@deepseek-ai/dsh/lib/bin.js')]
}

/** The wheel holds DSH as one executable. Python only fetches it, through whatever index the user's pip is set to. */
async function installWheel(version: DshVersion): Promise<Command> {
  const requirements = join(MANIFESTS, `${version}.txt`)
  const directory = await cached(join(WHEELS, `${version}-${fingerprint(await readFile(requirements))}`), (target) => {
    const pip: Command = [process.platform === 'win32' ? 'python' : 'python3', '-m', 'pip', 'install', '--retries=1']
    const pinned = ['--no-deps', '--only-binary=:all:', '--require-hashes', '--quiet', '--requirement', requirements]
    return runInstaller([...pip, ...pinned, '--target', join(target, 'wheel')], target)
  })
  const runtime = join(directory, 'wheel/deepseek_harness_runtime/runtime')
  const executable = (await readdir(runtime)).find((name) => /-runtime-\w+-\w+(\.exe)?$/.test(name))
  if (!executable) throw new Error(`The wheel of DSH ${version} has no executable in ${runtime}.`)
  return [join(runtime, executable)]
}

export interface DshChoice {
  /** A pinned release. Default: `AGENT_TEAM_DSH`, or else the one from npm. */
  version?: DshVersion
  /** The path of another `dsh` binary, which is started as that release is. Default: `AGENT_TEAM_DSH_BIN`. */
  bin?: string
}

/** The command that runs DSH. A pinned release is installed on first use. */
export async function installDsh(choice: DshChoice = {}): Promise<Command> {
  const { version = chosenVersion(), bin = process.env.AGENT_TEAM_DSH_BIN } = choice
  if (bin) return /\.[cm]?[jt]s$/.test(bin) ? [process.execPath, bin] : [bin]
  return RELEASES[version].source === 'npm' ? installFromNpm() : installWheel(version)
}

/** Gives `home` a profile with the plugin, and keeps its patch file. `dsh plugin add` runs once per tarball, and its result is copied. */
export async function installPlugin(dsh: Command, tarball: string, profile: Profile, home: string): Promise<void> {
  if (!existsSync(tarball)) throw new Error(`There is no plugin tarball at ${tarball}. Run \`npm run pack\` first.`)
  const bytes = await readFile(tarball)
  const template = await cached(join(CACHE, 'profiles', `${profile}-${fingerprint(bytes, ...dsh)}`), async (target) => {
    const copy = join(target, 'plugin.tgz')
    await writeFile(copy, bytes)
    await runInstaller([...dsh, 'plugin', '--profile', profile, 'add', copy, '--prefer-offline'], target)
  })
  const destination = join(home, 'profiles', profile)
  await mkdir(destination, { recursive: true })
  for (const name of await readdir(destination))
    if (name !== PATCH_FILE) await rm(join(destination, name), { recursive: true })
  await cp(join(template, 'profiles', profile), destination, { recursive: true, verbatimSymlinks: true, force: false })
}
