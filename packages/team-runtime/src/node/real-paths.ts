import { lstatSync, readlinkSync, realpathSync, type Stats } from 'node:fs'
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path'

/** What is at a path, a link not followed. A model's words need not be a valid path. */
export function entryAt(path: string): Stats | undefined {
  try {
    return lstatSync(path, { throwIfNoEntry: false })
  } catch {
    return undefined
  }
}

const MAX_LINKS = 16

/** Follows the links in as much of an absolute path as exists, and those to what does not exist yet. */
export const realPath = (path: string): string => follow(path, MAX_LINKS)

function follow(path: string, links: number): string {
  try {
    return realpathSync.native(path)
  } catch {
    const parent = dirname(path)
    if (parent === path) return path
    const folder = follow(parent, links)
    const target = links > 0 && entryAt(path)?.isSymbolicLink() && readlinkSync(path)
    return target ? follow(resolve(folder, target), links - 1) : join(folder, basename(path))
  }
}

/** Where a real path lies in a real folder, with forward slashes; nothing if it lies outside. */
export function placeIn(folder: string, path: string): string | undefined {
  const place = relative(folder, path)
  const parts = place.split(sep)
  return isAbsolute(place) || parts[0] === '..' ? undefined : parts.join('/')
}
