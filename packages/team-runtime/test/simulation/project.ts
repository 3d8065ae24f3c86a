import type { Team } from '@agent-team/team-kernel'
import { MemoryCheckouts } from '../../src/testing/index.ts'
import type { Dice } from './dice.ts'
import type { Weather } from './weather.ts'

/** As much of it as a project needs. */
interface Scene {
  dice: Dice
  weather: Weather
  team: Team | undefined
  unique(prefix: string): string
  trace(line: string): void
}

export type Files = Map<string, string>

/** Every edit is a word that occurs once in the run, so the files alone show whose work they hold. */
export interface Edit {
  word: string
  path: string
  line: number
  /** A `stray` one is made by a reviewer, a command or a read-only task, and is for nobody. */
  by: 'user' | 'captain' | 'member' | 'stray'
  /** The attempt that the author held. For the user's, the one that the captain had open in the same files. */
  taskId?: string
  attemptId?: string
  /** `bad` fails every check. The two others pass apart, and fail together. */
  flaw?: 'bad' | 'left' | 'right'
  /** The flawed edits that it makes harmless. */
  cures?: Edit[]
  /** Its author took it out again, its checkout was deleted, or it is in an ignored file that its task has ceased to name. */
  gone?: boolean
}

export interface CommandRun {
  command: string
  passed: boolean
  edits: Set<Edit>
}

const SHARED_FILES = ['src/a', 'src/api/b', 'docs/c'] as const
const LINES = 3
const CONFLICT = /^<<<<<<< .*\n([\s\S]*?)^=======/m

export const SETUP = 'install'
/** Git ignores it, so it is part of a task only if that names it. */
export const IGNORED = 'out/d'

export const hasConflict = (files: Files): boolean => [...files.values()].some((text) => CONFLICT.test(text))

function insert(files: Files, { path, line, word }: Edit): void {
  const lines = (files.get(path) ?? '-\n').split('\n')
  files.set(path, lines.with(line, `${lines[line]} ${word}`).join('\n'))
}

/** The user's repository, with a record of its own of all that anyone did to a file. */
export class Project {
  readonly checkouts = new MemoryCheckouts(
    Object.fromEntries([...SHARED_FILES, IGNORED].map((path) => [path, '-\n'.repeat(LINES)])),
  )
  readonly edits = new Map<string, Edit>()
  readonly runs: CommandRun[] = []
  /** The tasks that the user has asked to have taken back. */
  readonly undone = new Set<string>()
  /** What is at work in each checkout just now. */
  readonly busy = new Map<string, { what: string; owner: object }>()
  readonly #scene: Scene

  constructor(scene: Scene) {
    this.#scene = scene
    this.checkouts.isIgnored = (path) => path === IGNORED
    if (scene.dice.chance(0.15)) this.#write(this.checkouts.tree, { by: 'user', flaw: 'bad' })
  }

  editsIn(files: Files | string = this.checkouts.tree): Set<Edit> {
    // The copies that an undo leaves are no part of the project.
    const textOf = (all: Files) => [...all].flatMap(([path, text]) => (path.includes('.before-undo-') ? [] : text))
    const text = typeof files === 'string' ? files : textOf(files).join('\n')
    return new Set(text.match(/edit-\d+-x/g)?.flatMap((word) => this.edits.get(word) ?? []))
  }

  userEdits(): void {
    const { dice, team } = this.#scene
    const { tree } = this.checkouts
    const { taskId, attemptId } = team?.captain.checkout ?? team?.captain.job ?? {}
    const old = dice.chance(0.2) && dice.pick([...this.editsIn()].filter(({ by }) => by === 'user'))
    if (!old || taskId) return this.#write(tree, { by: 'user', taskId, attemptId, flaw: dice.maybe(0.05, 'bad') })
    this.#scene.trace(`user removes ${old.word}`)
    old.gone = true
    tree.set(old.path, (tree.get(old.path) ?? '').replace(` ${old.word}`, ''))
  }

