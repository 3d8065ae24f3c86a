import { isAbsolute, relative, sep } from 'node:path'

/**
 * A path as git has it: relative, with forward slashes, and one character for each byte. A file's name need not be valid
 * UTF-8, and must come back as it was.
 */
export type Path = string

export const pathOf = (text: string): Path => Buffer.from(text).toString('latin1')
export const textOf = (path: Path): string => Buffer.from(path, 'latin1').toString()

/**
 * Bytes as text to show. Unless they are UTF-8 their encoding is unknown, so they are spelled out and none is lost.
 * `cut`: they may end in the middle of a character.
 */
export function readable(bytes: string, cut = false): { text: string; notUtf8?: boolean } {
  const high = /[\x80-\xff]/g
  if (bytes.search(high) < 0) return { text: bytes }
  try {
    const decoder = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true })
    return { text: decoder.decode(Buffer.from(bytes, 'latin1'), { stream: cut }) }
  } catch {
    return { text: bytes.replace(high, (byte) => `\\x${byte.charCodeAt(0).toString(16).toUpperCase()}`), notUtf8: true }
  }
}

export const onDisk = (root: string, path: Path): Buffer => Buffer.from(below(pathOf(root), path), 'latin1')

export const below = (folder: Path, path: Path): Path => (folder && path ? `${folder}/${path}` : folder || path)
export const parentOf = (path: Path): Path => path.slice(0, Math.max(0, path.lastIndexOf('/')))
export const nameOf = (path: Path): string => path.slice(path.lastIndexOf('/') + 1)
export const isWithin = (path: Path, folder: Path): boolean =>
  !folder || path === folder || path.startsWith(`${folder}/`)
export const inside = (folder: Path, path: Path): Path => (folder ? path.slice(folder.length + 1) : path)

/** Outermost first, without the root. */
export function foldersOf(path: Path): Path[] {
  const folders: Path[] = []
  for (let end = path.indexOf('/'); end >= 0; end = path.indexOf('/', end + 1)) folders.push(path.slice(0, end))
  return folders
}

export const isCovered = (path: Path, by: { has(path: Path): boolean }): boolean =>
  by.has(path) || foldersOf(path).some((folder) => by.has(folder))

/** Drops the paths that lie in another. */
export function outermost(paths: Iterable<Path>): Path[] {
  const all = new Set(paths)
  return [...all].filter((path) => !foldersOf(path).some((folder) => all.has(folder))).sort()
}

/** Where an absolute path lies in `root`, if it does. */
export function pathIn(root: string, absolute: string): Path | undefined {
  const way = relative(root, absolute)
  return way === '..' || way.startsWith(`..${sep}`) || isAbsolute(way) ? undefined : pathOf(way.replaceAll(sep, '/'))
}

const SKIPPED_BY_HFS = /[\u200c-\u200f\u202a-\u202e\u206a-\u206f\ufeff]/g

/** False for a path that leaves its root, or that some file system takes for one in `.git`. */
export const isSafe = (path: Path): boolean =>
  textOf(path)
    .replace(SKIPPED_BY_HFS, '')
    .split(/[/\\]/)
    .every((part) => !/^(\.\.?|(\.git|git~1)[. ]*(:.*)?)$/is.test(part)) && !path.split('/').includes('')
