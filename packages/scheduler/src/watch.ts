import type { Signal } from '@agent-team/team-kernel'
import {
  faultFor,
  isAtWork,
  isDue,
  isHeld,
  isOpen,
  restsUntil,
  type Seated,
  worksForTeam,
} from '@agent-team/team-kernel/internal'
import type { Presence, Situation } from './situation.ts'

/** How long a woken conversation may take to its first step. */
const WAKE_LEASE_MS = 30_000
/** How long the report of a turn's end may trail the end itself. */
const REPORT_GRACE_MS = 5000
/** A silent request is flagged at the stall threshold, and given up at this multiple of it. */
const GIVE_UP_FACTOR = 5
/** A tool is flagged at this multiple. It is never given up, for it may be a long build. */
const TOOL_FACTOR = 10

/** A signal that falls due at some time. */
export type Alarm = { at: number; signal: Signal }
type Running = Extract<Presence, { state: 'running' }>

const lost = (seat: string, turn: string): Signal => ({ type: 'turn_ended', seat, turn, end: { kind: 'lost' } })

function whileRunning({ team, limits, now }: Situation, who: Seated, presence: Running): Alarm[] {
  const { quietSince, tool, turn: live } = presence
  const { name: seat, servesUser } = who
  const { turn } = who.seat
  const { stallThresholdMs } = limits
  const ms = GIVE_UP_FACTOR * stallThresholdMs
  const abandon = (at: number): Alarm[] => [{ at, signal: { type: 'abandoned', seat } }]
  if (who.removed) return []
  // A turn that outlived its record, as after a reload, must not keep the seat for ever. One that cannot be left behind
  // is put on record again, to be watched like any other.
  if (!turn && quietSince !== undefined && !servesUser) return abandon(quietSince + ms)
  if (!turn) {
    const holdsUp = live?.forTeam || (team.phase === 'running' && team.tasks.some(isOpen))
    const signal: Signal = {
      type: 'joined',
      seat,
      turn: live?.key ?? 'unheard',
      origin: live?.forTeam ? 'team' : undefined,
    }
    return holdsUp && quietSince !== undefined ? [{ at: quietSince + stallThresholdMs, signal }] : []
  }
  if (turn.stop && !servesUser) return abandon(turn.stop.at + stallThresholdMs)
  // The turn on record has ended unreported, and the one that runs could not be stored. Its silence is its own.
  if (live && live.key !== turn.key && quietSince !== undefined)
    return [{ at: quietSince + stallThresholdMs, signal: lost(seat, turn.key) }]
  // An answered request counts too, until its asker has restarted the clocks and closed it.
  if (turn.permissions) return []
  const silent = tool
    ? { since: tool.since, tool: tool.name }
    : quietSince === undefined
      ? undefined
      : { since: quietSince }
  if (turn.silent && (turn.silent.since !== silent?.since || turn.silent.tool !== silent.tool))
    return [{ at: now, signal: { type: 'silence', seat } }]
  // What the user and the captain do on their own matters only while it keeps the captain from open work.
  if (!silent || !(worksForTeam(who) || team.tasks.some(isOpen))) return []
  const flagAt = silent.since + stallThresholdMs * (tool ? TOOL_FACTOR : 1)
  if (!turn.silent) return [{ at: flagAt, signal: { type: 'silence', seat, silent } }]
  if (tool || turn.stop || !worksForTeam(who)) return []
  const fault = faultFor('transient', { code: 'no_output', count: Math.round(ms / 1000) })
  return [{ at: silent.since + ms, signal: { type: 'broke', seat, fault } }]
}

/** Where what the host does and what the team has on record disagree, or will if nothing happens. */
export function alarmsFor(situation: Situation, who: Seated, presence: Presence): Alarm[] {
  const { team, now, limits } = situation
  const { name: seat } = who
  const { turn, job } = who.seat
  if (presence.state === 'away')
    return turn || (job && !isHeld(job)) ? [{ at: now, signal: { type: 'left', seat } }] : []
  if (presence.state === 'running') return whileRunning(situation, who, presence)
  if (presence.state === 'waking') {
    const fault = faultFor('transient', { code: 'no_step' })
    const awaited = !restsUntil(who.seat, now) && isDue(team, who, limits)
    return awaited ? [{ at: presence.since + WAKE_LEASE_MS, signal: { type: 'broke', seat, fault } }] : []
  }
  if (turn) return [{ at: (presence.since ?? now) + REPORT_GRACE_MS, signal: lost(seat, turn.key) }]
  const adrift = team.phase === 'running' && isAtWork(job) && !isDue(team, who, limits)
  return adrift ? [{ at: now, signal: { type: 'lapsed', seat } }] : []
}
