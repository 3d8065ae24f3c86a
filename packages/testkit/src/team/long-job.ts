import { call } from '../model/reply.ts'
import type { ModelRequest } from '../model/request.ts'
import { type Brief, isMember, TOOLS } from './protocol.ts'
import { referenceJob } from './reference-job.ts'
import { FINAL_ANSWER, type PlannedTask, teamModel } from './team-model.ts'

export interface LongJobOptions {
  layers?: number
  /** The files that a task needs to have read, and the size of each as the host shows it. */
  reads?: number
  fileTokens?: number
  /** One task in so many is reviewed, and is rejected once. */
  reworkEvery?: number
  /** So many tasks in a row, one in each layer, are about the same files and name them. */
  relatedRun?: number
}

const WIDTH = 4
/** With its number, as DSH's `read` shows it. */
const TOKENS_IN_A_LINE = 15
const CACHED_PRICE = 0.1

/**
 * The reference job with real reading: 4 members and 60 tasks, each of which needs five files of 2,000 tokens. A member
 * reads one in each request, and none that its conversation already holds.
 */
export function longJob({
  layers = 15,
  reads = 5,
  fileTokens = 2000,
  reworkEvery,
  relatedRun = 1,
}: LongJobOptions = {}) {
  const { plan: base } = referenceJob({ layers, width: WIDTH, mode: reworkEvery ? 'standard' : 'light' })
  const pathsAt = (place: number) => {
    const group = `${Math.floor(place / WIDTH / relatedRun)}-${place % WIDTH}`
    return Array.from({ length: reads }, (_, file) => `notes/${group}-${file}.txt`)
  }
  const tasks = base.tasks.map(
    (task, place): PlannedTask => ({
      ...task,
      description: relatedRun > 1 ? `Work from ${pathsAt(place).join(', ')}.` : 'Work from the notes for this part.',
      ...(reworkEvery && place % reworkEvery === 1 && { risk: 'high' }),
    }),
  )
  const contentOf = (path: string) =>
    Array.from({ length: fileTokens / TOKENS_IN_A_LINE }, () => 'The tide comes in and the tide goes out all day.')
      .with(0, path)
      .join('\n')

  const rejected = new Set<string>()
  function review({ taskId }: Brief) {
    const verdict = rejected.has(taskId) ? 'pass' : 'reject'
    rejected.add(taskId)
    return { verdict, comment: 'Say it more plainly.' } as const
  }
  const script = teamModel({
    plan: { ...base, tasks, say: 'The team is at work.' },
    override({ request: { messages }, brief, reply }) {
      if (brief?.kind === 'review' && reply.calls)
        return call(TOOLS.reviewTask, { task_id: brief.taskId, ...review(brief) })
      if (brief?.kind !== 'task') return undefined
      const isHeld = (path: string) => messages.some((each) => each.role === 'tool' && each.args.file_path === path)
      const path = pathsAt(Number(brief.taskId.slice(1)) - 1).find((each) => !isHeld(each))
      return path ? call('read', { file_path: path }) : undefined
    },
  })

  /** The members' input, where a token that the cache held costs a tenth. */
  function measure(requests: ModelRequest[]) {
    const ofMembers = requests.filter(isMember)
    const billed = ofMembers.map(({ tokens: { total, uncached } }) => uncached + (total - uncached) * CACHED_PRICE)
    return {
      billed: billed.reduce((sum, each) => sum + each, 0),
      requests: ofMembers.length,
      conversations: new Set(ofMembers.map(({ sessionId }) => sessionId)).size,
      largest: Math.max(...ofMembers.map(({ tokens }) => tokens.total)),
    }
  }

  return {
    prompt: '/agent-teams Write the parts of the report.',
    script,
    answer: FINAL_ANSWER,
    /** What the workspace must hold, by path. */
    files: Object.fromEntries(tasks.flatMap((_, place) => pathsAt(place)).map((path) => [path, contentOf(path)])),
    measure,
  }
}
