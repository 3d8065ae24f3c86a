// Which of DSH's tools a member with a limit may use. One that is not known here could do anything, and is kept from it.
import type { ToolClass } from '@agent-team/team-kernel'
import type { Words } from '../words.ts'
import { writesFile } from './file-tools.ts'
import { hasSandbox } from './permission.ts'
import type { Agent, Context, ToolCall } from './types.ts'

const RUN_CODE = 'run_code'

/** A tool that is in two classes is offered with either. */
const CLASSES: Record<ToolClass, RegExp> = {
  read: /^(read|read_image|glob|grep|skill|str_replace_editor)$/,
  edit: /^(write|edit|apply_patch|str_replace_editor)$/,
  execute: /^(bash|pwsh|run_code|job_(kill|list|output))$/,
  network: /^web_(search|fetch)$/,
}
/** These touch nothing outside the conversation and its team. */
const HARMLESS = /^(agent_teams_|todo_write$)/

export const isWithin = (limit: readonly ToolClass[], name: string): boolean =>
  HARMLESS.test(name) || limit.some((each) => CLASSES[each].test(name))

export function callIsWithin(limit: readonly ToolClass[], call: ToolCall): boolean {
  if (call.name === 'str_replace_editor') return limit.includes(writesFile(call) ? 'edit' : 'read')
  return isWithin(limit, call.name)
}

/** Whether the call is sure to leave all files as they are. */
export const changesNoFile = (call: ToolCall): boolean => callIsWithin(['read', 'network'], call)

/** A shell is kept from editing by DSH's sandbox. Nothing confines a program of the `code` preset. */
export function whyNoLimit(ctx: Context, captain: Agent, limit: ToolClass[]): keyof Words['toolLimit'] | undefined {
  const writesPrograms = captain.session.requestHeader()?.tools?.some(({ name }) => name === RUN_CODE)
  const [executes, edits] = [limit.includes('execute'), limit.includes('edit')]
  if (writesPrograms && !(executes && edits)) return 'programs'
  return executes && !edits && !hasSandbox(ctx, captain) ? 'noSandbox' : undefined
}
