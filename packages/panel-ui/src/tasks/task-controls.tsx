import type { TaskView, TeamView } from '@agent-team/team-runtime/view'
import { Ban, BellOff, RefreshCw, RotateCw, ShieldOff, Undo2, UserRoundPen } from 'lucide-react'
import { MessageControl } from '../members/roster.tsx'
import { useScope } from '../panel/scope.ts'
import { Ask, Field } from '../parts/ask.tsx'
import { ActionButton } from '../parts/buttons.tsx'
import { useText } from '../text/index.ts'

export function WorkerOptions({ team: { members, captain } }: { team: TeamView }) {
  const t = useText()
  const workers = members.filter(({ state, role }) => state !== 'removed' && role !== 'commissar')
  return [...workers, captain].map(({ name }) => (
    <option key={name} value={name}>
      {t.who(name)}
    </option>
  ))
}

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

function UndoControl({ task }: { task: TaskView }) {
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

/** The buttons that fit a task as it stands. Put them in an `atp-actions` row. */
export function TaskControls({ team, task }: { team: TeamView; task: TaskView }) {
  const t = useText()
  const { act, archived, staged } = useScope()
  const { id: taskId, status, wait, reviewable, unapproved, dropped } = task
  const keptOut = team.landing.isolation.kind === 'checkouts' && task.owner !== team.captain.name
  if (archived || status === 'completed')
    return (
      <>
        {!archived && <DismissControl task={task} />}
        <UndoControl task={task} />
      </>
    )
  return (
    <>
      {wait?.kind === 'held' && wait.hold === 'question' && wait.member !== team.captain.name && (
        <MessageControl to={wait.member} answer />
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
      {reviewable !== undefined && (
        <Ask
          label={t.waive}
          icon={ShieldOff}
          submit={t.confirm}
          final
          // Mounted afresh for a newer result, so that only the one that the user saw can be waived.
          key={reviewable}
          onSubmit={(field) =>
            act({ type: 'waive_review', taskId, attemptId: reviewable, comment: field('comment') || undefined })
          }
        >
          <Field label={t.waiveField}>
            <input name="comment" />
          </Field>
        </Ask>
      )}
      {!staged && !unapproved && status !== 'cancelled' && (
        <Ask
          label={t.reassign}
          icon={UserRoundPen}
          submit={t.confirm}
          onSubmit={(field) => act({ type: 'reassign_task', taskId, assignee: field('assignee') })}
        >
          <Field label={t.reassignField}>
            <select name="assignee" defaultValue={task.owner}>
              <WorkerOptions team={team} />
            </select>
          </Field>
        </Ask>
      )}
      {status !== 'cancelled' && (
        <Ask
          label={unapproved ? t.drop : t.cancelTask}
          icon={Ban}
          submit={t.confirm}
          final
          onSubmit={() => act({ type: 'revise', cancel: [taskId] })}
        >
          <p>{unapproved ? t.dropHint : keptOut ? t.cancelKeptOut : t.cancelHint}</p>
        </Ask>
      )}
      <DismissControl task={task} />
      <UndoControl task={task} />
    </>
  )
}
