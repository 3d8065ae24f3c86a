import type { Signal, Team } from '@agent-team/team-kernel'
import { seatsOf } from '@agent-team/team-kernel/internal'
import type { Hosts } from './hosts.ts'

/** What brings up to date the team's record of which seats' usage is unknown. A host that is absent says nothing. */
export const metering = (team: Team, hosts: Hosts): Signal[] =>
  (team.phase === 'archived' ? [] : seatsOf(team)).flatMap(({ name, seat, member }): Signal[] => {
    if (member?.agent !== undefined && !hosts.names.includes(member.agent)) return []
    const reports = hosts.capabilities(member).usage
    return reports === (seat.unmetered === 'now') ? [{ type: 'metered', seat: name, reports }] : []
  })
