import type { PanelClient } from '@agent-team/team-runtime/view'
import { useEffect, useState } from 'react'
import { useStore } from 'zustand'
import { hasSeat, useTeam } from '../data/use-team.ts'
import { isOver } from '../panel/standing.ts'
import { OPEN_PANEL_EVENT, type OpenPanelDetail } from '../props.ts'
import { useTitleMark } from './title.ts'
import { useAlert, useAttention } from './use-alert.ts'
import { type Change, createWatches, type Watch } from './watches.ts'

/** Calls the user for each team that this page has seen at work, whichever conversation they have gone to since. */
export function Alerts({ client, sessionId }: { client: PanelClient; sessionId: string | undefined }) {
  const [store] = useState(createWatches)
  const { watches, onChange } = useStore(store)
  useTitleMark(watches.findLast(({ mark }) => mark)?.mark)
  return (
    <>
      {sessionId !== undefined && <Lookout client={client} sessionId={sessionId} onChange={onChange} />}
      {watches.map((watch) => (
        <Watcher key={watch.teamId} client={client} watch={watch} shownId={sessionId} onChange={onChange} />
      ))}
    </>
  )
}

function Lookout({ client, sessionId, onChange }: { client: PanelClient; sessionId: string; onChange: Change }) {
  // The user may leave the tab before the captain has made the team.
  const { present } = useTeam(client, { sessionId }, 'watched')
  const teamId = present && !isOver(present) ? present.id : undefined
  const captainId = present?.captain.sessionId ?? sessionId
  useEffect(() => {
    if (teamId) onChange(teamId, { sessionId: captainId })
  }, [teamId, captainId, onChange])
  return null
}

function Watcher(props: { client: PanelClient; watch: Watch; shownId: string | undefined; onChange: Change }) {
  const { client, watch, shownId, onChange } = props
  const { teamId, sessionId } = watch
  const state = useTeam(client, { sessionId, teamId }, 'watched')
  const { team, loaded, unreadable } = state
  const looking = useAttention() && team !== undefined && shownId !== undefined && hasSeat(team, shownId)
  const { mark, ended } = useAlert(state, looking, () => {
    if (shownId === sessionId) dispatchEvent(new CustomEvent<OpenPanelDetail>(OPEN_PANEL_EVENT, { detail: { teamId } }))
    else client.openMember?.({ captainSessionId: sessionId, sessionId }).catch(() => {})
  })

  // An end stays in the title until the user has seen it, and a need until it is met.
  const over = ended ? looking || (!mark && team?.phase === 'archived') : loaded && !team && !unreadable
  useEffect(() => {
    onChange(teamId, over ? undefined : { sessionId, mark })
  }, [teamId, sessionId, over, mark, onChange])
  return null
}
