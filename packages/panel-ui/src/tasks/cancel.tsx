import type { TaskView, TeamView } from '@agent-team/team-runtime/view'
import { Ban, SkipForward } from 'lucide-react'
import { useScope } from '../panel/scope.ts'
import { Ask } from '../parts/ask.tsx'
import { useText } from '../text/index.ts'
import { dependantsOf } from './consequences.ts'
import { someTitles } from './state.ts'

const NAMED = 3
const WAYS = ['go_on', 'cancel', 'block'] as const
type Way = (typeof WAYS)[number]

interface Props {
  team: TeamView
  task: TaskView
}

/** Names the tasks that wait for this one, and with `ways` asks what becomes of them. */
export function Dependants({ team, task, ways = [] }: Props & { ways?: readonly Way[] }) {
  const t = useText()
  const dependants = dependantsOf(team.tasks, task.id)
  if (dependants.length === 0) return null
  const titles = dependants.map(({ subject }) => subject)
  const warning = t.cannotStartWithout(dependants.length, someTitles(titles, NAMED, t))
  if (ways.length === 0) return <p>{warning}</p>
  return (
    <fieldset className="atp-ways">
      <legend>{warning}</legend>
      {ways.map((way) => (
        <label key={way}>
          <input type="radio" name="dependants" value={way} required defaultChecked={way === 'block'} />
          {t.dependants[way]}
        </label>
      ))}
    </fieldset>
  )
}

function useCancel(taskId: string) {
  const { act } = useScope()
  return (field: (name: string) => string) => {
    const way = field('dependants')
    return act({ type: 'revise', cancel: [taskId], dependants: way === 'go_on' || way === 'cancel' ? way : undefined })
  }
}

export function CancelControl({ team, task }: Props) {
  const t = useText()
  const keptOut = team.landing.isolation.kind === 'checkouts' && task.owner !== team.captain.name
  return (
    <Ask
      label={task.droppable ? t.drop : t.cancelTask}
      icon={Ban}
      submit={t.confirm}
      final
      onSubmit={useCancel(task.id)}
    >
      <p>{task.droppable ? t.dropHint : keptOut ? t.cancelKeptOut : t.cancelHint}</p>
      {!task.droppable && <Dependants team={team} task={task} ways={WAYS} />}
    </Ask>
  )
}

/** The ways on for what is blocked by `task`, which has failed or is cancelled. */
export function UnblockControl({ team, task }: Props) {
  const t = useText()
  return (
    <Ask label={t.unblock} icon={SkipForward} submit={t.confirm} final onSubmit={useCancel(task.id)}>
      <p>{task.status === 'failed' ? t.giveUpFailed(task.subject) : t.staysCancelled(task.subject)}</p>
      <Dependants team={team} task={task} ways={['go_on', 'cancel']} />
    </Ask>
  )
}
