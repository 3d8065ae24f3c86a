// Which program leads a team, told by its captain's conversation. The panel's page asks too, so this imports nothing.

/** A workspace has one MCP team at a time, known by this captain. So a team led from DSH is never taken for it. */
export const MCP_CAPTAIN = 'mcp-captain'

/** The id of a captain of `agent-team run` names its agent, which a later run needs. */
export const newRunCaptain = (agent: string): string => `run:${agent}:${crypto.randomUUID()}`
export const runAgent = (captainSessionId: string): string | undefined => /^run:([^:]+)/.exec(captainSessionId)?.[1]

export const resumeCommand = (teamId: string): string => `agent-team run --resume ${teamId.slice(0, 8)}`
export const MCP_COMMAND = 'agent-team mcp --as captain'

export function leaderOf(captainSessionId: string): 'run' | 'mcp' | 'other' {
  if (runAgent(captainSessionId)) return 'run'
  return captainSessionId === MCP_CAPTAIN ? 'mcp' : 'other'
}
