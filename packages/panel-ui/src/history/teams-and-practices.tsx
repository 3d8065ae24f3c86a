import { useState } from 'react'
import { Page, type Place } from '../panel/page.tsx'
import { TabList } from '../parts/tab-list.tsx'
import { Practices } from '../records/practices.tsx'
import { useText } from '../text/index.ts'
import { TeamList, type TeamListProps } from './team-list.tsx'

const TABS = ['teams', 'practices'] as const

export function TeamsAndPractices({ presentId, covered, onChoose, ...place }: Place & TeamListProps) {
  const t = useText()
  const [tab, setTab] = useState<(typeof TABS)[number]>('teams')
  const labelOf = (name: typeof tab) => t.window.historyTabs[name]
  return (
    <Page {...place}>
      <TabList label={t.window.history} tabs={TABS} tab={tab} onTab={setTab} labelOf={labelOf}>
        {tab === 'practices' ? <Practices /> : <TeamList presentId={presentId} covered={covered} onChoose={onChoose} />}
      </TabList>
    </Page>
  )
}
