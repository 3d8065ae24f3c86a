import type { PracticeView, TaskReference } from '@agent-team/team-runtime/view'
import { Pin, ThumbsDown, ThumbsUp } from 'lucide-react'
import { useState } from 'react'
import { useRequest } from '../data/hooks.ts'
import { useScope } from '../panel/scope.ts'
import { Empty, Loaded } from '../parts/blocks.tsx'
import { ActionButton, Button } from '../parts/buttons.tsx'
import { Badge, type Tone } from '../parts/marks.tsx'
import { FILTER_FROM, SearchField } from '../parts/search-field.tsx'
import { TaskLink } from '../tasks/task-link.tsx'
import { useText } from '../text/index.ts'
import { listOf, type Page, pageOf, type Standing, withPage, withVerdict } from './practice-list.ts'

const PAGE_SIZE = 25
/** The most that the host takes. */
const FILTER_CHARS = 500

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

interface PracticeProps {
  practice: PracticeView
  onJudged: (standing: Standing) => void
}

export function Practice({ practice, onJudged }: PracticeProps) {
  const t = useText()
  const { act } = useScope()
  const { id, text, role, verdict, pinned, sources, shown } = practice
  async function judge(choice: PracticeView['verdict']) {
    const next = verdict === choice ? undefined : choice
    if (await act({ type: 'judge_practice', practiceId: id, verdict: next }))
      onJudged({ verdict: next, pinned: next === 'useless' ? undefined : pinned })
  }
  async function pin() {
    if (!(await act({ type: 'pin_practice', practiceId: id, pinned: !pinned }))) return
    onJudged(
      pinned ? { verdict, pinned: undefined } : { verdict: verdict === 'revised' ? verdict : 'useful', pinned: 'user' },
    )
  }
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
          <ActionButton icon={Pin} aria-pressed={pinned !== undefined} title={t.library.pinHint} onAct={pin}>
            {t.library.pin}
          </ActionButton>
          {(['useful', 'useless'] as const).map((choice) => (
            <ActionButton
              key={choice}
              icon={choice === 'useful' ? ThumbsUp : ThumbsDown}
              aria-pressed={verdict === choice}
              title={verdict === choice ? t.library.clearVerdict : undefined}
              onAct={() => judge(choice)}
            >
              {t[choice]}
            </ActionButton>
          ))}
        </div>
      </div>
    </li>
  )
}

interface LibraryProps {
  page: Page
  typed: string
  onType: (typed: string) => void
  onMore: (limit: number) => void
  onJudged: () => void
}

function Library({ page, typed, onType, onMore, onJudged }: LibraryProps) {
  const t = useText()
  const [list, setList] = useState(() => listOf(page))
  if (list.page !== page) setList(withPage(list, page))
  const [searchable, setSearchable] = useState(false)
  if (!searchable && page.total >= FILTER_FROM) setSearchable(true)
  const { rows } = list
  const left = page.total - rows.length
  if (rows.length === 0 && !searchable) return <Empty action="thinking">{t.noPractices}</Empty>
  return (
    <>
      {searchable && <SearchField label={t.filterPractices} maxLength={FILTER_CHARS} value={typed} onType={onType} />}
      {rows.length === 0 && <Empty>{t.noPracticeMatches}</Empty>}
      <ul className="atp-list">
        {rows.map((practice) => (
          <Practice
            key={practice.id}
            practice={practice}
            onJudged={(standing) => {
              setList((now) => withVerdict(now, practice.id, standing))
              onJudged()
            }}
          />
        ))}
      </ul>
      {left > 0 && (
        <div className="atp-line">
          <Button onClick={() => onMore(rows.length + PAGE_SIZE)}>{t.showMore(Math.min(PAGE_SIZE, left))}</Button>
          <span className="atp-muted atp-end">{t.library.shownOf(rows.length, page.total)}</span>
        </div>
      )}
    </>
  )
}

/** The workspace's library, which all its teams share. */
export function Practices({ learned }: { learned?: number }) {
  const { client, sessionId } = useScope()
  const [{ typed, limit }, setAsked] = useState({ typed: '', limit: PAGE_SIZE })
  const filter = typed.trim()
  // Always from the top: verdicts re-sort the host's list, so an offset would skip some practices.
  const request = useRequest(
    async () => pageOf(await client.practices(sessionId, { filter, limit }), filter, limit),
    `${learned} ${limit} ${filter}`,
  )
  return (
    <Loaded request={request}>
      {(page) => (
        <Library
          page={page}
          typed={typed}
          onType={(text) => setAsked({ typed: text, limit: text.trim() === filter ? limit : PAGE_SIZE })}
          onMore={(more) => setAsked({ typed, limit: more })}
          onJudged={request.reload}
        />
      )}
    </Loaded>
  )
}
