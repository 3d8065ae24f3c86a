import { isLockfile, isManifest } from './dependencies.ts'
import { childrenOf, peekAt } from './disk.ts'
import { below, foldersOf, nameOf, onDisk, type Path, parentOf } from './paths.ts'

/**
 * What an ignored file or folder is. A checkout gets a copy of all but caches, which it keeps for itself because they
 * are large and tied to their path.
 */
export type Kind = 'packages' | 'cache' | 'built' | 'other'

const PACKAGES = /^(node_modules|bower_components|__pypackages__|vendor|Pods|\.pnpm-store|\.yarn|\.pnp\..*)$/
const CACHE =
  /^(__pycache__|\.(pytest|mypy|ruff)_cache|\.(cache|tox|nox|hypothesis|turbo|next|gradle|parcel-cache|vite|nx|eslintcache|stylelintcache|DS_Store))$|\.py[co]$/
const BUILT =
  /^(dist|build|_build|out|lib|bin|obj|target|coverage|htmlcov|site|tmp|logs?|test-results|playwright-report|storybook-static|\.(nyc_output|nuxt|output|svelte-kit|coverage(\..*)?))$|\.(log|tsbuildinfo|egg-info|map|o|a|so|class|tgz)$/
const PROJECT_FILES = ['pyproject.toml', 'setup.py', 'requirements.txt', 'package.json']

/** These count as ignored where no rule says so. */
export const ALWAYS_IGNORED = ['node_modules', '__pycache__']

/** The folders named `node_modules` that hold tracked files, as fixtures do. Only the user's own rules ignore these. */
export const sourceFoldersAmong = (tracked: Path[]): Path[] => [
  ...new Set(
    tracked
      .filter((path) => path.includes('node_modules/'))
      .flatMap((path) => foldersOf(path).filter((folder) => nameOf(folder) === 'node_modules')),
  ),
]

const INSTALLERS_MARKS = [
  '.bin',
  '.package-lock.json',
  '.modules.yaml',
  '.yarn-integrity',
  '.yarn-state.yml',
  'modules.txt',
  'autoload.php',
  'bundle',
]

const holds = (root: string, folder: Path, name: string) => peekAt(onDisk(root, below(folder, name))) !== undefined

const isEnvironment = (root: string, folder: Path): boolean =>
  holds(root, folder, 'pyvenv.cfg') || holds(root, folder, 'conda-meta')

/** The virtual environment that `path` marks, unless that was made right among a project's sources. */
export function environmentMarkedBy(root: string, path: Path): Path | undefined {
  if (!path.endsWith('/pyvenv.cfg')) return undefined
  const folder = parentOf(path)
  return PROJECT_FILES.some((name) => holds(root, folder, name)) ? undefined : folder
}

export const isToolsOwn = (kind: Kind): boolean => kind === 'packages' || kind === 'cache'

/** A folder that is named like one of packages, and holds files but no sign of an installer. */
export const isFilledByHand = (root: string, folder: Path): boolean =>
  /^(node_modules|vendor)$/.test(nameOf(folder)) &&
  !INSTALLERS_MARKS.some((name) => holds(root, folder, name)) &&
  childrenOf(root, folder).some(({ name }) => !name.startsWith('.'))

export const isProject = (root: string, folder: Path): boolean =>
  childrenOf(root, folder).some(({ name }) => isManifest(name))

export const holdsPackages = (root: string, folder: Path): boolean =>
  childrenOf(root, folder).some(({ name }) => kindOf(root, below(folder, name)) === 'packages')

/** A rule such as `lib/` is meant for output, and often catches a new folder of sources. */
export const mayHoldSources = (path: Path): boolean => /(^|\/)(lib|bin|site|src\/(.*\/)?[^./]+)$/.test(path)

export const isCacheName = (name: string): boolean => CACHE.test(name)

export function kindOf(root: string, path: Path): Kind {
  const name = nameOf(path)
  if (isCacheName(name) || isCacheName(nameOf(parentOf(path)))) return 'cache'
  if (PACKAGES.test(name) || /(^|\/)(node_modules|\.yarn)\//.test(path) || isEnvironment(root, path)) return 'packages'
  if (holds(root, path, 'CACHEDIR.TAG') || holds(root, path, 'CMakeCache.txt')) return 'cache'
  return BUILT.test(name) || isLockfile(path) ? 'built' : 'other'
}
