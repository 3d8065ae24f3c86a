// What the usual tools need to work where the user's home is read-only.
import { existsSync, globSync } from 'node:fs'
import { homedir } from 'node:os'
import { delimiter, join } from 'node:path'
import { shellLine } from '@agent-team/team-runtime/node'

/** The user's own caches stay read-only, for they hold code that later runs in no sandbox. */
const CACHES = {
  XDG_CACHE_HOME: 'xdg',
  npm_config_cache: 'npm',
  PNPM_HOME: 'pnpm',
  YARN_CACHE_FOLDER: 'yarn',
  YARN_GLOBAL_FOLDER: 'yarn-global',
  BUN_INSTALL_CACHE_DIR: 'bun',
  COREPACK_HOME: 'corepack',
  DENO_DIR: 'deno',
  PIP_CACHE_DIR: 'pip',
  UV_CACHE_DIR: 'uv',
  POETRY_CACHE_DIR: 'poetry',
  GOCACHE: 'go-build',
  GOPATH: 'go',
  GOMODCACHE: 'go/pkg/mod',
  CARGO_HOME: 'cargo',
  GRADLE_USER_HOME: 'gradle',
  COMPOSER_CACHE_DIR: 'composer',
}

/** Programs that tests find in the user's cache, and would miss in ours. */
const INSTALLED = { PLAYWRIGHT_BROWSERS_PATH: 'ms-playwright', CYPRESS_CACHE_FOLDER: 'Cypress' }

/** These tools keep their settings, such as a registry's address, in the folder of their cache. */
const SETTINGS = [
  { variable: 'CARGO_HOME', usual: '.cargo', files: ['config.toml', 'config', 'credentials.toml'] },
  { variable: 'GRADLE_USER_HOME', usual: '.gradle', files: ['gradle.properties', 'init.gradle', 'init.d'] },
] as const

/** Outside a virtual environment pip then installs into `packages`. That would hide what `pip --user` has installed. */
function pythonVariables(packages: string, { PYTHONUSERBASE, PATH }: NodeJS.ProcessEnv): Record<string, string> {
  const hasOwn = PYTHONUSERBASE || globSync(['.local/lib/python*', 'Library/Python'], { cwd: homedir() }).length > 0
  return hasOwn ? {} : { PYTHONUSERBASE: packages, PATH: [PATH, join(packages, 'bin')].filter(Boolean).join(delimiter) }
}

/** To be set over `env`. `packages` is one checkout's alone, for an editable install leads to its code. */
export function toolVariables(caches: string, packages: string, env: NodeJS.ProcessEnv): Record<string, string> {
  const usersCache = env.XDG_CACHE_HOME || join(homedir(), '.cache')
  const installed = Object.entries(INSTALLED)
    .map(([name, folder]) => [name, join(usersCache, folder)] as const)
    .filter(([name, path]) => !env[name] && existsSync(path))
  return {
    ...Object.fromEntries(Object.entries(CACHES).map(([name, folder]) => [name, join(caches, folder)])),
    ...Object.fromEntries(installed),
    ...pythonVariables(packages, env),
  }
}

/** pyenv fails a `pip install` that has worked if it cannot write its shims, so pip is called without them. */
const PAST_PYENV = `case $(command -v pip) in *pyenv/shims/*)
PATH=$(python -c 'import os, sys; print(os.path.dirname(sys.executable))'):$PATH;; esac`

/** Lines of shell to go before `command`. They run inside, for an earlier command may have left links in the caches. */
export function preamble(command: string, caches: string, env: NodeJS.ProcessEnv): string[] {
  const links = SETTINGS.flatMap(({ variable, usual, files }) => {
    const folder = join(caches, CACHES[variable])
    const found = files.map((file) => join(env[variable] || join(homedir(), usual), file)).filter(existsSync)
    return found.length > 0
      ? `${shellLine('mkdir', '-p', folder)}; ${shellLine('ln', '-s', ...found, folder)} 2>/dev/null`
      : []
  })
  // No variable keeps pnpm from asking before it replaces packages that came from the user's store.
  const pnpm = shellLine(
    'pnpm',
    '--config.confirmModulesPurge=false',
    `--config.storeDir=${join(caches, 'pnpm/store')}`,
  )
  return [...links, `pnpm() { command ${pnpm} "$@"; }`, ...(/\bpip3?\b/.test(command) ? [PAST_PYENV] : [])]
}
