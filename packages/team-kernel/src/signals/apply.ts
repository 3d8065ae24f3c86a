import type { Edit } from '../edit.ts'
import { SIZE } from '../limits.ts'
import { conversationFor } from '../rules/conversations.ts'
import { awaitsFinalChecks } from '../rules/landing.ts'
import { isWanted } from '../rules/needs.ts'
import { activeMembers, everyoneIn, findSeat, type Seated, seatsOf } from '../rules/seats.ts'
import { isOpen, openAttempt, unmetDependencies } from '../rules/tasks.ts'
import { union } from '../schema/index.ts'
import { isAtWork, isHeld } from '../states.ts'
import { holderOf, markBriefed, namedAttempt, take } from '../transitions/attempts.ts'
import { noteFile, rotate } from '../transitions/conversation.ts'
import { enterSpan, excuseReviews, liftBudgetPause, pause, resume } from '../transitions/phase.ts'
import { briefAgain, consume } from '../transitions/seat.ts'
import { breakDown } from './faults.ts'
import {
  beginLanding,
  beginUndo,
  endWrite,
  followTools,
  judge,
  keepCaptainsEdits,
  keepFinalRuns,
  loseCheckout,
  markPrepared,
  saveWork,
  tellOfCommit,
} from './landing.ts'
import { askPermission, closePermission } from './permissions.ts'
import type { Signal, SignalOf } from './signal.ts'
import { meter, spend, spendAside } from './spend.ts'
import { type Delivery, startStep } from './step.ts'
import { endTurn, lapse, leave, loseTurn } from './turn.ts'

const KEPT_FILES = 200
const KEPT_FAILURES = { first: 3, latest: 3 }
const KEPT_REQUESTS = { first: 5, latest: 15 }

function dispatch(edit: Edit, who: Seated, { taskId }: SignalOf<'dispatch'>): void {
  const { seat, member } = who
  const task = edit.task(taskId)
  const fits =
    who.does === 'review'
      ? task.status === 'in_review' && !holderOf(edit, task)
      : task.status === 'pending' && !task.unapproved && unmetDependencies(edit.team, task).length === 0
  if (!fits || seat.job || who.removed || member?.unapproved || edit.team.phase !== 'running') return
  const moveTo = member && conversationFor(edit.snapshot(), member, task, edit.limits)
  take(edit, who, task)
  if (moveTo && member.job) member.job.moveTo = moveTo
  else if (member?.context) member.context.jobs++
}

/** The time since `since` was no working time. */
function markDown(edit: Edit, since: number): void {
  if (edit.team.phase !== 'running') return
  for (const { seat } of seatsOf(edit.team)) {
    const [job, attempt] = [seat.job, edit.attemptOf(seat)]
    if (attempt && !isHeld(job)) enterSpan(attempt, 'down', since)
  }
  excuseReviews(edit, 'down', since)
}

function loseTurns(edit: Edit, forgotten: string[] = []): void {
  // The last commit is the last moment at which the work is known to have gone on.
  markDown(edit, edit.team.updatedAt)
  for (const who of everyoneIn(edit.team)) {
    if (isAtWork(who.seat.job)) briefAgain(who.seat)
    loseTurn(edit, who)
    const { member } = who
    if (member && forgotten.includes(who.name) && (member.started || member.parked?.length)) rotate(edit, member)
  }
}

function restart(edit: Edit, { forgotten }: SignalOf<'restarted'>): void {
  loseTurns(edit, forgotten)
  const team = edit.snapshot()
  const wouldSpend =
    team.tasks.some(isOpen) || awaitsFinalChecks(team) || seatsOf(team).some((who) => isWanted(team, who, edit.limits))
  if (wouldSpend && edit.now - team.updatedAt > edit.limits.resumeWithinMs)
    pause(edit, 'restart', { code: 'interrupted' })
}

/** Members' conversations belong to the old captain's, so each goes on in a new one. */
function adopt(edit: Edit, { captainSessionId }: SignalOf<'adopted'>): void {
  const { team } = edit
  loseTurns(edit)
  for (const member of activeMembers(team)) rotate(edit, member)
  team.captainSessionId = captainSessionId
  // A new captain exists because the user has just spoken to it.
  Object.assign(team.captain, { told: [], telling: [], reminded: [], health: { kind: 'ok' }, userSpokeAt: edit.now })
  delete team.captain.summedUpAt
  briefAgain(team.captain)
  if (team.pause?.by === 'restart') resume(edit, true)
  edit.emit('team-updated', { adopted: true })
}

