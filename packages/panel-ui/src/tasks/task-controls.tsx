import type { TaskView, TeamView, Wait } from '@agent-team/team-runtime/view'
import { BellOff, MessageSquare, RefreshCw, RotateCw, ShieldOff, Undo2 } from 'lucide-react'
import { useScope, useTasks } from '../panel/scope.ts'
import { Ask, Field } from '../parts/ask.tsx'
import { ActionButton } from '../parts/buttons.tsx'
import { useText } from '../text/index.ts'
import { CancelControl, Dependants, UnblockControl } from './cancel.tsx'
import { landedOn } from './consequences.ts'
import { ReassignControl } from './reassign.tsx'
import { isOpen, someTitles } from './state.ts'

const QUOTED_CHARS = 80
const NAMED_TASKS = 8

/** Whether it has come to a stop that another try could end. */
function canRetry({ status, wait }: TaskView, team: TeamView): boolean {
  if (status === 'failed' || status === 'cancelled' || wait?.kind === 'rejected' || wait?.kind === 'returned')
    return true
  if (wait?.kind === 'held') return wait.hold !== 'question'
  if (wait?.kind === 'retry') return status === 'pending'
  return (
    (wait?.kind === 'nobody' || wait?.kind === 'no_reviewer') && team.members.some(({ wait }) => wait?.kind === 'down')
  )
}

/** Its result is held up by a check or a conflict, which the user may have mended. */
function canRecheck({ returned, unapproved, wait }: TaskView): boolean {
  if (wait?.kind === 'landing') return wait.step === 'parked'
  if (wait?.kind === 'held') return wait.hold === 'check'
  return returned === true && !unapproved && wait?.kind !== 'dependencies' && wait?.kind !== 'blocked'
}

function LandedOn({ team, task }: { team: TeamView; task: TaskView }) {
  const t = useText()
  const titles = landedOn(team.tasks, task.id).map(({ subject }) => subject)
  return titles.length > 0 && <p>{t.landedOnIt(someTitles(titles, NAMED_TASKS, t))}</p>
}

function UndoControl({ team, task }: { team: TeamView; task: TaskView }) {
  const t = useText()
  const { act } = useScope()
  if (!task.undoable) return null
  return (
    <Ask
      label={t.undo}
      icon={Undo2}
      submit={t.undoConfirm}
      final
      onSubmit={() => act({ type: 'undo', taskId: task.id })}
    >
      <p>{t.undoHint}</p>
      <LandedOn team={team} task={task} />
      <Dependants team={team} task={task} />
    </Ask>
  )
}

function DismissControl({ task }: { task: TaskView }) {
  const t = useText()
  const { act } = useScope()
  if (!task.finding && !task.unreviewed) return null
  return (
    <Ask
      label={t.dismissPoint}
      icon={BellOff}
      submit={t.confirm}
      final
      onSubmit={() => act({ type: 'dismiss', taskId: task.id })}
    >
      <p>{task.finding ? t.dismissFinding : t.dismissReview}</p>
    </Ask>
  )
}

/** A task that is still open may yet change its files, so its flags stay. */
export function DismissFlagsControl({ tasks }: { tasks: TaskView[] }) {
  const t = useText()
  const { act, archived } = useScope()
  const ended = tasks.filter((task) => task.flagged && !isOpen(task))
  if (archived || ended.length === 0) return null
  async function dismiss(): Promise<boolean> {
    for (const { id } of ended) if (!(await act({ type: 'dismiss', taskId: id, flags: true }))) return false
    return true
  }
  return (
    <Ask label={t.dismissFlags} icon={BellOff} submit={t.confirm} onSubmit={dismiss}>
      <p>{t.dismissFlagsHint}</p>
    </Ask>
  )
}

function AnswerControl({ taskId, question }: { taskId: string; question: Extract<Wait, { kind: 'held' }> }) {
  const t = useText()
  const { act } = useScope()
  const { member: to, since: askedAt, text } = question
  const asked = text.length > QUOTED_CHARS ? `${text.slice(0, QUOTED_CHARS).toWellFormed()}…` : text
  return (
    <Ask
      label={t.answer}
      icon={MessageSquare}
      look="primary"
      submit={t.send}
      topic={{ id: `answer ${to} ${askedAt}`, title: t.answerTo(asked), taskId, to }}
      onSubmit={(field) => act({ type: 'send_message', to, content: field('content'), askedAt })}
    >
      <Field label={t.answerField}>
        <textarea name="content" required />
      </Field>
    </Ask>
  )
}

function WaiveControl({ task: { id: taskId, subject, reviewable: attemptId, rework } }: { task: TaskView }) {
  const t = useText()
  const { act } = useScope()
  if (attemptId === undefined) return null
  return (
    <Ask
      label={t.waive}
      icon={ShieldOff}
      submit={t.confirm}
      final
      // A newer result has another form, so that only the one that the user saw can be waived.
      topic={{ id: `waive ${attemptId}`, title: t.about(t.waive, subject), taskId }}
      onSubmit={(field) => act({ type: 'waive_review', taskId, attemptId, comment: field('comment') || undefined })}
    >
      <p>{t.waiveHint[rework ?? 'result']}</p>
      <Field label={t.waiveField}>
        <input name="comment" />
      </Field>
    </Ask>
  )
}

/** The buttons that fit a task as it stands. Put them in an `atp-actions` row. */
export function TaskControls({ team, task }: { team: TeamView; task: TaskView }) {
  const t = useText()
  const { act, archived, staged } = useScope()
  const { id: taskId, status, wait, unapproved, dropped } = task
  const blocker = useTasks().get(wait?.kind === 'blocked' ? wait.by : '')
  const blocks =
    (status === 'failed' || status === 'cancelled') &&
    team.tasks.some((other) => other.status === 'pending' && other.dependencies.includes(taskId))
  if (archived || status === 'completed')
    return (
      <>
        {!archived && <DismissControl task={task} />}
        <DismissFlagsControl tasks={[task]} />
        <UndoControl team={team} task={task} />
      </>
    )
  return (
    <>
      {wait?.kind === 'held' && wait.hold === 'question' && wait.member !== team.captain.name && (
        <AnswerControl taskId={taskId} question={wait} />
      )}
      {canRetry(task, team) && (
        <ActionButton
          icon={dropped ? Undo2 : RotateCw}
          look="primary"
          onAct={() => act({ type: 'retry_task', taskId })}
        >
          {dropped ? t.restore : wait?.kind === 'held' ? t.goOn : t.retry}
        </ActionButton>
      )}
      {canRecheck(task) && (
        <ActionButton icon={RefreshCw} onAct={() => act({ type: 'recheck', taskId })}>
          {t.recheck}
        </ActionButton>
      )}
      {(blocker ?? blocks) && <UnblockControl key={blocker?.id} team={team} task={blocker ?? task} />}
      <WaiveControl task={task} />
      {!staged && !unapproved && status !== 'cancelled' && <ReassignControl team={team} task={task} />}
      {status !== 'cancelled' && <CancelControl team={team} task={task} />}
      <DismissControl task={task} />
      <DismissFlagsControl tasks={[task]} />
      <UndoControl team={team} task={task} />
    </>
  )
}
