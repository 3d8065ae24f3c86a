import { findTask, type Team } from '@agent-team/team-kernel'
import {
  captainOf,
  isIsolated,
  isOpen,
  isPrepared,
  memberIn,
  owesReview,
  routeOf,
  type Seated,
  seated,
  teamLocale,
} from '@agent-team/team-kernel/internal'
import type { Identity } from '../host.ts'
import { checkoutOf, type FileParts } from '../landing/parts.ts'

export type Places = Pick<FileParts, 'directory' | 'checkouts'>

function isReadOnly(team: Team, who: Seated): boolean {
  const { kind, seat } = who
  const { job, turn } = seat
  // An interrupt takes time to arrive, and the calls of the last response must not run meanwhile.
  if (turn?.stop || kind === 'commissar') return true
  // The captain also serves the user, so a read-only task does not bind it. A pause does.
  if (kind === 'captain') return team.pause !== undefined && (job !== undefined || gaveTaskUp(team, turn?.startedAt))
  // Only what is changed for a task reaches the user, and the rest would be lost with the next one.
  if (isIsolated(team) && !(job && isPrepared(team, who))) return true
  if (job) return findTask(team, job.taskId)?.readOnly === true
  // Or a message could have a member do what no approved task asks for, or what has failed its review.
  const watched = team.approval.kind !== 'off' || team.tasks.some((task) => !isOpen(task) && owesReview(team, task))
  return watched && turn?.origin !== 'user'
}

/** Handing its task on does not free a paused captain for the rest of that turn. */
const gaveTaskUp = ({ tasks }: Team, since = Infinity) =>
  tasks.some(
    ({ attempts, cancelledBy }) =>
      cancelledBy !== 'user' &&
      attempts.some(
        ({ member, outcome, completedAt = 0 }) =>
          member === 'captain' && outcome !== 'completed' && completedAt >= since,
      ),
  )

/** Who a conversation is in this team, if anyone. */
export function identityIn(team: Team, sessionId: string, { directory, checkouts }: Places): Identity | undefined {
  const { captainSessionId, phase } = team
  const member = sessionId === captainSessionId ? undefined : memberIn(team, sessionId)
  const who = member ? seated(member) : sessionId === captainSessionId && phase !== 'archived' && captainOf(team)
  if (!who) return undefined
  const current = who.sessionId === sessionId
  const standing = phase === 'archived' || who.removed ? 'retired' : current ? 'active' : 'former'
  const isolated = member !== undefined && isIsolated(team)
  return {
    teamId: team.id,
    teamName: team.name,
    captainSessionId,
    sessionId,
    name: who.name,
    audience: who.kind,
    role: member?.role,
    route: member && routeOf(member),
    tools: member?.tools,
    agent: member?.agent,
    directory: isolated ? checkouts?.directoryOf(checkoutOf(team, member)) : directory,
    isolated,
    locale: teamLocale(team),
    started: !member || member.started || !current,
    standing,
    // A conversation that was left behind may still be running.
    readOnly: standing !== 'active' || isReadOnly(team, who),
  }
}
