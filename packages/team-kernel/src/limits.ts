/** Sizes past which input is refused. */
export const SIZE = {
  tasks: 2000,
  outputBytes: 1024 * 1024,
  messageBytes: 64 * 1024,
  /** A goal, description, acceptance, question or comment. */
  textChars: 16_000,
  /** A lesson, a reason or a command. */
  noteChars: 2000,
  /** What an agent asks permission for, and how many such requests one turn may have open. */
  permissionChars: 4000,
  permissions: 20,
  lineChars: 200,
  nameChars: 60,
  /** A longer output is kept in a file of its own, with `headChars` of it in the team. */
  inlineChars: 1000,
  headChars: 300,
} as const

export const DEFAULT_LIMITS = {
  maxMembers: 18,
  /** Members at work at once. */
  maxConcurrent: 6,
  /** The wait before each retry of a broken turn. Its length is the number of retries. */
  retryDelaysMs: [2000, 20_000, 120_000] as readonly number[],
  /** Rejections, and failed checks, before the captain decides. A conflict is a quarter of a failed check. */
  maxRejections: 3,
  maxCheckFailures: 3,
  /** Model requests in one job before the team pauses. */
  maxSteps: 200,
  /** Deliveries of agents' mail with no task ending before the team pauses. */
  maxChatter: 30,
  /** A request with no output for this long is flagged; after five times as long it counts as broken. */
  stallThresholdMs: 120_000,
  /** When a member takes its next task in a fresh conversation. With `auto`, whenever that would cost less. */
  freshStart: 'auto' as 'auto' | 'always' | 'never',
  /** A member whose conversation is larger does so in any case, unless the task is one that has come back. */
  rotateAtTokens: 48_000,
  /** After a restart, a team last active longer ago than this waits to be resumed. */
  resumeWithinMs: 15 * 60_000,
}
export type Limits = typeof DEFAULT_LIMITS
