import type { TaskView } from '@agent-team/team-runtime/view'
import { useScope, useTasks } from '../panel/scope.ts'
import { useText } from '../text/index.ts'
import { WaitText } from '../text/reasons.tsx'
import { someTitles, stateOf } from './state.ts'

/** A last task may wait for hundreds, which its detail lists. */
const NAMED = 4

/** The whole reason that a task is not moving. In a plan nothing waits yet, so it gives the order instead. */
export function WhyWaiting({ task }: { task: TaskView }) {
  const t = useText()
  const tasks = useTasks()
  const planned = useScope().staged || task.unapproved !== undefined
  const { wait, dependencies } = task
  const titleOf = (id: string) => tasks.get(id)?.subject ?? id
  const named = (ids: string[]) => someTitles(ids.map(titleOf), NAMED, t)
  if (!wait) return null
  const blocked = stateOf(task) === 'blocked'
  if (planned && !blocked)
    return dependencies.length > 0 && <span className="atp-why atp-muted">{t.after(named(dependencies))}</span>
  return (
    <span className={`atp-why ${blocked ? 'atp-toned' : 'atp-muted'}`} data-tone={blocked ? 'bad' : undefined}>
      {wait.kind === 'dependencies' ? t.charts.waitsFor(named(wait.on)) : <WaitText wait={wait} />}
    </span>
  )
}
