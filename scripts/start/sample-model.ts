import { setTimeout as sleep } from 'node:timers/promises'
import type { Task, TeamStore } from '@agent-team/team-kernel'
import {
  call,
  FINAL_ANSWER,
  isFinalDigest,
  type ModelServer,
  type ReplyLike,
  startModel,
  type Turn,
  teamModel,
} from '@agent-team/testkit'
import { GOAL, PLAN, SUBJECTS } from './sample-plan.ts'
import { lessonFor, resultFor, stepsFor, verdictFor } from './sample-work.ts'

const ONLY_THE_SAMPLE =
  'This model is scripted and knows only the sample job. To give a team a goal of your own, ' +
  'set `DEEPSEEK_API_KEY` and run `npm start` again.'

function answer(digest: string): string {
  const results = [...digest.matchAll(/^t\d+ \((.+?)\): (.*)\n> (.*)$/gm)]
  return [
    FINAL_ANSWER,
    '',
    ...results.map(([, member, subject, result]) => `- **${subject}** (${member}). ${result}`),
  ].join('\n')
}

/** Keeps the script truthful when the job leaves its rails. */
function offScript({ request, role, brief, digest }: Turn): ReplyLike | undefined {
  if (role === 'member') {
    const failure = request.toolResults.find(({ isError }) => isError)
    if (!failure || brief?.kind !== 'task' || failure.args.status === 'failed') return undefined
    return call('agent_teams_update_task', { task_id: brief.taskId, status: 'failed', output: failure.text })
  }
  const startsJob = request.messages.some((message) => message.role === 'user' && message.text.includes(GOAL))
  const planned = request.messages.some((message) => message.role === 'tool' && message.name === 'agent_teams_create')
  if (!startsJob || (planned && !digest && request.toolResults.length === 0)) return ONLY_THE_SAMPLE
  return digest && !isFinalDigest(digest) ? `The script cannot decide this.\n\n${digest}` : undefined
}

/** For the conflict to arise on any machine, both tasks must start from the same README, and one must land first. */
const WAITS: Record<string, { other: string; until: (task: Task) => boolean }> = {
  [SUBJECTS.settle]: { other: SUBJECTS.docs, until: ({ status }) => status !== 'pending' && status !== 'claimed' },
  [SUBJECTS.docs]: {
    other: SUBJECTS.settle,
    until: ({ status }) => ['completed', 'failed', 'cancelled'].includes(status),
  },
}
/** The user may have changed the team so that the other task never gets there. */
const PATIENCE_MS = 120_000

async function awaitTurn(store: TeamStore, subject: string, signal: AbortSignal): Promise<void> {
  const wait = WAITS[subject]
  if (!wait) return
  const isEarly = () =>
    store.list().some((id) => store.read(id).tasks.some((task) => task.subject === wait.other && !wait.until(task)))
  for (const end = Date.now() + PATIENCE_MS; isEarly() && !signal.aborted && Date.now() < end; ) await sleep(100)
}

async function handIn(store: TeamStore, { request, brief, reply }: Turn): Promise<ReplyLike | undefined> {
  const ending = reply.calls?.find(({ args }) => args.status === 'completed')
  if (!brief || !ending) return undefined
  if (brief.round === 1) await awaitTurn(store, brief.subject, request.signal)
  return call(ending.name, { ...ending.args, retro_note: lessonFor(brief) })
}

/** The page is empty until there is a team, so the captain takes no time. */
const atOnce = ({ role, reply }: Turn): ReplyLike | undefined =>
  role === 'captain' ? { ...reply, delayMs: 0 } : undefined

/** Serves a model that plays the captain and every member of the sample job. A member takes `stepMs` over each answer. */
export function startSampleModel(store: TeamStore, stepMs: number): Promise<ModelServer> {
  const script = teamModel({
    plan: PLAN,
    work: stepsFor,
    output: resultFor,
    review: verdictFor,
    answer,
    override: (turn) => offScript(turn) ?? atOnce(turn) ?? handIn(store, turn),
  })
  return startModel(script, { delayMs: stepMs, title: 'Sample job (scripted model)' })
}
