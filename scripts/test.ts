// Every check, or with an argument only the one of that name.
import { availableParallelism } from 'node:os'
import {
  DSH_VERSIONS,
  type DshVersion,
  NPM_VERSION,
  whyAgentsUnavailable,
  whyNotReadyOffline,
  whyUnavailable,
  withOnlyLoopback,
} from '@agent-team/testkit'
import { turbo } from './turbo.ts'
import { type RunOptions, succeeds, type WorkspacePackage, workspacePackages } from './workspace.ts'

interface Step {
  name: string
  /** It tests what `pack` leaves in release/. */
  needsRelease?: boolean
  note?: string
  /** Why this machine cannot run it. That is a failure only if it was asked for, or under `AGENT_TEAM_SKIP_NOTHING`. */
  obstacle?: () => Promise<string | undefined>
  run: (args: string[], options?: RunOptions) => Promise<boolean>
}

const command = (name: string, tool: string, ...fixed: string[]): Step => ({
  name,
  run: (args) => succeeds(tool, [...fixed, ...args]),
})

/** With arguments a run is never cached, for they may name files that turbo does not hash, or ask for side effects. */
function runTests(name: string, args: string[], options: RunOptions): Promise<boolean> {
  const passedOn = args.length > 0 ? ['--cache=local:r', '--env-mode=loose', '--', ...args] : []
  return turbo(['test', `--filter=${name}`, '--log-prefix=none', '--log-order=stream', ...passedOn], options)
}

const KNOW_DSH = ['dsh-adapter', 'testkit']

function testsOf({ path, folder, name }: WorkspacePackage): Step {
  const standsAlone = path.startsWith('packages/') && !KNOW_DSH.includes(folder)
  // The launcher would install DSH on demand. Pointed at nothing, it fails instead.
  const env = standsAlone ? { AGENT_TEAM_DSH_BIN: '/no-dsh-for-this-library' } : undefined
  return {
    name: folder,
    needsRelease: !standsAlone,
    note: standsAlone ? 'without DSH' : undefined,
    run: (args, options) => runTests(name, args, { ...options, env }),
  }
}

const WHEEL_VERSIONS = DSH_VERSIONS.filter((version) => version !== NPM_VERSION)
/** What differs from one line of DSH to the next. All of e2e runs on the one from npm. */
const ON_EACH_LINE = ['conformance/real', 'test/landing', 'test/browser/walk-through', 'test/browser/serving']
/** These start DSH many times, which is too slow to do on every line. */
const ON_NEWEST_LINE = [
  'test/host-controls',
  'test/lifecycle',
  'test/lines',
  'test/long-jobs',
  'test/reference-job',
  'test/routes',
  'test/start',
]

const filesFor = (version: DshVersion) =>
  version === DSH_VERSIONS[0] ? [...ON_EACH_LINE, ...ON_NEWEST_LINE] : ON_EACH_LINE

const testsOn = (version: DshVersion): Step => ({
  name: `dsh-${version}`,
  needsRelease: true,
  obstacle: () => whyUnavailable(version),
  run: (args, options) =>
    runTests('@agent-team/e2e', args.length > 0 ? args : filesFor(version), {
      ...options,
      env: { AGENT_TEAM_DSH: version },
    }),
})

/** The tests in e2e/agents. The agents call their makers if they can, so all of it runs with no network but loopback. */
const agents: Step = {
  name: 'agents',
  needsRelease: true,
  obstacle: async () => (await whyAgentsUnavailable()) ?? whyNotReadyOffline(),
  run(args, options) {
    const [tool, ...rest] = withOnlyLoopback(['vitest', 'run', '--mode=agents', ...args])
    return succeeds(tool, rest, { ...options, cwd: 'e2e' })
  },
}

const pack = command('pack', 'node', 'scripts/pack.ts')
const CHECKS: Step[] = [
  command('format', 'biome', 'check'),
  command('lint', 'oxlint', '--type-aware', '--deny-warnings'),
  { name: 'types', run: (args) => turbo(['typecheck', 'typecheck:scripts', '--continue', '--concurrency=2', ...args]) },
  command('layers', 'depcruise', ...workspacePackages().map(({ path }) => path), 'scripts'),
  command('unused', 'knip'),
  command('docs', 'node', 'scripts/docs.ts'),
  pack,
]
const tested = workspacePackages().filter(({ scripts }) => scripts?.test)
/** These start first, in this order, so that none runs alone at the end. */
const LONGEST = [
  'e2e',
  'agents',
  ...WHEEL_VERSIONS.map((version) => `dsh-${version}`),
  'panel-preview',
  'team-runtime',
  'cli',
]
const rankOf = ({ name }: Step) => (LONGEST.includes(name) ? LONGEST.indexOf(name) : LONGEST.length)
const SUITES: Step[] = [...tested.map(testsOf), agents, ...WHEEL_VERSIONS.map(testsOn)].sort(
  (a, b) => rankOf(a) - rankOf(b),
)
/** A suite keeps about one core busy. */
const SUITES_AT_ONCE = Math.min(2, availableParallelism())

function stepNamed(name: string): Step {
  const steps = [...CHECKS, ...SUITES]
  const step = steps.find((each) => [each.name, `@agent-team/${each.name}`].includes(name))
  if (step) return step
  const names = steps.map((each) => each.name).join(', ')
  console.error(`There is no step "${name}".\nUsage: npm test -- [step] [its arguments]\nSteps: ${names}`)
  return process.exit(2)
}

const [chosen, ...chosenArgs] = process.argv.slice(2)
const outcomes = new Map<Step, 'passed' | 'FAILED' | 'skipped'>()
const summary: string[] = []

async function take(step: Step, args: string[] = [], options?: RunOptions): Promise<void> {
  const title = step.note ? `${step.name} (${step.note})` : step.name
  const began = performance.now()
  const obstacle = step.needsRelease && outcomes.get(pack) !== 'passed' ? 'pack failed' : await step.obstacle?.()
  if (obstacle) {
    outcomes.set(step, chosen || process.env.AGENT_TEAM_SKIP_NOTHING ? 'FAILED' : 'skipped')
  } else {
    console.log(`\n== ${title}`)
    outcomes.set(step, (await step.run(args, options)) ? 'passed' : 'FAILED')
  }
  const seconds = ((performance.now() - began) / 1000).toFixed(1)
  summary.push(
    `${outcomes.get(step)?.padEnd(7)} ${seconds.padStart(6)} s  ${title}${obstacle ? `: not run, because ${obstacle}` : ''}`,
  )
}

if (chosen === undefined) {
  // The downloads go on beside the checks. A suite that needs one waits for it, and reports a failure.
  for (const version of DSH_VERSIONS) void whyUnavailable(version)
  void whyAgentsUnavailable()
  for (const check of CHECKS) await take(check)
  const waiting = SUITES.values()
  await Promise.all(
    Array.from({ length: SUITES_AT_ONCE }, async () => {
      for (const suite of waiting) await take(suite, [], { show: 'afterwards' })
    }),
  )
} else {
  const step = stepNamed(chosen)
  if (step.needsRelease) await take(pack)
  await take(step, chosenArgs)
}
console.log(`\n${summary.join('\n')}`)
process.exitCode = [...outcomes.values()].includes('FAILED') ? 1 : 0
