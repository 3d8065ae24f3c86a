import type { Task, Team } from '@agent-team/team-kernel'
import { type Retro, teamLocale } from '@agent-team/team-kernel/internal'
import type { Estimates } from './estimates.ts'
import { CAUSE_OF, evidenceOf, findingOf } from './evidence.ts'
import { WORDING } from './wording.ts'

/** The retrospective of a task that has ended, from its record alone and in its team's language. */
export function retrospect(team: Team, task: Task, now: number, estimates: Estimates): Retro {
  const evidence = evidenceOf(task, now, estimates)
  const finding = findingOf(evidence)
  const wording = WORDING[teamLocale(team)]
  const retroNote = task.attempts.findLast((attempt) => attempt.retroNote)?.retroNote
  // Work that was redone or cut short says nothing of the task's size.
  const level = finding === 'long' && evidence.betterLevel
  const { rejections, errors, failures, handovers, failedChecks, questions } = evidence
  const mishaps = rejections + errors + failures + handovers + failedChecks + questions
  const isUneventful = (finding === 'onTime' || finding === 'unestimated') && mishaps === 0
  return {
    actualMs: evidence.workedMs,
    waitedMs: evidence.waitedMs,
    ...(evidence.estimatedMs && { estimatedMs: evidence.estimatedMs }),
    overran: evidence.budget !== 'ok',
    cause: CAUSE_OF[finding],
    causeSource: 'auto',
    summary: isUneventful ? '' : wording.summary(evidence),
    recommendation: level ? wording.level(level) : (wording.advice[finding] ?? ''),
    ...(retroNote && { retroNote }),
    createdAt: now,
  }
}

/** Whether the owner has something to teach: its task was rejected, retried or overran, and it has left no note yet. */
export function wantsNote(task: Task, now: number, estimates: Estimates): boolean {
  if (task.attempts.at(-1)?.retroNote) return false
  const { rejections, errors, failures, failedChecks, budget } = evidenceOf(task, now, estimates)
  return rejections + errors + failures + failedChecks > 0 || budget === 'over'
}
