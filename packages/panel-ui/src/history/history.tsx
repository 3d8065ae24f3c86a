import type { TeamView } from '@agent-team/team-runtime/view'
import { useState } from 'react'
import { Page, type Place } from '../panel/page.tsx'
import { Sheet } from '../parts/blocks.tsx'
import { TabList } from '../parts/tab-list.tsx'
import { Practices } from '../records/practices.tsx'
import { useText } from '../text/index.ts'
import { OtherTeam } from './other-team.tsx'
import { TeamList } from './team-list.tsx'

const TABS = ['teams', 'practices'] as const

interface HistoryProps extends Place {
  /** The conversation's live team. */
  present?: TeamView
  /** The user has chosen that team, or has made one theirs. */
  onOwnTeam: () => void
}

/** All of the workspace's teams and its practices, from any conversation. Each team opens with the usual views. */
export function History({ present, onOwnTeam, ...place }: HistoryProps) {
  const t = useText()
  const [tab, setTab] = useState<(typeof TABS)[number]>('teams')
  const [chosen, choose] = useState<TeamView>()
  const labelOf = (name: typeof tab) => t.window.historyTabs[name]
  return (
    <div className="atp-stack">
      <Page {...place}>
        <TabList label={t.window.history} tabs={TABS} tab={tab} onTab={setTab} labelOf={labelOf}>
          {tab === 'practices' ? (
            <Practices />
          ) : (
            <TeamList
              presentId={present?.id}
              covered={chosen !== undefined}
              onChoose={(team) => (team.id === present?.id ? onOwnTeam() : choose(team))}
            />
          )}
        </TabList>
      </Page>
      {chosen && (
        <Sheet title={chosen.name} onBack={() => choose(undefined)}>
          <OtherTeam {...place} teamId={chosen.id} present={present} onTakenOver={onOwnTeam} />
        </Sheet>
      )}
    </div>
  )
}
