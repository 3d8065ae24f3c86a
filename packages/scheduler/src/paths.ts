import { findTask, type Task, type Team } from '@agent-team/team-kernel'
import { inDependencyOrder, isOpen } from '@agent-team/team-kernel/internal'

/** In milliseconds. */
export type Duration = (task: Task) => number

/** For each open task, the time from its start to the end of the longest chain of work that waits for it. */
export function remainingPaths(team: Pick<Team, 'tasks'>, duration: Duration): Map<string, number> {
  const paths = new Map<string, number>()
  const tails = new Map<string, number>()
  for (const task of inDependencyOrder(team.tasks).toReversed()) {
    if (!isOpen(task)) continue
    const path = duration(task) + (tails.get(task.id) ?? 0)
    paths.set(task.id, path)
    for (const id of task.dependencies) tails.set(id, Math.max(tails.get(id) ?? 0, path))
  }
  return paths
}

/** Ids of the longest chain of open tasks, first to last. */
export function criticalPath(team: Pick<Team, 'tasks'>, duration: Duration): string[] {
  const paths = remainingPaths(team, duration)
  const next = new Map<string | undefined, string>()
  const lengthOf = (id: string | undefined) => (id === undefined ? -1 : (paths.get(id) ?? -1))
  for (const id of [...paths.keys()].reverse())
    for (const before of [undefined, ...(findTask(team, id)?.dependencies ?? [])])
      if (lengthOf(id) > lengthOf(next.get(before))) next.set(before, id)
  const chain: string[] = []
  for (let id = next.get(undefined); id !== undefined; id = next.get(id)) chain.push(id)
  return chain
}
