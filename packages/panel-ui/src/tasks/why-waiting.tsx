import type { TaskView } from '@agent-team/team-runtime/view'
import { useScope, useTasks } from '../panel/scope.ts'
import { useText } from '../text/index.ts'
import { WaitText } from '../text/reasons.tsx'
import { stateOf } from './state.ts'

/** A last task may wait for hundreds, which its detail lists. */
const NAMED = 4

/** The whole reason that a task is not moving. In a plan nothing waits yet, so it gives the order instead. */
export function WhyWaiting({ task }: { task: TaskView }) {
  const t = useText()
  const tasks = useTasks()
  const planned = useScope().staged || task.unapproved !== undefined
  const { wait, dependencies } = task
  const named = (ids: string[]) => {
    const titles = ids.slice(0, NAMED).map((id) => `“${tasks.get(id)?.subject ?? id}”`)
    return t.list(ids.length > NAMED ? [...titles, t.andMore(ids.length - NAMED)] : titles)
  }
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
