import type { TaskView, TeamView } from '@agent-team/team-runtime/view'
import { Pencil } from 'lucide-react'
import { memo } from 'react'
import { Command } from '../landing/check.tsx'
import { LineCounts } from '../landing/file-line.tsx'
import { useScope } from '../panel/scope.ts'
import { Empty, Paged, Section, useFilter } from '../parts/blocks.tsx'
import { Elapsed, StatusIcon } from '../parts/marks.tsx'
import { useText } from '../text/index.ts'
import { TaskBadges } from './badges.tsx'
import { captionOf, stateName, stateOf, type TaskState, takerName } from './state.ts'
import { WhyWaiting } from './why-waiting.tsx'

/** What may need a decision first, what is over last. */
const GROUPS: TaskState[] = [
  'failed',
  'blocked',
  'in_progress',
  'claimed',
  'in_review',
  'landing',
  'pending',
  'completed',
  'cancelled',
]

const PAGE = 30

const TaskRow = memo(function TaskRow({ task }: { task: TaskView }) {
  const t = useText()
  const { openTask, staged } = useScope()
  const planned = staged || task.unapproved !== undefined
  const { id, subject, status, wait, workedMs, workingSince, change, check } = task
  const state = stateOf(task)
  return (
    <li>
      <button type="button" className="atp-row" data-status={status} data-state={state} onClick={() => openTask(id)}>
        <StatusIcon status={state} />
        <span className="atp-grow">
          <span>{subject}</span>
          <span className="atp-line atp-muted">
            <span>{id}</span>
            <span>{takerName(task, t)}</span>
            {(workedMs > 0 || workingSince !== undefined) && <Elapsed ms={workedMs} since={workingSince} />}
            {change?.fate === 'landed' && <LineCounts of={change} />}
            <TaskBadges task={task} />
          </span>
          {wait && <WhyWaiting task={task} />}
          {check && (
            <span className="atp-muted">
              {t.check} <Command text={check} />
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
    <div className="atp-rows" data-long={tasks.length > PAGE || undefined}>
      <Paged items={tasks} size={PAGE}>
        {(task) => <TaskRow key={task.id} task={task} />}
      </Paged>
    </div>
  )
}

export function TaskList({ team: { tasks } }: { team: TeamView }) {
  const t = useText()
  const [found, field] = useFilter(tasks, t.charts.search, (task) => captionOf(task, t))
  if (tasks.length === 0) return <Empty>{t.noTasks}</Empty>
  const groups = Map.groupBy(found, stateOf)
  return (
    <>
      {field}
      {found.length === 0 && <Empty>{t.noMatch}</Empty>}
      {GROUPS.map((state) => {
        const group = groups.get(state)
        return (
          group && (
            <Section key={state} title={`${stateName(state, t)} · ${group.length}`}>
              <Rows tasks={group} />
            </Section>
          )
        )
      })}
    </>
  )
}
