import type { TeamView } from '@agent-team/team-runtime/view'
import { History } from 'lucide-react'
import { useEffect, useState } from 'react'
import { useStore } from 'zustand'
import { Whale } from '../artwork/index.ts'
import { StaleSince, useFeed } from '../data/hooks.ts'
import { Banner, Empty, Sheet } from '../parts/blocks.tsx'
import { IconButton } from '../parts/buttons.tsx'
import { Badge } from '../parts/marks.tsx'
import { OPEN_PANEL_EVENT, type OpenPanelDetail, type TeamPanelProps } from '../props.ts'
import { Archive } from '../records/archive.tsx'
import { TEXT, TextContext, useText } from '../text/index.ts'
import { Frame } from './frame.tsx'
import { createPlacement, isCramped } from './placement.ts'
import { isOver, standingOf } from './standing.ts'
import { TeamPage } from './team-page.tsx'

const REMEMBERED_TEAMS = 30

export function TeamPanel({ sessionId, locale, ...rest }: TeamPanelProps) {
  return (
    <TextContext.Provider value={TEXT[locale]}>
      {sessionId !== undefined && <ConversationPanel sessionId={sessionId} {...rest} />}
    </TextContext.Provider>
  )
}

/** What the user asked to see. It keeps the panel open until they collapse it or leave the conversation. */
interface Wish {
  teamId?: string
  archive?: boolean
}

function ConversationPanel({ client, sessionId, onDock }: Omit<TeamPanelProps, 'locale'> & { sessionId: string }) {
  const t = useText()
  const [placement] = useState(createPlacement)
  const collapsed = useStore(placement, (state) => state.collapsed)
  const [wish, setWish] = useState<Wish>()
  const [summons, setSummons] = useState(0)
  const [dismissed, setDismissed] = useState(false)

  const [state, feed] = useFeed(client, sessionId, wish?.teamId)
  const present = state.teams.find(({ phase }) => phase !== 'archived')
  const team = wish?.teamId
    ? state.teams.find(({ id }) => id === wish.teamId)
    : (present ?? state.teams.toSorted((a, b) => b.createdAt - a.createdAt)[0])

  // Another conversation, or a new team, takes over the panel. Neither may take the focus.
  const [place, setPlace] = useState({ sessionId, teamId: present?.id })
  if (place.sessionId !== sessionId || place.teamId !== present?.id) {
    if (place.sessionId !== sessionId || (present && wish?.teamId && wish.teamId !== present.id)) setWish(undefined)
    setPlace({ sessionId, teamId: present?.id })
    setSummons(0)
    setDismissed(false)
  }

  // A team that was open stays open when it finishes, but a finished one opens nothing by itself.
  const [keptId, keep] = useState<string>()
  const wished = wish !== undefined && place.sessionId === sessionId
  const openId = team && (wished || !isOver(team) || team.id === keptId) ? team.id : undefined
  if (openId !== keptId) keep(openId)
  const open = wished || (openId !== undefined && !collapsed.includes(openId))

  const summon = (teamId?: string) => {
    placement.setState({ collapsed: collapsed.filter((id) => id !== (teamId ?? team?.id)) })
    setWish({ teamId })
    setSummons(summons + 1)
  }
  useEffect(() => {
    const listener = (event: Event) => summon((event as CustomEvent<OpenPanelDetail | null>).detail?.teamId)
    addEventListener(OPEN_PANEL_EVENT, listener)
    return () => removeEventListener(OPEN_PANEL_EVENT, listener)
  })
  const collapse = () => {
    const ids = [team?.id, present?.id].filter((id) => id !== undefined)
    placement.setState({ collapsed: [...new Set([...collapsed, ...ids])].slice(-REMEMBERED_TEAMS) })
    setWish(undefined)
    setSummons(0)
    setDismissed(true)
  }

  const stale = state.staleSince !== undefined
  if (!open) return team ? <Pill team={team} stale={stale} focus={dismissed} onOpen={() => summon()} /> : null

  const showArchive = (archive: boolean) => setWish({ ...wish, archive })
  return (
    <Frame
      placement={placement}
      title={wish?.archive ? t.archivedTeams : (team?.name ?? t.panel)}
      summons={summons}
      onDock={onDock}
      onCollapse={collapse}
      tools={
        <IconButton
          icon={History}
          label={t.archivedTeams}
          aria-pressed={wish?.archive ?? false}
          onClick={() => showArchive(!wish?.archive)}
        />
      }
    >
      {state.staleSince !== undefined && (
        <Banner tone="warn">{state.loaded ? t.stale(t.time(state.staleSince)) : t.unreachable}</Banner>
      )}
      {state.unreadable.map(({ teamId, code }) => (
        <Banner key={teamId} tone="bad">
          {t.unreadable(teamId, code)}
        </Banner>
      ))}
      <div className="atp-stack">
        {team ? (
          <StaleSince.Provider value={state.staleSince}>
            <TeamPage
              key={team.id}
              team={team}
              client={client}
              sessionId={sessionId}
              stale={stale}
              onChanged={() => feed.reread(team.id)}
              onLeft={() => isCramped(innerWidth) && collapse()}
            />
          </StaleSince.Provider>
        ) : (
          <Empty>
            <p className="atp-strong">
              {!wish?.teamId ? t.noTeam : state.missing.includes(wish.teamId) ? t.gone : t.loading}
            </p>
            {!wish?.teamId && <p>{t.noTeamHint}</p>}
          </Empty>
        )}
        {wish?.archive && (
          <Sheet title={team?.name} onBack={() => showArchive(false)}>
            <Archive
              client={client}
              sessionId={sessionId}
              version={present?.id}
              onChanged={(teamId) => feed.reread(teamId)}
            />
          </Sheet>
        )}
      </div>
    </Frame>
  )
}

/** A narrow tab at the window's edge, which spells the team's standing out only when the user is needed. */
function Pill({ team, stale, focus, onOpen }: { team: TeamView; stale: boolean; focus: boolean; onOpen: () => void }) {
  const t = useText()
  const { headline, needsUser, tone, action } = standingOf(team)
  const standing = stale ? t.staleShort : t.headline[headline]
  const label = `${t.openPanel}: ${standing}`
  const urgent = stale || needsUser
  return (
    <button type="button" className="atp atp-pill" lang={t.locale} title={label} autoFocus={focus} onClick={onOpen}>
      <Whale role="captain" action={stale ? undefined : action} size={28} />
      <span className="atp-hidden">{urgent ? t.openPanel : label}</span>
      <span className="atp-strong">
        {team.progress.done}/{team.progress.total}
      </span>
      {urgent ? <Badge tone={stale ? 'warn' : tone}>{standing}</Badge> : <i data-tone={tone} />}
    </button>
  )
}
