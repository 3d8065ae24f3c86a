import type { Learning } from '@agent-team/retro-engine'
import type { Plan } from '@agent-team/scheduler'
import { type Board, type Change, isTeamError, type Signal, type Team, type TeamEvent } from '@agent-team/team-kernel'
import { everyoneIn, isFinished, isOpen, type Seated } from '@agent-team/team-kernel/internal'
import type { Clock } from '../host.ts'
import { Chores } from '../landing/chores.ts'
import type { FileParts } from '../landing/parts.ts'
import type { Background } from './background.ts'
import { Committer, type Outcome } from './committer.ts'
import type { Hosts } from './hosts.ts'
import { Lead } from './lead.ts'
import type { LiveTurns } from './live-turns.ts'
import type { Performer } from './performer.ts'
import { Permissions } from './permissions.ts'
import type { Planner } from './planner.ts'
import type { Roster } from './roster.ts'
import { StorageFaults } from './storage-faults.ts'
import { Timer } from './timer.ts'

/** While the team is not at rest it is looked at this often, in case a signal was lost. */
const TICK_MS = 5000
/** Reports of usage wait this long for a commit to ride along with. */
const FLUSH_MS = 1000

export interface DriverParts extends FileParts {
  board: Board
  clock: Clock
  hosts: Hosts
  roster: Roster
  liveTurns: LiveTurns
  planner: Planner
  performer: Performer
  learning: Learning
  background: Background
}

/**
 * The loop of one team in one process: it decides when to commit, and when to look at the team. In the process that
 * holds the live captain each commit takes the scheduler's decisions with it, and the hosts are then made to match.
 */
export class Driver {
  readonly faults: StorageFaults
  readonly #committer: Committer
  readonly lead: Lead
  readonly chores: Chores
  readonly permissions: Permissions
  readonly #teamId: string
  readonly #parts: DriverParts
  /** `lost` is the team as last seen, if its files went while it was led here with work open. */
  readonly #onGone: (lost?: Team) => void
  readonly #timer: Timer
  /** The captain that is live here. */
  #captain: string | undefined
  #lastSeen: Team | undefined
  #cancelFlush: (() => void) | undefined
  #resting: (() => void)[] = []
  #closed = false

