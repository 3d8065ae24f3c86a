import type { Team } from '@agent-team/team-kernel'
import { openPermissions, seatsOf } from '@agent-team/team-kernel/internal'
import { isLeaderless } from '../loop/lead.ts'
import type { ViewSource } from './source.ts'
import type { PermissionView } from './team-types.ts'

export function permissionViews(team: Team): PermissionView[] | undefined {
  const all = seatsOf(team).flatMap(({ name, seat }) =>
    openPermissions(seat).map(({ id, what, since }) => ({ id, name, what, since })),
  )
  return all.length > 0 ? all.sort((a, b) => a.since - b.since) : undefined
}

/** Its file holds requests whose askers died with its leader. They stay there until the next leader starts. */
export const hasDeadRequests = ({ store }: ViewSource, team: Team): boolean =>
  permissionViews(team) !== undefined && isLeaderless(store, team.id)

export function withoutDeadRequests(source: ViewSource, team: Team): Team {
  if (!hasDeadRequests(source, team)) return team
  const cleared = <Seat extends Pick<Team['captain'], 'turn'>>(seat: Seat): Seat => ({
    ...seat,
    turn: seat.turn && { ...seat.turn, permissions: undefined },
  })
  return { ...team, captain: cleared(team.captain), members: team.members.map(cleared) }
}
