import type { TaskView, TeamView } from '@agent-team/team-runtime/view'
import { UserRoundPen } from 'lucide-react'
import { useState } from 'react'
import { useScope } from '../panel/scope.ts'
import { Ask, Field } from '../parts/ask.tsx'
import { useText } from '../text/index.ts'
import { cannotRun, likelyTaker, workersOf } from './consequences.ts'

export function WorkerOptions({ team }: { team: TeamView }) {
  const t = useText()
  return workersOf(team).map((seat) => (
    <option key={seat.name} value={seat.name}>
      {cannotRun(team, seat) ? t.cannotRun(t.who(seat.name)) : t.who(seat.name)}
    </option>
  ))
}

export function ReassignControl({ team, task }: { team: TeamView; task: TaskView }) {
  const t = useText()
  const { act } = useScope()
  // As it was when the form opened, so that the choice does not change under the user's hand.
  const [suggested, setSuggested] = useState<string>()
  const { id: taskId, status, owner = '' } = task
  const handedIn = status === 'in_review' || status === 'landing'
  return (
    <Ask
      label={t.reassign}
      icon={UserRoundPen}
      submit={handedIn ? t.discardAndReassign : t.confirm}
      final={handedIn}
      onOpen={() => setSuggested(likelyTaker(team, task)?.name)}
      onSubmit={(field) => act({ type: 'reassign_task', taskId, assignee: field('assignee') })}
    >
      {handedIn && <p role="alert">{t.reassignDiscards(t.who(owner))}</p>}
      {status === 'in_progress' && <p>{t.reassignStops(t.who(owner))}</p>}
      <Field label={t.reassignField}>
        <select name="assignee" defaultValue={suggested}>
          <WorkerOptions team={team} />
        </select>
      </Field>
    </Ask>
  )
}
