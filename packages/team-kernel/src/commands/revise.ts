import { original } from 'immer'
import type { Edit } from '../edit.ts'
import { refusal } from '../errors.ts'
import { quoted, type Reason } from '../reasons.ts'
import { isDroppable, successorsOf } from '../rules/gate.ts'
import { isIsolated } from '../rules/landing.ts'
import { hasRole, seatsOf } from '../rules/seats.ts'
import { isOpen, openAttempt, ownerOf, unmetDependencies, WORDING } from '../rules/tasks.ts'
import { scopeHolder } from '../rules/waits.ts'
import { type Task, type Team, USER } from '../schema/index.ts'
import { isDown, isHeld, moveHealth } from '../states.ts'
import { holderOf, revoke, setStatus } from '../transitions/attempts.ts'
import { post, release } from '../transitions/seat.ts'
import { settleDependants } from './dependants.ts'
import type { CommandOf, TaskEdit } from './input.ts'
import { addTasks } from './plan.ts'
import * as rules from './terms.ts'

const KEPT_TERMS = 4
const TERMS = [...WORDING, 'dependencies', 'writes', 'readOnly', 'replaces'] as const

function unfinished(edit: Edit, reference: string): Task {
  const task = edit.task(reference)
  if (task.status === 'completed') throw refusal({ code: 'completed', task: task.id })
  return task
}

function cleanSlate(task: Task): void {
  Object.assign(task, { faults: 0, rejections: 0 })
  delete task.retryAt
  delete task.returns
}

/** The tasks that waited for a dropped one do so again, as do those behind any that was dropped in turn. */
function restoreOrder(edit: Edit, task: Task): void {
  const behind = new Set(task.droppedFrom)
  for (const id of behind) {
    const other = edit.task(id)
    const started = other.status === 'completed' || openAttempt(other)
    if (!started && !other.dependencies.includes(task.id)) other.dependencies.push(task.id)
    for (const next of other.droppedFrom ?? []) behind.add(next)
  }
  rules.refuseCycle(edit.snapshot().tasks)
}

/** Gets a task that has come to a stop going again. Says whether it had. */
function reopen(edit: Edit, task: Task): boolean {
  const holder = holderOf(edit, task)?.seat
  const stuck = holder ? isHeld(holder.job) || isDown(holder) : edit.team.members.some(isDown)
  const { maxRejections, maxCheckFailures } = edit.limits
  const spent = task.rejections >= maxRejections || (task.returns ?? 0) >= maxCheckFailures
  if (isOpen(task) && !stuck && !spent && task.retryAt === undefined) return false
  cleanSlate(task)
  // A decision to try work again is worth nothing while those who would do it are down.
  for (const { seat } of seatsOf(edit.team)) moveHealth(seat, 'released')
  if (holder) release(edit, holder)
  if (isOpen(task)) return true
  if (task.droppedFrom) restoreOrder(edit, task)
  // It has its place back, so no other task's pass settles it.
  for (const other of successorsOf(original(edit.team) as Team, task).map(({ id }) => edit.task(id)))
    other.replaces = other.replaces?.filter((id) => id !== task.id)
  // Why it was cancelled is no note for whoever takes it up again.
  if (task.status === 'cancelled') delete task.reason
  for (const field of ['cancelledBy', 'droppedFrom', 'dismissed', 'flagsDismissed', 'retro'] as const)
    delete task[field]
  if (task.reviewRequired) rules.gate(edit, task)
  setStatus(edit, task, 'pending')
  return true
}

export function retryTasks(edit: Edit, references: string[]): void {
  const tasks = references.map((reference) => unfinished(edit, reference))
  rules.requireUndoing(edit, tasks)
  for (const task of tasks)
    if (!reopen(edit, task)) throw refusal({ code: 'not_stopped', task: task.id, status: task.status })
  if (edit.by === USER) reopenBehind(edit, tasks)
}

/** What the user cancelled only because it needed one of these comes back with it. */
function reopenBehind(edit: Edit, reopened: Task[]): void {
  const back = new Set(reopened.map(({ id }) => id))
  for (const id of back) {
    const wentWith = ({ status, reason }: Task) =>
      status === 'cancelled' && reason?.code === 'needs_cancelled' && reason.task === id
    for (const task of edit.tasksWhere(wentWith)) if (reopen(edit, task)) back.add(task.id)
  }
}

/** It goes with each task's next brief, or as a message to a holder who is due none. */
function giveReason(edit: Edit, tasks: Task[], text: string | undefined): void {
  if (!text) return
  rules.gateSteered(edit, tasks)
  for (const task of tasks.filter(({ reason }) => reason?.code !== 'text' || reason.text !== text)) {
    task.reason = { code: 'text', text }
    const holder = holderOf(edit, task)
    if (holder && holder.name !== edit.by && holder.seat.job?.brief.kind === 'given') post(edit, edit.by, holder, text)
  }
}

/** Why the attempt under way no longer fits the task. */
function misfit(edit: Edit, task: Task, changed: string[]): Reason | undefined {
  const owner = ownerOf(task)
  const member = edit.team.members.find(({ name }) => name === owner)
  if (task.unapproved) return { code: 'unapproved' }
  if (unmetDependencies(edit.team, task).length > 0) return { code: 'new_dependency' }
  if (task.assignee && task.assignee !== owner) return { code: 'reassigned', name: task.assignee }
  if (!task.assignee && member && !hasRole(member, task.role)) return { code: 'other_taker' }
  if (task.status === 'in_review' && task.check && changed.includes('check')) return { code: 'new_check' }
  if (task.status === 'landing' && changed.length > 0) return { code: 'new_terms' }
  return task.writes?.length && !isIsolated(edit.team) && scopeHolder(edit.snapshot(), task)
    ? { code: 'files_in_use' }
    : undefined
}

