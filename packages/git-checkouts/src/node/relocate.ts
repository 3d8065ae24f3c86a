import { readFile, readlink, symlink, unlink, writeFile } from 'node:fs/promises'
import { dirname, isAbsolute, join, resolve } from 'node:path'
import { peekAt, remove, walk } from './disk.ts'
import { isBinary } from './merge-text.ts'
import { inParallel } from './pace.ts'
import { onDisk, type Path, pathIn, pathOf, textOf } from './paths.ts'

/** Where installers write absolute paths: shims, scripts, activators and the records of editable installs. */
const HOLDS_PATHS =
  /(^|\/)((\.bin|bin|Scripts)\/[^/]+|pyvenv\.cfg|direct_url\.json|\.modules\.yaml|\.pnpm-workspace-state[^/]*|[^/]+\.(pth|egg-link)|site-packages\/_[^/]*\.py)$/
const INSTALLED_ELSEWHERE = /(^|\/)node_modules\/(?!\.bin\/).*\/bin\/[^/]+$/
const MAX_SCRIPT_BYTES = 1_000_000

export interface Move {
  /** The spellings of the tree that the files came from, the real one first. */
  from: [string, ...string[]]
  to: string
}

/** Makes copied files point at the tree that they are in, wherever they pointed at the one that they came from. */
export async function relocate(move: Move, place: Path): Promise<void> {
  const links: Path[] = []
  const scripts: Path[] = []
  const pointers: Path[] = []
  await walk(move.to, place, (path, kind) => {
    // The `.git` of a worktree or submodule leads to the user's repository.
    if (path.endsWith('/.git') && !kind.isDirectory()) pointers.push(path)
    else if (kind.isSymbolicLink()) links.push(path)
    else if (kind.isFile() && HOLDS_PATHS.test(path) && !INSTALLED_ELSEWHERE.test(path)) scripts.push(path)
  })
  await inParallel(pointers, (path) => remove(move.to, path))
  await inParallel(links, (path) => relink(move, path))
  await inParallel(scripts, (path) => rewrite(move, path))
}

async function relink({ from, to }: Move, path: Path): Promise<void> {
  const link = onDisk(to, path)
  const target = await readlink(link)
  const reached = resolve(dirname(join(from[0], textOf(path))), target)
  const within = from.map((root) => pathIn(root, reached)).find((way) => way !== undefined)
  const here = within === undefined ? reached : join(to, textOf(within))
  if (here === (isAbsolute(target) ? reached : resolve(dirname(join(to, textOf(path))), target))) return
  await unlink(link)
  await symlink(here, link)
}

async function rewrite({ from, to }: Move, path: Path): Promise<void> {
  const file = onDisk(to, path)
  const stats = peekAt(file)
  if (!stats || stats.size > MAX_SCRIPT_BYTES) return
  const data = await readFile(file)
  if (isBinary(data)) return
  const spellings = new Map(
    from.flatMap((root) => [[encodeURI(root), encodeURI(to)] as const, [pathOf(root), pathOf(to)]]),
  )
  const roots = [...spellings.keys()].map((root) => root.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'))
  const pattern = new RegExp(`(?<![\\w.-])(${roots.join('|')})(?![\\w.@+~\\x80-\\xff-])`, 'g')
  const text = data.toString('latin1')
  const moved = text.replace(pattern, (root) => spellings.get(root) ?? root)
  if (moved === text) return
  // Not in place: the file may be read-only, or share its contents with another.
  await unlink(file)
  await writeFile(file, moved, { encoding: 'latin1', mode: stats.mode, flag: 'wx' })
}
