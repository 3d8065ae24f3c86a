// Format 1 kept a job's state in flags, and causes as English sentences.
import type { Reason } from '../reasons.ts'
import type { Job, JobState, Member, Seat } from '../schema/seat.ts'
import type { Attempt, Task } from '../schema/task.ts'
import type { Pause, Team } from '../schema/team.ts'

type With<Base, Changes> = Omit<Base, keyof Changes> & Changes

type OldJob = Pick<Job, 'kind' | 'taskId' | 'attemptId' | 'since'> & {
  seen?: number
  changed?: string[]
  nudge?: 'remind' | 'resume' | 'recover' | 'retry' | 'recheck'
  reminded?: boolean
  hold?: { kind: JobState | 'quiet'; text: string; at: number }
  quiet?: boolean
  checkFailures?: number
}
interface OldSeat {
  job?: OldJob
  turn?: NonNullable<Seat['turn']> & { silentSince?: number }
  notices: { text: string; wakes: boolean; delivered?: boolean }[]
  fault?: { count: number; cause: string; retryAt?: number }
}
type OldAttempt = With<Attempt, { cause?: string; retroCause?: string }>
type OldTask = With<
  Task,
  { attempts: OldAttempt[]; reason?: string; gateFrom?: string[]; gateSettled?: boolean; wordedIn?: number }
>
interface OldFields {
  formatVersion: 1
  pause?: With<Pause, { reason: string }>
  plannedIn?: number
  throttle?: NonNullable<Team['throttles']>[number]
  captain: With<Team['captain'], OldSeat>
  members: With<Member, OldSeat>[]
  tasks: OldTask[]
}
type OldTeam = With<Team, OldFields>

const SENTENCES: Partial<Record<Reason['code'], RegExp>> = {
  user_paused: /^The user paused the team\.$/,
  captain_paused: /^The captain paused the team\.$/,
  user_stopped: /^The user stopped the team\.$/,
  captain_interrupted: /^The user stopped the captain\.$/,
  many_attempts: /^(?<task>\S+) has been tried (?<count>\d+) times without success\.$/,
  many_rejections: /^(?<task>\S+) has been rejected (?<count>\d+) times\.$/,
  many_requests: /^(?<name>.+) has made (?<count>\d+) model requests(?: on \S+)? without finishing\.$/,
  many_messages: /^Agents have exchanged messages (?<count>\d+) times with no task ending\.$/,
  budget_spent: /^The budget of (?<count>[\d.]+) tokens is used up\.$/,
  interrupted: /^The team was interrupted a while ago, and waits to be resumed\.$/,
  earlier_version: /^The team is from an earlier version, and waits to be resumed\.$/,
  team_archived: /^The team was archived\.$/,
  cancelled: /^it was cancelled$/,
  reassigned: /^it was reassigned to (?<name>.+)$/,
  new_dependency: /^it now depends on unfinished work$/,
  other_taker: /^it is for someone else$|^its owner had left or held another task$/,
  new_check: /^it has a new check$/,
  files_in_use: /^its files are in use by another task$/,
  member_removed: /^(?<name>.{1,60}) was removed$/,
  member_left: /^(?<name>.{1,60}) left before finishing\.$/,
  no_report: /^Its turn ended without a report\.$/,
  no_output: /^The model gave no output for (?<count>\d+) s\.$/,
  no_step: /^It was woken, but never took a step\.$/,
  output_limit: /^The response was cut off at the model's output limit\.$/,
  step_refused: /^A hook or another plugin of DSH refused the step\.$/,
  captain_closed: /^The captain's conversation is not open\.$/,
  model_not_granted: /^The user has not allowed (?<model>\S+) for members\. (?<choices>.*)$/,
  model_unknown: /^There is no model (?<model>\S+)\. (?<choices>.*)$/,
}

function reasonOf(text: string): Reason {
  for (const [code, sentence] of Object.entries(SENTENCES)) {
    const match = sentence.exec(text)
    const count = match?.groups?.count
    if (match) return { code, ...match.groups, ...(count && { count: Number(count) }) } as Reason
  }
  return { code: 'text', text }
}

