import { Driver, type DriverParts } from './driver.ts'

/** The driver of each team that this process has touched. */
export class Drivers {
  readonly #parts: DriverParts
  readonly #open = new Map<string, Driver>()
  /** The names of teams whose files went with work open, by captain, until that has been told. */
  readonly #losses = new Map<string, string>()
  #closed = false

  constructor(parts: DriverParts) {
    this.#parts = parts
  }

  get closed(): boolean {
    return this.#closed
  }

  /** Only if there is one already. */
  find(teamId: string): Driver | undefined {
    return this.#open.get(teamId)
  }

  of(teamId: string): Driver {
    const known = this.#open.get(teamId)
    if (known) return known
    const driver = new Driver(teamId, this.#parts, (lost) => {
      this.#open.delete(teamId)
      if (lost) this.#losses.set(lost.captainSessionId, lost.name)
    })
    this.#open.set(teamId, driver)
    if (this.#closed) this.#parts.background.run(driver.close())
    return driver
  }

  takeLoss(captainSessionId: string): string | undefined {
    const name = this.#losses.get(captainSessionId)
    this.#losses.delete(captainSessionId)
    return name
  }

  passAll(): void {
    for (const driver of this.#open.values()) driver.pass()
  }

  close(): void {
    this.#closed = true
    for (const driver of this.#open.values()) this.#parts.background.run(driver.close())
  }
}
