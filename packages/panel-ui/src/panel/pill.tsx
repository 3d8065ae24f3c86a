import { History } from 'lucide-react'
import { Whale } from '../artwork/index.ts'
import type { TeamState } from '../data/use-team.ts'
import { Badge } from '../parts/marks.tsx'
import { useText } from '../text/index.ts'
import { standingOf } from './standing.ts'

interface PillProps {
  state: TeamState
  focus: boolean
  onOpen: () => void
}

/** A narrow tab at the window's edge, which spells the team's standing out only when the user is needed. */
export function Pill({ state: { team, unreadable, staleSince, hasHistory }, focus, onOpen }: PillProps) {
  const t = useText()
  const button = { className: 'atp atp-pill', lang: t.locale, autoFocus: focus, onClick: onOpen }
  if (unreadable)
    return (
      <button type="button" {...button} aria-label={`${t.openPanel}: ${t.window.damaged}`}>
        <Whale role="captain" size={28} />
        <Badge tone="bad">{t.window.damaged}</Badge>
      </button>
    )
  if (!team)
    return hasHistory ? (
      <button type="button" {...button} title={t.window.openHistory} aria-label={t.window.openHistory} data-history>
        <History size={16} />
      </button>
    ) : null

  const stale = staleSince !== undefined
  const { headline, needsUser, tone, action } = standingOf(team)
  const standing = stale ? t.staleShort : t.headline[headline]
  const label = `${t.openPanel}: ${standing}`
  const urgent = stale || needsUser
  return (
    <button type="button" {...button} title={label}>
      <Whale role="captain" action={stale ? undefined : action} size={28} />
      <span className="atp-hidden">{urgent ? t.openPanel : label}</span>
      <span className="atp-strong">
        {team.progress.done}/{team.progress.total}
      </span>
      {urgent ? <Badge tone={stale ? 'warn' : tone}>{standing}</Badge> : <i data-tone={tone} />}
    </button>
  )
}
