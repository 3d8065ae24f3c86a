import type { Learning } from '@agent-team/retro-engine'
import { type Board, type Signal, type Team } from '@agent-team/team-kernel'
import { type Delivery, faultFor, findSeat, messageOf, type Seated, USER } from '@agent-team/team-kernel/internal'
import type { Identity, StepDecision, StepStart } from '../host.ts'
import { type Mirror, movePaths } from '../landing/paths.ts'
import { writeDiffs } from '../words/changes.ts'
import { writeDelivery, writeLoss, writeStorageFault } from '../words/delivery.ts'
import { lines } from '../words/quote.ts'
import type { Sources } from '../words/sources.ts'
import type { Background } from './background.ts'
import type { Drivers } from './drivers.ts'
import type { Grants } from './grants.ts'
import type { LiveTurns } from './live-turns.ts'
import type { Planner } from './planner.ts'
import { Reminders } from './reminders.ts'
import type { Roster } from './roster.ts'

const isEmpty = ({ brief, nudge, recap, notices, mail, needs }: Delivery) =>
  !brief && !nudge && !recap && !mail && notices.length + needs.length === 0

interface Parts extends Sources {
  board: Board
  directory: string | undefined
  mirror?: Mirror
  roster: Roster
  liveTurns: LiveTurns
  planner: Planner
  drivers: Drivers
  grants: Grants
  learning: Learning
  background: Background
}

/** Decides whether a model request is to be made, and what goes into the conversation before it. */
export class Steps {
  readonly #parts: Parts
  readonly #reminders: Reminders

  constructor(parts: Parts) {
    this.#parts = parts
    this.#reminders = new Reminders(parts)
  }

  async begin(sessionId: string, step: StepStart): Promise<StepDecision> {
    const { roster, liveTurns, drivers } = this.#parts
    const byUser = liveTurns.stepBegins(sessionId, step).input === 'user'
    const identity = roster.whoIs(sessionId)
    const lost = drivers.takeLoss(sessionId)
    const decision = !identity
      ? { proceed: lost !== undefined || step.input !== 'wake', text: lost && writeLoss(lost) }
      : identity.standing === 'active'
        ? await this.#inTeam(identity, step, byUser)
        : {
            proceed:
              identity.standing === 'former' && byUser && step.input !== 'wake' && (await this.#isGranted(identity)),
          }
    liveTurns.wakeSettled(sessionId)
    if (!decision.proceed) liveTurns.turnEnded(sessionId, step.turn)
    if (!decision.proceed && identity?.standing === 'active') drivers.of(identity.teamId).pass()
    return decision
  }

  async #isGranted({ teamId, name }: Identity): Promise<boolean> {
    const who = findSeat(this.#parts.board.store.read(teamId), name)
    return !who || !(await this.#parts.grants.refusal(who))
  }

  async #inTeam(identity: Identity, step: StepStart, byUser: boolean): Promise<StepDecision> {
    const driver = this.#parts.drivers.of(identity.teamId)
    const isCaptain = identity.audience === 'captain'
    // A captain that takes a step is live, even if the call that should have attached it failed halfway.
    if (isCaptain && !driver.attached) driver.attach(identity.sessionId)
    const decision = await this.#decide(identity, step).catch((error: unknown) => {
      driver.faults.add(error)
      return this.#withoutRecord(identity, step, byUser)
    })
    const fault = isCaptain && !decision.text && driver.faults.takeNews()
    return fault ? { proceed: true, text: writeStorageFault(fault) } : decision
  }

  async #decide(identity: Identity, step: StepStart): Promise<StepDecision> {
    const { teamId, name, sessionId, directory } = identity
    const driver = this.#parts.drivers.of(teamId)
    const signal: Signal = { type: 'step_started', seat: name, ...step }

    const stored = this.#parts.board.store.read(teamId)
    const seat = findSeat(stored, name)
    if (seat && step.input === 'user') await driver.chores.provideDirectory(stored, seat)
    const loading = seat?.member && this.#parts.grants.loadFallbacks(seat.member.agent)
    if (loading) await loading
    const refused = seat?.member?.explicitRoute ? await this.#parts.grants.refusal(seat) : undefined
    if (refused) {
      await driver.flush({ type: 'broke', seat: name, fault: faultFor('member', refused) })
      return { proceed: false }
    }
    // Most steps change nothing, and need not wait for the lock.
    const rehearsal = driver.rehearse()
    const before = rehearsal.team
    const routine = rehearsal.signal(signal)
    if (seat && routine && isEmpty(routine) && rehearsal.team === before && before.phase === stored.phase)
      return { proceed: true, text: await this.#remind(before, seat, identity) }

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
      const mail = due && (await this.#parts.board.mail(team, result.who.key, due.after, due.upTo))
      const words = await writeDelivery(this.#parts, team, { ...result, mail })
      // Captains write absolute paths, which must lead a member to its own checkout. A diff is shown as it is.
      const diffs = result.delivery.brief && (await writeDiffs(this.#parts, team, result.who))
      const text = lines(movePaths(words, this.#parts.directory, directory, this.#parts.mirror), diffs) || undefined
      const askers = due?.mayReply ? (mail?.messages ?? []).filter(({ reply, from }) => !reply && from !== USER) : []
      if (askers.length > 0) driver.note({ type: 'reply_owed', seat: name, to: askers.map(({ from }) => from) })
      if (result.delivery.brief) this.#reminders.briefed(team, result.who)
      const reminders = await this.#remind(team, result.who, identity)
      return { proceed: true, text: lines(text, reminders) || undefined }
    } catch (error) {
      const end = { kind: 'failed', fault: { kind: 'transient', message: messageOf(error) } } as const
      await driver.flush({ type: 'turn_ended', seat: name, turn: step.turn, end, unread: true })
      throw error
    }
  }

  /** Advice is never worth a step. */
  async #remind(team: Team, who: Seated, identity: Identity): Promise<string | undefined> {
    return this.#reminders.take(team, who, identity).catch((error: unknown) => {
      this.#parts.background.report(error)
      return undefined
    })
  }

  /** The step could not be stored. A member goes on only if what can still be read says that it may. */
  #withoutRecord({ teamId, name: seat, audience }: Identity, step: StepStart, byUser: boolean): StepDecision {
    if (step.input === 'wake') return { proceed: false }
    if (audience === 'captain' || byUser) return { proceed: true }
    const driver = this.#parts.drivers.of(teamId)
    try {
      return { proceed: driver.rehearse().signal({ type: 'step_started', seat, ...step }) !== undefined }
    } catch {
      driver.note({ type: 'turn_ended', seat, turn: step.turn, end: { kind: 'lost' } })
      return { proceed: false }
    }
  }
}
