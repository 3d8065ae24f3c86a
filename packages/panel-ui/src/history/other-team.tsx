import type { TeamView } from '@agent-team/team-runtime/view'
import { Anchor, MessageSquare } from 'lucide-react'
import { useTeam } from '../data/use-team.ts'
import type { Place } from '../panel/page.tsx'
import { useScope } from '../panel/scope.ts'
import { TeamPage } from '../panel/team-page.tsx'
import { Ask } from '../parts/ask.tsx'
import { Banner, Empty } from '../parts/blocks.tsx'
import { ActionButton } from '../parts/buttons.tsx'
import { useText } from '../text/index.ts'

interface Owning {
  /** The conversation's live team. */
  present?: TeamView
  onTakenOver: () => void
}

function Ownership({ team, stranded, present, onTakenOver }: Owning & { team: TeamView; stranded?: boolean }) {
  const t = useText()
  const { sessionId, openSeat, takeOver } = useScope()
  // A conversation leads one team at a time, and a member's leads none.
  const isFree = !present || (present.phase === 'finished' && present.captain.sessionId === sessionId)
  const lead = async () => {
    const done = (await takeOver?.()) === true
    if (done) onTakenOver()
    return done
  }
  return (
    <div className="atp-foreign">
      <p>{stranded ? t.window.strandedHint : t.window.elsewhere}</p>
      <div className="atp-actions">
        {openSeat && (
          <ActionButton icon={MessageSquare} onAct={() => openSeat(team.captain)}>
            {t.window.openCaptain}
          </ActionButton>
        )}
        {takeOver && isFree && (
          <Ask
            label={t.window.takeOver}
            icon={Anchor}
            look={stranded ? 'primary' : undefined}
            submit={t.window.takeOverConfirm}
            onSubmit={lead}
          >
            <p>{t.window.takeOverHint}</p>
            {present && <p>{t.window.takeOverArchives(present.name)}</p>}
          </Ask>
        )}
      </div>
    </div>
  )
}

/** A team that is archived, or that another conversation leads. */
export function OtherTeam({ teamId, present, onTakenOver, ...place }: Place & Owning & { teamId: string }) {
  const t = useText()
  const query = { sessionId: place.sessionId, teamId, anywhere: true }
  const { team, loaded, unreadable, stranded, staleSince } = useTeam(place.client, query)
  if (unreadable) return <Banner tone="bad">{t.unreadable(teamId, unreadable.code)}</Banner>
  if (!team) return <Empty>{loaded ? t.window.vanished : t.loading}</Empty>
  return (
    <TeamPage {...place} team={team} staleSince={staleSince} stranded={stranded}>
      {team.phase !== 'archived' && (
        <Ownership team={team} stranded={stranded} present={present} onTakenOver={onTakenOver} />
      )}
    </TeamPage>
  )
}
