// Where a team's changes are, and what was checked.
import type { Task, Team } from '@agent-team/team-kernel'
import {
  type Attempt,
  awaitsFinalChecks,
  CAPTAIN,
  type CheckRun,
  failedFinalCheck,
  finalChecks,
  isFinished,
  isGone,
  isMissed,
  isOpen,
  landedTasks,
  lastAttempt,
  type Work,
} from '@agent-team/team-kernel/internal'
import { captainsFiles, hasWritten, installCommands, latestRuns } from '../words/changes.ts'
import { inline } from '../words/quote.ts'
import type { ChangeView, Fate, FileList, FinalState, LandingView, WorkView } from './types.ts'

const SHOWN_RUNS = 10
const SHOWN_FILES = 12
// Every task's view holds these, so they are kept short. Its detail has them whole.
const COMMAND_CHARS = 80
const CONFLICT_CHARS = 200
const TREE_CHARS = 12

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

function checkedOf(checks: CheckRun[]): ChangeView['checked'] {
  const tree = checks.at(-1)?.tree
  const runs = checks.map(({ command, exitCode }) => ({
    command: inline(command, COMMAND_CHARS),
    passed: exitCode === 0,
  }))
  return runs.length > 0 ? { tree: tree?.slice(0, TREE_CHARS) ?? '', runs } : undefined
}

function conflictOf(task: Task): ChangeView['conflict'] {
  const at = task.attempts.findLastIndex(({ cause }) => cause?.code === 'conflict')
  const cause = task.attempts[at]?.cause
  if (cause?.code !== 'conflict') return undefined
  const isHandedIn = ({ outcome }: Attempt) =>
    outcome ? ['completed', 'rejected', 'returned'].includes(outcome) : ['in_review', 'landing'].includes(task.status)
  const mended = task.attempts.slice(at + 1).some(isHandedIn)
  return mended || isOpen(task) ? { files: inline(String(cause.files), CONFLICT_CHARS), mended } : undefined
}

/** Nothing for a task that has changed no file, and in a shared folder. */
export function changeOf(task: Task): ChangeView | undefined {
  const { work, member = '', checks = [] } = task.attempts.findLast(({ work }) => work) ?? {}
  if (!work?.fileCount) return undefined
  const { fileCount, added, removed } = work
  const fate = fateOf(task, member)
  const onFailingCheck = (fate === 'landed' && latestRuns(task).some(({ failedBefore }) => failedBefore)) || undefined
  const evidence = { order: task.landed?.order, checked: checkedOf(checks), conflict: conflictOf(task) }
  return { fileCount, added, removed, fate, onFailingCheck, ...evidence }
}

export const workView = ({ files, fileCount, added, removed, leftOut = [] }: Work): WorkView => ({
  files,
  fileCount,
  added,
  removed,
  leftOut,
})

function finalStateOf(team: Team, stranded: boolean): FinalState | undefined {
  if (!isFinished(team)) return undefined
  if (failedFinalCheck(team)) return 'failed'
  if (team.phase === 'running' && awaitsFinalChecks(team)) return stranded ? 'not_run' : 'running'
  if (team.finalRuns && team.tasks.some(isMissed)) return 'gone'
  if (team.finalRuns?.length) return 'passed'
  if (finalChecks(team).length > 0) return 'not_run'
  return hasWritten(team) ? 'unchecked' : undefined
}

const fileList = (paths: string[]): FileList | undefined =>
  paths.length > 0 ? { paths: paths.slice(0, SHOWN_FILES), more: Math.max(0, paths.length - SHOWN_FILES) } : undefined

export const editedOutsideTasks = (team: Team): FileList | undefined => fileList(captainsFiles(team).outsideTasks)

export function landingView(team: Team, stranded: boolean): LandingView {
  const { isolation = { kind: 'shared' }, check, setup, formerChecks = [], finalRuns = [] } = team
  const runs = finalRuns.toSorted((a, b) => Number(a.exitCode === 0) - Number(b.exitCode === 0))
  const landed = landedTasks(team)
  return {
    isolation,
    check,
    setup,
    formerChecks,
    landed: landed.filter((task) => !isGone(task)).length,
    stamp: `${landed.length} ${landed.at(-1)?.landed?.to ?? ''}`,
    install: installCommands(team),
    outsideTasks: editedOutsideTasks(team),
    takenOut: fileList(captainsFiles(team).takenOut),
    final: finalStateOf(team, stranded),
    finalRuns: runs.slice(0, SHOWN_RUNS).map((run) => (run.exitCode === 0 ? { ...run, tail: '' } : run)),
    moreRuns: Math.max(0, runs.length - SHOWN_RUNS),
  }
}

/** The final tree has checks, and has not passed them. */
export const isUnverified = ({ final }: LandingView): boolean =>
  final === 'running' || final === 'failed' || final === 'not_run'
