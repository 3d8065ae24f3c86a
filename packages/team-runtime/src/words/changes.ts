// What models read of changes, checks and landings.
import type { Task, Team } from '@agent-team/team-kernel'
import { findTask } from '@agent-team/team-kernel'
import {
  awaitsFinalChecks,
  CAPTAIN,
  type CheckRun,
  failedFinalCheck,
  forModel,
  isGone,
  isIsolated,
  landedTasks,
  lastAttempt,
  type Seated,
  type TreeChange,
  union,
  type Work,
} from '@agent-team/team-kernel/internal'
import { counted, inline, lines, quote, section, some } from './quote.ts'
import { byline, filesOf, workOn } from './results.ts'
import type { Sources } from './sources.ts'

const DIFF_CHARS = 24_000
const SINCE_CHARS = 12_000

export const checkOutcome = ({ exitCode }: CheckRun): string =>
  exitCode === 0 ? 'passed' : exitCode === undefined ? 'did not finish in time' : `failed with exit code ${exitCode}`

/** One line for a pass, and the end of the output for a failure. */
export function checkLine(run: CheckRun, chars = 3000): string {
  const line = `The check \`${inline(run.command)}\` ${checkOutcome(run)}${run.failedBefore ? ', as it does without this change' : ''}`
  return run.exitCode === 0 || !run.tail.trim()
    ? `${line}.`
    : `${line}:\n${quote(run.tail.slice(-chars).toWellFormed())}`
}

/** The latest run of each command. */
export const latestRuns = (task: Task): CheckRun[] => [
  ...new Map(lastAttempt(task)?.checks?.map((run) => [run.command, run])).values(),
]

const size = ({ fileCount, added, removed }: Work) => `${counted(fileCount, 'file')}, +${added} -${removed}`

export function changeLine(task: Task, most: number): string | false {
  const [work, files] = [workOn(task), filesOf(task)]
  if (!work) return files.length > 0 && `changed ${some(files, most)}`
  if (work.fileCount === 0) return !task.readOnly && 'changed no files'
  const names = `${some(files.slice(0, most), most)}${work.fileCount > most ? ', …' : ''} (${size(work)})`
  return task.landed ? `changed ${names}` : `changed ${names}, which has not landed`
}

export function leftOutLine(task: Task): string | false {
  const { leftOut = [] } = workOn(task) ?? {}
  const outside = leftOut.filter((path) => path.startsWith('../'))
  const ignored = leftOut.filter((path) => !outside.includes(path))
  const parts = [
    outside.length > 0 && `left out, as it is outside the workspace: ${some(outside)}`,
    ignored.length > 0 && `left out, as git ignores it: ${some(ignored)}`,
  ]
  return leftOut.length > 0 && parts.filter(Boolean).join('; ')
}

/** Gives a checkout a snapshot's files. The option makes it work where the workspace is a subfolder. */
export const restoreCommand = (snapshot: string): string => `git --work-tree=. restore --source=${snapshot} -- <paths>`

/** What the checkout holds of conflicts that markers cannot show. */
export function unmarkedConflicts(task: Task, paths: string[]): string {
  const work = task.attempts.slice(0, -1).findLast((attempt) => attempt.work)?.work
  if (!work || paths.length === 0) return ''
  const fileAt = (path: string) => work.files.find((file) => file.path === path)
  const deleted = paths.filter((path) => fileAt(path)?.status === 'deleted')
  const binary = paths.filter((path) => fileAt(path)?.binary && !deleted.includes(path))
  const others = paths.filter((path) => !deleted.includes(path) && !binary.includes(path))
  return lines(
    deleted.length > 0 &&
      `The earlier work deleted ${some(deleted, 20)}, which the other side has changed. Your checkout has their version: delete it again only if that is still right.`,
    binary.length > 0 &&
      `Both sides changed the binary ${some(binary, 20)}, which cannot be merged. Your checkout has the other side's version, unless they deleted it.`,
    others.length > 0 &&
      `The conflict in ${some(others, 20)} has no markers: a side has deleted, moved or replaced the file. \`git status\` shows how your checkout differs from the other side. Decide what is to be there.`,
    deleted.length < paths.length && `\`${restoreCommand(work.to)}\` gives you the earlier work's version.`,
  )
}

/** Why the result has come back to be mended, and what the checkout holds of it. */
export function mendingNotes(team: Team, task: Task): string {
  const previous = task.attempts.slice(0, -1).findLast(({ startedAt }) => startedAt !== undefined)
  const { carried, failedSetup } = lastAttempt(task)?.start ?? {}
  const returned = previous?.outcome === 'returned' ? previous : undefined
  const failed =
    returned?.cause?.code === 'check_failed' ? returned.checks?.findLast(({ exitCode }) => exitCode !== 0) : undefined
  const conflicts = carried?.conflicts ?? []
  const unmarked = carried?.unmarked ?? []
  const marked = conflicts.filter((path) => !unmarked.includes(path))
  const rivals = landedTasks(team).filter(
    (other) => other.updatedAt >= (previous?.claimedAt ?? 0) && filesOf(other).some((path) => conflicts.includes(path)),
  )
  const leftOut = carried && previous?.work?.leftOut
  return lines(
    returned?.cause && `The earlier result did not land. ${inline(forModel(returned.cause), 1000)}`,
    failed && checkLine(failed),
    failed?.failedBefore &&
      'Nothing lands until it passes. If the command is wrong, or the fault is not yours to mend, ask the captain. Never add or weaken a test just to pass.',
    carried && 'Your checkout has the earlier work, merged with the workspace as it is now. `git diff HEAD` shows it.',
    marked.length > 0 &&
      `Resolve the conflict in ${some(marked, 20)}: keep what both sides meant, and remove the markers.`,
    unmarkedConflicts(task, unmarked),
    rivals.length > 0 && `The other side has the work of ${some(rivals.map(byline), 4)}.`,
    leftOut && `It may lack ${some(leftOut)}, which git ignores or which is outside the workspace.`,
    failedSetup &&
      section(
        `The setup command \`${inline(failedSetup.command)}\` ${checkOutcome(failedSetup)}`,
        failedSetup.tail.slice(-1000).toWellFormed() || '(no output)',
      ),
  )
}

