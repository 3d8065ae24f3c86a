// The commands that check and set up a workspace, as far as teams have seen them work.
import type { Team } from '@agent-team/team-kernel'
import { isIsolated } from '@agent-team/team-kernel/internal'
import { z } from 'zod'

export const trial = z.object({
  kind: z.enum(['check', 'setup']),
  command: z.string(),
  at: z.number(),
  works: z.boolean(),
})
export type Trial = z.infer<typeof trial>

/** A longer one is written for one job. */
const COMMAND_CHARS = 300
const IS_GONE =
  /[Mm]issing script|No rule to make target|command not found|no such (?:command|task)|sh: \d+: \S+: not found/

/** A check that fails on a task's change is doing its job. One that fails without it, or on the final tree, is not. */
export function trialsOf(team: Team, known: Trial[]): Trial[] {
  const attempts = team.tasks.flatMap((task) => task.attempts)
  const final = team.finalRuns ?? []
  const runs = [
    ...attempts
      .flatMap(({ checks = [] }) => checks)
      .filter(({ exitCode, failedBefore, tail }) => exitCode === 0 || failedBefore || IS_GONE.test(tail)),
    ...final,
  ].map(({ command, at, exitCode }) => ({ command, at, works: exitCode === 0 }))
  const checks = runs.filter(({ command, works }) => !works || command === team.check)
  const last = attempts.findLast(({ outcome, work }) => outcome === 'completed' && work)
  const trials: Trial[] = [
    ...checks.map((run) => ({ ...run, kind: 'check' as const })),
    ...attempts.flatMap(({ start, failures = [], claimedAt: at }) => [
      ...(start?.failedSetup
        ? [{ kind: 'setup' as const, command: start.failedSetup.command, at: start.failedSetup.at, works: false }]
        : []),
      ...known
        .filter(({ command }) =>
          failures.some(
            (failure) => failure.command.replace(/ (?:2>&1|\|).*/, '') === command && IS_GONE.test(failure.error),
          ),
        )
        .map((each) => ({ ...each, at, works: false })),
    ]),
  ]
  if (team.setup && isIsolated(team) && last && !last.start?.failedSetup)
    trials.push({ kind: 'setup', command: team.setup, at: last.claimedAt, works: true })
  return latestTrials(
    known,
    trials.filter(({ command }) => command.length <= COMMAND_CHARS),
  )
}

/** Of each kind, the command that last worked, and whether it still does. */
export function latestTrials(known: Trial[], trials: Trial[]): Trial[] {
  const latest = new Map(known.map((each) => [each.kind, each]))
  for (const { kind, command, at, works } of trials.toSorted((a, b) => a.at - b.at)) {
    const last = latest.get(kind)
    if (at >= (last?.at ?? at) && (works || last?.command === command)) latest.set(kind, { kind, command, at, works })
  }
  return [...latest.values()].sort((a, b) => (a.kind < b.kind ? -1 : 1))
}
