import type { Locale } from '@agent-team/panel-ui'
import { findTask, MemoryStore } from '@agent-team/team-kernel'
import { findSeat } from '@agent-team/team-kernel/internal'
import { type Clock, TeamRuntime } from '@agent-team/team-runtime'
import { SimulatedHost, type SimulatedModel } from '@agent-team/team-runtime/testing'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { useEffect } from 'react'
import { MODELS, ROUTE, SETTINGS } from './catalogue.ts'
import { CAPTAIN_SESSION, Desk, type DeskProps } from './desk.tsx'
import { planOf, SCRIPTS } from './scenes/script.ts'

export default { title: 'Live' } satisfies Meta

const clock: Clock = {
  now: () => Date.now(),
  after(ms, callback) {
    const timer = setTimeout(callback, ms)
    return () => clearTimeout(timer)
  },
}

/** A member works for a while and then reports. The commissar rejects each task's first result. */
function simulatedModel(runtime: TeamRuntime, locale: Locale, stepMs: number): SimulatedModel {
  const { done, rejection } = SCRIPTS[locale]
  const usage = { fresh: 2400, cached: 6000, output: 500 }
  return ({ sessionId, who, history }) => {
    const team = runtime.teamOf(sessionId)
    const job = team && findSeat(team, who?.name ?? '')?.seat.job
    const task = job && findTask(team, job.taskId)
    if (!task) return { prose: done, usage }
    if (history.at(-1)?.text !== 'Worked.') {
      const file = job.kind === 'task' ? task.writes?.map((folder) => `${folder}/index.ts`)[0] : undefined
      return { work: { ms: stepMs * (1 + (task.subject.length % 4)), file }, usage }
    }
    const verdict = task.reviews.length > 0 ? { verdict: 'pass' } : { verdict: 'reject', comment: rejection }
    const call =
      job.kind === 'review'
        ? { tool: 'review_task', args: { task_id: task.id, ...verdict } }
        : { tool: 'update_task', args: { task_id: task.id, status: 'completed', output: done } }
    return { calls: [call], usage }
  }
}

async function stage(locale: Locale, stepMs: number) {
  let checks = 0
  const check = () =>
    ++checks === 1 ? { exitCode: 1, output: 'expected 20, received 19' } : { exitCode: 0, output: '9 passed' }
  const host = new SimulatedHost({ clock, stepMs, route: ROUTE, models: MODELS, check })
  const runtime = new TeamRuntime({ store: new MemoryStore(), host, settings: () => SETTINGS })
  host.runtime = runtime
  host.options.model = simulatedModel(runtime, locale, stepMs)
  const { members = [], tasks = [], ...plan } = planOf(locale)
  const { teamId } = await runtime.call(CAPTAIN_SESSION, 'agent_teams_create', {
    ...plan,
    approval: true,
    members: members.map(({ name, role }) => ({ name, role })),
    tasks: tasks.map(({ readOnly, estimatedMs = 0, ...task }) => ({
      ...task,
      read_only: readOnly,
      estimate_ms: (estimatedMs / 60_000) * stepMs,
    })),
  })
  return { runtime, teamId }
}

function LiveDesk(props: DeskProps) {
  const { runtime } = props
  useEffect(() => () => void runtime.close(), [runtime])
  return <Desk {...props} />
}

/** The real kernel, scheduler and runtime, with simulated members. Approve the plan to start it. */
export const Team: StoryObj<{ stepMs: number }> = {
  args: { stepMs: 1500 },
  loaders: [({ globals, args }) => stage(globals.locale, args.stepMs)],
  render: (_args, { loaded: { runtime, teamId }, globals }) => (
    <LiveDesk key={teamId} runtime={runtime} teamId={teamId} locale={globals.locale} />
  ),
}
