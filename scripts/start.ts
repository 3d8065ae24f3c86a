// Packs the plugin and runs it in the newest tested DSH that this machine can run, in a home of its own.
import { dirname } from 'node:path'
import {
  chosenVersion,
  DSH_VERSIONS,
  type DshOptions,
  type DshProcess,
  type DshVersion,
  PLUGIN_TARBALL,
  startHeadless,
  startWeb,
  whyUnavailable,
} from '@agent-team/testkit'
import { readOptions } from './start/options.ts'
import { type Playground, preparePlayground, storeOf } from './start/playground.ts'
import { showProgress } from './start/progress.ts'
import { startSampleModel } from './start/sample-model.ts'
import { GOAL } from './start/sample-plan.ts'
import { testProject } from './start/test-run.ts'
import { createUsher } from './start/usher.ts'
import { run } from './workspace.ts'

const PROMPT = `/agent-teams ${GOAL}`
/** How long the scripted model takes over an answer: on the web, long enough to follow in the panel. */
const STEP_MS = { web: 2000, headless: 0 }

type Launch = Playground & Pick<DshOptions, 'model' | 'plugin' | 'version'>

/** DSH has a process group of its own, so Ctrl-C does not reach it. Until it is up, the launcher cleans up after us. */
function stopOnSignal(dsh: DshProcess): AbortSignal {
  const stopping = new AbortController()
  stopping.signal.addEventListener('abort', () => void dsh.stop())
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => stopping.abort())
  return stopping.signal
}

async function runJobHeadless(launch: Launch): Promise<number> {
  console.log(`Goal: ${GOAL}\nTests before: ${testProject(launch.workspace).summary}\n`)
  const dsh = await startHeadless({ ...launch, task: PROMPT })
  const stopped = stopOnSignal(dsh)
  const endProgress = showProgress(launch.workspace)
  const exitCode = await dsh.exited
  endProgress()
  if (stopped.aborted) return 130
  console.log(`\n${dsh.stdout.trim()}\n`)
  if (exitCode !== 0) throw new Error(`DSH ended with exit code ${exitCode}.\n${dsh.stderr}`)
  const { passed, summary } = testProject(launch.workspace)
  console.log(`Tests after: ${summary}\nTo see the changes, run \`git status\` and \`git diff\` in ${launch.workspace}`)
  return passed ? 0 : 1
}

async function serve(launch: Launch, port: number): Promise<number> {
  const usher = launch.model === 'real' ? undefined : createUsher(dirname(launch.home))
  const dsh = await startWeb({ ...launch, port, patch: usher?.patch })
  const stopped = stopOnSignal(dsh.process)
  const invitation = `\nOpen ${dsh.loginUrl}   (Ctrl-C stops it)\n`
  if (usher) {
    const session = await dsh.newSession()
    usher.leadTo(session.id)
    console.log(`${invitation}\nThe sample job starts when that page is open.\n`)
    await Promise.race([usher.arrival(), dsh.process.exited])
    if (dsh.process.running && !stopped.aborted) {
      showProgress(launch.workspace)
      await session.prompt(PROMPT)
    }
  } else {
    console.log(`${invitation}\nAdd a project of your own as a workspace, or try the sample with:\n\n  ${PROMPT}\n`)
  }
  const exitCode = await dsh.process.exited
  if (stopped.aborted) return 0
  throw new Error(`DSH ended with exit code ${exitCode}.\n${dsh.output()}`)
}

async function chooseDsh(): Promise<DshVersion> {
  if (process.env.AGENT_TEAM_DSH_BIN) return chosenVersion()
  console.log('Preparing DSH. The first time, this downloads it.')
  for (const version of process.env.AGENT_TEAM_DSH ? [chosenVersion()] : DSH_VERSIONS) {
    const obstacle = await whyUnavailable(version)
    console.log(obstacle ? `Not using DSH ${version}, because ${obstacle}` : `Using DSH ${version}.`)
    if (!obstacle) return version
  }
  throw new Error('No DSH could be prepared.')
}

async function start({ headless, scripted, port, dir }: ReturnType<typeof readOptions>): Promise<number> {
  await run('node', ['scripts/pack.ts', 'plugin'])
  const version = await chooseDsh()
  const playground = preparePlayground(dir, headless || scripted ? 'sample-job' : 'own-goals')
  console.log(
    scripted
      ? '\nThe model is scripted: its answers are fixed, while DSH, the plugin, the edits and the test runs are real.\n' +
          'For the real model, set DEEPSEEK_API_KEY and run `npm start`.'
      : '\nDEEPSEEK_API_KEY is set, so the model is real and its requests are billed to that key.',
  )
  console.log(`Project: ${playground.workspace}\nDSH home: ${playground.home}`)
  const model = scripted
    ? await startSampleModel(storeOf(playground.workspace), STEP_MS[headless ? 'headless' : 'web'])
    : 'real'
  const launch: Launch = { ...playground, plugin: PLUGIN_TARBALL, model, version }
  return headless ? runJobHeadless(launch) : serve(launch, port)
}

try {
  process.exit(await start(readOptions()))
} catch (error) {
  console.error((error as Error).message)
  process.exit(1)
}
