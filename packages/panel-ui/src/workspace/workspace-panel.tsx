import { useQuery } from '@tanstack/react-query'
import { History } from 'lucide-react'
import { useRef, useState } from 'react'
import { NotifyButton } from '../alerts/notifications.tsx'
import { cache } from '../data/cache.ts'
import { feedOptions } from '../data/feed.ts'
import { TeamsAndPractices } from '../history/teams-and-practices.tsx'
import { useFocusWithin } from '../panel/focus.ts'
import { isOver } from '../panel/standing.ts'
import { Empty, Sheet } from '../parts/blocks.tsx'
import { Button } from '../parts/buttons.tsx'
import type { WorkspacePanelProps } from '../props.ts'
import { TEXT, TextContext, useText } from '../text/index.ts'
import { ShownTeam } from './shown-team.tsx'
import { useLatest } from './use-latest.ts'

/** The page is in no conversation, and every call of a client names one. */
const sessionId = 'workspace'

/** The panel as a page of its own: it fills the window, and shows any team of one workspace. */
export function WorkspacePanel({ locale, ...props }: WorkspacePanelProps) {
  return (
    <TextContext.Provider value={TEXT[locale]}>
      <Workspace {...props} />
    </TextContext.Provider>
  )
}

function Workspace({ client, teamId: chosenId, onChoose, hints }: Omit<WorkspacePanelProps, 'locale'>) {
  const t = useText()
  const place = { client, sessionId }
  const [listing, setListing] = useState(false)
  const [over, setOver] = useState(false)
  const latest = useLatest(client, sessionId, { wanted: chosenId === undefined, over })
  const teamId = chosenId ?? latest.teamId

  const query = { sessionId, teamId, anywhere: true }
  const enabled = teamId !== undefined
  const { data: feed = {} } = useQuery({ ...feedOptions(client, query), enabled }, cache)
  // Goes on in a hidden tab, to call the user.
  useQuery({ ...feedOptions(client, query, 'watched'), enabled }, cache)
  const team = feed.state?.teams[0]
  if (over !== (feed.state !== undefined && (!team || isOver(team)))) setOver(!over)

  const panel = useRef<HTMLElement>(null)
  useFocusWithin(panel)
  const choose = ({ id }: { id: string }) => {
    setListing(false)
    onChoose(id)
  }
  const list = <TeamsAndPractices {...place} onChoose={choose} />
  const title = listing || !enabled ? t.window.openHistory : (team?.name ?? t.panel)
  return (
    <aside ref={panel} className="atp atp-panel" lang={t.locale} aria-label={t.panel} tabIndex={-1} data-mode="full">
      <div className="atp-head">
        <h2 className="atp-clip" title={title}>
          {title}
        </h2>
        <div className="atp-tools">
          <NotifyButton />
          {enabled && (
            <Button icon={History} look="quiet" aria-pressed={listing} onClick={() => setListing(!listing)}>
              {t.window.allTeams}
            </Button>
          )}
        </div>
      </div>
      <div className="atp-stack">
        <div className="atp-page">
          {enabled && <ShownTeam key={teamId} {...place} feed={feed} hints={hints} />}
          {!enabled && (latest.loaded ? list : <Empty>{t.loading}</Empty>)}
        </div>
        {enabled && listing && (
          <Sheet title={team?.name} onBack={() => setListing(false)}>
            {list}
          </Sheet>
        )}
      </div>
    </aside>
  )
}
