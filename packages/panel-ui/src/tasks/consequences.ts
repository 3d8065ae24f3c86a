// What the user should know before they cancel a task or give it to another.
import type { SeatView, TaskView, TeamView } from '@agent-team/team-runtime/view'

/** The tasks that cannot start without this one, the nearest first. */
export function dependantsOf(tasks: TaskView[], taskId: string): TaskView[] {
  const links = tasks.flatMap((task) =>
    task.status === 'pending' ? task.dependencies.map((id) => ({ id, task })) : [],
  )
  const waitingFor = Map.groupBy(links, ({ id }) => id)
  const behind = (id: string) => (waitingFor.get(id) ?? []).map(({ task }) => task)
  const found = new Set(behind(taskId))
  for (const { id } of found) for (const task of behind(id)) found.add(task)
  return [...found]
}

export const cannotRun = ({ faultySeat }: TeamView, { name, wait }: SeatView): boolean =>
  wait?.kind === 'down' || name === faultySeat

export const workersOf = ({ members, captain }: TeamView): SeatView[] => [
  ...members.filter(({ state, role }) => state !== 'removed' && role !== 'commissar'),
  captain,
]

/** Who is likeliest to be wanted: another member that can work, best one with the task's role and nothing to do. */
export function likelyTaker(team: TeamView, task: TaskView): SeatView | undefined {
  const drawbacks = (seat: SeatView) =>
    [
      cannotRun(team, seat),
      seat.name === task.owner,
      seat === team.captain,
      seat.wait ?? seat.unapproved,
      task.role && seat.role !== task.role,
      seat.job,
    ]
      .map((drawback) => (drawback ? 1 : 0))
      .join('')
  return workersOf(team).toSorted((a, b) => drawbacks(a).localeCompare(drawbacks(b)))[0]
}
