import { isTeamError, type Team, TeamError } from '@agent-team/team-kernel'
import { finalChecks, landedOn, requireTask } from '@agent-team/team-kernel/internal'
import { type TeamRuntime, Views } from '@agent-team/team-runtime'
import { LANDING_WORDS } from '@agent-team/team-runtime/text'
import type { CommitReport } from '@agent-team/team-runtime/view'
import { chooseChangedTeam, chooseTeamToUndo, titleOf } from './choose-team.ts'
import { print, printError, printFile } from './terminal.ts'
import { wayOn } from './way-on.ts'
import { checkoutsOf, explain, openTeams, optionsFor, type Place } from './workspace.ts'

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
  const chosen = chooseChangedTeam(runtime.store, options.team)
  const { changes, gone } = await on(runtime, chosen, async () => ({
    changes: await runtime.changes.snapshots(chosen.id, taskId),
    gone: (await runtime.changes.gone(chosen.id)).filter((id) => id === (taskId ?? id)),
  }))
  // Read last, for a write that was cut short has been finished.
  const team = runtime.changes.read(chosen.id)
  const checkouts = checkoutsOf(options)
  const patch = Buffer.concat(await Promise.all(changes.map((change) => checkouts.patch(change))))
  printFile(patch)

  const task = taskId === undefined ? undefined : requireTask(team, taskId)
  const of = `${task ? `${task.id} of team` : 'Team'} ${titleOf(team)}`
  if (patch.length === 0) printError(`${of} has no change ${task ? 'on record' : 'in your files'}.`)
  else if (task && !task.landed) printError(`${of} is ${task.status}. This change is not in your files.`)
  else if (gone.length > 0)
    printError(`${of} landed this change, but your files no longer have all of ${gone.join(', ')}.`)
  else printError(`${of} has this change in your files.`)
  if (changes.length > 1)
    printError(`It is in ${changes.length} parts, and overlaps other edits between them, which git apply will miss.`)
}

/** It runs no check: that may take minutes, and only the team's own host knows the sandbox that the user chose for it. */
export async function undo(taskId: string, options: ChangesOptions): Promise<void> {
  const runtime = openTeams(options)
  const team = chooseTeamToUndo(runtime.store, options.team, taskId)
  const files = await on(runtime, team, () => runtime.changes.undo(team.id, taskId))
  const task = requireTask(team, taskId)
  const { id, subject } = task
  print(`Took ${id} of team ${titleOf(team)} out of your files: ${subject}`)
  for (const path of files) print(`  ${path}`)
  const after = runtime.changes.read(team.id)
  const above = landedOn(after, task)
  if (above.length > 0) print('These tasks build on it. They stay in your files, and may no longer be right:')
  for (const other of above) print(`  ${other.id} ${other.subject}`)
  print(`The change is kept: agent-team diff ${id} --team ${team.id}${optionsFor(options)}`)
  if (finalChecks(after).length === 0) return
  print('Your files have not been checked without it.')
  const next = wayOn(runtime, team.id, options)
  if (next) print(next)
}

/** The checks run on the user's files, which may hold more than the branch does. */
function checkedLines(runtime: TeamRuntime, teamId: string, place: Place): string[] {
  const { final = 'not_run' } = new Views(runtime).state({ teamId }).state.teams[0]?.landing ?? {}
  if (final === 'passed')
    return ['The final checks passed on your files, with any edits of your own, and did not run on the branch.']
  const next = wayOn(runtime, teamId, place)
  return [`${LANDING_WORDS.en.final[final]}, so test the branch before you rely on it.`, ...(next ? [next] : [])]
}

function outcomeOf({ commit, conflicts, lacks, ignored }: CommitReport['tasks'][number]): string {
  if (conflicts) return `left out: it cannot be parted from other edits in ${conflicts.join(', ')}`
  if (lacks) return `left out: it builds on ${lacks.join(', ')}`
  const outcome = commit ? `committed as ${commit.slice(0, 7)}` : ignored ? 'no commit' : 'already in HEAD'
  return ignored ? `${outcome}; not committed, as git ignores it: ${ignored.join(', ')}` : outcome
}

export async function commit(options: ChangesOptions & { branch?: string }): Promise<void> {
  const runtime = openTeams(options)
  const chosen = chooseChangedTeam(runtime.store, options.team)
  const { branch, tasks, outsideTasks, gone } = await on(runtime, chosen, () =>
    runtime.changes.commit(chosen.id, options.branch),
  )
  const team = runtime.changes.read(chosen.id)
  const unfinished = team.tasks.filter(({ id, landed }) => landed && !tasks.some((task) => task.id === id))
  print(`Team ${titleOf(team)}`)
  for (const task of tasks) print(`  ${task.id} ${task.subject}: ${outcomeOf(task)}`)
  for (const { id, subject, status } of unfinished) print(`  ${id} ${subject}: left out: it is ${status}`)
  print(branch ? `Made the branch ${branch} from HEAD.` : 'No branch was made.')
  const isPartial = unfinished.length > 0 || tasks.some(({ conflicts, lacks }) => conflicts ?? lacks)
  if (isPartial)
    print('What is left out is still in your files. Commit it with git, together with the edits that it overlaps.')
  if (gone) print(LANDING_WORDS.en.committedGone(gone.join(', ')))
  if (outsideTasks) print(`${LANDING_WORDS.en.outsideTasks}: ${LANDING_WORDS.en.fileList(outsideTasks)}`)
  const rest = chosen.writing
    ? 'A write to your files that was under way is finished.'
    : 'Your files and index are as they were.'
  print(`Nothing was pushed or checked out. ${rest}`)
  if (branch) print(checkedLines(runtime, team.id, options).join('\n'))
  if (isPartial) process.exitCode = 1
}
