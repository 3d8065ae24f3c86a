import type { Task, Team, TeamEvent } from '@agent-team/team-kernel'
import { isActive, isCommissar } from '@agent-team/team-kernel/internal'
import { type Scene, SLEEP_MS } from './scene.ts'

// These restate the rules from the stored fields alone, so that a fault in the kernel's own readers cannot hide.

function checkOwner(scene: Scene, team: Team, task: Task): void {
  const seats = [{ ...team.captain, name: 'captain', role: undefined, removedAt: undefined }, ...team.members]
  const holders = seats.filter(({ job }) => job?.taskId === task.id)
  const open = task.attempts.filter(({ outcome }) => !outcome)
  const [holder] = holders
  const fits = isActive(task)
    ? holder?.job?.kind === 'task' && holder.name === open[0]?.member && holder.job.attemptId === open[0].id
    : !holder || (task.status === 'in_review' && holder.job?.kind === 'review' && isCommissar(holder))
  const attempts = isActive(task) || task.status === 'in_review' || task.status === 'landing' ? 1 : 0
  scene.demand(
    fits && holders.length <= 1 && holder?.removedAt === undefined && open.length === attempts,
    'one owner',
    `${task.id} is ${task.status}, with ${open.length} open attempts and ${holders.length} holders`,
  )
}

const isWaived = ({ reviews }: Task) => reviews.at(-1)?.verdict === 'waived' && reviews.at(-1)?.reviewerName === 'user'

/** Or it needs none. */
export function hasPassedReview(task: Task): boolean {
  const attempt = task.attempts.at(-1)
  const review = task.reviews.at(-1)
  const current = review?.attemptId === attempt?.id && review?.contractRevision === task.contractRevision
  const passed = review?.verdict === 'pass' && review.reviewerName !== attempt?.member
  return (
    !(task.riskLevel === 'high' || task.milestone || task.reviewRequired) || (current && (passed || isWaived(task)))
  )
}

function checkGate(scene: Scene, team: Team, task: Task): void {
  if (task.status === 'pending' || task.status === 'failed' || task.status === 'cancelled') return
  // What was completed stays so when the user undoes a task that it was built on.
  const stands = (id: string) => task.status === 'completed' && scene.project?.undone.has(id)
  const waitsFor = team.tasks.find(
    ({ id, status }) => task.dependencies.includes(id) && status !== 'completed' && !stands(id),
  )
  scene.demand(!waitsFor, 'gate', `${task.id} is ${task.status} before ${waitsFor?.id} has completed`)
  if (task.status !== 'completed') return
  scene.demand(hasPassedReview(task), 'gate', `${task.id} completed without a pass`)
  const run = task.attempts.at(-1)?.checks?.findLast(({ command }) => command === task.check)
  scene.demand(!task.check || run?.exitCode === 0 || isWaived(task), 'gate', `${task.id} completed without its check`)
}

function checkScopes(scene: Scene, { tasks }: Team): void {
  const held = tasks.filter((task) => isActive(task) || task.status === 'in_review')
  for (const one of held)
    for (const other of held) {
      const inside = one.writes?.some((path) => other.writes?.some((folder) => `${path}/`.startsWith(`${folder}/`)))
      scene.demand(one === other || !inside, 'write scopes', `${one.id} and ${other.id} hold the same files`)
    }
}

function checkTimes(scene: Scene, { id, attempts, reviews }: Task): void {
  const demand = (ms: number, what: string) => scene.demand(ms < SLEEP_MS, 'sleep is no work', `${what} took ${ms} ms`)
  for (const { id: attemptId, spans, completedAt } of attempts)
    for (const [index, { kind, from }] of spans.entries())
      if (kind === 'work') demand((spans[index + 1]?.from ?? completedAt ?? from) - from, `The work of ${attemptId}`)
  for (const { startedAt, reviewedAt } of reviews) demand(reviewedAt - (startedAt ?? reviewedAt), `A review of ${id}`)
}

function checkKept(scene: Scene, before: Task, after: Task | undefined): void {
  const result = ({ status, attempts }: Task) => JSON.stringify([status, attempts.length, attempts.at(-1)?.output])
  const kept =
    after &&
    after.attempts.length >= before.attempts.length &&
    (before.status !== 'completed' ||
      result(before) === result(after) ||
      (after.reason?.code === 'undone' && scene.project?.undone.has(after.id)))
  scene.demand(kept, 'nothing acknowledged is lost', `${before.id} lost an attempt or its result`)
}

/** What must hold of every commit. */
export function checkCommit(scene: Scene, before: Team | undefined, team: Team): void {
  for (const task of team.tasks) {
    checkOwner(scene, team, task)
    checkGate(scene, team, task)
    checkTimes(scene, task)
  }
  if (!scene.project) checkScopes(scene, team)
  for (const [index, task] of before?.tasks.entries() ?? [])
    if (task !== team.tasks[index]) checkKept(scene, task, team.tasks[index])
  for (const { mail } of [team.captain, ...team.members])
    scene.demand(mail.read <= mail.delivered && mail.delivered <= mail.stored, 'valid state', JSON.stringify(mail))
}

/** What only the user may undo is not undone by the captain, whom nobody in a run allows anything. */
export function checkUsersWord(scene: Scene, before: Team, team: Team, events: TeamEvent[]): void {
  const demand = (holds: unknown, detail: string) => scene.demand(holds, "the user's word", detail)
  const byUser = events.some(({ by }) => by === 'user')
  demand(before.pause?.by !== 'user' || team.pause?.by === 'user' || byUser, 'Their pause was lifted.')
  for (const [index, task] of team.tasks.entries()) {
    const earlier = before.tasks[index]
    demand(earlier?.cancelledBy !== 'user' || task.status === 'cancelled' || byUser, `${task.id} was reopened`)
    demand(!task.unapproved || !isActive(task), `${task.id} runs unapproved`)
    if (earlier || byUser) continue
    demand(before.approval.kind === 'off' || task.unapproved, `${task.id} does not await approval`)
    const owed = before.tasks.some(
      (each) =>
        each.reviewRequired &&
        each.status === 'pending' &&
        !each.dismissed &&
        !before.tasks.some(({ replaces }) => replaces?.includes(each.id)),
    )
    scene.demand(!owed || task.readOnly || task.reviewRequired, 'gate', `${task.id} was added ungated`)
  }
  for (const { name, unapproved, job } of team.members) demand(!(unapproved && job), `${name} works unapproved`)
}
