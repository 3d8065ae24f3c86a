import { isDependencyFile } from './dependencies.ts'
import { holdsPackages } from './kinds.ts'
import { bytesOf, type Objects } from './objects.ts'
import { below, nameOf, type Path, parentOf } from './paths.ts'
import type { Delta } from './trees.ts'

const SAMPLES = /(^|\/)(examples?|samples?|templates?|(__)?fixtures(__)?|testdata)\//
const PLAIN_FIELD =
  /^(version|description|keywords|author|contributors|license|homepage|repository|bugs|private|type|main|module|types|exports|imports|files|sideEffects|publishConfig|browserslist|jest|prettier|eslintConfig)$/
const INSTALL_SCRIPT = /^((pre|post)?install|prepare)$/
const PLAIN_TABLE = /^\[+(tool\.(ruff|pytest|mypy|pyright|black|isort|coverage|pylint)|lints|profile)\b/
const OWN_TABLE = /^\[(project|package|workspace\.package|tool\.poetry)\]/

type Fields = Record<string, unknown>

const only = (fields: unknown, fits: (name: string) => boolean): Fields =>
  Object.fromEntries(Object.entries(fields ?? {}).filter(([name]) => fits(name)))

/** A manifest or lockfile without what no installer acts on. */
function essenceOf(name: string, text: string): string {
  if (name.endsWith('.toml'))
    return text
      .split(/^(?=\[)/m)
      .filter((table) => !PLAIN_TABLE.test(table))
      .map((table) => (OWN_TABLE.test(table) ? table.replace(/^(version|description) *=.*\n/gm, '') : table).trim())
      .join('\n')
  if (name !== 'package.json' && name !== 'package-lock.json') return text
  try {
    const essence = (fields: Fields = {}) => ({
      ...only(fields, (field) => !PLAIN_FIELD.test(field)),
      scripts: only(fields.scripts, (script) => INSTALL_SCRIPT.test(script)),
    })
    const all = JSON.parse(text) as { packages?: Record<string, Fields> }
    return JSON.stringify({ ...essence(all), packages: { ...all.packages, '': essence(all.packages?.['']) } })
  } catch {
    return text
  }
}

/** The files among a workspace's `deltas` that change what it depends on, relative to `root`. */
export async function dependencyChanges(
  objects: Objects,
  root: string,
  prefix: Path,
  deltas: Delta[],
): Promise<Path[]> {
  const changes = deltas.filter(
    ({ path }) => isDependencyFile(path) && (!SAMPLES.test(path) || holdsPackages(root, below(prefix, parentOf(path)))),
  )
  const blobs = await objects.read(
    changes.flatMap(({ before, after }) => (before && after ? [before.id, after.id] : [])),
  )
  const essence = (path: Path, id: string) => essenceOf(nameOf(path), bytesOf(blobs.get(id)).toString('latin1'))
  return changes
    .filter(({ path, before, after }) => !before || !after || essence(path, before.id) !== essence(path, after.id))
    .map(({ path }) => below(prefix, path))
}
