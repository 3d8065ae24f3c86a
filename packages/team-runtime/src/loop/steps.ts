import { wantsNote } from '@agent-team/retro-engine'
import { type Board, findTask, type Signal, type Team, type TurnEnd } from '@agent-team/team-kernel'
import {
  type Delivery,
  faultFor,
  findSeat,
  isBriefed,
  messageOf,
  type Seated,
  sumUsage,
  USER,
} from '@agent-team/team-kernel/internal'
import type { Activity, Identity, StepDecision, StepReport, StepStart } from '../host.ts'
import { ASK_FOR_NOTE } from '../words/brief.ts'
import { writeDelivery } from '../words/delivery.ts'
import { inline } from '../words/quote.ts'
import type { Sources } from '../words/sources.ts'
import type { Drivers } from './drivers.ts'
import type { Grants } from './grants.ts'
import type { LiveTurns } from './live-turns.ts'
import type { Planner } from './planner.ts'
import type { Roster } from './roster.ts'

export interface TurnReport {
  turn: string
  end: TurnEnd
  /** The text of the last `beforeStep` never entered the conversation. */
  unread?: boolean
}

const isEmpty = ({ brief, nudge, recap, notices, mail, needs }: Delivery) =>
  !brief && !nudge && !recap && !mail && notices.length + needs.length === 0

/** Something has been handed to the host that the model has yet to take in. */
const hasUnconsumed = (team: Team, { seat, decides }: Seated): boolean =>
  seat.mail.delivered > seat.mail.read ||
  seat.notices.some(({ delivered }) => delivered) ||
  (decides && team.captain.telling.length > 0)

interface Parts extends Sources {
  board: Board
  roster: Roster
  liveTurns: LiveTurns
  planner: Planner
  drivers: Drivers
  grants: Grants
}

/** Turns what a host reports of its conversations into the kernel's signals, and says what goes into each step. */
export class Steps {
  readonly #parts: Parts

  constructor(parts: Parts) {
    this.#parts = parts
  }

