import type { Concern, TeamView, Wait } from '@agent-team/team-runtime/view'
import { FileText, Play } from 'lucide-react'
import { useClock, useRequest } from '../data/hooks.ts'
import { hasModelChoice, ModelPicker } from '../members/model-picker.tsx'
import { InterruptControl, MessageControl } from '../members/roster.tsx'
import { Paged } from '../parts/blocks.tsx'
import { ActionButton, Button } from '../parts/buttons.tsx'
import { Note, type NoteProps } from '../parts/note.tsx'
import { Prose } from '../parts/prose.tsx'
import { FileFlags } from '../tasks/evidence.tsx'
import { DismissFlagsControl, TaskControls } from '../tasks/task-controls.tsx'
import { TaskLink } from '../tasks/task-link.tsx'
import { useText } from '../text/index.ts'
import { ReasonText, WaitPart } from '../text/reasons.tsx'
import { useScope, useTasks } from './scope.ts'

type Of<Kind> = Extract<Concern, { kind: Kind }>

/** The tasks that a concern is about. */
function Links({ concern: { taskIds, count } }: { concern: Concern }) {
  const t = useText()
  return (
    <>
      {taskIds.map((id) => (
        <TaskLink key={id} taskId={id} />
      ))}
      {count > taskIds.length && <p className="atp-muted">{t.andMore(count - taskIds.length)}</p>}
    </>
  )
}

function WaitNote({ wait, children, ...rest }: Omit<NoteProps, 'title'> & { wait: Wait }) {
  return (
    <Note title={<WaitPart wait={wait} part="title" />} {...rest}>
      <WaitPart wait={wait} part="cause" />
      {children}
    </Note>
  )
}

function DownNote({ concern, team }: { concern: Of<'down'>; team: TeamView }) {
  const t = useText()
  const seat = team.members.find(({ name }) => name === concern.member)
  const { act, client } = useScope()
  const actions = (
    <>
      {team.phase === 'running' && (
        <ActionButton icon={Play} onAct={() => act({ type: 'resume' })}>
          {t.tryAgain}
        </ActionButton>
      )}
      <MessageControl to={concern.member} />
    </>
  )
  return (
    <WaitNote tone="bad" wait={concern} actions={actions}>
      {client.models && (!seat || hasModelChoice(seat)) && (
        <p className="atp-muted">{seat ? t.reviveHint : t.captainHint}</p>
      )}
      {seat && <ModelPicker seat={seat} />}
    </WaitNote>
  )
}

/** Resume tries the same model again, so the time shows that it did. */
function FaultNote({ concern, team, name }: { concern: Of<'paused'>; team: TeamView; name: string }) {
  const t = useText()
  const { client } = useScope()
  const seat = team.members.find((member) => member.name === name && member.state !== 'removed')
  return (
    <Note tone="bad" title={t.pausedFor(t.who(name))}>
      <WaitPart wait={concern} part="cause" />
      <p className="atp-muted" role="status">
        {t.lastTried(t.time(concern.at))}
      </p>
      {client.models && name === team.captain.name && <p className="atp-muted">{t.captainsModelHint}</p>}
      {client.models && seat && hasModelChoice(seat) && <p className="atp-muted">{t.otherModelHint}</p>}
      {seat && <ModelPicker seat={seat} />}
    </Note>
  )
}

/** Its title names the task, so the way to the task is a button. */
function EndNote({ concern, team }: { concern: Of<'ended' | 'follow_up'>; team: TeamView }) {
  const t = useText()
  const { openTask } = useScope()
  const task = useTasks().get(concern.taskId)
  const actions = task && (
    <>
      <TaskControls team={team} task={task} />
      <Button icon={FileText} onClick={() => openTask(task.id)}>
        {concern.kind === 'ended' ? t.details : t.seeReview}
      </Button>
    </>
  )
  return (
    <WaitNote tone={concern.kind === 'ended' ? 'bad' : 'warn'} wait={concern} actions={actions}>
      {concern.kind === 'follow_up' && <Prose text={concern.text} />}
      {concern.count > 0 && <p className="atp-muted">{t.blocks(concern.count)}</p>}
    </WaitNote>
  )
}

