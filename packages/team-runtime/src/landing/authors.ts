// Whose work a file holds. Git sees only that it is uncommitted, which the team's landed work is too.
import type { ComparedFile, Version } from '@agent-team/git-checkouts'
import type { Task, Team } from '@agent-team/team-kernel'
import { landedTasks, type TreeChange, union } from '@agent-team/team-kernel/internal'
import { workOn } from '../words/results.ts'
import { type Edits, except, formerName, keysOf, type Lines, letters, net, only, remembered } from './line-edits.ts'

interface Step {
  task: Task
  change: TreeChange
  file: ComparedFile
}

/** A file as it was after `tasks` had landed. */
interface Found {
  tasks: Task[]
  path: string
  version: Version | undefined
}

/** What the tasks did to the file, latest first, under whatever name it had then. */
async function historyOf(edits: Edits, tasks: Task[], path: string): Promise<Step[]> {
  const steps: Step[] = []
  for (const task of tasks.toReversed()) {
    const name = firstName(steps, path)
    const { files = [], fileCount = 0 } = workOn(task) ?? {}
    if (!task.landed || (files.length === fileCount && !files.some((file) => file.path === name))) continue
    const file = await edits.file(task.landed, name)
    // For its old name, a renaming is a deletion.
    const left = file ? undefined : await edits.fateOf(task.landed, name)
    const done = file ?? (left && { ...left, path: name, after: undefined })
    if (done) steps.push({ task, change: task.landed, file: done })
  }
  return steps
}

function firstName(steps: Step[], path: string): string {
  const first = steps.at(-1)
  return first ? formerName(first.file) : path
}

/** Each line that the team has added to the file or removed from it, with the latest task that did. */
export async function authorsIn(edits: Edits, team: Team, path: string, side: keyof Lines) {
  const authors = new Map<string, string>()
  for (const { task, file } of (await historyOf(edits, landedTasks(team), path)).toReversed())
    for (const line of net(await edits.between(file))[side]) authors.set(line, task.id)
  return authors
}

/** Tells the user's work from that of `teams`, oldest first, in the files as a member found them. */
export class Owners {
  readonly #edits: Edits
  readonly #tasks: Task[]
  /** The user may have committed since a task began, and only some of its files. */
  readonly #heads: string[]
  readonly #versions = new Map<string, Promise<Version | undefined>>()
  readonly #sources = new Map<Task, Promise<ComparedFile[]>>()

  constructor(edits: Edits, teams: Team[], head: string | undefined) {
    this.#edits = edits
    this.#tasks = teams.flatMap(landedTasks)
    this.#heads = union(
      [head ?? ''],
      this.#tasks.flatMap((task) => workOn(task)?.head ?? []),
    )
  }

  /** Whether the user has edited that version of the file, or one before it, since it was committed. */
  isEdited(path: string, version: Version | undefined): Promise<boolean> {
    return this.#isEdited({ tasks: this.#tasks, path, version })
  }

  /** That, or a task may have moved lines of theirs into it. No line is read for the answer. */
  mayHoldLines(path: string, version: Version | undefined): Promise<boolean> {
    return this.#mayHoldLines({ tasks: this.#tasks, path, version })
  }

  /** Those of the file's uncommitted `lines` that are the user's. A line stays theirs when a task moves or formats it. */
  async usersLines(path: string, version: Version | undefined, lines: string[]): Promise<string[]> {
    const keys = new Set(await this.#usersKeys({ tasks: this.#tasks, path, version }, keysOf(lines), true))
    return lines.filter((line) => keys.has(letters([line])))
  }

  async #isEdited({ tasks, path, version }: Found): Promise<boolean> {
    let [name, found] = [path, version]
    for (const { file } of await historyOf(this.#edits, tasks, path)) {
      if (file.after?.id !== found?.id) break
      ;[name, found] = [formerName(file), file.before]
      if (await this.#isCommitted(name, found)) return false
    }
    return !(await this.#isCommitted(name, found, this.#heads.slice(0, 1)))
  }

  async #mayHoldLines(found: Found): Promise<boolean> {
    if (await this.#isEdited(found)) return true
    for (const step of await historyOf(this.#edits, found.tasks, found.path))
      if ((await this.#sourcesOf(step)).length > 0) return true
    return false
  }

  #before(task: Task, file: ComparedFile): Found {
    return { tasks: this.#tasks.slice(0, this.#tasks.indexOf(task)), path: formerName(file), version: file.before }
  }

  /** The files from which a task may have taken lines of the user's. */
  #sourcesOf({ task, change }: Step): Promise<ComparedFile[]> {
    return remembered(this.#sources, task, async () => {
      const sources: ComparedFile[] = []
      for (const file of await this.#edits.files(change))
        if (file.removed > 0 && (await this.#mayHoldLines(this.#before(task, file)))) sources.push(file)
      return sources
    })
  }

  /** With `areNew`, the file's commit is known to lack the lines, as they are written now. */
  async #usersKeys(found: Found, keys: string[], areNew = false): Promise<string[]> {
    if (keys.length === 0) return []
    const steps = await historyOf(this.#edits, found.tasks, found.path)
    const moved: string[][] = []
    const formatted: string[][] = []
    let open = keys
    for (const step of steps) {
      const { added, removed } = await this.#edits.between(step.file)
      const touched = only(open, keysOf(added))
      let written = except(touched, keysOf(removed))
      formatted.push(touched)
      open = except(open, written)
      for (const source of await this.#sourcesOf(step)) {
        if (written.length === 0) break
        const taken = only(written, keysOf(net(await this.#edits.between(source)).removed))
        written = except(written, taken)
        moved.push(await this.#usersKeys(this.#before(step.task, source), taken))
      }
    }
    if (open.length === 0 || !(await this.#isEdited(found))) return moved.flat()
    const name = firstName(steps, found.path)
    let doubtful = areNew && name === found.path ? only(open, formatted.flat()) : open
    const certain = except(open, doubtful)
    for (const head of this.#heads) {
      if (doubtful.length === 0) break
      doubtful = except(doubtful, keysOf((await this.#edits.between({ after: await this.#version(head, name) })).added))
    }
    return [...certain, ...doubtful, ...moved.flat()]
  }

  #version(head: string, path: string): Promise<Version | undefined> {
    return remembered(this.#versions, `${head} ${path}`, async () =>
      (await this.#edits.checkouts.committed(head, [path])).get(path),
    )
  }

  async #isCommitted(path: string, version: Version | undefined, heads = this.#heads): Promise<boolean> {
    for (const head of heads) {
      const committed = await this.#version(head, path)
      if (committed && version ? await this.#edits.checkouts.isUnedited(committed, version) : committed === version)
        return true
    }
    return false
  }
}
