import { visible } from '@agent-team/team-runtime/text'
import type { ChangeView, TaskView, TeamView } from '@agent-team/team-runtime/view'
import { Fragment, type ReactNode, useState } from 'react'
import { useRequest } from '../data/hooks.ts'
import { Check, Command, TreeName } from '../landing/check.tsx'
import { FateLine } from '../landing/file-line.tsx'
import { useScope } from '../panel/scope.ts'
import { Loaded, Paged, Section } from '../parts/blocks.tsx'
import { Badge } from '../parts/marks.tsx'
import { TaskControls } from '../tasks/task-controls.tsx'
import { TaskLink } from '../tasks/task-link.tsx'
import { useText } from '../text/index.ts'
import { SendBackControl } from './send-back.tsx'

const PAGE_TASKS = 8
const NAMED_TASKS = 3

function Checked({ change, others, final }: { change: ChangeView; others: TaskView[]; final?: string }) {
  const { changes: t } = useText()
  const { checked, order } = change
  if (!checked)
    return (
      <p className="atp-toned" data-tone={order === undefined ? 'plain' : 'warn'}>
        {t.unchecked}
      </p>
    )
  return (
    <div>
      {checked.runs.map(({ command, passed }, at) => (
        <p key={at}>
          <Badge tone={passed ? 'good' : 'bad'}>{passed ? t.passed : t.failed}</Badge> <Command text={command} />
        </p>
      ))}
      {checked.tree && (
        <p className="atp-muted">
          {final?.startsWith(checked.tree) ? t.finalTree : t.tree} <TreeName tree={checked.tree} /> ·{' '}
          {others.length > 0 ? t.together : t.alone}
          {others.slice(0, NAMED_TASKS).map(({ id }, at) => (
            <Fragment key={id}>
              {at > 0 && ' ·'} <TaskLink taskId={id} />
            </Fragment>
          ))}
          {others.length > NAMED_TASKS && ` · ${t.others(others.length - NAMED_TASKS)}`}
        </p>
      )}
    </div>
  )
}

function Row({ team, task, children }: { team: TeamView; task: TaskView; children: ReactNode }) {
  const t = useText()
  return (
    <li className="atp-box" aria-label={task.subject}>
      <p className="atp-file">
        <span className="atp-grow atp-strong">
          <TaskLink taskId={task.id} />
        </span>
        <span className="atp-muted">{task.owner ? `${task.id} · ${t.who(task.owner)}` : task.id}</span>
      </p>
      {children}
      <div className="atp-actions">
        {task.undoable && <TaskControls team={team} task={task} />}
        <SendBackControl task={task} />
      </div>
    </li>
  )
}

/** What may yet land, then what has landed with the latest first, then what was kept out. */
const rankOf = ({ change }: TaskView) =>
  ['open', 'returned', 'rejected'].includes(change?.fate ?? '') ? Number.MAX_SAFE_INTEGER : (change?.order ?? 0)

/** Each task's change, and the checks that ran on it. */
export function ChangedTasks({ team }: { team: TeamView }) {
  const { changes: t } = useText()
  const tasks = team.tasks.filter(({ change }) => change).sort((a, b) => rankOf(b) - rankOf(a))
  if (tasks.length === 0) return null
  const checkedWith = (task: TaskView) =>
    tasks.filter((other) => other !== task && other.change?.checked?.tree === task.change?.checked?.tree)
  return (
    <Section title={t.byTask}>
      <div className="atp-column atp-cards">
        <Paged items={tasks} size={PAGE_TASKS}>
          {(task) => {
            const change = task.change as ChangeView
            return (
              <Row key={task.id} team={team} task={task}>
                <FateLine change={change} />
                <Checked change={change} others={checkedWith(task)} final={team.landing.finalRuns[0]?.tree} />
                {change.conflict?.mended && (
                  <p className="atp-muted">
                    {t.mendedIn} <code>{visible(change.conflict.files)}</code>
                  </p>
                )}
              </Row>
            )
          }}
        </Paged>
      </div>
    </Section>
  )
}

function SharedEvidence({ task }: { task: TaskView }) {
  const { changes: t } = useText()
  const { client, sessionId, teamId } = useScope()
  return (
    <Loaded request={useRequest(() => client.task(sessionId, teamId, task.id), task.updatedAt)}>
      {({ attempts }) => {
        const paths = [...new Set(attempts.flatMap(({ files }) => files))]
        const run = attempts.at(-1)?.checks.at(-1)
        return (
          <div className="atp-column">
            {run && <Check run={run} open={false} />}
            <Paged items={paths} size={12}>
              {(path) => (
                <li key={path}>
                  <code>{visible(path)}</code>
                </li>
              )}
            </Paged>
            {!run && paths.length === 0 && <p className="atp-muted">{t.noEvidence}</p>}
          </div>
        )
      }}
    </Loaded>
  )
}

/** A task's detail holds its whole result, so it is read only when asked for. */
function SharedRow({ team, task }: { team: TeamView; task: TaskView }) {
  const { landing } = useText()
  const [open, setOpen] = useState(false)
  return (
    <Row team={team} task={task}>
      <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary className="atp-muted">{landing.title}</summary>
        {open && <SharedEvidence task={task} />}
      </details>
    </Row>
  )
}

/** In a shared folder, all that is on record is what the file tools did, and each task's own check. */
export function SharedTasks({ team }: { team: TeamView }) {
  const t = useText()
  const tasks = team.tasks.filter(({ attempts }) => attempts > 0)
  if (tasks.length === 0) return null
  return (
    <Section title={t.changes.byTask}>
      <p className="atp-muted">{t.landing.toolFiles}</p>
      <div className="atp-column atp-cards">
        <Paged items={tasks} size={PAGE_TASKS}>
          {(task) => <SharedRow key={task.id} team={team} task={task} />}
        </Paged>
      </div>
    </Section>
  )
}