  constructor(teamId: string, parts: DriverParts, onGone: (lost?: Team) => void) {
    const { board, clock, background } = parts
    this.#teamId = teamId
    this.#parts = parts
    this.#onGone = onGone
    this.faults = new StorageFaults(clock, background.report)
    this.#committer = new Committer(teamId, board, this.faults, background)
    this.lead = new Lead(board.store, teamId, () => this.#committer.writes === 0 && this.pass())
    const read = () => board.store.read(teamId)
    const send = async (signal: Signal) => (await this.transact((change) => change.signal(signal))).team
    this.chores = new Chores(parts, { read, send }, () => this.pass())
    this.permissions = new Permissions(parts, { send, flush: (signal) => this.flush(signal), look: () => this.pass() })
    this.#timer = new Timer(clock, () => background.run(this.flush()))
  }

  get attached(): boolean {
    return this.#captain !== undefined
  }

  /** Leads from now on, or as soon as no other process does. Whatever ran under the last leader is taken as lost. */
  attach(captainSessionId: string): void {
    if (this.#closed) return
    this.#captain = captainSessionId
    this.pass()
  }

  /** Takes the lead now, for a team with no turns to recover. False if another process has it. */
  seize(captainSessionId: string): boolean {
    // A call that was under way at closing must not keep the team from the next runtime.
    if (this.#closed || !this.lead.take()) return false
    if (this.faults.retryAt) this.#timer.set(this.faults.retryAt)
    this.#captain = captainSessionId
    return true
  }

  detach(): void {
    this.#captain = undefined
    this.chores.keepOnly([])
    this.lead.drop()
    this.permissions.refuseAll()
    this.#rest()
  }

  async close(team = this.#lastSeen, stopsTurns = this.lead.held): Promise<void> {
    if (this.#closed) return
    this.#closed = true
    this.#cancelFlush?.()
    this.#noticeSleep()
    this.detach()
    this.#onGone()
    for (const who of team && stopsTurns ? everyoneIn(team) : [])
      if (team && (!who.servesUser || who.seat.turn?.origin === 'team')) this.#parts.performer.interrupt(team, who)
    if (team?.phase === 'archived') this.chores.release(team)
    if (this.#committer.pending.length > 0) await this.flush()
  }

  untilRest(): Promise<void> {
    return new Promise((resolve) => {
      this.#resting.push(resolve)
      if (this.#captain) this.pass()
      else this.detach()
    })
  }

  /** The team as the next commit would leave it, in a change that is never stored. */
  rehearse(): Change {
    this.#noticeSleep()
    return this.#committer.rehearse()
  }

  /** The events of this process's commits since the last time. */
  takeEvents(): TeamEvent[] {
    return this.#committer.takeEvents()
  }

  /** Keeps a signal for the next commit, which comes soon. */
  note(signal: Signal): void {
    const { clock, background } = this.#parts
    this.#committer.pending.push(signal)
    if (this.#closed) return
    this.#cancelFlush ??= clock.after(FLUSH_MS, () => {
      this.#cancelFlush = undefined
      if (this.#committer.pending.length > 0) background.run(this.flush())
    })
  }

  /** Commits what is pending. A failure is retried later, so it does not reject. */
  async flush(signal?: Signal): Promise<void> {
    if (signal) this.#committer.pending.push(signal)
    await this.transact(() => {}).catch(() => {})
  }

  /** The scheduler's decisions go with the change. `act` may ask for them early, with `finishing` served first. */
  async transact<T>(act: (change: Change, schedule: (finishing?: string) => void) => T): Promise<Outcome<T>> {
    const { planner, roster, learning, background } = this.#parts
    // The machine may fall asleep while the lock is awaited.
    const locked = (change: Change) => {
      this.#noticeSleep(change.team)
      if (this.lead.isAsleepElsewhere(change)) change.signal({ type: 'slept', since: change.team.updatedAt })
    }
    try {
      const outcome = await this.#committer.commit(locked, (change) => {
        if (this.lead.held) for (const signal of planner.updates(change.team)) change.signal(signal)
        let scheduled = false
        const schedule = (finishing?: string) => {
          scheduled = true
          if (this.lead.held) planner.schedule(change, { ...this.#local(change.team), finishing })
        }
        const result = act(change, schedule)
        if (!scheduled) schedule()
        planner.addRetros(change)
        return result
      })
      const { team, events, ended } = outcome
      roster.note(team)
      if (
        ended.length > 0 ||
        events.some(({ type, data }) => 'checked' in data || /retro-reviewed|team-deleted/.test(type))
      )
        background.run(learning.learn(team))
      return outcome
    } finally {
      this.pass()
    }
  }

  /** Makes the hosts match the team as it is stored. Harmless at any time. */
  pass(): void {
    if (this.#closed) return
    const { board, roster, planner, performer, clock, hosts, background } = this.#parts
    const { pending, writes } = this.#committer
    this.#noticeSleep()
    try {
      const [before, team] = [this.#lastSeen, board.store.read(this.#teamId)]
      this.#noticeSleep(team)
      this.#lastSeen = team
      roster.note(team)
      this.permissions.settle(team)
      if (before && before !== team) performer.release(before, team)
      if (team.phase === 'archived') return background.run(this.close(team, true))
      if (this.#captain !== team.captainSessionId) {
        if (this.#captain && writes === 0) this.detach()
        if (pending.length > 0) this.#timer.set(this.faults.retryAt ?? clock.now() + TICK_MS)
      } else if (this.lead.held) this.#perform(team, planner.plan(team, this.#local(team)))
      else if (this.seize(team.captainSessionId)) {
        const forgotten = team.members.filter((member) => !hosts.capabilities(member).resumes).map(({ name }) => name)
        pending.unshift({ type: 'restarted', forgotten })
        this.#timer.set(this.faults.retryAt ?? clock.now() + TICK_MS)
        background.run(this.flush())
      } else this.#timer.set(clock.now() + TICK_MS)
    } catch (error) {
      if (isTeamError(error, 'not_found')) return this.#filesGone()
      this.faults.add(error)
      if (this.#captain) this.#retryStorage()
    }
  }

  #perform(team: Team, { signals, wake, interrupt, chores, deadline = Infinity, atRest }: Plan): void {
    const { clock, performer, planner, roster, background } = this.#parts
    const { pending, writes } = this.#committer
    for (const who of interrupt) performer.interrupt(team, who)
    this.chores.keepOnly(chores, team)
    if (this.faults.retryAt) return this.#retryStorage()
    // Nobody is woken for a team that is about to be found interrupted, or to have lost its turns.
    if (
      signals.length + planner.updates(team).length > 0 ||
      pending.some(({ type }) => ['restarted', 'slept', 'turn_ended', 'broke'].includes(type))
    ) {
      if (writes === 0) this.#timer.set(clock.now())
      return
    }
    for (const { name: seat, sessionId } of wake)
      performer.wake(roster.identityIn(team, sessionId), (fault) => {
        if (!this.#closed) background.run(this.flush({ type: 'broke', seat, fault }))
      })
    this.chores.start(chores)
    if (atRest && isFinished(team)) this.chores.release(team)
    if (atRest && writes === 0) this.#rest()
    else this.#timer.set(Math.min(deadline, clock.now() + TICK_MS))
  }

  #local(team: Team) {
    return { hasCheckout: (who: Seated) => this.chores.hasCheckout(team, who) }
  }

  #rest(): void {
    this.#timer.cancel()
    for (const resolve of this.#resting.splice(0)) resolve()
  }

  /** Time asleep is neither work nor silence. This comes first, before any other signal can count it as such. */
  #noticeSleep(team = this.#lastSeen): void {
    const since = this.#timer.takeSleep(team?.revision === this.#lastSeen?.revision ? undefined : team?.updatedAt)
    if (since === undefined || !this.#lastSeen || !this.lead.held) return
    const { pending } = this.#committer
    // A sleep or a downtime that is still pending began earlier, and covers this one.
    if (!pending.some(({ type }) => type === 'slept' || type === 'restarted')) pending.unshift({ type: 'slept', since })
    for (const { sessionId } of everyoneIn(this.#lastSeen)) this.#parts.liveTurns.restartClocks(sessionId)
  }

  /** The team's files are gone. Its members are stopped, and a captain that waits for open work is told. */
  #filesGone(): void {
    const { roster, performer, background } = this.#parts
    const team = this.#lastSeen
    this.#committer.pending.length = 0
    if (team && this.lead.held && team.tasks.some(isOpen)) {
      this.#onGone(team)
      performer.wake(roster.identityIn(team, team.captainSessionId))
    }
    background.run(this.close())
  }

  /** The team cannot be read or written. It is tried again and again, and the captain hears of it once. */
  #retryStorage(): void {
    const { clock, roster, hosts, performer } = this.#parts
    const captain = roster.whoIs(this.#captain ?? '')
    const held = this.#isHeldUp()
    // A wake that fails or is lost is made again after the next failed write.
    if (captain && held && this.faults.takeAlarm()) performer.wake(captain)
    else if ((held ? this.faults.told : this.faults.lasting) && !hosts.main.isRunning(captain?.sessionId ?? ''))
      this.#rest()
    this.#timer.set(this.faults.retryAt ?? clock.now() + TICK_MS)
  }

  /** Whether the fault keeps anything from happening. Opening an old conversation on a full disk must spend nothing. */
  #isHeldUp(): boolean {
    if (this.#lastSeen?.phase === 'paused') return false
    try {
      const change = this.#committer.rehearse()
      if (!this.lead.held) change.signal({ type: 'restarted' })
      return !this.#parts.planner.plan(change.team, this.#local(change.team)).atRest
    } catch {
      return this.lead.held && !this.#committer.pending.some(({ type }) => type === 'restarted')
    }
  }
}
