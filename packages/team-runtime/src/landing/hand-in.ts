import type { Capture, Checkouts } from '@agent-team/git-checkouts'
import type { Task } from '@agent-team/team-kernel'
import { some } from '../words/quote.ts'

/** Past this much of a diff, a checkout's path in it goes unnoticed. */
const SEARCHED_CHARS = 1_000_000

interface HandIn {
  checkouts: Checkouts
  task: Task
  capture: Capture
  directory: string
  /** The member has been asked about this attempt, or has said what to keep. */
  asked: boolean
}

/** Why a member should look at its change again before it is taken. It is asked once what only it can know. */
export async function doubtsAbout({ checkouts, task, capture, directory, asked }: HandIn): Promise<string[]> {
  const { unresolved, ignored, files } = capture
  if (task.readOnly) return []
  if (unresolved.length > 0)
    return [`The conflict in ${some(unresolved, 20)} is not resolved: its markers are still there.`]
  if (asked) return []
  const doubts: string[] = []
  const dropped = ignored.filter(({ built }) => !built || files.length === 0).map(({ path }) => path)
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
