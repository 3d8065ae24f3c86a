import type { Edit } from '../edit.ts'
import { SIZE } from '../limits.ts'
import type { Seated } from '../rules/seats.ts'
import type { SignalOf } from './signal.ts'

/** A request that the user could not be shown whole is not stored, which refuses it. */
export function askPermission({ now }: Edit, { seat }: Seated, signal: SignalOf<'permission_asked'>): void {
  const { turn } = seat
  const { id, what } = signal
  if (turn?.key !== signal.turn || turn.stop || !what.trim() || what.length > SIZE.permissionChars) return
  const others = turn.permissions ?? []
  if (others.length >= SIZE.permissions || others.some((other) => other.id === id)) return
  turn.permissions = [...others, { id, what: what.toWellFormed(), since: now }]
  delete turn.silent
}

export function closePermission({ now }: Edit, { seat }: Seated, { id }: SignalOf<'permission_closed'>): void {
  const { turn, job } = seat
  const [oldest, next] = turn?.permissions ?? []
  if (!turn?.permissions || !oldest) return
  // The wait is no part of a review. Later requests overlap the oldest, so only that one's own stretch is taken off.
  if (job?.kind === 'review' && oldest.id === id)
    job.since = Math.min(now, job.since + (next?.since ?? now) - oldest.since)
  const place = turn.permissions.findIndex((each) => each.id === id)
  if (place >= 0) turn.permissions.splice(place, 1)
  if (turn.permissions.length === 0) delete turn.permissions
}
