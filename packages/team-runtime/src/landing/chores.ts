import type { Chore } from '@agent-team/scheduler'
import { isTeamError, type Team } from '@agent-team/team-kernel'
import {
  everyoneIn,
  finalChecks,
  finalTicket,
  findSeat,
  hasUnsavedWork,
  isIsolated,
  messageOf,
  refusal,
  type Seated,
} from '@agent-team/team-kernel/internal'
import type { Background } from '../loop/background.ts'
import { inline } from '../words/quote.ts'
import { CaptainsEditLog } from './captains-edits.ts'
import { CaptainsTree } from './captains-tree.ts'
import { Checks } from './checks.ts'
import { includedIn, packagesOf } from './extras.ts'
import { goneTasks } from './gone.ts'
import { checkoutOf, delay, type FileParts, isTooLate, requireCheckouts, type TeamLink, withCheckout } from './parts.ts'
import { Round } from './round.ts'
import { SeatTrees } from './seat-trees.ts'
import { Shell } from './shell.ts'
import { isWriteFault, Writes } from './writes.ts'

/** A chore that fails is tried again after each of these, and then the team pauses. */
const RETRY_MS = [500, 3000]

interface Running {
  key: string
  stop: AbortController
  done: Promise<void>
  isOutdated?: (team: Team) => boolean
}

/** One chore at a time uses a seat's tree, and one the queue. */
const slotOf = (chore: Chore) => ('seat' in chore ? `seat ${chore.seat}` : 'queue')

const brokenBy = (error: unknown) => ({ code: 'checkouts_broke', detail: inline(messageOf(error), 500) }) as const

/** Keeps under way the chores that the scheduler wants for one team, and no others. */
export class Chores {
  readonly trees: SeatTrees
  readonly captainsTree: CaptainsTree
  readonly captainsEdits: CaptainsEditLog
  readonly #parts: FileParts & { background: Background }
  readonly #link: TeamLink
  readonly #ended: () => void
  readonly #shell: Shell
  readonly #checks: Checks
  readonly #writes: Writes
  readonly #running = new Map<string, Running>()
  readonly #failures = new Map<string, number>()
  /** From the time that the checkouts begin to be deleted until they are next needed. */
  #released: Promise<void> | undefined

