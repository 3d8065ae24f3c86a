import type { TeamView } from '@agent-team/team-runtime/view'
import { type ComponentType, type KeyboardEvent, useId, useState } from 'react'
import { ChangesTab } from '../changes/changes-tab.tsx'
import { TeamLanding } from '../landing/team-landing.tsx'
import { Roster } from '../members/roster.tsx'
import { Section } from '../parts/blocks.tsx'
import { Badge } from '../parts/marks.tsx'
import { onDemand } from '../parts/on-demand.tsx'
import { Messages } from '../records/messages.tsx'
import { Practices } from '../records/practices.tsx'
import { UsageTable } from '../records/usage.tsx'
import { Rows, TaskList } from '../tasks/task-list.tsx'
import type { Strings } from '../text/en.ts'
import { useText } from '../text/index.ts'
import { Timeline } from '../timeline/timeline.tsx'
import { Changes } from './approval.tsx'
import { Concerns } from './concerns.tsx'

type Tab = keyof Strings['tabs']

function TeamTab({ team }: { team: TeamView }) {
  const t = useText()
  if (team.phase === 'staged')
    return (
      <>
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
      <Changes team={team} />
      <Concerns team={team} />
      {team.landing.final ? parts.toReversed() : parts}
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

export function Tabs({ team }: { team: TeamView }) {
  const t = useText()
  const id = useId()
  const [tab, setTab] = useState<Tab>('team')
  const Page = PAGES[tab]
  const { level, concerns, more } = team.health

  const onKeyDown = (event: KeyboardEvent<HTMLElement>) => {
    const at = TABS.indexOf(tab)
    const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % TABS.length, Home: 0, End: -1 }[event.key]
    const next = to === undefined ? undefined : TABS.at(to)
    if (!next) return
    event.preventDefault()
    setTab(next)
    document.getElementById(`${id}${next}`)?.focus()
  }
  return (
    <>
      <div className="atp-tabs" role="tablist" aria-label={t.panel}>
        {TABS.map((name) => (
          <button
            key={name}
            id={`${id}${name}`}
            type="button"
            role="tab"
            aria-selected={name === tab}
            aria-controls={id}
            tabIndex={name === tab ? 0 : -1}
            onClick={() => setTab(name)}
            onKeyDown={onKeyDown}
          >
            {t.tabs[name]}
            {name === 'team' && tab !== 'team' && concerns.length > 0 && team.phase !== 'staged' && (
              <Badge tone={level === 'blocked' ? 'bad' : 'warn'}>{concerns.length + more}</Badge>
            )}
          </button>
        ))}
      </div>
      <div
        key={tab}
        id={id}
        className="atp-scroll"
        role="tabpanel"
        aria-labelledby={`${id}${tab}`}
        tabIndex={0}
        data-tab={tab}
      >
        <Page team={team} />
      </div>
    </>
  )
}
