import type { Task, Usage } from '@agent-team/team-kernel'
import { type Span, sumUsage } from '@agent-team/team-kernel/internal'

export type WaitKind = Exclude<Span['kind'], 'work'>

export interface Timing {
  /** Working time over all attempts, up to `now`. */
  workedMs: number
  /** All other time inside its attempts, up to `now`, and what it was spent waiting for. */
  waitedMs: number
  waits: Record<WaitKind, number>
  /** The part of the wait for a review in which the commissar was stalled, down or missing. */
  stuckReviewMs?: number
  /** When the stretch of work that is still going on began. */
  workingSince?: number
  /** `workedMs` without that stretch. It does not depend on `now`, so a view can hold it beside `workingSince`. */
  settledMs: number
}

export function timingOf(task: Pick<Task, 'attempts'>, now: number): Timing {
  const waits = { queued: 0, answer: 0, stalled: 0, review: 0, landing: 0, paused: 0, down: 0 }
  const timing: Timing = { workedMs: 0, waitedMs: 0, waits, settledMs: 0 }
  for (const { spans, completedAt } of task.attempts) {
    for (const [index, { kind, from, stuck }] of spans.entries()) {
      const end = spans[index + 1]?.from ?? completedAt
      // A clock that was set back must not take time away.
      const ms = Math.max(0, (end ?? now) - from)
      if (kind === 'work') {
        timing.workedMs += ms
        if (end === undefined) timing.workingSince = from
        else timing.settledMs += ms
      } else {
        timing.waitedMs += ms
        waits[kind] += ms
        if (stuck && kind === 'review') timing.stuckReviewMs = (timing.stuckReviewMs ?? 0) + ms
      }
    }
  }
  return timing
}

/** What a task produced over all its attempts, as against the time that passed. */
export interface Signals {
  /** Model requests, status changes and messages sent. */
  steps: number
  updates: number
  messages: number
  /** The length of the latest output. */
  outputChars: number
  usage: Usage
  /** The owner's latest own account of its progress. */
  note?: string
}

export function signalsOf({ attempts }: Pick<Task, 'attempts'>): Signals {
  const total = (key: 'steps' | 'updates' | 'messages') => attempts.reduce((sum, attempt) => sum + attempt[key], 0)
  const note = attempts.findLast((attempt) => attempt.signalNote)?.signalNote
  return {
    steps: total('steps'),
    updates: total('updates'),
    messages: total('messages'),
    outputChars: attempts.findLast((attempt) => attempt.output)?.output?.length ?? 0,
    usage: sumUsage(attempts.map((attempt) => attempt.usage)),
    ...(note && { note }),
  }
}
