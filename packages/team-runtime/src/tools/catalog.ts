import { TeamError } from '@agent-team/team-kernel'
import type { Identity, ToolContext } from '../host.ts'
import { movePaths } from '../landing/paths.ts'
import { Call, type ToolParts } from './call.ts'
import { create, remove } from './create.ts'
import { bestPractices, retroReview } from './lessons.ts'
import { addMember, removeMember, setMode } from './members.ts'
import { createTask, reassignTask, revise } from './planning.ts'
import { captainsStatus, sendMessage, status } from './talk.ts'
import type { Tool, ToolResult, ToolSpec } from './tool.ts'
import { claimTask, reviewTask, updateOwnTask, updateTask } from './work.ts'

const TOOLS: Record<Identity['audience'], Tool[]> = {
  captain: [
    create,
    createTask,
    revise,
    reassignTask,
    claimTask,
    updateOwnTask,
    addMember,
    removeMember,
    setMode,
    sendMessage,
    captainsStatus,
    retroReview,
    bestPractices,
    remove,
  ],
  member: [updateTask, sendMessage, status],
  commissar: [reviewTask, sendMessage, status],
}

/** The same list every time, so that a provider's cache holds. A conversation with no team takes the captain's. */
export const toolsFor = (audience: Identity['audience']): ToolSpec[] =>
  TOOLS[audience].map(({ name, description, parameters }) => ({ name, description, parameters }))

/** A path in a member's checkout means nothing to anyone else, and goes when the team ends. */
function inUsersTerms(args: unknown, { parts, who }: Call): unknown {
  return JSON.parse(JSON.stringify(args ?? {}), (_, value: unknown) =>
    typeof value === 'string' ? movePaths(value, who.directory, parts.directory) : value,
  )
}

export async function callTool(
  parts: ToolParts,
  sessionId: string,
  name: string,
  args: unknown,
  context: ToolContext,
): Promise<ToolResult> {
  const call = new Call(parts, sessionId, context)
  const { audience = 'captain', standing, teamId, isolated } = call.identity ?? {}
  if (standing === 'retired') throw new TeamError('forbidden', 'You are no longer in a team. Stop here.')
  const tool = TOOLS[audience].find((each) => each.name === name)
  if (!tool) {
    const names = TOOLS[audience].map((each) => each.name).join(', ')
    throw new TeamError('forbidden', `The ${audience} cannot call ${name}. Use one of: ${names}.`)
  }
  // Taken first, because archiving forgets it.
  const driver = teamId && audience === 'captain' ? parts.drivers.of(teamId) : undefined
  const { events = [], ...reply } = await tool.run(isolated ? inUsersTerms(args, call) : args, call)
  return {
    endsTurn: false,
    teamId,
    ...reply,
    events: [...new Set([...(driver?.takeEvents() ?? []), ...events])],
  }
}
