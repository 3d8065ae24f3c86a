// On Linux, Node starts a program by copying its own process. In a large host that holds the event loop for 5 to 30 ms,
// and a landing starts a dozen. So short programs are started by a few small shells that stay for a while.
import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process'
import type { Socket } from 'node:net'
import type { Readable } from 'node:stream'
import { uniqueName } from './disk.ts'

export interface Launch {
  program: string
  args: string[]
  cwd: string
  /** This process's own variables, and those for this program alone. */
  inherited: Record<string, string | undefined>
  env: Record<string, string>
  /** One character for each byte. */
  input: string | undefined
  onOutput: (chunk: Buffer) => void
  onErrors: (chunk: Buffer) => void
}

export interface Launched {
  /** The exit code, or nothing if it was stopped. Rejects with `ENOENT` if there is no such program or folder. */
  ended: Promise<number | null>
  stop: () => void
}

const IDLE_MS = 10_000
/** A shell reads its input slowly. */
const MAX_INPUT = 16_000
const NOT_FOUND = 127

interface Shell {
  child: ChildProcessWithoutNullStreams
  inherited: string
  timer?: NodeJS.Timeout
}

const idle = new Set<Shell>()

/** A shell gives up an effective user that is not the real one. */
const canUseShell = () => process.platform === 'linux' && process.geteuid?.() === process.getuid?.()

export const launch = (order: Launch): Launched =>
  canUseShell() && (order.input?.length ?? 0) <= MAX_INPUT ? byShell(order) : directly(order)

function directly({ program, args, cwd, inherited, env, input, onOutput, onErrors }: Launch): Launched {
  const child = spawn(program, args, { cwd, env: { ...inherited, ...env }, windowsHide: true })
  // A program that ends early says why by its exit code.
  child.stdin.on('error', () => {}).end(input, 'latin1')
  child.stdout.on('data', onOutput)
  child.stderr.on('data', onErrors)
  const ended = new Promise<number | null>((resolve, reject) => child.on('error', reject).on('close', resolve))
  return { ended, stop: () => void child.kill() }
}

function quoted(word: string): string {
  if (word.includes('\0')) throw new Error('An argument holds a NUL character.')
  return `'${word.replaceAll("'", `'\\''`)}'`
}

const escaped = (bytes: string) =>
  bytes.replace(/[^a-zA-Z/.]/g, (byte) => `\\${byte.charCodeAt(0).toString(8).padStart(3, '0')}`)

function byShell({ program, args, cwd, inherited, env, input = '', onOutput, onErrors }: Launch): Launched {
  const variables = Object.entries(env).map(([name, value]) => `${name}=${quoted(value)}`)
  const command = `export ${variables.join(' ')}; exec ${[program, ...args].map(quoted).join(' ')}`
  const mark = `\n${uniqueName()}${uniqueName()}`
  const script =
    `printf '${escaped(input)}' | { cd -P ${quoted(cwd)} || exit ${NOT_FOUND}; ${command}; }\n` +
    `printf '%s%03d' '${mark}' "$?"; printf '%s000' '${mark}' >&2\n`
  const shell = takeShell(inherited)
  const { child } = shell
  const gone = Promise.withResolvers<null>()
  const onClose = () => gone.resolve(null)
  child.on('close', onClose).on('error', gone.reject)
  child.stdin.write(script)
  let running = true
  const read = Promise.all([until(child.stdout, mark, onOutput), until(child.stderr, mark, onErrors)])
  const ended = Promise.race([read, gone.promise]).then((codes) => {
    child.off('close', onClose).off('error', gone.reject)
    if (codes && running) rest(shell)
    running = false
    if (codes?.[0] === NOT_FOUND) throw Object.assign(new Error(`${program} was not found.`), { code: 'ENOENT' })
    return codes && codes[0]
  })
  function stop(): void {
    if (running && child.pid && child.exitCode === null && !child.signalCode) process.kill(-child.pid)
    running = false
  }
  return { ended, stop }
}

/** Passes the stream on as far as `mark`, and resolves to the three digits that end it. */
function until(stream: Readable, mark: string, take: (chunk: Buffer) => void): Promise<number> {
  const length = mark.length + 3
  let held: Buffer = Buffer.alloc(0)
  return new Promise((resolve) => {
    stream.on('data', function read(chunk: Buffer) {
      const data = Buffer.concat([held, chunk])
      held = data.subarray(-length)
      if (data.length > length) take(data.subarray(0, -length))
      const end = held.toString('latin1')
      if (end.length < length || !end.startsWith(mark)) return
      stream.off('data', read)
      resolve(Number(end.slice(-3)))
    })
  })
}

function takeShell(env: Launch['inherited']): Shell {
  const inherited = JSON.stringify([env, process.geteuid?.()])
  const known = [...idle].findLast((each) => each.inherited === inherited)
  if (known) {
    idle.delete(known)
    clearTimeout(known.timer)
    keepAlive(known, 'ref')
    return known
  }
  // In a group of its own, so that it can be stopped with what it runs. It ends by itself when this process does.
  const child = spawn('/bin/sh', [], { cwd: '/', env, detached: true })
  const shell = { child, inherited }
  child.on('exit', () => end(shell)).stdin.on('error', () => {})
  return shell
}

function rest(shell: Shell): void {
  idle.add(shell)
  keepAlive(shell, 'unref')
  shell.timer = setTimeout(() => end(shell), IDLE_MS).unref()
}

function end(shell: Shell): void {
  clearTimeout(shell.timer)
  if (idle.delete(shell)) shell.child.stdin.end()
}

export function endIdleShells(): void {
  for (const shell of idle) end(shell)
}

function keepAlive({ child }: Shell, how: 'ref' | 'unref'): void {
  child[how]()
  for (const stream of [child.stdin, child.stdout, child.stderr]) (stream as Socket)[how]()
}
