import { mkdir } from 'node:fs/promises'
import { devNull } from 'node:os'
import { dirname, join } from 'node:path'
import { PRIVATE_FOLDER, readText, statOf, writeWhole } from './disk.ts'
import { type Layout, realPathOf } from './layout.ts'
import { Objects } from './objects.ts'
import { type Path, pathIn } from './paths.ts'
import { type Git, gitWith, quoted } from './program.ts'
import { isOn, odd, type Repository } from './repository.ts'

/** Outranks every `.gitattributes`, so that a file's bytes go in and come out as they are. */
export const EXACT_BYTES = '* -text -filter -ident !eol !working-tree-encoding !diff !merge !conflict-marker-size\n'

/** Holds new files before a write, where the git folder is on another disk. */
export const STAGE_IN_TREE = '.agent-team-write'

export function configOf({ hash }: Repository, rest = ''): string {
  const extensions = hash === 'sha1' ? '' : `[extensions]\n\tobjectFormat = ${hash}\n`
  const modes = process.platform !== 'win32'
  return `[core]\n\trepositoryFormatVersion = ${extensions ? 1 : 0}\n\tfileMode = ${modes}\n${extensions}${rest}`
}

/** Writes those of the files that differ. Contents have one character for each byte. */
export async function ensureFiles(folder: string, files: Record<string, string>): Promise<void> {
  for (const [name, text] of Object.entries(files)) {
    const file = join(folder, name)
    if (readText(file, 'latin1') === text) continue
    await mkdir(dirname(file), PRIVATE_FOLDER)
    await writeWhole(file, Buffer.from(text, 'latin1'))
  }
}

/**
 * What is kept for one workspace. Data lies in the user's git folder, to move and be deleted with it. It borrows none of
 * their objects, which `git gc` may delete. All that git would obey lies under `home`.
 */
export class Store {
  readonly repository: Repository
  readonly layout: Layout
  readonly objects: Objects
  /** Relative to the repository's top. */
  readonly excluded: Path[]
  /** Locks and the journal, which all who write to this working tree share. */
  readonly shared: string
  readonly #bare: string

  constructor(repository: Repository, layout: Layout, exclude: string[]) {
    this.repository = repository
    this.layout = layout
    const given = exclude.flatMap((folder) => [folder, realPathOf(folder)])
    this.excluded = [...new Set([STAGE_IN_TREE, ...given.flatMap((folder) => pathIn(repository.top, folder) || [])])]
    this.shared = join(repository.gitDir, 'agent-team')
    this.#bare = join(layout.own, 'bare')
    const folder = join(repository.commonDir, 'agent-team', 'objects')
    this.objects = new Objects(folder, repository.hash, this.#gitFor(folder, this.#bare))
  }

  /** Makes whatever is missing, since either folder may be deleted at any time. */
  async make(): Promise<void> {
    const { folder } = this.objects
    for (const own of [this.shared, dirname(folder), folder, join(folder, 'pack')]) {
      if (!statOf(own)) await mkdir(own, PRIVATE_FOLDER)
      if (!statOf(own)?.isDirectory()) throw odd(`${own} is a link or a file, and must be a folder.`)
    }
    await this.layout.make()
    await this.makeGitDir(this.#bare)
  }

  async makeGitDir(gitDir: string, files: Record<string, string> = {}): Promise<void> {
    const fresh = statOf(join(gitDir, 'HEAD')) ? undefined : { 'refs/.keep': '', HEAD: 'ref: refs/heads/none\n' }
    await ensureFiles(gitDir, { config: configOf(this.repository), 'info/attributes': EXACT_BYTES, ...fresh, ...files })
  }

  /** Copies objects from the user's repository. `names` has one on each line, and `options` are `pack-objects`'s. */
  async copyIn(names: string, ...options: string[]): Promise<void> {
    const { git, folder } = this.objects
    await git(['pack-objects', '-q', '--window=0', ...options, join(folder, 'pack', 'pack')], {
      input: names,
      env: { GIT_ALTERNATE_OBJECT_DIRECTORIES: quoted(join(this.repository.commonDir, 'objects')) },
    })
  }

  /** Git on one of our own git folders. It reads no configuration but ours. */
  gitFor(gitDir: string, workTree: string, settings: string[] = []): Git {
    return this.#gitFor(this.objects.folder, gitDir, workTree, settings)
  }

  #gitFor(objects: string, gitDir: string, workTree?: string, settings: string[] = []): Git {
    const env = {
      GIT_DIR: gitDir,
      GIT_OBJECT_DIRECTORY: objects,
      GIT_CONFIG_GLOBAL: devNull,
      GIT_CONFIG_NOSYSTEM: '1',
      GIT_ATTR_NOSYSTEM: '1',
      ...(workTree && { GIT_WORK_TREE: workTree }),
    }
    return gitWith(workTree ?? gitDir, env, [
      `core.excludesFile=${devNull}`,
      `core.attributesFile=${devNull}`,
      `core.ignoreCase=${isOn(this.repository, 'core.ignorecase')}`,
      `core.precomposeUnicode=${isOn(this.repository, 'core.precomposeunicode')}`,
      'core.protectHFS=true',
      'core.quotePath=false',
      'core.looseCompression=1',
      ...settings,
    ])
  }
}
