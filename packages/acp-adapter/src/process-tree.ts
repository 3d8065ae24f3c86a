import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process'
import { once } from 'node:events'

export type Command = [program: string, ...args: string[]]

const MARK = 'AGENT_TEAM_PROCESS'

/**
 * Waits for its input to close, which it also does if this process is killed. The group then has two seconds to save
 * its conversation. Agents start commands in groups of their own, which on Linux are found by the mark that they inherit.
 */
const REAPER = `read _
kill -TERM "-$1"
tries=40
while [ $((tries -= 1)) -gt 0 ] && kill -0 "$1"; do sleep 0.05; done
kill -KILL "-$1"
for file in $(grep -lsF "$2" /proc/[0-9]*/environ); do pid=\${file#/proc/}; kill -KILL "\${pid%/*}"; done`

export interface ProcessTree {
  child: ChildProcessWithoutNullStreams
  /** Resolves when the program and all that it started have gone. */
  end(): Promise<void>
}

/** Rejects if the program cannot be started. */
export async function startTree([program, ...args]: Command, cwd: string): Promise<ProcessTree> {
  const id = crypto.randomUUID()
  const { NO_PROXY, no_proxy = NO_PROXY } = process.env
  // The team tools are on loopback, where a proxy cannot reach them and must not see their token.
  const direct = [no_proxy, '127.0.0.1'].filter(Boolean).join(',')
  const env = { ...process.env, PWD: cwd, NO_PROXY: direct, no_proxy: direct, [MARK]: id }
  const child = spawn(program, args, { cwd, env, detached: true })
  await once(child, 'spawn')
  // A write to a program that has gone fails, and its exit says why.
  child.stdin.on('error', () => {})
  const reaper = spawn('/bin/sh', ['-c', REAPER, 'sh', String(child.pid), `${MARK}=${id}`], {
    env: { PATH: '/usr/bin:/bin:/run/current-system/sw/bin' },
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  })
  const reaped = once(reaper, 'exit').catch(() => {})
  async function end() {
    reaper.stdin.destroy()
    await reaped
    child.kill('SIGKILL')
  }
  child.once('exit', () => void end())
  return { child, end }
}
