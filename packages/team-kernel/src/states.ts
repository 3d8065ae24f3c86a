// Every state that a job or a seat can be in, and what each event makes of it. An event that a row lacks changes nothing.
import type { Reason } from './reasons.ts'
import type { Health, Job, JobState, Seat } from './schema/index.ts'

const AT_WORK = { asked: 'question', stopped: 'stopped', checks_failed: 'check' } as const
const IN_TURN = { ...AT_WORK, turn_cut: 'resume', turn_broke: 'retry' } as const
const RESTING = { released: 'resume', asked: 'question' } as const

/** `active`: the seat is at it. `due`: the seat is to be told to go on. `held`: it rests until someone acts. */
export const JOB_STATES = {
  working: { group: 'active', on: { ...IN_TURN, lapsed: 'remind' } },
  reminded: { group: 'active', on: { ...IN_TURN, lapsed: 'stalled' } },
  remind: { group: 'due', on: { ...AT_WORK, told: 'reminded' } },
  resume: { group: 'due', on: { ...AT_WORK, told: 'working' } },
  retry: { group: 'due', on: { ...AT_WORK, told: 'working' } },
  question: { group: 'held', on: { ...RESTING, reported: 'working' } },
  stalled: { group: 'held', on: { ...RESTING, reported: 'working' } },
  stopped: { group: 'held', on: { ...RESTING, reported: 'working' } },
  check: { group: 'held', on: RESTING },
} as const satisfies Record<JobState, { group: string; on: Record<string, JobState> }>

export const HEALTH_STATES = {
  ok: { broke: 'retrying', gave_up: 'down' },
  retrying: { broke: 'retrying', gave_up: 'down', worked: 'ok' },
  down: { gave_up: 'down', worked: 'ok', released: 'ok' },
} as const satisfies Record<Health['kind'], Record<string, Health['kind']>>

type KeysOf<Row> = Row extends unknown ? keyof Row : never
type Rows = typeof JOB_STATES
export type JobStateIn<Group> = { [State in JobState]: Rows[State]['group'] extends Group ? State : never }[JobState]

/** `text` is what the new state has to show: a question, last words, or a check's output. */
export function moveJob(job: Job | undefined, event: KeysOf<Rows[JobState]['on']>, since: number, text = ''): void {
  const kind = job && (JOB_STATES[job.state.kind].on as Record<string, JobState>)[event]
  if (kind) job.state = { kind, since, text }
}

export function moveHealth(seat: Seat, event: 'worked' | 'released'): void
export function moveHealth(seat: Seat, event: 'broke' | 'gave_up', fault: Breakdown): void
export function moveHealth(seat: Seat, event: string, fault?: Breakdown): void {
  const kind = (HEALTH_STATES[seat.health.kind] as Record<string, Health['kind']>)[event]
  if (kind) seat.health = { kind, ...fault } as Health
}
type Breakdown = { faults: number; cause: Reason; at: number }

export const isHeld = (job: Job | undefined): boolean => !!job && JOB_STATES[job.state.kind].group === 'held'

/** Its conversation has had a brief of it, so the seat's calls may count for it. */
export const isBriefed = (job: Job | undefined): boolean => job?.brief.kind === 'given' || job?.brief.kind === 'changed'

/** The seat knows its job, and needs no telling to go on with it. */
export const isAtWork = (job: Job | undefined): boolean =>
  !!job && isBriefed(job) && JOB_STATES[job.state.kind].group === 'active'

export const isDown = ({ health }: Seat): boolean => health.kind === 'down'

/** When a seat whose turn broke may be tried again, if that is after `now`. */
export const restsUntil = ({ health }: Seat, now: number): number | undefined =>
  health.kind === 'retrying' && health.at > now ? health.at : undefined
