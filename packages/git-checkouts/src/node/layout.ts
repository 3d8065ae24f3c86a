import { existsSync, realpathSync, statSync } from 'node:fs'
import { mkdir } from 'node:fs/promises'
import { homedir } from 'node:os'
import { basename, dirname, join, relative, resolve } from 'node:path'
import type { Checkout } from '../port.ts'
import { childrenOf, digestOf, PRIVATE_FOLDER, readJson, remove, statOf, uniqueName, writeWhole } from './disk.ts'
import { textOf } from './paths.ts'

export const defaultHome = (): string => resolve(process.env.AGENT_TEAM_HOME || join(homedir(), '.agent-team'))

/** Follows the links in as much of the path as exists. */
export function realPathOf(path: string): string {
  try {
    return realpathSync.native(path)
  } catch {
    return dirname(path) === path ? path : join(realPathOf(dirname(path)), basename(path))
  }
}

/** The nearest folder with a repository, going up. An empty `.git`, as Codex's sandbox leaves in `/tmp`, is none. */
export function topOf(folder: string): string | undefined {
  const dotGit = join(folder, '.git')
  if (existsSync(dotGit) && (statSync(dotGit).isFile() || existsSync(join(dotGit, 'HEAD')))) return folder
  return dirname(folder) === folder ? undefined : topOf(dirname(folder))
}

/** No dot or underscore, so that no tool takes it for a folder to skip. */
const plain = (text: string) => text.replace(/[^A-Za-z0-9]+/g, '-').replace(/^-|-$/g, '')
const folderFor = (text: string, hint = text) => `${plain(hint).slice(0, 16) || 'x'}-${digestOf(text).slice(0, 8)}`

export const subfoldersOf = (folder: string): string[] =>
  childrenOf(folder, '').flatMap((child) => (child.isDirectory() ? [join(folder, textOf(child.name))] : []))

/** A folder's name does not give back the workspace or group that it stands for, so a file in it does. */
export const labelOf = (folder: string): string | undefined => readJson<string>(join(folder, 'label.json'))

async function makeLabelled(folder: string, label: string): Promise<void> {
  if (labelOf(folder) === label) return
  await mkdir(folder, PRIVATE_FOLDER)
  await writeWhole(join(folder, 'label.json'), JSON.stringify(label))
}

export const workspacesIn = (home: string): string => join(home, 'checkouts')
export const groupsIn = (workspaceFolder: string): string[] =>
  subfoldersOf(workspaceFolder).filter((folder) => basename(folder) !== OWN)

const OWN = '.own'

/** One checkout's folders. */
export interface Place {
  /** The copy of the repository's top folder. */
  top: string
  /** The copy of the workspace in it. */
  directory: string
  /** What the member must not write: our git folder and records. */
  own: string
  /** The same for what its group shares. */
  group: string
}

/** Where one workspace's things lie under `home`. */
export class Layout {
  readonly home: string
  readonly workspace: string
  readonly folder: string
  /** What belongs to no group. */
  readonly own: string
  #top: string | undefined

  constructor(home: string, workspace: string) {
    this.home = realPathOf(home)
    this.workspace = realPathOf(workspace)
    this.folder = join(workspacesIn(this.home), folderFor(this.workspace, basename(this.workspace)))
    this.own = join(this.folder, OWN)
  }

  groupFolder(group: string): string {
    return join(this.folder, folderFor(group))
  }

  placeOf({ group, name }: Checkout): Place {
    const source = (this.#top ??= topOf(this.workspace)) ?? this.workspace
    const folder = join(this.groupFolder(group), folderFor(name))
    // Some tools name a project after its folder.
    const title = basename(source)
    const top = join(folder, /^\.|\.git|node_modules|^$/i.test(title) ? plain(title) || 'x' : title)
    const directory = join(top, relative(source, this.workspace))
    return { top, directory, own: join(folder, OWN), group: join(this.groupFolder(group), OWN) }
  }

  async make(group?: string): Promise<void> {
    await makeLabelled(this.folder, this.workspace)
    if (group !== undefined) await makeLabelled(this.groupFolder(group), group)
  }

  /** Gives `work` an empty folder, and deletes it afterwards. */
  async withScratch<T>(work: (folder: string) => Promise<T>): Promise<T> {
    const folder = join(this.own, 'scratch', uniqueName())
    await mkdir(folder, PRIVATE_FOLDER)
    try {
      return await work(folder)
    } finally {
      await remove(folder)
    }
  }

  /** Deletes saved packages and what killed processes left, once they are too old to be in use. */
  async sweep(): Promise<void> {
    for (const [name, days] of Object.entries({ scratch: 1, packages: 14 }))
      for (const folder of subfoldersOf(join(this.own, name)))
        if (Date.now() - (statOf(folder)?.mtimeMs ?? 0) > days * 86_400_000) await remove(folder)
  }
}
