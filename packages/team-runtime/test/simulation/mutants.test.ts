import { spawnSync } from 'node:child_process'
import { expect, test } from 'vitest'
import type { Mutant } from './mutate.ts'
import type { Rule } from './scene.ts'

const MUTANTS: (Mutant & { fault: string; rule: Rule })[] = [
  {
    fault: 'a risky task is not gated',
    rule: 'gate',
    file: 'team-kernel/src/commands/terms.ts',
    original: 'task.reviewRequired = true',
    broken: '',
  },
  {
    fault: 'only the last of several messages is delivered',
    rule: 'mail arrives',
    file: 'team-kernel/src/signals/step.ts',
    original: 'after: mail.delivered,',
    broken: 'after: mail.stored - 1,',
  },
  {
    fault: 'tasks that start together may share files',
    rule: 'write scopes',
    file: 'scheduler/src/dispatch.ts',
    original: 'started.push(task)',
    broken: '',
  },
  {
    fault: 'the captain is not woken for the results',
    rule: 'no silent stall',
    file: 'team-kernel/src/rules/needs.ts',
    original: "key: 'finished', wakes: true",
    broken: "key: 'finished', wakes: false",
  },
  {
    fault: "the captain's own stall is no need",
    rule: 'never good at rest',
    file: 'team-kernel/src/rules/needs.ts',
    original: 'if (!wait || !needsDecision(wait))',
    broken: 'if (!wait || who.decides || !needsDecision(wait))',
  },
  {
    fault: "the captain can lift the user's pause",
    rule: "the user's word",
    file: 'team-kernel/src/commands/control.ts',
    original: 'if (theirs) edit.requireUser',
    broken: 'if (false) edit.requireUser',
  },
  {
    fault: 'a sleep of the machine goes unnoticed',
    rule: 'sleep is no work',
    file: 'team-runtime/src/loop/timer.ts',
    original: 'const SLEEP_MS = 60_000',
    broken: 'const SLEEP_MS = Infinity',
  },
  {
    fault: 'a write that was not made completes its tasks',
    rule: "the user's tree",
    file: 'team-kernel/src/signals/landing.ts',
    original: 'if (!written) return',
    broken: '',
  },
  {
    fault: 'a result is checked without the work that it is merged with',
    rule: 'checked before landing',
    file: 'team-runtime/src/landing/round.ts',
    original: 'this.#subject(stack.to, tasks)',
    broken: 'this.#subject(lastAttempt(tasks[0])?.work?.to ?? stack.to, tasks)',
  },
  {
    fault: 'the captain gets the results before the final checks',
    rule: 'green means checked',
    file: 'team-kernel/src/rules/needs.ts',
    original: 'awaitsFinalChecks(team) && !summedUp',
    broken: 'false',
  },
]

test.for(MUTANTS)('the simulation notices when $fault', { timeout: 300_000 }, ({ rule, file, original, broken }) => {
  const args = ['--import', './mutate.ts', 'simulate.ts', '--seeds', '300', '--bail']
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    cwd: import.meta.dirname,
    env: { ...process.env, SIMULATION_MUTANT: JSON.stringify({ file, original, broken }) },
    encoding: 'utf8',
  })
  expect(stdout, stderr).toMatch(new RegExp(`^Seed \\d+ breaks "${rule}"`))
  expect(status).toBe(1)
})
