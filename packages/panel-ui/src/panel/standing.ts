import type { SeatView, TeamView, Wait } from '@agent-team/team-runtime/view'
import type { WhaleAction } from '../artwork/index.ts'
import type { Tone } from '../parts/marks.tsx'
import type { Strings } from '../text/en.ts'

type Headline = keyof Strings['headline']

const LOOKS: Record<Headline, { tone: Tone; action?: WhaleAction }> = {
  good: { tone: 'good', action: 'working' },
  watch: { tone: 'warn', action: 'working' },
  deciding: { tone: 'warn', action: 'thinking' },
  blocked: { tone: 'bad', action: 'reporting' },
  staged: { tone: 'active', action: 'reporting' },
  changes: { tone: 'active', action: 'reporting' },
  revising: { tone: 'active', action: 'thinking' },
  paused: { tone: 'warn', action: 'sleeping' },
  empty: { tone: 'plain' },
  checking: { tone: 'landing', action: 'thinking' },
  finished: { tone: 'good', action: 'celebrating' },
  reservations: { tone: 'warn', action: 'reporting' },
  incomplete: { tone: 'warn', action: 'reporting' },
  stopped: { tone: 'plain', action: 'sleeping' },
  archived: { tone: 'plain', action: 'sleeping' },
}

/** In a list of teams, `tasks` is empty. */
export const hasTasks = ({ counts }: Pick<TeamView, 'counts'>): boolean => Object.values(counts).some(Boolean)

function headlineOf({ phase, approval, ending, counts, health, landing, permissions }: TeamView): Headline {
  if (permissions) return 'blocked'
  if (phase === 'paused' || phase === 'archived') return phase
  if (approval && !approval.returned) return phase === 'staged' ? 'staged' : 'changes'
  if (approval && health.level !== 'blocked') return 'revising'
  const calm = health.level === 'good' || health.level === 'watch'
  if (calm && landing.final === 'running') return 'checking'
  if (calm && ending) return ending
  return !hasTasks({ counts }) && health.level === 'good' ? 'empty' : health.level
}

/** The one line that says how a team is, the same in the panel, its pill and the card. */
export function standingOf(team: TeamView) {
  const headline = headlineOf(team)
  const needsUser =
    ['blocked', 'staged', 'changes'].includes(headline) || (headline === 'paused' && team.pause?.by !== 'user')
  return { headline, needsUser, ...LOOKS[headline] }
}

/** Its end waits for someone's decision, and nobody knows how long that takes. */
export const isHeldUp = ({ phase, health: { level } }: TeamView): boolean =>
  phase === 'paused' || (phase === 'running' && (level === 'blocked' || level === 'deciding'))

export const isOver = ({ phase }: TeamView): boolean => phase === 'finished' || phase === 'archived'

/** Nothing is left for it to do by itself, though its final tree may fail a check. */
export const hasEnded = (team: TeamView): boolean =>
  isOver(team) || (team.landing.final === 'failed' && team.health.level === 'blocked' && !team.captain.inTurn)

type SeatLabel = keyof Strings['seat']

const SEAT_LOOKS: Record<SeatLabel, { tone: Tone; action?: WhaleAction }> = {
  unstarted: { tone: 'plain', action: 'sleeping' },
  idle: { tone: 'plain' },
  starting: { tone: 'active', action: 'sending' },
  working: { tone: 'active', action: 'working' },
  reviewing: { tone: 'review', action: 'thinking' },
  unapproved: { tone: 'active', action: 'sleeping' },
  asking: { tone: 'warn', action: 'reporting' },
  held: { tone: 'warn' },
  permission: { tone: 'bad', action: 'reporting' },
  silent: { tone: 'warn', action: 'thinking' },
  hung: { tone: 'warn' },
  retrying: { tone: 'warn' },
  failed: { tone: 'bad' },
  task_failed: { tone: 'bad' },
  paused: { tone: 'plain', action: 'sleeping' },
  removed: { tone: 'plain', action: 'sleeping' },
}

const WAIT_LABELS: Partial<Record<Wait['kind'], SeatLabel>> = {
  staged: 'unapproved',
  paused: 'paused',
  permission: 'permission',
  retry: 'retrying',
  down: 'failed',
  ended: 'task_failed',
}

function labelOf({ state, wait }: SeatView): SeatLabel {
  if (state !== 'waiting') return state
  if (wait?.kind === 'silent') return wait.tool ? 'hung' : 'silent'
  if (wait?.kind === 'held' && wait.hold === 'question') return 'asking'
  return (wait && WAIT_LABELS[wait.kind]) ?? 'held'
}

/** A seat's badge, and what its whale does. */
export function looksOf(seat: SeatView) {
  const label = labelOf(seat)
  const { tone, action } = SEAT_LOOKS[label]
  return { label, tone, action: label === 'working' && seat.doing?.kind === 'thinking' ? 'thinking' : action }
}
