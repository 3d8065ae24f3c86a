import { textArgument } from './file-tools.ts'
import type { Agent, ToolCall, ToolResult, Tools } from './types.ts'

interface ShellValue {
  /** From 0.1.7 a command that runs out of time is `promoted` to a background job. */
  kind?: string
  exitCode?: number | null
  stdout?: { text?: string }
  stderr?: { text?: string }
}

export const SHELLS = ['bash', 'pwsh']

export const shellTool = (tools: Tools, agent: Agent): string | undefined =>
  SHELLS.find((name) => tools.get(name, agent))

/** DSH reports a command that failed, or that goes on past its time limit, as a call that succeeded. */
export function commandState({ name }: ToolCall, { value }: ToolResult): 'failed' | 'pending' | undefined {
  if (name === 'job_output') {
    const { status, detail = '' } = (value as { job?: { status?: string; detail?: string } } | undefined)?.job ?? {}
    if (status === 'running') return 'pending'
    return status === 'failed' || /^exit code: [1-9]/.test(detail) ? 'failed' : undefined
  }
  if (!SHELLS.includes(name)) return undefined
  // The persistent shell has only its text.
  if (typeof value === 'string')
    return /exit code:? [1-9]\d*\]\s*$|^Your command timed out/.test(value) ? 'failed' : undefined
  const { kind, exitCode = 0 } = (value ?? {}) as ShellValue
  if (kind === 'promoted') return 'pending'
  return exitCode === 0 ? undefined : 'failed'
}

/** A command that has failed, with what it printed. */
export function failedCommand(call: ToolCall, result: ToolResult): { command: string; output: string } | undefined {
  const command = textArgument(call, 'command')
  if (!command || !SHELLS.includes(call.name) || commandState(call, result) !== 'failed') return undefined
  const { value } = result
  if (typeof value === 'string') return { command, output: value.replace(/\[[^[]*exit code[^[]*\]\s*$/, '') }
  const { stdout, stderr } = value as ShellValue
  return { command, output: [stdout?.text, stderr?.text].join('\n') }
}
