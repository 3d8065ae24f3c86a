import { mkdir } from 'node:fs/promises'
import { delimiter, join } from 'node:path'
import { lacking } from '../lacking.ts'
import type { Change, CommitOutcome, ToCommit } from '../port.ts'
import { readText, remove } from './disk.ts'
import { entriesOf, inWorkspace } from './included.ts'
import { mergeTrees } from './merge.ts'
import { Objects } from './objects.ts'
import { below, textOf } from './paths.ts'
import { asRecords, type Git, quoted, recordsOf } from './program.ts'
import { headOf, identityOf, isOn, personalFile, type Repository } from './repository.ts'
import { EXACT_BYTES, type Store } from './store.ts'
import { deltasOf, type Edits, editTree, emptyTree, graft, subtreeOf } from './trees.ts'

/**
 * Makes a branch of the changes that apply to `HEAD`. All but the last two steps happen outside the user's repository.
 */
export async function commit(store: Store, branch: string, changes: ToCommit[]): Promise<CommitOutcome> {
  const { repository, layout } = store
  const ref = await freeRef(repository, branch)
  const head = await headOf(repository)
  return layout.withScratch(async (scratch) => {
    const staging = await ScratchRepository.open(store, scratch)
    const { objects } = staging
    let tip = head
    let tree = head ? (await objects.git(['rev-parse', `${head}^{tree}`])).output.trim() : await emptyTree(objects)
    const results: CommitOutcome['results'] = []
    for (const change of changes) {
      const lacks = lacking(results, change.needs)
      if (lacks.length > 0) {
        results.push({ lacks })
        continue
      }
      const onto = await subtreeOf(objects, tree, repository.prefix)
      const merged = await mergeTrees(objects, layout, onto, await staging.asAdded(change, tree))
      if (merged.conflicts.length > 0) results.push({ conflicts: merged.conflicts.map(textOf) })
      else if (merged.tree === onto) results.push({})
      else {
        tree = await graft(objects, tree, repository.prefix, merged.tree)
        tip = await commitTree(objects.git, repository, tree, tip, change.message)
        results.push({ commit: tip })
      }
    }
    if (tip && tip !== head) {
      await staging.handOver(tip, head)
      await repository.git(['update-ref', '-m', 'agent-team commit', ref, tip, ''])
    }
    return { results }
  })
}

async function freeRef({ git }: Repository, branch: string): Promise<string> {
  const ref = `refs/heads/${branch}`
  const ask = (args: string[]) => git(args, { accept: (code) => code === 1 })
  if (/^(-|HEAD$|@$)|\0/.test(branch) || (await ask(['check-ref-format', ref])).code !== 0)
    throw new Error(`"${branch}" is not a valid name for a branch.`)
  // The branch that `HEAD` names does not exist before the first commit, and making it would move `HEAD`.
  const current = await ask(['symbolic-ref', '--quiet', 'HEAD'])
  const existing = await git(['for-each-ref', '--format=%(refname)', 'refs/heads'])
  const taken = textOf(current.output + existing.output)
    .split('\n')
    .find((other) => other === ref || other.startsWith(`${ref}/`) || (other && ref.startsWith(`${other}/`)))
  if (taken) throw new Error(`A branch named "${taken.slice('refs/heads/'.length)}" already exists.`)
  return ref
}

async function commitTree(git: Git, repository: Repository, tree: string, parent: string | undefined, message: string) {
  const { name, email } = identityOf(repository)
  const { output } = await git(['commit-tree', tree, ...(parent ? ['-p', parent] : [])], {
    input: Buffer.from(`${message.replaceAll('\0', '').trimEnd()}\n`).toString('latin1'),
    env: { GIT_AUTHOR_NAME: name, GIT_AUTHOR_EMAIL: email, GIT_COMMITTER_NAME: name, GIT_COMMITTER_EMAIL: email },
  })
  return output.trim()
}

/** A repository that reads the user's objects and the snapshots, and converts files as the user's does. */
class ScratchRepository {
  readonly objects: Objects
  readonly #store: Store
  readonly #files: string
  readonly #exact: Git
  readonly #converting: Git

