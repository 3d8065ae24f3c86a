// Whose work a file holds. Git sees only that it is uncommitted, which the team's landed work is too.
import type { Capture, ComparedFile, Version } from '@agent-team/git-checkouts'
import type { Task, Team } from '@agent-team/team-kernel'
import { landedTasks, type TreeChange } from '@agent-team/team-kernel/internal'
import { workOn } from '../words/results.ts'
import { type Edits, except, formerName, type Lines, net, only, READ_FILES } from './line-edits.ts'

interface Step {
  task: Task
  change: TreeChange
  file: ComparedFile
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

/** The user's files as a member found them. */
export class Owners {
  readonly #edits: Edits
  readonly #tasks: Task[]
  readonly #head: string | undefined

  constructor(edits: Edits, team: Team, { head }: Pick<Capture, 'head'>) {
    this.#edits = edits
    this.#tasks = landedTasks(team)
    this.#head = head
  }

  /** Whether that version of the file has anything that is neither committed nor the work of a task. */
  async holdsUsersWork(path: string, version: Version | undefined): Promise<boolean> {
    let [name, found] = [path, version]
    for (const { file } of await historyOf(this.#edits, this.#tasks, path)) {
      if (file.after?.id !== found?.id) break
      ;[name, found] = [formerName(file), file.before]
      if (await this.#isCommitted(name, found)) return false
    }
    return true
  }

  /** Those of the file's uncommitted `lines` that are the user's. A line stays theirs when a task moves or indents it. */
  usersLines(path: string, lines: string[]): Promise<string[]> {
    return this.#usersLines(this.#tasks, path, lines, path)
  }

  async #usersLines(tasks: Task[], path: string, lines: string[], lacking: string): Promise<string[]> {
    if (lines.length === 0) return []
    const steps = await historyOf(this.#edits, tasks, path)
    const moved: string[][] = []
    let open = lines
    for (const { task, change, file } of steps) {
      let written = only(open, net(await this.#edits.between(file)).added)
      open = except(open, written)
      const sources = (await this.#edits.files(change)).filter((other) => other !== file && other.removed > 0)
      for (const source of sources.slice(0, READ_FILES)) {
        if (written.length === 0) break
        const taken = only(written, net(await this.#edits.between(source)).removed)
        written = except(written, taken)
        moved.push(await this.#usersLines(tasks.slice(0, tasks.indexOf(task)), formerName(source), taken, lacking))
      }
    }
    // The commit lacks them only under the name that they were asked about.
    const name = firstName(steps, path)
    const committed = name === lacking ? undefined : await this.#committed(name)
    const { added } = await this.#edits.between({ after: committed })
    return only(lines, [...except(open, added), ...moved.flat()])
  }

  async #committed(path: string): Promise<Version | undefined> {
    return this.#head ? (await this.#edits.checkouts.committed(this.#head, [path])).get(path) : undefined
  }

  async #isCommitted(path: string, version: Version | undefined): Promise<boolean> {
    const committed = await this.#committed(path)
    if (!committed || !version) return committed === version
    // Where git converts line ends, a file differs from its commit without any edit.
    const { added, removed, unread } = await this.#edits.between({ before: committed, after: version })
    return !unread && added.join('\n') === removed.join('\n')
  }
}
