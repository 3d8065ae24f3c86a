// These catch mistakes. They are no boundary: a shell command can always spell a path some other way.
import { readOnlyRefusal } from '@agent-team/team-runtime'
import { counterparts, placeIn, realPath } from '@agent-team/team-runtime/node'
import type { Conversation } from '../conversation/conversation.ts'
import { textArgument, writesFile } from '../dsh/file-tools.ts'
import { SHELLS } from '../dsh/shell.ts'
import type { ToolCall } from '../dsh/types.ts'
import { COMMAND, ROUTE_PREFIX, TOKEN_HEADER } from '../wire.ts'
import type { Target } from './targets.ts'

/** Refuses a call that is aimed at one of `folders`, by whatever relative path or link. */
export function privateFolderRefusal(folders: string[], targets: Target[]): string | undefined {
  const aimedAt = (folder: string) => targets.some(({ path, loose }) => !loose && placeIn(folder, path) !== undefined)
  return folders.map(realPath).some(aimedAt)
    ? "That path is in the team's own state, which only the team's tools read and change. Use agent_teams_status."
    : undefined
}

/** Refuses a member with a checkout the user's tree. Reading is refused too: it would show other code than its own. */
export function userTreeRefusal(workspace: string, checkout: string, targets: Target[]): string | undefined {
  const inCheckout = counterparts(workspace, checkout)
  for (const { path } of targets) {
    const own = inCheckout(path)
    if (own)
      return (
        `${JSON.stringify(path)} is in the user's tree, which you leave alone, so none of this call was run. You have a checkout of your own: ` +
        `use ${JSON.stringify(own)}, or a relative path.`
      )
  }
  return undefined
}

/** Without one of these, a command that names a route only searches for it or writes about it. */
const REACHES_OUT = /\b(https?|curl|wget|fetch|localhost|127\.0\.0\.1|DSH_WEB_URL|invoke-\w+|iwr|irm)\b/i
const ROUTES = new RegExp(`${ROUTE_PREFIX}\\b|${TOKEN_HEADER}`, 'i')
/** What the `agent-team` command does as the user, to a team's pause, its end or its grants. */
const AS_USER =
  /(^|[\n;&|(]|\b(npx|dlx|exec)( -\S+)*)\s*([^\s;&|(]*\/)?(agent-team|@agent-team\/cli)\s+(resume|archive|ui|mcp|agents\s+allow)\b/

/** Where DSH has no login, whoever reaches the panel's routes acts as the user. */
export function userControlsRefusal(call: ToolCall): string | undefined {
  const field = SHELLS.includes(call.name) ? 'command' : call.name === 'run_code' ? 'code' : 'url'
  const text = textArgument(call, field) ?? ''
  const givesCommand = text.includes('/api/') && text.includes(`/${COMMAND} `)
  return AS_USER.test(text) || (REACHES_OUT.test(text) && (ROUTES.test(text) || givesCommand))
    ? "That would use the user's own controls of the team, so none of this call was run. Approvals, waivers, pauses, " +
        'budgets and settings are theirs alone. Say what you need from them, and do not look for another way.'
    : undefined
}

/** A member that could not be given the user's present permission does nothing under its earlier one. */
export function permissionRefusal({ processes }: Conversation): string | undefined {
  return processes?.outdated
    ? 'The user has changed the permission, and it does not apply to you yet. Call again.'
    : undefined
}

export function writeRefusal(conversation: Conversation, call: ToolCall): string | undefined {
  // Read-only work needs the shell to run tests. A halted captain has no work, and could go on with its task through it.
  const getsWorkDone = SHELLS.includes(call.name) || /^(subagent|workflow|ralph|spawn_agent)/.test(call.name)
  const who = writesFile(call) || getsWorkDone ? conversation.identity : undefined
  return who?.readOnly && (writesFile(call) || who.audience === 'captain') ? readOnlyRefusal(who) : undefined
}
