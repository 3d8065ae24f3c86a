import { refusal } from '@agent-team/team-kernel/internal'
import type { Words } from '../words.ts'
import { canNestCalls, nestCall } from './lines.ts'
import type { Agent, ToolCall, ToolResult, ToolRun, Tools } from './types.ts'

interface ShellValue {
  kind?: string
  exitCode?: number | null
  stdout?: { text: string }
  stderr?: { text: string }
  /** From 0.1.7 a command that runs out of time goes on as this background job, with `output` so far. */
  jobId?: string
  output?: string
}

export const SHELLS = ['bash', 'pwsh']

/** The persistent shell of the `minimal` preset has the same name, but no time limit and no exit code. */
export const checkShell = (tools: Tools, agent: Agent): string | undefined =>
  SHELLS.find((name) => canNestCalls(tools, agent) && tools.get(name, agent)?.parameters.properties?.timeoutMs)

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

/** Runs a command as a nested call of the caller's own, so that its directory, sandbox and permissions apply. */
export async function runCheck(tools: Tools, run: ToolRun, command: string, timeoutMs: number, words: Words) {
  const name = run.agent && checkShell(tools, run.agent)
  if (!name) throw refusal({ code: 'no_checks', detail: words.noShell })
  const result = await nestCall(tools, run, name, { command, description: "Run the task's check", timeoutMs })
  // An interrupted check has neither passed nor failed.
  run.signal.throwIfAborted()
  if (result.isError) return { exitCode: 1, output: words.checkNotRun(result.error?.message ?? '') }
  const { exitCode, stdout, stderr, jobId, output: partial } = result.value as ShellValue
  if (jobId) await nestCall(tools, run, 'job_kill', { job_id: jobId, reason: 'The check ran out of time.' })
  const output = [stdout?.text, stderr?.text, partial].filter(Boolean).join('\n')
  return typeof exitCode === 'number' ? { exitCode, output } : { output }
}
