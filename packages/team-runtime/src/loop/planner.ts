import { type Advice, type Estimates, type Learning, retrospect } from '@agent-team/retro-engine'
import { type Plan, plan, type Situation } from '@agent-team/scheduler'
import { type Change, findTask, type Limits, type Signal, type Team } from '@agent-team/team-kernel'
import { findSeat, isIsolated, isOpen, landingQueue, needsWrite, type Seated } from '@agent-team/team-kernel/internal'
import type { Clock } from '../host.ts'
import type { TeamSettings } from '../settings.ts'
import type { Background } from './background.ts'
import type { Hosts } from './hosts.ts'
import type { LiveTurns } from './live-turns.ts'
import { metering } from './metering.ts'
import { pricesInForce, repricing } from './prices.ts'

const MAX_ROUNDS = 8

/** What only the team's driver knows. */
type Local = Pick<Situation, 'finishing' | 'hasCheckout'>

interface Parts {
  hosts: Hosts
  liveTurns: LiveTurns
  clock: Clock
  limits: Limits
  learning: Learning
  estimates: Estimates
  background: Background
  settings: () => TeamSettings
}

/** Adds to a change what code decides by itself: the scheduler's signals, advice and retrospectives. */
export class Planner {
  readonly #parts: Parts

  constructor(parts: Parts) {
    this.#parts = parts
  }

  /** What should happen to the team now. */
  plan(team: Team, { finishing, hasCheckout }: Local): Plan {
    const { hosts, liveTurns, clock, limits, learning } = this.#parts
    let duration: ReturnType<typeof learning.duration> | undefined
    return plan({
      team,
      presence: (who) => liveTurns.presence(who),
      now: clock.now(),
      limits,
      forbidden:
        hosts.main.whyNoWork?.(team.captainSessionId) ??
        (isIsolated(team) && landingQueue(team).some(needsWrite)
          ? hosts.main.whyNoWrites?.(team.captainSessionId)
          : undefined),
      hasCheckout,
      duration: (task) => (duration ??= learning.duration(team))(task),
      finishing,
    })
  }

  /** What the team's file has yet to learn from the leader's hosts and settings, for processes that lack them. */
  updates(team: Team): Signal[] {
    const { hosts, settings } = this.#parts
    return [...repricing(team, pricesInForce(settings(), hosts.main)), ...metering(team, hosts)]
  }

  /** Applies the scheduler's signals until it has no more. */
  schedule(change: Change, local: Local): void {
    const { liveTurns } = this.#parts
    for (let round = 0; round < MAX_ROUNDS; round++) {
      const before = change.team
      const { signals } = this.plan(before, local)
      for (const signal of signals) {
        if (signal.type === 'broke') liveTurns.wakeSettled(findSeat(before, signal.seat)?.sessionId ?? '')
        change.signal(signal)
      }
      if (change.team === before || signals.every(({ type }) => type === 'dispatch')) return
    }
  }

  /** Picks the practices for a brief, and records in the same commit that they were shown. */
  advise(change: Change, { seat, member }: Seated): Advice[] {
    const { learning, background } = this.#parts
    const task = seat.job?.kind === 'task' ? findTask(change.team, seat.job.taskId) : undefined
    const advice = (task && background.attempt(() => learning.recall(change.team, task, member?.role))) ?? []
    const practices = advice.map(({ id }) => id)
    if (task && advice.length > 0) change.signal({ type: 'practices_shown', taskId: task.id, practices })
    return advice
  }

  /** A task's retrospective goes into the commit that ends it. */
  addRetros(change: Change): void {
    const { background, estimates } = this.#parts
    for (const taskId of new Set(change.ended))
      background.attempt(() => {
        const task = findTask(change.team, taskId)
        if (!task || isOpen(task) || task.attempts.length === 0) return
        change.signal({ type: 'retro', taskId, retro: retrospect(change.team, task, change.now, estimates) })
      })
  }
}
