import { visible } from '@agent-team/team-runtime/text'
import type { AttemptView, FileFlagView, FormerTerm, Retro, Review } from '@agent-team/team-runtime/view'
import { MessagesSquare } from 'lucide-react'
import { Check } from '../landing/check.tsx'
import { LineCounts } from '../landing/file-line.tsx'
import { FileList } from '../landing/files.tsx'
import { useScope } from '../panel/scope.ts'
import { Paged, Section } from '../parts/blocks.tsx'
import { IconButton } from '../parts/buttons.tsx'
import { Badge, type Tone } from '../parts/marks.tsx'
import { Prose } from '../parts/prose.tsx'
import { useText } from '../text/index.ts'
import { ReasonText } from '../text/reasons.tsx'

const OUTCOME_TONES: Record<NonNullable<AttemptView['outcome']>, Tone> = {
  completed: 'good',
  failed: 'bad',
  error: 'bad',
  rejected: 'bad',
  returned: 'warn',
  revoked: 'plain',
  cancelled: 'plain',
}
const VERDICT_TONES: Record<Review['verdict'], Tone> = { pass: 'good', reject: 'bad', waived: 'warn' }

export function Output({ attempt: { output = '', outputCut } }: { attempt: AttemptView }) {
  const t = useText()
  return (
    <>
      <Prose text={output} />
      {outputCut && (
        <p className="atp-toned" data-tone="warn">
          {t.outputCut}
        </p>
      )}
    </>
  )
}

export function FileFlags({ flags }: { flags: FileFlagView[] }) {
  const t = useText()
  if (flags.length === 0) return null
  return (
    <div className="atp-box" data-tone="warn">
      <Paged items={flags} size={8}>
        {({ kind, path, members }) => (
          <li key={`${kind} ${path}`} className="atp-line">
            <code>{visible(path)}</code>
            <span className="atp-toned atp-end">
              {kind === 'shared' ? t.changedBy(t.list(members.map(t.who))) : t.landing.flag[kind]}
            </span>
          </li>
        )}
      </Paged>
    </div>
  )
}

/** A member has many conversations, and its row leads only to the latest. */
function ConversationLink({ name, sessionId }: { name: string; sessionId?: string }) {
  const t = useText()
  const { openSeat } = useScope()
  if (!sessionId || !openSeat) return null
  return (
    <IconButton icon={MessagesSquare} label={t.openConversation} onClick={() => void openSeat({ name, sessionId })} />
  )
}

interface AttemptProps {
  attempt: AttemptView
  number: number
  latest: boolean
  /** Its change is the task's, which is listed above. */
  stands: boolean
  /** Its failed check is the latest news of the task. */
  checkedLast: boolean
}

function Attempt({ attempt, number, latest, stands, checkedLast }: AttemptProps) {
  const t = useText()
  const { member, outcome, cause, claimedAt, completedAt, questions, checks, failedSetup, work, files } = attempt
  return (
    <li className="atp-box">
      <p className="atp-line">
        <span className="atp-strong">{t.attemptNumber(number)}</span>
        <span>{t.who(member)}</span>
        {outcome && <Badge tone={OUTCOME_TONES[outcome]}>{t.outcome[outcome]}</Badge>}
        <span className="atp-muted atp-end" title={t.date(claimedAt)}>
          {completedAt === undefined ? t.time(claimedAt) : t.duration(completedAt - claimedAt)}
        </span>
        <ConversationLink name={member} sessionId={attempt.sessionId} />
      </p>
      {cause && (
        <p>
          <ReasonText reason={cause} />
        </p>
      )}
      {questions.map(({ text, answer }, index) => (
        <dl key={index} className="atp-facts">
          <dt>{t.question}</dt>
          <dd>{text}</dd>
          {answer && (
            <>
              <dt>{t.answer}</dt>
              <dd>{answer}</dd>
            </>
          )}
        </dl>
      ))}
      {failedSetup && <Check run={failedSetup} open={latest} label={t.landing.failedSetup} />}
      {checks.map((run, index) => (
        <Check key={index} run={run} open={checkedLast && index === checks.length - 1} />
      ))}
      {work && work.fileCount > 0 && !stands && (
        <details>
          <summary>
            {t.landing.fileCount(work.fileCount)} <LineCounts of={work} />
          </summary>
          <FileList work={work} />
        </details>
      )}
      {files.length > 0 && (
        <details>
          <summary>{t.landing.fileCount(files.length)}</summary>
          <pre>{files.map((path) => visible(path)).join('\n')}</pre>
          <p className="atp-muted">{t.landing.toolFiles}</p>
        </details>
      )}
      {!latest && attempt.output && (
        <details>
          <summary>{t.result}</summary>
          <Output attempt={attempt} />
        </details>
      )}
    </li>
  )
}

export function Attempts({ attempts }: { attempts: AttemptView[] }) {
  const t = useText()
  if (attempts.length === 0) return null
  const standing = attempts.findLast(({ work }) => work)
  const checked = attempts.findLast(({ checks }) => checks.length > 0)
  return (
    <Section title={t.attempts}>
      <ul className="atp-list">
        {attempts
          .map((attempt, index) => (
            <Attempt
              key={attempt.id}
              attempt={attempt}
              number={index + 1}
              latest={attempt === attempts.at(-1)}
              stands={attempt === standing}
              checkedLast={attempt === checked}
            />
          ))
          .reverse()}
      </ul>
    </Section>
  )
}

export function FormerTerms({ terms }: { terms: FormerTerm[] }) {
  const t = useText()
  if (terms.length === 0) return null
  return (
    <Section title={t.formerTerms}>
      {terms.map(({ term, text }, index) => (
        <div key={index} className="atp-box">
          <p className="atp-muted">{term === 'subject' ? t.title : t[term]}</p>
          {term === 'check' ? <pre>{text}</pre> : <Prose text={text} />}
        </div>
      ))}
    </Section>
  )
}

export function Reviews({ reviews }: { reviews: Review[] }) {
  const t = useText()
  if (reviews.length === 0) return null
  return (
    <Section title={t.reviews}>
      {reviews.toReversed().map(({ reviewerName, verdict, comment, followUp, reviewedAt, attemptId, sessionId }) => (
        <div key={`${attemptId} ${reviewedAt}`} className="atp-box">
          <p className="atp-line">
            <span className="atp-strong">{t.who(reviewerName)}</span>
            <Badge tone={VERDICT_TONES[verdict]}>{t.verdict[verdict]}</Badge>
            <span className="atp-muted atp-end">{t.time(reviewedAt)}</span>
            <ConversationLink name={reviewerName} sessionId={sessionId} />
          </p>
          {comment && <Prose text={comment} />}
          {followUp && (
            <>
              <p className="atp-strong">{t.followUp}</p>
              <Prose text={followUp} />
            </>
          )}
        </div>
      ))}
    </Section>
  )
}

export function Retrospective({ retro: { cause, summary, recommendation, retroNote } }: { retro: Retro }) {
  const t = useText()
  if (!summary && !retroNote) return null
  return (
    <Section title={t.retro}>
      <div className="atp-box">
        <p>
          <Badge tone={cause === 'on_time' ? 'good' : 'plain'}>{t.cause[cause]}</Badge> {summary}
        </p>
        {retroNote && <Prose text={retroNote} />}
        {recommendation && <p className="atp-muted">{recommendation}</p>}
      </div>
    </Section>
  )
}
