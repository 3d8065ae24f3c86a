// What the runtime reports of checkouts, checks and writes to the user's files.
import type { Edit } from '../edit.ts'
import { forModel, quoted } from '../reasons.ts'
import { awaitsReview, finalTicket, hasUnsavedWork, isGone, isIsolated, landedOn, ticketOf } from '../rules/landing.ts'
import type { Seated } from '../rules/seats.ts'
import { isOpen, isTaken, lastAttempt, openAttempt } from '../rules/tasks.ts'
import { type Attempt, type CheckRun, defined, type Task, type Team, type Write } from '../schema/index.ts'
import { endAttempt, revoke, setStatus } from '../transitions/attempts.ts'
import { advance, keepWork, markLanded } from '../transitions/results.ts'
import { briefAgain, notify, stopTurn } from '../transitions/seat.ts'
import type { SignalOf, Ticket } from './signal.ts'

/** A conflict is nobody's failing, and a file that many tasks change gives several, so it counts for this much. */
const CONFLICT_WEIGHT = 0.25
const NAMED_TASKS = 20

export function markPrepared(edit: Edit, who: Seated, { attemptId, start, inPlace }: SignalOf<'prepared'>): void {
  const { seat } = who
  if (seat.job?.attemptId !== attemptId || hasUnsavedWork(who) || !isIsolated(edit.team)) return
  // A write that the snapshot has missed would count as the captain's work.
  if (inPlace && inPlace.writeCount !== edit.team.writeCount) return
  seat.checkout = defined({
    taskId: seat.job?.taskId,
    attemptId,
    inPlace: inPlace && {
      base: inPlace.base,
      since: [],
      ...(inPlace.rest && { rest: { tree: inPlace.rest, count: 0 } }),
    },
  })
  const attempt = edit.attemptOf(seat)
  if (attempt && start) attempt.start = start
}

/** Whatever has changed during a rest takes the place of the team's writes in that time, which are part of it. */
export function followTools(_: Edit, { seat: { checkout } }: Seated, signal: SignalOf<'tools'>): void {
  const { inPlace, attemptId } = checkout ?? {}
  const { resting, seen } = signal
  if (!inPlace || attemptId !== signal.attemptId) return
  const { rest, since } = inPlace
  if (resting) {
    if (seen) inPlace.rest ??= seen
    return
  }
  if (rest && seen && rest.tree !== seen.tree)
    since.splice(rest.count, seen.count - rest.count, { from: rest.tree, to: seen.tree })
  delete inPlace.rest
}

export function saveWork(edit: Edit, who: Seated, { attemptId, work, interim }: SignalOf<'saved'>): void {
  const { checkout } = who.seat
  if (!checkout?.taskId || checkout.attemptId !== attemptId) return
  const task = edit.task(checkout.taskId)
  const attempt = task.attempts.findLast(({ id }) => id === attemptId)
  if (attempt) keepWork(edit, task, attempt, work)
  if (!interim && hasUnsavedWork(who)) delete who.seat.checkout
}

export function loseCheckout(edit: Edit, { seat }: Seated): void {
  if (seat.job && seat.checkout?.attemptId === seat.job.attemptId) {
    stopTurn(edit, seat)
    briefAgain(seat)
    notify(seat, { code: 'checkout_lost' })
  }
  delete seat.checkout
}

/** Nothing if the task has left the queue or changed since its ticket was drawn. */
function queued(edit: Edit, { taskId, ticket }: Ticket): { task: Task; attempt: Attempt } | undefined {
  const task = edit.task(taskId)
  const attempt = openAttempt(task)
  const writing = edit.team.writing?.tasks.some((each) => each.taskId === taskId)
  return attempt && !writing && task.status === 'landing' && ticketOf(edit.team, task) === ticket
    ? { task, attempt }
    : undefined
}

/** Earlier runs were on another tree, or of a check that has been replaced. */
function keepVerdict(attempt: Attempt, runs: CheckRun[]): void {
  if (runs.length > 0) attempt.checks = runs
}

const hasFailedBefore = ({ tasks, check }: Team) =>
  tasks.some(({ attempts }) =>
    attempts.some(({ checks }) => checks?.some(({ failedBefore, command }) => failedBefore && command === check)),
  )

export function judge(edit: Edit, signal: SignalOf<'judged'>): void {
  const { verdict, runs, conflicts = [] } = signal
  const { task, attempt } = queued(edit, signal) ?? {}
  if (!task || !attempt) return
  const isOldFailure = verdict === 'parked' || runs.some(({ failedBefore }) => failedBefore)
  if (isOldFailure && !hasFailedBefore(edit.snapshot()))
    notify(edit.team.captain, { code: 'old_failure', task: task.id }, true)
  keepVerdict(attempt, runs)
  if (verdict === 'passed') advance(edit, task, true)
  else if (verdict === 'parked') attempt.parked = true
  else {
    const files = conflicts.slice(0, 20).join(', ')
    task.returns = (task.returns ?? 0) + (files ? CONFLICT_WEIGHT : 1)
    endAttempt(edit, task, 'returned', 'pending', files ? { code: 'conflict', files } : { code: 'check_failed' })
  }
}

