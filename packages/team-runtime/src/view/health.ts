import { type Limits, type Need, needsOf, type Team, type Wait, whyWaiting } from '@agent-team/team-kernel'
import {
  activeMembers,
  awaitsFinalChecks,
  captainOf,
  isDown,
  isDue,
  isFinished,
  isParked,
  type Seated,
  seatsOf,
  seatWait,
  takersOf,
  worksForTeam,
} from '@agent-team/team-kernel/internal'
import { flaggedTasks } from '../file-flags.ts'
import { isAllDone, progressOf } from './progress.ts'
import type { Concern, Health } from './types.ts'

const SHOWN_CONCERNS = 20
const SHOWN_TASKS = 3

/** The order in which they are shown. */
const URGENCY: Concern['kind'][] = [
  'permission',
  'asking',
  'paused',
  'staged',
  'held',
  'down',
  'ended',
  'follow_up',
  'rejected',
  'returned',
  'failing',
  'nobody',
  'no_reviewer',
  'landing',
  'denied',
  'silent',
  'retry',
  'throttled',
  'fallback',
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

function fallbacks(team: Team): Concern[] {
  const moved = activeMembers(team).filter(({ movedTo }) => movedTo)
  return Array.from(
    Map.groupBy(moved, ({ movedTo = '' }) => movedTo),
    ([model, members]) => {
      const cause = team.moves?.findLast((move) => move.to === model && move.cause)?.cause
      return { kind: 'fallback', members: members.map(({ name }) => name), model, cause, ...among([]) }
    },
  )
}

/** What passes by itself, or only deserves a look. */
function hints(team: Team, limits: Limits): Concern[] {
  const { budget, moneyBudget, throttles = [], phase } = team
  const concerns: Concern[] = []
  for (const who of seatsOf(team)) {
    const { job } = who.seat
    const wait = waitOf(team, who, limits)
    if (job?.denied) concerns.push({ kind: 'denied', member: who.name, what: job.denied, ...among([job.taskId]) })
    if (wait?.kind === 'retry') concerns.push({ ...wait, ...among([]) })
  }
  if (phase === 'running' && !isFinished(team)) {
    // A task may back off for longer than its member, so it can be the only one that waits.
    if (!concerns.some(({ kind }) => kind === 'retry'))
      for (const task of team.tasks) {
        const wait = task.retryAt === undefined ? undefined : whyWaiting(team, task, limits)
        if (wait?.kind === 'retry') concerns.push({ ...wait, ...among([task.id]) })
      }
    for (const { until, agent, provider = agent } of throttles)
      if (until > team.updatedAt) concerns.push({ kind: 'throttled', until, provider, ...among([]) })
    const parked = team.tasks.filter(isParked).map(({ id }) => id)
    if (parked.length > 0) concerns.push({ kind: 'landing', step: 'parked', ...among(parked) })
    concerns.push(...fallbacks(team))
    if (budget?.warned || moneyBudget?.warned) concerns.push({ kind: 'budget_low', ...among([]) })
  }
  const flagged = [...flaggedTasks(team)]
  return flagged.length > 0 ? [...concerns, { kind: 'files', ...among(flagged.reverse()) }] : concerns
}

/** It ends with nobody's help: a silent request of the team's is given up and tried again. */
function passesByItself(team: Team, need: Need): boolean {
  if (need.kind !== 'silent' || need.tool) return false
  const captain = captainOf(team)
  return need.member !== captain.name || (worksForTeam(captain) && !captain.seat.turn?.stop)
}

/** What has ended, and a member that has nothing left to do, call for the user only if work waits behind them. */
function holdsUp(team: Team, need: Need): boolean {
  if (need.kind === 'ended' || need.kind === 'follow_up') return need.taskIds.length > 0
  return need.kind !== 'down' || !isFinished(team)
}

function isWithCaptain({ captain, pause, approval }: Team, { kind, wakes, key }: Need): boolean {
  if (pause) return false
  if (kind === 'staged') return approval.kind === 'returned'
  return wakes && (!captain.told.includes(key) || captain.turn !== undefined)
}

function levelOf(team: Team, needs: Need[], concerns: Concern[]): Health['level'] {
  const decisions = team.phase === 'archived' ? [] : needs.filter((need) => !passesByItself(team, need))
  const withUser = (need: Need) => holdsUp(team, need) && !isWithCaptain(team, need)
  if (decisions.some(withUser) || (decisions.length > 0 && isDown(team.captain))) return 'blocked'
  if (decisions.some((need) => isWithCaptain(team, need))) return 'deciding'
  return concerns.length > 0 || (isFinished(team) && !isAllDone(progressOf(team))) ? 'watch' : 'good'
}

/** `askingSince` is when the captain put a question to the user that is still open. */
export function healthOf(team: Team, limits: Limits, askingSince?: number): Health {
  const archived = team.phase === 'archived'
  // The pause of a team that was stopped holds nothing up.
  const stopped =
    team.pause !== undefined &&
    isFinished(team) &&
    (!awaitsFinalChecks(team) || team.pause.reason.code === 'user_stopped')
  const matters = ({ kind }: Need) =>
    archived ? kind === 'follow_up' : kind !== 'finished' && !(stopped && (kind === 'paused' || kind === 'staged'))
  const needs = needsOf(team, limits).filter(matters)
  // What the captain asks after the job has ended is no matter of the team's.
  if (askingSince !== undefined && (needs.length > 0 || !isFinished(team)))
    needs.push({ kind: 'asking', since: askingSince, key: 'asking', taskIds: [], wakes: false })
  const concerns = [
    ...needs.map(
      ({ key: _key, wakes: _wakes, forUser: _forUser, taskIds, ...wait }): Concern => ({ ...wait, ...among(taskIds) }),
    ),
    ...(archived ? [] : hints(team, limits)),
  ].sort((a, b) => URGENCY.indexOf(a.kind) - URGENCY.indexOf(b.kind))
  return {
    level: levelOf(team, needs, concerns),
    concerns: concerns.slice(0, SHOWN_CONCERNS),
    more: Math.max(0, concerns.length - SHOWN_CONCERNS),
  }
}
