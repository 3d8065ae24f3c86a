import type { Task, Team } from '@agent-team/team-kernel'
import {
  type CheckRun,
  checksOf,
  finalChecks,
  finalTicket,
  findSeat,
  lastAttempt,
  requireTask,
  type Start,
  type TreeChange,
  ticketOf,
  type Work,
} from '@agent-team/team-kernel/internal'
import { MemoryCheckouts, workOf } from '@agent-team/team-runtime/testing'
import { checkRun, report, Scene, signal, work } from './scene.ts'

/** By path: the new text, or nothing to delete the file. */
type Edits = Record<string, string | undefined>

const onTree = (tree: string, runs: CheckRun[]) => runs.map((run) => ({ ...run, tree }))

/** A past with checkouts. The files are in memory, so that Undo and Commit work on them. */
export class IsolatedScene extends Scene {
  readonly #checkouts: MemoryCheckouts

  constructor(minutesAgo: number, files: Record<string, string>) {
    const checkouts = new MemoryCheckouts(files)
    super(minutesAgo, checkouts)
    this.#checkouts = checkouts
  }

  /** The user's own edit. */
  edit(path: string, text: string): void {
    this.#checkouts.tree.set(path, text)
  }

  async begin(seat: string, taskId: string, start?: Start): Promise<void> {
    await this.play(0, signal({ type: 'dispatch', seat, taskId }))
    await this.#checkouts.prepare({ group: this.teamId, name: seat }, { start: await this.#checkouts.snapshot() })
    const attemptId = findSeat(this.#team, seat)?.seat.job?.attemptId
    await this.play(0, signal({ type: 'prepared', seat, attemptId, start }), this.wake(seat))
  }

  async handIn(minutes: number, seat: string, output: string, edits: Edits, more: Partial<Work> = {}): Promise<void> {
    const checkout = { group: this.teamId, name: seat }
    const own = this.#checkouts.filesIn(this.#checkouts.directoryOf(checkout))
    for (const [path, text] of Object.entries(edits))
      if (text === undefined) own?.delete(path)
      else own?.set(path, text)
    const change = { ...workOf(await this.#checkouts.capture(checkout)), ...more }
    await this.play(minutes, work(seat, 9000), report(seat, { output, work: change }))
  }

  /** Several tasks are checked and written together. */
  async land(minutes: number, taskIds: string | string[], runs?: CheckRun[]): Promise<void> {
    const from = await this.#checkouts.snapshot()
    const parts: (TreeChange & { task: Task })[] = []
    let to = from
    for (const task of [taskIds].flat().map((id) => requireTask(this.#team, id))) {
      const { snapshot } = await this.#checkouts.merge(to, lastAttempt(task)?.work as Work)
      parts.push({ task, from: to, to: snapshot })
      to = snapshot
    }
    const tasks = parts.map(({ task, ...change }) => {
      const own = runs ?? checksOf(this.#team, task).map((command) => checkRun(command))
      return { taskId: task.id, ticket: ticketOf(this.#team, task), ...change, runs: onTree(to, own) }
    })
    const id = String(taskIds)
    await this.#checkouts.write(id, { from, to })
    await this.play(
      minutes,
      signal({ type: 'landing', id, from, to, tasks }),
      signal({ type: 'write_ended', id, written: true }),
    )
  }

  async sendBack(minutes: number, taskId: string, failed: CheckRun[], conflicts?: string[]): Promise<void> {
    const task = requireTask(this.#team, taskId)
    const { snapshot } = await this.#checkouts.merge(await this.#checkouts.snapshot(), lastAttempt(task)?.work as Work)
    const [ticket, runs] = [ticketOf(this.#team, task), onTree(snapshot, failed)]
    await this.play(minutes, signal({ type: 'judged', verdict: 'returned', taskId, ticket, runs, conflicts }))
  }

  /** All the final checks pass, but for `failed`. */
  async checkFinalTree(failed?: CheckRun): Promise<void> {
    const runs = finalChecks(this.#team).map((command) => (command === failed?.command ? failed : checkRun(command)))
    const tree = await this.#checkouts.snapshot()
    await this.play(0.5, signal({ type: 'final_checked', ticket: finalTicket(this.#team), runs: onTree(tree, runs) }))
  }

  get #team(): Team {
    return this.runtime.store.read(this.teamId)
  }
}
