import type { Task, Team } from '@agent-team/team-kernel'
import { isOpen, isUnmetered, LEVELS } from '@agent-team/team-kernel/internal'
import { z } from 'zod'
import { latestTrials, type Trial, trial } from './commands.ts'
import { FORMAT_VERSION } from './document.ts'
import { type Estimates, nominalMs } from './estimates.ts'
import { roleOf } from './roles.ts'
import { signalsOf, timingOf } from './timing.ts'

export const HISTORY_FILE = 'learning-history.json'

/** Only the latest are kept, which bounds the file and lets calibration follow a change of model. */
const SAMPLES_PER_KIND = 60
const SHOWINGS_PER_PRACTICE = 20

const ofTask = z.object({ teamId: z.string(), taskId: z.string(), at: z.number() })

const sample = ofTask.extend({
  role: z.string().optional(),
  level: z.enum(LEVELS).optional(),
  nominalMs: z.number().positive(),
  /** False for a task with no estimate of any kind. */
  sized: z.boolean().optional(),
  workedMs: z.number().positive(),
  reviewMs: z.number().nonnegative().optional(),
  /** Fresh input plus output, or 0 if any of that is unknown. */
  tokens: z.number().nonnegative(),
})
/** A completed task. */
export type Sample = z.infer<typeof sample>

const showing = ofTask.extend({
  practiceId: z.string(),
  teamName: z.string(),
  subject: z.string(),
  outcome: z.enum(['on_time', 'overran', 'failed', 'cancelled']),
  attempts: z.number(),
})
/** An ended task that was shown a practice. */
export type Showing = z.infer<typeof showing>

export const historySchema = z
  .object({
    formatVersion: z.literal(FORMAT_VERSION),
    samples: z.array(sample),
    showings: z.array(showing),
    /** For each live team, the keys of the lessons that the library has taken in. */
    live: z.array(z.object({ teamId: z.string(), lessons: z.array(z.string()) })),
    /** Archived teams with nothing more to teach. */
    archived: z.array(z.string()),
    commands: z.array(trial).optional(),
  })
  .default({ formatVersion: FORMAT_VERSION, samples: [], showings: [], live: [], archived: [] })
export type History = z.infer<typeof historySchema>

export const NO_HISTORY: History = historySchema.parse(undefined)

export const kindOf = ({ role, level }: Pick<Sample, 'role' | 'level'>): string => `${level ?? '-'} ${role ?? ''}`

export function samplesOf(team: Team, task: Task, estimates: Estimates): Sample[] {
  const at = task.attempts.at(-1)?.completedAt
  if (task.status !== 'completed' || at === undefined) return []
  const { workedMs, waits, stuckReviewMs = 0 } = timingOf(task, at)
  const reviewMs = waits.review - stuckReviewMs
  if (!workedMs) return []
  const { usage } = signalsOf(task)
  const role = roleOf(team, task)
  return [
    {
      teamId: team.id,
      taskId: task.id,
      at,
      ...(role && { role }),
      ...(task.estimateLevel && { level: task.estimateLevel }),
      nominalMs: nominalMs(task, estimates),
      ...(!task.estimateLevel && !task.estimatedMs && { sized: false }),
      workedMs,
      ...(reviewMs && { reviewMs }),
      tokens: isUnmetered(task.attempts) ? 0 : usage.fresh + usage.output,
    },
  ]
}

export function showingsOf(team: Team, task: Task): Showing[] {
  if (isOpen(task)) return []
  const { id, subject, status, attempts, retro } = task
  const shown = new Map(attempts.flatMap(({ practices = [], claimedAt }) => practices.map((id) => [id, claimedAt])))
  const outcome = status === 'failed' || status === 'cancelled' ? status : retro?.overran ? 'overran' : 'on_time'
  const about = { teamId: team.id, teamName: team.name, taskId: id, subject, attempts: attempts.length }
  return Array.from(shown, ([practiceId, at]) => ({ practiceId, at, outcome, ...about }))
}

export interface News {
  samples: Sample[]
  showings: Showing[]
  commands: Trial[]
  teams: { teamId: string; lessons: string[]; archived: boolean }[]
}

/** The history with the news in it, or nothing if it held them all. */
export function record(history: History, news: News): History | undefined {
  const live = new Map(history.live.map(({ teamId, lessons }) => [teamId, lessons]))
  const archived = new Set(history.archived)
  for (const { teamId, lessons, archived: closed } of news.teams) {
    if (closed) archived.add(teamId)
    if (archived.has(teamId)) live.delete(teamId)
    else if (lessons.length) live.set(teamId, [...new Set([...(live.get(teamId) ?? []), ...lessons])])
  }
  const commands = latestTrials(history.commands ?? [], news.commands)
  const next: History = {
    formatVersion: FORMAT_VERSION,
    samples: latest(
      [...history.samples, ...news.samples.map((s) => sample.parse(s))],
      () => '',
      kindOf,
      SAMPLES_PER_KIND,
    ),
    showings: latest(
      [...history.showings, ...news.showings.map((s) => showing.parse(s))],
      ({ practiceId }) => practiceId,
      ({ practiceId }) => practiceId,
      SHOWINGS_PER_PRACTICE,
    ),
    live: Array.from(live, ([teamId, lessons]) => ({ teamId, lessons })),
    archived: [...archived],
    ...(commands.length > 0 && { commands }),
  }
  return JSON.stringify(next) === JSON.stringify(history) ? undefined : next
}

/** The last record of each task and `aspect`, and of those the newest `limit` in each group, newest first. */
function latest<T extends z.infer<typeof ofTask>>(
  records: T[],
  aspect: (record: T) => string,
  group: (record: T) => string,
  limit: number,
): T[] {
  const unique = new Map(records.map((record) => [`${record.teamId} ${record.taskId} ${aspect(record)}`, record]))
  const counts = new Map<string, number>()
  return [...unique]
    .sort(([keyA, a], [keyB, b]) => b.at - a.at || (keyA < keyB ? -1 : 1))
    .map(([, record]) => record)
    .filter((record) => {
      const count = (counts.get(group(record)) ?? 0) + 1
      counts.set(group(record), count)
      return count <= limit
    })
}
