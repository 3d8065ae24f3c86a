/** Names the files of a tree, as they were at one time. The same files have the same name, and it stays valid for good. */
export type Snapshot = string

export interface Change {
  from: Snapshot
  to: Snapshot
}

/** Every path in this port is relative to the workspace, with forward slashes. */
export interface FileChange {
  path: string
  status: 'added' | 'changed' | 'deleted'
  /** Lines. Both are 0 for a binary file. */
  added: number
  removed: number
  binary?: boolean
}

/** A file as it was on one side of a change. `id` names its content, which for a link is the target. */
export interface Version {
  id: string
  kind: 'file' | 'program' | 'link'
}

export interface Sides {
  before?: Version
  after?: Version
}

/** To be shown: in a name that is not UTF-8, each byte past ASCII is written `\xNN`. */
export interface ComparedFile extends FileChange, Sides {
  renamedFrom?: string
}

/** An added line has no `before`, and a removed one no `after`. Numbers start at 1, and jump between hunks. */
export interface DiffLine {
  before?: number
  after?: number
  text: string
  /** How it ends, if not in a line feed alone. */
  end?: 'crlf' | 'none'
  /** `text` is only its first 2,000 characters. */
  cut?: boolean
  /** Each byte past ASCII is written `\xNN`. */
  notUtf8?: boolean
}

export interface Stretch {
  offset: number
  limit: number
}

export interface LinePage {
  lines: DiffLine[]
  /** Of the whole diff. A binary file has none. */
  total: number
}

export interface LinePlace {
  side: keyof Sides
  line: number
}

/** Checkouts of one `group` go together. Either part may be any text. */
export interface Checkout {
  group: string
  name: string
}

/** Why a workspace can have no checkouts. `detail` is one sentence with the cause. */
export type Obstacle =
  | { code: 'no_git' }
  | { code: 'no_repository' }
  | { code: 'large_workspace'; limit: string }
  | { code: 'odd_repository'; detail: string }

export interface Contents {
  /** What `HEAD` is to be in the checkout. */
  start: Snapshot
  /** What its files are to be, so that `git diff` there shows the way from `start`. Default: `start`. */
  files?: Snapshot
  /** `packages` of earlier captures, oldest first. They are laid over the workspace's installed packages. */
  packages?: string[]
  /** Ignored files that the checkout is to lack if `files` does, although the user has them. */
  without?: string[]
  /** The checkout's setup has just run there. The ignored files that it has made stay, from this call on. */
  afterSetup?: boolean
}

export interface CaptureOptions {
  /** Files, folders or globs to take although they are ignored. An entry that is not itself ignored adds nothing. */
  include?: string[]
  /** The `conflicts` of the merge that the checkout holds. */
  conflicted?: string[]
}

/** `from` is the checkout's `start`, with what `included` files were before. */
export interface Capture extends Change {
  files: FileChange[]
  /** The user's `head` when the checkout was prepared. */
  head?: string
  /** The ignored files among `files`. */
  included: string[]
  /**
   * Ignored files and folders that have changed since `prepare` and are left out. `built` ones are where tools usually
   * put their output. Caches and what an installer has made are not listed. Where the workspace is a subfolder, what has
   * changed around it comes first, and starts with `../`.
   */
  ignored: { path: string; built: boolean }[]
  /** Those of `conflicted` that still have their markers. */
  unresolved: string[]
  /** Those of `conflicted` that are as `prepare` left them. */
  untouched?: string[]
  /**
   * Files whose state in `from` is in no commit of the user's, and is lost: the change puts the committed version back,
   * or deletes the file without renaming it. Ignored build output does not count.
   */
  discarded?: string[]
  /** Files that it changes, renames or deletes and whose state in `from` is in no commit, each with its committed version if it has one. */
  uncommitted?: { path: string; committed?: Version }[]
  /** The checkout's `HEAD` does not descend from its start. Then any change to an uncommitted file is `discarded`. */
  rewound?: boolean
  /** The checkout has a stash, which is no part of the change and goes at the next `prepare`. */
  stashed?: boolean
  /** If the change alters what the project depends on: the command that installs that, and what the checkout installed. */
  install?: { command: string; packages?: string }
}

export interface Merge {
  /** With conflict markers in the `conflicts` that are text. */
  snapshot: Snapshot
  conflicts: string[]
  /** Those without markers, if any. Each is as in `onto`, or as the change has it if `onto` has deleted or moved it. */
  unmarked?: string[]
}

