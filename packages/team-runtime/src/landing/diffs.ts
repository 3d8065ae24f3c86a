import type { Checkouts, ComparedFile } from '@agent-team/git-checkouts'
import { type Task, type Team, TeamError } from '@agent-team/team-kernel'
import { landedTasks, requireTask, type TreeChange } from '@agent-team/team-kernel/internal'
import type { DiffPage, DiffQuery, FilesQuery, FilesView, FileView, LineAuthor, LineQuery } from '../view/types.ts'
import { workOn } from '../words/results.ts'
import { includedIn } from './extras.ts'

const PAGE_FILES = 40
const PAGE_LINES = 300
const ID_CHARS = 10
const KEPT_COMPARISONS = 32

/** A landed task's change, as made after those before it and without the user's own edits in between. */
interface Step extends TreeChange {
  task: Task
  /** A new part begins only where the user's own edits lie between two changes that overlap. */
  part: number
}

/** A team's record of changes, and the port that holds it. */
export interface Opened {
  team: Team
  checkouts: Checkouts
}

type PartFile = ComparedFile & { part: number }

const nameOf = ({ from, to }: TreeChange) => `${from}..${to}`
const landedOf = ({ landed }: Task) => landed as TreeChange

function fileView({ before, after, ...file }: PartFile): FileView {
  const version = [before, after].map((side) => side?.id.slice(0, ID_CHARS)).join()
  return { ...file, version, becomes: after && after.kind !== (before?.kind ?? 'file') ? after.kind : undefined }
}

async function isEditedSince({ team, checkouts }: Opened): Promise<boolean> {
  const checked = team.phase === 'archived' ? undefined : team.finalRuns?.[0]?.tree
  // The diff is on record, and is shown even if the user's files cannot be read.
  return checked !== undefined && !(await checkouts.snapshot(includedIn(team)).catch(() => checked)).startsWith(checked)
}

/** What a team or a task has changed, a file and a page at a time. Only what is on record can be asked for. */
export class Diffs {
  /** Of the team that was last read. One more landing then costs one more merge. */
  #steps: Promise<Step[]> = Promise.resolve([])
  readonly #compared = new Map<string, ComparedFile[]>()

