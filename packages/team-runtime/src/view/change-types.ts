import type { DiffLine, FileChange, LinePlace, Version } from '@agent-team/git-checkouts'
import type { Reason } from '@agent-team/team-kernel'
import type { CheckRun, Work } from '@agent-team/team-kernel/internal'

export type { DiffLine }

/** `not_run`: the team was paused, stopped or archived first, or no process leads it. `unchecked`: it has no checks. */
export type FinalState = 'running' | 'passed' | 'failed' | 'gone' | 'not_run' | 'unchecked'

/** The first of some files, and how many others there are. */
export interface FileList {
  paths: string[]
  more: number
}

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
  /** Changes whenever the team's diff does. */
  stamp: string
  /** What the user must run, since dependencies changed. */
  install: string[]
  /** Files that the captain's tools changed while it held no task, and those that they took uncommitted work out of. */
  outsideTasks?: FileList
  takenOut?: FileList
  /** Absent while a task is open, and if there is nothing to check. */
  final?: FinalState
  /** Failures first, and only they have a `tail`. `moreRuns` are left out. */
  finalRuns: CheckRun[]
  moreRuns: number
}

/** Where a task's change is. `present`: the user's files had the same already. `open`: it may yet land. `gone`: it landed, and some or all of it has been taken out. */
export type Fate =
  'landed' | 'gone' | 'present' | 'undone' | 'open' | 'rejected' | 'returned' | 'failed' | 'cancelled' | 'read_only'

export interface ChangeView extends Pick<Work, 'fileCount' | 'added' | 'removed'> {
  fate: Fate
  /** It landed while the team's check failed, with it and without it. */
  onFailingCheck?: boolean
  /** Its place among the changes in the user's files. */
  order?: number
  /** The latest runs on its merged tree, with the start of each command and of the tree's name. */
  checked?: { tree: string; runs: { command: string; passed: boolean }[] }
  /** Its latest conflict, unless the task has ended with that unmended. */
  conflict?: { files: string; mended: boolean }
}

/** What an attempt changed. The counts are of all its files, and `files` are the first of them. */
export interface WorkView extends Pick<Work, 'files' | 'fileCount' | 'added' | 'removed'> {
  /** Changed files that git ignores, which are no part of it. */
  leftOut: string[]
}

/** Without `taskId`: all that the team has in the user's files. Without `attemptId`: what landed, or else the latest. */
export interface ChangeQuery {
  taskId?: string
  attemptId?: string
}

export interface FilesQuery extends ChangeQuery {
  /** Part of a path. */
  filter?: string
  offset?: number
}

/** The host sets the size of a page. An offset past the end gives the last page. */
export interface Paging {
  offset: number
  size: number
  total: number
}

export interface FileView extends FileChange {
  /** Where the user's own edits lie between two changes that overlap, the team's diff has a further part. */
  part: number
  /** Changes when the file's diff does. */
  version: string
  renamedFrom?: string
  /** Its kind, if that has changed, or if it is new and no plain file. */
  becomes?: Version['kind']
}

/** The counts are of the whole change, whatever the filter. */
export interface FilesView extends Pick<Work, 'fileCount' | 'added' | 'removed'> {
  files: FileView[]
  paging: Paging
  /** Of the whole team's change: the user's files are not the tree that the final checks ran on. */
  editedSince?: boolean
}

export interface DiffQuery extends ChangeQuery, Pick<FileView, 'path' | 'part'> {
  offset?: number
}

export interface DiffPage {
  lines: DiffLine[]
  paging: Paging
  /** Names the two trees that the lines are of. */
  change: string
}

/** An added line by its number `after`, or a removed one by its number `before`. */
export interface LineQuery extends LinePlace, Pick<DiffPage, 'change'> {
  path: string
}

/** Without `taskId`, that diff is no longer the team's. */
export interface LineAuthor {
  taskId?: string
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
  /** How else the branch differs from the user's files: it lacks the captain's edits of these, and has tasks that are gone. */
  outsideTasks?: FileList
  gone?: string[]
}
