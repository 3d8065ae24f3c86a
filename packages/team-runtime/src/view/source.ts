import type { Estimates, Learning } from '@agent-team/retro-engine'
import type { Board, Limits, Team, TeamStore } from '@agent-team/team-kernel'
import type { Host } from '../host.ts'
import type { Changes } from '../landing/changes.ts'
import type { TeamSettings } from '../settings.ts'
import type { SeatView } from './types.ts'

/** The part of a `TeamRuntime` that views read. None of it starts or changes anything. */
export interface ViewSource {
  readonly store: TeamStore
  readonly changes: Pick<Changes, 'read' | 'files' | 'lines' | 'author'>
  readonly board: Pick<Board, 'text'>
  readonly limits: Limits
  readonly estimates: Estimates
  readonly learning: Learning
  readonly host: Pick<Host, 'currentRoute' | 'models'>
  settings(): TeamSettings
  whoIs(sessionId: string): { teamId: string } | undefined
  isStranded(team: Team): boolean
  doing(sessionId: string): SeatView['doing']
}
