import type { Signal } from '@agent-team/team-kernel'
import {
  awaitsFinalChecks,
  everyoneIn,
  isDue,
  isOpen,
  restsUntil,
  type Seated,
  seatsOf,
} from '@agent-team/team-kernel/internal'
import { Capacity } from './capacity.ts'
import { type Chore, choresOf, gatherUntil, lostCheckouts } from './chores.ts'
import { dispatch } from './dispatch.ts'
import type { Presence, Situation } from './situation.ts'
import { alarmsFor } from './watch.ts'

/** While work goes on, the team's file is touched this often, so that a restart can tell when it stopped. */
const HEARTBEAT_MS = 60_000

export interface Plan {
  /** To be applied to the team. After that, plan again before acting. */
  signals: Signal[]
  wake: Seated[]
  interrupt: Seated[]
  /** To be under way. Any other that is can be given up. */
  chores: Chore[]
  /** Plan again by then, even if nothing happens. */
  deadline?: number
  /** Nothing runs, nothing is due and no timer is set: the team goes on only if someone acts. */
  atRest: boolean
}

type Present = Seated & { presence: Presence }

const isBusy = ({ state }: Presence) => state === 'running' || state === 'waking'

/** The team pauses for as long as the host forbids work, if there is any. */
function hostsWord({ team, forbidden: reason }: Situation, due: Present[]): Signal[] {
  if (!reason) return team.pause?.by === 'host' ? [{ type: 'host_forbids' }] : []
  const hasWork = team.tasks.some(isOpen) || awaitsFinalChecks(team) || due.some(({ member }) => member)
  return team.phase === 'running' && hasWork ? [{ type: 'host_forbids', reason }] : []
}

/** Those that have waited longest go first. */
function toWake(situation: Situation, seats: Present[], due: Present[]): Seated[] {
  const busy = seats.flatMap(({ member, presence }) => (member && isBusy(presence) ? member : []))
  const capacity = new Capacity(situation, busy)
  return due
    .filter(({ seat, presence }) => presence.state === 'idle' && !seat.turn)
    .filter(({ seat }) => !restsUntil(seat, situation.now))
    .sort((a, b) => (a.seat.job?.since ?? 0) - (b.seat.job?.since ?? 0))
    .filter(({ member }) => {
      if (member && !capacity.admits(member)) return false
      if (member) capacity.add(member)
      return true
    })
}

function retryTimes({ team, now }: Situation, due: Present[]): (number | undefined)[] {
  const pending = team.phase === 'running' ? team.tasks.filter(({ status }) => status !== 'completed') : []
  const hasWork = pending.some(({ status }) => status === 'pending' || status === 'in_review')
  if (!hasWork && due.length === 0) return []
  return [
    ...pending.map(({ retryAt }) => retryAt),
    ...seatsOf(team).map(({ seat }) => restsUntil(seat, now)),
    ...(team.throttles ?? []).map(({ until }) => until),
  ]
}

/** What should happen next, from the state alone: planning twice is harmless, and a missed event loses nothing. */
export function plan(situation: Situation): Plan {
  const { team, now, limits } = situation
  if (team.phase === 'archived') return { signals: [], wake: [], interrupt: [], chores: [], atRest: true }
  const seats = everyoneIn(team).filter(({ removed, seat }) => !removed || seat.turn)
  const present = seats.map((who): Present => ({ ...who, presence: situation.presence(who) }))
  // A removed member that will not stop is no longer the team's concern.
  const inUse = present.filter(({ removed }) => !removed)
  const working = inUse.some(({ presence }) => isBusy(presence))

  const alarms = present.flatMap((who) => alarmsFor(situation, who, who.presence))
  const chores = choresOf(situation)
  if ((chores.length > 0 || inUse.some(({ seat }) => seat.job && seat.turn)) && team.phase === 'running')
    alarms.push({ at: team.updatedAt + HEARTBEAT_MS, signal: { type: 'heartbeat' } })
  const due = inUse.filter((who) => isDue(team, who, limits))
  const signals = [
    ...hostsWord(situation, due),
    ...lostCheckouts(situation),
    ...alarms.filter(({ at }) => at <= now).map(({ signal }) => signal),
  ]
  if (signals.length === 0 && team.phase === 'running') signals.push(...dispatch(situation))

  const times = [...alarms.map(({ at }) => at), ...retryTimes(situation, due)]
  if (team.phase === 'running') times.push(gatherUntil(team))
  if (working) times.push(...(team.throttles ?? []).map(({ expires }) => expires))
  // A host may report the end of a turn before it shows the conversation as idle, and says nothing when it does.
  if (due.some(({ seat, presence }) => presence.state === 'running' && !seat.turn))
    times.push(now + Math.min(Math.max(now - team.updatedAt, 5), 1000))
  const next = times.reduce<number>((first, at) => (at !== undefined && at > now && at < first ? at : first), Infinity)
  const deadline = next === Infinity ? undefined : next

  return {
    signals,
    wake: toWake(situation, inUse, due),
    interrupt: present.filter(({ seat, presence }) => seat.turn?.stop && presence.state === 'running'),
    chores,
    deadline,
    atRest: !working && signals.length + due.length + chores.length === 0 && deadline === undefined,
  }
}
