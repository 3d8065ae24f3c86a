import type { SeatView, TeamView } from '@agent-team/team-runtime/view'
import { Ellipsis, Hand, MessageSquare } from 'lucide-react'
import { memo, type ReactNode, useState } from 'react'
import { Whale } from '../artwork/index.ts'
import { useScope, useTasks } from '../panel/scope.ts'
import { looksOf } from '../panel/standing.ts'
import { Ask, Field } from '../parts/ask.tsx'
import { ActionButton, IconButton } from '../parts/buttons.tsx'
import { Badge, Elapsed } from '../parts/marks.tsx'
import { useText } from '../text/index.ts'
import { ReasonText } from '../text/reasons.tsx'
import { hasModelChoice, ModelPicker } from './model-picker.tsx'

/** The captain, and under it everyone it delegates to. A newcomer to a team at work is shown with what awaits approval. */
export function Roster({ team }: { team: TeamView }) {
  const apart = team.approval && team.phase !== 'staged'
  return (
    <div>
      <Seat seat={team.captain} captain />
      <Seats seats={team.members.filter(({ unapproved }) => !(apart && unapproved))} tree />
    </div>
  )
}

export function Seats({ seats, tree }: { seats: SeatView[]; tree?: boolean }) {
  return (
    <ul className={tree ? 'atp-tree' : 'atp-list'}>
      {seats.map((seat) => (
        <li key={seat.name} className={tree ? 'atp-seat' : undefined}>
          <Seat seat={seat} />
        </li>
      ))}
    </ul>
  )
}

export function MessageControl({ to }: { to: string }) {
  const t = useText()
  const { act } = useScope()
  const title = t.messageTo(t.who(to))
  return (
    <Ask
      label={t.message}
      icon={MessageSquare}
      submit={t.send}
      topic={{ id: `message ${to}`, title, to }}
      onSubmit={(field) => act({ type: 'send_message', to, content: field('content') })}
    >
      <Field label={title}>
        <textarea name="content" required />
      </Field>
    </Ask>
  )
}

export function InterruptControl({ name }: { name: string }) {
  const { act } = useScope()
  return (
    <ActionButton icon={Hand} onAct={() => act({ type: 'interrupt_member', name })}>
      {useText().interrupt}
    </ActionButton>
  )
}

/** A task's clock is its working time, which stands still during a pause or a question. */
function JobLine({ job, state }: Pick<SeatView, 'state'> & { job: NonNullable<SeatView['job']> }) {
  const task = useTasks().get(job.taskId)
  return (
    <span className="atp-line">
      <span className="atp-clamp">{task?.subject}</span>
      <span className="atp-muted atp-end">
        {job.kind === 'task' && <Elapsed ms={task?.workedMs} since={task?.workingSince} />}
        {state === 'reviewing' && <Elapsed since={job.since} />}
      </span>
    </span>
  )
}

/** A seat that has not started has no conversation, so there is nothing to click. */
function Opener({ seat, children }: { seat: SeatView; children: ReactNode }) {
  const t = useText()
  const { openSeat, sessionId } = useScope()
  if (!seat.sessionId || !openSeat) return <div className="atp-seat-main">{children}</div>
  return (
    <button
      type="button"
      className="atp-seat-main"
      title={t.openConversation}
      aria-current={(seat.sessionId === sessionId && seat.name !== 'captain') || undefined}
      onClick={() => void openSeat(seat)}
    >
      {children}
    </button>
  )
}

const Seat = memo(function Seat({ seat, captain }: { seat: SeatView; captain?: boolean }) {
  const t = useText()
  const { client, archived, staged: planning } = useScope()
  const [expanded, setExpanded] = useState(false)
  const { name, state, agent, route, ownRoute, tools, doing, job, wait } = seat
  const { label, tone, action } = looksOf(seat)
  const staged = planning || seat.unapproved
  const cause = wait && 'cause' in wait ? wait.cause : undefined
  const controllable = !captain && !archived && state !== 'removed'
  const picksModel = controllable && client.models && hasModelChoice(seat)
  const facts = [
    agent && t.onAgent(agent),
    route && [route.model, route.reasoningEffort].filter(Boolean).join(' '),
    ownRoute && t.inPlaceOf(ownRoute.model),
    doing && (doing.tool ?? t.thinking),
    seat.completed > 0 && t.completedTasks(seat.completed),
    seat.unread > 0 && t.unread(seat.unread),
  ].filter(Boolean)
  const role = captain ? undefined : t.roleOf(seat)
  return (
    <>
      <div className="atp-seat-row">
        <Opener seat={seat}>
          <Whale role={seat.role} action={action} size={36} />
          <span className="atp-grow">
            <span className="atp-line">
              <span className="atp-strong atp-clip">{t.who(name)}</span>
              {role?.toLowerCase() !== name.toLowerCase() && <span className="atp-muted atp-clip">{role}</span>}
              <span className="atp-end">
                <Badge tone={tone}>{t.seat[label]}</Badge>
              </span>
            </span>
            {job && <JobLine job={job} state={state} />}
            {cause && (
              <span className="atp-toned atp-clamp" data-tone={tone}>
                <ReasonText reason={cause} />
              </span>
            )}
            {!(staged && picksModel) && <span className="atp-muted atp-clip">{facts.join(' · ')}</span>}
            {tools && <span className="atp-muted atp-clamp">{t.tools(tools)}</span>}
          </span>
        </Opener>
        {!archived && !staged && (
          <IconButton
            icon={Ellipsis}
            label={t.more(t.who(name))}
            aria-expanded={expanded}
            style={controllable ? undefined : { visibility: 'hidden' }}
            onClick={() => setExpanded(!expanded)}
          />
        )}
      </div>
      {(staged ? picksModel : controllable && expanded) && (
        <div className="atp-column atp-seat-controls" tabIndex={-1}>
          <ModelPicker seat={seat} />
          {!staged && (
            <div className="atp-actions">
              <MessageControl to={name} />
              {seat.inTurn && <InterruptControl name={name} />}
            </div>
          )}
        </div>
      )}
    </>
  )
})