  /** Of one task, landed or not, or of all that the team has in the user's files: the snapshots before and after. */
  async snapshots(opened: Opened, { taskId, attemptId }: FilesQuery): Promise<TreeChange[]> {
    if (taskId === undefined) return partsOf(await this.#stepsOf(opened))
    const task = requireTask(opened.team, taskId)
    if (attemptId === undefined) return [task.landed ?? workOn(task) ?? []].flat()
    const attempt = task.attempts.find(({ id }) => id === attemptId)
    if (!attempt) throw new TeamError('not_found', `${task.id} has no attempt ${JSON.stringify(attemptId)}.`)
    return [attempt.work ?? []].flat()
  }

  async files(opened: Opened, query: FilesQuery): Promise<FilesView> {
    const { filter = '', offset = 0 } = query
    const all = await this.#filesOf(opened, await this.snapshots(opened, query))
    const sought = filter.trim().toLowerCase()
    const found = all.filter(({ path, renamedFrom = '' }) => `${path}\0${renamedFrom}`.toLowerCase().includes(sought))
    const sum = (lines: 'added' | 'removed') => all.reduce((total, file) => total + file[lines], 0)
    const start = pageStart(offset, PAGE_FILES, found.length)
    return {
      fileCount: new Set(all.map(({ path }) => path)).size,
      added: sum('added'),
      removed: sum('removed'),
      files: found.slice(start, start + PAGE_FILES).map(fileView),
      paging: { offset: start, size: PAGE_FILES, total: found.length },
      ...(query.taskId === undefined && (await isEditedSince(opened)) && { editedSince: true }),
    }
  }

  async lines(opened: Opened, query: DiffQuery): Promise<DiffPage> {
    const changes = await this.snapshots(opened, query)
    const change = changes[query.part]
    const file = change && (await this.#compare(opened, change)).find(({ path }) => path === query.path)
    if (!file) throw new TeamError('not_found', `This change has no file ${JSON.stringify(query.path)}.`)
    const read = async (offset: number): Promise<DiffPage> => {
      const { lines, total } = await opened.checkouts.lines(file, { offset, limit: PAGE_LINES })
      const start = pageStart(offset, PAGE_LINES, total)
      if (start !== offset) return read(start)
      return { lines, paging: { offset, size: PAGE_LINES, total }, change: nameOf(change) }
    }
    return read(query.offset ?? 0)
  }

  /** Follows a line of the team's diff through the tasks that changed its file, to the one that added or removed it. */
  async author(opened: Opened, { change, path, side, line }: LineQuery): Promise<LineAuthor> {
    // The page may show the diff as it was some landings ago.
    const steps = await this.#stepsOf(opened)
    const last = steps.findLast((step) => nameOf({ from: startOf(steps, step), to: step.to }) === change)
    if (!last) return {}
    const part = steps.slice(0, steps.indexOf(last) + 1).filter((step) => step.part === last.part)
    const [whole] = await this.#filesOf(opened, partsOf(part)).then((all) => all.filter((file) => file.path === path))
    if (!whole) return {}

    const back = side === 'after'
    const names = new Set([path, whole.renamedFrom])
    let [name, at] = [back ? path : (whole.renamedFrom ?? path), line]
    let latest: string | undefined
    for (const step of back ? part.toReversed() : part) {
      if (!mayChange(step.task, names)) continue
      const files = await this.#compare(opened, step)
      const file = files.find((each) => (back ? each.path : (each.renamedFrom ?? each.path)) === name)
      if (!file) continue
      const next = await opened.checkouts.follow(file, { side, line: at })
      if (next === undefined) return { taskId: step.task.id }
      if (!back || !latest) latest = step.task.id
      name = back ? (file.renamedFrom ?? name) : file.path
      names.add(name)
      at = next
    }
    // Two diffs of the same files can pair equal lines differently.
    return { taskId: latest }
  }

  #stepsOf({ team, checkouts }: Opened): Promise<Step[]> {
    const steps = this.#steps.then((known) => stepsOf(checkouts, landedTasks(team), known))
    this.#steps = steps.catch(() => [])
    return steps
  }

  async #filesOf(opened: Opened, changes: TreeChange[]): Promise<PartFile[]> {
    const parts: PartFile[][] = []
    for (const [part, change] of changes.entries())
      parts.push((await this.#compare(opened, change)).map((file) => ({ ...file, part })))
    const files = parts.flat()
    return parts.length > 1 ? files.sort((a, b) => Number(a.path > b.path) - Number(a.path < b.path)) : files
  }

  async #compare({ checkouts }: Opened, change: TreeChange): Promise<ComparedFile[]> {
    const name = nameOf(change)
    const files = this.#compared.get(name) ?? (await checkouts.compare(change))
    this.#compared.delete(name)
    for (const oldest of this.#compared.keys())
      if (this.#compared.size >= KEPT_COMPARISONS) this.#compared.delete(oldest)
    this.#compared.set(name, files)
    return files
  }
}

/** `known` are the steps of an earlier call. Those that still hold are not merged again. */
async function stepsOf(checkouts: Checkouts, tasks: Task[], known: Step[]): Promise<Step[]> {
  const steps: Step[] = []
  let holds = true
  for (const [at, task] of tasks.entries()) {
    const [{ from, to }, last, old] = [landedOf(task), steps.at(-1), known[at]]
    holds &&= old !== undefined && nameOf(landedOf(old.task)) === nameOf({ from, to })
    if (holds && old) steps.push({ ...old, task })
    else if (!last || last.to === from) steps.push({ task, from, to, part: last?.part ?? 0 })
    else {
      const { snapshot, conflicts } = await checkouts.merge(last.to, { from, to })
      const joins = conflicts.length === 0
      steps.push(
        joins ? { task, from: last.to, to: snapshot, part: last.part } : { task, from, to, part: last.part + 1 },
      )
    }
  }
  return steps
}

const partsOf = (steps: Step[]): TreeChange[] =>
  [...Map.groupBy(steps, ({ part }) => part).values()].map((part) => ({
    from: (part[0] as Step).from,
    to: (part.at(-1) as Step).to,
  }))

const startOf = (steps: Step[], { part }: Step) => (steps.find((step) => step.part === part) as Step).from

/** A task's record has only the first of its files, and has a name that is not UTF-8 in another spelling. */
function mayChange(task: Task, names: Set<string | undefined>): boolean {
  const { files = [], fileCount = 0 } = workOn(task) ?? {}
  return files.length < fileCount || files.some(({ path }) => names.has(path) || path.includes('\ufffd'))
}

/** A page past the end, as after an undo, becomes the last. */
const pageStart = (offset: number, size: number, total: number) =>
  offset < total ? offset : Math.max(0, Math.ceil(total / size) - 1) * size
