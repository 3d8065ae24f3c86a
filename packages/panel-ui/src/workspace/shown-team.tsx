import { useState } from 'react'
import { useTitleMark } from '../alerts/title.ts'
import { useAlert, useAttention } from '../alerts/use-alert.ts'
import type { Feed } from '../data/feed.ts'
import type { TeamState } from '../data/use-team.ts'
import type { Place } from '../panel/page.tsx'
import { isOver } from '../panel/standing.ts'
import { TeamPage } from '../panel/team-page.tsx'
import { Banner, Empty } from '../parts/blocks.tsx'
import type { WorkspacePanelProps } from '../props.ts'
import { useText } from '../text/index.ts'

/** An end stays in the tab's title until the user has seen it, and a need until it is met. */
function useMarkedTitle(shown: Pick<TeamState, 'team' | 'unreadable'>): void {
  const looking = useAttention()
  const { mark, ended } = useAlert(shown, looking)
  const [seen, setSeen] = useState(false)
  if (seen !== (ended && (seen || looking))) setSeen(!seen)
  useTitleMark(seen ? undefined : mark)
}

/** One team, and what is wrong with it or with the host. Mount it afresh for another team. */
export function ShownTeam({ feed, hints, ...place }: Place & Pick<WorkspacePanelProps, 'hints'> & { feed: Feed }) {
  const t = useText()
  const { state, staleSince, failure } = feed
  const [team, unreadable] = [state?.teams[0], state?.unreadable[0]]
  const stranded = Boolean(state?.stranded?.length)
  useMarkedTitle({ team, unreadable })
  return (
    <>
      {staleSince !== undefined && (
        <Banner tone="bad">
          <p>{failure ?? t.unreachable}</p>
          {team && <p>{t.window.stoodAt(t.time(staleSince))}</p>}
        </Banner>
      )}
      {unreadable && (
        <Banner tone="bad">
          <p>{t.unreadable(unreadable.teamId, unreadable.code)}</p>
          <p>{hints.unreadable}</p>
        </Banner>
      )}
      {team && (
        <TeamPage {...place} team={team} staleSince={staleSince} stranded={stranded}>
          {state?.leaderless && !isOver(team) && <Banner tone="warn">{hints.leaderless(team)}</Banner>}
        </TeamPage>
      )}
      {!team && !unreadable && staleSince === undefined && <Empty>{state ? t.window.vanished : t.loading}</Empty>}
    </>
  )
}
