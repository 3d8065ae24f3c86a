import type { Checkouts } from '@agent-team/git-checkouts'
import { type Task, type Team, TeamError, type TeamStore } from '@agent-team/team-kernel'
import {
  CAPTAIN,
  isIsolated,
  isOpen,
  landedTasks,
  messageOf,
  refusal,
  requireTask,
  type TreeChange,
  union,
} from '@agent-team/team-kernel/internal'
import type { Drivers } from '../loop/drivers.ts'
import { isLeaderless } from '../loop/lead.ts'
import { editedOutsideTasks } from '../view/landing.ts'
import type { CommitReport, DiffPage, DiffQuery, FilesQuery, FilesView, LineAuthor, LineQuery } from '../view/types.ts'
import { lastWord, withoutLabels, withoutRejected } from '../words/earlier.ts'
import { some } from '../words/quote.ts'
import { filesOf, outputOf, workOn } from '../words/results.ts'
import { putBack } from './captains-edits.ts'
import { Diffs, type Opened } from './diffs.ts'
import { includedIn } from './extras.ts'
import { goneTasks } from './gone.ts'
import { pathsIn, replay } from './parts.ts'

/** Tasks of archived teams that were taken back, as `<team id>/<task id>`. An archived team itself cannot change. */
const UNDONE = 'undone.json'
/** In place of a task's id there: what the captain took out has been put back. */
const PUT_BACK = CAPTAIN
/** An undo is merged again this often, if the user edits the same files just then. */
const UNDO_TRIES = 3

interface Parts {
  store: TeamStore
  checkouts: Checkouts | undefined
  drivers: Drivers
}

const listed = (stored: unknown) => (Array.isArray(stored) ? stored.map(String) : [])

/** The port's faults are worded to be shown. */
async function shown<T>(work: () => Promise<T>): Promise<T> {
  try {
    return await work()
  } catch (cause) {
    throw cause instanceof TeamError ? cause : refusal({ code: 'checkouts_broke', detail: messageOf(cause) }, { cause })
  }
}

/** What a user can do with the changes of a team, live or archived: see them, take one back, and commit them. */
export class Changes {
  readonly #parts: Parts
  readonly #diffs = new Diffs()

  constructor(parts: Parts) {
    this.#parts = parts
  }

  /** The team, with what the user has taken back since it was archived. */
  read(teamId: string): Team {
    const { store } = this.#parts
    const stored = store.read(teamId)
    const undone = stored.phase === 'archived' && isIsolated(stored) ? listed(store.document(UNDONE).read()) : []
    const team = undone.includes(`${teamId}/${PUT_BACK}`) ? afterPutBack(stored) : stored
    const isUndone = ({ id }: Task) => undone.includes(`${teamId}/${id}`)
    if (undone.length === 0 || !team.tasks.some(isUndone)) return team
    const without = (task: Task): Task => ({
      ...task,
      landed: undefined,
      status: 'cancelled',
      cancelledBy: 'user',
      reason: { code: 'undone' },
    })
    const back = team.tasks.filter(isUndone).flatMap((task) => workOn(task)?.erased?.map(({ taskId }) => taskId) ?? [])
    const standing = (task: Task) => (back.includes(task.id) ? present(task) : task)
    // Only what is frozen has its indexes kept. The final checks ran on a tree that is gone.
    const tasks = Object.freeze(team.tasks.map((task) => (isUndone(task) ? without(task) : standing(task)))) as Task[]
    return Object.freeze({ ...team, tasks, finalRuns: undefined })
  }

  /** Of one task, landed or not, or of all that the team has in the user's files: the snapshots before and after. */
  snapshots(teamId: string, taskId?: string): Promise<TreeChange[]> {
    return shown(async () => {
      await this.#settle(teamId)
      return this.#diffs.snapshots(this.#open(teamId), { taskId })
    })
  }

