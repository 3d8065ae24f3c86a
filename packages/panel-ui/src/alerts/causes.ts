import type { Concern, TeamView, Wait } from '@agent-team/team-runtime/view'
import { isOver, standingOf } from '../panel/standing.ts'

/** Something that the user may be called for, once for as long as it lasts. */
export interface Cause {
  key: string
  /** It is the user's turn. Until then the captain may yet settle it. */
  due: boolean
  wait?: Wait
}

export const END = 'end'

const HINTS: Concern['kind'][] = ['denied', 'throttled', 'fallback', 'budget_low', 'files', 'retry', 'landing']

function keyOf(concern: Concern): string {
  if (concern.kind === 'permission') return concern.id
  const { kind, member, since, at, taskId } = concern as Concern & Partial<Record<string, string | number>>
  // A pause and a seat's trouble hold up other tasks as time goes by, and are still the same cause.
  const aboutTask = !['paused', 'down', 'staged'].includes(kind)
  return [kind, member, since ?? at, aboutTask && (taskId ?? concern.taskIds[0])].join(' ')
}

export function causesOf(team: TeamView): Cause[] {
  const { needsUser, headline } = standingOf(team)
  const waits = team.health.concerns.filter(({ kind }) => !HINTS.includes(kind) && kind !== 'staged')
  const causes: Cause[] = waits.map((wait) => ({ key: keyOf(wait), due: needsUser, wait: wait as Wait }))
  if (team.approval && !team.approval.returned) causes.unshift({ key: 'approval', due: needsUser })
  // The user knows of an end that they brought about.
  if (isOver(team)) causes.push({ key: END, due: team.pause?.by !== 'user' && headline !== 'deciding' && !needsUser })
  return causes
}
