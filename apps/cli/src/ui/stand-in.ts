import type { Host } from '@agent-team/team-runtime'
import { leaderOf } from '../leaders.ts'
import { NO_HOST } from '../workspace.ts'

/**
 * An action is held against what the team's host can enforce, and that host is in another process. This one answers
 * for it. Without that, no task that has a check could be retried, edited or sent back.
 */
export const STAND_IN: Host = {
  ...NO_HOST,
  cannotRunChecks: (captain) => (leaderOf(captain) === 'mcp' ? 'A team over MCP runs no commands.' : undefined),
  run: () => Promise.reject(new Error('Only the process that leads a team runs its checks.')),
}
