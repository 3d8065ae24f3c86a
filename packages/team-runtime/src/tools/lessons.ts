import { ACTIONS, type Practice, redact } from '@agent-team/retro-engine'
import { TeamError } from '@agent-team/team-kernel'
import { CAUSES, LEVELS, SIZE, VERDICTS } from '@agent-team/team-kernel/internal'
import { z } from 'zod'
import { standingOf } from '../words/lessons.ts'
import { counted, inline, lines, quote, some } from '../words/quote.ts'
import type { Call } from './call.ts'
import { text } from './plan-args.ts'
import { runCommands } from './run-commands.ts'
import { query, type Reply, tool } from './tool.ts'

const MAX_PRACTICES = 30
const UNLISTED = { unlisted: true }

const decision = z.strictObject({
  id: text(),
  action: z.enum(ACTIONS).optional(),
  text: z.string().trim().max(SIZE.noteChars).describe('New wording, or with no id a new lesson').optional(),
  merge_into: text('The id that takes this one in'),
})

const reviewArgs = z.strictObject({
  lessons: z.array(decision).max(MAX_PRACTICES).optional(),
  task_id: text().meta(UNLISTED),
  verdict: z.enum(VERDICTS).optional().meta(UNLISTED),
  cause: z.enum(CAUSES).optional().meta(UNLISTED),
  note: text().meta(UNLISTED),
})

/** A verdict on one task's retrospective, as the panel gives it too. */
async function judgeTask(
  { task_id: taskId, verdict, cause, note }: z.infer<typeof reviewArgs>,
  call: Call,
): Promise<Reply> {
  if (!taskId || !verdict) throw new TeamError('invalid', 'Give lessons: for each its id, and what to do with it.')
  const { learning } = call.parts
  const { team, events } = await runCommands(call, { type: 'review_retro', taskId, verdict, cause, note })
  const { id } = call.task(taskId, team)
  try {
    await learning.learn(team)
    const practice = learning.practiceFrom(team.id, id)
    const state = practice?.verdict === 'useless' ? 'retired' : 'confirmed'
    return { text: `Recorded. ${practice ? `Its practice is ${state}.` : 'It has no lesson worth keeping.'}`, events }
  } catch {
    return { text: lines('Recorded, but not yet in the library.', ...learning.problems()), events }
  }
}

export const retroReview = tool(
  'retro_review',
  'Curate lessons. A pinned one goes to every plan and brief.',
  reviewArgs,
  async ({ lessons, ...verdict }, call) => {
    if (!lessons) return judgeTask(await redact(verdict), call)
    if (Object.keys(verdict).length > 0) throw new TeamError('invalid', 'Give lessons alone.')
    await call.parts.learning.curate(lessons.map(({ merge_into: mergeInto, ...rest }) => ({ ...rest, mergeInto })))
    const pinned =
      lessons.some(({ action }) => action === 'pin') && 'What is pinned goes to every later plan and brief.'
    return { text: lines(`Recorded ${counted(lessons.length, 'decision')}.`, pinned) }
  },
)

function practiceLine(practice: Practice): string {
  const { id, text, role, sources, shown } = practice
  const from = some(
    sources.map(({ teamName, teamId, taskId }) => `${teamName ?? teamId} ${taskId}`),
    3,
  )
  const facts = [
    standingOf(practice),
    role,
    from && `from ${from}`,
    shown.length > 0 && `shown ${counted(shown.length, 'time')}`,
  ]
  return `${inline(id)}: ${inline(text, 400)} [${facts.filter(Boolean).join('; ')}]`
}

export const bestPractices = query(
  'best_practices',
  "Search earlier teams' lessons. Members are shown those that fit.",
  z.strictObject({
    query: text(),
    role: text().meta(UNLISTED),
    level: z.enum(LEVELS).optional().meta(UNLISTED),
    limit: z.number().int().min(1).max(MAX_PRACTICES).optional().meta({ type: 'number' }),
  }),
  async ({ query: words, ...filters }, { parts: { learning } }) => {
    const practices = await redact(learning.search({ text: words, ...filters }))
    const found = practices.length > 0 ? quote(practices.map(practiceLine).join('\n')) : 'No practice fits.'
    return { text: lines(found, learning.planningHint()) }
  },
)
