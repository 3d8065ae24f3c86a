import { copyFile, mkdir, rename, stat, utimes, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { inflateSync } from 'node:zlib'
import { alternatesFor, COPIES_IN_CHECKOUT } from './borrowed.ts'
import { readText, remove, statIn } from './disk.ts'
import type { Place } from './layout.ts'
import { commitOf, Objects } from './objects.ts'
import { together } from './pace.ts'
import { isSafe, nameOf, type Path, pathOf } from './paths.ts'
import { asRecords, quoted } from './program.ts'
import { identityOf, type Repository } from './repository.ts'
import { configOf, EXACT_BYTES, type Store } from './store.ts'
import type { WorkTree } from './work-tree.ts'

export interface Start {
  /** The whole repository's tree that `HEAD` is to have. */
  tree: string
  /** Whether the files are other than that. */
  differs: boolean
  /** The files that it lacks. */
  added: Path[]
  rules: string
  /** As `show-ref` lists them. */
  refs: string[]
}

/** The user's `HEAD` and tags. Tools derive a project's version from those. */
export async function refsOf({ git }: Repository): Promise<string[]> {
  const { output } = await git(['show-ref', '--head', '--tags'], { accept: (code) => code === 1 })
  return output.split('\n').filter(Boolean)
}

/** The commit that a checkout starts at, and the user's that it follows. */
export interface Commits {
  start: string
  head: string | undefined
}

const MAX_COMMITS = 200
const MAX_COMMIT_BYTES = 1_000_000

/**
 * Gives the checkout a new repository, which borrows the user's objects and shares nothing else. It is built out of the
 * member's reach, and our git never opens it afterwards.
 */
export async function makeMemberRepository(
  store: Store,
  place: Place,
  files: WorkTree,
  start: Start,
): Promise<Commits> {
  const { repository, objects } = store
  const draft = join(place.own, 'member')
  await remove(draft)
  const { name, email } = identityOf(repository)
  const settings =
    `[core]\n\tautocrlf = false\n[user]\n\tname = ${quoted(name)}\n\temail = ${quoted(email)}\n` +
    '[commit]\n\tgpgSign = false\n[gc]\n\tauto = 0\n[maintenance]\n\tauto = false\n'
  const head = start.refs.find((ref) => ref.endsWith(' HEAD'))?.split(' ')[0]
  const commit = commitOf(start.tree, head, Math.floor(Date.now() / 1000), 'The workspace at the start of this task')
  const id = objects.idOf('commit', commit)
  const refs = [`${id} refs/heads/task`, ...start.refs.filter((ref) => !ref.endsWith(' HEAD'))]
  const shallow = readText(join(repository.commonDir, 'shallow'))
  const contents = {
    HEAD: 'ref: refs/heads/task\n',
    config: pathOf(configOf(repository, settings)),
    'packed-refs': `${refs.join('\n')}\n`,
    'info/attributes': EXACT_BYTES,
    'info/exclude': start.rules,
    'objects/info/alternates': pathOf(`${alternatesFor(store, place).join('\n')}\n`),
    ...(shallow && { shallow }),
  }
  const folders = new Set(['refs', ...Object.keys(contents).map(dirname)])
  await together([...folders].map((folder) => mkdir(join(draft, folder), { recursive: true })))
  await together([
    ...Object.entries(contents).map(([file, text]) => writeFile(join(draft, file), text, 'latin1')),
    new Objects(join(draft, 'objects'), repository.hash, objects.git).write('commit', commit),
    makeIndex(files, join(draft, 'index'), start),
  ])
  if (statIn(place.top, COPIES_IN_CHECKOUT)?.isDirectory())
    await rename(join(place.top, COPIES_IN_CHECKOUT), join(draft, nameOf(COPIES_IN_CHECKOUT)))
  await remove(place.top, '.git')
  await rename(draft, join(place.top, '.git'))
  return { start: id, head }
}

export const hasStash = ({ top }: Place): boolean => statIn(top, '.git/refs/stash') !== undefined

/**
 * Whether the member's `HEAD` has gone to the user's history, as opposed to staying at `start` or committing on top of
 * it. The member's repository is read as plain data, and one that cannot be read says no.
 */
export function isRewound({ top }: Place, start: string): boolean {
  const read = (path: string) => {
    const stats = isSafe(path) ? statIn(top, `.git/${path}`) : undefined
    return stats?.isFile() && stats.size < MAX_COMMIT_BYTES ? readText(join(top, '.git', path), 'latin1') : undefined
  }
  try {
    const head = read('HEAD')?.trim() ?? ''
    const ref = /^ref: (.+)$/.exec(head)?.[1]
    const packed = () =>
      read('packed-refs')
        ?.split('\n')
        .find((line) => line.endsWith(` ${ref}`))
    let id = /^[0-9a-f]{40,64}/.exec(ref ? (read(ref) ?? packed() ?? '') : head)?.[0]
    for (let count = 0; id && id !== start && count < MAX_COMMITS; count++) {
      // The member's own commits lie loose in its repository, unless it has packed them.
      const loose = read(`objects/${id.slice(0, 2)}/${id.slice(2)}`)
      if (!loose) return read(`objects/${start.slice(0, 2)}/${start.slice(2)}`) !== undefined
      const commit = inflateSync(Buffer.from(loose, 'latin1'), { maxOutputLength: MAX_COMMIT_BYTES })
      id = /^parent ([0-9a-f]{40,64})$/m.exec(commit.toString('latin1'))?.[1]
    }
  } catch {
    // The member may have left anything there.
  }
  return false
}

async function makeIndex(files: WorkTree, index: string, { tree, differs, added }: Start): Promise<void> {
  // Git trusts the entries that are older than their index, so a copy must not be younger than the original.
  const { mtime } = await stat(files.index)
  await copyFile(files.index, index)
  await utimes(index, mtime, new Date(mtime.getTime() - 1))
  if (!differs) return
  const env = { GIT_INDEX_FILE: index, GIT_LITERAL_PATHSPECS: '1' }
  await files.git(['read-tree', '--reset', tree], { env })
  if (added.length === 0) return
  const fromInput = ['--pathspec-from-file=-', '--pathspec-file-nul']
  await files.git(['add', '--intent-to-add', '--force', ...fromInput], { env, input: asRecords(added) })
}
