import type { TaskStatus } from '@agent-team/team-runtime/view'
import { Ban, Circle, CircleCheck, CircleDot, CircleX, Eye, GitMerge, Lock, type LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'
import { useClock } from '../data/hooks.ts'
import { stateName, type TaskState } from '../tasks/state.ts'
import { useText } from '../text/index.ts'

export type Tone = 'plain' | 'active' | 'review' | 'landing' | 'good' | 'warn' | 'bad'

export const STATUS_TONES: Record<TaskStatus, Tone> = {
  pending: 'plain',
  claimed: 'active',
  in_progress: 'active',
  in_review: 'review',
  landing: 'landing',
  completed: 'good',
  failed: 'bad',
  cancelled: 'plain',
}

export const toneOf = (state: TaskState): Tone => (state === 'blocked' ? 'bad' : STATUS_TONES[state])

const STATUS_ICONS: Record<TaskState, LucideIcon> = {
  blocked: Lock,
  pending: Circle,
  claimed: CircleDot,
  in_progress: CircleDot,
  in_review: Eye,
  landing: GitMerge,
  completed: CircleCheck,
  failed: CircleX,
  cancelled: Ban,
}

/** A shape as well as a colour for each status. */
export function StatusIcon({ status, size = 16 }: { status: TaskState; size?: number }) {
  const Icon = STATUS_ICONS[status]
  const label = stateName(status, useText())
  return <Icon className="atp-mark" data-tone={toneOf(status)} size={size} role="img" aria-label={label} />
}

export function Badge({ tone = 'plain', children }: { tone?: Tone; children: ReactNode }) {
  return (
    <span className="atp-badge" data-tone={tone}>
      {children}
    </span>
  )
}

/** `ms`, plus the time since `since` if there is one. */
export function Elapsed({ ms = 0, since }: { ms?: number; since?: number }) {
  const t = useText()
  return <span>{useClock((now) => t.duration(ms + (since === undefined ? 0 : Math.max(0, now - since))))}</span>
}
