import type { Checkout, Contents } from '@agent-team/git-checkouts'
import { redact } from '@agent-team/retro-engine'
import type { Team } from '@agent-team/team-kernel'
import { type CheckRun, forModel } from '@agent-team/team-kernel/internal'
import stripAnsi from 'strip-ansi'
import type { ShellResult } from '../host.ts'
import { type FileParts, requireCheckouts } from './parts.ts'
import { moveCommand, movePaths } from './paths.ts'

const TAIL_CHARS = 3000
/** A secret that the cut would halve must be seen whole. */
const SEARCHED_CHARS = 20_000
const ONLY_INSTALLS =
  /^(npm (ci|i|install)|(pnpm|yarn|bun|poetry|bundle|composer) install|uv sync|go mod download|cargo fetch)( +-[\w=-]+)*$/

/** Of a run that passed, nothing but that is worth keeping. */
export const checkRunOf = async (
  at: number,
  command: string,
  { exitCode, output }: ShellResult,
): Promise<CheckRun> => ({
  at,
  command,
  exitCode,
  tail:
    exitCode === 0 ? '' : (await redact(stripAnsi(output).slice(-SEARCHED_CHARS))).slice(-TAIL_CHARS).toWellFormed(),
})

/** Runs one team's commands through the host, and gets checkouts ready for them. */
export class Shell {
  readonly #parts: FileParts
  /** By directory: the state and the command with which it was last set up. */
  readonly #setUp = new Map<string, string>()

  constructor(parts: FileParts) {
    this.#parts = parts
  }

  /** Without a checkout it runs in the workspace. A command that names the workspace's path must not reach that. */
  async run(team: Team, command: string, checkout: Checkout | undefined, signal: AbortSignal): Promise<CheckRun> {
    const { hosts, clock, mirror, directory: workspace, checkTimeoutMs: timeoutMs } = this.#parts
    const directory = checkout ? requireCheckouts(this.#parts).directoryOf(checkout) : (workspace ?? '.')
    if (!hosts.main.run) throw new Error(forModel({ code: 'host_lacks', what: 'a way to run checks' }))
    const [at, { captainSessionId }] = [clock.now(), team]
    const moved = moveCommand(command, workspace, directory, mirror)
    signal.throwIfAborted()
    const { exitCode, output } = await hosts.main.run({
      captainSessionId,
      command: moved,
      directory,
      env: checkout && mirror?.environment(command, directory),
      timeoutMs,
      signal,
    })
    signal.throwIfAborted()
    return checkRunOf(at, command, { exitCode, output: movePaths(output, directory, workspace) })
  }

  /**
   * Resolves to the run of the team's `setup`, if that failed. The checkout may be usable all the same. What `setup`
   * makes may come from any file, so it runs for each tree. A member is spared a bare install, for no verdict rests on it.
   */
  async prepare(
    team: Team,
    checkout: Checkout,
    contents: Contents,
    signal: AbortSignal,
    forMember = false,
  ): Promise<CheckRun | undefined> {
    const checkouts = requireCheckouts(this.#parts)
    const directory = checkouts.directoryOf(checkout)
    const stamp = await checkouts.prepare(checkout, contents, signal)
    const tree = forMember && ONLY_INSTALLS.test(team.setup ?? '') ? '' : (contents.files ?? contents.start)
    const state = JSON.stringify([stamp, tree, team.setup, team.reruns])
    if (!team.setup || this.#setUp.get(directory) === state) return undefined
    this.#setUp.delete(directory)
    const run = await this.run(team, team.setup, checkout, signal)
    // What the command has written is no part of any task.
    await checkouts.prepare(checkout, { ...contents, afterSetup: true }, signal)
    if (run.exitCode !== 0) return run
    this.#setUp.set(directory, state)
    return undefined
  }
}
