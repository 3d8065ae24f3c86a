import type { PanelClient, TeamView } from '@agent-team/team-runtime/view'
import { useState } from 'react'
import { useRequest } from '../data/hooks.ts'
import { FinalVerdict } from '../landing/final.tsx'
import { ProgressBar } from '../panel/progress.tsx'
import { TeamPage } from '../panel/team-page.tsx'
import { Banner, Empty, Loaded, Sheet } from '../parts/blocks.tsx'
import { Button } from '../parts/buttons.tsx'
import { useText } from '../text/index.ts'

const PAGE = 10

interface ArchiveProps {
  client: PanelClient
  sessionId: string
  version?: string
  /** The user has undone a task of that team. */
  onChanged: (teamId: string) => Promise<void>
}

/** The workspace's archived teams. Each opens with the same views as a live one. */
export function Archive({ client, sessionId, version, onChanged }: ArchiveProps) {
  const t = useText()
  const [trail, setTrail] = useState<number[]>([])
  const offset = trail.at(-1) ?? 0
  const [chosen, choose] = useState<TeamView>()
  const request = useRequest(() => client.archive(sessionId, { offset, limit: PAGE }), `${offset} ${version}`)
  // A newer team may push it off the page.
  const opened = request.value?.teams.find(({ id }) => id === chosen?.id) ?? chosen
  return (
    <>
      <div className="atp-scroll">
        <Loaded request={request}>
          {({ teams, unreadable, total, next }) => (
            <>
              {total === 0 && <Empty>{t.noArchive}</Empty>}
              {unreadable.map(({ teamId, code }) => (
                <Banner key={teamId} tone="bad">
                  {t.unreadable(teamId, code)}
                </Banner>
              ))}
              {teams.map((team) => (
                <button key={team.id} type="button" className="atp-box" onClick={() => choose(team)}>
                  <span className="atp-line">
                    <span className="atp-strong">{team.name}</span>
                    <span className="atp-muted atp-end">{t.date(team.archivedAt ?? team.updatedAt)}</span>
                  </span>
                  <span className="atp-clamp">{team.goal}</span>
                  <ProgressBar team={team} />
                  <span className="atp-line">
                    <span className="atp-muted">{t.progress(team.progress.done, team.progress.total)}</span>
                    <FinalVerdict team={team} />
                  </span>
                </button>
              ))}
              <div className="atp-actions">
                {offset > 0 && <Button onClick={() => setTrail(trail.slice(0, -1))}>{t.newer}</Button>}
                {next !== undefined && next > offset && (
                  <Button onClick={() => setTrail([...trail, next])}>{t.older}</Button>
                )}
              </div>
            </>
          )}
        </Loaded>
      </div>
      {opened && (
        <Sheet title={opened.name} onBack={() => choose(undefined)}>
          <TeamPage
            team={opened}
            client={client}
            sessionId={sessionId}
            onChanged={() => {
              request.reload()
              return onChanged(opened.id)
            }}
          />
        </Sheet>
      )}
    </>
  )
}
