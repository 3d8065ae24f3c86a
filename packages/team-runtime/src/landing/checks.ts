import type { Team } from '@agent-team/team-kernel'
import { type CheckRun, isIsolated, landingQueue } from '@agent-team/team-kernel/internal'
import type { Clock } from '../host.ts'
import { workOn } from '../words/results.ts'
import { delay } from './parts.ts'
import type { Shell } from './shell.ts'

/** Checkouts in which a team's checks run side by side. */
const LANES = 4
/** A further one costs a copy of the ignored files, which quick checks are not worth. */
const QUICK_MS = 200

export const hasPassed = ({ exitCode }: CheckRun): boolean => exitCode === 0

/** What checks run on: a snapshot with installed packages, or for a shared folder that folder as it is. */
export interface Subject {
  team: Team
  tree: string
  packages: string[]
  signal: AbortSignal
}

/** Runs one team's checks, each once for a tree. */
export class Checks {
  readonly #shell: Shell
  readonly #clock: Clock
  readonly #known = new Map<string, CheckRun>()

  constructor(shell: Shell, clock: Clock) {
    this.#shell = shell
    this.#clock = clock
  }

  /** In order, up to the first that fails. */
  async inOrder(subject: Subject, commands: string[]): Promise<CheckRun[]> {
    const runs: CheckRun[] = []
    for (const command of commands) if (runs.every(hasPassed)) runs.push(await this.#run(subject, command, 0))
    return runs
  }

  /** All of them. One that fails beside others runs again alone, for they may have shared a port or a database. */
  async sideBySide(subject: Subject, commands: string[]): Promise<CheckRun[]> {
    const left = commands.filter((command) => !this.#known.has(keyOf(subject, command)))
    const lanes = isIsolated(subject.team) ? Math.min(LANES, left.length) : 0
    const crowded: string[] = []
    const [done, halt] = [new AbortController(), new AbortController()]
    const shared = { ...subject, signal: AbortSignal.any([subject.signal, halt.signal]) }
    let running = 0
    let starts = 0
    const work = async (lane: number) => {
      if (lane > 0) await delay(this.#clock, QUICK_MS, done.signal)
      for (let command = left.pop(); command !== undefined; command = left.pop()) {
        const [beside, start] = [running++ > 0, ++starts]
        const run = await this.#run(shared, command, lane).finally(() => running--)
        if (!hasPassed(run) && (beside || starts > start)) crowded.push(command)
      }
    }
    const lanesAtWork = Array.from({ length: lanes }, (_, lane) =>
      work(lane)
        .catch((error: unknown) => halt.abort(error))
        .finally(() => done.abort()),
    )
    await Promise.all(lanesAtWork)
    halt.signal.throwIfAborted()
    for (const command of crowded) this.#known.delete(keyOf(subject, command))
    const runs: CheckRun[] = []
    for (const command of commands) runs.push(await this.#run(subject, command, 0))
    return runs
  }

  /** A check may be flaky, so work that comes back unchanged is not refused on an old failure. */
  forgetFailures(): void {
    for (const [key, run] of this.#known) if (!hasPassed(run)) this.#known.delete(key)
  }

  async #run(subject: Subject, command: string, lane: number): Promise<CheckRun> {
    const { team, tree, packages, signal } = subject
    if (!isIsolated(team)) return this.#shell.run(team, command, undefined, signal)
    const known = this.#known.get(keyOf(subject, command))
    if (known) return known
    // No member's key has a dot. The checkout is reset each time, for a check may change files.
    const checkout = { group: team.id, name: `check.${lane + 1}` }
    const setup = await this.#shell.prepare(
      team,
      checkout,
      { start: tree, packages, without: deletedIgnored(team) },
      signal,
    )
    const run = { ...(await this.#shell.run(team, command, checkout, signal)), tree }
    if (setup && !hasPassed(run))
      run.tail += `\nThe setup command had failed before it:\n${setup.tail.slice(-1000)}`.toWellFormed()
    this.#known.set(keyOf(subject, command), run)
    return run
  }
}

/** The ignored files that waiting results delete. A checkout would otherwise get the user's, who still has them. */
const deletedIgnored = (team: Team): string[] =>
  landingQueue(team).flatMap((task) => {
    const { included = [], files = [] } = workOn(task) ?? {}
    return included.filter((path) => !files.some((file) => file.path === path && file.status !== 'deleted'))
  })

const keyOf = ({ team, tree, packages }: Subject, command: string) =>
  JSON.stringify([tree, command, packages, deletedIgnored(team), team.setup, team.reruns])
