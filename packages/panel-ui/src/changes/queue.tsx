import { visible } from '@agent-team/team-runtime/text'
import type { TaskView, TeamView } from '@agent-team/team-runtime/view'
import type { ReactNode } from 'react'
import { Paged, Section } from '../parts/blocks.tsx'
import type { Tone } from '../parts/marks.tsx'
import { TaskLink } from '../tasks/task-link.tsx'
import { useText } from '../text/index.ts'
import { WaitText } from '../text/reasons.tsx'

interface ListProps {
  title: string
  tone: Tone
  tasks: TaskView[]
  children: (task: TaskView) => ReactNode
}

function Waiting({ title, tone, tasks, children }: ListProps) {
  if (tasks.length === 0) return null
  return (
    <Section title={`${title} · ${tasks.length}`}>
      <div className="atp-box atp-waiting" data-tone={tone}>
        <Paged items={tasks} size={4}>
          {(task) => (
            <li key={task.id}>
              <TaskLink taskId={task.id} />
              <p className="atp-muted">{children(task)}</p>
            </li>
          )}
        </Paged>
      </div>
    </Section>
  )
}

/** Longest waiting first, as they are taken. */
export function LandingQueue({ team }: { team: TeamView }) {
  const tasks = team.tasks.filter(({ status }) => status === 'landing').sort((a, b) => a.updatedAt - b.updatedAt)
  return (
    <Waiting title={useText().changes.queue} tone="landing" tasks={tasks}>
      {({ wait }) => wait && <WaitText wait={wait} />}
    </Waiting>
  )
}

export function OpenConflicts({ team }: { team: TeamView }) {
  const t = useText()
  const tasks = team.tasks.filter(({ change }) => change?.conflict?.mended === false)
  return (
    <Waiting title={t.changes.conflicts} tone="warn" tasks={tasks}>
      {({ change, owner, status }) => (
        <>
          {t.changes.conflictIn} <code>{visible(change?.conflict?.files ?? '')}</code> ·{' '}
          {[t.status[status], owner && t.who(owner)].filter(Boolean).join(' · ')}
        </>
      )}
    </Waiting>
  )
}
