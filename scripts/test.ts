// Every check, cheapest first, or with an argument only the one of that name. Steps run one at a time, so that tests
// which start DSH or a browser have the machine to themselves.
import { DSH_VERSIONS, type DshVersion, NPM_VERSION, whyUnavailable } from '@agent-team/testkit'
import { turbo } from './turbo.ts'
import { succeeds, type WorkspacePackage, workspacePackages } from './workspace.ts'

interface Step {
  name: string
  /** It tests what `pack` leaves in release/. */
  needsRelease?: boolean
  note?: string
  /** Why this machine cannot run it. That is a failure only if it was asked for, or under `AGENT_TEAM_SKIP_NOTHING`. */
  obstacle?: () => Promise<string | undefined>
  run: (args: string[]) => Promise<boolean>
}

const command = (name: string, tool: string, ...fixed: string[]): Step => ({
  name,
  run: (args) => succeeds(tool, [...fixed, ...args]),
})

/** With arguments a run is never cached, for they may name files that turbo does not hash, or ask for side effects. */
function runTests(name: string, args: string[], env?: Record<string, string>): Promise<boolean> {
  const passedOn = args.length > 0 ? ['--cache=local:r', '--env-mode=loose', '--', ...args] : []
  return turbo(['test', `--filter=${name}`, '--log-prefix=none', '--log-order=stream', ...passedOn], { env })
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
    run: (args) => runTests(name, args, env),
  }
}

/** What differs from one line of DSH to the next. All of e2e runs on the one from npm. */
const ON_EACH_LINE = ['conformance/real', 'test/landing', 'test/browser/walk-through', 'test/browser/serving']
/** These start DSH many times, which is too slow to do on every line. */
const ON_NEWEST_LINE = [
  'test/host-controls',
  'test/lifecycle',
  'test/lines',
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
  run: (args) => runTests('@agent-team/e2e', args.length > 0 ? args : filesFor(version), { AGENT_TEAM_DSH: version }),
})

const pack = command('pack', 'node', 'scripts/pack.ts')
const suites = workspacePackages()
  .filter(({ scripts }) => scripts?.test)
  .map(testsOf)
const STEPS: Step[] = [
  command('format', 'biome', 'check'),
  command('lint', 'oxlint', '--type-aware', '--deny-warnings'),
  { name: 'types', run: (args) => turbo(['typecheck', 'typecheck:scripts', '--continue', '--concurrency=2', ...args]) },
  command('layers', 'depcruise', ...workspacePackages().map(({ path }) => path), 'scripts'),
  command('unused', 'knip'),
  command('docs', 'node', 'scripts/docs.ts'),
  ...suites.filter(({ needsRelease }) => !needsRelease),
  pack,
  ...suites.filter(({ needsRelease }) => needsRelease),
  ...DSH_VERSIONS.filter((version) => version !== NPM_VERSION).map(testsOn),
]

function choose(name: string | undefined): Step[] {
  if (name === undefined) return STEPS
  const step = STEPS.find((each) => [each.name, `@agent-team/${each.name}`].includes(name))
  if (step) return step.needsRelease ? [pack, step] : [step]
  const names = STEPS.map((each) => each.name).join(', ')
  console.error(`There is no step "${name}".\nUsage: npm test -- [step] [its arguments]\nSteps: ${names}`)
  return process.exit(2)
}

const [chosen, ...args] = process.argv.slice(2)
const steps = choose(chosen)
const outcomes = new Map<Step, 'passed' | 'FAILED' | 'skipped'>()
const summary: string[] = []
for (const step of steps) {
  const title = step.note ? `${step.name} (${step.note})` : step.name
  const began = performance.now()
  const obstacle = step.needsRelease && outcomes.get(pack) !== 'passed' ? 'pack failed' : await step.obstacle?.()
  if (obstacle) {
    outcomes.set(step, chosen || process.env.AGENT_TEAM_SKIP_NOTHING ? 'FAILED' : 'skipped')
  } else {
    console.log(`\n== ${title}`)
    outcomes.set(step, (await step.run(step === steps.at(-1) ? args : [])) ? 'passed' : 'FAILED')
  }
  const seconds = ((performance.now() - began) / 1000).toFixed(1)
  summary.push(
    `${outcomes.get(step)?.padEnd(7)} ${seconds.padStart(6)} s  ${title}${obstacle ? `: not run, because ${obstacle}` : ''}`,
  )
}
console.log(`\n${summary.join('\n')}`)
process.exitCode = [...outcomes.values()].includes('FAILED') ? 1 : 0
