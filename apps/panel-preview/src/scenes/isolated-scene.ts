import type { Team } from '@agent-team/team-kernel'
import {
  type CheckRun,
  checksOf,
  finalChecks,
  finalTicket,
  findSeat,
  lastAttempt,
  requireTask,
  type Start,
  ticketOf,
  type Work,
} from '@agent-team/team-kernel/internal'
import { MemoryCheckouts } from '@agent-team/team-runtime/testing'
import { checkRun, report, Scene, signal, work } from './scene.ts'

/** By path: the new text, or nothing to delete the file. */
type Edits = Record<string, string | undefined>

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
    const { from, to, files } = await this.#checkouts.capture(checkout)
    const sum = (lines: 'added' | 'removed') => files.reduce((total, file) => total + file[lines], 0)
    const change = { from, to, files, fileCount: files.length, added: sum('added'), removed: sum('removed'), ...more }
    await this.play(minutes, work(seat, 9000), report(seat, { output, work: change }))
  }

  async land(minutes: number, taskId: string, runs?: CheckRun[]): Promise<void> {
    const task = requireTask(this.#team, taskId)
    const from = await this.#checkouts.snapshot()
    const { snapshot: to } = await this.#checkouts.merge(from, lastAttempt(task)?.work as Work)
    const passes = checksOf(this.#team, task).map((command) => checkRun(command))
    const part = { taskId, ticket: ticketOf(this.#team, task), from, to, runs: runs ?? passes }
    await this.#checkouts.write(taskId, { from, to })
    await this.play(
      minutes,
      signal({ type: 'landing', id: taskId, from, to, tasks: [part] }),
      signal({ type: 'write_ended', id: taskId, written: true }),
    )
  }

  async sendBack(minutes: number, taskId: string, runs: CheckRun[], conflicts?: string[]): Promise<void> {
    const ticket = ticketOf(this.#team, requireTask(this.#team, taskId))
    await this.play(minutes, signal({ type: 'judged', verdict: 'returned', taskId, ticket, runs, conflicts }))
  }

  /** All the final checks pass, but for `failed`. */
  async checkFinalTree(failed?: CheckRun): Promise<void> {
    const runs = finalChecks(this.#team).map((command) => (command === failed?.command ? failed : checkRun(command)))
    await this.play(0.5, signal({ type: 'final_checked', ticket: finalTicket(this.#team), runs }))
  }

  get #team(): Team {
    return this.runtime.store.read(this.teamId)
  }
}
