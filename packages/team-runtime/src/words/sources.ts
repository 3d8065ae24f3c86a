import type { Checkouts } from '@agent-team/git-checkouts'
import type { Estimates, Learning } from '@agent-team/retro-engine'
import type { Board, Limits } from '@agent-team/team-kernel'
import type { Clock } from '../host.ts'

/** What wording reads besides the team. None of it locks or changes anything. */
export interface Sources {
  readonly board: Pick<Board, 'text'>
  readonly checkouts: Pick<Checkouts, 'diff' | 'merge'> | undefined
  readonly clock: Pick<Clock, 'now'>
  readonly limits: Limits
  readonly estimates: Estimates
  readonly learning: Pick<Learning, 'facts' | 'forecast' | 'learn' | 'problems' | 'unjudged'>
}
