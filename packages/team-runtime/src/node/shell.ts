import { spawn } from 'node:child_process'
import type { ShellRequest, ShellResult } from '../host.ts'
import { Reaper } from './reaper.ts'

const KEPT_CHARS = 64_000
/** A process that has left its group may hold the output open for good. */
const DRAIN_MS = 500

/** Runs a command with all the rights of this process: there is no sandbox. For the `run` of a `LoopHost`. */
export function localShell({ command, directory, env, timeoutMs, signal }: ShellRequest): Promise<ShellResult> {
  signal.throwIfAborted()
  const windows = process.platform === 'win32'
  const reaper = new Reaper()
  const child = spawn(command, {
    shell: true,
    cwd: directory,
    env: { ...process.env, ...env, ...reaper.env },
    detached: !windows,
    stdio: ['ignore', 'pipe', 'pipe'],
  })
  if (child.pid !== undefined && !windows) reaper.watch(child.pid)
  let output = ''
  for (const stream of [child.stdout, child.stderr])
    stream.setEncoding('utf8').on('data', (text: string) => (output = (output + text).slice(-KEPT_CHARS)))

  const killAll = () => {
    if (child.pid === undefined) return
    if (windows) return void spawn('taskkill', ['/pid', String(child.pid), '/t', '/f'], { stdio: 'ignore' })
    try {
      process.kill(-child.pid, 'SIGKILL')
    } catch {
      // The whole group has ended.
    }
  }
  const timer = setTimeout(killAll, timeoutMs)
  signal.addEventListener('abort', killAll)
  const unwatch = () => {
    clearTimeout(timer)
    signal.removeEventListener('abort', killAll)
  }
  child.on('error', unwatch)
  child.on('exit', () => {
    unwatch()
    if (!windows) killAll()
    void reaper.end()
    setTimeout(() => [child.stdout, child.stderr].map((stream) => stream.destroy()), DRAIN_MS).unref()
  })
  return new Promise((resolve, reject) => {
    child.on('error', reject)
    child.on('close', (exitCode) =>
      signal.aborted ? reject(signal.reason) : resolve(exitCode === null ? { output } : { exitCode, output }),
    )
  })
}
