import type { TaskDetail, TaskView, TeamView } from '@agent-team/team-runtime/view'
import { useClock, useRequest } from '../data/hooks.ts'
import { Command } from '../landing/check.tsx'
import { TaskChange } from '../landing/files.tsx'
import { ApproveControl, mayApprove } from '../panel/approve.tsx'
import { useScope } from '../panel/scope.ts'
import { Unsent } from '../panel/unsent.tsx'
import { Facts, Loaded, Section } from '../parts/blocks.tsx'
import { Badge, Elapsed, STATUS_TONES } from '../parts/marks.tsx'
import { Prose } from '../parts/prose.tsx'
import { Practice } from '../records/practices.tsx'
import { useText } from '../text/index.ts'
import { ReasonText, WaitText } from '../text/reasons.tsx'
import { TaskBadges, useLateness, workedBy } from './badges.tsx'
import { Attempts, FileFlags, FormerTerms, Output, Retrospective, Reviews } from './evidence.tsx'
import { takerName } from './state.ts'
import { TaskControls } from './task-controls.tsx'
import { TaskEditor } from './task-editor.tsx'
import { Rows } from './task-list.tsx'

function Effort({ task }: { task: TaskView }) {
  const t = useText()
  const { estimate } = task
  const lateness = useLateness(task)
  const percent = useClock((now) => estimate && Math.min(100, Math.round((100 * workedBy(task, now)) / estimate.ms)))
  return (
    <div className="atp-column">
      <p className="atp-line">
        <span className="atp-muted">{t.worked}</span>
        <Elapsed ms={task.workedMs} since={task.workingSince} />
        {estimate && (
          <span className="atp-muted atp-end">
            {t.estimate} {[estimate.level, t.duration(estimate.ms)].filter(Boolean).join(' · ')}
          </span>
        )}
      </p>
      {estimate && (
        <div className="atp-meter" data-tone={lateness === 'good' ? 'active' : lateness}>
          <i style={{ width: `${percent}%` }} />
        </div>
      )}
    </div>
  )
}

function Details({
  team,
  task,
  detail,
  reload,
}: {
  team: TeamView
  task: TaskView
  detail: TaskDetail
  reload: () => void
}) {
  const t = useText()
  const { description, acceptance, attempts, writes, check, risk, usage, signals, practices } = detail
  const last = attempts.at(-1)
  const work = attempts.findLast((attempt) => attempt.work)?.work
  const tokens = (['fresh', 'cached', 'output'] as const).map(
    (kind) => `${t.usage[kind]} ${t.count(usage[kind], task.unmetered)}`,
  )
  const counts = (['steps', 'updates', 'messages', 'outputChars'] as const).map(
    (kind) => `${t.signal[kind]} ${t.count(signals[kind], kind === 'steps' && task.unmetered)}`,
  )
  return (
    <>
      <FileFlags flags={detail.flags} />
      {last?.output && (
        <Section title={t.result}>
          <Output attempt={last} />
        </Section>
      )}
      {work && (work.fileCount > 0 || !detail.readOnly) && (
        <TaskChange team={team} task={task} detail={detail} work={work} />
      )}
      {description && (
        <Section title={t.description}>
          <Prose text={description} />
        </Section>
      )}
      {acceptance && (
        <Section title={t.acceptance}>
          <Prose text={acceptance} />
        </Section>
      )}
      <Facts
        rows={[
          [t.reason, detail.reason && <ReasonText reason={detail.reason} />],
          [t.riskLabel, risk && t.risk[risk]],
          [t.writes, detail.readOnly ? t.readOnly : writes.length > 0 && <code>{writes.join(', ')}</code>],
          [t.check, check && <Command text={check} />],
          [t.tokens, last && tokens.join(' · ')],
          [t.cost, task.cost ? t.money(task.cost) : task.unmetered && t.count(0, true)],
          [t.signals, last && [...counts, signals.note].filter(Boolean).join(' · ')],
        ]}
      />
      <FormerTerms terms={detail.formerTerms} />
      <Reviews reviews={detail.reviews} />
      <Attempts attempts={attempts} />
      {detail.retro && <Retrospective retro={detail.retro} />}
      {practices.length > 0 && (
        <Section title={t.practicesShown}>
          <ul className="atp-list">
            {practices.map((practice) => (
              <Practice key={practice.id} practice={practice} onJudged={reload} />
            ))}
          </ul>
        </Section>
      )}
    </>
  )
}

export function TaskPage({ team, task }: { team: TeamView; task: TaskView }) {
  const t = useText()
  const { client, sessionId, teamId } = useScope()
  const { id, status, wait } = task
  // A result can be a megabyte, so it is read again only when this task has changed.
  const request = useRequest(
    () => client.task(sessionId, teamId, id),
    JSON.stringify([task, team.learned, task.unapproved && team.revision]),
  )
  const gatedBeside = team.tasks.find((other) => other.id === request.value?.gatedBeside)
  const approvable = task.unapproved && mayApprove(team)
  const needed = new Set(task.dependencies)
  const relatives = [
    [t.dependsOn, team.tasks.filter((other) => needed.has(other.id))],
    [t.neededBy, team.tasks.filter((other) => other.dependencies.includes(id))],
    [t.replaces, team.tasks.filter((other) => request.value?.replaces.includes(other.id))],
  ] as const
  return (
    <div className="atp-scroll" role="region" aria-label={task.subject} tabIndex={0}>
      <div className="atp-column">
        <h3 className="atp-title">{task.subject}</h3>
        <p className="atp-line">
          <Badge tone={STATUS_TONES[status]}>{t.status[status]}</Badge>
          <span>{takerName(task, t)}</span>
          <TaskBadges task={task} />
        </p>
        {wait && (
          <div className="atp-box" data-tone={wait.kind === 'held' || wait.kind === 'returned' ? 'warn' : 'plain'}>
            <p>
              <WaitText wait={wait} />
            </p>
            {wait.kind === 'held' && wait.hold === 'question' && <Prose text={wait.text} />}
          </div>
        )}
        {gatedBeside && <p className="atp-muted">{t.gatedBeside(gatedBeside.subject)}</p>}
        {approvable && <p className="atp-muted">{t.approvesAll}</p>}
      </div>
      <div className="atp-actions">
        {approvable && <ApproveControl team={team} />}
        {request.value && <TaskEditor team={team} task={task} detail={request.value} />}
        <TaskControls team={team} task={task} />
      </div>
      {(request.value ?? request.error) !== undefined && <Unsent team={team} taskId={id} />}
      {(task.attempts > 0 || task.estimate) && <Effort task={task} />}
      <Loaded request={request}>
        {(detail) => <Details team={team} task={task} detail={detail} reload={request.reload} />}
      </Loaded>
      {relatives.map(
        ([title, tasks]) =>
          tasks.length > 0 && (
            <Section key={title} title={title}>
              <Rows tasks={tasks} />
            </Section>
          ),
      )}
    </div>
  )
}
