import type { Board, Signal, Team } from '@agent-team/team-kernel'
import { CAPTAIN, findSeat, isBriefed, type Seated, sumUsage } from '@agent-team/team-kernel/internal'
import type { Activity, StepReport, TurnReport } from '../host.ts'
import { inline } from '../words/quote.ts'
import type { Drivers } from './drivers.ts'
import type { Hosts } from './hosts.ts'
import type { LiveTurns } from './live-turns.ts'
import type { Roster } from './roster.ts'

/** Something has been handed to the host that the model has yet to take in. */
const hasUnconsumed = (team: Team, { seat, decides }: Seated): boolean =>
  seat.mail.delivered > seat.mail.read ||
  seat.notices.some(({ delivered }) => delivered) ||
  (decides && team.captain.telling.length > 0)

interface Parts {
  board: Board
  roster: Roster
  liveTurns: LiveTurns
  drivers: Drivers
  hosts: Hosts
}

/** Turns what a host reports of its conversations into the kernel's signals. */
export class Reports {
  readonly #parts: Parts

  constructor(parts: Parts) {
    this.#parts = parts
  }

  stepEnded(sessionId: string, { usage = sumUsage([]), route: reported }: StepReport): void {
    const { liveTurns, hosts, roster, drivers } = this.#parts
    const identity = roster.whoIs(sessionId)
    if (identity?.standing === 'former')
      drivers.of(identity.teamId).note({ type: 'spent_aside', seat: identity.name, usage, route: reported })
    const since = liveTurns.turnOf(sessionId)?.doing?.since
    liveTurns.stepEnded(sessionId, usage)
    this.#note(sessionId, (team, who) => {
      const [seat, { job }] = [who.name, who.seat]
      const work = job && isBriefed(job) ? { taskId: job.taskId, attemptId: job.attemptId } : {}
      const route = reported ?? (who.member ? undefined : hosts.main.currentRoute?.(sessionId))
      const spent: Signal = { type: 'spent', seat, usage, route, since, ...work }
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
    const { file, read } = activity.kind === 'tool_done' ? activity : {}
    const path = file || read
    if (path)
      this.#note(sessionId, (_, { name: seat, seat: { job } }) => {
        const seen: Signal = { type: 'file_seen', seat, path }
        if (!file || job?.kind !== 'task') return [seen]
        return [seen, { type: 'file_changed', taskId: job.taskId, attemptId: job.attemptId, path }]
      })
  }

  async turnEnded(sessionId: string, { turn, end: reported, unread }: TurnReport): Promise<void> {
    const { roster, liveTurns, drivers, hosts } = this.#parts
    const stepped = liveTurns.turnOf(sessionId)?.turn === turn
    liveTurns.turnEnded(sessionId, turn)
    const identity = roster.whoIs(sessionId)
    if (!identity?.teamId) return
    const { teamId, name: seat, standing } = identity
    if (standing === 'former') return drivers.of(teamId).pass()
    // Only the host knows the captain's model, and the user is to be told which one was refused.
    const route = reported.kind === 'failed' && seat === CAPTAIN && hosts.main.currentRoute?.(sessionId)
    const end = route ? { ...reported, fault: { route, ...reported.fault } } : reported
    const neverBegan = end.kind === 'failed' && !stepped && liveTurns.wakeSettled(sessionId)
    await drivers
      .of(teamId)
      .flush(neverBegan ? { type: 'broke', seat, fault: end.fault } : { type: 'turn_ended', seat, turn, end, unread })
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
