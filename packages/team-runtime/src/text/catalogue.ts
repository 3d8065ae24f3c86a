import type { ErrorCode, ToolClass, Wait } from '@agent-team/team-kernel'
import type { Pause, Refusal } from '@agent-team/team-kernel/internal'

/** Mistakes in an agent's own dealings with its task, which no person can make or mend. */
export const AGENT_ONLY = [
  'own_mailbox',
  'empty_update',
  'question_and_status',
  'no_result',
  'wrong_check',
  'bare_rejection',
  'hands_full',
  'not_free',
  'not_ready',
  'not_held',
  'not_taken',
  'other_job',
  'not_briefed',
  'terms_changed',
  'users_declined',
] as const satisfies Refusal['code'][]

type Held = Extract<Wait, { kind: 'held' }>

/** All that one language needs. Tasks, seats and roles arrive already named for the reader. */
export interface Catalogue {
  /** Each `{slot}` is a parameter of its code. */
  reasons: Record<Exclude<Refusal['code'], (typeof AGENT_ONLY)[number]>, string>
  agentOnly: string
  /** For an error that carries no reason. */
  errors: Record<ErrorCode, string>
  /** By their names in a command, as a form labels them. */
  fields: Record<string, string>
  someField: string
  captain: string
  user: string
  comma: string
  /** Joins a wait to its cause. */
  colon: string
  pausedBy: Record<Pause['by'], string>
  held: Record<Held['hold'], (seat: string) => string>
  moved(seat: string, from: string, to: string, task?: string): string
  movedBack(seat: string, to: string): string
  unknown: string
  leftOut(seats: string): string
  toolClasses: Record<ToolClass, string>
  toolsOnly(classes: string): string
  /** Added where a shell gets round the limit. */
  shellIsOnline: string
  waits: {
    staged: string
    finished: string
    asking: string
    noReviewer: string
    blocked(task: string): string
    rejected(times: number): string
    nobody(wanted?: string): string
    down(seat: string): string
    permission(seat: string): string
    silent(seat: string, since: string): string
    hung(seat: string, since: string, tool: string): string
    /** Without `at`, the time has come, and it waits its turn. */
    retry(seat?: string, at?: string): string
    dependencies(task: string, others: number): string
    scope(task: string): string
    returned: string
    preparing(seat: string): string
    landing: Record<Extract<Wait, { kind: 'landing' }>['step'], string>
    failing(command: string): string
    review(seat: string): string
    queued(seat?: string): string
    failed(task: string, unreviewed: boolean): string
    cancelled(task: string, unreviewed: boolean): string
    finding(task: string, seat: string): string
  }
}
