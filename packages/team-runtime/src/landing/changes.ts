import type { Checkouts } from '@agent-team/git-checkouts'
import { type Task, type Team, TeamError, type TeamStore } from '@agent-team/team-kernel'
import {
  isIsolated,
  isOpen,
  messageOf,
  refusal,
  requireTask,
  type TreeChange,
  union,
} from '@agent-team/team-kernel/internal'
import type { Drivers } from '../loop/drivers.ts'
import { isLeaderless } from '../loop/lead.ts'
import type { CommitReport, DiffPage, DiffQuery, FilesQuery, FilesView, LineAuthor, LineQuery } from '../view/types.ts'
import { some } from '../words/quote.ts'
import { amend, DISMISSED, PUT_BACK, readAmended } from './archived.ts'
import { commitTasks } from './commit.ts'
import { Diffs, type Opened } from './diffs.ts'
import { goneNow } from './gone.ts'
import { pathsIn } from './parts.ts'
import { putBack } from './put-back.ts'
import { inTheWay, keepingDoubtful } from './undo.ts'

/** An undo is merged again this often, if the user edits the same files just then. */
const UNDO_TRIES = 3

interface Parts {
  store: TeamStore
  checkouts: Checkouts | undefined
  drivers: Drivers
}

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
    return readAmended(this.#parts.store, teamId)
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
      if (team.captainsEdits?.takenOut.length) await amend(this.#parts.store, teamId, PUT_BACK)
    })
  }

  /** Reads no snapshot, so that it works when those are lost too. */
  async dismissLosses(teamId: string): Promise<void> {
    const { store, drivers } = this.#parts
    if (store.read(teamId).phase === 'archived') await amend(store, teamId, DISMISSED)
    else await drivers.of(teamId).chores.captainsEdits.dismiss()
  }

  /** Makes a branch with a commit for each completed task whose change stands. */
  commit(teamId: string, name?: string): Promise<CommitReport> {
    return shown(async () => {
      await this.#settle(teamId)
      const opened = this.#open(teamId)
      const report = await commitTasks(opened, name)
      await this.#tellCaptain(opened.team, report)
      return report
    })
  }

  /** The landed tasks whose change is not, or not wholly, in the user's files just now. */
  gone(teamId: string): Promise<string[]> {
    return shown(async () => goneNow(this.#open(teamId)))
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
    if (blocked.length === 0) await amend(store, team.id, taskId)
    return blocked
  }
}