function beginWrite({ team }: Edit, write: Write): void {
  team.writing = write
  team.writeCount = (team.writeCount ?? 0) + 1
}

export function beginLanding(edit: Edit, { id, from, to, tasks }: SignalOf<'landing'>): void {
  const { team } = edit
  const mayLand = (each: Ticket) => queued(edit, each) && !awaitsReview(edit.task(each.taskId))
  if (team.writing || team.phase !== 'running' || !tasks.every(mayLand)) return
  for (const each of tasks) keepVerdict(queued(edit, each)?.attempt as Attempt, each.runs)
  beginWrite(edit, { id, kind: 'land', from, to, tasks: tasks.map(({ taskId, from, to }) => ({ taskId, from, to })) })
}

export function beginUndo(edit: Edit, { id, taskId, from, to }: SignalOf<'undoing'>): void {
  const task = edit.task(taskId)
  if (edit.team.writing || !task.landed || isOpen(task)) return
  beginWrite(edit, { id, kind: 'undo', from, to, tasks: [{ taskId, from, to }] })
}

const named = (ids: string[]) => [...ids.slice(0, NAMED_TASKS), ...(ids.length > NAMED_TASKS ? ['…'] : [])].join(', ')

/** It counts as cancelled by the user, so what has yet to build on it is held up, and a retry brings it back. */
function markUndone(edit: Edit, task: Task): void {
  delete task.landed
  for (const { taskId } of lastAttempt(task)?.work?.erased ?? []) delete edit.task(taskId).landed?.gone
  delete edit.team.finalRuns
  Object.assign(task, { cancelledBy: 'user', reason: { code: 'undone' } })
  setStatus(edit, task, 'cancelled')
  for (const other of edit.tasksWhere((each) => isTaken(each) && each.dependencies.includes(task.id)))
    revoke(edit, other, 'pending', { code: 'new_dependency' })
  const above = landedOn(edit.snapshot(), task).map(({ id }) => id)
  const details = [forModel({ code: 'took_back', task: task.id })]
  if (above.length > 0) details.push(forModel({ code: 'built_on', tasks: named(above) }))
  notify(edit.team.captain, { code: 'user_acted', command: 'undo', details: details.join(' ') })
}

export function tellOfCommit({ team }: Edit, { branch, taskIds, leftOut }: SignalOf<'committed'>): void {
  const details = forModel({ code: 'committed', branch, tasks: named(taskIds), rest: named(leftOut) || 'none' })
  notify(team.captain, { code: 'user_acted', command: 'commit', details })
}

export function endWrite(edit: Edit, { id, written }: SignalOf<'write_ended'>): void {
  const { team } = edit
  const { writing } = team
  if (writing?.id !== id) return
  delete team.writing
  if (!written) return
  team.captain.checkout?.inPlace?.since.push({ from: writing.from, to: writing.to })
  // A checkout that was made for a talk no longer shows the user's tree.
  for (const member of team.members)
    if (member.checkout && !member.checkout.attemptId && !member.turn) delete member.checkout
  for (const part of writing.tasks) {
    const task = edit.task(part.taskId)
    if (writing.kind === 'undo') markUndone(edit, task)
    else {
      if (part.from !== part.to) markLanded(edit, task, part)
      endAttempt(edit, task, 'completed', 'completed')
    }
  }
}

function markGone(edit: Edit, gone: string[], accepted: string[] = []): void {
  for (const { id, landed } of edit.tasksWhere((task) => gone.includes(task.id) || isGone(task))) {
    if (landed && gone.includes(id)) landed.gone = accepted.includes(id) ? 'accepted' : landed.gone || true
    else delete landed?.gone
  }
}

export function keepCaptainsEdits(edit: Edit, { edits, gone, accepted }: SignalOf<'captain_edited'>): void {
  const { team } = edit
  const known = team.captainsEdits?.takenOut ?? []
  for (const { from, to, files } of edits.takenOut)
    if (!known.some((each) => each.from === from && each.to === to))
      notify(team.captain, { code: 'took_out', files: quoted(named(files), 1000).text })
  if (edits.edited.length + edits.takenOut.length > 0) team.captainsEdits = edits
  else delete team.captainsEdits
  markGone(edit, gone, accepted)
}

export function keepFinalRuns(edit: Edit, { ticket, runs, gone = [] }: SignalOf<'final_checked'>): void {
  if (finalTicket(edit.snapshot()) !== ticket) return
  edit.team.finalRuns = runs
  markGone(edit, gone)
  edit.emit('team-updated', { checked: runs.every(({ exitCode }) => exitCode === 0) })
}
