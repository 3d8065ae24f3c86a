import { type Estimates, estimateOf, timingOf } from '@agent-team/retro-engine'
import { type Limits, ownerOf, type Task, type Team, whyWaiting } from '@agent-team/team-kernel'
import {
  type Attempt,
  costOf,
  derived,
  isDroppable,
  isHeld,
  isOpen,
  isUnmetered,
  openFinding,
  owesReview,
  sumUsage,
  waiverOf,
} from '@agent-team/team-kernel/internal'
import { flaggedTasks } from '../file-flags.ts'
import { changeOf } from './landing.ts'
import { roled } from './roled.ts'
import type { Stretch, TaskView } from './types.ts'

/** The moment between dispatch and a first step is no wait worth drawing. */
const NOTABLE_QUEUE_MS = 1000

function stretchesOf({ member, spans, completedAt, outcome }: Attempt, index: number): Stretch[] {
  const failed = outcome === 'failed' || outcome === 'error' || outcome === 'rejected' || outcome === 'returned'
  const blamed = spans.findLastIndex(({ kind }) => kind === (outcome === 'returned' ? 'landing' : 'work'))
  return spans
    .map(({ kind, from }, place): Stretch => {
      const to = spans[place + 1]?.from ?? completedAt
      return {
        member,
        kind,
        from,
        to,
        retry: index > 0 || undefined,
        failed: (failed && place === blamed) || undefined,
      }
    })
    .filter(({ kind, from, to }) => kind !== 'queued' || to === undefined || to - from >= NOTABLE_QUEUE_MS)
}

/** What follows from the task alone, so it is worked out once however often the team changes. */
const ownView = derived((task: Task) => {
  const { id, key, subject, status, dependencies, role, attempts, reviews, updatedAt } = task
  const last = attempts.at(-1)
  const { settledMs, workingSince } = timingOf(task, updatedAt)
  const { fresh, output } = sumUsage(attempts.map(({ usage }) => usage))
  const reviewing = reviews.flatMap(({ reviewerName, startedAt, reviewedAt }): Stretch[] =>
    startedAt === undefined ? [] : [{ member: reviewerName, kind: 'reviewing', from: startedAt, to: reviewedAt }],
  )
  return {
    id,
    key,
    subject,
    status,
    dependencies,
    owner: ownerOf(task) ?? task.assignee,
    ...roled(role),
    gated: task.reviewRequired ?? false,
    unapproved: isOpen(task) ? task.unapproved : undefined,
    dropped: task.droppedFrom && true,
    check: isOpen(task) && task.unapproved ? task.check : undefined,
    change: changeOf(task),
    unchanged: (status === 'completed' && !task.readOnly && last?.work?.fileCount === 0) || undefined,
    undoable: (task.landed && !isOpen(task)) || undefined,
    returned: (status === 'pending' && last?.outcome === 'returned') || undefined,
    attempts: attempts.length,
    workedMs: settledMs,
    workingSince,
    tokens: fresh + output,
    unmetered: isUnmetered(attempts) || undefined,
    stretches: [...attempts.flatMap(stretchesOf), ...reviewing],
    updatedAt,
  }
})

export function taskViews(team: Team, limits: Limits, estimates: Estimates): TaskView[] {
  const flagged = flaggedTasks(team)
  const underReview = new Map<string, Stretch>()
  for (const { name, job } of team.members)
    if (job?.kind === 'review')
      underReview.set(job.taskId, {
        member: name,
        kind: 'reviewing',
        from: job.since,
        to: isHeld(job) ? job.state.since : team.pause?.at,
      })
  return team.tasks.map((task) => {
    const own = ownView(task)
    const review = underReview.get(task.id)
    const waiver = waiverOf(team, task)
    return {
      ...own,
      cost: costOf(team.prices, task.attempts),
      reviewable: waiver?.attempt.id,
      rework: waiver?.rework,
      droppable: (isOpen(task) && isDroppable(team, task)) || undefined,
      wait: whyWaiting(team, task, limits),
      estimate: estimateOf(task, estimates),
      finding: openFinding(team, task) ? true : undefined,
      unreviewed: (!isOpen(task) && owesReview(team, task)) || undefined,
      flagged: flagged.has(task.id) || undefined,
      stretches: review ? [...own.stretches, review] : own.stretches,
    }
  })
}
