import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { text } from 'node:stream/consumers'
import { describe, expect, test } from 'vitest'
import { executorFor, runCommand, supervised } from '../src/dsh/run.ts'
import type { Agent, Context, ShellSpec } from '../src/dsh/types.ts'
import { WORDS } from '../src/words.ts'
import { newFolder } from './folder.ts'

const captain = { session: { header: { cwd: '/workspace' } } } as Agent

function hostWith({ mode = '', preset = '', confines = true, tool = 'bash' }) {
  const ran: ShellSpec[] = []
  const shell = {
    sandboxMode: confines ? 'read-only' : undefined,
    resolve: (spec: ShellSpec) => spec,
    async run(spec: ShellSpec) {
      ran.push(spec)
      return { exitCode: null, timedOut: false, stdout: { text: 'out' }, stderr: { text: '' } }
    },
  }
  const services = {
    shell,
    sandboxPolicy: mode ? { resolve: () => ({ mode, workspaceRoot: '/workspace' }) } : undefined,
    permissionPresets: { registerAuto() {}, current: () => preset },
  }
  const tools = { get: (name: string) => name === tool }
  return { ran, shell, ctx: { tools, get: (name: keyof typeof services) => services[name] } as unknown as Context }
}

test.for([
  { mode: 'read-only', runs: 'read-only' },
  { mode: 'danger-full-access', runs: 'danger-full-access' },
  { mode: 'danger-full-access', preset: 'auto', runs: 'workspace-write' },
])('under $mode and the preset $preset, a command runs $runs in its directory', async ({ runs, ...host }) => {
  const { ctx, ran } = hostWith(host)
  const directory = newFolder()
  const request = { command: 'true', directory, env: { A: 'b' }, timeoutMs: 1000, signal: new AbortController().signal }
  expect(await runCommand(ctx, captain, request, WORDS.en)).toEqual({ exitCode: 1, output: 'out' })
  expect(ran).toMatchObject([{ workdir: directory, sandboxPolicy: { mode: runs, workspaceRoot: directory } }])
  // The variables are set inside the sandbox.
  expect([ran[0]?.env, ran[0]?.command]).toEqual([{}, expect.stringContaining("A='b' bash")])
})

test.for([
  { host: { mode: 'workspace-write', tool: 'none' }, why: 'noShell' },
  { host: { mode: 'workspace-write', confines: false }, why: 'noSandbox' },
  { host: { confines: true }, why: 'noSandbox' },
  { host: { confines: false } },
  { host: { mode: 'danger-full-access', confines: false } },
])('a check gets no right that a member lacks: $host', ({ host, why }) => {
  const { ctx, shell } = hostWith(host)
  expect(executorFor(ctx, captain)).toBe(why ?? shell)
})

describe.skipIf(process.platform === 'win32')('a supervised command', () => {
  /** As DSH starts one. Its output ends only once every process that holds it has. */
  const start = (command: string) =>
    spawn('bash', ['-c', supervised(command)], { detached: true, stdio: ['ignore', 'pipe', 'inherit'] })

  test.for([
    [`echo "it's"; echo two >&2; echo three; exit 3`, "it's\ntwo\nthree\n", 3],
    ['cat <<EOF\ntext\nEOF\n# comment', 'text\n', 0],
    ["(trap '' TERM; sleep 600) & echo left", 'left\n', 0],
    ['sleep 600 & kill 0', '', 143],
  ] as const)('%j keeps its order and its code, and leaves nothing', async ([command, output, code]) => {
    const child = start(command)
    expect(await Promise.all([text(child.stdout), once(child, 'exit')])).toEqual([output, [code, null]])
  })

  test('ends with all that it started when it is stopped', async () => {
    const child = start("trap '' TERM; sleep 600 & sleep 0.2; echo started; wait")
    await once(child.stdout, 'data')
    process.kill(-Number(child.pid))
    expect(await once(child, 'close')).toEqual([null, 'SIGTERM'])
  })
})
