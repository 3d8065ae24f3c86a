import type { Task, Team } from '@agent-team/team-kernel'
import { inline } from '@agent-team/team-runtime'
import { reasonText } from '@agent-team/team-runtime/text'

export interface Setback {
  /** The same for as long as it is on record. */
  key: string
  taskId: string
  text: string
}

function ofTask({ id: taskId, attempts, reviews }: Task): Setback[] {
  const found = (key: string, text: string) => ({ key: `${taskId} ${key}`, taskId, text })
  return [
    ...attempts.flatMap(({ id, outcome, cause, checks = [] }) => [
      ...checks
        .filter(({ failedBefore }) => failedBefore)
        .map(({ command }) =>
          found(command, `The check fails without this task too. See that it is right: ${inline(command, 200)}`),
        ),
      ...(outcome === 'returned' && cause ? [found(`${id} returned`, `Not landed. ${reasonText(cause, 'en')}`)] : []),
    ]),
    ...reviews.flatMap(({ verdict, comment = '' }, at) =>
      verdict === 'reject' ? found(`review ${at}`, `Rejected in review: ${comment}`) : [],
    ),
  ]
}

/** The conflicts, failed checks and rejections that a team has met. */
export const setbacksOf = (team: Team): Setback[] => team.tasks.flatMap(ofTask)
