import type { Limits } from '../limits.ts'
import type { Task, Team } from '../schema/index.ts'
import { isAtWork, isDown, isHeld } from '../states.ts'
import { awaitsApproval, openFinding, owesReview, successorsOf } from './gate.ts'
import { awaitsFinalChecks, failedFinalCheck, isPrepared } from './landing.ts'
import { commissarOf, hasNews, type Seated, seatsOf } from './seats.ts'
import { derived, isFinished, isOpen, lastAttempt } from './tasks.ts'
import { needsDecision, permissionWaits, seatWait, type Wait, whyWaiting } from './waits.ts'

/**
 * A wait that someone must know of, with the open tasks that it holds up. The captain is told once for each `key`, and
 * woken for it if `wakes`. What is `forUser` the captain cannot settle, and is not told.
 */
export type Need = Wait & { key: string; taskIds: string[]; wakes: boolean; forUser?: boolean }

function seatNeed(who: Seated): Need[] {
  const wait = seatWait(who)
  if (!wait || !needsDecision(wait)) return []
  if (wait.kind === 'permission') return []
  const key = wait.kind === 'held' ? `held:${who.name}:${wait.hold}:${wait.since}` : `${wait.kind}:${who.name}`
  // The user who stopped a member knows, and a silent request is retried by itself.
  const passes = (wait.kind === 'held' && wait.hold === 'stopped') || (wait.kind === 'silent' && !wait.tool)
  const taskIds = who.seat.job ? [who.seat.job.taskId] : []
  return [{ ...wait, key, taskIds, wakes: !who.decides && !passes, forUser: who.decides }]
}

/** One for each request, whatever else the seat waits for. */
function permissionNeeds(who: Seated): Need[] {
  const taskIds = who.seat.job ? [who.seat.job.taskId] : []
  return permissionWaits(who).map((wait) => ({
    ...wait,
    key: `permission:${wait.id}`,
    taskIds,
    wakes: false,
    forUser: true,
  }))
}

function endedNeed(team: Team, task: Task, taskIds: string[] = []): Need[] {
  const { id: taskId, status } = task
  const text = openFinding(team, task)
  const member = task.reviews.at(-1)?.reviewerName ?? ''
  if (text) return [{ kind: 'follow_up', taskId, member, text, key: `follow_up:${taskId}`, taskIds, wakes: true }]
  if (status !== 'failed' && status !== 'cancelled') return []
  const unanswered = !task.dismissed && successorsOf(team, task).every((other) => other.status === 'cancelled')
  const wakes = taskIds.length > 0 || (status === 'failed' && unanswered)
  const unreviewed = owesReview(team, task)
  if (!wakes && !(unanswered && unreviewed)) return []
  const cause = status === 'failed' ? lastAttempt(task)?.cause : task.reason
  const key = `${status}:${taskId}`
  return [{ kind: 'ended', taskId, status, cause, unreviewed, key, taskIds, wakes, forUser: !wakes }]
}

function taskNeeds(team: Team, limits: Limits): Need[] {
  const needs = new Map<string, Need>()
  const add = (wait: Wait, key: string, { id }: Task) =>
    needs.get(key)?.taskIds.push(id) ?? needs.set(key, { ...wait, key, taskIds: [id], wakes: true })
  const reviewer = commissarOf(team)
  for (const task of team.tasks) {
    const wait = task.status === 'pending' ? whyWaiting(team, task, limits) : undefined
    if (wait?.kind === 'blocked') add(wait, `blocked:${wait.by}`, task)
    if (wait?.kind === 'rejected' || wait?.kind === 'returned') add(wait, `${wait.kind}:${task.id}`, task)
    if (wait?.kind === 'nobody') add(wait, `nobody:${wait.assignee ?? wait.role ?? ''}`, task)
    if (!reviewer && task.reviewRequired && isOpen(task)) add({ kind: 'no_reviewer' }, 'no_reviewer', task)
  }
  // Blocked tasks are told of with the task that blocks them.
  const ended = team.tasks.filter((task) => !isOpen(task) && (task.status !== 'completed' || task.reviewRequired))
  const causes = ended.flatMap((task) => endedNeed(team, task, needs.get(`blocked:${task.id}`)?.taskIds))
  return [...causes, ...[...needs.values()].filter(({ kind }) => kind !== 'blocked')]
}

/** A check that the user runs again wakes nobody: the captain has had its last digest. */
function finalNeeds(team: Team): Need[] {
  const { told } = team.captain
  const summedUp = told.includes('finished')
  if (!isFinished(team) || (awaitsFinalChecks(team) && !summedUp)) return []
  const finished: Need = { kind: 'finished', taskIds: [], key: 'finished', wakes: true }
  const run = failedFinalCheck(team)
  if (!run) return [finished]
  const wakes = !summedUp || told.includes('failing')
  return [{ kind: 'failing', command: run.command, text: run.tail, taskIds: [], key: 'failing', wakes }, finished]
}

const known = derived((_team: Team) => new WeakMap<Limits, Need[]>())

/** Derived from the state alone, so that no crash can drop one and no repeat can double it. */
export function needsOf(team: Team, limits: Limits): Need[] {
  const cached = known(team).get(limits)
  if (cached) return cached
  const { pause } = team
  const needs = [
    ...seatsOf(team).flatMap((who) => [...seatNeed(who), ...permissionNeeds(who)]),
    ...taskNeeds(team, limits),
  ]
  if (awaitsApproval(team)) needs.push({ kind: 'staged', key: 'staged', taskIds: [], wakes: false, forUser: true })
  if (pause) needs.push({ kind: 'paused', ...pause, key: `paused:${pause.by}:${pause.at}`, taskIds: [], wakes: false })
  needs.push(...finalNeeds(team))
  known(team).set(limits, needs)
  return needs
}

export function untoldNeeds(team: Team, limits: Limits): Need[] {
  const heard = new Set([...team.captain.told, ...team.captain.telling])
  return needsOf(team, limits).filter(({ key, forUser }) => !forUser && !heard.has(key))
}

/** There is something worth a model request to tell this seat, once it has a tree to work in. */
export function isWanted(team: Team, who: Seated, limits: Limits): boolean {
  const { seat, member, decides, removed } = who
  const { job } = seat
  // The captain revises a plan that has been sent back, but a pause binds it too.
  const awake = team.phase === 'running' || (team.phase === 'staged' && decides)
  if (!awake || removed || member?.unapproved || isDown(seat) || job?.moveTo) return false
  const needsTelling = job !== undefined && !isHeld(job) && !(isAtWork(job) && job.brief.kind === 'given')
  return needsTelling || hasNews(seat) || (decides && untoldNeeds(team, limits).some(({ wakes }) => wakes))
}

export const isDue = (team: Team, who: Seated, limits: Limits): boolean =>
  isPrepared(team, who) && isWanted(team, who, limits)