function upgradeJob(oldJob: OldJob, team: OldTeam): Job {
  const { seen, changed = [], nudge, reminded, hold, quiet: _, ...job } = oldJob
  const current = team.tasks.find(({ id }) => id === job.taskId)?.contractRevision
  const given: Job['brief'] = seen === current ? { kind: 'given' } : { kind: 'changed', terms: changed }
  const brief: Job['brief'] = seen !== undefined ? given : { kind: nudge === 'recover' ? 'lost' : 'new' }
  const due = nudge === 'recover' ? undefined : nudge
  const old = hold?.kind ?? due ?? (reminded ? 'reminded' : 'working')
  // Format 1 held a failed check until nobody was editing. Such a job simply goes on.
  const kind = old === 'quiet' || old === 'recheck' ? 'resume' : old
  const state = {
    kind,
    since: hold?.at ?? job.since,
    text: kind === 'stopped' || kind === 'resume' ? '' : (hold?.text ?? ''),
  }
  return { ...job, brief, state, checkFailures: job.checkFailures ?? 0 }
}

function upgradeSeat<Old extends OldSeat>({ job, turn: oldTurn, notices, fault, ...seat }: Old, team: OldTeam) {
  const { silentSince: since, ...turn } = oldTurn ?? {}
  const kind = fault?.retryAt === undefined ? 'down' : 'retrying'
  return {
    ...seat,
    ...(job && { job: upgradeJob(job, team) }),
    ...(oldTurn && { turn: { ...turn, ...(since !== undefined && { silent: { since } }) } }),
    notices: notices.map(({ text, wakes, delivered = false }) => ({
      notice: { code: 'text', text },
      wakes,
      delivered,
    })),
    health: fault
      ? { kind, faults: fault.count, cause: reasonOf(fault.cause), at: fault.retryAt ?? team.updatedAt }
      : { kind: 'ok' },
  }
}

function upgradeAttempt({ cause, retroCause, ...attempt }: OldAttempt): Attempt {
  const reason =
    cause !== undefined && (attempt.outcome === 'failed' ? { code: 'text' as const, text: cause } : reasonOf(cause))
  return { ...attempt, ...(reason && { cause: reason }), ...(retroCause && { legacy: { retroCause } }) }
}

/** A guess at which gated task another stood in for is no ground to settle that one, so it is only kept. */
function upgradeTask(old: OldTask): Task {
  const { attempts, reason, gateFrom, gateSettled, wordedIn: _, ...task } = old
  const why = reason === undefined ? undefined : reasonOf(reason)
  return {
    ...task,
    attempts: attempts.map(upgradeAttempt),
    ...(why && { reason: why }),
    ...(why?.code === 'user_stopped' && task.status === 'cancelled' && { cancelledBy: 'user' }),
    ...(gateSettled && { dismissed: true }),
    ...(gateFrom && { legacy: { ...task.legacy, gateFrom } }),
  }
}

/** A team of format 1 in today's format. Any other value comes back as it is. The result is not validated. */
export function upgradeTeam(stored: unknown): unknown {
  if ((stored as Partial<OldTeam> | null)?.formatVersion !== 1) return stored
  const old = stored as OldTeam
  const { pause, plannedIn, throttle, captain, members, tasks, ...team } = old
  const staged = team.phase === 'staged'
  // The key of a held job had the attempt in it.
  const keys = (told: string[]) => told.map((key) => key.replace(/^(held:.*):[^:]+(:\w+:[\d.]+)$/, '$1$2'))
  return {
    ...team,
    formatVersion: 2,
    ...(pause && { pause: { ...pause, reason: reasonOf(pause.reason) } }),
    ...(throttle && { throttles: [throttle] }),
    approval: { kind: staged || plannedIn !== undefined ? 'on' : 'off', revision: plannedIn ?? Number(staged) },
    requests: [],
    captain: { ...upgradeSeat(captain, old), told: keys(captain.told), telling: keys(captain.telling), reminded: [] },
    members: members.map((member) => ({ ...upgradeSeat(member, old), ...(staged && { unapproved: true }) })),
    tasks: tasks.map((task) => ({ ...upgradeTask(task), ...(staged && { unapproved: 'new' }) })),
  }
}
