import type { TaskStatus, TaskView, TeamView } from '@agent-team/team-runtime/view'
import { Pencil } from 'lucide-react'
import { memo } from 'react'
import { Command } from '../landing/check.tsx'
import { LineCounts } from '../landing/files.tsx'
import { useScope, useTasks } from '../panel/scope.ts'
import { Empty, Paged, Section, useFilter } from '../parts/blocks.tsx'
import { Elapsed, StatusIcon } from '../parts/marks.tsx'
import { useText } from '../text/index.ts'
import { WaitText } from '../text/reasons.tsx'
import { TaskBadges } from './badges.tsx'

/** What may need a decision first, what is over last. */
const GROUPS: TaskStatus[] = [
  'failed',
  'in_progress',
  'claimed',
  'in_review',
  'landing',
  'pending',
  'completed',
  'cancelled',
]

/** In a plan nothing waits yet, so its rows give their order instead. */
function After({ dependencies }: { dependencies: string[] }) {
  const t = useText()
  const tasks = useTasks()
  return (
    <span className="atp-muted atp-clamp">
      {t.after(t.list(dependencies.map((id) => `“${tasks.get(id)?.subject ?? id}”`)))}
    </span>
  )
}

const TaskRow = memo(function TaskRow({ task }: { task: TaskView }) {
  const t = useText()
  const { openTask, staged } = useScope()
  const planned = staged || task.unapproved !== undefined
  const { id, subject, status, owner, wait, dependencies, workedMs, workingSince, change, check } = task
  return (
    <li>
      <button type="button" className="atp-row" data-status={status} onClick={() => openTask(id)}>
        <StatusIcon status={status} />
        <span className="atp-grow">
          <span>{subject}</span>
          <span className="atp-line atp-muted">
            <span>{id}</span>
            <span>{owner ? t.who(owner) : (t.roleOf(task) ?? t.unassigned)}</span>
            {(workedMs > 0 || workingSince !== undefined) && <Elapsed ms={workedMs} since={workingSince} />}
            {change?.fate === 'landed' && <LineCounts of={change} />}
            <TaskBadges task={task} />
          </span>
          {planned && dependencies.length > 0 && <After dependencies={dependencies} />}
          {check && (
            <span className="atp-muted">
              {t.check} <Command text={check} />
            </span>
          )}
          {wait && !planned && (
            <span className="atp-muted atp-clip">
              <WaitText wait={wait} />
            </span>
          )}
        </span>
        {planned && status === 'pending' && <Pencil size={14} className="atp-muted" role="img" aria-label={t.edit} />}
      </button>
    </li>
  )
})

export function Rows({ tasks }: { tasks: TaskView[] }) {
  return (
    <Paged items={tasks} size={30}>
      {(task) => <TaskRow key={task.id} task={task} />}
    </Paged>
  )
}

export function TaskList({ team: { tasks } }: { team: TeamView }) {
  const t = useText()
  const [found, field] = useFilter(tasks, t.filter, ({ id, subject, owner = '' }) => `${id} ${subject} ${owner}`)
  if (tasks.length === 0) return <Empty>{t.noTasks}</Empty>
  return (
    <>
      {field}
      {found.length === 0 && <Empty>{t.noMatch}</Empty>}
      {GROUPS.map((status) => {
        const group = found.filter((task) => task.status === status)
        return (
          group.length > 0 && (
            <Section key={status} title={`${t.status[status]} · ${group.length}`}>
              <Rows tasks={group} />
            </Section>
          )
        )
      })}
    </>
  )
}
