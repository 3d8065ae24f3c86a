// The rules on what a task may ask for, whether it is being added or changed.
import type { Edit } from '../edit.ts'
import { at, refusal } from '../errors.ts'
import type { Reason } from '../reasons.ts'
import { isAbandoned, isRisky, owesReview } from '../rules/gate.ts'
import { fold, presetRole } from '../rules/names.ts'
import { scopeEntry } from '../rules/scope.ts'
import { activeMembers, commissarOf, hasRole, isCommissar, mayEdit } from '../rules/seats.ts'
import { findCycle, findTask, isOpen, isTaken, openAttempt } from '../rules/tasks.ts'
import { defined, type Task, USER, union } from '../schema/index.ts'
import { isBriefed } from '../states.ts'
import { holderOf, revoke } from '../transitions/attempts.ts'
import type { TaskInput } from './input.ts'

const label = (task: Task) => task.key ?? task.subject

export function gate(edit: Edit, task: Task, beside?: string): void {
  if (edit.team.mode === 'light') throw refusal({ code: 'light_team' })
  if (!commissarOf(edit.team)) throw refusal({ code: 'no_commissar', task: label(task) })
  if (beside && !task.reviewRequired) task.gatedBeside = beside
  task.reviewRequired = true
}

/**
 * Words cannot tell whether a task does a gated one's work. So while one owes its review, what the captain words is gated.
 * Returns the id of such a one.
 */
export function gatesNewWords(edit: Edit): string | undefined {
  const team = edit.snapshot()
  return edit.by === USER ? undefined : team.tasks.find((task) => owesReview(team, task))?.id
}

/** A note, a message or a new goal can turn tasks to other work too. That counts while gated work lies abandoned. */
export function gateSteered(edit: Edit, tasks: Task[]): void {
  const team = edit.snapshot()
  const abandoned = edit.by !== USER && team.tasks.find((task) => isAbandoned(team, task))
  if (!abandoned) return
  for (const task of tasks) if (!task.readOnly && !task.reviewRequired) gate(edit, task, abandoned.id)
}

function checkTaker(edit: Edit, task: Task): void {
  const workers = activeMembers(edit.team).filter((member) => !isCommissar(member))
  const { role = '' } = task
  if (task.assignee) {
    const { name, member, does } = edit.seat(task.assignee)
    if (does !== 'task') throw refusal({ code: 'only_reviews', name, task: label(task) })
    if (member && !hasRole(member, role)) throw refusal({ code: 'lacks_role', task: label(task), name, role })
    if (task.writes?.length && !mayEdit(member)) throw refusal({ code: 'cannot_edit', task: label(task), name })
    task.assignee = name
  } else if (!workers.some((member) => hasRole(member, role))) {
    const roles = union(workers.flatMap((member) => member.role ?? [])).join(', ') || 'none'
    throw refusal({ code: 'unknown_role', task: label(task), role, roles })
  }
}

/** Sets the terms that are given, but for links to other tasks, and refuses what could never be done. */
export function applyTerms(edit: Edit, task: Task, terms: Partial<TaskInput>): void {
  const { risk, role, writes, dependencies: _, replaces: __, ...plain } = terms
  const wasRisky = isRisky(task)
  const scope = at(['writes'], () => writes?.map(scopeEntry))
  const given = { ...plain, riskLevel: risk, role: role && (presetRole(role) ?? role), writes: scope }
  // An old estimate of one kind must not hide a new one of the other. Only L goes with milliseconds.
  if (plain.estimatedMs && task.estimateLevel !== 'L') delete task.estimateLevel
  if (plain.estimateLevel && plain.estimateLevel !== task.estimateLevel) delete task.estimatedMs
  Object.assign(task, defined(given))
  if (wasRisky && !isRisky(task)) throw refusal({ code: 'stays_gated', task: task.id })
  if (isRisky(task) && !wasRisky) at([task.milestone ? 'milestone' : 'risk'], () => gate(edit, task))
  if (task.readOnly && task.writes?.length) throw refusal({ code: 'read_only_writes', task: label(task) })
  if (plain.assignee || role) at([plain.assignee ? 'assignee' : 'role'], () => checkTaker(edit, task))
}

export function setDependencies(edit: Edit, task: Task, keys: string[]): void {
  const before = new Set(task.dependencies)
  const idOf = (key: string) => {
    const other = findTask(edit.team, key, edit.places)
    if (!other) throw refusal({ code: 'unknown_dependency', task: label(task), key })
    if (before.has(other.id) || isOpen(other) || other.status === 'completed') return other.id
    throw refusal({ code: 'dead_dependency', task: label(task), key: other.id, status: other.status })
  }
  task.dependencies = union(keys.map((key, index) => at(['dependencies', index], () => idOf(key))))
}

