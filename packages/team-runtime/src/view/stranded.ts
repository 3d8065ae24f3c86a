import type { Team } from '@agent-team/team-kernel'
import { awaitsFinalChecks, isFinished } from '@agent-team/team-kernel/internal'
import type { ViewSource } from './source.ts'

/** Its file says that tasks or checks are under way, and no process is there to do them. */
export const hasStrandedWork = (source: ViewSource, team: Team): boolean =>
  (!isFinished(team) || awaitsFinalChecks(team)) && source.isStranded(team)
