import {
  closeSync,
  constants,
  existsSync,
  lstatSync,
  mkdirSync,
  openSync,
  readFileSync,
  realpathSync,
  rmdirSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { discard, FILE_MODE, FOLDER_MODE, OWN_FILE } from './disk.ts'
import { excludeFoldersIn, mayHaveStash, treeAround } from './git-folder.ts'
import { ARCHIVE, foldersIn, LIBRARY_FILE, LOCAL, LOCKS, ORIGINALS, TEAM_FILE } from './layout.ts'

const GITIGNORE = '# Teams are local to this checkout.\n*\n'
const EARLIER_GITIGNORE = `# Teams are local to this checkout. The practice library may be committed.\n*\n!/${LIBRARY_FILE}\n`
const HEAD = 'ref: refs/heads/agent-team-marker\n'
const OWN_FOLDERS = [ARCHIVE, LOCAL, LOCKS, ORIGINALS]

/**
 * Keeps the state from `git clean`, `git stash`, `git add` and `npm pack`. Git neither cleans nor stashes a nested
 * repository, so each folder of ours is marked as an empty one. A marker on the state folder itself would not do: git
 * overlooks it once any file in there is tracked, and editors would list it.
 *
 * `newFolder` is a team's that has no file yet. Never fails, as a team can work unshielded and each write tries again.
 */
export function shieldFromGit(stateDir: string, newFolder?: string): void {
  attempt(() => {
    const real = realpathSync.native(stateDir)
    const tree = treeAround(real)
    const gitignore = join(stateDir, '.gitignore')
    const rules = textOf(gitignore)
    // `git stash -a` takes the file away, and `git stash pop` fails if one has taken its place.
    const stashed = rules === '' && tree && isMarked(join(stateDir, LOCKS)) && mayHaveStash(tree)
    const ours = rules === '' || rules === EARLIER_GITIGNORE
    if (ours && !stashed) attempt(() => write(gitignore, GITIGNORE))
    // A state folder that is a repository of its own is there to be committed.
    const wanted = tree !== undefined && tree !== real && (ours || hidesEveryFolder(rules))
    // First, because `git add -A` fails on a marker that is not ignored.
    if (wanted) attempt(() => excludeFoldersIn(tree, real))
    for (const name of foldersIn(stateDir)) {
      const folder = join(stateDir, name)
      if (isMarked(folder) === wanted) continue
      // A state folder of the user's choice may hold folders of theirs.
      if (name !== newFolder && !OWN_FOLDERS.includes(name) && !existsSync(join(folder, TEAM_FILE))) continue
      if (wanted) attempt(() => mark(folder))
      else unmark(folder)
    }
  })
}

/** Takes a marker away. A real repository in its place stays. */
export function unmark(folder: string): void {
  attempt(() => {
    const marker = join(folder, '.git')
    if (!lstatSync(marker, { throwIfNoEntry: false })?.isDirectory() || textOf(join(marker, 'HEAD')) !== HEAD) return
    rmdirSync(join(marker, 'objects'))
    discard(marker)
    discard(join(folder, '.gitignore'))
  })
}

function mark(folder: string): void {
  const marker = join(folder, '.git')
  // npm reads no `info/exclude`, and the state folder's own `.gitignore` can be cleaned away.
  if (textOf(join(folder, '.gitignore')) === '') write(join(folder, '.gitignore'), GITIGNORE)
  // Not recursive, which would bring back a folder that has just been archived or deleted.
  for (const path of [marker, join(marker, 'objects'), join(marker, 'refs')]) {
    const stats = lstatSync(path, { throwIfNoEntry: false })
    if (!stats) mkdirSync(path, FOLDER_MODE)
    else if (!stats.isDirectory()) return
  }
  if (textOf(join(marker, 'HEAD')) === '') write(join(marker, 'HEAD'), HEAD)
}

/** `HEAD` is written last, and a copy may have dropped the empty folders. */
const isMarked = (folder: string): boolean =>
  existsSync(`${folder}/.git/refs`) && Boolean(lstatSync(`${folder}/.git/HEAD`, { throwIfNoEntry: false })?.size)

/** Whether a `.gitignore` ignores everything, but for files that it names. */
function hidesEveryFolder(gitignore = ''): boolean {
  const rules = gitignore.split('\n').map((rule) => rule.trim())
  return rules.includes('*') && rules.every((rule) => !rule.startsWith('!') || /^!\/?[\w-]*\.\w+$/.test(rule))
}

/** Empty for a missing file, and nothing for a link or whatever else is not a file. */
function textOf(path: string): string | undefined {
  const stats = lstatSync(path, { throwIfNoEntry: false })
  if (!stats) return ''
  return stats.isFile() ? readFileSync(path, 'utf8') : undefined
}

function write(path: string, text: string): void {
  const fd = openSync(path, OWN_FILE | constants.O_TRUNC, FILE_MODE)
  try {
    writeFileSync(fd, text)
  } finally {
    closeSync(fd)
  }
}

function attempt(step: () => void): void {
  try {
    step()
  } catch {
    // The next write tries again.
  }
}
