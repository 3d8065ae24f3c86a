import { findTask, type Member, type Team } from '@agent-team/team-kernel'
import { captainOf, isOpen, owesReview, type Seated, seated, teamLocale } from '@agent-team/team-kernel/internal'
import type { Identity } from '../host.ts'

export const sessionsOf = (member: Member): string[] => [member.id, ...(member.formerIds ?? [])]

function isReadOnly(team: Team, { kind, seat: { job, turn } }: Seated): boolean {
  // An interrupt takes time to arrive, and the calls of the last response must not run meanwhile.
  if (turn?.stop || kind === 'commissar') return true
  // The captain also serves the user, so a read-only task does not bind it. A pause does.
  if (kind === 'captain') return team.pause !== undefined && (job !== undefined || gaveTaskUp(team, turn?.startedAt))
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
export function identityIn(team: Team, sessionId: string, directory: string | undefined): Identity | undefined {
  const { captainSessionId, phase } = team
  const member = team.members.find((each) => sessionsOf(each).includes(sessionId))
  const who = member ? seated(member) : sessionId === captainSessionId && phase !== 'archived' && captainOf(team)
  if (!who) return undefined
  const current = who.sessionId === sessionId
  const standing = phase === 'archived' || who.removed ? 'retired' : current ? 'active' : 'former'
  return {
    teamId: team.id,
    teamName: team.name,
    captainSessionId,
    sessionId,
    name: who.name,
    audience: who.kind,
    role: member?.role,
    route: member?.route,
    agent: member?.agent,
    directory,
    isolated: false,
    locale: teamLocale(team),
    started: !member || member.started || !current,
    standing,
    // A conversation that was left behind may still be running.
    readOnly: standing !== 'active' || isReadOnly(team, who),
  }
}
