import { type TeamRuntime, Views } from '@agent-team/team-runtime'
import { leaderOf, MCP_COMMAND, resumeCommand } from './leaders.ts'
import { optionsFor, type Place } from './workspace.ts'

/** How to get a team going that has more to do and that no process leads. Nothing for any other. */
export function wayOn(runtime: TeamRuntime, teamId: string, place: Place): string | undefined {
  const leader = leaderOf(runtime.store.read(teamId).captainSessionId)
  // Only a run also ends when its team is paused, fails a check or awaits approval.
  const { teams, stranded, leaderless } = new Views(runtime).state({ teamId, anywhere: leader === 'run' }).state
  if (!stranded?.length && (!leaderless || teams[0]?.phase === 'finished')) return undefined
  if (leader === 'run') return `To go on: ${resumeCommand(teamId)}${optionsFor(place)}`
  return leader === 'mcp'
    ? `To go on, start its captain, the agent with ${MCP_COMMAND}.`
    : 'To go on, open its captain’s conversation.'
}
