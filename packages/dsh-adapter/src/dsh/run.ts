// Runs a check or a setup command through DSH's own executor, with no agent and no tool call.

import type { ShellRequest, ShellResult } from '@agent-team/team-runtime'
import { realPath, shellLine } from '@agent-team/team-runtime/node'
import type { Words } from '../words.ts'
import { workspacePath } from './directory.ts'
import { runInShell } from './lines.ts'
import { policyFor } from './permission.ts'
import { shellTool } from './shell.ts'
import type { Agent, Context, Shell } from './types.ts'

export const isExecutor = (shell: Shell | undefined): shell is Shell =>
  typeof shell?.resolve === 'function' && typeof (shell.execute ?? shell.run) === 'function'

/** The executor for this captain's checks. They get no right that its members lack. */
export function executorFor(ctx: Context, captain: Agent): Shell | 'noShell' | 'noSandbox' {
  const shell = ctx.get('shell')
  if (!isExecutor(shell) || !shellTool(ctx.tools, captain)) return 'noShell'
  const mode = policyFor(ctx, captain, workspacePath(captain))?.mode
  // An executor without a sandbox ignores a policy, and one with a sandbox has a root of its own to fall back on.
  const obeys = shell.sandboxMode === undefined ? [undefined, 'danger-full-access'].includes(mode) : mode !== undefined
  return obeys ? shell : 'noSandbox'
}

const assignments = (env: Record<string, string>): string =>
  Object.entries(env)
    .map(([name, value]) => `${name}=${shellLine(value)} `)
    .join('')

/**
 * A bash script that runs a command with both its streams in one, and ends all that it has started once it ends or is
 * stopped. DSH leaves running what a command that exits has put in the background. The command gets a process group,
 * which the right side of the pipe ends as soon as the left side is gone, for whatever cause.
 */
export const supervised = (command: string, env: Record<string, string> = {}): string =>
  [
    'exec 3>&1',
    `{ set -m; ${assignments(env)}bash -c ${shellLine(command)} >&3 2>&1 3>&- & echo $!; wait $!; } 2>/dev/null |`,
    `{ trap '' TERM; read -r group; read -r; kill -TERM -- "-$group" && sleep 1 && kill -KILL -- "-$group"; } 2>/dev/null`,
    'exit "$PIPESTATUS"',
  ].join('\n')

export async function runCommand(
  ctx: Context,
  captain: Agent,
  { command, directory, env = {}, timeoutMs, signal }: Omit<ShellRequest, 'captainSessionId'>,
  words: Words,
): Promise<ShellResult> {
  const shell = executorFor(ctx, captain)
  if (typeof shell === 'string') throw new Error(words[shell])
  signal.throwIfAborted()
  const root = realPath(directory)
  const { exitCode, timedOut, stdout, stderr } = await runInShell(shell, {
    // DSH looks for its sandbox's program on the `PATH` that it is given, and ours may lead into a checkout.
    ...(shellTool(ctx.tools, captain) === 'bash' ? { command: supervised(command, env), env: {} } : { command, env }),
    workdir: root,
    sandboxPolicy: policyFor(ctx, captain, root),
    timeoutMs,
    signal,
  })
  // An interrupted check has neither passed nor failed.
  signal.throwIfAborted()
  const output = [stdout.text, stderr.text].filter(Boolean).join('\n')
  // A command that a signal has ended has no code.
  return timedOut ? { output } : { exitCode: exitCode ?? 1, output }
}
