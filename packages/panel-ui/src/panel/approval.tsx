import type { TaskView, TeamView } from '@agent-team/team-runtime/view'
import { Seats } from '../members/roster.tsx'
import { Section } from '../parts/blocks.tsx'
import { Prose } from '../parts/prose.tsx'
import { Rows } from '../tasks/task-list.tsx'
import { useText } from '../text/index.ts'

/** A dropped task stays in view for as long as there is a plan to restore it to. */
const isProposed = ({ unapproved, dropped }: TaskView) => unapproved || dropped

/** What the captain has added or changed since the user last approved. */
export function ToApprove({ team: { approval, tasks, members, phase } }: { team: TeamView }) {
  const t = useText()
  if (!approval) return null
  const newcomers = members.filter(({ unapproved }) => unapproved)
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
        {newcomers.length > 0 && <Seats seats={newcomers} />}
        {phase === 'running' && <p className="atp-muted">{t.approvedGoesOn}</p>}
      </div>
    </Section>
  )
}
