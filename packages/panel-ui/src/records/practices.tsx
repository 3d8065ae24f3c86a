import type { PracticeView, TaskReference } from '@agent-team/team-runtime/view'
import { ThumbsDown, ThumbsUp } from 'lucide-react'
import { useRequest } from '../data/hooks.ts'
import { useScope } from '../panel/scope.ts'
import { Empty, Loaded, Paged, useFilter } from '../parts/blocks.tsx'
import { ActionButton } from '../parts/buttons.tsx'
import { Badge, type Tone } from '../parts/marks.tsx'
import { TaskLink } from '../tasks/task-link.tsx'
import { useText } from '../text/index.ts'

const WENT: Record<PracticeView['shown'][number]['outcome'], Tone> = {
  on_time: 'good',
  overran: 'warn',
  failed: 'bad',
  cancelled: 'plain',
}

function Reference({ to: { teamId, teamName, taskId, subject } }: { to: TaskReference }) {
  if (useScope().teamId === teamId) return <TaskLink taskId={taskId} />
  return <span>{[teamName, subject ?? taskId].filter(Boolean).join(' › ')}</span>
}

export function Practice({ practice, onJudged }: { practice: PracticeView; onJudged: () => void }) {
  const t = useText()
  const { act } = useScope()
  const { id, text, role, verdict, sources, shown } = practice
  return (
    <li className="atp-box">
      <p className={verdict === 'useless' ? 'atp-retired' : undefined}>{text}</p>
      {sources.length > 0 && (
        <p className="atp-line atp-muted">
          {t.learnedFrom}
          {sources.map((source) => (
            <Reference key={`${source.teamId} ${source.taskId}`} to={source} />
          ))}
        </p>
      )}
      {shown.length > 0 && (
        <details className="atp-muted">
          <summary>{t.shownIn(shown.length)}</summary>
          {shown.map((showing) => (
            <p key={`${showing.teamId} ${showing.taskId}`} className="atp-line">
              <Badge tone={WENT[showing.outcome]}>{t.went[showing.outcome]}</Badge>
              <Reference to={showing} />
            </p>
          ))}
        </details>
      )}
      <div className="atp-line">
        {role && <Badge>{t.roleOf(practice)}</Badge>}
        {verdict === 'revised' && <Badge tone="good">{t.revised}</Badge>}
        <div className="atp-actions atp-end">
          {(['useful', 'useless'] as const).map((choice) => (
            <ActionButton
              key={choice}
              icon={choice === 'useful' ? ThumbsUp : ThumbsDown}
              aria-pressed={verdict === choice}
              onAct={() => act({ type: 'judge_practice', practiceId: id, verdict: choice }).then(onJudged)}
            >
              {t[choice]}
            </ActionButton>
          ))}
        </div>
      </div>
    </li>
  )
}

function Library({ practices, onJudged }: { practices: PracticeView[]; onJudged: () => void }) {
  const t = useText()
  const [found, field] = useFilter(
    practices,
    t.filterPractices,
    (practice) => `${practice.text} ${t.roleOf(practice) ?? ''}`,
  )
  if (practices.length === 0) return <Empty action="thinking">{t.noPractices}</Empty>
  return (
    <>
      {field}
      {found.length === 0 && <Empty>{t.noPracticeMatches}</Empty>}
      <Paged items={found} size={25}>
        {(practice) => <Practice key={practice.id} practice={practice} onJudged={onJudged} />}
      </Paged>
    </>
  )
}

/** The workspace's library, which all its teams share. */
export function Practices({ learned }: { learned?: number }) {
  const { client, sessionId } = useScope()
  const request = useRequest(() => client.practices(sessionId), learned)
  return (
    <Loaded request={request}>{({ practices }) => <Library practices={practices} onJudged={request.reload} />}</Loaded>
  )
}
