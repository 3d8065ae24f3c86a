import { devNull } from 'node:os'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { codeOf } from './disk.ts'
import { launch } from './launcher.ts'

export interface Run {
  cwd?: string
  env?: Record<string, string>
  /** One character for each byte. */
  input?: string
  /** Exit codes that are no fault. */
  accept?: (code: number) => boolean
  /** Takes the output as it comes, and returns true to have no more. */
  read?: (chunk: Buffer) => boolean | void
  signal?: AbortSignal
}

export interface Ran {
  code: number
  /** One character for each byte. Empty if `read` took it. */
  output: string
  errors: string
}

/** A git that is bound to one repository. */
export type Git = (args: string[], run?: Run) => Promise<Ran>

export class NoProgram extends Error {}

const MAX_ERRORS = 64_000

let lastStart: Promise<void> = Promise.resolve()

export async function runProgram(program: string, args: string[], run: Run = {}): Promise<Ran> {
  // Starting a program can hold the event loop for milliseconds, so each start has a turn of its own.
  await (lastStart = lastStart.then(() => nextTurn()))
  const { cwd = '/', input, read, signal } = run
  signal?.throwIfAborted()
  const ran = { output: '', errors: '', enough: false }
  const { ended, stop } = launch({
    program,
    args,
    cwd,
    input,
    inherited: Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^GIT_/i.test(name))),
    env: { LC_ALL: 'C', ...run.env },
    onOutput(chunk) {
      if (!read) ran.output += chunk.toString('latin1')
      else if (!ran.enough && read(chunk)) {
        ran.enough = true
        stop()
      }
    },
    onErrors(chunk) {
      if (ran.errors.length < MAX_ERRORS) ran.errors += chunk.toString()
    },
  })
  signal?.addEventListener('abort', stop)
  const code = await ended
    .catch((error: unknown) => {
      throw codeOf(error) === 'ENOENT' ? new NoProgram(`${program} could not be started.`) : error
    })
    .finally(() => signal?.removeEventListener('abort', stop))
  signal?.throwIfAborted()
  const { output, errors, enough } = ran
  if (enough || code === 0 || (code !== null && run.accept?.(code))) return { code: code ?? 0, output, errors }
  const cause = errors.trim().split('\n').slice(0, 3).join(' ') || `it ended with ${code ?? 'a signal'}`
  throw new Error(`${program} failed: ${cause}`)
}

/** Git that runs no hook or monitor and reaches no remote, whatever its configuration says. */
export function gitWith(cwd: string, env: Record<string, string>, settings: string[] = []): Git {
  const options = [`core.hooksPath=${devNull}`, 'core.fsmonitor=', ...settings].flatMap((setting) => ['-c', setting])
  const offline = { GIT_ALLOW_PROTOCOL: 'none', GIT_NO_LAZY_FETCH: '1', GIT_NO_REPLACE_OBJECTS: '1' }
  return (args, run) =>
    runProgram('git', [...options, ...args], { cwd, ...run, env: { ...offline, ...env, ...run?.env } })
}

/** Runs a command whose records end in NUL, and hands them over as they come. `take` returns true to have no more. */
export function eachRecord(
  git: Git,
  args: string[],
  take: (record: string) => boolean | void,
  run?: Run,
): Promise<Ran> {
  let rest = ''
  return git(args, {
    ...run,
    read(chunk) {
      const records = (rest + chunk.toString('latin1')).split('\0')
      rest = records.pop() ?? ''
      return records.some((record) => take(record))
    },
  })
}

export async function recordsOf(git: Git, args: string[], run?: Run): Promise<string[]> {
  const records: string[] = []
  await eachRecord(git, args, (record) => void records.push(record), run)
  return records
}

export const asRecords = (records: string[]): string => (records.length > 0 ? `${records.join('\0')}\0` : '')

/** A value for git's configuration, or for its list of alternates, where a bare path would be split at its colons. */
export const quoted = (path: string): string => `"${path.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n')}"`
