import { waitText } from '@agent-team/team-runtime/text'
import type { PanelClient, TeamView } from '@agent-team/team-runtime/view'
import { useEffect, useState, useSyncExternalStore } from 'react'
import { useStore } from 'zustand'
import { hasSeat, useTeam } from '../data/use-team.ts'
import { isOver, standingOf } from '../panel/standing.ts'
import { OPEN_PANEL_EVENT, type OpenPanelDetail } from '../props.ts'
import { type Text, useText } from '../text/index.ts'
import { type Cause, causesOf, END } from './causes.ts'
import { notify, takeUntold } from './notifications.tsx'
import { useTitleMark } from './title.ts'
import { type Change, createWatches, type Watch } from './watches.ts'

function watchAttention(changed: () => void) {
  const listening = new AbortController()
  for (const type of ['focus', 'blur', 'visibilitychange'])
    addEventListener(type, changed, { capture: true, signal: listening.signal })
  return () => listening.abort()
}

/** Calls the user for each team that this page has seen at work, whichever conversation they have gone to since. */
export function Calls({ client, sessionId }: { client: PanelClient; sessionId: string | undefined }) {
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

/** An archive's headline would not say how it went. */
function headlineOf(team: TeamView, t: Text): string {
  const { done, total } = team.progress
  return team.phase === 'archived' ? t.progress(done, total) : t.headline[standingOf(team).headline]
}

function detailOf(team: TeamView, { wait, key }: Cause, t: Text): string | undefined {
  if (key === END) return team.landing.final && t.landing.final[team.landing.final]
  return (
    wait && waitText(wait, t.locale, Date.now(), { task: (id) => team.tasks.find((task) => task.id === id)?.subject })
  )
}

function Watcher(props: { client: PanelClient; watch: Watch; shownId: string | undefined; onChange: Change }) {
  const { client, watch, shownId, onChange } = props
  const { teamId, sessionId } = watch
  const t = useText()
  const { team, loaded, unreadable } = useTeam(client, { sessionId, teamId }, 'watched')
  const attending = useSyncExternalStore(watchAttention, () => !document.hidden && document.hasFocus())
  const looking = attending && team !== undefined && shownId !== undefined && hasSeat(team, shownId)

  useEffect(() => {
    const [cause] = team ? takeUntold(teamId, causesOf(team)) : []
    if (!team || !cause || looking) return
    const options = { body: detailOf(team, cause, t), tag: `${teamId} ${cause.key}`, lang: t.locale }
    const show = () => {
      if (shownId === sessionId)
        dispatchEvent(new CustomEvent<OpenPanelDetail>(OPEN_PANEL_EVENT, { detail: { teamId } }))
      else client.openMember({ captainSessionId: sessionId, sessionId }).catch(() => {})
    }
    notify(`${headlineOf(team, t)} · ${team.name}`, options, show)
  }, [team, teamId, sessionId, shownId, looking, client, t])

  const due = team ? causesOf(team).filter((cause) => cause.due) : []
  const ended = team !== undefined && isOver(team) && !standingOf(team).needsUser
  // An end stays in the title until the user has seen it, and a need until it is met.
  const over = ended ? looking || (due.length === 0 && team.phase === 'archived') : loaded && !team && !unreadable
  const mark = unreadable ? t.window.damaged : team && due.length > 0 ? headlineOf(team, t) : undefined
  useEffect(() => {
    onChange(teamId, over ? undefined : { sessionId, mark })
  }, [teamId, sessionId, over, mark, onChange])
  return null
}
