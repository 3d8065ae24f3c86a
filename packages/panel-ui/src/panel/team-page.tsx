import type { TeamView } from '@agent-team/team-runtime/view'
import { type ReactNode, useState } from 'react'
import { StaleSince } from '../data/hooks.ts'
import { Sheet } from '../parts/blocks.tsx'
import { TaskPage } from '../tasks/task-page.tsx'
import { Page, type Place } from './page.tsx'
import type { Tab } from './scope.ts'
import { Summary } from './summary.tsx'
import { Tabs } from './tabs.tsx'

interface TeamPageProps extends Place {
  team: TeamView
  staleSince?: number
  /** Goes above the summary. */
  children?: ReactNode
}

/** One team, live or archived. Mount it afresh for another team. */
export function TeamPage({ staleSince, children, ...props }: TeamPageProps) {
  const { team } = props
  const stale = staleSince !== undefined
  const [tab, setTab] = useState<Tab>('team')
  /** The tasks that the user went through, to go back along. */
  const [trail, setTrail] = useState<string[]>([])
  const task = trail.length > 0 ? team.tasks.find(({ id }) => id === trail.at(-1)) : undefined

  const openTask = (taskId: string) => taskId !== trail.at(-1) && setTrail([...trail, taskId])
  const openTab = (name: Tab) => {
    setTrail([])
    setTab(name)
  }
  return (
    <StaleSince.Provider value={staleSince}>
      <Page {...props} stale={stale} openTask={openTask} openTab={openTab}>
        <div className="atp-stack">
          <div className="atp-overview" tabIndex={-1}>
            {children}
            <Summary team={team} stale={stale} />
            <Tabs team={team} tab={tab} onTab={setTab} />
          </div>
          {task && (
            <Sheet title={trail.slice(-4).join(' › ')} onBack={() => setTrail(trail.slice(0, -1))}>
              <TaskPage key={task.id} team={team} task={task} />
            </Sheet>
          )}
        </div>
      </Page>
    </StaleSince.Provider>
  )
}
