// What a team costs on real opencode and Codex, through `agent-team run`, against DSH.
import { execFile, spawnSync } from 'node:child_process'
import { delimiter, join } from 'node:path'
import { promisify } from 'node:util'
import {
  agentPrograms,
  call,
  currentBrief,
  FINAL_ANSWER,
  guardedDir,
  hasOnlyLoopback,
  isMember,
  type ModelRequest,
  referenceJob,
  type Script,
  scratchRepository,
  startModel,
  teamModel,
  whyAgentsUnavailable,
  whyNotReadyOffline,
  withOnlyLoopback,
} from '@agent-team/testkit'
import { median, ms, table } from './figures.ts'
import { answered, withDsh } from './web.ts'

const CLI = join(import.meta.dirname, '../../apps/cli/src/main.ts')
const CHAIN = 30
/** These hand-offs start the two members. */
const COLD = 2

type PlayJob = (script: Script) => Promise<ModelRequest[]>

const newRepository = () => scratchRepository({ 'README.md': '# Report\n' }).path

const onAgent =
  (agent: string): PlayJob =>
  async (script) => {
    const model = await startModel(script)
    const { bin } = await agentPrograms(model.url)
    const env = { PATH: [bin, process.env.PATH].join(delimiter), AGENT_TEAM_HOME: guardedDir('home') }
    const options = { env, cwd: newRepository() }
    const cli = (...args: string[]) => promisify(execFile)(process.execPath, [CLI, ...args], options)
    await cli('agents', 'allow', agent)
    // With no check it exits with 1 when all is done.
    await cli('run', 'Write the parts.', '--agent', agent, '--yes').catch((error: unknown) => {
      if (!answered(FINAL_ANSWER)(model.requests)) throw error
    })
    await model.close()
    return model.requests
  }

/** Two members take turns, so each task wakes one that is idle, after the task before has landed. */
const chain = teamModel({
  plan: {
    name: 'chain',
    mode: 'light',
    members: [{ name: 'ada' }, { name: 'bo' }],
    tasks: Array.from({ length: CHAIN }, (_, index) => ({
      subject: `Part ${index + 1}`,
      assignee: index % 2 ? 'bo' : 'ada',
      ...(index > 0 && { dependencies: [`t${index}`] }),
    })),
  },
  work: ({ taskId }) => [call('write', { file_path: `${taskId}.txt`, content: 'part\n' })],
  override: ({ reply }) => ({ ...reply, delayMs: 200 }),
})

async function column(play: PlayJob) {
  const job = referenceJob({ direct: true })
  const { captainRequests, memberRequests, workMs } = job.measure(await play(job.script))
  const log = (await play(chain)).filter(isMember)
  const gaps = Array.from({ length: CHAIN - 1 }, (_, index) => {
    const [before, next] = [1, 2].map((by) =>
      log.filter((request) => currentBrief(request)?.taskId === `t${index + by}`),
    )
    const finishing = before?.find(({ reply }) => reply?.calls?.[0]?.name.endsWith('update_task'))
    return (next?.[0]?.receivedAt ?? NaN) - (finishing?.answeredAt ?? NaN)
  })
  return {
    'Model requests (captain + members)': `${captainRequests + memberRequests} (${captainRequests} + ${memberRequests})`,
    'Member requests for each task': (memberRequests / job.files.length).toFixed(1),
    Time: `${(workMs / 1000).toFixed(1)} s`,
    'A hand-off to a member that must start': ms(gaps[0] ?? NaN),
    'A hand-off to a warm one': ms(median(gaps.slice(COLD))),
  }
}

export async function agents(): Promise<void> {
  if (!hasOnlyLoopback()) {
    const obstacle = (await whyAgentsUnavailable()) ?? (await whyNotReadyOffline())
    if (obstacle) return console.log(`This is left out, because ${obstacle}`)
    const script = `await (await import(${JSON.stringify(import.meta.url)})).agents()`
    const [program, ...args] = withOnlyLoopback([process.execPath, '--input-type=module', '-e', script])
    if (spawnSync(program, args, { stdio: 'inherit' }).status !== 0)
      throw new Error('The agents could not be measured.')
    return
  }
  const done = answered(FINAL_ANSWER)
  table({
    DSH: await withDsh({}, (play) =>
      column(async (script) => (await play(script, '/agent-teams Write the parts.', done, newRepository())).requests),
    ),
    Codex: await column(onAgent('codex')),
    opencode: await column(onAgent('opencode')),
  })
}
