import type { Team } from '@agent-team/team-kernel'
import type { Locale } from '@agent-team/team-kernel/internal'
import { headline } from '../words/status.ts'
import type { ViewSource } from './source.ts'

export function describeTeam(_source: ViewSource, team: Team, _locale: Locale, _storageFault?: string): string {
  return headline(team)
}
