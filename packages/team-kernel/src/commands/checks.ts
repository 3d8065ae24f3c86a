import type { Edit } from '../edit.ts'
import { refusal } from '../errors.ts'
import { finalChecks, hasFinalChecks, isParked } from '../rules/landing.ts'
import { lastAttempt, unmetDependencies } from '../rules/tasks.ts'
import { defined, USER, union } from '../schema/index.ts'
import { holderOf } from '../transitions/attempts.ts'
import { queueFor } from '../transitions/results.ts'
import type { CommandOf } from './input.ts'

const KEPT_CHECKS = 4

/** What was found under the old commands, or before the user mended something, counts no more. */
function forgetVerdicts(edit: Edit): void {
  delete edit.team.finalRuns
  for (const task of edit.tasksWhere(isParked)) delete lastAttempt(task)?.parked
}

/** The captain cannot lower the bar unseen: the old check stays on record, and one that the user set or watches over is theirs. */
export function setChecks(edit: Edit, { check, setup }: CommandOf<'set_checks'>): void {
  const { team } = edit
  const replaces = check && team.check && check !== team.check ? team.check : undefined
  const watched = edit.needsApproval || (replaces && (team.usersCheck || team.mode === 'governed'))
  const commands = [check, setup].filter(Boolean).join('; ')
  if (watched && team.phase !== 'staged')
    edit.requireUser(
      replaces ? { code: 'users_other_check', former: replaces, commands } : { code: 'users_check', commands },
    )
  if (replaces && edit.by !== USER && team.phase !== 'staged') team.formerChecks = union(team.formerChecks, [replaces])
  const former = team.formerChecks?.filter((each) => each !== check)
  if (former) team.formerChecks = former.toSpliced(1, Number(former.length > KEPT_CHECKS))
  if (check && edit.by === USER) team.usersCheck = true
  Object.assign(team, defined({ check, setup }))
  forgetVerdicts(edit)
  // The captain is to hear how the new check goes.
  if (edit.by !== USER && finalChecks(edit.snapshot()).length > 0)
    team.captain.told = team.captain.told.filter((key) => key !== 'finished')
  edit.emit('team-updated', { check: true })
}

/** Has code run checks again: those of a result that failed them, or else the team's. */
export function recheck(edit: Edit, { taskId }: CommandOf<'recheck'>): void {
  const { team } = edit
  const task = taskId === undefined ? undefined : edit.task(taskId)
  if (task) {
    const sentBack = task.status === 'pending' && lastAttempt(task)?.outcome === 'returned'
    const failed = sentBack || isParked(task) || holderOf(edit, task)?.seat.job?.state.kind === 'check'
    if (!failed || task.unapproved || unmetDependencies(team, task).length > 0)
      throw refusal({ code: 'nothing_to_check' })
    queueFor(edit, task, 'landing')
  } else if (!team.check && !hasFinalChecks(edit.snapshot())) throw refusal({ code: 'nothing_to_check' })
  team.reruns = (team.reruns ?? 0) + 1
  forgetVerdicts(edit)
}