  /** To be called with each commit. */
  noteScopes({ tasks }: Team): void {
    const unnamed = tasks.filter(({ writes }) => !writes?.includes(IGNORED)).map(({ id }) => id)
    for (const edit of this.edits.values())
      if (edit.by === 'member' && edit.path === IGNORED && unnamed.includes(edit.taskId ?? '')) edit.gone = true
  }

  userDeletesCheckouts(): void {
    const { team } = this.#scene
    if (!team) return
    this.#scene.trace('user deletes the checkouts')
    const open = team.members.map(({ checkout }) => checkout?.attemptId)
    for (const edit of this.edits.values()) if (edit.by === 'member' && open.includes(edit.attemptId)) edit.gone = true
    void this.checkouts.release(team.id)
  }

  /** A seat works on its job in `directory`. A careful one resolves the conflicts there, and mends what fails. */
  work(directory: string, author: Pick<Edit, 'by' | 'taskId' | 'attemptId'>, careful: boolean): void {
    const { dice, weather } = this.#scene
    const files = this.checkouts.filesIn(directory)
    if (!files || (!careful && hasConflict(files))) return
    this.#resolve(files, author.taskId)
    const cures = careful && this.#fails(files) ? this.#flaws(files) : undefined
    const flaw = weather.strikes('flawedEdit')
      ? dice.pick(['bad', 'left', 'right', 'left', 'right'] as const)
      : undefined
    this.#write(files, { ...author, cures, flaw })
  }

  /** A check or the setup command, which leaves a file behind. Says whether it passed. */
  run(command: string, directory: string): boolean {
    const files = this.checkouts.filesIn(directory)
    if (!files) return false
    const passed = !this.#scene.weather.strikes('failedCheck') && (command === SETUP || !this.#fails(files))
    const edits = this.editsIn(files)
    this.runs.push({ command, passed, edits })
    this.#scene.trace(`run ${command} in ${directory}: ${passed} on ${[...edits].map(({ word }) => word).join(' ')}`)
    if (files !== this.checkouts.tree && this.#scene.dice.chance(0.3)) this.#write(files, { by: 'stray' })
    return passed
  }

  #flaws(files: Files): Edit[] {
    const edits = [...this.editsIn(files)]
    return edits.filter((edit) => edit.flaw && !edits.some(({ cures }) => cures?.includes(edit)))
  }

  #fails(files: Files): boolean {
    const flaws = this.#flaws(files).map(({ flaw }) => flaw)
    return flaws.includes('bad') || (flaws.includes('left') && flaws.includes('right'))
  }

  /** Takes the workspace's side, and makes the task's own edits in it again. */
  #resolve(files: Files, taskId: string | undefined): void {
    for (const [path, text] of files) {
      const theirs = CONFLICT.exec(text)?.[1]
      if (theirs === undefined) continue
      files.set(path, theirs)
      for (const edit of this.editsIn(text))
        if (edit.by === 'member' && edit.taskId === taskId && !theirs.includes(edit.word)) insert(files, edit)
    }
  }

  #write(files: Files, fields: Omit<Edit, 'word' | 'path' | 'line'>): void {
    const scene = this.#scene
    const { dice } = scene
    const word = scene.unique('edit')
    const inNewFile = fields.by === 'stray' || dice.chance(0.3)
    const declared = scene.team?.tasks.find(({ id }) => id === fields.taskId)?.writes?.includes(IGNORED)
    const paths = (fields.by === 'member' ? declared : fields.by === 'user') ? [...SHARED_FILES, IGNORED] : SHARED_FILES
    const place = inNewFile
      ? { path: `new/${this.edits.size}`, line: 0 }
      : { path: dice.pick(paths) as string, line: dice.between(0, LINES - 1) }
    const edit = { word, ...place, ...fields }
    this.edits.set(word, edit)
    insert(files, edit)
    scene.trace(
      `${word} by ${edit.by} ${edit.attemptId ?? ''} at ${edit.path}:${edit.line} ${edit.flaw ?? ''}${edit.cures ? ' cures' : ''}`,
    )
  }
}
