import type { TeamView } from '@agent-team/team-runtime/view'
import type { ReactNode } from 'react'
import { Whale } from '../artwork/index.ts'
import { FinalVerdict } from '../landing/final.tsx'
import { isOpen } from '../tasks/state.ts'
import { type Text, useText } from '../text/index.ts'
import { TeamControls } from './controls.tsx'
import { ProgressBar, TimeLeft } from './progress.tsx'
import { hasEnded, isHeldUp, standingOf } from './standing.ts'
import { Unsent } from './unsent.tsx'

function Figure({ label, note, children }: { label: string; note?: string | false; children: ReactNode }) {
  return (
    <div>
      <dt>{label}</dt>
      <dd className="atp-figure">{children}</dd>
      {note && <dd className="atp-muted">{note}</dd>}
    </div>
  )
}

function timeNote(team: TeamView, t: Text): string | false {
  const { forecast, tasks } = team
  // With no task open, as during the final checks, there is nothing to forecast.
  if (!forecast) return tasks.some(isOpen) && t.noForecastYet
  return isHeldUp(team) ? t.onceMoving(t.range(forecast.lowMs, forecast.highMs)) : !forecast.calibrated && t.roughGuess
}

/**
 * The five-second view: how the team is, how far along, when it ends and what it costs. `doubt` takes the headline's
 * place when what is on record may not be what goes on.
 */
export function Summary({ team, doubt }: { team: TeamView; doubt?: string }) {
  const stale = doubt !== undefined
  const t = useText()
  const { headline, tone, action } = standingOf(team)
  const { progress, forecast, budget, moneyBudget, cost, usage, unmetered, startedAt, endedAt = team.updatedAt } = team
  const staged = team.phase === 'staged'
  const atWork = team.members.filter(({ state }) => state === 'working' || state === 'reviewing').length
  const ofBudget = budget && t.ofBudget(t.amount(budget.tokens))
  const counted = usage.fresh + usage.output + (budget ? 0 : usage.cached)
  const tokens = [t.inTokens(t.count(counted, unmetered)), ofBudget].filter(Boolean).join(' ')
  const costNote = cost && moneyBudget ? t.ofBudget(t.money({ amount: moneyBudget, currency: cost.currency })) : tokens
  const unknownNote = unmetered && (counted > 0 ? t.partOnly : t.notReported)
  const title = doubt ?? t.headline[headline]
  const toCome = forecast?.tokens
  return (
    // It takes the focus from a control that has done its work and gone.
    <div className="atp-summary" data-tone={stale ? 'warn' : tone} role="group" aria-label={title} tabIndex={-1}>
      <div className="atp-standing">
        <Whale role="captain" action={stale ? undefined : action} size={48} />
        <div>
          <output className="atp-headline">{title}</output>
          <p className="atp-muted atp-clamp" title={team.goal}>
            {team.goal}
          </p>
        </div>
      </div>
      <div className="atp-column">
        <ProgressBar team={team} />
        {headline !== 'checking' && <FinalVerdict team={team} />}
      </div>
      <dl className="atp-figures">
        {staged ? (
          <Figure label={t.tabs.tasks}>{progress.total}</Figure>
        ) : (
          <Figure
            label={t.done}
            note={!stale && atWork > 0 ? t.atWork(atWork) : progress.undone && t.landing.undone(progress.undone)}
          >
            {progress.done}
            <span className="atp-muted"> / {progress.total}</span>
          </Figure>
        )}
        {hasEnded(team) ? (
          <Figure label={t.took}>{startedAt === undefined ? '–' : t.duration(endedAt - startedAt)}</Figure>
        ) : (
          <Figure label={staged ? t.expected : t.timeLeft} note={!stale && timeNote(team, t)}>
            {forecast && !stale ? <TimeLeft team={team} forecast={forecast} /> : '–'}
          </Figure>
        )}
        {staged ? (
          <Figure label={t.expectedTokens} note={unknownNote ?? (toCome === undefined ? t.littleHistory : ofBudget)}>
            {toCome === undefined ? (unmetered ? t.count(0, true) : '–') : t.amount(toCome)}
          </Figure>
        ) : cost ? (
          <Figure label={t.cost} note={unknownNote ?? costNote}>
            {t.money(cost)}
          </Figure>
        ) : (
          <Figure
            label={t.tokens}
            note={ofBudget ?? unknownNote ?? (toCome !== undefined && t.toCome(t.amount(toCome)))}
          >
            {t.count(usage.fresh + usage.output, unmetered)}
          </Figure>
        )}
      </dl>
      <TeamControls team={team} />
      <Unsent team={team} />
    </div>
  )
}
