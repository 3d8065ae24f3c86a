// An archived team cannot change, so what the user has done to its work since is stored beside it.
import type { Task, Team, TeamStore } from '@agent-team/team-kernel'
import { isGone, isIsolated, landedTasks, union } from '@agent-team/team-kernel/internal'
import { filesOf, workOn } from '../words/results.ts'

/** Holds `<team id>/<act>`, where the act is the id of a task that was undone, or one of those below. */
const ACTS = 'undone.json'
export const PUT_BACK = 'put back'
export const DISMISSED = 'losses dismissed'

const listed = (stored: unknown) => (Array.isArray(stored) ? stored.map(String) : [])

const erasedBy = (tasks: Task[]) => tasks.flatMap((task) => workOn(task)?.erased?.map(({ taskId }) => taskId) ?? [])

const withGone = (task: Task, gone?: 'accepted'): Task =>
  task.landed ? { ...task, landed: { ...task.landed, gone } } : task

/** Only what is frozen has its indexes kept. */
const withTasks = (team: Team, change: (task: Task) => Task): Team =>
  Object.freeze({ ...team, tasks: Object.freeze(team.tasks.map(change)) as Task[] })

function afterPutBack(team: Team): Team {
  const { edited = [], takenOut = [] } = team.captainsEdits ?? {}
  const back = new Set(takenOut.flatMap(({ files }) => files))
  const erased = erasedBy(landedTasks(team))
  const isBack = (task: Task) => !erased.includes(task.id) && filesOf(task).some((path) => back.has(path))
  const captainsEdits = { edited: edited.filter(({ path }) => !back.has(path)), takenOut: [] }
  return withTasks({ ...team, captainsEdits }, (task) => (isBack(task) ? withGone(task) : task))
}

const afterDismissal = (team: Team): Team =>
  withTasks({ ...team, captainsEdits: undefined }, (task) => (isGone(task) ? withGone(task, 'accepted') : task))

function afterUndo(team: Team, undone: Task[]): Team {
  const back = erasedBy(undone)
  // The final checks ran on a tree that is gone.
  return withTasks({ ...team, finalRuns: undefined }, (task) => {
    if (!undone.includes(task)) return back.includes(task.id) ? withGone(task) : task
    return { ...task, landed: undefined, status: 'cancelled', cancelledBy: 'user', reason: { code: 'undone' } }
  })
}

export async function amend(store: TeamStore, teamId: string, act: string): Promise<void> {
  await store.document(ACTS).update((stored) => union(listed(stored), [`${teamId}/${act}`]))
}

export function readAmended(store: TeamStore, teamId: string): Team {
  let team = store.read(teamId)
  if (team.phase !== 'archived' || !isIsolated(team)) return team
  const acts = listed(store.document(ACTS).read())
  const has = (act: string) => acts.includes(`${teamId}/${act}`)
  if (has(PUT_BACK)) team = afterPutBack(team)
  if (has(DISMISSED)) team = afterDismissal(team)
  const undone = team.tasks.filter(({ id }) => has(id))
  return undone.length > 0 ? afterUndo(team, undone) : team
}
