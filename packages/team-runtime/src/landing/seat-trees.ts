import type { Capture, Contents } from '@agent-team/git-checkouts'
import { findTask, type Task, type Team } from '@agent-team/team-kernel'
import { CAPTAIN, lastAttempt, type Seated, type Start, union, type Work } from '@agent-team/team-kernel/internal'
import { checkoutOf, type FileParts, requireCheckouts, type TeamLink } from './parts.ts'
import { packagesOf, type Shell } from './shell.ts'
import { finishWrite } from './writes.ts'

/** Of a change's files, so many are named in the team's own file. The diff has them all. */
const LISTED_FILES = 200
const LISTED_IGNORED = 20

export function workOf({ from, to, files, included, ignored, install }: Capture): Work {
  const sum = (lines: 'added' | 'removed') => files.reduce((total, file) => total + file[lines], 0)
  return {
    from,
    to,
    files: files.slice(0, LISTED_FILES),
    fileCount: files.length,
    added: sum('added'),
    removed: sum('removed'),
    ...(included.length > 0 && { included }),
    ...(ignored.length > 0 && { leftOut: ignored.slice(0, LISTED_IGNORED).map(({ path }) => path) }),
    ...(install && { install }),
  }
}

/** What the attempts before the open one have left, unless that is in the user's tree, or was never to be kept. */
export function earlierWork(task: Task): Work | undefined {
  const earlier = task.attempts.slice(0, -1).findLast(({ work }) => work)
  return earlier?.work?.fileCount && earlier.member !== CAPTAIN && !task.readOnly ? earlier.work : undefined
}

/** The trees in which one team's seats work: a checkout for each member, and the user's own for the captain. */
export class SeatTrees {
  readonly #parts: FileParts
  readonly #link: TeamLink
  readonly #shell: Shell

  constructor(parts: FileParts, link: TeamLink, shell: Shell) {
    this.#parts = parts
    this.#link = link
    this.#shell = shell
  }

  /** For the seat's job, or without one for a talk. */
  async prepare(team: Team, { name: seat, seat: { job }, member }: Seated, signal: AbortSignal): Promise<void> {
    const task = job && findTask(team, job.taskId)
    const prepared = { type: 'prepared', seat, attemptId: job?.attemptId } as const
    if (!member) return void (await this.#link.send({ ...prepared, base: await this.#captainsBase(task) }))
    const { carried, ...contents } = await this.#contents(team, task, job?.kind === 'review')
    const failedSetup = await this.#shell.prepare(team, checkoutOf(team, member), contents, signal)
    await this.#link.send({ ...prepared, start: { ...(carried && { carried }), ...(failedSetup && { failedSetup }) } })
  }

  /** What the seat has changed for the task. `keep` names ignored files that are to be part of that. */
  async capture(team: Team, { member }: Seated, task: Task, keep: string[] = []): Promise<Capture> {
    if (!member) return this.#captainsChange()
    const include = union(task.writes, keep, ...task.attempts.map(({ work }) => work?.included))
    const conflicted = union(...task.attempts.map(({ start }) => start?.carried?.conflicts))
    return requireCheckouts(this.#parts).capture(checkoutOf(team, member), { include, conflicted })
  }

  /** Records what the seat's tree holds of an attempt that was not handed in. */
  async save(team: Team, who: Seated): Promise<void> {
    const { taskId = '', attemptId } = who.seat.checkout ?? {}
    const task = findTask(team, taskId)
    if (!task || !attemptId) return
    const work = workOf(await this.capture(team, who, task))
    await this.#link.send({ type: 'saved', seat: who.name, attemptId, work })
  }

  async #contents(team: Team, task: Task | undefined, reviews: boolean): Promise<Contents & Pick<Start, 'carried'>> {
    const checkouts = requireCheckouts(this.#parts)
    const packages = packagesOf(team, task && [task])
    const work = task && (reviews ? lastAttempt(task)?.work : earlierWork(task))
    if (work && reviews) return { start: work.from, files: task.readOnly ? work.from : work.to, packages }
    const start = await checkouts.snapshot(work?.included)
    if (!work) return { start, packages }
    const { snapshot: files, conflicts } = await checkouts.merge(start, work)
    return { start, files, packages, carried: { conflicts } }
  }

  /** The user's tree at a moment when none of the team's writes is in it that the team does not have on record. */
  async #settledTree(): Promise<{ tree: string; team: Team }> {
    const writes = ({ writing, tasks }: Team) => JSON.stringify([writing?.id, tasks.map(({ landed }) => landed?.order)])
    for (;;) {
      await finishWrite(this.#parts, this.#link)
      const before = this.#link.read()
      const tree = await requireCheckouts(this.#parts).snapshot()
      const team = this.#link.read()
      if (!team.writing && writes(team) === writes(before)) return { tree, team }
    }
  }

  /** Its earlier attempts are in the user's files, and count as part of this one. */
  async #captainsBase(task: Task | undefined): Promise<string> {
    const { tree } = await this.#settledTree()
    return task?.landed ? this.#replay(tree, [{ from: task.landed.to, to: task.landed.from }]) : tree
  }

  async #captainsChange(): Promise<Capture> {
    const { tree: to, team } = await this.#settledTree()
    const { base = to, since = [] } = team.captain.checkout?.inPlace ?? {}
    const from = await this.#replay(base, since)
    const files = await requireCheckouts(this.#parts).files({ from, to })
    return { from, to, files, included: [], ignored: [], unresolved: [] }
  }

  /** With those of the changes that apply. */
  async #replay(base: string, changes: { from: string; to: string }[]): Promise<string> {
    let tree = base
    for (const change of changes) {
      const { snapshot, conflicts } = await requireCheckouts(this.#parts).merge(tree, change)
      if (conflicts.length === 0) tree = snapshot
    }
    return tree
  }
}
