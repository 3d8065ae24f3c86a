import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { printable } from '../terminal.ts'

export const isYes = (answer: string | undefined): boolean => /^y(?:es)?$/i.test(answer ?? '')

/** Asks the person at the terminal, one question at a time. */
export class Questions {
  /** The terminal edits the line itself, so Ctrl-C stays a signal. */
  readonly #input = createInterface({ input: process.stdin, terminal: false })
  readonly #ended = new AbortController()
  readonly #asking: (open: boolean) => void
  #queue: Promise<unknown> = Promise.resolve()
  #isAsking = false

  /** `asking` hears when a question takes the screen, and when it gives it back. */
  constructor(asking: (open: boolean) => void) {
    this.#asking = asking
    // Reading a terminal that has closed is an error.
    for (const event of ['close', 'error']) this.#input.on(event, () => this.#ended.abort())
  }

  /** Resolves to nothing if it is withdrawn, or the input has ended. A line that was typed before it is no answer. */
  ask(question: string, withdrawn?: AbortSignal): Promise<string | undefined> {
    const signal = AbortSignal.any([this.#ended.signal, ...(withdrawn ? [withdrawn] : [])])
    const answer = this.#queue.then(async () => {
      if (signal.aborted) return undefined
      this.#isAsking = true
      this.#asking(true)
      process.stderr.write(`\n${printable(question)} `)
      const [line] = (await once(this.#input, 'line', { signal }).catch(() => [])) as [string?]
      if (line === undefined) process.stderr.write('\n')
      this.#isAsking = false
      this.#asking(false)
      return line?.trim()
    })
    this.#queue = answer
    return answer
  }

  /** `listener` gets each line that is typed while no question is open. */
  onUnasked(listener: (line: string) => void): void {
    this.#input.on('line', (line) => this.#isAsking || listener(line.trim()))
  }

  close(): void {
    this.#input.close()
  }
}
