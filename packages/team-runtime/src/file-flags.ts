import { findTask, type Task, type Team } from '@agent-team/team-kernel'
import { type Attempt, derived, inScope, isIsolated, isOpen, lastAttempt } from '@agent-team/team-kernel/internal'

export interface FileFlag {
  /**
   * - `outside_scope`: the task declared `writes`, and this file is not among them.
   * - `shared`: two members changed the file while both were at work.
   * - `left_behind`: the task was cancelled after changing the file.
   * - `discarded`: the task threw away the user's uncommitted work in the file.
   * - `erased`: the task threw away what the tasks `of` had landed in the file.
   * - `unchanged`: the task was to change files, of which this is the first, and changed nothing.
   */
  kind: 'outside_scope' | 'shared' | 'left_behind' | 'discarded' | 'erased' | 'unchanged'
  taskId: string
  path: string
  members: string[]
  of?: string[]
}

/** What a task is known to be meant to change. */
export const filesToChange = ({ writes, expects = [] }: Task): string[] => (writes?.length ? writes : expects)

const ownFlags = derived((task: Task): FileFlag[] => {
  const authors = new Map<string, Set<string>>()
  const snapped = task.attempts.findLast(({ work }) => work)
  const changes = snapped ? [{ ...snapped, files: snapped.work?.files.map(({ path }) => path) }] : task.attempts
  for (const { files = [], member } of changes)
    for (const path of files) authors.set(path, (authors.get(path) ?? new Set<string>()).add(member))
  const [meant] = filesToChange(task)
  if (meant && !task.readOnly && snapped?.outcome === 'completed' && snapped.work?.fileCount === 0)
    return [{ kind: 'unchanged', taskId: task.id, path: meant, members: [snapped.member] }]
  const flags = [...authors].flatMap(([path, members]) => {
    const kinds: FileFlag['kind'][] = []
    if (task.readOnly || (task.writes?.length && !inScope(path, task.writes))) kinds.push('outside_scope')
    if (task.status === 'cancelled') kinds.push('left_behind')
    if (snapped?.work?.discarded?.includes(path)) kinds.push('discarded')
    return kinds.map((kind) => ({ kind, taskId: task.id, path, members: [...members] }))
  })
  const erased = [...Map.groupBy(snapped?.work?.erased ?? [], ({ path }) => path)].map(([path, all]): FileFlag => {
    const of = all.map(({ taskId }) => taskId)
    return { kind: 'erased', taskId: task.id, path, members: snapped ? [snapped.member] : [], of }
  })
  return [...erased, ...flags]
})

type Change = { task: Task; attempt: Attempt }

function sharedFlags(path: string, changes: Change[]): FileFlag[] {
  const clashes = new Map<string, Set<string>>()
  let open: Change[] = []
  for (const change of changes.sort((a, b) => a.attempt.claimedAt - b.attempt.claimedAt)) {
    open = open.filter(({ attempt }) => (attempt.completedAt ?? Infinity) > change.attempt.claimedAt)
    for (const other of open.filter(({ attempt }) => attempt.member !== change.attempt.member))
      for (const { task } of [other, change])
        clashes.set(
          task.id,
          (clashes.get(task.id) ?? new Set<string>()).add(other.attempt.member).add(change.attempt.member),
        )
    open.push(change)
  }
  return [...clashes].map(([taskId, members]) => ({ kind: 'shared', taskId, path, members: [...members] }))
}

const flagsOf = derived((tasks: readonly Task[]): FileFlag[] => {
  const changes = new Map<string, Change[]>()
  for (const task of tasks)
    for (const attempt of task.attempts)
      for (const path of attempt.files ?? [])
        if (!changes.get(path)?.push({ task, attempt })) changes.set(path, [{ task, attempt }])
  return [...tasks.flatMap(ownFlags), ...[...changes].flatMap(([path, each]) => sharedFlags(path, each))]
})

/** Members with checkouts share no file, and only what is in the user's files or on its way there matters. */
const isolatedFlagsOf = derived((tasks: readonly Task[]): FileFlag[] =>
  tasks
    .filter(
      (task) =>
        task.landed ?? ((isOpen(task) || task.status === 'completed') && !task.readOnly && lastAttempt(task)?.work),
    )
    .flatMap(ownFlags),
)

/** What deserves a look among the files that tasks changed. */
export const fileFlags = (team: Team): FileFlag[] => (isIsolated(team) ? isolatedFlagsOf : flagsOf)(team.tasks)

/** Those that the user has not dismissed. */
export const openFlags = (team: Team): FileFlag[] =>
  fileFlags(team).filter(({ taskId }) => !findTask(team, taskId)?.flagsDismissed)

export const flaggedTasks = (team: Team): Set<string> => new Set(openFlags(team).map(({ taskId }) => taskId))
