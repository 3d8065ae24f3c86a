// The `shell` service, without a sandbox. A command has a process group, which is ended only if it is stopped.
import { spawn } from 'node:child_process'
import { once } from 'node:events'

interface Spec {
  command: string
  workdir: string
  env?: Record<string, string>
  timeoutMs: number
  signal: AbortSignal
}

async function run({ command, workdir: cwd, env, timeoutMs, signal }: Spec) {
  const child = spawn('bash', ['-c', command], {
    cwd,
    env: { ...process.env, ...env },
    detached: true,
    stdio: ['ignore', 'pipe', 'pipe'],
  })
  const [stdout, stderr] = [{ text: '' }, { text: '' }]
  child.stdout.on('data', (chunk: Buffer) => (stdout.text += String(chunk)))
  child.stderr.on('data', (chunk: Buffer) => (stderr.text += String(chunk)))
  const stop = () => child.pid && child.exitCode === null && !child.signalCode && process.kill(-child.pid)
  let timedOut = false
  const timer = setTimeout(() => {
    timedOut = true
    stop()
  }, timeoutMs)
  signal.addEventListener('abort', stop)
  const [exitCode] = (await once(child, 'close').finally(() => clearTimeout(timer))) as [number | null]
  return { exitCode, timedOut, stdout, stderr }
}

export const shell = {
  resolve: (request: Spec) => request,
  async execute(spec: Spec) {
    const outcome = run(spec)
    return { result: () => outcome }
  },
}
