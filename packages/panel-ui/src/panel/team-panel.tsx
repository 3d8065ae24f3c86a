import { History as HistoryIcon } from 'lucide-react'
import { useEffect, useState } from 'react'
import { useStore } from 'zustand'
import { Alerts } from '../alerts/alerts.tsx'
import { NotifyButton } from '../alerts/notifications.tsx'
import { useTeam } from '../data/use-team.ts'
import { History } from '../history/history.tsx'
import { Banner, Empty, Sheet } from '../parts/blocks.tsx'
import { IconButton } from '../parts/buttons.tsx'
import { OPEN_PANEL_EVENT, type OpenPanelDetail, type TeamPanelProps } from '../props.ts'
import { TEXT, TextContext, useText } from '../text/index.ts'
import { Frame } from './frame.tsx'
import { Pill } from './pill.tsx'
import { createPlacement } from './placement.ts'
import { isOver } from './standing.ts'
import { TeamPage } from './team-page.tsx'

const REMEMBERED_TEAMS = 30

export function TeamPanel({ sessionId, locale, client, onDock }: TeamPanelProps) {
  return (
    <TextContext.Provider value={TEXT[locale]}>
      <Alerts client={client} sessionId={sessionId} />
      {sessionId !== undefined && <ConversationPanel sessionId={sessionId} client={client} onDock={onDock} />}
    </TextContext.Provider>
  )
}

/** What the user asked to see. It keeps the panel open until they collapse it or leave the conversation. */
interface Wish {
  sessionId: string
  teamId?: string
  history?: boolean
}

function ConversationPanel({ client, sessionId, onDock }: Omit<TeamPanelProps, 'locale'> & { sessionId: string }) {
  const t = useText()
  const [placement] = useState(createPlacement)
  const collapsed = useStore(placement, (state) => state.collapsed)
  const [lastWish, setWish] = useState<Wish>()
  const wish = lastWish?.sessionId === sessionId ? lastWish : undefined
  const [summons, setSummons] = useState(0)
  const [dismissed, setDismissed] = useState(false)

  const state = useTeam(client, { sessionId, teamId: wish?.teamId })
  const { team, present, unreadable, staleSince } = state
  const teamId = team?.id ?? unreadable?.teamId

  // Another conversation, or a new team, takes over the panel. Neither may take the focus.
  const [place, setPlace] = useState({ sessionId, teamId: present?.id })
  if (place.sessionId !== sessionId || place.teamId !== present?.id) {
    const isNewTeam = place.sessionId === sessionId && present && wish?.teamId && wish.teamId !== present.id
    if (!wish || isNewTeam) setWish(undefined)
    setPlace({ sessionId, teamId: present?.id })
    setSummons(0)
    setDismissed(false)
  }

  // A team that was open stays open when it finishes, but a finished one opens nothing by itself.
  const [keptId, keep] = useState<string>()
  const openId = wish || !team || !isOver(team) || teamId === keptId ? teamId : undefined
  if (openId !== keptId) keep(openId)
  const open = wish !== undefined || (openId !== undefined && !collapsed.includes(openId))

  const summon = (wanted?: string) => {
    placement.setState({ collapsed: collapsed.filter((id) => id !== (wanted ?? teamId)) })
    setWish({ sessionId, teamId: wanted })
    setSummons(summons + 1)
  }
  useEffect(() => {
    const listener = (event: Event) => summon((event as CustomEvent<OpenPanelDetail | null>).detail?.teamId)
    addEventListener(OPEN_PANEL_EVENT, listener)
    return () => removeEventListener(OPEN_PANEL_EVENT, listener)
  })
  const collapse = () => {
    const ids = [teamId, present?.id].filter((id) => id !== undefined)
    placement.setState({ collapsed: [...new Set([...collapsed, ...ids])].slice(-REMEMBERED_TEAMS) })
    setWish(undefined)
    setSummons(0)
    setDismissed(true)
  }

  if (!open) return <Pill state={state} focus={dismissed} onOpen={() => summon()} />

  const onlyHistory = !teamId && !wish?.teamId && state.loaded
  const showHistory = (history: boolean) => setWish({ ...wish, sessionId, history })
  return (
    <Frame
      placement={placement}
      title={onlyHistory || wish?.history ? t.window.history : (team?.name ?? t.panel)}
      summons={summons}
      onDock={onDock}
      onCollapse={collapse}
      tools={
        <>
          <NotifyButton />
          {!onlyHistory && (
            <IconButton
              icon={HistoryIcon}
              label={t.window.history}
              aria-pressed={wish?.history ?? false}
              onClick={() => showHistory(!wish?.history)}
            />
          )}
        </>
      }
    >
      {(uncover) => {
        const onLeft = (to: string, of: string) => {
          setWish({ sessionId: to, teamId: of })
          uncover()
        }
        const here = { client, sessionId, onLeft }
        const history = <History {...here} present={present} onOwnTeam={() => setWish({ sessionId })} />
        return (
          <>
            {staleSince !== undefined && (
              <Banner tone="warn">{state.loaded ? t.stale(t.time(staleSince)) : t.unreachable}</Banner>
            )}
            {unreadable && (
              <Banner tone="bad">
                <p>{t.unreadable(unreadable.teamId, unreadable.code)}</p>
                {unreadable.code === 'damaged' && <p>{t.window.repair}</p>}
              </Banner>
            )}
            <div className="atp-stack">
              {team && <TeamPage key={team.id} {...here} team={team} staleSince={staleSince} />}
              {onlyHistory && history}
              {!teamId && !onlyHistory && <Empty>{state.loaded ? t.gone : t.loading}</Empty>}
              {wish?.history && !onlyHistory && (
                <Sheet key={`over ${teamId}`} title={team?.name} onBack={() => showHistory(false)}>
                  {history}
                </Sheet>
              )}
            </div>
          </>
        )
      }}
    </Frame>
  )
}
