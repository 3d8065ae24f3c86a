import type { PanelClient, StateView, TeamView } from '@agent-team/team-runtime/view'
import { useQuery } from '@tanstack/react-query'
import { useMemo, useState } from 'react'
import { cache } from './cache.ts'
import { type Feed, type FeedQuery, feedOptions, knownTeams, type Pace } from './feed.ts'

export interface TeamState extends Pick<Feed, 'staleSince' | 'unsupported'>, Pick<StateView, 'hasHistory'> {
  team?: TeamView
  /** The host has answered, so a team that is not here is gone. */
  loaded: boolean
  unreadable?: StateView['unreadable'][number]
  /** It has work to do, and no process leads it. Known only of a team from anywhere. */
  stranded?: boolean
  /** The conversation's live team, which may be another than the one that was asked for. */
  present?: TeamView
}

export const hasSeat = ({ captain, members }: TeamView, sessionId: string): boolean =>
  [captain, ...members].some((seat) => seat.sessionId === sessionId)

/** A team by its id, or else the conversation's, which stays when it is archived and the host no longer offers it. */
export function useTeam(client: PanelClient, query: FeedQuery, pace: Pace = 'shown'): TeamState {
  const { sessionId } = query
  const own = useQuery(feedOptions(client, { sessionId }, pace === 'card' ? 'shown' : pace), cache).data
  const offered = own?.state?.teams[0]
  const offeredId = offered?.id ?? own?.state?.unreadable[0]?.teamId

  const [last, setLast] = useState<{ sessionId: string; team: TeamView }>()
  const remembered = last?.sessionId === sessionId ? last.team : undefined
  const teamId = query.teamId ?? offeredId ?? remembered?.id
  const enabled = teamId !== undefined && own !== undefined && teamId !== offeredId
  const byId = useQuery({ ...feedOptions(client, { ...query, teamId: teamId ?? '' }, pace), enabled }, cache).data
  const feed = enabled ? byId : own

  // Going from the captain to a member, or into the archive, the team is already known, so the panel need not blink.
  const known = useMemo(
    () => knownTeams(client).find((team) => (query.teamId ? team.id === query.teamId : hasSeat(team, sessionId))),
    [client, sessionId, query.teamId],
  )
  const meanwhile = remembered && remembered.id === teamId ? remembered : known
  const team = feed?.state ? feed.state.teams[0] : meanwhile
  if (team && feed?.state && team !== remembered) setLast({ sessionId, team })

  return {
    team,
    loaded: feed?.state !== undefined,
    unreadable: feed?.state?.unreadable[0],
    stranded: feed?.state?.stranded?.includes(teamId ?? ''),
    present: offered?.phase === 'archived' ? undefined : offered,
    hasHistory: own?.state?.hasHistory,
    staleSince: own?.staleSince ?? feed?.staleSince,
    unsupported: own?.unsupported,
  }
}
