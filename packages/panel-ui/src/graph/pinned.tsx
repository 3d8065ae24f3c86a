import type { TaskView } from '@agent-team/team-runtime/view'
import { PinOff } from 'lucide-react'
import { IconButton } from '../parts/buttons.tsx'
import { StatusIcon } from '../parts/marks.tsx'
import { stateName, stateOf, takerName } from '../tasks/state.ts'
import { TaskLink } from '../tasks/task-link.tsx'
import { WhyWaiting } from '../tasks/why-waiting.tsx'
import { useText } from '../text/index.ts'
import type { Trace } from './emphasis.ts'

/** The pinned task in full, whatever the zoom. */
export function Pinned({ task, trace, onUnpin }: { task: TaskView; trace: Trace; onUnpin: () => void }) {
  const t = useText()
  const state = stateOf(task)
  return (
    <section className="atp-pinned" aria-label={t.charts.pinned}>
      <StatusIcon status={state} />
      <div className="atp-grow">
        <TaskLink taskId={task.id} />
        <p className="atp-line atp-muted">
          <span>{task.id}</span>
          <span>{stateName(state, t)}</span>
          <span>{takerName(task, t)}</span>
          <span>{t.charts.traced(trace.upstream.size, trace.downstream.size)}</span>
        </p>
        <WhyWaiting task={task} />
      </div>
      <IconButton icon={PinOff} label={t.charts.unpin} onClick={onUnpin} />
    </section>
  )
}
