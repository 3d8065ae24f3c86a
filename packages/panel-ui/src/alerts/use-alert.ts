import { waitText } from '@agent-team/team-runtime/text'
import type { TeamView } from '@agent-team/team-runtime/view'
import { useEffect, useSyncExternalStore } from 'react'
import type { TeamState } from '../data/use-team.ts'
import { isOver, standingOf } from '../panel/standing.ts'
import { type Text, useText } from '../text/index.ts'
import { type Cause, causesOf, END } from './causes.ts'
import { notify, takeUntold } from './notifications.tsx'

function watchAttention(changed: () => void) {
  const listening = new AbortController()
  for (const type of ['focus', 'blur', 'visibilitychange'])
    addEventListener(type, changed, { capture: true, signal: listening.signal })
  return () => listening.abort()
}

export const useAttention = (): boolean =>
  useSyncExternalStore(watchAttention, () => !document.hidden && document.hasFocus())

/** An archive's headline would not say how it went. */
function headlineOf(team: TeamView, t: Text): string {
  const { done, total } = team.progress
  return team.phase === 'archived' ? t.progress(done, total) : t.headline[standingOf(team).headline]
}

function detailOf(team: TeamView, { wait, key }: Cause, t: Text): string | undefined {
  if (key === END) return team.landing.final && t.landing.final[team.landing.final]
  return (
    wait && waitText(wait, t.locale, Date.now(), { task: (id) => team.tasks.find((task) => task.id === id)?.subject })
  )
}

/** Notifies a user who is not `looking` of each new cause; a click calls `show`. `mark` is for the tab's title. */
export function useAlert(
  { team, unreadable }: Pick<TeamState, 'team' | 'unreadable'>,
  looking: boolean,
  show?: () => void,
) {
  const t = useText()
  useEffect(() => {
    const [cause] = team ? takeUntold(team.id, causesOf(team)) : []
    if (!team || !cause || looking) return
    const options = { body: detailOf(team, cause, t), tag: `${team.id} ${cause.key}`, lang: t.locale }
    notify(`${headlineOf(team, t)} · ${team.name}`, options, () => show?.())
  }, [team, looking, show, t])

  const isDue = team !== undefined && causesOf(team).some((cause) => cause.due)
  return {
    mark: unreadable ? t.window.damaged : isDue ? headlineOf(team, t) : undefined,
    ended: team !== undefined && isOver(team) && !standingOf(team).needsUser,
  }
}
