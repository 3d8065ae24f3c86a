import { findTask, type Signal, type Task, whyWaiting } from '@agent-team/team-kernel'
import {
  activeMembers,
  commissarOf,
  filesInCommon,
  isDown,
  isHeld,
  isIsolated,
  lastAttempt,
  reservedFor,
  restsUntil,
  type Seated,
  scopeHolder,
  scopesOverlap,
  seated,
  seatsOf,
  takersOf,
} from '@agent-team/team-kernel/internal'
import { Capacity } from './capacity.ts'
import { remainingPaths } from './paths.ts'
import type { Situation } from './situation.ts'

function isFree({ seat, member }: Seated, now: number): boolean {
  const { job, turn } = seat
  if (job || isDown(seat) || restsUntil(seat, now) || member?.unapproved) return false
  // A member that is being stopped, or owes someone an answer, ends that turn first.
  return !member || !turn || (turn.origin !== 'user' && !turn.stop && !turn.replyTo?.length)
}

function readyTasks({ team, now, limits }: Situation): Task[] {
  return team.tasks.filter((task) => {
    const wait = task.status === 'pending' ? whyWaiting(team, task, limits) : undefined
    return wait?.kind === 'queued' || (wait?.kind === 'retry' && wait.at <= now)
  })
}

const knowsFilesOf = (task: Task, { member }: Seated) => !!member && filesInCommon(member, task).size > 0

/** The best taker has the least of these, compared in order. */
function drawbacks(situation: Situation, task: Task, who: Seated, wanted: Set<string>): number[] {
  const { name, member } = who
  return [
    name !== lastAttempt(task)?.member,
    // A task that anyone can do should not take the one member whom another task needs.
    wanted.has(name),
    !knowsFilesOf(task, who),
    name !== situation.finishing,
    !member?.started,
    // Whoever did the work before it has read the files already.
    !task.dependencies.some((id) => findTask(situation.team, id)?.attempts.at(-1)?.member === name),
  ].map(Number)
}

const compare = (a: number[], b: number[]) => a.map((value, index) => value - (b[index] ?? 0)).find(Boolean) ?? 0

/** Gives ready tasks to free seats, the longest remaining path first, and the next review to the commissar. */
export function dispatch(situation: Situation): Signal[] {
  const { team, now } = situation
  const free = new Set(
    seatsOf(team).flatMap((who) => (isFree(who, now) && situation.presence(who).state !== 'away' ? who.name : [])),
  )
  const capacity = new Capacity(
    situation,
    activeMembers(team).filter(({ job }) => job && !isHeld(job)),
  )
  const signals: Signal[] = []
  const fits = ({ name, member }: Seated) => free.has(name) && (!member || capacity.admits(member))
  const give = ({ name, member }: Seated, task: Task) => {
    signals.push({ type: 'dispatch', seat: name, taskId: task.id })
    free.delete(name)
    if (member) capacity.add(member)
  }

  const commissar = commissarOf(team)
  const reviewer = commissar && seated(commissar)
  const reviews = reviewer && fits(reviewer) ? team.tasks.filter(({ status }) => status === 'in_review') : []
  const ready = readyTasks(situation)
  if (ready.length + reviews.length === 0) return signals
  const paths = remainingPaths(team, situation.duration ?? (() => 1))
  const byPath = (a: Task, b: Task) => (paths.get(b.id) ?? 0) - (paths.get(a.id) ?? 0)

  const [review] = reviews.sort(byPath)
  if (reviewer && review) give(reviewer, review)

  const offers = ready.sort(byPath).map((task) => ({ task, takers: takersOf(team, task) }))
  const particular = offers.filter(({ task }) => task.role ?? reservedFor(team, task))
  const wanted = new Set([...new Set(particular.map(({ takers }) => takers))].flat().map(({ name }) => name))

  const started: Task[] = []
  const overlaps = (task: Task) =>
    started.some((other) => scopesOverlap(task.writes, other.writes)) || scopeHolder(team, task) !== undefined
  const offer = ({ task, takers }: (typeof offers)[number], avoidsOverlap: boolean) => {
    const able = takers.filter(fits)
    if (able.length === 0 || started.includes(task) || (avoidsOverlap && overlaps(task))) return
    const ranked = able.map((who) => ({ who, drawbacks: drawbacks(situation, task, who, wanted) }))
    const [best] = ranked.sort((a, b) => compare(a.drawbacks, b.drawbacks))
    if (best) give(best.who, task)
    started.push(task)
  }
  const idle = activeMembers(team).filter((member) => fits(seated(member)) && member !== commissar).length
  const places = Math.min(idle, capacity.room)
  // Of those that are about to start, a task whose files a free member has read chooses first.
  for (const each of offers.slice(0, places))
    if (each.takers.some((who) => fits(who) && knowsFilesOf(each.task, who))) offer(each, true)
  for (const each of offers) offer(each, true)
  // With a checkout each, an overlap only risks a conflict, which is better than a member left idle.
  if (isIsolated(team)) for (const each of offers) offer(each, false)
  return signals
}
