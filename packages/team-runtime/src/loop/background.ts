/** Work that no caller waits for. Its faults are reported, and closing waits for it. */
export class Background {
  readonly report: (error: unknown) => void
  readonly #running = new Set<Promise<unknown>>()

  constructor(report: (error: unknown) => void) {
    this.report = report
  }

  run(work: Promise<unknown>): void {
    const tracked = work.catch(this.report).finally(() => this.#running.delete(tracked))
    this.#running.add(tracked)
  }

  /** For what may fail without holding up the team. */
  attempt<T>(act: () => T): T | undefined {
    try {
      return act()
    } catch (error) {
      this.report(error)
      return undefined
    }
  }

  async drain(): Promise<void> {
    while (this.#running.size > 0) await Promise.all(this.#running)
  }
}
