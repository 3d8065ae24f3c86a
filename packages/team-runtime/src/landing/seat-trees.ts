import type { Contents } from '@agent-team/git-checkouts'
import { findTask, type Task, type Team } from '@agent-team/team-kernel'
import {
  CAPTAIN,
  findSeat,
  hasUnsavedWork,
  isPrepared,
  lastAttempt,
  type Seated,
  type Start,
  union,
  type Work,
} from '@agent-team/team-kernel/internal'
import type { CaptainsTree, SeatCapture } from './captains-tree.ts'
import { packagesOf } from './extras.ts'
import { checkoutOf, type FileParts, requireCheckouts, type TeamLink, withCheckout } from './parts.ts'
import { type Shell } from './shell.ts'

/** Of a change's files, so many are named in the team's own file. The diff has them all. */
const LISTED_FILES = 200
const LISTED_IGNORED = 20

export function workOf(capture: SeatCapture): Work {
  const { from, to, head, files, included, ignored, install, mixed, certain } = capture
  const sum = (lines: 'added' | 'removed') => files.reduce((total, file) => total + file[lines], 0)
  return {
    from,
    to,
    files: files.slice(0, LISTED_FILES),
    fileCount: files.length,
    added: sum('added'),
    removed: sum('removed'),
    ...(head && files.length > 0 && { head }),
    ...(included.length > 0 && { included }),
    ...(ignored.length > 0 && { leftOut: ignored.slice(0, LISTED_IGNORED).map(({ path }) => path) }),
    ...(install && { install }),
    ...(mixed?.length && { mixed: mixed.slice(0, LISTED_FILES) }),
    ...(certain?.length && { certain: certain.slice(0, LISTED_FILES) }),
  }
}

/** What the attempts before the open one have left, unless that is in the user's tree, or was never to be kept. */
function earlierWork(task: Task): Work | undefined {
  const earlier = task.attempts.slice(0, -1).findLast(({ work }) => work)
  return earlier?.work?.fileCount && earlier.member !== CAPTAIN && !task.readOnly ? earlier.work : undefined
}

/** The trees in which one team's seats work: a checkout for each member, and the user's own for the captain. */
export class SeatTrees {
  readonly #parts: FileParts
  readonly #link: TeamLink
  readonly #shell: Shell
  readonly #captain: CaptainsTree

  constructor(parts: FileParts, link: TeamLink, shell: Shell, captain: CaptainsTree) {
    this.#parts = parts
    this.#link = link
    this.#shell = shell
    this.#captain = captain
  }

  /** For the seat's job, or without one for a talk. */
  async prepare(team: Team, { name: seat, seat: { job }, member }: Seated, signal: AbortSignal): Promise<void> {
    const task = job && findTask(team, job.taskId)
    if (!member) return this.#captain.prepare(task, job?.attemptId)
    const { carried, ...contents } = await this.#contents(team, task, job?.kind === 'review')
    const checkout = checkoutOf(team, member)
    // Asked and recorded within the turn, for a runtime that is closing may get there first, and the member then starts.
    const prepareOnce = async () => {
      if (!this.#awaitsCheckout(seat, job?.attemptId)) return
      const failedSetup = await this.#shell.prepare(team, checkout, contents, signal, true)
      const start = { ...(carried && { carried }), ...(failedSetup && { failedSetup }) }
      await this.#link.send({ type: 'prepared', seat, attemptId: job?.attemptId, start })
    }
    await withCheckout(this.#parts, checkout, prepareOnce, signal)
  }

  #awaitsCheckout(seat: string, attemptId: string | undefined): boolean {
    const team = this.#link.read()
    const who = findSeat(team, seat)
    return !!who && who.seat.job?.attemptId === attemptId && !isPrepared(team, who)
  }

  /** What the seat has changed for the task. `keep` names ignored files that are to be part of that. */
  async capture(team: Team, { member }: Seated, task: Task, keep: string[] = []): Promise<SeatCapture> {
    if (!member) return this.#captain.capture()
    const include = union(task.writes, keep, ...task.attempts.map(({ work }) => work?.included))
    const conflicted = union(...task.attempts.map(({ start }) => start?.carried?.conflicts))
    const checkout = checkoutOf(team, member)
    return withCheckout(this.#parts, checkout, (checkouts) => checkouts.capture(checkout, { include, conflicted }))
  }

  /** Whether a member's checkout has changes that could be wanted, and that its attempt's record lacks. */
  async holdsMore(team: Team, who: Seated): Promise<boolean> {
    const { taskId = '', attemptId } = who.seat.checkout ?? {}
    const task = who.does === 'task' && findTask(team, taskId)
    const isThere = () => who.member && requireCheckouts(this.#parts).has(checkoutOf(team, who.member))
    if (!task || task.readOnly || !isThere()) return false
    const { startedAt, work } = task.attempts.find(({ id }) => id === attemptId) ?? {}
    // Until its brief it holds only what earlier attempts have on record.
    if (startedAt === undefined) return false
    // Another process that has seen the archiving may delete the checkout meanwhile.
    const captured = await this.capture(team, who, task).catch((error: unknown) => {
      if (isThere()) throw error
    })
    if (!captured || captured.files.length === 0 || captured.to === work?.to) return false
    const { from, to } = captured
    const earlier = earlierWork(task)
    return !earlier || to !== (await requireCheckouts(this.#parts).merge(from, earlier)).snapshot
  }

  /** Records what the seat's tree holds of an attempt that was not handed in. */
  async save(team: Team, who: Seated): Promise<void> {
    const { taskId = '', attemptId } = who.seat.checkout ?? {}
    const task = findTask(team, taskId)
    if (!task || !attemptId) return
    const interim = !hasUnsavedWork(who) || (!!who.member && !!who.seat.turn && !who.removed)
    const work = workOf(await this.capture(team, who, task))
    await this.#link.send({ type: 'saved', seat: who.name, attemptId, work, interim })
  }

  async #contents(team: Team, task: Task | undefined, reviews: boolean): Promise<Contents & Pick<Start, 'carried'>> {
    const checkouts = requireCheckouts(this.#parts)
    const packages = packagesOf(team, task && [task])
    const work = task && (reviews ? lastAttempt(task)?.work : earlierWork(task))
    if (work && reviews) return { start: work.from, files: task.readOnly ? work.from : work.to, packages }
    const start = await checkouts.snapshot(work?.included)
    if (!work) return { start, packages }
    const { snapshot: files, ...carried } = await checkouts.merge(start, work)
    return { start, files, packages, carried }
  }
}
