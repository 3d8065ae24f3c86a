import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { constants } from 'node:os'
import { basename, delimiter, dirname, join, resolve } from 'node:path'

export const ROOT = resolve(import.meta.dirname, '..')

export interface WorkspacePackage {
  /** Relative to the root, such as `packages/scheduler`. */
  path: string
  folder: string
  name: string
  private?: boolean
  scripts?: Record<string, string>
}

export function workspacePackages(): WorkspacePackage[] {
  const nested = ['packages', 'apps'].flatMap((group) =>
    readdirSync(join(ROOT, group)).map((folder) => `${group}/${folder}`),
  )
  return [...nested, 'examples', 'e2e', 'bench']
    .filter((path) => existsSync(join(ROOT, path, 'package.json')))
    .map((path) => {
      const manifest = JSON.parse(readFileSync(join(ROOT, path, 'package.json'), 'utf8')) as WorkspacePackage
      return { ...manifest, path, folder: basename(path) }
    })
}

export interface RunOptions {
  cwd?: string
  env?: Record<string, string>
  /** When the output is shown: as it comes, unless this says otherwise. */
  show?: 'afterwards' | 'on-failure'
}

function spawnOptions({ cwd = '.', env }: RunOptions) {
  const PATH = [dirname(process.execPath), join(ROOT, 'node_modules/.bin'), process.env.PATH].join(delimiter)
  return {
    cwd: join(ROOT, cwd),
    env: { ...process.env, PATH, TURBO_TELEMETRY_DISABLED: '1', STORYBOOK_DISABLE_TELEMETRY: '1', ...env },
    // On Windows these tools are .cmd files.
    shell: process.platform === 'win32',
  }
}

/** What one of the workspace's tools prints. Throws if it fails. */
export const outputOf = (tool: string, args: string[], env?: RunOptions['env']): string =>
  execFileSync(tool, args, { ...spawnOptions({ env }), encoding: 'utf8', stdio: 'pipe', maxBuffer: Infinity })

/** Runs one of the workspace's tools, and says whether it succeeded. */
export async function succeeds(
  tool: string,
  args: string[],
  { cwd = '.', env, show }: RunOptions = {},
): Promise<boolean> {
  const child = spawn(tool, args, {
    ...spawnOptions({ cwd, env }),
    stdio: show ? ['ignore', 'pipe', 'pipe'] : 'inherit',
  })
  const output: Buffer[] = []
  for (const stream of [child.stdout, child.stderr]) stream?.on('data', (chunk: Buffer) => output.push(chunk))
  // Ctrl-C reaches the tool by itself. A kill of this process alone would leave it running.
  let killed = false
  const passOn = () => {
    killed = true
    child.kill()
  }
  process.once('SIGTERM', passOn)
  const [code] = (await once(child, 'close')) as [number | null]
  process.off('SIGTERM', passOn)
  if (killed) process.exit(128 + constants.signals.SIGTERM)
  if (code !== 0 || show === 'afterwards') process.stdout.write(Buffer.concat(output))
  if (code !== 0) console.error(`Failed in ${cwd}: ${tool} ${args.join(' ')}`)
  return code === 0
}

/** Runs a tool that must succeed: if it fails, this process ends. */
export async function run(tool: string, args: string[], options?: RunOptions): Promise<void> {
  if (!(await succeeds(tool, args, options))) process.exit(1)
}