  /** A page of their files. */
  files(teamId: string, query: FilesQuery = {}): Promise<FilesView> {
    return shown(async () => this.#diffs.files(this.#open(teamId), query))
  }

  /** A page of the diff of one of those files. */
  lines(teamId: string, query: DiffQuery): Promise<DiffPage> {
    return shown(async () => this.#diffs.lines(this.#open(teamId), query))
  }

  /** The task that added or removed a line of the team's diff. */
  author(teamId: string, query: LineQuery): Promise<LineAuthor> {
    return shown(async () => this.#diffs.author(this.#open(teamId), query))
  }

  /** Those changes as text to read. */
  diff(teamId: string, taskId?: string, maxChars = Infinity): Promise<{ text: string; cut: boolean }> {
    return shown(async () => {
      const { checkouts } = this.#open(teamId)
      const changes = await this.snapshots(teamId, taskId)
      let [text, cut] = ['', false]
      for (const change of changes) {
        const part = cut ? undefined : await checkouts.diff(change, maxChars - text.length)
        text += part?.text ?? ''
        cut ||= part?.cut === true
      }
      return { text, cut }
    })
  }

  /** Takes one task's change out of the user's files, or refuses and changes nothing. Resolves to the files. */
  undo(teamId: string, taskId: string): Promise<string[]> {
    return shown(async () => {
      let conflicts: string[] = []
      for (let tries = 0; tries < UNDO_TRIES; tries++) {
        if (this.read(teamId).phase !== 'archived') await this.#parts.drivers.of(teamId).chores.finishWrite()
        const { team, checkouts } = this.#open(teamId)
        const task = requireTask(team, taskId)
        if (!task.landed || isOpen(task)) throw refusal({ code: 'not_landed', task: task.id })
        const from = await checkouts.snapshot(await pathsIn(checkouts, task.landed))
        const merged = await checkouts.merge(from, { from: task.landed.to, to: task.landed.from })
        conflicts = union(merged.conflicts, task.landed.mixed)
        if (conflicts.length > 0) break
        if (merged.snapshot === from) throw refusal({ code: 'not_landed', task: task.id })
        const change = await keepingDoubtful(checkouts, task, { from, to: merged.snapshot })
        const files = await pathsIn(checkouts, change)
        conflicts = await this.#takeBack(team, task, change)
        if (!requireTask(this.read(teamId), taskId).landed) return files
      }
      if (conflicts.length === 0) throw refusal({ code: 'being_written', task: taskId })
      const [about, later] = [{ task: taskId, files: some(conflicts, 20) }, await inTheWay(this.#open(teamId), taskId)]
      throw refusal(
        later.length > 0
          ? { code: 'undo_later_first', ...about, tasks: later.map(({ id }) => id).join(', ') }
          : { code: 'undo_conflicts', ...about },
      )
    })
  }

  /** Brings back the uncommitted work that the captain's tools took out of the user's files. */
  putBack(teamId: string): Promise<void> {
    return shown(async () => {
      const { team, checkouts } = this.#open(teamId)
      if (team.phase !== 'archived') return this.#parts.drivers.of(teamId).chores.captainsEdits.putBack()
      await putBack(checkouts, team)
      await this.#parts.store.document(UNDONE).update((stored) => union(listed(stored), [`${teamId}/${PUT_BACK}`]))
    })
  }

  /** Makes a branch with a commit for each completed task whose change stands. */
  commit(teamId: string, name?: string): Promise<CommitReport> {
    return shown(async () => {
      await this.#settle(teamId)
      const { team, checkouts } = this.#open(teamId)
      const tasks = landedTasks(team).filter(({ status }) => status === 'completed')
      if (tasks.length === 0) throw refusal({ code: 'nothing_landed' })
      const branch = name ?? branchFor(team)
      const bases = (task: Task) => basesOf(team, task)
      const isWhole = ({ status, landed }: Task) => status === 'completed' && !landed?.mixed
      const offered = tasks.filter((task) => isWhole(task) && bases(task).every(isWhole))
      const changes = offered.map((task) => ({
        ...(task.landed as TreeChange),
        message: messageFor(task),
        omit: workOn(task)?.included,
        needs: bases(task).map((base) => offered.indexOf(base)),
      }))
      const lacking = await this.gone(teamId)
      const { results } = await checkouts.commit(branch, changes).catch((cause: unknown) => {
        throw refusal({ code: 'not_committed', detail: messageOf(cause) }, { cause })
      })
      const outcomeOf = (task: Task) => {
        const { lacks, ...result } = results[offered.indexOf(task)] ?? { conflicts: task.landed?.mixed }
        const left = lacks?.flatMap((at) => offered[at] ?? []) ?? bases(task).filter((base) => !isWhole(base))
        if (left.length > 0) return { lacks: left.map(({ id }) => id) }
        return result.conflicts ? result : { ...result, ignored: workOn(task)?.included }
      }
      const outsideTasks = editedOutsideTasks(team)
      const gone = offered.filter(({ id }, at) => lacking.includes(id) && results[at]?.commit).map(({ id }) => id)
      const report: CommitReport = {
        branch: results.some(({ commit }) => commit) ? branch : undefined,
        tasks: tasks.map((task) => ({ id: task.id, subject: task.subject, ...outcomeOf(task) })),
        ...(outsideTasks && { outsideTasks }),
        ...(gone.length > 0 && { gone }),
      }
      await this.#tellCaptain(team, report)
      return report
    })
  }

  /** The landed tasks whose change is not, or not wholly, in the user's files just now. */
  gone(teamId: string): Promise<string[]> {
    return shown(async () => {
      const { team, checkouts } = this.#open(teamId)
      return goneTasks(checkouts, team, await checkouts.snapshot(includedIn(team)))
    })
  }

  /** A write to the user's files was begun, and no process leads the team to finish it. */
  isCutShort(teamId: string): boolean {
    const { phase, writing } = this.read(teamId)
    return phase !== 'archived' && writing !== undefined && isLeaderless(this.#parts.store, teamId)
  }

  async #settle(teamId: string): Promise<void> {
    if (this.isCutShort(teamId)) await this.#parts.drivers.of(teamId).chores.finishWrite()
  }

  async #tellCaptain({ id, phase }: Team, { branch, tasks }: CommitReport): Promise<void> {
    if (!branch || phase === 'archived') return
    const taskIds = tasks.filter(({ commit }) => commit).map((task) => task.id)
    const leftOut = tasks.filter(({ conflicts, lacks }) => conflicts ?? lacks).map((task) => task.id)
    // The branch is made, and the user must hear of it even if the team cannot be written to.
    await this.#parts.drivers
      .of(id)
      .transact((draft) => draft.signal({ type: 'committed', branch, taskIds, leftOut }))
      .catch(() => {})
  }

  #open(teamId: string): Opened {
    const [team, { checkouts }] = [this.read(teamId), this.#parts]
    if (!isIsolated(team)) throw refusal({ code: 'no_changes' })
    if (!checkouts) throw refusal({ code: 'no_checkouts' })
    return { team, checkouts }
  }

  /** Resolves to the files that were in the way. */
  async #takeBack(team: Team, { id: taskId }: Task, change: TreeChange): Promise<string[]> {
    const { store, drivers } = this.#parts
    const id = crypto.randomUUID()
    if (team.phase !== 'archived') {
      const driver = drivers.of(team.id)
      await driver.transact((draft) => draft.signal({ type: 'undoing', id, taskId, ...change }))
      return driver.chores.finishWrite()
    }
    const { blocked } = await this.#open(team.id).checkouts.write(id, change)
    if (blocked.length === 0)
      await store.document(UNDONE).update((stored) => [...listed(stored), `${team.id}/${taskId}`])
    return blocked
  }
}

/**
 * What the user edits while a command of the captain's runs cannot be told from what that changes. So the undo of its task
 * leaves a copy beside each file that may hold such an edit.
 */
async function keepingDoubtful(checkouts: Checkouts, task: Task, { from, to }: TreeChange): Promise<TreeChange> {
  const own = task.attempts.findLast(({ member, work }) => member === CAPTAIN && work?.to === task.landed?.to)
  if (!own) return { from, to }
  const doubtful = (await pathsIn(checkouts, { from, to })).filter((path) => !own.work?.certain?.includes(path))
  const copies = doubtful.map((path) => ({ path, as: `${path}.before-undo-${from.slice(0, 7)}` }))
  return { from, to: await checkouts.copy(to, from, copies) }
}

/** An archived team, without the marks of what the captain took out. */
function afterPutBack(team: Team): Team {
  const { edited = [], takenOut = [] } = team.captainsEdits ?? {}
  const back = new Set(takenOut.flatMap(({ files }) => files))
  const erased = new Set(landedTasks(team).flatMap((task) => workOn(task)?.erased?.map(({ taskId }) => taskId) ?? []))
  const isBack = (task: Task) => !erased.has(task.id) && filesOf(task).some((path) => back.has(path))
  const tasks = Object.freeze(team.tasks.map((task) => (isBack(task) ? present(task) : task))) as Task[]
  const captainsEdits = { edited: edited.filter(({ path }) => !back.has(path)), takenOut: [] }
  return Object.freeze({ ...team, tasks, captainsEdits })
}

const present = (task: Task): Task => (task.landed ? { ...task, landed: { ...task.landed, gone: undefined } } : task)

/** The later tasks whose undo, in this order, lets that of a task through. None if the user's edits would still stop it. */
async function inTheWay({ team, checkouts }: Opened, taskId: string): Promise<Task[]> {
  const [task, landed] = [requireTask(team, taskId), landedTasks(team)]
  if (!task.landed || task.landed.mixed) return []
  const later = landed.slice(landed.indexOf(task) + 1).toReversed()
  const now = await checkouts.snapshot(includedIn(team))
  const reversed = ({ landed: change }: Task) => ({ from: change?.to ?? now, to: change?.from ?? now })
  const conflictsOf = async (first: Task[]) => (await replay(checkouts, now, [...first, task].map(reversed))).conflicts
  // A task that is in the way may have another in its own way, in other files.
  const paths = new Set(await pathsIn(checkouts, task.landed))
  const suspects: Task[] = []
  for (const other of later.toReversed()) {
    const own = await pathsIn(checkouts, reversed(other))
    if (!own.some((path) => paths.has(path))) continue
    suspects.unshift(other)
    for (const path of own) paths.add(path)
  }
  let needed = suspects
  for (const other of suspects) {
    const without = needed.filter((each) => each !== other)
    const [was, is] = [await conflictsOf(needed), await conflictsOf(without)]
    if (is.every((path) => was.includes(path))) needed = without
  }
  return (await conflictsOf(needed)).length === 0 ? needed : []
}

/** The landed tasks that a task builds on, directly or through others. */
function basesOf(team: Team, task: Task): Task[] {
  const ids = new Set(task.dependencies)
  for (const id of ids) for (const next of requireTask(team, id).dependencies) ids.add(next)
  return [...ids].map((id) => requireTask(team, id)).filter(({ landed }) => landed)
}

/** It differs once more has landed, so that a second commit needs no name either. */
function branchFor(team: Team): string {
  const words = team.name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []
  const last = landedTasks(team).at(-1)?.landed?.to ?? ''
  return `agent-team/${[...words.slice(0, 6).map((word) => Array.from(word).slice(0, 12).join('')), last.slice(0, 7)].join('-')}`
}

function messageFor(task: Task): string {
  const { head = '', length = 0 } = outputOf(task) ?? {}
  // What an earlier attempt handed in was said of another change than this one.
  const isAmended = task.attempts.filter(({ output }) => output).length > 1
  const standing = isAmended ? lastWord(head) : withoutRejected(head)
  const isCut = standing === head && length > head.length
  return [task.subject, withoutLabels(standing).trim() + (isCut ? '…' : '')].filter(Boolean).join('\n\n')
}
