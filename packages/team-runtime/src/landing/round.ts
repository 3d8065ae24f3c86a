import type { Task, Team } from '@agent-team/team-kernel'
import {
  awaitsReview,
  type CheckRun,
  checksOf,
  isIsolated,
  isOpen,
  isParked,
  landingQueue,
  lastAttempt,
  needsWrite,
  type TreeChange,
  ticketOf,
  union,
} from '@agent-team/team-kernel/internal'
import { type Checks, hasPassed, type Subject } from './checks.ts'
import { includedIn, packagesOf } from './extras.ts'
import { keepingDiscarded } from './losses.ts'
import { type FileParts, requireCheckouts, type TeamLink } from './parts.ts'
import type { Writes } from './writes.ts'

/** How often checks run again for a user who goes on editing. After that their edit counts as made after the landing. */
const RECHECKS = 1
/** Of parked tasks that fail together, so many of the latest are checked alone before one is sent back. */
const TRIED_ALONE = 3

/** Tasks merged one after another onto the user's tree. One that conflicts with an earlier one is `left` for later. */
interface Stack extends TreeChange {
  parts: (TreeChange & { task: Task })[]
  left: boolean
}

/** The tasks to try next. With `excused`, they land although that run of the team's check failed. */
interface Batch {
  tasks: Task[]
  excused?: CheckRun
}

const tasksOf = ({ parts }: Stack) => parts.map(({ task }) => task)

/** A gated result is checked alone, for nothing may land on the strength of work that has yet to be reviewed. */
function firstBatch(queue: Task[]): Task[] {
  const ordered = queue.toSorted((a, b) => Number(isParked(a)) - Number(isParked(b)))
  return ordered[0] && awaitsReview(ordered[0]) ? [ordered[0]] : ordered.filter((task) => !awaitsReview(task))
}

/** One round of the landing queue. It lands as many tasks as pass together, or gives its verdict on one. */
export class Round {
  readonly #parts: FileParts
  readonly #link: TeamLink
  readonly #checks: Checks
  readonly #writes: Writes
  readonly #signal: AbortSignal
  readonly #team: Team
  readonly #queue: Task[]

  constructor(parts: FileParts, link: TeamLink, checks: Checks, writes: Writes, signal: AbortSignal) {
    this.#parts = parts
    this.#link = link
    this.#checks = checks
    this.#writes = writes
    this.#signal = signal
    this.#team = link.read()
    this.#queue = landingQueue(this.#team)
  }

  /** One of its tasks has left the queue or changed, so it had better start again. */
  isOutdated(team: Team): boolean {
    const tickets = new Set(landingQueue(team).map((task) => ticketOf(team, task)))
    return this.#queue.some((task) => !tickets.has(ticketOf(this.#team, task)))
  }

