// What has changed between two answers of `GET /state`. It runs in both halves, so it imports only types.
import type { StateView, TaskView, TeamView } from '@agent-team/team-runtime/view'

type Field = Exclude<keyof TeamView, 'tasks' | 'criticalPath'>

/** A team as it differs from the one in the same place. Tasks keep their places, and a path is used up from its start. */
interface TeamPatch {
  set: Partial<TeamView>
  unset: Field[]
  taskCount: number
  tasks: Record<number, TaskView>
  /** The critical path is `head`, and then the last `kept` steps of the one before. */
  path: { head: string[]; kept: number }
}

export type StatePatch = Omit<StateView, 'teams'> & { patches: TeamPatch[] }

type Same = (a: unknown, b: unknown) => boolean

function teamPatch(old: Partial<TeamView>, { tasks, criticalPath, ...fields }: TeamView, same: Same): TeamPatch {
  const { tasks: oldTasks = [], criticalPath: oldPath = [], ...oldFields } = old
  let kept = 0
  while (kept < criticalPath.length && criticalPath.at(-1 - kept) === oldPath.at(-1 - kept)) kept++
  return {
    set: Object.fromEntries(Object.entries(fields).filter(([name, value]) => !same(value, old[name as Field]))),
    unset: (Object.keys(oldFields) as Field[]).filter((name) => fields[name] === undefined && old[name] !== undefined),
    taskCount: tasks.length,
    tasks: Object.fromEntries([...tasks.entries()].filter(([at, task]) => !same(task, oldTasks[at]))),
    path: { head: criticalPath.slice(0, criticalPath.length - kept), kept },
  }
}

export const patchBetween = (old: StateView, { teams, ...rest }: StateView, same: Same): StatePatch => ({
  ...rest,
  patches: teams.map((team, at) => teamPatch(old.teams[at] ?? {}, team, same)),
})

/** What has not changed stays the same object, so that it is not drawn again. */
export function applyPatch(old: StateView, { patches, ...rest }: StatePatch): StateView {
  const teams = patches.map(({ set, unset, taskCount, tasks, path: { head, kept } }, at) => {
    const before = old.teams[at]
    const oldPath = before?.criticalPath ?? []
    const team = {
      ...before,
      ...set,
      tasks: Array.from({ length: taskCount }, (_, place) => tasks[place] ?? before?.tasks[place]),
      criticalPath: [...head, ...oldPath.slice(oldPath.length - kept)],
    }
    for (const name of unset) delete team[name]
    return team as TeamView
  })
  return { ...rest, teams }
}

const KEPT_STATES = 8

/** The latest states that were sent or received, by ETag. */
export class RecentStates extends Map<string, StateView> {
  override set(etag: string, state: StateView): this {
    this.delete(etag)
    for (const oldest of this.keys()) if (this.size >= KEPT_STATES) this.delete(oldest)
    return super.set(etag, state)
  }
}
