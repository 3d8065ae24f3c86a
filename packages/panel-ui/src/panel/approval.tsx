import type { TaskView, TeamView } from '@agent-team/team-runtime/view'
import { useRequest } from '../data/hooks.ts'
import { Seats } from '../members/roster.tsx'
import { Section } from '../parts/blocks.tsx'
import { Prose } from '../parts/prose.tsx'
import { Rows } from '../tasks/task-list.tsx'
import { useText } from '../text/index.ts'
import { useScope } from './scope.ts'

/** A dropped task stays in view for as long as there is a plan to restore it to. */
const isProposed = ({ unapproved, dropped }: TaskView) => unapproved || dropped

/** The rest are on their tasks' pages. */
const SHOWN_REWORDINGS = 3

/** The terms of a task that the captain has overwritten, as they last were and as they are. */
function Rewording({ task, revision }: { task: TaskView; revision: number }) {
  const t = useText()
  const { client, sessionId, teamId } = useScope()
  const detail = useRequest(() => client.task(sessionId, teamId, task.id), revision).value
  if (!detail) return null
  const present = { ...detail, subject: task.subject }
  const latest = new Map(detail.formerTerms.map(({ term, text }) => [term, text]))
  return [...latest].map(([term, former]) => (
    <div key={term}>
      <p className="atp-muted">
        {task.id} · {term === 'subject' ? t.title : t[term]}
      </p>
      <del className="atp-wording atp-muted">{former}</del>
      <ins className="atp-wording">{present[term]}</ins>
    </div>
  ))
}

/** What the captain has added or changed since the user last approved. */
export function ToApprove({ team: { approval, tasks, members, phase, revision } }: { team: TeamView }) {
  const t = useText()
  if (!approval) return null
  const newcomers = members.filter(({ unapproved }) => unapproved)
  const reworded = tasks.filter(({ unapproved }) => unapproved === 'changed').slice(0, SHOWN_REWORDINGS)
  return (
    <Section title={approval.returned ? t.toRevise : t.toApprove}>
      <div className="atp-box" data-tone="active">
        {approval.goal && (
          <>
            <p className="atp-strong">{t.proposedGoal}</p>
            <Prose text={approval.goal} />
          </>
        )}
        {tasks.some(isProposed) && <Rows tasks={tasks.filter(isProposed)} />}
        {reworded.map((task) => (
          <Rewording key={task.id} task={task} revision={revision} />
        ))}
        {newcomers.length > 0 && <Seats seats={newcomers} />}
        {phase === 'running' && <p className="atp-muted">{t.approvedGoesOn}</p>}
      </div>
    </Section>
  )
}
