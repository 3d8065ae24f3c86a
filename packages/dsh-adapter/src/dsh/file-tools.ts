// What the host's own tools do to files, as far as their calls and results tell.
import { resolve } from 'node:path'
import { placeIn, realPath } from '@agent-team/team-runtime/node'
import type { ToolCall, ToolResult } from './types.ts'

export function textArgument(call: ToolCall, name: string): string | undefined {
  const value = (call.arguments as Record<string, unknown> | null | undefined)?.[name]
  return typeof value === 'string' ? value : undefined
}

const PATH_ARGUMENTS = ['file_path', 'path', 'workdir', 'working_directory', 'cwd']

export const pathOf = (call: ToolCall): string | undefined =>
  PATH_ARGUMENTS.map((name) => textArgument(call, name)).find((path) => path !== undefined)

/** The files named in a call of `apply_patch` (0.2.2), which has them in its patch text. */
export function patchedPaths(call: ToolCall): string[] {
  const patch = call.name === 'apply_patch' ? (textArgument(call, 'input') ?? '') : ''
  const headers = patch.matchAll(/^\*\*\* (?:(?:Add|Update|Delete) File|Move to):(.+)$/gm)
  return [...headers].map(([, path = '']) => path.trim())
}

export const writesFile = (call: ToolCall): boolean =>
  call.name === 'apply_patch' ||
  call.name === 'write' ||
  call.name === 'edit' ||
  (call.name === 'str_replace_editor' && textArgument(call, 'command') !== 'view')

/** All that a file tool called in `directory` is about to change. Nothing for another tool, or a path outside `root`. */
export function filesToChange(root: string, directory: string, call: ToolCall): string[] | undefined {
  const places = writesFile(call) ? placesOf(root, directory, call) : []
  return places.length > 0 && places.every((place) => place !== undefined) ? places : undefined
}

const placesOf = (root: string, directory: string, call: ToolCall) =>
  [pathOf(call) || [], patchedPaths(call)].flat().map((path) => placeIn(root, realPath(resolve(directory, path))))

/** The files below `root` that a call made in `directory` changed. */
export function changedFiles(root: string, directory: string, call: ToolCall, result: ToolResult): string[] {
  if (result.isError || !writesFile(call)) return []
  return placesOf(root, directory, call).flatMap((place) => place || [])
}

/** The file below `root` that a call made in `directory` read. */
export function readFile(root: string, directory: string, call: ToolCall, result: ToolResult): string | undefined {
  const reads = call.name === 'read' || (call.name === 'str_replace_editor' && !writesFile(call))
  const path = reads && !result.isError && pathOf(call)
  return path ? placeIn(root, realPath(resolve(directory, path))) : undefined
}

/** What the host's sandbox refused. */
export function sandboxDenial(call: ToolCall, result: ToolResult): string | undefined {
  if (result.error?.info?.code === 'FS_SANDBOX_DENIED') return `${call.name} ${pathOf(call) ?? ''}`
  const denied = (result.value as { sandbox?: { denied?: boolean } } | null | undefined)?.sandbox?.denied
  return denied ? `${call.name} ${textArgument(call, 'command') ?? ''}` : undefined
}
