// These catch mistakes. They are no boundary: a shell command can always spell a path some other way.
import { resolve } from 'node:path'
import { readOnlyRefusal } from '@agent-team/team-runtime'
import type { Conversation } from '../conversation/conversation.ts'
import { patchedPaths, pathOf, placeIn, realPath, textArgument, writesFile } from '../dsh/file-tools.ts'
import { SHELLS } from '../dsh/shell.ts'
import type { ToolCall } from '../dsh/types.ts'

const MAX_PATH = 1024

function pathsIn(call: ToolCall): string[] {
  if (call.name === 'glob') return [textArgument(call, 'pattern') ?? '']
  if (!SHELLS.includes(call.name)) return patchedPaths(call)
  // A word with a wildcard is mostly there to leave a folder out of a search.
  const words = new Set(textArgument(call, 'command')?.split(/[\s'"<>|;&()]+/))
  return [...words].filter((word) => word.length <= MAX_PATH && /^[^*=]*[/\\][^*=]*$/.test(word))
}

/** Refuses a call that is aimed at one of `folders`, by whatever relative path or link. */
export function privateFolderRefusal(directory: string, folders: string[], call: ToolCall): string | undefined {
  const base = resolve(directory, pathOf(call) ?? '.')
  const targets = [base, ...pathsIn(call).map((path) => resolve(base, path))].map(realPath)
  const aimedAt = (folder: string) => targets.some((target) => placeIn(folder, target) !== undefined)
  return folders.map(realPath).some(aimedAt)
    ? "That path is in the team's own state, which members do not read or change. Use agent_teams_status."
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
