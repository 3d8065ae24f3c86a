import type { Reason } from '@agent-team/team-kernel'
import type { CheckRun, Work } from '@agent-team/team-kernel/internal'

/** `not_run`: the team was paused, stopped or archived first, or a task was undone since. `unchecked`: it has no checks. */
export type FinalState = 'running' | 'passed' | 'failed' | 'gone' | 'not_run' | 'unchecked'

/** How the team's work reaches the user's files, and what is checked on the way. */
export interface LandingView {
  isolation: { kind: 'checkouts' | 'shared'; why?: Reason }
  /** Commands: what every change and the final tree must pass, and what makes a checkout ready. */
  check?: string
  setup?: string
  /** Those that the captain has replaced. */
  formerChecks: string[]
  /** How many tasks have a change in the user's files. */
  landed: number
  /** What the user must run, since dependencies changed. */
  install: string[]
  /** Absent while a task is open, and if there is nothing to check. */
  final?: FinalState
  /** Failures first. `moreRuns` are left out. */
  finalRuns: CheckRun[]
  moreRuns: number
}

/** Where a task's change is. `present`: the user's files had the same already. `open`: it may yet land. `gone`: it landed, and the user has taken some or all of it out. */
export type Fate =
  'landed' | 'gone' | 'present' | 'undone' | 'open' | 'rejected' | 'returned' | 'failed' | 'cancelled' | 'read_only'

export interface ChangeView extends Pick<Work, 'fileCount' | 'added' | 'removed'> {
  fate: Fate
  /** It landed while the team's check failed, with it and without it. */
  onFailingCheck?: boolean
}

/** What an attempt changed. The counts are of all its files, and `files` are the first of them. */
export interface WorkView extends Pick<Work, 'files' | 'fileCount' | 'added' | 'removed'> {
  /** Changed files that git ignores, which are no part of it. */
  leftOut: string[]
}

/** Without `branch`, nothing was committed. */
export interface CommitReport {
  branch?: string
  /** Each with its commit, or the files in which it cannot be parted from other uncommitted edits, or neither if `HEAD` has it. */
  tasks: {
    id: string
    subject: string
    commit?: string
    conflicts?: string[]
    /** It is left out, because these tasks that it builds on are. */
    lacks?: string[]
    /** Files of its change that git ignores, which are never committed. */
    ignored?: string[]
  }[]
}
