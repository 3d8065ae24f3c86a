import type { TaskView, TeamView } from '@agent-team/team-runtime/view'
import { memo, type ReactNode, useMemo, useState } from 'react'
import { StaleSince } from '../data/hooks.ts'
import { Sheet } from '../parts/blocks.tsx'
import { TaskPage } from '../tasks/task-page.tsx'
import { useText } from '../text/index.ts'
import { Page, type Place } from './page.tsx'
import { type Tab, TasksContext } from './scope.ts'
import { Summary } from './summary.tsx'
import { Tabs } from './tabs.tsx'

interface TeamPageProps extends Place {
  team: TeamView
  staleSince?: number
  /** Nothing leads it, so nothing has happened since its last change. */
  stranded?: boolean
  /** Goes above the summary. */
  children?: ReactNode
}

/** What a task's page covers keeps its place, and is not drawn again until it shows. */
const Resting = memo(
  ({ tasks, children }: { covered: boolean; tasks: ReadonlyMap<string, TaskView>; children: ReactNode }) => (
    <TasksContext.Provider value={tasks}>{children}</TasksContext.Provider>
  ),
  (_, { covered }) => covered,
)

/** One team, live or archived. Mount it afresh for another team. */
export function TeamPage({ staleSince, stranded, children, ...props }: TeamPageProps) {
  const { team } = props
  const t = useText()
  const stale = staleSince !== undefined
  const [tab, setTab] = useState<Tab>('team')
  /** The tasks that the user went through, to go back along. */
  const [trail, setTrail] = useState<string[]>([])
  const tasks = useMemo(() => new Map(team.tasks.map((each) => [each.id, each])), [team.tasks])
  const task = tasks.get(trail.at(-1) ?? '')

  const openTask = (taskId: string) => taskId !== trail.at(-1) && setTrail([...trail, taskId])
  const openTab = (name: Tab) => {
    setTrail([])
    setTab(name)
  }
  return (
    <StaleSince.Provider value={staleSince ?? (stranded ? team.updatedAt : undefined)}>
      <Page {...props} tasks={tasks} stale={stale} openTask={openTask} openTab={openTab}>
        <div className="atp-stack">
          <div className="atp-overview" tabIndex={-1}>
            {children}
            <Summary team={team} doubt={stale ? t.staleShort : stranded ? t.window.stranded : undefined} />
            <Resting covered={task !== undefined} tasks={tasks}>
              <Tabs team={team} tab={tab} onTab={setTab} />
            </Resting>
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
