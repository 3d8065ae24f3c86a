import { type Limits, needsOf, ownerOf, type Task, type Team, type Wait } from '@agent-team/team-kernel'
import { actualRoute, costOf, modelKey, type Seated } from '@agent-team/team-kernel/internal'
import { waitOf } from './health.ts'
import { roled } from './roled.ts'
import type { ViewSource } from './source.ts'
import type { SeatState, SeatView } from './types.ts'

/** What is in its way; for a seat with nothing to do, a task of its own that stands failed. */
function shownWait(team: Team, who: Seated, own: Task[], limits: Limits): Wait | undefined {
  const { job, turn } = who.seat
  if (who.removed || team.phase === 'archived') return undefined
  const wait = waitOf(team, who, limits)
  if (wait) return wait
  if (team.pause && job) return { kind: 'paused', ...team.pause }
  if (who.member?.unapproved && team.phase !== 'staged') return { kind: 'staged' }
  const failed = new Set(job || turn ? [] : own.filter(({ status }) => status === 'failed').map(({ id }) => id))
  return failed.size > 0
    ? needsOf(team, limits).findLast((need) => need.kind === 'ended' && failed.has(need.taskId))
    : undefined
}

function stateOf(team: Team, { seat: { job, turn }, member, removed }: Seated, wait: Wait | undefined): SeatState {
  if (removed) return 'removed'
  if (wait) return 'waiting'
  if (turn && !turn.stop) return job?.kind === 'review' ? 'reviewing' : 'working'
  if (job && team.phase !== 'archived') return 'starting'
  return member && !member.started && !member.formerIds?.length ? 'unstarted' : 'idle'
}

/** What a seat shows that is not in the team's file. */
export function presenceOf(source: ViewSource, team: Team, { seat, member, sessionId }: Seated) {
  const live = team.phase !== 'archived'
  return {
    doing: live && seat.turn ? source.doing(sessionId) : undefined,
    route: member ? actualRoute(member) : live ? source.host.currentRoute?.(sessionId) : undefined,
  }
}

/** A member keeps the model that it inherited when the captain moves on to another. */
function inherits({ host }: ViewSource, team: Team, { member }: Seated): boolean {
  if (!member || member.explicitRoute || member.agent) return false
  const captains = team.phase === 'archived' ? undefined : host.currentRoute?.(team.captainSessionId)
  return !captains || !member.route || modelKey(captains) === modelKey(member.route)
}

export function seatView(source: ViewSource, team: Team, seated: Seated): SeatView {
  const { name, seat, member, sessionId } = seated
  const { job, turn, mail, usage } = seat
  const own = team.tasks.filter((task) => ownerOf(task) === name)
  const wait = shownWait(team, seated, own, source.limits)
  return {
    name,
    ...roled(member ? member.role : 'captain'),
    // Until its fresh conversation has had a step, a member's work is in the one before.
    sessionId: member?.agent ? undefined : !member || member.started ? sessionId : member.formerIds?.at(-1),
    agent: member?.agent,
    ...presenceOf(source, team, seated),
    ownRoute: member?.fallback && member.route,
    tools: member?.tools,
    inherits: inherits(source, team, seated) || undefined,
    unapproved: (member?.unapproved && !seated.removed) || undefined,
    state: stateOf(team, seated, wait),
    wait,
    job: job && { kind: job.kind, taskId: job.taskId, since: job.since },
    inTurn: turn !== undefined && !turn.stop,
    completed: own.filter(({ status }) => status === 'completed').length,
    unread: mail.stored - mail.read,
    usage,
    unmetered: seat.unmetered && true,
    cost: costOf(team.prices, [seat]),
  }
}