/** Runs `change` on a task, and sees to all that follows from new terms: the gate, approval, and whoever is at it. */
function reword(edit: Edit, task: Task, gated: string | undefined, change: () => void): void {
  const stamps = () => TERMS.map((term) => JSON.stringify(task[term] || null))
  const [before, former] = [stamps(), WORDING.map((term) => [term, task[term]] as const)]
  const watched = edit.by !== USER && (task.reviewRequired || (edit.needsApproval && !task.unapproved))
  change()
  const after = stamps()
  const changed = TERMS.filter((_, index) => after[index] !== before[index])
  const lost = former.filter(([term, text]) => text && text !== task[term])
  if (watched && lost.length > 0) {
    const all = [...(task.formerTerms ?? []), Object.fromEntries(lost)]
    // However many edits follow, the first text of each term stays.
    task.formerTerms = all.length > KEPT_TERMS ? [{ ...all[1], ...all[0] }, ...all.slice(2)] : all
  }
  if (changed.length > 0) {
    if (gated && !task.readOnly && !task.reviewRequired) rules.gate(edit, task, gated)
    if (edit.needsApproval) task.unapproved ??= 'changed'
    rules.changeTerms(edit, task, changed)
  }
  const why = openAttempt(task) && misfit(edit, task, changed)
  if (why) revoke(edit, task, 'pending', why)
  task.updatedAt = edit.now
}

function editTask(edit: Edit, change: TaskEdit, gated: string | undefined): Task {
  const { taskId, clear = [], ...terms } = change
  const { dependencies, replaces } = terms
  const task = unfinished(edit, taskId)
  rules.requireUndoing(edit, [task])
  if (clear.length === 0 && Object.values(terms).every((value) => value === undefined))
    throw refusal({ code: 'empty_edit', task: task.id })
  const field = clear.find((each) => change[each] !== undefined)
  if (field) throw refusal({ code: 'set_and_cleared', task: task.id, field })
  reword(edit, task, gated, () => {
    for (const each of clear) if (each !== 'dependencies') delete task[each]
    rules.applyTerms(edit, task, terms)
    if (dependencies || clear.includes('dependencies')) rules.setDependencies(edit, task, dependencies ?? [])
    rules.replace(edit, task, replaces ?? [])
  })
  cleanSlate(task)
  const holder = holderOf(edit, task)?.seat
  if (holder && isHeld(holder.job)) release(edit, holder)
  edit.emit('task-updated', { taskId: task.id, status: task.status, edited: true })
  return task
}

function cancelTask(edit: Edit, task: Task, reason: string | undefined): void {
  if (task.status === 'cancelled') throw refusal({ code: 'already_cancelled', task: task.id })
  rules.cancel(edit, task, reason ? quoted(reason, 2000) : undefined)
  // A task that the user drops from a plan hands its own dependencies on, so that the rest keeps its order. Not so one
  // that stands for approved work, without which its dependants must not run.
  if (edit.by === USER && isDroppable(edit.team, task))
    task.droppedFrom = rules.redirect(edit, task, [...task.dependencies])
}

export function revise(edit: Edit, command: CommandOf<'revise'>): void {
  const { goal, add = [], edit: changes = [], cancel = [], reopen: reopened = [], dependants, reason } = command
  if (!goal && add.length + changes.length + cancel.length + reopened.length === 0)
    throw refusal({ code: 'empty_revision' })
  const touched = new Set(reopened.map((reference) => edit.task(reference)))
  const both = cancel.find((reference) => touched.has(edit.task(reference)))
  if (both) throw refusal({ code: 'cancelled_and_reopened', task: both })
  retryTasks(edit, reopened)
  const cancelled = [...new Set(cancel.map((reference) => unfinished(edit, reference)))]
  for (const task of cancelled) if (!dependants || task.status !== 'cancelled') cancelTask(edit, task, reason)
  if (dependants) settleDependants(edit, cancelled, dependants)
  const gated = rules.gatesNewWords(edit)
  const added = addTasks(edit, add)
  rules.requireUndoing(edit, rules.namesakes(edit, changes))
  for (const change of changes) touched.add(editTask(edit, change, gated))
  if (changes.some(({ dependencies, replaces }) => dependencies ?? replaces)) rules.refuseCycle(edit.snapshot().tasks)
  for (const task of goal ? rules.setGoal(edit, goal) : []) touched.add(task)
  giveReason(edit, touched.size + cancel.length > 0 ? [...touched] : added, reason)
}

export function reassignTask(edit: Edit, { taskId, assignee, reason, acceptance }: CommandOf<'reassign_task'>): void {
  const task = unfinished(edit, taskId)
  const { name, seat, member } = edit.seat(assignee)
  rules.requireUndoing(edit, [task])
  if (!member || !hasRole(member, task.role)) delete task.role
  reword(edit, task, rules.gatesNewWords(edit), () => rules.applyTerms(edit, task, { assignee: name, acceptance }))
  reopen(edit, task)
  giveReason(edit, [task], reason)
  cleanSlate(task)
  moveHealth(seat, 'released')
  edit.emit('task-updated', { taskId: task.id, status: task.status, assignee: name })
}
