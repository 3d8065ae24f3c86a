// What a team costs on real DSH.
import { setTimeout as sleep } from 'node:timers/promises'
import { ROUTE_PREFIX } from '@agent-team/dsh-adapter/wire'
import {
  DSH_VERSIONS,
  type DshVersion,
  type DshWeb,
  digestsIn,
  fixedTokensOf,
  isMember,
  type ModelRequest,
  playHeadless,
  type ReferenceJobOptions,
  referenceJob,
  scratchRepository,
  teamModel,
  tokensWithoutPlugin,
  totalTokens,
  whyUnavailable,
} from '@agent-team/testkit'
import { median, medianTime, ms, repeat, table, thousands, times } from './figures.ts'
import { answered, type Play, withDsh } from './web.ts'

const RUNS = 5
const LARGE = { members: 8, layers: 15, width: 8 }

async function playJob(play: Play, options: ReferenceJobOptions) {
  const job = referenceJob(options)
  const { requests } = await play(job.script, job.prompt, answered(job.answer))
  return { job, log: requests, ...job.measure(requests) }
}

async function jobColumn(play: Play, options: ReferenceJobOptions, count = RUNS) {
  const runs = await repeat(count, () => playJob(play, options))
  const most = (of: (run: (typeof runs)[number]) => number) => Math.max(...runs.map(of))
  const ratios = runs.map(({ workMs, job }) => workMs / job.floorMs)
  const floorMs = most(({ job }) => job.floorMs)
  return {
    'Model requests (captain + members)': `${most((run) => run.requests)} (${most((run) => run.captainRequests)} + ${most((run) => run.memberRequests)})`,
    'Member requests for each task': most((run) => run.memberRequests / run.job.files.length),
    'Captain wake-ups': most(({ log }) => log.filter(({ fresh }) => digestsIn(fresh).length > 0).length),
    'Hand-offs with their upstream results': `${-most((run) => -run.handoffsCarried)} of ${most((run) => run.handoffs)}`,
    'Input tokens': thousands(most(({ log }) => totalTokens(log).total)),
    'Of those, missed by a prefix cache': thousands(most(({ log }) => totalTokens(log).uncached)),
    'Time, and its floor': `${((median(ratios) * floorMs) / 1000).toFixed(2)} s, ${floorMs / 1000} s`,
    'Time against the floor (range)': `${times(median(ratios))} (${Math.min(...ratios).toFixed(2)}-${Math.max(...ratios).toFixed(2)})`,
  }
}

/** Each job gets a new git repository, so that its members have checkouts. */
const inRepository =
  (play: Play): Play =>
  (script, prompt, done) =>
    play(script, prompt, done, scratchRepository({ 'README.md': '# Report\n' }).path)

export async function jobs(): Promise<void> {
  const columns = await withDsh({}, async (play) => ({
    'First after start': await jobColumn(play, {}, 1),
    Light: await jobColumn(play, {}),
    'From /agent-teams': await jobColumn(play, { direct: true }),
    Standard: await jobColumn(play, { mode: 'standard' }),
    Uneven: await jobColumn(play, { uneven: true }),
    'Light, in a git repository': await jobColumn(inRepository(play), {}),
  }))
  const large = await withDsh({ config: { maxConcurrent: 8 } }, (play) => jobColumn(play, LARGE, 3))
  table({ ...columns, '120 tasks, 8 members': large })
}

/** Each run is a new process, as each headless task is. */
const headlessOn =
  (version: DshVersion): Play =>
  async (script, task) => {
    const { exitCode, stderr, requests } = await playHeadless(script, { version, task })
    if (exitCode !== 0) throw new Error(`Headless DSH ended with exit code ${exitCode}.\n${stderr}`)
    return { requests, sessionId: requests[0]?.sessionId ?? '' }
  }

/** The reference job on each release of DSH that this machine can run. */
export async function lines(): Promise<void> {
  const columns: Record<string, Awaited<ReturnType<typeof jobColumn>>> = {}
  for (const version of DSH_VERSIONS) {
    const obstacle = await whyUnavailable(version)
    if (obstacle) {
      console.log(`DSH ${version} is left out, because ${obstacle}\n`)
      continue
    }
    columns[`${version} Web`] = await withDsh({ version }, (play) => jobColumn(play, {}))
    columns[`${version} headless`] = await jobColumn(headlessOn(version), {})
  }
  table(columns)
}

export async function fixedTokens(): Promise<void> {
  const { conversation, subagent } = await tokensWithoutPlugin()
  const column = async (play: Play) => {
    const { log } = await playJob(play, { stepMs: 0, layers: 1, width: 1 })
    return {
      'Added to a conversation without a team': fixedTokensOf(log[0]) - conversation,
      'Added to a captain': fixedTokensOf(log[1]) - conversation,
      [`A member, against a plain subagent's ${subagent}`]: fixedTokensOf(log.find(isMember)) - subagent,
    }
  }
  await withDsh({}, async (play) =>
    table({ 'Tokens in each request': await column(play), 'In a git repository': await column(inRepository(play)) }),
  )
}

/** One member finishes half of a board. Its conversation is kept short, so that only the board's size differs. */
export async function updates(): Promise<void> {
  const TIMED = 30
  async function column(play: Play, web: DshWeb, size: number) {
    const description = 'Do this part. '.repeat(8)
    const tasks = Array.from({ length: size }, (_, index) => ({ subject: `Job ${index + 1}`, description }))
    const script = teamModel({
      plan: { name: 'board', mode: 'light', members: [{ name: 'ada' }], tasks },
      override: ({ brief }) => (brief?.taskId === `t${size / 2 + 1}` ? { fault: 'hang' } : undefined),
    })
    const halfDone = (log: ModelRequest[]) => log.filter(isMember).length > size / 2
    const { requests, sessionId } = await play(script, '/agent-teams Work.', halfDone)
    const last = requests.filter(isMember).slice(-TIMED - 1)
    const gaps = last.slice(1).map(({ receivedAt }, index) => receivedAt - (last[index]?.answeredAt ?? NaN))
    const url = `${web.url}${ROUTE_PREFIX}/state?sessionId=${sessionId}`
    await sleep(1500)
    const login = web.loginHeaders()
    const headers = { ...login, 'if-none-match': (await fetch(url, { headers: login })).headers.get('etag') ?? '' }
    const poll = await medianTime(30, () => fetch(url, { headers }))
    return {
      'From a finishing call to the next request': ms(median(gaps)),
      'An unchanged poll': `${(await fetch(url, { headers })).status} in ${ms(poll)}`,
    }
  }
  await withDsh({ config: { rotateAtTokens: 12_000 } }, async (play, web) => {
    // The large board goes first, so that the small one has the warmer process.
    const large = await column(play, web, 1000)
    table({ '100 tasks': await column(play, web, 100), '1,000 tasks': large })
  })
}
