// The "One file" job on real DSH: four members do eight tasks, each of which changes its own line of one file.
import { readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import {
  call,
  digestsIn,
  FINAL_ANSWER,
  guardedDir,
  isFinalDigest,
  isMember,
  scratchDir,
  scratchRepository,
  teamModel,
  waitFor,
} from '@agent-team/testkit'
import { median, ms, repeat, table, times } from './figures.ts'
import { answered, type Play, withDsh } from './web.ts'

const RUNS = 3
const STEP_MS = 1500
const TASK_MS = 2 * STEP_MS
const MEMBERS = ['ada', 'ben', 'cleo', 'dev']
const TASKS = ['t1', 't2', 't3', 't4', 't5', 't6', 't7', 't8']
const FLOOR_MS = (TASKS.length / MEMBERS.length) * TASK_MS
/** With slow checks: the first task, and then a check for each, with no time lost between them. */
const IN_TURN_MS = TASK_MS + TASKS.length * TASK_MS
const FILE = 'list.txt'

interface Job {
  teamCheck?: string
  taskCheck?: (taskId: string) => string
  /** The model holds each result back until the one before has landed, so that none can share a check. */
  inTurn?: boolean
}

const listOf = (state: string) => TASKS.map((id) => `${id} ${state}\n`).join('')
const isDone = (taskId: string) => `grep -q '${taskId} done' ${FILE}`
const anyDone = `grep -q done ${FILE}`
const slow = (check: string) => `sleep ${TASK_MS / 1000} && ${check}`

function scriptOf({ teamCheck, taskCheck, inTurn }: Job, hasLanded: (taskId: string) => boolean) {
  const tasks = TASKS.map((id) => ({ subject: `Finish line ${id}`, writes: [FILE], check: taskCheck?.(id) }))
  const handedIn: string[] = []
  return teamModel({
    plan: { name: 'One file', mode: 'light', members: MEMBERS.map((name) => ({ name })), tasks, check: teamCheck },
    work: ({ taskId }) => [
      call('bash', { command: `sed -i 's/${taskId} open/${taskId} done/' ${FILE}`, description: 'Change the line' }),
    ],
    async override({ brief, step, reply }) {
      if (!brief) return undefined
      const ahead = inTurn && step > 0 ? handedIn[handedIn.push(brief.taskId) - 2] : undefined
      if (ahead) await waitFor(() => hasLanded(ahead), { timeoutMs: 120_000, what: `${ahead} to land` })
      return { ...reply, delayMs: STEP_MS }
    },
  })
}

async function playOnce(play: Play, job: Job, stallLog: string) {
  const { path, read } = scratchRepository({ [FILE]: listOf('open') })
  const script = scriptOf(job, (taskId) => read(FILE)?.includes(`${taskId} done`) === true)
  const { requests } = await play(script, '/agent-teams Finish the list.', answered(FINAL_ANSWER), path)
  if (read(FILE) !== listOf('done')) throw new Error(`The job left this in ${FILE}:\n${read(FILE)}`)

  const planned = requests[0]?.answeredAt ?? NaN
  const start = requests.find(isMember)?.receivedAt ?? NaN
  const end = requests.find(({ fresh }) => digestsIn(fresh).some(isFinalDigest))?.receivedAt ?? NaN
  const stalls = readFileSync(stallLog, 'utf8')
    .split('\n')
    .map((line) => line.split(' ').map(Number))
  const longestStall = (from: number, to: number) =>
    Math.max(0, ...stalls.map(([at = 0, length = 0]) => (at >= from && at < to ? length : 0)))
  return {
    requests: requests.filter(isMember).length,
    started: start - planned,
    // A landing moves the file into place, which sets this time and no other.
    landed: statSync(join(path, FILE)).ctimeMs - start,
    finished: end - start,
    startStall: longestStall(planned, start + STEP_MS),
    stall: longestStall(start + STEP_MS, end),
  }
}

type Run = Awaited<ReturnType<typeof playOnce>>

function columnOf(runs: Run[], inTurn?: Run) {
  const all = (key: keyof Run) => runs.map((run) => run[key])
  const seconds = (value: number) => `${(value / 1000).toFixed(2)} s`
  const range = [Math.min, Math.max].map((end) => (end(...all('landed')) / FLOOR_MS).toFixed(2)).join('-')
  const against = (time: number, key: keyof Run) => `${seconds(time)}, ${times(time / median(all(key)))}`
  return {
    'Member requests': Math.max(...all('requests')),
    "From the plan to a member's first request": ms(median(all('started'))),
    'Until the last task has landed': seconds(median(all('landed'))),
    [`That against the floor of ${FLOOR_MS / 1000} s (range)`]: `${times(median(all('landed')) / FLOOR_MS)} (${range})`,
    'Until the team has finished': seconds(median(all('finished'))),
    'Longest stall while members start': ms(Math.max(...all('startStall'))),
    'Longest stall after that': ms(Math.max(...all('stall'))),
    ...(inTurn && {
      'One at a time, calculated: landed': against(IN_TURN_MS, 'landed'),
      'One at a time, measured: landed': against(inTurn.landed, 'landed'),
      'One at a time, measured: finished': against(inTurn.finished, 'finished'),
    }),
  }
}

export async function landing(): Promise<void> {
  const stallLog = join(scratchDir('stalls'), 'log')
  writeFileSync(stallLog, '')
  const env = { NODE_OPTIONS: `--import=${import.meta.resolve('./stall-log.ts')}`, STALL_LOG: stallLog }
  // The sandbox hides the temporary directory, and so would hide checkouts in it.
  await withDsh({ env, home: guardedDir('home') }, async (play) => {
    const runsOf = (job: Job, count = RUNS) => repeat(count, () => playOnce(play, job, stallLog))
    const compared = async (job: Job) => columnOf(await runsOf(job), ...(await runsOf({ ...job, inTurn: true }, 1)))
    table({
      'First after start': columnOf(await runsOf({ teamCheck: anyDone }, 1)),
      'Quick, for the team': columnOf(await runsOf({ teamCheck: anyDone })),
      'Quick, for each task': columnOf(await runsOf({ taskCheck: isDone })),
      '3 s, for the team': await compared({ teamCheck: slow(anyDone) }),
      '3 s, for each task': await compared({ taskCheck: (id) => slow(isDone(id)) }),
    })
  })
}