  async before(sessionId: string, step: StepStart): Promise<StepDecision> {
    const { roster, liveTurns, drivers } = this.#parts
    const turn = liveTurns.stepBegins(sessionId, step)
    const identity = roster.whoIs(sessionId)
    const regardless = { proceed: step.input !== 'wake' }
    let decision: StepDecision = regardless
    if (identity?.standing === 'retired') decision = { proceed: false }
    else if (identity?.standing === 'former') decision = { proceed: turn.input === 'user' && regardless.proceed }
    else if (identity) {
      const { faults, attached } = drivers.of(identity.teamId)
      // A captain that takes a step is live, even if the call that should have attached it failed halfway.
      if (identity.audience === 'captain' && !attached) drivers.of(identity.teamId).attach(sessionId)
      decision = await this.#decide(identity, step).catch((error: unknown) => {
        faults.add(error)
        return this.#withoutRecord(identity, step, turn.input === 'user')
      })
      const news = identity.audience === 'captain' && !decision.text && faults.takeNews()
      if (news)
        decision = {
          proceed: true,
          text: `Team digest\nThe team cannot go on: ${news} Tell the user. It keeps trying.`,
        }
    }
    const lost = roster.takeLoss(sessionId)
    if (lost && !identity) {
      const text = `Team digest\nThe files of the team "${lost}" were deleted or moved, so its work has stopped. Tell the user.`
      decision = { proceed: true, text }
    }
    liveTurns.wakeSettled(sessionId)
    if (!decision.proceed) liveTurns.turnEnded(sessionId, step.turn)
    if (!decision.proceed && identity?.standing === 'active') drivers.of(identity.teamId).pass()
    return decision
  }

  after(sessionId: string, { usage = sumUsage([]), route }: StepReport): void {
    this.#parts.liveTurns.stepEnded(sessionId, usage)
    this.#note(sessionId, (team, who) => {
      const {
        name: seat,
        seat: { job },
      } = who
      const work = job && isBriefed(job) ? { taskId: job.taskId, attemptId: job.attemptId } : {}
      const spent: Signal = { type: 'spent', seat, usage, route, ...work }
      return hasUnconsumed(team, who) ? [spent, { type: 'consumed', seat }] : [spent]
    })
  }

  activity(sessionId: string, activity: Activity): void {
    const { liveTurns } = this.#parts
    liveTurns.observe(sessionId, activity)
    const turn = liveTurns.turnOf(sessionId)
    const what = activity.kind === 'denied' ? inline(activity.what, 300) : undefined
    if (turn && (what || (activity.kind === 'tool_done' && !activity.fruitless))) {
      // A denial may be stored from an earlier turn, or be of this one and not stored yet.
      const { denied } = turn
      turn.denied = what !== undefined
      this.#note(sessionId, (_, { name, seat }) =>
        what || denied || seat.job?.denied ? [{ type: 'denied', seat: name, what }] : [],
      )
    }
    const path = activity.kind === 'tool_done' && activity.file
    if (path)
      this.#note(sessionId, (_, { seat: { job } }) =>
        job?.kind === 'task' ? [{ type: 'file_changed', taskId: job.taskId, attemptId: job.attemptId, path }] : [],
      )
  }

  async ended(sessionId: string, { turn, end, unread }: TurnReport): Promise<void> {
    const { roster, liveTurns, drivers } = this.#parts
    const stepped = liveTurns.turnOf(sessionId)?.turn === turn
    liveTurns.turnEnded(sessionId, turn)
    const identity = roster.whoIs(sessionId)
    if (!identity?.teamId) return
    const { teamId, name: seat, standing } = identity
    if (standing === 'former') return drivers.of(teamId).pass()
    const neverBegan = end.kind === 'failed' && !stepped && liveTurns.wakeSettled(sessionId)
    await drivers
      .of(teamId)
      .flush(neverBegan ? { type: 'broke', seat, fault: end.fault } : { type: 'turn_ended', seat, turn, end, unread })
  }

  async #decide({ teamId, name, sessionId }: Identity, step: StepStart): Promise<StepDecision> {
    const driver = this.#parts.drivers.of(teamId)
    const signal: Signal = { type: 'step_started', seat: name, ...step }

    const stored = this.#parts.board.store.read(teamId)
    const seat = findSeat(stored, name)
    const refused = seat?.member?.explicitRoute ? await this.#parts.grants.refusal(seat) : undefined
    if (refused) {
      await driver.flush({ type: 'broke', seat: name, fault: faultFor('member', refused) })
      return { proceed: false }
    }
    // Most steps change nothing, and need not wait for the lock.
    const rehearsal = driver.committer.rehearse()
    const before = rehearsal.team
    const routine = rehearsal.signal(signal)
    if (seat && routine && isEmpty(routine) && rehearsal.team === before && before.phase === stored.phase)
      return { proceed: true, text: this.#askForNote(stored, seat) }

    const { result, team } = await driver.transact((change) => {
      const current = findSeat(change.team, name)?.sessionId === sessionId
      const delivery = current ? change.signal(signal) : undefined
      // What is dispatched in this same commit has not been delivered.
      const who = findSeat(change.team, name)
      const advice = who && delivery?.brief ? this.#parts.planner.advise(change, who) : []
      return delivery && who && { delivery, who, advice }
    })
    if (!result) return { proceed: false }
    try {
      const { mail: due } = result.delivery
      const mail = due && (await this.#parts.board.store.readMail(teamId, result.who.key, due.after, due.upTo))
      const text = (await writeDelivery(this.#parts, team, { ...result, mail })) || undefined
      const askers = due?.mayReply ? (mail?.messages ?? []).filter(({ reply, from }) => !reply && from !== USER) : []
      if (askers.length > 0) driver.note({ type: 'reply_owed', seat: name, to: askers.map(({ from }) => from) })
      if (result.delivery.brief) this.#askForNote(team, result.who)
      return { proceed: true, text }
    } catch (error) {
      const end = { kind: 'failed', fault: { kind: 'transient', message: messageOf(error) } } as const
      await driver.flush({ type: 'turn_ended', seat: name, turn: step.turn, end, unread: true })
      throw error
    }
  }

  /** The step could not be stored. A member goes on only if what can still be read says that it may. */
  #withoutRecord({ teamId, name: seat, audience }: Identity, step: StepStart, byUser: boolean): StepDecision {
    if (step.input === 'wake') return { proceed: false }
    if (audience === 'captain' || byUser) return { proceed: true }
    const driver = this.#parts.drivers.of(teamId)
    try {
      return { proceed: driver.committer.rehearse().signal({ type: 'step_started', seat, ...step }) !== undefined }
    } catch {
      driver.note({ type: 'turn_ended', seat, turn: step.turn, end: { kind: 'lost' } })
      return { proceed: false }
    }
  }

  /** Once for each attempt that has gone badly, with a request that is being made anyway. */
  #askForNote(team: Team, { sessionId, seat: { job } }: Seated): string | undefined {
    const { liveTurns, clock, estimates } = this.#parts
    const turn = liveTurns.turnOf(sessionId)
    const task = job?.kind === 'task' && isBriefed(job) ? findTask(team, job.taskId) : undefined
    if (!turn || !task || turn.askedForNote === job?.attemptId || !wantsNote(task, clock.now(), estimates))
      return undefined
    turn.askedForNote = job?.attemptId
    return ASK_FOR_NOTE
  }

  #note(sessionId: string, signalsFor: (team: Team, who: Seated) => Signal[]): void {
    const { roster, board, drivers } = this.#parts
    const identity = roster.whoIs(sessionId)
    if (identity?.standing !== 'active') return
    try {
      const team = board.store.read(identity.teamId)
      const who = findSeat(team, identity.name)
      for (const signal of who ? signalsFor(team, who) : []) drivers.of(team.id).note(signal)
    } catch (error) {
      drivers.of(identity.teamId).faults.add(error)
    }
  }
}
