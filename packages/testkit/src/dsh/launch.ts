import { spawn } from 'node:child_process'
import { existsSync } from 'node:fs'
import { mkdir, rename, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { afterOurExit, scratchDir } from '../cleanup.ts'
import { killTree } from '../processes.ts'
import { cleanEnvironment, type DshChoice, installDsh, installPlugin, PATCH_FILE, type Profile } from './install.ts'
import { chosenVersion, type PatchRow, RELEASES, type Release } from './releases.ts'

export interface DshOptions extends DshChoice {
  /** The model server. `'real'` passes on the caller's `DEEPSEEK_*` variables instead, and so reaches the network. */
  model: { url: string } | 'real'
  /** The path of a plugin tarball. */
  plugin?: string
  /** The plugin's configuration. */
  config?: Record<string, unknown>
  /** More rows for the profile's `cordis.patch.yml`. Without these or `config`, that file is left as it is. */
  patch?: PatchRow[]
  /** The agent preset of new sessions. Headless has only `standard` and `code`, which later lines call `ptc`. */
  preset?: string
  /** Scratch directories by default. */
  workspace?: string
  home?: string
  env?: Record<string, string>
}

export interface DshProcess {
  pid: number
  stdout: string
  stderr: string
  running: boolean
  /** The exit code, or null after a signal. */
  exited: Promise<number | null>
  /** Asks it to shut down, and kills it if it has not within five seconds. */
  stop: () => Promise<void>
  /** `kill -9`. */
  kill: () => Promise<void>
}

const PLUGIN_ID = 'agent-team-web'

/** The variables that point DSH at a scripted model. */
export const environmentFor = ({ url }: { url: string }) => ({
  DEEPSEEK_API_KEY: 'scripted',
  DEEPSEEK_BASE_URL: url,
  DEEPSEEK_SEARCH_BASE_URL: url,
})

const realEnvironment = () =>
  Object.fromEntries(Object.entries(process.env).filter(([name]) => name.startsWith('DEEPSEEK_')))

function startProcess(program: string, args: string[], cwd: string, env: NodeJS.ProcessEnv): DshProcess {
  // On Windows a child that is not detached ends with its parent.
  const child = spawn(program, args, {
    cwd,
    env,
    detached: process.platform !== 'win32',
    stdio: ['ignore', 'pipe', 'pipe'],
  })
  const { pid } = child
  if (pid === undefined) {
    child.on('error', () => {})
    throw new Error(`DSH could not be started: check that ${program} and ${cwd} exist.`)
  }
  // SIGTERM first, so that DSH ends the shells it started.
  const callOff = afterOurExit('kill -TERM -"$1"; sleep 0.8; kill -KILL -"$1"', String(pid))
  child.on('exit', () => {
    started.running = false
    callOff()
  })
  const started: DshProcess = {
    pid,
    stdout: '',
    stderr: '',
    running: true,
    exited: new Promise((resolve) => child.on('close', resolve)),
    async stop() {
      child.kill('SIGTERM')
      const patience = setTimeout(() => void started.kill(), 5000)
      await started.exited
      clearTimeout(patience)
    },
    async kill() {
      if (started.running) killTree(pid)
      await started.exited
    },
  }
  child.stdout.setEncoding('utf8').on('data', (text: string) => (started.stdout += text))
  child.stderr.setEncoding('utf8').on('data', (text: string) => (started.stderr += text))
  return started
}

/** Sets up a home and a workspace, and returns the way to start DSH on them any number of times. */
export async function prepareLaunch(profile: Profile, options: DshOptions) {
  const { home = scratchDir('home'), workspace = scratchDir('workspace'), version = chosenVersion(), model } = options
  const release: Release = RELEASES[version]
  const presetName = (preset?: string) => (preset === 'code' ? release.codePreset : preset)
  const dsh = await installDsh(options)
  if (options.plugin) await installPlugin(dsh, options.plugin, profile, home)

  const profileDirectory = join(home, 'profiles', profile)
  await mkdir(profileDirectory, { recursive: true })
  const ownRows = release.rows?.(profile, model === 'real' ? undefined : model.url) ?? []
  if (profile === 'web' && options.preset)
    ownRows.push({ id: release.presetRow, config: { default: presetName(options.preset) } })
  // JSON is YAML. These go beside the profile's own patch file, in which 0.2.1 keeps what the user saves in Settings.
  const overlay = join(home, `${profile}.patch.yml`)
  await writeFile(overlay, JSON.stringify(ownRows))
  /** In one step, for DSH applies the file while it runs. */
  async function writePatch(rows: PatchRow[]): Promise<void> {
    const staged = join(home, 'next.patch.yml')
    await writeFile(staged, JSON.stringify(rows, null, 2))
    await rename(staged, join(profileDirectory, PATCH_FILE))
  }
  const { config, patch } = options
  if (config || patch) await writePatch([...(config ? [{ id: PLUGIN_ID, config }] : []), ...(patch ?? [])])
  const settings = join(home, 'settings.yaml')
  if (release.settings && !existsSync(settings)) await writeFile(settings, release.settings)

  const env = {
    ...cleanEnvironment(home),
    ...release.env,
    ...(model === 'real' ? realEnvironment() : environmentFor(model)),
    ...(profile === 'headless' && options.preset === 'code' && { DSH_TOOLS_MODE: release.codePreset }),
    ...options.env,
  }
  const [program, ...leading] = dsh
  const start = (args: string[]) =>
    startProcess(program, [...leading, '--profile', profile, '--patch', overlay, ...args], workspace, env)
  return { home, workspace, start, writePatch, presetName }
}