export function refuseCycle(tasks: readonly Task[]): void {
  const cycle = findCycle(tasks)
  if (!cycle?.[0]) return
  const names = cycle.map((task) => task.key ?? task.id)
  const path = [...names.slice(0, 12), ...(names.length > 12 ? ['…'] : []), names[0]].join(' -> ')
  const place = ['tasks', tasks.indexOf(cycle[0]), 'dependencies']
  throw Object.assign(refusal({ code: 'cycle', tasks: path }), { path: place })
}

/** Has the tasks that wait for `old` wait for `others` instead. Returns their ids. */
export function redirect(edit: Edit, old: Task, others: string[]): string[] {
  const waiting = edit.tasksWhere(({ dependencies }) => dependencies.includes(old.id))
  for (const task of waiting) {
    const ids = task.dependencies.flatMap((id) => (id === old.id ? others : id))
    task.dependencies = union(ids).filter((id) => id !== task.id)
  }
  return waiting.map(({ id }) => id)
}

export function cancel(edit: Edit, task: Task, reason?: Reason): void {
  task.cancelledBy = edit.by === USER ? 'user' : 'captain'
  if (reason) task.reason = reason
  else delete task.reason
  revoke(edit, task, 'cancelled', reason?.code === 'replaced' ? reason : { code: 'cancelled' })
}

/** What the user cancelled stays undone, unless they say otherwise. */
export function requireUndoing(edit: Edit, tasks: Task[]): void {
  const ids = tasks.filter(({ cancelledBy }) => cancelledBy === USER).map(({ id }) => id)
  if (ids.length > 0) edit.requireUser({ code: 'users_cancel', tasks: ids.join(', ') })
}

/** The tasks that the user cancelled and that these would bring back under another id. */
export function namesakes(edit: Edit, inputs: { subject?: string }[]): Task[] {
  const subjects = new Set(inputs.map(({ subject = '' }) => fold(subject)))
  return edit.tasksWhere(({ cancelledBy, subject }) => cancelledBy === USER && subjects.has(fold(subject)))
}

/** The task takes the place of unfinished ones, with their gate and their dependants, or builds on completed ones. */
export function replace(edit: Edit, task: Task, references: string[]): void {
  const olds = references.map((reference) => edit.task(reference))
  requireUndoing(edit, olds)
  for (const old of olds) {
    if (old.id === task.id) throw refusal({ code: 'replaces_itself', task: task.id })
    if (old.reviewRequired) gate(edit, task)
    const done = old.status === 'completed'
    const inherited = done ? [] : old.replaces?.filter((id) => id !== task.id)
    task.replaces = union(task.replaces, [old.id], inherited)
    if (!done && old.takesUp) task.takesUp = [...new Set([...(task.takesUp ?? []), ...old.takesUp])]
    if (done) task.dependencies = union(task.dependencies, [old.id])
    else redirect(edit, old, [task.id])
    if (isOpen(old)) cancel(edit, old, { code: 'replaced', task: task.id })
  }
}

/** Whoever is at the task gets its brief again, and cannot finish on the old one. */
export function changeTerms(edit: Edit, task: Task, terms: string[]): void {
  const job = holderOf(edit, task)?.seat.job
  const earlier = job?.brief.kind === 'changed' ? job.brief.terms : []
  if (job && isBriefed(job)) job.brief = { kind: 'changed', terms: union(earlier, terms) }
  task.contractRevision++
  task.updatedAt = edit.now
  const attempt = openAttempt(task)
  if (attempt?.startedAt !== undefined) attempt.revised = true
}

/** Returns the tasks under way, whose terms that changes. A goal that needs approval changes nothing until it has it. */
export function setGoal(edit: Edit, goal: string): Task[] {
  const { team } = edit
  delete team.approval.goal
  if (edit.needsApproval && team.phase !== 'staged' && goal !== team.goal) team.approval.goal = goal
  if (team.approval.goal || goal === team.goal) return []
  team.goal = goal
  edit.emit('team-updated', { goal: true })
  gateSteered(edit, edit.tasksWhere(isOpen))
  const taken = edit.tasksWhere(isTaken)
  for (const task of taken) changeTerms(edit, task, ['goal'])
  return taken
}
