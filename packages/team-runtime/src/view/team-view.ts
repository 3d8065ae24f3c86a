import { criticalPath } from '@agent-team/scheduler'
import { type Team, teamCost, teamUsage } from '@agent-team/team-kernel'
import {
  awaitsApproval,
  beyondBudgets,
  budgetSpent,
  captainOf,
  everyoneIn,
  faultySeat,
  isFinished,
  isMissed,
  seated,
  unmeteredSeats,
} from '@agent-team/team-kernel/internal'
import { excerpt } from '../words/quote.ts'
import { healthOf } from './health.ts'
import { isUnverified, landingView } from './landing.ts'
import { permissionViews, withoutDeadRequests } from './permissions.ts'
import { isAllDone, progressOf } from './progress.ts'
import { seatView } from './seat-view.ts'
import type { ViewSource } from './source.ts'
import { taskViews } from './task-view.ts'
import { timeLeft } from './time-left.ts'
import type { Health, TeamView } from './types.ts'

const GOAL_CHARS = 400

/** From the first work to the last, which leaves out the time that a plan awaited approval. */
export function periodOf(team: Team): { startedAt?: number; endedAt?: number } {
  const starts = team.tasks.flatMap(({ attempts }) => attempts[0]?.claimedAt ?? [])
  const ends = team.tasks.map(
    ({ attempts, updatedAt }) => attempts.at(-1)?.completedAt ?? (attempts.length > 0 ? updatedAt : 0),
  )
  if (starts.length === 0) return {}
  return { startedAt: Math.min(...starts), endedAt: isFinished(team) ? Math.max(...ends) : undefined }
}

function endingOf(
  { pause, tasks, captainsEdits }: Team,
  progress: TeamView['progress'],
  { level }: Health,
  verified: boolean,
): TeamView['ending'] {
  if (isAllDone(progress) && verified)
    return level === 'good' && !tasks.some(isMissed) && !captainsEdits?.takenOut.length ? 'finished' : 'reservations'
  return pause?.by === 'user' ? 'stopped' : 'incomplete'
}

export function teamView(source: ViewSource, stored: Team, stranded = false): TeamView {
  const team = withoutDeadRequests(source, stored)
  const { limits, estimates, learning } = source
  const { id, revision, name, mode, phase, pause, createdAt, updatedAt, archivedAt, budget, approval } = team
  const counts = {
    pending: 0,
    claimed: 0,
    in_progress: 0,
    in_review: 0,
    landing: 0,
    completed: 0,
    failed: 0,
    cancelled: 0,
  }
  for (const { status } of team.tasks) counts[status]++
  const asks = phase !== 'archived' && !(pause && isFinished(team)) && awaitsApproval(team)
  const landing = landingView(team, stranded)
  const verified = !isUnverified(landing)
  const stopped = pause?.reason.code === 'user_stopped'
  const finished = (phase === 'running' || phase === 'paused') && isFinished(team) && (verified || stopped)
  const captain = seatView(source, team, captainOf(team))
  const { doing } = captain
  const [progress, health] = [progressOf(team), healthOf(team, limits, doing?.asksUser ? doing.since : undefined)]
  const unmetered = unmeteredSeats(team)
  const mail = (count: 'stored' | 'read') => everyoneIn(team).reduce((sum, { seat }) => sum + seat.mail[count], 0)
  return {
    id,
    revision,
    name,
    goal: excerpt(team.goal, GOAL_CHARS),
    mode,
    phase: finished ? 'finished' : phase,
    ending: finished ? endingOf(team, progress, health, verified) : undefined,
    pause,
    faultySeat: pause && faultySeat(pause.reason),
    createdAt,
    updatedAt,
    ...periodOf(team),
    archivedAt,
    health,
    landing,
    counts,
    progress,
    approval: asks ? { returned: approval.kind === 'returned', goal: approval.goal } : undefined,
    permissions: permissionViews(team),
    forecast: timeLeft(source, team, updatedAt),
    usage: teamUsage(team),
    unmetered: unmetered.length > 0 ? unmetered : undefined,
    noBudget: beyondBudgets(team) !== undefined || undefined,
    budget: budget && { tokens: budget.tokens, spent: budgetSpent(team), setBy: budget.setBy },
    cost: teamCost(team),
    currency: team.prices?.currency,
    moneyBudget: team.moneyBudget?.amount,
    moves: team.moves,
    captain,
    members: team.members.map((member) => seatView(source, team, seated(member))),
    tasks: taskViews(team, limits, estimates),
    criticalPath: criticalPath(team, learning.duration(team)),
    mail: { stored: mail('stored'), read: mail('read') },
    learned: learning.version,
  }
}
