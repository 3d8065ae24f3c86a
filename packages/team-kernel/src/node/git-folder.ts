import {
  appendFileSync,
  closeSync,
  constants,
  existsSync,
  lstatSync,
  mkdirSync,
  openSync,
  readFileSync,
  statSync,
} from 'node:fs'
import { dirname, join, relative, resolve, sep } from 'node:path'
import { OWN_FILE } from './disk.ts'

// Git is never run from here, so nothing in a repository's configuration can execute.

/** The top of the working tree that holds `folder`, which is a real path. An empty `.git` makes none. */
export function treeAround(folder: string): string | undefined {
  const dotGit = join(folder, '.git')
  if (existsSync(dotGit) && (isFile(dotGit) || existsSync(join(dotGit, 'HEAD')))) return folder
  return dirname(folder) === folder ? undefined : treeAround(dirname(folder))
}

const isFile = (path: string) => statSync(path, { throwIfNoEntry: false })?.isFile()

/** A submodule's `.git` is a file that names its git folder. That of a linked worktree names the main one in turn. */
function gitFolderOf(tree: string): string {
  const follow = (file: string) => resolve(dirname(file), readFileSync(file, 'utf8').replace(/^gitdir: |[\r\n]+$/g, ''))
  const dotGit = join(tree, '.git')
  const own = isFile(dotGit) ? follow(dotGit) : dotGit
  const common = join(own, 'commondir')
  return isFile(common) ? follow(common) : own
}

/** A reftable does not show its stashes by a file's name, so it is taken to have some. */
export function mayHaveStash(tree: string): boolean {
  const gitFolder = gitFolderOf(tree)
  return ['logs/refs/stash', 'reftable'].some((path) => existsSync(join(gitFolder, path)))
}

/** Has the repository of `tree` ignore the folders in `folder`, by a line that no git command removes. */
export function excludeFoldersIn(tree: string, folder: string): void {
  const path = relative(tree, folder).split(sep).join('/')
  // A pattern cannot hold a line break, but `?` matches one.
  const line = `/${path.replace(/[\\*?[]/g, '\\$&').replace(/[\r\n]/g, '?')}/*/`
  const gitFolder = gitFolderOf(tree)
  if (!existsSync(join(gitFolder, 'HEAD')) || !existsSync(join(gitFolder, 'objects'))) return
  const info = join(gitFolder, 'info')
  const stats = lstatSync(info, { throwIfNoEntry: false })
  if (stats?.isSymbolicLink()) return
  if (!stats) mkdirSync(info)
  const exclude = join(info, 'exclude')
  if (existsSync(exclude) && !isFile(exclude)) return
  const fd = openSync(exclude, OWN_FILE | constants.O_APPEND)
  try {
    const text = readFileSync(fd, 'utf8')
    if (!text.split(/\r?\n/).includes(line)) appendFileSync(fd, `${/[^\n]$/.test(text) ? '\n' : ''}${line}\n`)
  } finally {
    closeSync(fd)
  }
}
