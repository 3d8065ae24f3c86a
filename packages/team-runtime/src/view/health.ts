import { type Limits, type Need, needsOf, type Team, type Wait, whyWaiting } from '@agent-team/team-kernel'
import { isDown, isDue, isFinished, type Seated, seatsOf, seatWait, takersOf } from '@agent-team/team-kernel/internal'
import { fileFlags } from '../file-flags.ts'
import { progressOf } from './progress.ts'
import type { Concern, Health } from './types.ts'

const SHOWN_CONCERNS = 20
const SHOWN_TASKS = 3

/** The order in which they are shown. */
const URGENCY: Concern['kind'][] = [
  'paused',
  'staged',
  'held',
  'down',
  'ended',
  'follow_up',
  'rejected',
  'nobody',
  'no_reviewer',
  'denied',
  'silent',
  'retry',
  'throttled',
  'budget_low',
  'files',
]

/** A seat whose turn broke is tried again only if there is something for it to do. */
export function waitOf(team: Team, who: Seated, limits: Limits): Wait | undefined {
  const wait = seatWait(who)
  if (wait?.kind !== 'retry') return wait
  const awaitsIt = (task: Team['tasks'][number]) => {
    const kind = whyWaiting(team, task, limits)?.kind
    if (who.does === 'review') return kind === 'review'
    return (
      task.status === 'pending' &&
      (kind === 'queued' || kind === 'retry') &&
      takersOf(team, task).some(({ name }) => name === who.name)
    )
  }
  const hasWork = who.seat.job !== undefined || isDue(team, who, limits) || team.tasks.some(awaitsIt)
  return team.phase === 'running' && hasWork ? wait : undefined
}

const among = (ids: string[]) => ({ taskIds: ids.slice(0, SHOWN_TASKS), count: ids.length })

/** What passes by itself, or only deserves a look. */
function hints(team: Team, limits: Limits): Concern[] {
  const { budget, throttle, phase } = team
  const concerns: Concern[] = []
  for (const who of seatsOf(team)) {
    const { job } = who.seat
    const wait = waitOf(team, who, limits)
    if (job?.denied) concerns.push({ kind: 'denied', member: who.name, what: job.denied, ...among([job.taskId]) })
    if (wait?.kind === 'retry') concerns.push({ ...wait, ...among([]) })
  }
  if (phase === 'running' && !isFinished(team)) {
    if (throttle && throttle.until > team.updatedAt)
      concerns.push({ kind: 'throttled', until: throttle.until, ...among([]) })
    if (budget?.warned) concerns.push({ kind: 'budget_low', ...among([]) })
  }
  const flagged = [...new Set(fileFlags(team).map(({ taskId }) => taskId))]
  return flagged.length > 0 ? [...concerns, { kind: 'files', ...among(flagged.reverse()) }] : concerns
}

function levelOf(team: Team, needs: Need[], concerns: Concern[]): Health['level'] {
  const { captain, phase } = team
  const finished = isFinished(team)
  const told = new Set(captain.told)
  const withCaptain = ({ wakes, key }: Need) => wakes && !team.pause && (!told.has(key) || captain.turn !== undefined)
  // A silent request is retried by itself.
  const decisions = needs.filter((need) => need.kind !== 'silent' || need.tool)
  // What has ended and holds nothing up, and what the captain has let stand, does not call for the user.
  const holdsUp = (need: Need) => (need.kind === 'ended' || need.kind === 'follow_up' ? need.taskIds.length > 0 : true)
  if (phase === 'staged' || isDown(captain) || decisions.some((need) => holdsUp(need) && !withCaptain(need)))
    return 'blocked'
  if (decisions.some(withCaptain)) return 'deciding'
  const { done, total } = progressOf(team)
  return concerns.length > 0 || (finished && done < total) ? 'watch' : 'good'
}

export function healthOf(team: Team, limits: Limits): Health {
  const archived = team.phase === 'archived'
  // The pause of a team that was stopped holds nothing up.
  const stopped = team.pause !== undefined && isFinished(team)
  const matters = ({ kind }: Need) =>
    archived ? kind === 'follow_up' : kind !== 'finished' && !(stopped && (kind === 'paused' || kind === 'staged'))
  const needs = needsOf(team, limits).filter(matters)
  const concerns = [
    ...needs.map(({ key: _, wakes: __, forUser: ___, taskIds, ...wait }): Concern => ({ ...wait, ...among(taskIds) })),
    ...(archived ? [] : hints(team, limits)),
  ].sort((a, b) => URGENCY.indexOf(a.kind) - URGENCY.indexOf(b.kind))
  return {
    level: archived ? (concerns.length > 0 ? 'watch' : 'good') : levelOf(team, needs, concerns),
    concerns: concerns.slice(0, SHOWN_CONCERNS),
    more: Math.max(0, concerns.length - SHOWN_CONCERNS),
  }
}