function FlaggedTask({ taskId }: { taskId: string }) {
  const { client, sessionId, teamId } = useScope()
  const detail = useRequest(() => client.task(sessionId, teamId, taskId), useTasks().get(taskId)?.updatedAt).value
  return (
    <>
      <TaskLink taskId={taskId} />
      <FileFlags flags={detail?.flags ?? []} />
    </>
  )
}

/** Each concern comes with the controls that would settle it. */
function ConcernNote({ concern, team }: { concern: Concern; team: TeamView }) {
  const t = useText()
  const task = useTasks().get(concern.taskIds[0] ?? '')
  const over = useClock((now) => concern.kind === 'throttled' && concern.until < now)
  const controls = task && <TaskControls team={team} task={task} />
  const links = <Links concern={concern} />
  switch (concern.kind) {
    case 'ended':
    case 'follow_up':
      return <EndNote concern={concern} team={team} />
    case 'down':
      return <DownNote concern={concern} team={team} />
    case 'paused':
      if (team.faultySeat) return <FaultNote concern={concern} team={team} name={team.faultySeat} />
      return (
        <WaitNote tone="warn" wait={concern}>
          {concern.by === 'fault' && (
            <p className="atp-muted" role="status">
              {t.lastTried(t.time(concern.at))}
            </p>
          )}
        </WaitNote>
      )
    case 'held':
      return (
        <WaitNote tone="warn" wait={concern} actions={controls}>
          {links}
          {concern.hold === 'question' && <Prose text={concern.text} />}
          {concern.hold === 'stalled' && concern.text && <p className="atp-clamp">{concern.text}</p>}
        </WaitNote>
      )
    case 'silent':
      return (
        <WaitNote tone="warn" wait={concern} actions={<InterruptControl name={concern.member} />}>
          {links}
          {concern.tool && <p className="atp-muted">{t.hungHint}</p>}
        </WaitNote>
      )
    case 'rejected':
    case 'returned':
    case 'nobody':
    case 'no_reviewer':
      return (
        <WaitNote tone="bad" wait={concern} actions={controls}>
          {links}
        </WaitNote>
      )
    case 'denied':
      return (
        <Note tone="warn" title={t.denied(t.who(concern.member))}>
          <p>{concern.what}</p>
        </Note>
      )
    case 'throttled':
      return over ? null : <Note tone="warn" title={t.throttled(t.time(concern.until), concern.provider)} />
    case 'fallback':
      return (
        <Note tone="warn" title={t.onFallback(t.list(concern.members), concern.model)}>
          {concern.cause && (
            <p>
              <ReasonText reason={concern.cause} />
            </p>
          )}
        </Note>
      )
    case 'budget_low':
      return <Note tone="warn" title={t.budgetLow} />
    case 'files':
      return (
        <Note
          tone="warn"
          title={t.filesFlagged}
          actions={<DismissFlagsControl tasks={team.tasks.filter(({ id }) => concern.taskIds.includes(id))} />}
        >
          {concern.taskIds.map((id) => (
            <FlaggedTask key={id} taskId={id} />
          ))}
          {concern.count > concern.taskIds.length && (
            <p className="atp-muted">{t.andMore(concern.count - concern.taskIds.length)}</p>
          )}
        </Note>
      )
    default:
      return (
        <WaitNote tone="warn" wait={concern}>
          {links}
        </WaitNote>
      )
  }
}

const keyOf = (concern: Concern) =>
  [
    concern.kind,
    'member' in concern && concern.member,
    'provider' in concern && concern.provider,
    'model' in concern && concern.model,
    'taskId' in concern ? concern.taskId : concern.taskIds[0],
  ].join(' ')

export function Concerns({ team }: { team: TeamView }) {
  const t = useText()
  // What awaits approval or permission and a failing final check are shown in full, apart from these.
  const concerns = team.health.concerns.filter(({ kind }) => !['staged', 'permission', 'failing'].includes(kind))
  if (concerns.length === 0) return null
  return (
    <div className="atp-column">
      <Paged items={concerns} size={4}>
        {(concern) => <ConcernNote key={keyOf(concern)} concern={concern} team={team} />}
      </Paged>
      {team.health.more > 0 && <p className="atp-muted">{t.andMore(team.health.more)}</p>}
    </div>
  )
}
