// The last lines of a run: what changed, what was verified, what is open, and what the user can do next.
import { type flagNotes, inline, quote } from '@agent-team/team-runtime'
import { LANDING_WORDS, reasonText, waitText } from '@agent-team/team-runtime/text'
import type { CheckRun, FilesView, TaskView, TeamView } from '@agent-team/team-runtime/view'

const SHOWN = { files: 5, tasks: 5, lineChars: 300, tailChars: 1000 }
const WORDS = LANDING_WORDS.en

type Line = string | false | undefined

const listOf = (items: string[], total = items.length, shown = SHOWN.tasks) =>
  items.slice(0, shown).join(', ') + (total > shown ? ` and ${total - shown} more` : '')

const idsOf = (tasks: TaskView[]) => listOf(tasks.map(({ id }) => id))

function changed({ landing }: TeamView, change: FilesView | undefined): Line {
  if (landing.landed === 0 || change?.fileCount === 0) return 'Changed: nothing in your files'
  if (!change) return WORDS.landed(landing.landed)
  const { files, fileCount, added, removed } = change
  const paths = files.map(({ path }) => inline(path, 80))
  return `Changed in your files: ${listOf(paths, fileCount, SHOWN.files)} (+${added} -${removed})`
}

function runLine(run: CheckRun): string {
  const tail = run.tail.slice(-SHOWN.tailChars).toWellFormed().trimEnd()
  return `${WORDS.run(run)}: ${inline(run.command, SHOWN.lineChars)}${tail && `\n${quote(tail)}`}`
}

function verified({ landing: { final, finalRuns, moreRuns } }: TeamView, reviewed: string[]): Line[] {
  const runs = finalRuns.slice(0, SHOWN.tasks)
  const more = moreRuns + finalRuns.length - runs.length
  return [
    final && final !== 'passed' && final !== 'failed' && `${WORDS.final[final]}.`,
    ...runs.map(runLine),
    more > 0 && WORDS.moreRuns(more),
    reviewed.length > 0 && `Passed a review by another agent: ${listOf(reviewed)}`,
  ]
}

function open({ tasks, pause, progress, health }: TeamView): Line[] {
  const { done, total, undone } = progress
  const isLeft = ({ id, status, dropped }: TaskView) => status !== 'completed' && !dropped && !undone?.includes(id)
  const left = done < total ? tasks.filter(isLeft) : []
  const unreviewed = tasks.filter((task) => task.unreviewed && task.status === 'completed')
  const unchanged = tasks.filter((task) => task.unchanged)
  const taskLine = ({ id, subject, status, wait }: TaskView) => {
    const why = wait ? inline(waitText(wait, 'en', Date.now()), SHOWN.lineChars) : status.replace('_', ' ')
    return `Not done: ${id} ${inline(subject, 70)} (${why})`
  }
  return [
    undone && WORDS.undone(undone),
    ...left.slice(0, SHOWN.tasks).map(taskLine),
    left.length > SHOWN.tasks && WORDS.moreRuns(left.length - SHOWN.tasks),
    unchanged.length > 0 && `Done, but changed no files: ${idsOf(unchanged)}`,
    unreviewed.length > 0 && `Not reviewed, though it was to be: ${idsOf(unreviewed)}`,
    ...health.concerns.map(
      (concern) =>
        concern.kind === 'follow_up' &&
        `The review of ${concern.taskIds.join(', ')} left this open: ${inline(concern.text, SHOWN.lineChars)}`,
    ),
    pause && `Paused: ${inline(reasonText(pause.reason, 'en'), SHOWN.lineChars)}`,
  ]
}

const flagLines = (flags: Outcome['flags']): Line[] => [
  ...flags.slice(0, SHOWN.tasks).map(({ taskId, text }) => `Look at ${taskId}: ${text}`),
  flags.length > SHOWN.tasks && WORDS.moreRuns(flags.length - SHOWN.tasks),
]

function nextSteps({ id, landing, tasks }: TeamView, where: string): Line[] {
  const team = `--team ${id.slice(0, 8)}${where}`
  const [first, ...others] = tasks.filter(({ undoable }) => undoable)
  return [
    landing.install.length > 0 && `${WORDS.install}:\n${quote(landing.install.join('\n'))}`,
    `See it:      agent-team diff ${team}`,
    first && `Undo a task: agent-team undo ${others.length > 0 ? '<task>' : first.id} ${team}`,
    `Commit it:   agent-team commit ${team}`,
  ]
}

export interface Outcome {
  team: TeamView
  /** All that it has in the user's files, if that could be read. */
  change: FilesView | undefined
  /** The tasks whose result a reviewer has passed. */
  reviewed: string[]
  flags: ReturnType<typeof flagNotes>
  /** Why the run has failed, and how to go on. */
  missing: string | undefined
  /** The options that lead a command to this workspace. */
  where: string
}

export const summaryOf = ({ team, change, reviewed, flags, missing, where }: Outcome): string =>
  [
    [changed(team, change), ...verified(team, reviewed), ...open(team), ...flagLines(flags)],
    team.landing.landed > 0 ? nextSteps(team, where) : [],
    [missing],
  ]
    .map((lines) => lines.filter(Boolean).join('\n'))
    .filter(Boolean)
    .join('\n\n')
