import { statIn } from './disk.ts'
import { below, foldersOf, inside, isWithin, nameOf, type Path, parentOf, textOf } from './paths.ts'

interface Ecosystem {
  manifest: RegExp
  /** The command for each lockfile. */
  locks: Record<string, string>
  /** The command where there is no lockfile. */
  otherwise: (manifest: string) => string
}

const ECOSYSTEMS: Ecosystem[] = [
  {
    manifest: /^(package\.json|pnpm-workspace\.yaml)$/,
    locks: {
      'pnpm-lock.yaml': 'pnpm install',
      'yarn.lock': 'yarn install',
      'bun.lock': 'bun install',
      'bun.lockb': 'bun install',
      'package-lock.json': 'npm install',
      'npm-shrinkwrap.json': 'npm install',
    },
    otherwise: (manifest) => (manifest === 'package.json' ? 'npm install' : 'pnpm install'),
  },
  {
    manifest: /^(pyproject\.toml|setup\.(py|cfg)|Pipfile|requirements[\w.-]*\.txt)$/,
    locks: {
      'uv.lock': 'uv sync',
      'poetry.lock': 'poetry install',
      'pdm.lock': 'pdm install',
      'Pipfile.lock': 'pipenv install',
    },
    otherwise: (manifest) =>
      manifest === 'Pipfile'
        ? 'pipenv install'
        : `pip install ${manifest.endsWith('.txt') ? `-r ${manifest}` : '-e .'}`,
  },
  { manifest: /^go\.mod$/, locks: { 'go.sum': 'go mod download' }, otherwise: () => 'go mod download' },
  { manifest: /^Cargo\.toml$/, locks: { 'Cargo.lock': 'cargo fetch' }, otherwise: () => 'cargo fetch' },
  { manifest: /^Gemfile$/, locks: { 'Gemfile.lock': 'bundle install' }, otherwise: () => 'bundle install' },
  { manifest: /^composer\.json$/, locks: { 'composer.lock': 'composer install' }, otherwise: () => 'composer install' },
]

export const isManifest = (path: Path): boolean => ECOSYSTEMS.some(({ manifest }) => manifest.test(nameOf(path)))

const ecosystemOf = (name: string) =>
  ECOSYSTEMS.find(({ manifest, locks }) => manifest.test(name) || Object.hasOwn(locks, name))

export const isLockfile = (path: Path): boolean => isDependencyFile(path) && !isManifest(path)

export const isDependencyFile = (path: Path): boolean => ecosystemOf(nameOf(path)) !== undefined

/** What to run in the workspace, at `prefix` in `root`, after these files have changed. */
export function installCommand(root: string, prefix: Path, changed: Path[]): string {
  const commands = new Set<string>()
  for (const path of changed) {
    const ecosystem = ecosystemOf(nameOf(path))
    if (!ecosystem) continue
    const locked = ['', ...foldersOf(path)].reverse().flatMap((folder) =>
      Object.entries(ecosystem.locks)
        .filter(([lock]) => statIn(root, below(folder, lock)))
        .map(([, command]) => ({ folder, command })),
    )
    // A lockfile that has just been deleted says nothing of the tool.
    if (!locked[0] && !isManifest(path)) continue
    const { folder, command } = locked[0] ?? { folder: parentOf(path), command: ecosystem.otherwise(nameOf(path)) }
    const way = isWithin(folder, prefix) ? inside(prefix, folder) : inside(folder, prefix).replace(/[^/]+/g, '..')
    commands.add(way ? `(cd ${forShell(textOf(way))} && ${command})` : command)
  }
  return [...commands].join(' && ')
}

const forShell = (path: string) => (/^[\w.][\w./-]*$/.test(path) ? path : `'./${path.replaceAll("'", `'\\''`)}'`)
