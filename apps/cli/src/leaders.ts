// Which program leads a team, told by its captain's conversation. The panel's page asks too, so this imports nothing.

/** A workspace has one MCP team at a time, known by this captain. So a team led from DSH is never taken for it. */
export const MCP_CAPTAIN = 'mcp-captain'

export function leaderOf(captainSessionId: string): 'run' | 'mcp' | 'other' {
  if (captainSessionId.startsWith('run:')) return 'run'
  return captainSessionId === MCP_CAPTAIN ? 'mcp' : 'other'
}
