import type { TeamView } from '@agent-team/team-runtime/view'
import { useState } from 'react'
import { useClock, useRequest } from '../data/hooks.ts'
import { FinalVerdict } from '../landing/final.tsx'
import { ProgressBar } from '../panel/progress.tsx'
import { useScope } from '../panel/scope.ts'
import { standingOf } from '../panel/standing.ts'
import { Banner, Empty, Loaded } from '../parts/blocks.tsx'
import { Button } from '../parts/buttons.tsx'
import { Badge } from '../parts/marks.tsx'
import { useText } from '../text/index.ts'

const PAGE = 12
const REFRESH_MS = 5000

interface EntryProps {
  team: TeamView
  own: boolean
  stranded: boolean
  onChoose: (team: TeamView) => void
}

function Entry({ team, own, stranded, onChoose }: EntryProps) {
  const t = useText()
  const { headline, tone } = standingOf(team)
  return (
    <button type="button" className="atp-box" onClick={() => onChoose(team)}>
      <span className="atp-line">
        <span className="atp-strong">{team.name}</span>
        <Badge tone={stranded ? 'bad' : tone}>{stranded ? t.window.stranded : t.headline[headline]}</Badge>
        {own && <Badge>{t.window.here}</Badge>}
      </span>
      <span className="atp-clamp">{team.goal}</span>
      <ProgressBar team={team} />
      <span className="atp-line">
        <span className="atp-muted">{t.progress(team.progress.done, team.progress.total)}</span>
        <FinalVerdict team={team} />
        <span className="atp-muted atp-end">{t.date(team.archivedAt ?? team.updatedAt)}</span>
      </span>
    </button>
  )
}

export interface TeamListProps extends Pick<EntryProps, 'onChoose'> {
  presentId?: string
  /** A team's page lies over it, so it need not keep up. */
  covered?: boolean
}

/** Teams with work left, then finished ones, then the archive. */
export function TeamList({ presentId, covered, onChoose }: TeamListProps) {
  const t = useText()
  const { client, sessionId } = useScope()
  const [trail, setTrail] = useState<number[]>([])
  const offset = trail.at(-1) ?? 0
  const period = useClock((now) => !covered && !document.hidden && Math.floor(now / REFRESH_MS))
  const page = { offset, limit: PAGE, history: true }
  const request = useRequest(() => client.archive(sessionId, page), `${offset} ${period}`)
  return (
    <Loaded request={request}>
      {({ teams, unreadable, stranded = [], total, next }) => (
        <>
          {total === 0 && <Empty>{t.window.noTeams}</Empty>}
          {unreadable.map(({ teamId, code }) => (
            <Banner key={teamId} tone="bad">
              {t.unreadable(teamId, code)}
            </Banner>
          ))}
          <div className="atp-history">
            {teams.map((team) => (
              <Entry
                key={team.id}
                team={team}
                own={team.id === presentId}
                stranded={stranded.includes(team.id)}
                onChoose={onChoose}
              />
            ))}
          </div>
          <div className="atp-actions">
            {offset > 0 && <Button onClick={() => setTrail(trail.slice(0, -1))}>{t.newer}</Button>}
            {next !== undefined && next > offset && (
              <Button onClick={() => setTrail([...trail, next])}>{t.older}</Button>
            )}
          </div>
        </>
      )}
    </Loaded>
  )
}