function keepRequests(edit: Edit, { messages }: SignalOf<'user_asked'>): void {
  const { requests } = edit.team
  for (const { id, text } of messages.filter((message) => !requests.some((kept) => kept.id === message.id)))
    requests.push({ id, text: edit.keep(text.slice(0, SIZE.outputBytes).toWellFormed(), 'request') })
  const excess = requests.length - KEPT_REQUESTS.first - KEPT_REQUESTS.latest
  if (excess > 0) requests.splice(KEPT_REQUESTS.first, excess)
}

type OfSeat = Extract<Signal, { seat: string }>['type']

const FOR_SEAT: { [Type in OfSeat]: (edit: Edit, who: Seated, signal: SignalOf<Type>) => unknown } = {
  dispatch,
  step_started: startStep,
  joined: ({ now }, { seat }, { turn, origin }) =>
    (seat.turn = { key: turn, startedAt: now, origin: origin ?? 'user' }),
  briefed: markBriefed,
  consumed: consume,
  spent: spend,
  spent_aside: spendAside,
  metered: meter,
  file_seen: (_, { member }, { path }) => member && noteFile(member, path),
  turn_ended: (edit, who, { turn, end, unread }) => who.seat.turn?.key === turn && endTurn(edit, who, end, unread),
  broke: (edit, who, { fault }) => breakDown(edit, who, fault),
  lapsed: (edit, who) => lapse(edit, who),
  left: leave,
  abandoned: (edit, { member }) => member && (!member.turn || member.turn.stop) && rotate(edit, member),
  prepared: markPrepared,
  tools: followTools,
  saved: saveWork,
  checkout_lost: loseCheckout,
  permission_asked: askPermission,
  permission_closed: closePermission,
  reply_owed(_, { seat: { turn } }, { to }) {
    if (turn) turn.replyTo = union(turn.replyTo, to)
  },
  silence(_, { seat: { turn } }, { silent }) {
    if (turn && silent) turn.silent = silent
    else delete turn?.silent
  },
  denied(_, { seat: { job } }, { what }) {
    if (job && what) job.denied = what
    else delete job?.denied
  },
}

const FOR_TEAM: { [Type in Exclude<Signal['type'], OfSeat>]: (edit: Edit, signal: SignalOf<Type>) => unknown } = {
  restarted: restart,
  adopted: adopt,
  slept: (edit, { since }) => markDown(edit, since),
  user_asked: keepRequests,
  judged: judge,
  landing: beginLanding,
  undoing: beginUndo,
  write_ended: endWrite,
  committed: tellOfCommit,
  captain_edited: keepCaptainsEdits,
  final_checked: keepFinalRuns,
  chore_failed: (edit, { reason }) => pause(edit, 'fault', reason),
  approval_required({ team: { approval } }) {
    if (approval.kind === 'off') approval.kind = 'on'
  },
  host_forbids(edit, { reason }) {
    if (reason) pause(edit, 'host', reason)
    else if (edit.team.pause?.by === 'host') resume(edit, false)
  },
  priced(edit, { prices }) {
    if (prices) edit.team.prices = prices
    else delete edit.team.prices
    liftBudgetPause(edit)
  },
  heartbeat: ({ team, now }) => (team.updatedAt = now),
  retro: (edit, { taskId, retro }) => (edit.task(taskId).retro = retro),
  practices_shown(edit, { taskId, practices }) {
    const attempt = openAttempt(edit.task(taskId))
    if (attempt) attempt.practices = union(attempt.practices, practices)
  },
  tool_failed(edit, signal) {
    const attempt = namedAttempt(edit, signal)
    if (!attempt || attempt.failures?.some(({ error }) => error === signal.failure.error)) return
    const all = [...(attempt.failures ?? []), signal.failure]
    attempt.failures =
      all.length > KEPT_FAILURES.first + KEPT_FAILURES.latest ? all.toSpliced(KEPT_FAILURES.first, 1) : all
  },
  file_changed(edit, signal) {
    const attempt = namedAttempt(edit, signal)
    const [files, path] = [attempt?.files ?? [], signal.path.normalize('NFC')]
    if (attempt && files.length < KEPT_FILES && !files.includes(path)) attempt.files = [...files, path]
  },
}

/** A signal that comes late or twice changes nothing. Only a step that may happen returns a delivery. */
export function applySignal(edit: Edit, signal: Signal): Delivery | undefined {
  if (!('seat' in signal)) return void FOR_TEAM[signal.type](edit, signal as never)
  const who = findSeat(edit.team, signal.seat)
  const result = who && FOR_SEAT[signal.type](edit, who, signal as never)
  return signal.type === 'step_started' ? (result as Delivery | undefined) : undefined
}
