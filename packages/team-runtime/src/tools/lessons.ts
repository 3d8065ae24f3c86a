import type { Practice } from '@agent-team/retro-engine'
import { CAUSES, LEVELS, VERDICTS } from '@agent-team/team-kernel/internal'
import { z } from 'zod'
import { counted, inline, lines, quote, some } from '../words/quote.ts'
import { text } from './plan-args.ts'
import { runCommands } from './run-commands.ts'
import { query, tool } from './tool.ts'

const MAX_PRACTICES = 30

export const retroReview = tool(
  'retro_review',
  "Judge an ended task's lesson. A useless one is never shown again.",
  z.strictObject({
    task_id: z.string(),
    verdict: z.enum(VERDICTS),
    cause: z.enum(CAUSES).optional(),
    note: text('The lesson as it should read'),
  }),
  async ({ task_id: taskId, ...judgement }, call) => {
    const { learning } = call.parts
    const { team, events } = await runCommands(call, { type: 'review_retro', taskId, ...judgement })
    const { id } = call.task(taskId, team)
    try {
      await learning.learn(team)
      const practice = learning.practiceFrom(team.id, id)
      const state = practice?.verdict === 'useless' ? 'retired' : 'confirmed'
      return { text: `Recorded. ${practice ? `Its practice is ${state}.` : 'It has no lesson worth keeping.'}`, events }
    } catch {
      return { text: lines('Recorded, but not yet in the library.', ...learning.problems()), events }
    }
  },
)

function practiceLine({ text, verdict, role, sources, shown }: Practice): string {
  const from = some(
    sources.map(({ teamName, teamId, taskId }) => `${teamName ?? teamId} ${taskId}`),
    3,
  )
  const facts = [
    verdict ?? 'unconfirmed',
    role,
    `from ${from}`,
    shown.length > 0 && `shown ${counted(shown.length, 'time')}`,
  ]
  return `${inline(text, 400)} [${facts.filter(Boolean).join('; ')}]`
}

export const bestPractices = query(
  'best_practices',
  "Search earlier teams' lessons. Briefs already carry those that fit.",
  z.strictObject({
    query: text(),
    role: text(),
    level: z.enum(LEVELS).optional(),
    limit: z.number().int().min(1).max(MAX_PRACTICES).optional().meta({ type: 'number' }),
  }),
  ({ query: words, ...filters }, { parts: { learning } }) => {
    const practices = learning.search({ text: words, ...filters })
    const { samples, needed } = learning.calibration()
    const tooFew = `Calibration: ${samples} timed tasks so far; it takes ${needed} of one kind to conclude anything.`
    const found = practices.length > 0 ? quote(practices.map(practiceLine).join('\n')) : 'No practice fits.'
    return { text: lines(found, learning.planningHint() ?? tooFew) }
  },
)
