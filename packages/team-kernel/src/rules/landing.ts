import { CAPTAIN, type CheckRun, type Task, type Team, union } from '../schema/index.ts'
import { successorsOf } from './gate.ts'
import { everyoneIn, type Seated } from './seats.ts'
import { derived, findTask, inDependencyOrder, isFinished, isOpen, lastAttempt, unmetDependencies } from './tasks.ts'

/** Members work in checkouts of their own. */
export const isIsolated = ({ isolation }: Team): boolean => isolation?.kind === 'checkouts'

/** It has a tree to work in: for its job, or without one for a talk. The captain needs none to talk. */
export function isPrepared(team: Team, { seat: { job, checkout }, member }: Seated): boolean {
  if (!isIsolated(team)) return true
  return job ? checkout?.attemptId === job.attemptId : !member || checkout !== undefined
}

/** Its tree holds an attempt that it has lost or given up, and that is not on record yet. */
export const hasUnsavedWork = ({ does, seat: { job, checkout } }: Seated): boolean =>
  does === 'task' && checkout?.attemptId !== undefined && checkout.attemptId !== job?.attemptId

/** Some seat's tree holds the only copy of what an attempt has changed. */
export const hasUnrecordedWork = (team: Team): boolean =>
  everyoneIn(team).some(({ does, seat: { checkout } }) => {
    const attempt = findTask(team, checkout?.taskId ?? '')?.attempts.find(({ id }) => id === checkout?.attemptId)
    return does === 'task' && attempt !== undefined && !attempt.work
  })

const changesFiles = (task: Task) => !task.readOnly && !!lastAttempt(task)?.work?.fileCount

/** Its latest result has changes that are not in the user's files yet. */
export const needsWrite = (task: Task): boolean => changesFiles(task) && lastAttempt(task)?.member !== CAPTAIN

/** The commands that its latest result must pass. */
export const checksOf = (team: Team, task: Task): string[] =>
  union(task.check ? [task.check] : [], team.check && changesFiles(task) ? [team.check] : [])

/** It is gated, and its latest result has not been passed under its present terms. */
export function awaitsReview(task: Task): boolean {
  const review = task.reviews.at(-1)
  const current = review?.attemptId === lastAttempt(task)?.id && review?.contractRevision === task.contractRevision
  return task.reviewRequired === true && (!current || review.verdict === 'reject')
}

export const isParked = (task: Task): boolean =>
  task.status === 'landing' && lastAttempt(task)?.parked === true && !awaitsReview(task)

/** A task's place in the queue. A verdict counts only while nothing that it rests on has changed. */
export const ticketOf = (team: Team, task: Task): string =>
  JSON.stringify([lastAttempt(task)?.id, task.status, task.contractRevision, awaitsReview(task), ...checkTerms(team)])

const checkTerms = ({ check, setup, reruns }: Team) => [check, setup, reruns]

/**
 * The tasks to check and land, longest waiting first. Parked ones alone make no queue while other work goes on that
 * could get the team's check to pass, or while the captain may be mending the check itself.
 */
export function landingQueue(team: Team): Task[] {
  const queue = team.tasks.filter(({ status }) => status === 'landing').sort((a, b) => a.updatedAt - b.updatedAt)
  const mayHelp = (task: Task) =>
    isOpen(task) && !task.readOnly && !isParked(task) && unmetDependencies(team, task).length === 0
  const { notices, turn } = team.captain
  const deciding = turn?.origin === 'team' || notices.some(({ notice }) => notice.code === 'old_failure')
  return queue.length > 0 && queue.every(isParked) && (deciding || team.tasks.some(mayHelp)) ? [] : queue
}

/** The tasks whose changes are in the user's files, in the order in which they got there. */
export const landedTasks = ({ tasks }: Team): Task[] =>
  tasks.filter(({ landed }) => landed).sort((a, b) => (a.landed?.order ?? 0) - (b.landed?.order ?? 0))

/** What must pass on the tree that the team leaves. A later task may have broken what an earlier one's check proved. */
export const finalChecks = derived((team: Team): string[] => {
  const done = team.tasks.filter(({ status }) => status === 'completed')
  const stands = (task: Task) => !successorsOf(team, task).some(({ status }) => status === 'completed')
  const own = isIsolated(team) ? done.filter(stands).flatMap(({ check }) => check ?? []) : []
  return union(team.check && done.length > 0 ? [team.check] : [], own)
})

/** The same for the final checks. */
export const finalTicket = (team: Team): string =>
  JSON.stringify([team.tasks.map(({ status, attempts }) => status + attempts.length), ...checkTerms(team)])

/** The tasks with a change in the user's files that build on this one, directly or through others. */
export function landedOn({ tasks }: Team, { id }: Task): Task[] {
  const behind = new Set([id])
  for (const task of inDependencyOrder(tasks))
    if (task.dependencies.some((each) => behind.has(each))) behind.add(task.id)
  return tasks.filter((task) => task.landed && task.id !== id && behind.has(task.id))
}

export const isGone = ({ landed }: Task): boolean => Boolean(landed?.gone)

/** It is gone, and the user has not accepted that. */
export const isMissed = ({ landed }: Task): boolean => landed?.gone === true

/** Even without a check, the final tree must be seen to hold what has landed. */
export const hasFinalChecks = (team: Team): boolean =>
  finalChecks(team).length > 0 || team.tasks.some(({ landed }) => landed)

export const awaitsFinalChecks = (team: Team): boolean =>
  team.phase !== 'archived' && !team.finalRuns && isFinished(team) && hasFinalChecks(team)

export const failedFinalCheck = ({ finalRuns }: Team): CheckRun | undefined =>
  finalRuns?.find(({ exitCode }) => exitCode !== 0)
