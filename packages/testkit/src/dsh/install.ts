import { existsSync } from 'node:fs'
import { cp, mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises'
import { homedir } from 'node:os'
import { delimiter, dirname, join } from 'node:path'
import { CACHE, type Command, cached, fingerprint, installPinned, REPOSITORY, runInstaller } from '../cache.ts'
import { chosenVersion, type DshVersion, MANIFESTS, RELEASES } from './releases.ts'

/** A wheel's executable also runs the model's programs, inside a sandbox that has an empty `/tmp`. */
const WHEELS = CACHE.startsWith('/tmp/') ? join(homedir(), '.cache/agent-team') : join(CACHE, 'dsh')

/** Where `npm run pack` leaves the plugin. */
export const PLUGIN_TARBALL = join(REPOSITORY, 'release/dsh-agent-team-web.tgz')

export const PATCH_FILE = 'cordis.patch.yml'

export type Profile = 'web' | 'headless'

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

async function installFromNpm(): Promise<Command> {
  const modules = await installPinned('dsh', MANIFESTS, cleanEnvironment)
  return [process.execPath, join(modules, '@deepseek-ai/dsh/lib/bin.js')]
}

/** The wheel holds DSH as one executable. Python only fetches it, through whatever index the user's pip is set to. */
async function installWheel(version: DshVersion): Promise<Command> {
  const requirements = join(MANIFESTS, `${version}.txt`)
  const directory = await cached(join(WHEELS, `${version}-${fingerprint(await readFile(requirements))}`), (target) => {
    const pip: Command = [process.platform === 'win32' ? 'python' : 'python3', '-m', 'pip', 'install', '--retries=1']
    const pinned = ['--no-deps', '--only-binary=:all:', '--require-hashes', '--quiet', '--requirement', requirements]
    return runInstaller([...pip, ...pinned, '--target', join(target, 'wheel')], target, cleanEnvironment(target))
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

/** A home whose profile has the plugin. `dsh plugin add` runs once per tarball, and may need the registry. */
export async function homeWithPlugin(dsh: Command, tarball: string, profile: Profile): Promise<string> {
  if (!existsSync(tarball)) throw new Error(`There is no plugin tarball at ${tarball}. Run \`npm run pack\` first.`)
  const bytes = await readFile(tarball)
  return cached(join(CACHE, 'profiles', `${profile}-${fingerprint(bytes, ...dsh)}`), async (target) => {
    const copy = join(target, 'plugin.tgz')
    await writeFile(copy, bytes)
    const add: Command = [...dsh, 'plugin', '--profile', profile, 'add', copy, '--prefer-offline']
    await runInstaller(add, target, cleanEnvironment(target))
  })
}

/** Gives `home` a profile with the plugin, and keeps its patch file. */
export async function installPlugin(dsh: Command, tarball: string, profile: Profile, home: string): Promise<void> {
  const template = await homeWithPlugin(dsh, tarball, profile)
  const destination = join(home, 'profiles', profile)
  await mkdir(destination, { recursive: true })
  for (const name of await readdir(destination))
    if (name !== PATCH_FILE) await rm(join(destination, name), { recursive: true })
  await cp(join(template, 'profiles', profile), destination, { recursive: true, verbatimSymlinks: true, force: false })
}