  private constructor(store: Store, scratch: string) {
    const { repository } = store
    this.#store = store
    this.#files = join(scratch, 'files')
    const alternates = [store.objects.folder, join(repository.commonDir, 'objects')]
    const folder = join(scratch, 'objects')
    const env = {
      GIT_OBJECT_DIRECTORY: folder,
      GIT_ALTERNATE_OBJECT_DIRECTORIES: alternates.map(quoted).join(delimiter),
    }
    const gitFor = (name: string, settings?: string[]): Git => {
      const git = store.gitFor(join(scratch, name), this.#files, settings)
      return (args, run) => git(args, { ...run, env: { ...env, ...run?.env } })
    }
    const autocrlf = repository.config.get('core.autocrlf') === 'input' || isOn(repository, 'core.autocrlf')
    this.#exact = gitFor('exact')
    this.#converting = gitFor('converting', [
      `core.autocrlf=${autocrlf ? 'input' : 'false'}`,
      'core.safecrlf=false',
      `core.attributesFile=${personalFile(repository, 'attributes')}`,
    ])
    this.objects = new Objects(folder, repository.hash, this.#exact)
  }

  static async open(store: Store, scratch: string): Promise<ScratchRepository> {
    const theirs = (name: string) => readText(join(store.repository.commonDir, name), 'latin1')
    const shallow = theirs('shallow')
    for (const folder of ['files', 'objects']) await mkdir(join(scratch, folder))
    await store.makeGitDir(join(scratch, 'exact'), { 'info/attributes': EXACT_BYTES, ...(shallow && { shallow }) })
    await store.makeGitDir(join(scratch, 'converting'), { 'info/attributes': theirs('info/attributes') ?? '' })
    return new ScratchRepository(store, scratch)
  }

  /** The same change, with its files as `git add` would store them on top of `tree`. */
  async asAdded({ omit = [], ...whole }: ToCommit, tree: string): Promise<Change> {
    const { prefix } = this.#store.repository
    const omitted = new Set(omit)
    const isOmitted = ({ path }: { path: string }) => omitted.has(textOf(path))
    const all = await deltasOf(this.objects, whole)
    const deltas = all.filter((delta) => !isOmitted(delta))
    const asBefore: Edits = new Map(all.filter(isOmitted).map(({ path, before }) => [path, before]))
    const change = { from: whole.from, to: (await editTree(this.objects, whole.to, asBefore)).tree }
    const convert = async (snapshot: string, side: 'before' | 'after') => {
      const entries: Edits = new Map(
        deltas.filter((delta) => delta[side]).map((delta) => [below(prefix, delta.path), delta[side]]),
      )
      return (await editTree(this.objects, snapshot, inWorkspace(prefix, await this.#add(entries, tree)))).tree
    }
    return { from: await convert(change.from, 'before'), to: await convert(change.to, 'after') }
  }

  async #add(entries: Edits, tree: string): Promise<Edits> {
    if (entries.size === 0) return entries
    const input = asRecords([...entries.keys()])
    await remove(this.#files)
    await mkdir(this.#files)
    await this.#exact(['read-tree', '--empty'])
    const records = [...entries].map(([path, entry]) => `${entry?.mode} ${entry?.id}\t${path}`)
    await this.#exact(['update-index', '-z', '--index-info'], { input: asRecords(records) })
    await this.#exact(['checkout-index', '--all'])
    await this.#converting(['read-tree', tree])
    await this.#refuseFilters(input)
    await this.#converting(['update-index', '--add', '--replace', '-z', '--stdin'], { input })
    const added = entriesOf(await recordsOf(this.#converting, ['ls-files', '-z', '--stage']))
    return new Map(
      [...entries].map(([path, entry]) => [path, entry && { ...entry, id: added.get(path)?.id ?? entry.id }]),
    )
  }

  /** Without its filter, a file would be committed large or in plain text. */
  async #refuseFilters(input: string): Promise<void> {
    const { config, top } = this.#store.repository
    for (const root of [this.#files, top]) {
      const run = { input, cwd: root, env: { GIT_WORK_TREE: root } }
      const answers = await recordsOf(this.#converting, ['check-attr', '-z', '--stdin', 'filter'], run)
      for (let at = 0; at < answers.length; at += 3) {
        const [path = '', , filter = ''] = answers.slice(at, at + 3)
        if (filter === 'lfs' || config.has(`filter.${filter}.clean`) || config.has(`filter.${filter}.process`))
          throw new Error(
            `${textOf(path)} goes through ${filter === 'lfs' ? 'Git LFS' : `the filter "${filter}"`}, which is not run ` +
              'here. No branch was made: commit these changes with git.',
          )
      }
    }
  }

  /** Gives the user's repository the objects of the new commits. */
  async handOver(tip: string, head: string | undefined): Promise<void> {
    const pieces: string[] = []
    await this.#exact(['pack-objects', '-q', '--revs', '--stdout'], {
      input: `${tip}\n${head ? `^${head}\n` : ''}`,
      read: (chunk) => void pieces.push(chunk.toString('latin1')),
    })
    await this.#store.repository.git(['unpack-objects', '-q'], { input: pieces.join('') })
  }
}
