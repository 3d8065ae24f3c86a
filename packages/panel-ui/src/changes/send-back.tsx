import { visible } from '@agent-team/team-runtime/text'
import type { TaskView } from '@agent-team/team-runtime/view'
import { CornerUpLeft, X } from 'lucide-react'
import {
  createContext,
  type KeyboardEvent,
  type ReactNode,
  useContext,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
} from 'react'
import { useScope, useTasks } from '../panel/scope.ts'
import { Ask, Field } from '../parts/ask.tsx'
import { Button, IconButton, useBusy } from '../parts/buttons.tsx'
import { draftKey, holdDraft } from '../parts/drafts.ts'
import { TaskLink } from '../tasks/task-link.tsx'
import { useText } from '../text/index.ts'
import { dropComment, idOf, keepComment, type LineComment, useComments } from './comments.ts'

const COMMENT_CHARS = 4000
const NONE: LineComment[] = []

/** It may have been undone since the comment was begun. */
const takesComments = (task?: TaskView) => task?.status === 'completed' || task?.undoable === true

/** A comment on a completed task as a whole. */
export function SendBackControl({ task: { id: taskId, status, subject } }: { task: TaskView }) {
  const t = useText()
  const { act, archived } = useScope()
  const [sent, setSent] = useState(false)
  if (archived || status !== 'completed') return null
  const send = async (text: string) => {
    const done = await act({ type: 'send_back', comments: [{ taskId, text }] })
    setSent(done)
    return done
  }
  return (
    <>
      <Ask
        onOpen={() => setSent(false)}
        label={t.changes.sendBack}
        icon={CornerUpLeft}
        submit={t.changes.sendConfirm}
        topic={{ id: `send-back:${taskId}`, title: `${t.changes.sendBack}: ${subject}`, taskId, tab: 'changes' }}
        onSubmit={(field) => send(field('text'))}
      >
        <Field label={t.changes.wholeTask}>
          <textarea name="text" required maxLength={COMMENT_CHARS} />
        </Field>
        <p className="atp-muted">{t.changes.sendHint}</p>
      </Ask>
      {sent && (
        <output className="atp-toned" data-tone="good">
          {t.changes.sent}
        </output>
      )}
    </>
  )
}

interface Review {
  comments: LineComment[]
  /** Those of them that have text, which all go back together. */
  written: number
  busy: boolean
  send: () => void
}

const ReviewContext = createContext<Review>({ comments: [], written: 0, busy: false, send() {} })
export const useReview = () => useContext(ReviewContext)

function SendButton() {
  const { changes } = useText()
  const { written, busy, send } = useReview()
  return (
    <Button icon={CornerUpLeft} look="primary" aria-disabled={busy || written === 0} aria-busy={busy} onClick={send}>
      {written > 1 ? changes.sendAll(written) : changes.sendBack}
    </Button>
  )
}

interface EditorProps {
  comment: LineComment
  /** It stands under its line, and not in the list of all. */
  inline?: boolean
  /** Gives the focus back to the line. */
  onLeave?: () => void
}

export function CommentEditor({ comment, inline, onLeave }: EditorProps) {
  const t = useText()
  const { teamId } = useScope()
  const { send } = useReview()
  const { at, taskId, text } = comment
  const task = useTasks().get(taskId)
  const owner = task?.owner
  const place = t.changes.place(visible(at.path), at.line)
  const discard = () => {
    onLeave?.()
    dropComment(teamId, comment)
  }
  const onKeyDown = (event: KeyboardEvent) => {
    // An input method uses both keys for itself.
    if (event.nativeEvent.isComposing) return event.stopPropagation()
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) send()
    if (event.key !== 'Escape' || !onLeave) return
    event.stopPropagation()
    if (text.trim()) onLeave()
    else discard()
  }
  return (
    <div className="atp-form atp-comment" role="group" aria-label={place} onKeyDown={onKeyDown}>
      <Field label={inline ? t.changes.commentOn(at.line, at.side === 'before') : place}>
        <textarea
          value={text}
          maxLength={COMMENT_CHARS}
          onChange={({ target }) => keepComment(teamId, { ...comment, text: target.value }, place)}
        />
      </Field>
      <p className="atp-muted">
        {takesComments(task) ? t.changes.goesTo(owner ? t.who(owner) : t.unassigned) : t.changes.taskGone}{' '}
        <TaskLink taskId={taskId} />
      </p>
      <div className="atp-actions">
        {inline && <SendButton />}
        <Button look="quiet" onClick={discard}>
          {t.changes.discard}
        </Button>
      </div>
    </div>
  )
}

interface ReviewProps {
  /** Without it, the comments of the whole team. */
  taskId?: string
  paused: boolean
  children: ReactNode
}

/** Gathers the comments on the diffs inside it. It lists them below, for their lines may be on no page any more. */
export function Reviewing({ taskId, paused, children }: ReviewProps) {
  const t = useText()
  const { act, teamId, archived } = useScope()
  const all = useComments(taskId)
  // An archived team takes no comment, so these are left to the list of unsent text.
  const comments = archived ? NONE : all
  const tasks = useTasks()
  const unsent = comments.filter(({ text }) => text.trim())
  const written = unsent.filter((comment) => takesComments(tasks.get(comment.taskId)))
  const [busy, run] = useBusy()
  const [sent, setSent] = useState(false)
  if (sent && written.length > 0 && !busy) setSent(false)

  const latest = useRef(comments)
  useLayoutEffect(() => {
    latest.current = comments
    const releases = comments.map((comment) => holdDraft(draftKey(teamId, idOf(comment))))
    return () => releases.forEach((release) => release())
  }, [comments, teamId])
  // A form that was opened and left empty is nothing to keep.
  useEffect(
    () => () => {
      for (const comment of latest.current) if (!comment.text.trim()) dropComment(teamId, comment)
    },
    [teamId],
  )

  const send = () => {
    if (written.length === 0) return
    run(async () => {
      if (!(await act({ type: 'send_back', comments: written.map(({ diff: _diff, ...comment }) => comment) }))) return
      for (const comment of written) dropComment(teamId, comment)
      setSent(true)
    })
  }
  return (
    <ReviewContext.Provider value={{ comments, written: written.length, busy, send }}>
      {children}
      {unsent.length > 0 && (
        <details className="atp-box atp-review" data-tone="active">
          <summary className="atp-strong">{t.changes.unsent(unsent.length)}</summary>
          <div className="atp-column">
            {comments.map((comment) => (
              <CommentEditor key={idOf(comment)} comment={comment} />
            ))}
            <p className="atp-muted">{t.changes.sendHint}</p>
            <SendButton />
          </div>
        </details>
      )}
      {sent && (
        <div className="atp-box atp-sent" data-tone={paused ? 'warn' : 'good'} role="status">
          <p className="atp-grow">{t.landing.sentences(t.changes.sent, paused && t.changes.whenResumed)}</p>
          <IconButton icon={X} label={t.dismiss} onClick={() => setSent(false)} />
        </div>
      )}
    </ReviewContext.Provider>
  )
}
