import type { TeamView } from '@agent-team/team-runtime/view'
import { PanelRightOpen } from 'lucide-react'
import type { ReactNode } from 'react'
import { Whale, type WhaleAction } from '../artwork/index.ts'
import { useTeam } from '../data/use-team.ts'
import { FinalVerdict } from '../landing/final.tsx'
import { ProgressBar, TimeLeft } from '../panel/progress.tsx'
import { isOver, looksOf, standingOf } from '../panel/standing.ts'
import { Button } from '../parts/buttons.tsx'
import { Badge } from '../parts/marks.tsx'
import { OPEN_PANEL_EVENT, type OpenPanelDetail, type TeamCardProps } from '../props.ts'
import { TEXT, TextContext, useText } from '../text/index.ts'

const SHOWN_MEMBERS = 8

/** A team at a glance, where the conversation created it. */
export function TeamCard(props: TeamCardProps) {
  const { locale, teamId, name, refused } = props
  const t = TEXT[locale]
  return (
    <TextContext.Provider value={t}>
      {refused ? (
        <RefusedCard {...props} />
      ) : (
        <div className="atp atp-card" lang={locale}>
          {teamId === undefined ? (
            <Head name={name} line={t.creating} action="thinking" />
          ) : (
            <LiveCard {...props} teamId={teamId} />
          )}
        </div>
      )}
    </TextContext.Provider>
  )
}

/** It goes once the conversation has a team, for the captain has then mended its plan, or had made its call twice. */
function RefusedCard({ client, sessionId, locale, name, refusal }: TeamCardProps) {
  const t = useText()
  if (useTeam(client, { sessionId }, 'card').team) return null
  return (
    <div className="atp atp-card" lang={locale}>
      <Head name={name} line={t.refused} badge={<Badge tone="bad">{t.notCreated}</Badge>} />
      {/* The captain is told in English, so other readers unfold it if they wish. */}
      {refusal && (
        <details className="atp-card-refusal" open={locale === 'en'}>
          <summary>{t.whyRefused}</summary>
          <p>{refusal}</p>
        </details>
      )}
    </div>
  )
}

interface HeadProps {
  name?: string
  line: ReactNode
  action?: WhaleAction
  badge?: ReactNode
  children?: ReactNode
}

function Head({ name, line, action, badge, children }: HeadProps) {
  const t = useText()
  return (
    <div className="atp-card-head">
      <Whale role="captain" action={action} size={40} />
      <div className="atp-grow">
        <p className="atp-line">
          <span className="atp-strong">{name ?? t.panel}</span>
          {badge}
        </p>
        <p className="atp-muted atp-card-facts">{line}</p>
      </div>
      {children}
    </div>
  )
}

function LiveCard({ client, sessionId, teamId, name }: TeamCardProps & { teamId: string }) {
  const t = useText()
  const { team, loaded, unreadable, staleSince, unsupported } = useTeam(client, { sessionId, teamId }, 'card')
  const stale = staleSince !== undefined
  if (!team) {
    const absent = stale ? (unsupported ?? t.unreachable) : loaded ? t.gone : t.loading
    return <Head name={name} line={unreadable ? t.unreadable(teamId, unreadable.code) : absent} />
  }
  const { headline, needsUser, tone, action } = standingOf(team)
  const open = () => dispatchEvent(new CustomEvent<OpenPanelDetail>(OPEN_PANEL_EVENT, { detail: { teamId } }))
  return (
    <>
      <Head
        name={team.name}
        action={stale ? undefined : action}
        badge={<Badge tone={stale ? 'warn' : tone}>{stale ? t.staleShort : t.headline[headline]}</Badge>}
        line={
          <>
            {t.progress(team.progress.done, team.progress.total)}
            {headline !== 'checking' && <FinalVerdict team={team} />}
            {team.forecast && team.phase === 'running' && headline !== 'blocked' && !stale && (
              <span>
                {t.timeLeft} <TimeLeft team={team} forecast={team.forecast} />
              </span>
            )}
          </>
        }
      >
        <Button icon={PanelRightOpen} look={needsUser ? 'primary' : undefined} onClick={open}>
          {t.openPanel}
        </Button>
      </Head>
      <ProgressBar team={team} />
      <Crew team={team} />
    </>
  )
}

function Crew({ team }: { team: TeamView }) {
  const t = useText()
  const members = team.members.filter(({ state }) => state !== 'removed')
  return (
    <ul className="atp-crew">
      {members.slice(0, SHOWN_MEMBERS).map((member) => {
        const { label, tone, action } = looksOf(member)
        return (
          <li key={member.name}>
            <Whale role={member.role} action={action} size={28} />
            <span className="atp-clip">{member.name}</span>
            {!isOver(team) && (
              <span className="atp-toned" data-tone={tone}>
                {t.seat[label]}
              </span>
            )}
          </li>
        )
      })}
      {members.length > SHOWN_MEMBERS && <li className="atp-muted">{t.andMore(members.length - SHOWN_MEMBERS)}</li>}
    </ul>
  )
}
