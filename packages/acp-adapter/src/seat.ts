import { statSync } from 'node:fs'
import type { Connection, ConnectionOptions } from './connection.ts'

/** The process of one member or captain. It is there while that has work, and for a short while after. */
export class Seat {
  readonly #idleMs: number
  readonly #emptied: () => void
  #connection: Connection | undefined
  #command = ''
  #queue: Promise<unknown> = Promise.resolve()
  #waiting = 0
  #idle: NodeJS.Timeout | undefined

  constructor(idleMs: number, emptied: () => void) {
    this.#idleMs = idleMs
    this.#emptied = emptied
  }

  /** A member may be woken in a new conversation while its last turn in the old one is ending. */
  inOrder<T>(work: () => Promise<T>): Promise<T> {
    clearTimeout(this.#idle)
    this.#waiting++
    const result = this.#queue.then(work).finally(() => {
      if (--this.#waiting > 0) return
      if (this.#connection) this.#idle = setTimeout(() => void this.close(), this.#idleMs)
      else this.#emptied()
    })
    this.#queue = result.catch(() => {})
    return result
  }

  async connect(options: ConnectionOptions): Promise<Connection> {
    // A checkout is deleted when its team finishes, and a process cannot go on in the one that is made for a follow-up.
    const { ino, birthtimeMs } = statSync(options.directory)
    const command = JSON.stringify([options.command, ino, birthtimeMs])
    if (this.#connection?.isOpen && this.#command === command) return this.#connection
    await this.endProcess()
    // Most teams use no such agent, and their host starts faster without the protocols' libraries.
    const { Connection } = await import('./connection.ts')
    this.#command = command
    return (this.#connection = await Connection.start(options))
  }

  release(agentsId: string): void {
    this.#connection?.release(agentsId)
  }

  async endProcess(): Promise<void> {
    const connection = this.#connection
    await connection?.end()
    if (this.#connection === connection) this.#connection = undefined
  }

  /** Ends the process once the turns that are under way have ended. */
  close(): Promise<void> {
    return this.inOrder(() => this.endProcess())
  }
}
