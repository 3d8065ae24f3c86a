import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process'
import { once } from 'node:events'
import { Reaper } from '@agent-team/team-runtime/node'

export type Command = [program: string, ...args: string[]]

export interface ProcessTree {
  child: ChildProcessWithoutNullStreams
  /** Resolves when the program and all that it started have gone. */
  end(): Promise<void>
}

/** Rejects if the program cannot be started. */
export async function startTree([program, ...args]: Command, cwd: string): Promise<ProcessTree> {
  const reaper = new Reaper()
  const { NO_PROXY, no_proxy = NO_PROXY } = process.env
  // The team tools are on loopback, where a proxy cannot reach them and must not see their token.
  const direct = [no_proxy, '127.0.0.1'].filter(Boolean).join(',')
  const env = { ...process.env, PWD: cwd, NO_PROXY: direct, no_proxy: direct, ...reaper.env }
  const child = spawn(program, args, { cwd, env, detached: true })
  await once(child, 'spawn')
  // A write to a program that has gone fails, and its exit says why.
  child.stdin.on('error', () => {})
  reaper.watch(child.pid as number)
  const end = () => reaper.end().then(() => void child.kill('SIGKILL'))
  child.once('exit', () => void end())
  return { child, end }
}
