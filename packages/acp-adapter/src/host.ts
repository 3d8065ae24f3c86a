import type { TurnEnd } from '@agent-team/team-kernel'
import type { Host, Identity, TeamRuntime } from '@agent-team/team-runtime'
import { type AgentOptions, Conversation } from './conversation.ts'
import { Seat } from './seat.ts'

export interface AcpHostOptions extends AgentOptions {
  /** The runtime that this host serves. It is first asked for at the first turn. */
  runtime(): TeamRuntime
  /** Runs checks and the setup command, where this is the captain's host: see `sandboxedShell`. Without it there are none. */
  run?: Host['run']
  /** How long a process is kept with no work. Default 30 seconds. */
  idleMs?: number
}

interface Held {
  conversation: Conversation
  seat: string
  running?: { stop: AbortController; reported: Promise<TurnEnd> }
}

/** A host on one agent that speaks the Agent Client Protocol. Each member has a process of it while it has work. */
export class AcpHost implements Host {
  /** What agents report as usage is the context's size or one request of many, so none of it is taken. */
  readonly capabilities = {
    delivery: 'turn',
    usage: false,
    resumes: true,
    directory: true,
    needsCheckout: true,
  } as const
  readonly run: Host['run']
  readonly #options: AcpHostOptions
  readonly #held = new Map<string, Held>()
  readonly #seats = new Map<string, Seat>()
  readonly #releasing = new Set<Promise<void>>()
  #closed = false

  constructor(options: AcpHostOptions) {
    this.#options = options
    this.run = options.run
  }

  /** Speaks to a captain as the user, and resolves when that turn has ended. */
  async say(sessionId: string, text: string): Promise<TurnEnd> {
    const held = this.#hold(sessionId, sessionId)
    while (held.running) await held.running.reported
    if (this.#closed) return { kind: 'interrupted' }
    this.#options.runtime().attach(sessionId)
    return this.#start(held, text)
  }

  isRunning(sessionId: string): boolean {
    return this.#held.get(sessionId)?.running !== undefined
  }

  async wake({ sessionId, audience, teamId, name }: Identity): Promise<void> {
    const held = this.#hold(sessionId, audience === 'captain' ? sessionId : `${teamId} ${name}`)
    if (!held.running && !this.#closed) void this.#start(held)
  }

  interrupt({ sessionId }: Pick<Identity, 'sessionId'>): void {
    this.#held.get(sessionId)?.running?.stop.abort()
  }

  release(sessionId: string): void {
    const held = this.#hold(sessionId, '')
    const release = async () => {
      await held.running?.reported
      this.#held.delete(sessionId)
      await held.conversation.release(this.#seats.get(held.seat)).catch(() => {})
      this.#releasing.delete(released)
    }
    const released = release()
    this.#releasing.add(released)
  }

  /** Nobody might be there to see that an abandoned plan is being run after all. */
  cannotAdopt(): string {
    return 'This captain cannot take over a team. Plan one of your own, or tell the user to resume that one.'
  }

  cannotRunChecks(): string | undefined {
    return this.run ? undefined : 'This host cannot run checks.'
  }

  /** Ends every turn and process, and deletes the captains' copies. Close the runtime first, or it takes that for the user's Stop. */
  async close(): Promise<void> {
    this.#closed = true
    const turns = [...this.#held.values()].flatMap(({ running }) => running ?? [])
    for (const { stop } of turns) stop.abort()
    await Promise.all([
      ...turns.map(({ reported }) => reported),
      ...[...this.#seats.values()].map((seat) => seat.close()),
    ])
    const copies = [...this.#held.values()].map(({ conversation }) => conversation.removeCopy())
    await Promise.all([...this.#releasing, ...copies])
  }

  #hold(sessionId: string, seat: string): Held {
    const held = this.#held.get(sessionId) ?? {
      conversation: new Conversation(sessionId, this.#options.runtime(), this.#options),
      seat,
    }
    this.#held.set(sessionId, held)
    return held
  }

  #start(held: Held, said?: string): Promise<TurnEnd> {
    const { conversation, seat: key } = held
    const seat = this.#seats.get(key) ?? new Seat(this.#options.idleMs ?? 30_000, () => this.#seats.delete(key))
    this.#seats.set(key, seat)
    const stop = new AbortController()
    const reported = seat.inOrder(async () => {
      const end = await conversation.takeTurn(seat, stop, said)
      delete held.running
      await conversation.report(end)
      return end
    })
    held.running = { stop, reported }
    return reported
  }
}
