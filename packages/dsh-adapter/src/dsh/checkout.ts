// A checkout as DSH meets it.
import { existsSync, mkdirSync, rmdirSync } from 'node:fs'
import { dirname, join, relative, resolve } from 'node:path'
import { placeIn } from './file-tools.ts'

/**
 * Gives the place in a checkout of each real path in the user's tree, and nothing for other paths. `directory` is the
 * checkout's copy of the workspace, which may be a subfolder of the repository.
 */
export function counterparts(workspace: string, directory: string): (path: string) => string | undefined {
  let top = workspace
  while (!existsSync(join(top, '.git')) && dirname(top) !== top) top = dirname(top)
  if (dirname(top) === top) top = workspace
  const copy = resolve(directory, relative(workspace, top))
  return (path) => {
    const place = placeIn(copy, path) === undefined ? placeIn(top, path) : undefined
    return place === undefined ? undefined : join(copy, place)
  }
}

/**
 * Runs `work` with an empty folder in place of a directory that is gone. A finished team has no checkouts, and makes
 * one again at the step of a member that the user writes to. From 0.2.1 DSH fails such a turn before that step.
 */
export async function withStandIn<T>(directory: string, work: () => Promise<T>): Promise<T> {
  const outermost = mkdirSync(directory, { recursive: true, mode: 0o700 })
  try {
    return await work()
  } finally {
    try {
      for (let made = directory; outermost && placeIn(outermost, made) !== undefined; made = dirname(made))
        rmdirSync(made)
    } catch {
      // It has been put to use.
    }
  }
}
