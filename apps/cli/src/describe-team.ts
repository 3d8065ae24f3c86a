import { commissarOf } from '@agent-team/team-kernel/internal'
import type { TeamRuntime } from '@agent-team/team-runtime'

/** The panel explains these words where it shows them. A terminal has only this line. */
const THE_GATE = 'The commissar is the member that reviews. A gated task counts only once it has passed that review.'

export function describeTeam(runtime: TeamRuntime, teamId: string): string {
  const team = runtime.store.read(teamId)
  const hasGate = commissarOf(team) ?? team.tasks.some(({ reviewRequired }) => reviewRequired)
  return runtime.describe(teamId) + (hasGate ? `\n${THE_GATE}` : '')
}