async function diffSection({ checkouts }: Sources, heading: string, change: TreeChange, chars: number) {
  const { text = '', cut = false } = (await checkouts?.diff(change, chars)) ?? {}
  return lines(section(heading, text) ?? `${heading}: none.`, cut && '[The diff is cut here.]')
}

/** The rejected change is moved onto the new start first, or colleagues' landed work would show as the author's. */
async function sinceRejection(sources: Sources, task: Task, work: Work): Promise<string | undefined> {
  const reviewed = task.attempts
    .slice(0, -1)
    .findLast(({ id }) => task.reviews.some(({ attemptId }) => attemptId === id))
  const moved = reviewed?.work && (await sources.checkouts?.merge(work.from, reviewed.work))
  if (!moved || !reviewed.work) return undefined
  // The reviewer never saw the markers of a conflict.
  const [from, more] =
    moved.conflicts.length > 0 ? [reviewed.work.to, ', with what others have landed'] : [moved.snapshot, '']
  return diffSection(sources, `Changed since it was last reviewed${more}`, { from, to: work.to }, SINCE_CHARS)
}

/** The diffs that go with a brief: for a reviewer, and for a captain that takes over from a member. */
export async function writeDiffs(sources: Sources, team: Team, { name, seat: { job } }: Seated): Promise<string> {
  const task = job && findTask(team, job.taskId)
  const work = task && !task.readOnly ? workOn(task) : undefined
  if (!task || !work) return ''
  const write = async () => {
    if (job.kind === 'task')
      return name === CAPTAIN && !task.landed && work.fileCount > 0
        ? diffSection(sources, "The earlier work, which is not in the user's files", work, SINCE_CHARS)
        : ''
    const heading = 'The whole change, which your checkout holds (`git diff HEAD`)'
    return lines(await sinceRejection(sources, task, work), await diffSection(sources, heading, work, DIFF_CHARS))
  }
  return write().catch(() => 'The diff could not be read.')
}

/** What the user must run before their own folder has what the landed work depends on. */
export const installCommands = (team: Team): string[] =>
  union(landedTasks(team).flatMap((task) => workOn(task)?.install?.command ?? []))

/** The files that the captain took uncommitted work out of, and the others that it changed while it held no task. */
export function captainsFiles({ captainsEdits }: Team): { takenOut: string[]; outsideTasks: string[] } {
  const takenOut = union(...(captainsEdits?.takenOut ?? []).map(({ files }) => files))
  const edited = captainsEdits?.edited.map(({ path }) => path) ?? []
  return { takenOut, outsideTasks: edited.filter((path) => !takenOut.includes(path)) }
}

/** It has changed the user's files, or in a shared folder may have. */
export const hasWritten = (team: Team): boolean =>
  team.tasks.some((task) => (isIsolated(team) ? task.landed : !task.readOnly && task.status === 'completed'))

/** What was and was not verified of the tree that the team leaves. */
export function finalLines(team: Team): string {
  const failed = failedFinalCheck(team)
  const passed = (team.finalRuns ?? [])
    .filter(({ exitCode }) => exitCode === 0)
    .map(({ command }) => `\`${inline(command, 80)}\``)
  const landed = landedTasks(team).filter((task) => !isGone(task))
  const gone = team.tasks.filter(isGone).map(({ id }) => id)
  const install = installCommands(team)
  const { takenOut, outsideTasks } = captainsFiles(team)
  return lines(
    takenOut.length > 0 &&
      `Your tools took uncommitted work out of ${some(takenOut)}. Tell the user first: the team's panel can put it back.`,
    outsideTasks.length > 0 &&
      `You changed ${some(outsideTasks)} outside any task, so the team's diff, undo and commit leave that out. Say so.`,
    landed.length > 0 && `The changes of ${counted(landed.length, 'task')} are in the user's files, uncommitted.`,
    gone.length > 0 &&
      `The user's files no longer have all that ${some(gone)} changed, as after git stash, git clean or another task's discard. Tell the user first. \`agent-team diff <task>\` still shows each change.`,
    passed.length > 0 && `Passed on the final tree: ${some(passed)}.`,
    awaitsFinalChecks(team) && 'The final tree has yet to be checked.',
    hasWritten(team) &&
      !failed &&
      passed.length === 0 &&
      !awaitsFinalChecks(team) &&
      'Nothing was checked on the final tree: say so.',
    section("You replaced the team's check, which the user should know. It was", team.formerChecks?.join('\n')),
    install.length > 0 &&
      `Files that declare dependencies have changed: tell the user that they may need to run ${some(install)}.`,
  )
}
