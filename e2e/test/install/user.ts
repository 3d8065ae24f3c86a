import { execFile } from 'node:child_process'
import { cpSync, realpathSync, writeFileSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { promisify } from 'node:util'
import { CACHE, cached, installDsh, quoted, REPOSITORY, runInstaller, scratchDir } from '@agent-team/testkit'

// Neither is the pinned pnpm, as a user's seldom is. As devDependencies, every install from a git URL would fetch them.
const PNPM = {
  10: { version: '10.34.11', entry: 'bin/pnpm.cjs' },
  11: { version: '11.29.2', entry: 'bin/pnpm.mjs' },
}

/** The program of a user's pnpm, which is installed on first use. */
async function installPnpm(major: keyof typeof PNPM): Promise<string> {
  const { version, entry } = PNPM[major]
  const directory = await cached(join(CACHE, 'tools', `pnpm-${version}`), (target) =>
    runInstaller(
      ['npm', 'install', '--prefix', '.', '--ignore-scripts', '--no-audit', '--no-fund', `pnpm@${version}`],
      target,
    ),
  )
  return realpathSync(join(directory, 'node_modules/pnpm', entry))
}

/** What `npm test`, `pnpm run` and a developer's own DSH add to an environment. */
const NOT_A_USERS = /^(DSH_|DEEPSEEK_|NODE_ENV$|NODE_PATH$|INIT_CWD$|p?npm_(?!config_(registry|cache|userconfig)$))/

function writeProgram(path: string, command: string[]): void {
  writeFileSync(path, `#!/bin/sh\nexec ${command.map(quoted).join(' ')} "$@"\n`, { mode: 0o755 })
}

interface RunOptions {
  cwd?: string
  env?: Record<string, string>
}

/** Someone with a shell in an empty folder, a new DSH home, and none of the checkout's tools but `dsh` and `pnpm`. */
export async function newUser({ pnpm = 10 }: { pnpm?: keyof typeof PNPM } = {}) {
  const folder = scratchDir('user')
  const home = scratchDir('home')
  const bin = scratchDir('bin')
  writeProgram(join(bin, 'dsh'), await installDsh())
  const pnpmProgram = await installPnpm(pnpm)
  writeProgram(join(bin, 'pnpm'), [process.execPath, pnpmProgram])
  const path = (process.env.PATH ?? '').split(delimiter).filter((entry) => !entry.includes('node_modules'))
  const environment = {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !NOT_A_USERS.test(name))),
    PATH: [bin, dirname(process.execPath), ...path].join(delimiter),
    DSH_HOME: home,
    DSH_AGENTS_HOME: join(home, 'agents'),
    AGENT_TEAM_HOME: join(home, 'agent-team'),
    DSH_TELEMETRY_DISABLED: '1',
    // These only save time. pnpm 10 reads npm's names.
    npm_config_prefer_offline: 'true',
    npm_config_update_notifier: 'false',
    npm_config_audit: 'false',
    pnpm_config_prefer_offline: 'true',
    pnpm_config_update_notifier: 'false',
  }

  /** Runs a script that must succeed, and gives its output. */
  async function run(script: string, { cwd = folder, env }: RunOptions = {}): Promise<string> {
    const running = promisify(execFile)('bash', ['-ec', script], { cwd, env: { ...environment, ...env } })
    running.child.stdin?.end()
    const { stdout } = await running.catch((error: Error & { stdout?: string }) => {
      // pnpm and tsc report their errors on stdout.
      throw new Error(`${error.message}\n${error.stdout}`)
    })
    return stdout
  }

  return {
    folder,
    home,
    pnpmProgram,
    run,
    takeRelease: () => cpSync(join(REPOSITORY, 'release'), join(folder, 'release'), { recursive: true }),
  }
}

export type User = Awaited<ReturnType<typeof newUser>>
