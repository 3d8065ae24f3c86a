import { z } from 'zod'
import { count, reason, time } from './values.ts'

export const checkRun = z.object({
  at: time,
  command: z.string(),
  /** Absent when the command timed out or was killed, which is never a pass. */
  exitCode: z.int().optional(),
  tail: z.string(),
  /** The snapshot that it ran on. */
  tree: z.string().optional(),
  /** It failed without the task's change too. */
  failedBefore: z.boolean().optional(),
})
export type CheckRun = z.infer<typeof checkRun>

/** Two snapshots of a tree, by the names that the runtime's checkouts gave them. */
export const treeChange = z.object({ from: z.string(), to: z.string() })
export type TreeChange = z.infer<typeof treeChange>

const lineCounts = { added: count, removed: count }
const status = z.enum(['added', 'changed', 'deleted'])
const fileChange = z.object({ path: z.string(), status, ...lineCounts, binary: z.boolean().optional() })

/** What an attempt changed. The counts are of all its files, and `files` are the first of them. */
export const work = treeChange.extend({
  files: z.array(fileChange),
  fileCount: count,
  ...lineCounts,
  /** Files that git ignores and that are part of the change. */
  included: z.array(z.string()).optional(),
  /** Files that were changed and are no part of it: ignored ones, and those outside the workspace. */
  leftOut: z.array(z.string()).optional(),
  /** Files whose uncommitted content was the user's, and that its author threw away on purpose. */
  discarded: z.array(z.string()).optional(),
  /** Files from which its author threw away, on purpose, what these tasks had landed. */
  erased: z.array(z.object({ taskId: z.string(), path: z.string() })).optional(),
  /** The commit that the user was on when it began. */
  head: z.string().optional(),
  /** Files in which the captain's change cannot be told from the team's writes meanwhile, so it holds those too. */
  mixed: z.array(z.string()).optional(),
  /** Files that only the captain's file tools changed. Its others may hold what the user edited while a command ran. */
  certain: z.array(z.string()).optional(),
  /** It changes what the project depends on. `command` installs that, and `packages` names what its author installed. */
  install: z.object({ command: z.string(), packages: z.string().optional() }).optional(),
})
export type Work = z.infer<typeof work>

/** What an attempt's checkout began with. */
export const start = z.object({
  /** It holds the work of an earlier attempt, with these files in conflict. Some may have no markers. */
  carried: z.object({ conflicts: z.array(z.string()), unmarked: z.array(z.string()).optional() }).optional(),
  failedSetup: checkRun.optional(),
})
export type Start = z.infer<typeof start>

/** A seat's checkout is ready: for this attempt or its review, or else for a talk. */
export const checkout = z.object({
  taskId: z.string().optional(),
  attemptId: z.string().optional(),
  /** The captain works in the user's tree. That was at `base`, and others have made the changes `since`. */
  inPlace: z
    .object({
      base: z.string(),
      since: z.array(treeChange),
      /** None of its tools has run since the tree was this, with the first `count` of those changes in it. */
      rest: z.object({ tree: z.string(), count }).optional(),
    })
    .optional(),
})

/** What the captain's tools have done to the user's files that no task answers for. */
export const captainsEdits = z.object({
  /**
   * Uncommitted files that changed while it held no task. `was` is the tree before its first edit of the file, and
   * `from`…`to` its latest run of edits with nobody else's in between.
   */
  edited: z.array(treeChange.extend({ path: z.string(), was: z.string() })),
  /** Changes that took work out of `files` which the commit `head` lacks, for as long as that is not back. */
  takenOut: z.array(treeChange.extend({ head: z.string(), files: z.array(z.string()) })),
})
export type CaptainsEdits = z.infer<typeof captainsEdits>

/** A write to the user's tree that has been decided. Until its outcome is known, its tasks cannot change. */
export const write = treeChange.extend({
  id: z.string(),
  kind: z.enum(['land', 'undo']),
  /** In order, each with its part of the change. */
  tasks: z.array(treeChange.extend({ taskId: z.string() })),
})
export type Write = z.infer<typeof write>

export const isolation = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('checkouts') }),
  z.object({ kind: z.literal('shared'), why: reason }),
])
