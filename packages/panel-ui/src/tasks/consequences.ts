// What the user should know before they cancel a task, undo it or give it to another.
import type { SeatView, TaskView, TeamView } from '@agent-team/team-runtime/view'
import { dependentsOf, reach, type Shape } from './dependencies.ts'

/** The tasks that cannot start without this one, the nearest first. */
export function dependantsOf(tasks: TaskView[], taskId: string): TaskView[] {
  const waiting: Shape = tasks.map(({ id, status, dependencies }) => [id, status === 'pending' ? dependencies : []])
  const byId = new Map(tasks.map((task) => [task.id, task]))
  return [...reach(taskId, dependentsOf(waiting))].flatMap((id) => byId.get(id) ?? [])
}

/** The tasks with a change in the user's files that build on this one, the nearest first. */
export function landedOn(tasks: TaskView[], taskId: string): TaskView[] {
  const landed = new Map(tasks.filter(({ change }) => change?.order !== undefined).map((task) => [task.id, task]))
  const shape: Shape = tasks.map(({ id, dependencies }) => [id, dependencies])
  return [...reach(taskId, dependentsOf(shape))].flatMap((id) => landed.get(id) ?? [])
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