  constructor(parts: FileParts & { background: Background }, link: TeamLink, ended: () => void) {
    this.#parts = parts
    this.#link = link
    this.#ended = ended
    this.#shell = new Shell(parts)
    this.#checks = new Checks(this.#shell, parts.clock)
    this.#writes = new Writes(parts, link)
    this.captainsTree = new CaptainsTree(parts, link, this.#writes)
    this.captainsEdits = new CaptainsEditLog(parts, link, this.#writes)
    this.trees = new SeatTrees(parts, link, this.#shell, this.captainsTree)
  }

  /** Gives up those that are not among `wanted`. */
  keepOnly(wanted: Chore[], team?: Team): void {
    const keys = new Set(wanted.map((chore) => JSON.stringify(chore)))
    for (const { key, stop, isOutdated } of this.#running.values())
      if (!keys.has(key) || (team && isOutdated?.(team))) stop.abort()
  }

  start(wanted: Chore[]): void {
    for (const chore of wanted.filter((each) => !this.#running.has(slotOf(each))))
      void this.#occupy(slotOf(chore), JSON.stringify(chore), (running) => this.#try(chore, running))
  }

  finishWrite(): Promise<string[]> {
    return this.#writes.finish()
  }

  /** Gets the write that is on record out of a command's way. One that has failed and was given up is out of it too. */
  async settleWrite(): Promise<void> {
    await this.finishWrite().catch((cause: unknown) => {
      if (isTeamError(cause)) throw cause
      if (this.#link.read().writing) throw refusal(brokenBy(cause), { cause })
    })
  }

  /** Resolves once the chore that uses this seat's tree has ended. */
  async untilFree(seat: string): Promise<void> {
    for (let running; (running = this.#running.get(`seat ${seat}`)); ) await running.done
  }

  /** The user can write to a member at any time, and its conversation needs a directory. */
  async provideDirectory(team: Team, { name: seat, member }: Seated): Promise<void> {
    const { checkouts } = this.#parts
    if (!member || !checkouts || !isIsolated(team) || (!this.#released && checkouts.has(checkoutOf(team, member))))
      return
    await this.untilFree(seat)
    const checkout = checkoutOf(team, member)
    const provide = async () => {
      if (checkouts.has(checkout)) return
      await this.#link.send({ type: 'checkout_lost', seat })
      await checkouts.prepare(checkout, { start: await checkouts.snapshot(), packages: packagesOf(team) })
    }
    await this.#occupy(`seat ${seat}`, '', () => withCheckout(this.#parts, checkout, provide))
  }

  /** An archived team records nothing more, so work that is under way is saved first. */
  async saveAll(): Promise<void> {
    if (this.#link.read().phase === 'archived') return
    await this.settleWrite()
    for (const { name } of everyoneIn(this.#link.read()).filter(
      ({ does, seat }) => does === 'task' && seat.checkout?.taskId,
    )) {
      await this.untilFree(name)
      const team = this.#link.read()
      const who = findSeat(team, name) as Seated
      await this.#occupy(`seat ${name}`, '', async () => {
        if (!who.member || this.#parts.checkouts?.has(checkoutOf(team, who.member))) await this.trees.save(team, who)
      })
    }
  }

  /** Deletes the team's checkouts, once nothing here uses them, unless one holds work that could not be saved. */
  release(team: Team): void {
    const { checkouts, background } = this.#parts
    const seats = everyoneIn(team).filter(({ member }) => member)
    if (!checkouts || !isIsolated(team) || this.#released) return
    if (team.phase !== 'archived' && seats.some(hasUnsavedWork)) return
    const release = async () => {
      // A member can write between the last save and the archiving.
      for (const who of seats) if (await this.trees.holdsMore(team, who)) return
      await checkouts.release(team.id)
    }
    const idle = Promise.all([...this.#running.values()].map(({ done }) => done))
    this.#released = idle.then(release).catch(background.report)
    background.run(this.#released)
  }

  /** Never rejects. */
  #occupy(slot: string, key: string, work: (running: Running) => Promise<void>): Promise<void> {
    const { background } = this.#parts
    const released = this.#released
    const run = async () => {
      await released
      if (this.#released === released) this.#released = undefined
      await work(running).catch((error: unknown) => isTooLate(error) || background.report(error))
      this.#running.delete(slot)
      this.#ended()
    }
    const running: Running = { key, stop: new AbortController(), done: run() }
    this.#running.set(slot, running)
    background.run(running.done)
    return running.done
  }

  /** Whether the member's checkout is there, and not about to go. */
  hasCheckout(team: Team, { member }: Seated): boolean {
    return !this.#released && !!member && this.#parts.checkouts?.has(checkoutOf(team, member)) === true
  }

  /** Failures are counted across starts, for a write that fails changes the team, and its chore then starts anew. */
  async #try(chore: Chore, running: Running): Promise<void> {
    const { signal } = running.stop
    const slot = slotOf(chore)
    try {
      signal.throwIfAborted()
      await this.#perform(chore, running)
      this.#failures.delete(slot)
    } catch (error) {
      if (signal.aborted && !isWriteFault(error)) return
      // The driver sees to faults of the store.
      const failures = isTeamError(error) ? 0 : (this.#failures.get(slot) ?? 0)
      const wait = RETRY_MS[failures]
      if (!isTeamError(error)) this.#failures.set(slot, wait === undefined ? 0 : failures + 1)
      if (wait !== undefined) return delay(this.#parts.clock, wait, signal)
      await this.#link.send({ type: 'chore_failed', reason: brokenBy(error) })
    }
  }

  async #perform(chore: Chore, running: Running): Promise<void> {
    const { signal } = running.stop
    const team = this.#link.read()
    if ('seat' in chore) {
      const who = findSeat(team, chore.seat) as Seated
      return chore.kind === 'save' ? this.trees.save(team, who) : this.trees.prepare(team, who, signal)
    }
    if (chore.kind === 'write') {
      await this.finishWrite()
      return
    }
    const work = chore.kind === 'land' ? () => this.#land(running) : () => this.#checkFinalTree(running)
    return isIsolated(team) ? requireCheckouts(this.#parts).inTurn(work, signal) : work()
  }

  #land(running: Running): Promise<void> {
    const round = new Round(this.#parts, this.#link, this.#checks, this.#writes, running.stop.signal)
    running.isOutdated = (team) => round.isOutdated(team)
    return round.run()
  }

  async #checkFinalTree(running: Running): Promise<void> {
    const team = this.#link.read()
    const ticket = finalTicket(team)
    running.isOutdated = (later) => finalTicket(later) !== ticket
    const tree = isIsolated(team) ? await requireCheckouts(this.#parts).snapshot(includedIn(team)) : ''
    const subject = { team, tree, packages: packagesOf(team), signal: running.stop.signal }
    const runs = await this.#checks.sideBySide(subject, finalChecks(team))
    this.#checks.forgetFailures()
    await this.captainsEdits.refresh()
    const now = this.#link.read()
    // The captain may have taken work out while the checks ran.
    const last = now.captainsEdits ? await requireCheckouts(this.#parts).snapshot(includedIn(team)) : tree
    const gone = isIsolated(team) ? await goneTasks(requireCheckouts(this.#parts), now, last) : []
    await this.#link.send({ type: 'final_checked', ticket, runs, gone })
  }
}
