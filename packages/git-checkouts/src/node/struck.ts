// A dependency that is struck from a `package.json` by hand stays installed, so code that still needs it would pass its
// checks, and fail after the user's next install.
import { readlinkSync, statSync } from 'node:fs'
import { childrenOf, readJson, statIn } from './disk.ts'
import { bytesOf, type Objects } from './objects.ts'
import { breathe } from './pace.ts'
import { below, foldersOf, isSafe, nameOf, onDisk, type Path, pathOf } from './paths.ts'
import type { Delta, Entry } from './trees.ts'

type Manifest = Partial<Record<string, object>> | null | undefined

const NEEDS = ['dependencies', 'optionalDependencies', 'peerDependencies']
const PROJECT_NEEDS = [...NEEDS, 'devDependencies']
const PACKAGE_NAME = /^(@[^/]+\/)?[^/@.][^/]*$/

const listedIn = (manifest: Manifest, fields: string[]) =>
  fields.flatMap((field) => Object.keys(manifest?.[field] ?? {}).map(pathOf))

/** The installed packages in `root` that an installer would remove after these changes to the workspace at `prefix`. */
export async function struckPackages(objects: Objects, root: string, prefix: Path, deltas: Delta[]): Promise<Path[]> {
  const struck = new Set<Path>()
  const known = new Map<Path, Set<Path>>()
  for (const { path, before, after } of deltas) {
    if (nameOf(path) !== 'package.json') continue
    const [was, is] = [await dependenciesIn(objects, before), await dependenciesIn(objects, after)]
    for (const name of was?.filter((each) => is && !is.includes(each) && PACKAGE_NAME.test(each)) ?? []) {
      const placeIn = (project: Path) => below(project, `node_modules/${name}`)
      const projects = ['', ...foldersOf(below(prefix, path))].reverse()
      const project = projects.find((folder) => isSafe(placeIn(folder)) && statIn(root, placeIn(folder)))
      if (project === undefined) continue
      const place = placeIn(project)
      const isLink = statIn(root, place)?.isSymbolicLink()
      // pnpm lets a project see only what it lists. Others link each package of a workspace, listed or not.
      if (isLink && !isPnpms(root, project, place)) continue
      const own = listedIn(manifestAt(root, project), PROJECT_NEEDS)
      if (!isLink && !known.has(project)) known.set(project, await neededWith(root, project, own))
      if (isLink ? !own.includes(name) : !known.get(project)?.has(name)) struck.add(place)
    }
  }
  return [...struck]
}

const isPnpms = (root: string, project: Path, link: Path) =>
  readlinkSync(onDisk(root, link)).includes('.pnpm') ||
  ['', ...foldersOf(`${project}/`)].some((folder) => statIn(root, below(folder, 'pnpm-lock.yaml')))

/** Nothing for a manifest that cannot be parsed. */
async function dependenciesIn(objects: Objects, entry: Entry | undefined): Promise<Path[] | undefined> {
  if (!entry) return []
  const text = bytesOf((await objects.read([entry.id])).get(entry.id)).toString()
  try {
    return listedIn(JSON.parse(text) as Manifest, PROJECT_NEEDS)
  } catch {
    return undefined
  }
}

function manifestAt(root: string, folder: Path): Manifest {
  const file = onDisk(root, below(folder, 'package.json')).toString()
  try {
    return statSync(file).isFile() ? readJson<Manifest>(file) : undefined
  } catch {
    return undefined
  }
}

/** The names in `own`, those of linked packages, and all that these need in turn. */
async function neededWith(root: string, project: Path, own: Path[]): Promise<Set<Path>> {
  const needed = new Set(own)
  const needs = new Map<Path, Path[]>()
  const holders = [project]
  for (const holder of holders)
    for (const name of packagesIn(root, below(holder, 'node_modules'))) {
      const folder = below(holder, `node_modules/${name}`)
      const isLink = statIn(root, folder)?.isSymbolicLink()
      needs.set(name, listedIn(manifestAt(root, folder), isLink ? PROJECT_NEEDS : NEEDS).concat(needs.get(name) ?? []))
      if (isLink) needed.add(name)
      // Links further down could lead in a circle.
      if (!isLink || holder === project) holders.push(folder)
      await breathe()
    }
  for (const name of needed) for (const next of needs.get(name) ?? []) needed.add(next)
  return needed
}

const packagesIn = (root: string, folder: Path): Path[] =>
  childrenOf(root, folder)
    .flatMap(({ name }) =>
      name.startsWith('@') ? childrenOf(root, below(folder, name)).map((child) => below(name, child.name)) : name,
    )
    .filter((name) => PACKAGE_NAME.test(name))
