import type { Capture } from '@agent-team/git-checkouts'
import { lastAttempt, type Work } from '@agent-team/team-kernel/internal'
import { filesToChange } from '../file-flags.ts'
import { restoreCommand, unmarkedConflicts } from '../words/changes.ts'
import { inline, lines, quote, some } from '../words/quote.ts'
import { type Dropped, droppedLines } from './dropped-lines.ts'
import { Edits } from './line-edits.ts'
import { type Handed, isMeant, type Losses, lossesIn } from './losses.ts'

/** Past this much of a diff, a checkout's path in it goes unnoticed. */
const SEARCHED_CHARS = 1_000_000
const SHOWN_CONFLICTS = 8
const SHOWN_LINES = 20
const LISTED_ERASED = 200

interface HandIn extends Handed {
  /** The member has been asked about this attempt, or has said what to keep. */
  asked: boolean
}

/**
 * Why a member should look at its change again before it is taken, and whose work it discards on purpose.
 * Markers and the loss of others' work hold it up for as long as they last. It is asked once what only it can know.
 */
export async function inspect(handIn: HandIn): Promise<{ doubts: string[] } & Pick<Work, 'discarded' | 'erased'>> {
  const { checkouts, team, task, capture, asked } = handIn
  if (task.readOnly) return { doubts: [] }
  if (capture.unresolved.length > 0)
    return { doubts: [`The conflict in ${some(capture.unresolved, 20)} is not resolved: its markers are still there.`] }
  const edits = new Edits(checkouts)
  const losses = await lossesIn(handIn, edits)
  const { unmeant, forbidden, discarded, erased: wholly } = losses
  const dropped: Dropped[] = []
  const all = [...wholly]
  for (const each of await droppedLines(edits, team, task, capture))
    if (each.taskId && isMeant(each.path, handIn)) all.push({ taskId: each.taskId, path: each.path })
    else dropped.push(each)
  const erased = [...new Map(all.map((each) => [`${each.taskId} ${each.path}`, each])).values()].slice(0, LISTED_ERASED)
  const doubts = [
    ...(unmeant.length + forbidden.length > 0 ? [lossDoubt(capture, losses)] : []),
    ...dropped.slice(0, SHOWN_CONFLICTS).map(droppedDoubt),
    ...(asked ? [] : await questionsAbout(handIn)),
  ]
  return { doubts, ...(discarded.length > 0 && { discarded }), ...(erased.length > 0 && { erased }) }
}

const quoted = (missing: string[]) =>
  lines(
    ...missing.slice(0, SHOWN_LINES).map((line) => quote(inline(line, 200))),
    missing.length > SHOWN_LINES && `And ${missing.length - SHOWN_LINES} more.`,
  )

const lossDoubt = ({ from }: Capture, { unmeant, forbidden, files }: Losses) =>
  lines(
    `Your change would destroy uncommitted work in ${some([...forbidden, ...unmeant], 50)}. Put that back with \`${restoreCommand(from)}\`, and make your own edits to those files again.`,
    ...files
      .slice(0, SHOWN_CONFLICTS)
      .flatMap(({ path, lost, back, unread }) => [
        lost.length > 0 && `Gone from ${inline(path)}:\n${quoted(lost)}`,
        back.length > 0 && `Back in ${inline(path)}, though the user had taken it out:\n${quoted(back)}`,
        unread && `${inline(path)} is binary or too large to compare, so any change to it counts.`,
      ]),
    forbidden.length > 0
      ? "It is the user's. If your task cannot be done without throwing it away, ask the captain to name those files in the task."
      : 'Only if your task is to replace or remove that work, name the files or their folder in the field discard (a list of paths). The user is told of that.',
  )

const droppedDoubt = ({ path, lines: missing, taskId }: Dropped) =>
  lines(
    `In mending the conflict in ${inline(path)} you dropped what ${taskId ? `another task (${taskId})` : 'the user'} wrote there:`,
    quoted(missing),
    '`git diff HEAD` shows it as removed. Put it all back.',
    taskId
      ? 'Only if yours takes its place, name the file in the field discard (a list of paths). The user is told of that.'
      : "Where both cannot hold, keep the user's version and say so in your output.",
  )

async function questionsAbout({ checkouts, task, capture, directory }: HandIn): Promise<string[]> {
  const { ignored, files, untouched = [], rewound, stashed } = capture
  const doubts: string[] = []
  if (stashed)
    doubts.push('You have stashed changes, which are no part of your result. `git stash pop` brings them back.')
  else if (files.length === 0 && ignored.length === 0 && filesToChange(task).length > 0)
    doubts.push(
      `Your checkout has no change, though the task is to change ${some(filesToChange(task))}. Make the change there, or say in your output why none is needed.`,
    )
  if (rewound && files.length > 0)
    doubts.push(
      `You moved HEAD away from this task's start. All that differs from that start counts as your change: ${some(
        files.map(({ path }) => path),
        20,
      )}. \`${restoreCommand(capture.from)}\` puts back what you did not mean to change.`,
    )
  const unsettled = lastAttempt(task)?.start?.carried?.unmarked?.filter((path) => untouched.includes(path)) ?? []
  if (unsettled.length > 0)
    doubts.push(
      `You have not touched ${some(unsettled, 20)}. Leave that only if you mean to.`,
      unmarkedConflicts(task, unsettled),
    )
  const left = ignored.filter(({ built }) => !built || files.length === 0).map(({ path }) => path)
  const outside = left.filter((path) => path.startsWith('../'))
  const dropped = left.filter((path) => !path.startsWith('../'))
  if (outside.length > 0)
    doubts.push(
      `You changed ${some(outside, 20)}, which is outside the workspace and cannot reach the user. Do without that, or say in your output what they must change there.`,
    )
  if (dropped.length > 0)
    doubts.push(
      `You changed ${some(dropped, 20)}, which git ignores, so the user would not get that. If any of it is part of your result, name it in the field keep (a list of paths).`,
    )
  const { text = '' } = files.length > 0 ? await checkouts.diff(capture, SEARCHED_CHARS) : {}
  if (text.split('\n').some((line) => line.startsWith('+') && line.includes(directory)))
    doubts.push(
      `Your change names the path of your checkout, which will be deleted. Use a relative path, or the user's own folder: ${checkouts.workspace}`,
    )
  return doubts
}
