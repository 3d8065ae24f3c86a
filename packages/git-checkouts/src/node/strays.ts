import { existsSync } from 'node:fs'
import { basename, dirname, resolve } from 'node:path'
import { remove } from './disk.ts'
import { defaultHome, groupsIn, labelOf, realPathOf, subfoldersOf, workspacesIn } from './layout.ts'

/** What is kept under `home` for one workspace. */
export interface KeptWorkspace {
  /** Empty if it cannot be told whose the folder is. */
  workspace: string
  /** Whether the workspace has been deleted or moved, or is on a disk that is not mounted. */
  gone: boolean
  folder: string
  /** The groups that have checkouts. `release` deletes those of one. */
  groups: string[]
}

export const groupsOf = (folder: string): string[] =>
  groupsIn(folder)
    .flatMap((group) => labelOf(group) ?? [])
    .sort()

export function keptWorkspaces(home = defaultHome()): KeptWorkspace[] {
  return subfoldersOf(workspacesIn(realPathOf(home))).map((folder) => {
    const workspace = labelOf(folder) ?? ''
    return { workspace, gone: !existsSync(workspace), folder, groups: groupsOf(folder) }
  })
}

/** Deletes a workspace's checkouts, saved packages and indexes. Its snapshots are in its own git folder, and stay. */
export async function removeKept({ folder }: KeptWorkspace): Promise<void> {
  if (basename(dirname(resolve(folder))) !== basename(workspacesIn('')))
    throw new Error(`${folder} is not a folder of checkouts.`)
  await remove(folder)
}
