import { isTeamError, type Team, TeamError } from '@agent-team/team-kernel'
import { requireTask } from '@agent-team/team-kernel/internal'
import type { TeamRuntime } from '@agent-team/team-runtime'
import type { CommitReport } from '@agent-team/team-runtime/view'
import { chooseChangedTeam, chooseTeamToUndo, titleOf } from './choose-team.ts'
import { print, printError, printFile } from './terminal.ts'
import { checkoutsOf, explain, openTeams, type Place } from './workspace.ts'

export interface ChangesOptions extends Place {
  team?: string
}

/** The user may not have named the team, so a refusal does. */
async function on<T>(runtime: TeamRuntime, team: Team, work: () => Promise<T>): Promise<T> {
  try {
    return await work()
  } catch (cause) {
    if (!isTeamError(cause)) throw cause
    throw new TeamError(cause.code, `Team ${titleOf(team)}: ${explain(cause)}`, { cause })
  } finally {
    await runtime.close()
  }
}

/** Only the patch goes to the standard output. */
export async function diff(taskId: string | undefined, options: ChangesOptions): Promise<void> {
  const runtime = openTeams(options)
  const team = runtime.changes.read(chooseChangedTeam(runtime.store, options.team).id)
  const changes = await on(runtime, team, () => runtime.changes.snapshots(team.id, taskId))
  const checkouts = checkoutsOf(options)
  const patch = Buffer.concat(await Promise.all(changes.map((change) => checkouts.patch(change))))
  printFile(patch)

  const task = taskId === undefined ? undefined : requireTask(team, taskId)
  const of = `${task ? `${task.id} of team` : 'Team'} ${titleOf(team)}`
  if (patch.length === 0) printError(`${of} has no change ${task ? 'on record' : 'in your files'}.`)
  else if (task && !task.landed) printError(`${of} is ${task.status}. This change is not in your files.`)
  else printError(`${of} has this change in your files.`)
  if (changes.length > 1)
    printError(`It is in ${changes.length} parts, and overlaps other edits between them, which git apply will miss.`)
}

export async function undo(taskId: string, options: ChangesOptions): Promise<void> {
  const runtime = openTeams(options)
  const team = chooseTeamToUndo(runtime.store, options.team, taskId)
  await on(runtime, team, () => runtime.changes.undo(team.id, taskId))
  const { id, subject } = requireTask(team, taskId)
  print(`Took ${id} of team ${titleOf(team)} out of your files: ${subject}`)
  print(`The change is kept: agent-team diff ${id} --team ${team.id}`)
}

function outcomeOf({ commit, conflicts }: CommitReport['tasks'][number]): string {
  if (commit) return `committed as ${commit.slice(0, 7)}`
  if (!conflicts) return 'already in HEAD'
  return `left out: it cannot be parted from other edits in ${conflicts.join(', ')}`
}

export async function commit(options: ChangesOptions & { branch?: string }): Promise<void> {
  const runtime = openTeams(options)
  const team = runtime.changes.read(chooseChangedTeam(runtime.store, options.team).id)
  const { branch, tasks } = await on(runtime, team, () => runtime.changes.commit(team.id, options.branch))
  const unfinished = team.tasks.filter(({ id, landed }) => landed && !tasks.some((task) => task.id === id))
  print(`Team ${titleOf(team)}`)
  for (const task of tasks) print(`  ${task.id} ${task.subject}: ${outcomeOf(task)}`)
  for (const { id, subject, status } of unfinished) print(`  ${id} ${subject}: left out: it is ${status}`)
  print(branch ? `Made the branch ${branch} from HEAD.` : 'No branch was made.')
  print('Nothing was pushed or checked out. Your files and index are as they were.')
  if (unfinished.length > 0 || tasks.some(({ conflicts }) => conflicts)) process.exitCode = 1
}