  async run(): Promise<void> {
    let batch: Batch | undefined = { tasks: firstBatch(this.#queue) }
    let base = await this.#snapshot()
    for (let moves = 0; batch?.tasks[0]; ) {
      const stack = await this.#stack(base, batch.tasks)
      if (!stack) return
      const runs = await this.#check(stack, batch)
      if (!runs.every(hasPassed)) {
        batch = await this.#afterFailure(stack, runs)
        continue
      }
      if (awaitsReview(batch.tasks[0])) return this.#judge(batch.tasks[0], 'passed', runs)
      if (runs.length > 0 && stack.to !== base) base = await this.#snapshot()
      if (base !== stack.from && moves++ < RECHECKS) continue
      const latest = base === stack.from ? stack : await this.#stack(base, tasksOf(stack))
      if (!latest || (latest !== stack && latest.left)) return
      return this.#land(latest, batch.excused ? [...runs, batch.excused] : runs)
    }
  }

  async #snapshot(): Promise<string> {
    if (!isIsolated(this.#team)) return ''
    return requireCheckouts(this.#parts).snapshot(includedIn(this.#team, this.#queue))
  }

  /** Nothing if a task conflicts with the user's tree itself, and has been sent back. */
  async #stack(base: string, tasks: Task[]): Promise<Stack | undefined> {
    const stack: Stack = { from: base, to: base, parts: [], left: false }
    for (const task of tasks) {
      const work = needsWrite(task) ? lastAttempt(task)?.work : undefined
      const merged = work && (await requireCheckouts(this.#parts).merge(stack.to, work))
      const { snapshot = stack.to, conflicts = [] } = merged ?? {}
      if (conflicts.length === 0) {
        stack.parts.push({ task, from: stack.to, to: snapshot })
        stack.to = snapshot
      } else if (stack.to === base) return this.#judge(task, 'returned', [], conflicts)
      else stack.left = true
    }
    return stack
  }

  #subject(tree: string, tasks: Task[]): Subject {
    return { team: this.#team, tree, packages: packagesOf(this.#team, tasks), signal: this.#signal }
  }

  #check(stack: Stack, { excused }: Batch): Promise<CheckRun[]> {
    const tasks = tasksOf(stack)
    const own = union(tasks.flatMap(({ check }) => check ?? []))
    const commands = excused ? own : union(own, ...tasks.map((task) => checksOf(this.#team, task)))
    const subject = this.#subject(stack.to, tasks)
    return tasks.length > 1 ? this.#checks.sideBySide(subject, commands) : this.#checks.inOrder(subject, commands)
  }

  /** A smaller batch to try, or nothing once a task has had its verdict. */
  async #afterFailure(stack: Stack, runs: CheckRun[]): Promise<Batch | undefined> {
    const tasks = tasksOf(stack)
    const failed = runs.filter((run) => !hasPassed(run))
    const blameless = tasks.filter(({ check }) => !failed.some(({ command }) => command === check))
    const fresh = tasks.filter((task) => !isParked(task))
    const [first, run] = [tasks[0] as Task, failed[0] as CheckRun]
    if (blameless.length === tasks.length && (tasks.length === 1 || tasks.every(needsWrite))) {
      // The captain's change is in the user's tree already.
      const before = needsWrite(first) ? stack.from : (lastAttempt(first)?.work?.from ?? stack.from)
      const passedBefore = (await this.#checks.inOrder(this.#subject(before, []), [run.command])).every(hasPassed)
      if (!passedBefore) return this.#afterOldFailure(stack, runs.filter(hasPassed), { ...run, failedBefore: true })
    }
    if (tasks.length === 1) return this.#judge(first, 'returned', runs)
    const smaller = [fresh, blameless].find(({ length }) => length > 0 && length < tasks.length)
    return { tasks: smaller ?? tasks.slice(0, Math.ceil(tasks.length / 2)) }
  }

  /** The team's check fails without these tasks too, as when the job is to mend it. They wait for the rest if they can. */
  async #afterOldFailure(stack: Stack, passed: CheckRun[], excused: CheckRun): Promise<Batch | undefined> {
    const tasks = tasksOf(stack)
    const [last, runs] = [tasks.at(-1) as Task, [...passed, excused]]
    if (awaitsReview(last)) return this.#judge(last, 'passed', runs)
    if (!needsWrite(last)) return { tasks, excused }
    for (const task of tasks) if (!isParked(task)) await this.#judge(task, 'parked', runs)
    if (!tasks.every(isParked)) return undefined
    const holdsUp = ({ id }: Task) => this.#team.tasks.some((other) => isOpen(other) && other.dependencies.includes(id))
    const needed = stack.left ? tasks : tasks.filter(holdsUp)
    if (needed.length > 0) return { tasks: needed, excused }
    // One of them may mend the check, and another break it anew.
    for (const task of tasks.length > 1 ? tasks.toReversed().slice(0, TRIED_ALONE) : []) {
      const alone = await this.#stack(stack.from, [task])
      if (!alone) return undefined
      if ((await this.#check(alone, { tasks: [task] })).every(hasPassed)) return { tasks: [task] }
    }
    return this.#judge(last, 'returned', runs)
  }

  #entry(task: Task, runs: CheckRun[]) {
    const own = checksOf(this.#team, task)
    return {
      taskId: task.id,
      ticket: ticketOf(this.#team, task),
      runs: runs.filter(({ command }) => own.includes(command)),
    }
  }

  async #judge(
    task: Task,
    verdict: 'passed' | 'returned' | 'parked',
    runs: CheckRun[],
    conflicts?: string[],
  ): Promise<undefined> {
    if (verdict === 'returned') this.#checks.forgetFailures()
    await this.#link.send({ type: 'judged', verdict, conflicts, ...this.#entry(task, runs) })
  }

  async #land(stack: Stack, runs: CheckRun[]): Promise<void> {
    const { from, parts } = stack
    let { to } = stack
    for (const { task, from: before } of parts.filter((part) => part.from !== part.to))
      to = await keepingDiscarded(requireCheckouts(this.#parts), task, { from: before, to })
    const tasks = parts.map(({ task, ...change }) => ({ ...change, ...this.#entry(task, runs) }))
    this.#signal.throwIfAborted()
    const id = crypto.randomUUID()
    const { writing } = await this.#link.send({ type: 'landing', id, from, to, tasks })
    const blocked = writing?.id === id ? await this.#writes.finish() : []
    // If the user has edited, the next round merges that. If not, what is in the way is in no snapshot, and will stay.
    if (blocked.length === 0 || (await this.#snapshot()) !== from) return
    const touches = (task: Task) => lastAttempt(task)?.work?.files.some(({ path }) => blocked.includes(path))
    const writers = tasksOf(stack).filter(needsWrite)
    await this.#judge(writers.find(touches) ?? (writers[0] as Task), 'returned', [], blocked)
  }
}
