import type { TeamView } from '@agent-team/team-runtime/view'
import type { ComponentType } from 'react'
import { ChangesTab } from '../changes/changes-tab.tsx'
import { TeamLanding } from '../landing/team-landing.tsx'
import { Roster } from '../members/roster.tsx'
import { Section } from '../parts/blocks.tsx'
import { Badge } from '../parts/marks.tsx'
import { onDemand } from '../parts/on-demand.tsx'
import { TabList } from '../parts/tab-list.tsx'
import { Messages } from '../records/messages.tsx'
import { Moves } from '../records/moves.tsx'
import { Practices } from '../records/practices.tsx'
import { UsageTable } from '../records/usage.tsx'
import { Rows, TaskList } from '../tasks/task-list.tsx'
import { useText } from '../text/index.ts'
import { Timeline } from '../timeline/timeline.tsx'
import { ToApprove } from './approval.tsx'
import { Concerns } from './concerns.tsx'
import { Permissions } from './permissions.tsx'
import type { Tab } from './scope.ts'

function TeamTab({ team }: { team: TeamView }) {
  const t = useText()
  if (team.phase === 'staged')
    return (
      <>
        <Permissions team={team} />
        <Concerns team={team} />
        <TeamLanding team={team} />
        <Section title={t.tabs.tasks}>
          <Rows tasks={team.tasks} />
        </Section>
        <Section title={t.membersAndModels}>
          <Roster team={team} />
        </Section>
      </>
    )
  // Once the work is done, what came of it matters more than who did it.
  const parts = [<Roster key="roster" team={team} />, <TeamLanding key="landing" team={team} />]
  return (
    <>
      <Permissions team={team} />
      <ToApprove team={team} />
      <Concerns team={team} />
      {team.landing.final ? parts.toReversed() : parts}
      <Moves team={team} />
      <UsageTable team={team} />
    </>
  )
}

const PAGES: Record<Tab, ComponentType<{ team: TeamView }>> = {
  team: TeamTab,
  tasks: TaskList,
  changes: ChangesTab,
  graph: onDemand(async () => (await import('../graph/task-graph.tsx')).TaskGraph),
  timeline: Timeline,
  messages: Messages,
  practices: ({ team }) => <Practices learned={team.learned} />,
}
const TABS = Object.keys(PAGES) as Tab[]

export function Tabs({ team, tab, onTab }: { team: TeamView; tab: Tab; onTab: (tab: Tab) => void }) {
  const t = useText()
  const Page = PAGES[tab]
  const { level, concerns, more } = team.health
  const calls = tab !== 'team' && concerns.length > 0 && (team.phase !== 'staged' || team.permissions !== undefined)
  const labelOf = (name: Tab) => (
    <>
      {t.tabs[name]}
      {name === 'team' && calls && <Badge tone={level === 'blocked' ? 'bad' : 'warn'}>{concerns.length + more}</Badge>}
    </>
  )
  return (
    <TabList label={t.panel} tabs={TABS} tab={tab} onTab={onTab} labelOf={labelOf}>
      <Page team={team} />
    </TabList>
  )
}
