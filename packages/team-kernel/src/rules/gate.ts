import type { Task, Team } from '../schema/index.ts'
import { activeMembers } from './seats.ts'
import { derived, findTask, isFinished, isOpen } from './tasks.ts'

export const isRisky = ({ riskLevel, milestone }: Task): boolean =>
  riskLevel === 'high' || riskLevel === 'critical' || milestone === true

const successors = derived((tasks: readonly Task[]) => {
  const pairs = tasks.flatMap((task) => task.replaces?.map((id) => ({ id, task })) ?? [])
  return Map.groupBy(pairs, ({ id }) => id)
})

/** The tasks that name this one in `replaces`. */
export const successorsOf = ({ tasks }: Team, { id }: Task): Task[] =>
  (successors(tasks).get(id) ?? []).map(({ task }) => task)

/** It is gated, and neither its own pass, the pass of a task that replaces it, nor the user has settled that. */
export const owesReview = (team: Team, task: Task): boolean =>
  task.reviewRequired === true &&
  task.status !== 'completed' &&
  task.cancelledBy !== 'user' &&
  !task.dismissed &&
  !successorsOf(team, task).some(({ status, reviewRequired }) => status === 'completed' && reviewRequired)

/** It has ended and owes its review, and no open task is to take its place. */
export const isAbandoned = (team: Team, task: Task): boolean =>
  !isOpen(task) && owesReview(team, task) && !successorsOf(team, task).some(isOpen)

/** What its pass left open, until a task takes that up or the user dismisses it. */
export function openFinding(team: Team, task: Task): string | undefined {
  const finding = task.status === 'completed' && !task.dismissed ? task.reviews.at(-1)?.followUp : undefined
  const takenUp = finding && successorsOf(team, task).some((other) => isOpen(other) || other.status === 'completed')
  return takenUp ? undefined : finding
}

export const awaitsApproval = (team: Team): boolean =>
  team.phase === 'staged' ||
  (team.approval.kind !== 'off' &&
    (team.approval.goal !== undefined ||
      (activeMembers(team).some(({ unapproved }) => unapproved) && !isFinished(team)) ||
      team.tasks.some((task) => task.unapproved && isOpen(task))))

/** It is new to a plan, and stands for no approved work. */
export const isDroppable = (team: Team, { unapproved, replaces = [] }: Task): boolean =>
  unapproved === 'new' && replaces.every((id) => findTask(team, id)?.status === 'completed')
