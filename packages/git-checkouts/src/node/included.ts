import { join, posix } from 'node:path'
import picomatch from 'picomatch'
import { detourTo, walk } from './disk.ts'
import { isToolsOwn, kindOf } from './kinds.ts'
import { checkSize } from './limits.ts'
import { breathe, each } from './pace.ts'
import { below, foldersOf, inside, isCovered, isSafe, isWithin, type Path, pathOf, textOf } from './paths.ts'
import { asRecords, recordsOf } from './program.ts'
import type { Store } from './store.ts'
import type { Edits } from './trees.ts'
import type { WorkTree } from './work-tree.ts'

/**
 * The files within `ignored` that `include` names. An entry counts only if it is itself ignored, so that `src` or `**`
 * takes no secret along. The paths given back are relative to the repository's top.
 */
export async function findIncluded(store: Store, files: WorkTree, ignored: Path[], include: string[]): Promise<Path[]> {
  const { prefix } = store.repository
  const isIgnored = new Set(ignored)
  const holdsIgnored = new Set(['', ...ignored.flatMap(foldersOf)])
  const found = new Set<Path>()
  for (const given of ignored.length > 0 ? include : []) {
    await breathe()
    const entry = posix.normalize(given).replace(/\/+$/, '')
    if (!isSafe(pathOf(entry))) continue
    const { base, isGlob } = picomatch.scan(entry, { unescape: true })
    const whole = below(prefix, pathOf(entry))
    const start = isGlob ? below(prefix, pathOf(base)) : whole
    let places: Path[] = []
    if (isCovered(start, isIgnored)) places = [start]
    // A name such as "[id].html" may be meant as it stands.
    else if (isCovered(whole, isIgnored)) places = [whole]
    // A glob counts as ignored if its own text is, and a folder if any new file in it would be, as under `out/*`.
    else if (holdsIgnored.has(start) && (await withRules(files, [isGlob ? whole : `${whole}/*`])).size > 0)
      places = ignored.filter((place) => isWithin(place, start) && !isToolsOwn(kindOf(files.root, place)))
    let fits: picomatch.Matcher | undefined
    for (const place of places)
      await walk(files.root, place, (path, kind) => {
        if (!isSafe(path)) return 'skip'
        if (!kind.isFile() && !kind.isSymbolicLink()) return undefined
        const isMatch = () => (fits ??= picomatch([entry, `${entry}/**`], { dot: true }))(textOf(inside(prefix, path)))
        if (isWithin(path, whole) || isMatch()) found.add(path)
        return undefined
      })
  }
  return [...found].sort()
}

/** Those of the paths that an ignore rule covers, be they tracked or not. */
export async function withRules({ git, root }: WorkTree, paths: Path[]): Promise<Set<Path>> {
  const asked: Path[] = []
  // Git refuses a path that leads through a link, and takes a leading colon for an instruction.
  await each(paths, (path) => detourTo(root, path) === undefined && asked.push(`./${path}`))
  if (asked.length === 0) return new Set()
  const run = { input: asRecords(asked), accept: (code: number) => code === 1 }
  const ruled = await recordsOf(git, ['check-ignore', '--no-index', '-z', '--stdin'], run)
  return new Set(ruled.map((path) => path.slice('./'.length)))
}

/** Stores files that are in no index. */
export async function storeFiles(store: Store, { git, root }: WorkTree, paths: Path[]): Promise<Edits> {
  if (paths.length === 0) return new Map()
  await checkSize(root, paths)
  return store.layout.withScratch(async (scratch) => {
    const env = { GIT_INDEX_FILE: join(scratch, 'index') }
    await git(['update-index', '--add', '--remove', '-z', '--stdin'], { env, input: asRecords(paths) })
    return entriesOf(await recordsOf(git, ['ls-files', '-z', '--stage'], { env }))
  })
}

/** Reads what `ls-files --stage` lists. */
export const entriesOf = (records: string[]): Edits =>
  new Map(
    records.map((record) => {
      const [mode = '', id = ''] = record.split(' ', 2)
      return [record.slice(record.indexOf('\t') + 1), { mode, id }]
    }),
  )

/** The same edits, with paths relative to the workspace. */
export const inWorkspace = (prefix: Path, edits: Edits): Edits =>
  new Map([...edits].map(([path, entry]) => [inside(prefix, path), entry]))
