import type { Member, Task, Team, TeamStore } from '@agent-team/team-kernel'
import type { Attempt, Span } from '@agent-team/team-kernel/internal'

export const MINUTE = 60_000

const noUsage = () => ({ fresh: 0, cached: 0, output: 0 })
const seat = () => ({
  mail: { stored: 0, delivered: 0, read: 0 },
  notices: [],
  health: { kind: 'ok' as const },
  usage: noUsage(),
  steps: 0,
})

export const member = (name: string, role?: string): Member => ({
  ...seat(),
  id: `session-${name}`,
  name,
  key: name,
  role,
  joinedAt: 0,
  started: true,
})

export const team = (id: string, tasks: Task[], rest: Partial<Team> = {}): Team => ({
  formatVersion: 2,
  revision: 1,
  id,
  name: `Team ${id}`,
  goal: 'Ship the release',
  mode: 'light',
  phase: 'running',
  captainSessionId: `captain-${id}`,
  createdAt: 0,
  updatedAt: 0,
  chatter: 0,
  captain: { ...seat(), told: [], telling: [], reminded: [] },
  requests: [],
  approval: { kind: 'off', revision: 0 },
  members: [member('ada', 'engineer')],
  taskSeq: tasks.length,
  tasks,
  ...rest,
})

/** An ended attempt, from the minutes that each of its spans took. */
export function attempt(stretches: [Span['kind'], number][], rest: Partial<Attempt> = {}): Attempt {
  const claimedAt = rest.claimedAt ?? 0
  let at = claimedAt
  const spans = stretches.map(([kind, minutes]) => {
    const from = at
    at += minutes * MINUTE
    return { kind, from }
  })
  const counts = { usage: noUsage(), steps: 1, updates: 1, messages: 0 }
  return { id: '', member: 'ada', claimedAt, completedAt: at, outcome: 'completed', spans, ...counts, ...rest }
}

export const worked = (minutes: number, rest: Partial<Attempt> = {}): Attempt => attempt([['work', minutes]], rest)

/** An attempt that has been at work since `claimedAt`. */
export const working = (rest: Partial<Attempt> = {}): Attempt =>
  worked(0, { completedAt: undefined, outcome: undefined, ...rest })

/** Pending, or completed if it has attempts. */
export const task = (id: string, { attempts = [], ...rest }: Partial<Task> = {}): Task => ({
  id,
  subject: `Job ${id}`,
  status: attempts.length ? 'completed' : 'pending',
  dependencies: [],
  contractRevision: 0,
  addedIn: 0,
  createdAt: 0,
  updatedAt: 0,
  attempts: attempts.map((attempt, index) => ({ ...attempt, id: `${id}.${index + 1}` })),
  reviews: [],
  faults: 0,
  rejections: 0,
  ...rest,
})

/** A completed task whose owner left a note. */
export const noted = (id: string, retroNote: string, subject = `Job ${id}`, rest: Partial<Attempt> = {}): Task =>
  task(id, { subject, attempts: [worked(5, { retroNote, ...rest })] })

export const putLibrary = (store: TeamStore, content: unknown): Promise<void> =>
  store.document('best-practices.json').update(() => content)
