// Where a team's changes are, and what was checked.
import type { Task, Team } from '@agent-team/team-kernel'
import {
  awaitsFinalChecks,
  CAPTAIN,
  failedFinalCheck,
  finalChecks,
  isFinished,
  isGone,
  lastAttempt,
  type Work,
} from '@agent-team/team-kernel/internal'
import { hasWritten, installCommands, latestRuns } from '../words/changes.ts'
import type { ChangeView, Fate, FinalState, LandingView, WorkView } from './types.ts'

const SHOWN_RUNS = 10

export const isUndone = ({ status, reason }: Task): boolean => status === 'cancelled' && reason?.code === 'undone'

function fateOf(task: Task, author: string): Fate {
  const { status } = task
  // What the captain wrote stays in the user's files while a member goes on with the task.
  if (task.landed && (author === CAPTAIN || status === 'completed')) return isGone(task) ? 'gone' : 'landed'
  if (isUndone(task)) return 'undone'
  if (task.readOnly) return 'read_only'
  if (status === 'completed') return 'present'
  if (status === 'failed' || status === 'cancelled') return status
  const outcome = lastAttempt(task)?.outcome
  return outcome === 'rejected' || outcome === 'returned' ? outcome : 'open'
}

/** Nothing for a task that has changed no file, and in a shared folder. */
export function changeOf(task: Task): ChangeView | undefined {
  const { work, member = '' } = task.attempts.findLast(({ work }) => work) ?? {}
  if (!work?.fileCount) return undefined
  const { fileCount, added, removed } = work
  const fate = fateOf(task, member)
  const onFailingCheck = (fate === 'landed' && latestRuns(task).some(({ failedBefore }) => failedBefore)) || undefined
  return { fileCount, added, removed, fate, onFailingCheck }
}

export const workView = ({ files, fileCount, added, removed, leftOut = [] }: Work): WorkView => ({
  files,
  fileCount,
  added,
  removed,
  leftOut,
})

function finalStateOf(team: Team): FinalState | undefined {
  if (!isFinished(team)) return undefined
  if (failedFinalCheck(team)) return 'failed'
  if (team.phase === 'running' && awaitsFinalChecks(team)) return 'running'
  if (team.finalRuns && team.tasks.some(isGone)) return 'gone'
  if (team.finalRuns?.length) return 'passed'
  if (finalChecks(team).length > 0) return 'not_run'
  return hasWritten(team) ? 'unchecked' : undefined
}

export function landingView(team: Team): LandingView {
  const { isolation = { kind: 'shared' }, check, setup, formerChecks = [], finalRuns = [] } = team
  const runs = finalRuns.toSorted((a, b) => Number(a.exitCode === 0) - Number(b.exitCode === 0))
  return {
    isolation,
    check,
    setup,
    formerChecks,
    landed: team.tasks.filter((task) => task.landed && !isGone(task)).length,
    install: installCommands(team),
    final: finalStateOf(team),
    finalRuns: runs.slice(0, SHOWN_RUNS),
    moreRuns: Math.max(0, runs.length - SHOWN_RUNS),
  }
}

/** The final tree has checks, and has not passed them. */
export const isUnverified = ({ final }: LandingView): boolean =>
  final === 'running' || final === 'failed' || final === 'not_run'
