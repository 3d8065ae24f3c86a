import type { Presence } from '@agent-team/scheduler'
import type { Usage } from '@agent-team/team-kernel'
import type { Seated } from '@agent-team/team-kernel/internal'
import type { Activity, Clock, StepStart } from '../host.ts'
import type { Hosts } from './hosts.ts'

/** A wake that led to nothing and that nobody waits for any more is forgotten after this long. */
const WAKE_MEMORY_MS = 60_000

/** Long enough for a person to answer a client's question between two calls of one response. */
const CALL_MEMORY_MS = 5 * 60_000

const KEPT = { failures: 3, files: 20 }

export interface Doing {
  kind: 'thinking' | 'tool'
  tool?: string
  asksUser?: boolean
  since: number
}

/** A turn under way in this process. */
interface LiveTurn extends StepStart {
  doing?: Doing
  lastOutput?: number
  /** Of its latest response. */
  usage?: Usage
  /** That response's calls, each with its time. */
  calls: Map<string, number>
  denied?: boolean
  /** What the user has refused the captain since they last wrote. */
  declined?: string[]
  /** The attempt for which it has been asked to leave a lesson. */
  askedForNote?: string
  /** The attempt whose change it has been asked to look at again. */
  askedToLook?: string
  /** What has failed, and the files that it has read or changed, since its last step. */
  met?: { failures: Extract<Activity, { kind: 'tool_failed' }>[]; files: string[] }
  /** The attempt and the lesson of each reminder that it has had. */
  reminded?: Set<string>
}

/** What is known of conversations from moment to moment. None of it is stored, and a restart can do without it. */
export class LiveTurns {
  readonly #hosts: Hosts
  readonly #clock: Clock
  readonly #turns = new Map<string, LiveTurn>()
  readonly #wakes = new Map<string, number>()
  readonly #idle = new Map<string, { turn: string; since: number }>()
  /** Since when a conversation has been seen running a turn of which no step was reported here. */
  readonly #unheard = new Map<string, number>()
  readonly #recentCalls = new Map<string, Map<string, number>>()

  constructor(hosts: Hosts, clock: Clock) {
    this.#hosts = hosts
    this.#clock = clock
  }

  /** With the `input` of its first step. */
  turnOf(sessionId: string): LiveTurn | undefined {
    return this.#turns.get(sessionId)
  }

  stepBegins(sessionId: string, step: StepStart): LiveTurn {
    const known = this.#turns.get(sessionId)
    const turn: LiveTurn = known?.turn === step.turn ? known : { ...step, calls: new Map() }
    if (step.input === 'user') turn.declined = []
    if (step.input !== 'other') this.#recentCalls.delete(sessionId)
    this.#requestBegins(turn)
    this.#turns.set(sessionId, turn)
    return turn
  }

  stepEnded(sessionId: string, usage: Usage): void {
    const turn = this.#turns.get(sessionId)
    if (turn) Object.assign(turn, { doing: undefined, usage, calls: new Map() })
  }

  /** For a host that does not show where a response ends: the latest calls since a wake or the user's word. */
  recentCalls(sessionId: string): Map<string, number> {
    const calls = this.#recentCalls.get(sessionId) ?? new Map<string, number>()
    for (const [key, at] of calls) if (this.#clock.now() - at > CALL_MEMORY_MS) calls.delete(key)
    this.#recentCalls.set(sessionId, calls)
    return calls
  }

  observe(sessionId: string, activity: Activity): void {
    const turn = this.#turns.get(sessionId)
    if (!turn) return
    if (activity.kind === 'output') turn.lastOutput = this.#clock.now()
    if (activity.kind === 'tool')
      turn.doing = { kind: 'tool', tool: activity.name, asksUser: activity.asksUser, since: this.#clock.now() }
    // A host that reports only whole turns does not say when the next request begins, so that is timed from here.
    if (activity.kind === 'tool_done') this.#requestBegins(turn)
    const file = activity.kind === 'tool_done' && (activity.file || activity.read)
    if (!file && activity.kind !== 'tool_failed') return
    const { failures = [], files = [] } = turn.met ?? {}
    turn.met = {
      failures: activity.kind === 'tool_failed' ? [...failures, activity].slice(-KEPT.failures) : failures,
      files: file ? [...files, file].slice(-KEPT.files) : files,
    }
  }

  turnEnded(sessionId: string, turn: string): void {
    if (this.#turns.get(sessionId)?.turn === turn) this.#turns.delete(sessionId)
  }

  forget(sessionId: string): void {
    for (const known of [this.#wakes, this.#idle, this.#unheard, this.#recentCalls]) known.delete(sessionId)
  }

  woken(sessionId: string): void {
    this.#wakes.set(sessionId, this.#clock.now())
  }

  /** Says whether a wake was under way. */
  wakeSettled(sessionId: string): boolean {
    return this.#wakes.delete(sessionId)
  }

  /** After the machine has slept, whatever the conversation waits for gets its full time again. */
  restartClocks(sessionId: string): void {
    const [turn, now] = [this.#turns.get(sessionId), this.#clock.now()]
    if (turn) Object.assign(turn, { lastOutput: now, doing: turn.doing && { ...turn.doing, since: now } })
    for (const times of [this.#wakes, this.#unheard]) if (times.has(sessionId)) times.set(sessionId, now)
  }

  presence({ name, sessionId, seat, member }: Seated): Presence {
    const host = this.#hosts.of(member)
    if (member && host.isAway?.({ name, sessionId })) return { state: 'away' }
    // An agent that comes for its work needs no wake, and nothing is heard of it between its calls.
    if (this.#hosts.capabilities(member).delivery === 'pull') return { state: 'running' }
    const now = this.#clock.now()
    if (host.isRunning(sessionId)) {
      this.#idle.delete(sessionId)
      const turn = this.#turns.get(sessionId)
      if (turn) this.#unheard.delete(sessionId)
      else if (!this.#unheard.has(sessionId)) this.#unheard.set(sessionId, now)
      const quietSince = turn?.doing?.kind === 'thinking' ? turn.lastOutput : this.#unheard.get(sessionId)
      const tool = turn?.doing?.tool === undefined ? undefined : { name: turn.doing.tool, since: turn.doing.since }
      return { state: 'running', turn: turn && { key: turn.turn, forTeam: turn.input === 'wake' }, quietSince, tool }
    }
    // The report of its end may have been lost.
    delete this.#turns.get(sessionId)?.doing
    this.#unheard.delete(sessionId)
    const since = this.#wakes.get(sessionId)
    if (since !== undefined && now - since < WAKE_MEMORY_MS) return { state: 'waking', since }
    this.#wakes.delete(sessionId)
    if (!seat.turn) this.#idle.delete(sessionId)
    else if (this.#idle.get(sessionId)?.turn !== seat.turn.key)
      this.#idle.set(sessionId, { turn: seat.turn.key, since: now })
    return { state: 'idle', since: this.#idle.get(sessionId)?.since }
  }

  #requestBegins(turn: LiveTurn): void {
    turn.lastOutput = this.#clock.now()
    turn.doing = { kind: 'thinking', since: turn.lastOutput }
  }
}
