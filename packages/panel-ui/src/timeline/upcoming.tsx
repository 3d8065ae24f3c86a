import type { TaskView } from '@agent-team/team-runtime/view'
import { memo, useMemo } from 'react'
import { useScope, useTasks } from '../panel/scope.ts'
import { Paged, Section } from '../parts/blocks.tsx'
import { StatusIcon, toneOf } from '../parts/marks.tsx'
import { layersOf } from '../tasks/dependencies.ts'
import { stateOf, takerName } from '../tasks/state.ts'
import { useShape } from '../tasks/use-shape.ts'
import { WhyWaiting } from '../tasks/why-waiting.tsx'
import { useText } from '../text/index.ts'
import { queueOf, type Stage } from './queue.ts'

const PAGE = 12

const Slot = memo(function Slot({ task }: { task: TaskView }) {
  const t = useText()
  const { openTask } = useScope()
  const state = stateOf(task)
  const { id, subject, estimate, attempts } = task
  return (
    <li>
      <button
        type="button"
        className="atp-slot"
        data-state={state}
        data-tone={toneOf(state)}
        onClick={() => openTask(id)}
      >
        <span className="atp-line">
          <StatusIcon status={state} size={12} />
          <b>{id}</b>
          <span className="atp-muted">{takerName(task, t)}</span>
          {attempts > 0 && state === 'pending' && <span className="atp-muted">{t.attemptNumber(attempts + 1)}</span>}
          {estimate && state === 'pending' && (
            <span className="atp-muted atp-end">{t.charts.about(t.duration(estimate.ms))}</span>
          )}
        </span>
        <span>{subject}</span>
        {state === 'blocked' && <WhyWaiting task={task} />}
      </button>
    </li>
  )
})

/** What has yet to start. It has an order but no times: who takes what is settled only when a member is free. */
export function Upcoming({ tasks }: { tasks: TaskView[] }) {
  const t = useText()
  const [byId, shape] = [useTasks(), useShape(tasks)]
  const order = useMemo(() => layersOf(shape).flat(), [shape])
  const stages = useMemo(
    () => (Object.entries(queueOf(byId, order)) as [Stage, TaskView[]][]).filter(([, queued]) => queued.length > 0),
    [byId, order],
  )
  if (stages.length === 0) return null
  const count = stages.reduce((sum, [, queued]) => sum + queued.length, 0)
  return (
    <div className="atp-upcoming">
      <h3 className="atp-strong">{`${t.charts.notStarted} · ${count}`}</h3>
      <div className="atp-stages" data-long={count > 4 * PAGE || undefined}>
        {stages.map(([stage, queued]) => (
          <Section key={stage} title={`${t.charts.upcoming[stage]} · ${queued.length}`}>
            <Paged items={queued} size={PAGE}>
              {(task) => <Slot key={task.id} task={task} />}
            </Paged>
          </Section>
        ))}
      </div>
    </div>
  )
}
