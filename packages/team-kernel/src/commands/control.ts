import type { Edit } from '../edit.ts'
import { refusal } from '../errors.ts'
import { quoted, type Reason } from '../reasons.ts'
import { awaitsApproval, owesReview } from '../rules/gate.ts'
import { captainOf, seatsOf } from '../rules/seats.ts'
import { whyNoSpending } from '../rules/spending.ts'
import { isOpen } from '../rules/tasks.ts'
import { CAPTAIN, type Task, type Team, USER } from '../schema/index.ts'
import { hasWork, pause, resume } from '../transitions/phase.ts'
import { notify, post, release } from '../transitions/seat.ts'
import type { CommandOf } from './input.ts'
import { cancel, namesakes, requireUndoing, setGoal } from './terms.ts'

/** The pause that only the user can lift, if there is one. */
function usersPause({ pause: paused, budget }: Team): Team['pause'] {
  const by = paused?.by !== 'budget' ? paused?.by : paused.reason.code === 'budget_spent' ? budget?.setBy : 'user'
  return by === 'user' || by === 'limit' ? paused : undefined
}

export function pauseTeam(edit: Edit, { reason }: CommandOf<'pause'>): void {
  if (edit.team.phase === 'staged') throw refusal({ code: 'needs_approval' })
  const by = edit.by === USER ? 'user' : 'captain'
  pause(edit, by, reason ? quoted(reason, 2000) : { code: `${by}_paused` })
}

export function resumeTeam(edit: Edit, { reason }: CommandOf<'resume'>): void {
  const team = edit.snapshot()
  const { pause: paused } = team
  if (team.phase === 'staged') throw refusal({ code: 'needs_approval' })
  if (paused?.by === 'host') throw refusal({ code: 'host_forbids', why: paused.reason })
  const why = hasWork(edit) && whyNoSpending(team)
  if (why)
    throw refusal(
      why.code === 'budget_spent' ? { code: 'raise_budget', count: why.count } : { code: 'over_budget', why },
    )
  const theirs = usersPause(team)
  if (theirs) edit.requireUser({ code: 'users_pause', why: theirs.reason })
  if (!paused) for (const { seat } of seatsOf(edit.team)) if (seat.job?.state.kind === 'stopped') release(edit, seat)
  resume(edit, edit.by === USER || theirs !== undefined, reason)
}

function cancelOpenTasks(edit: Edit, reason: Reason): void {
  for (const task of edit.tasksWhere(isOpen)) cancel(edit, task, reason)
  delete edit.team.approval.goal
}

/** Pauses as well, or queued mail and the final digest would start further turns. */
export function stopTeam(edit: Edit): void {
  if (edit.team.phase === 'staged') edit.team.phase = 'running'
  cancelOpenTasks(edit, { code: 'user_stopped' })
  pause(edit, 'user', { code: 'user_stopped' })
}

/** A new team in this one's place would be rid of whatever the user has decided, or has yet to. */
function requireUsersWord(edit: Edit, { successor }: CommandOf<'archive'>): void {
  const team = edit.snapshot()
  const unheardSince = (time: number) => (team.captain.userSpokeAt ?? -1) < time
  const paused = usersPause(team)
  // Paused work is the user's to end, even if the captain has cancelled it meanwhile.
  const isPaused = (task: Task) =>
    paused && (isOpen(task) || (task.cancelledBy === CAPTAIN && task.updatedAt > paused.at))
  if (team.phase === 'staged' || team.tasks.some((task) => isPaused(task) || (task.unapproved && isOpen(task))))
    return edit.requireUser({ code: 'users_plan' })
  if (paused && unheardSince(paused.at)) throw refusal({ code: 'paused_first', why: paused.reason })
  const owedSince = (task: Task) => (isOpen(task) ? task.createdAt : task.updatedAt)
  const owing = team.tasks.find((task) => owesReview(team, task) && unheardSince(owedSince(task)))
  if (owing) throw refusal({ code: 'user_first', task: owing.id })
  if (team.mode === 'governed' && successor?.mode !== 'governed' && unheardSince(team.createdAt))
    throw refusal({ code: 'governed_first' })
  const watched = team.approval.kind !== 'off' || team.budget?.setBy === USER || team.moneyBudget
  const undone = team.tasks.some(({ cancelledBy, updatedAt }) => cancelledBy === USER && unheardSince(updatedAt))
  if (undone || (watched && unheardSince((team.tasks.at(-1) ?? team).createdAt))) throw refusal({ code: 'terms_first' })
  requireUndoing(edit, namesakes(edit, successor?.tasks ?? []))
}

export function archiveTeam(edit: Edit, command: CommandOf<'archive'>): void {
  const { team } = edit
  if (team.writing) throw refusal({ code: 'being_written', task: team.writing.tasks[0]?.taskId ?? '' })
  if (edit.by !== USER) requireUsersWord(edit, command)
  cancelOpenTasks(edit, { code: 'team_archived' })
  for (const seat of [team.captain, ...team.members]) delete seat.turn
  team.phase = 'archived'
  team.archivedAt = edit.now
  delete team.pause
  edit.emit('team-deleted', { name: team.name })
}

export function approvePlan(edit: Edit, { revision }: CommandOf<'approve_plan'>): void {
  const { team } = edit
  const { approval } = team
  if (!awaitsApproval(edit.snapshot())) throw refusal({ code: 'nothing_to_approve' })
  if (approval.kind === 'returned') throw refusal({ code: 'being_revised' })
  if (revision !== undefined && revision < approval.revision) throw refusal({ code: 'plan_changed' })
  for (const member of team.members) delete member.unapproved
  for (const task of edit.tasksWhere(({ unapproved }) => unapproved)) {
    if (isOpen(task)) delete task.unapproved
    // The user approves the plan without it, so it owes no review.
    else if (task.unapproved === 'new' && !task.replaces) task.dismissed = true
  }
  if (approval.goal) setGoal(edit, approval.goal)
  if (team.phase === 'staged') resume(edit, true)
}

export function returnPlan(edit: Edit, { comment }: CommandOf<'return_plan'>): void {
  const { team } = edit
  if (!awaitsApproval(edit.snapshot())) throw refusal({ code: 'nothing_to_approve' })
  Object.assign(team.approval, { kind: 'returned', untouched: true })
  notify(team.captain, { code: 'plan_returned' })
  post(edit, USER, captainOf(team), comment)
  release(edit, team.captain)
}
