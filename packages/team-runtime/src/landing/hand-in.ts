import { lastAttempt } from '@agent-team/team-kernel/internal'
import { restoreCommand, unmarkedConflicts } from '../words/changes.ts'
import { some } from '../words/quote.ts'
import { type Handed, lossesIn } from './losses.ts'

/** Past this much of a diff, a checkout's path in it goes unnoticed. */
const SEARCHED_CHARS = 1_000_000

interface HandIn extends Handed {
  directory: string
  /** The member has been asked about this attempt, or has said what to keep. */
  asked: boolean
}

/**
 * Why a member should look at its change again before it is taken. Markers and the loss of uncommitted work hold it up
 * for as long as they last. It is asked once what only it can know.
 */
export async function doubtsAbout(handIn: HandIn): Promise<string[]> {
  const { task, capture, asked } = handIn
  if (task.readOnly) return []
  if (capture.unresolved.length > 0)
    return [`The conflict in ${some(capture.unresolved, 20)} is not resolved: its markers are still there.`]
  const lost = await lossesIn(handIn)
  const doubts = asked ? [] : await questionsAbout(handIn)
  if (lost.length === 0) return doubts
  return [
    `Your change would destroy uncommitted work in ${some(lost, 50)}. Put that back with \`${restoreCommand(capture.from)}\`, and make your own edits to those files again. Only if your task is to throw that work away, name the files or their folder in the field discard (a list of paths).`,
    ...doubts,
  ]
}

async function questionsAbout({ checkouts, task, capture, directory }: HandIn): Promise<string[]> {
  const { ignored, files, untouched = [], rewound } = capture
  const doubts: string[] = []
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
