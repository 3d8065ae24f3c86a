import type { PanelClient } from '@agent-team/team-runtime/view'
import { useState } from 'react'
import { useClock, useRequest } from '../data/hooks.ts'
import { isOver } from '../panel/standing.ts'

const LOOK_MS = 2000
/** Teams that cannot be read come first in the list, and must not hide the latest that can. */
const FIRST_TEAMS = { offset: 0, limit: 3, history: true }

/**
 * The live team to show a user who has chosen none. It changes only while the team on screen is `over`, so that no
 * control comes to mean another team's work under the pointer.
 */
export function useLatest(
  client: PanelClient,
  sessionId: string,
  { wanted, over }: { wanted: boolean; over: boolean },
) {
  const [teamId, setTeamId] = useState<string>()
  const free = wanted && (teamId === undefined || over)
  const period = useClock((now) => (free && !document.hidden ? Math.floor(now / LOOK_MS) : 0))
  const { value, error } = useRequest(async () => (free ? client.archive(sessionId, FIRST_TEAMS) : null), period)
  const first = value?.teams.find(({ phase }) => phase !== 'archived')
  if (free && first && first.id !== teamId && (teamId === undefined || !isOver(first))) setTeamId(first.id)
  return { teamId, loaded: value !== undefined || error !== undefined }
}