/** A file of one snapshot, and its path in another. Default: the same. */
export interface Copy {
  path: string
  as?: string
}

export interface ToCommit extends Change {
  message: string
  /** Files of the change that stay out of its commit. */
  omit?: string[]
  /** The places of earlier changes that it builds on. If one of them conflicts or is left out, so is this. */
  needs?: number[]
}

export interface CommitOutcome {
  /** For each change, in order: its commit, or the files or `needs` that kept it out, or none if `HEAD` has it already. */
  results: { commit?: string; conflicts?: string[]; lacks?: number[] }[]
}

/**
 * The user's tree, and private copies of it. Only `write` changes the user's files, and only `commit` their repository.
 * Calls may overlap, from any number of processes, except that those on one checkout must not. A fault rejects with a
 * message fit to show, and the call can be repeated.
 */
export interface Checkouts {
  /** The absolute path of the user's tree. */
  readonly workspace: string
  /** Quick, whatever the size of the workspace. Never rejects. */
  whyNot(): Promise<Obstacle | undefined>

  /** The user's tree as it is now: tracked and untracked files, and those ignored ones that `include` names. */
  snapshot(include?: string[]): Promise<Snapshot>
  /** Applies a change to another tree than the one that it was made in. */
  merge(onto: Snapshot, change: Change): Promise<Merge>
  /** `onto` with files of `source` in it. One that `source` lacks is deleted. */
  copy(onto: Snapshot, source: Snapshot, files: Copy[]): Promise<Snapshot>
  files(change: Change): Promise<FileChange[]>
  /** A unified diff, cut after `maxChars`. */
  diff(change: Change, maxChars?: number): Promise<{ text: string; cut: boolean }>
  /** As `files`, but a renamed file is one entry, and each has what `lines` and `follow` take. */
  compare(change: Change): Promise<ComparedFile[]>
  /** A stretch of one file's diff, which has three unchanged lines around each change. */
  lines(sides: Sides, stretch: Stretch): Promise<LinePage>
  /** A line's number on the other side. Nothing if the change adds or removes it. */
  follow(sides: Sides, place: LinePlace): Promise<number | undefined>

  /** The commit that the user is on. Empty before the first. */
  head(): Promise<string>
  /** Those of `paths` that a commit of the user's has, as `lines` takes them. One that is lost counts as empty. */
  committed(head: string, paths: string[]): Promise<Map<string, Version>>
  /** Whether a file is as `committed` gave it, or differs only because git converts its line ends or keeps it in Git LFS. */
  isUnedited(committed: Version, file: Version): Promise<boolean>

  /** The names and values in those `.env*` files of the user's that git does not track. Never rejects. */
  privateVariables?(): Promise<[name: string, value: string][]>

  /** Where the workspace's files are in that checkout. Always the same, whether or not it exists. */
  directoryOf(checkout: Checkout): string
  /** Cheap. */
  has(checkout: Checkout): boolean
  /**
   * Makes the checkout, or resets it, with its own copy of the workspace's ignored files. The result differs from the
   * last one when the checkout is new or what the project depends on has changed, which is when it needs setting up.
   * Git can read any snapshot there by its name.
   */
  prepare(checkout: Checkout, contents: Contents, signal?: AbortSignal): Promise<string>
  /** What has changed there since `start`. Rejects if the checkout is gone. */
  capture(checkout: Checkout, options?: CaptureOptions): Promise<Capture>
  /** Deletes a group's checkouts. Snapshots stay. */
  release(group: string): Promise<void>
  /** The groups that have checkouts. */
  groups(): Promise<string[]>
  /** Ends the processes and timers that it keeps for speed. It can still be used afterwards. */
  rest?(): void

  /** Runs `work` once no other work of that `line`, which may be any text, runs on this workspace. It keeps no other call waiting. */
  inTurn<T>(work: () => Promise<T>, signal?: AbortSignal, line?: string): Promise<T>
  /**
   * Makes a change in the user's tree, whole or not at all. `blocked` are the files that are no longer as in `from`; with
   * any, nothing is written. A write that was cut short is settled before anything else reads or writes the tree, and
   * one that succeeded is not made again under the same `id`.
   */
  write(id: string, change: Change): Promise<{ blocked: string[] }>
  /**
   * Makes a new branch from `HEAD`, with a commit for each change that applies there. It makes none if no change does,
   * and rejects if the name is taken or invalid. `HEAD`, the index and the files stay as they are.
   */
  commit(branch: string, changes: ToCommit[]): Promise<CommitOutcome>
}
