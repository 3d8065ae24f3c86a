import type { TeamStore } from '@agent-team/team-kernel'

/** This process's right to drive one team, with a watch on what others write to it. */
export class Lead {
  readonly #store: TeamStore
  readonly #teamId: string
  readonly #changed: () => void
  #release: (() => void)[] = []

  constructor(store: TeamStore, teamId: string, changed: () => void) {
    this.#store = store
    this.#teamId = teamId
    this.#changed = changed
  }

  get held(): boolean {
    return this.#release.length > 0
  }

  /** False if another process has it. */
  take(): boolean {
    const unlock = this.held ? undefined : this.#store.lead(this.#teamId)
    if (unlock) this.#release = [this.#store.watch(this.#teamId, this.#changed), unlock]
    return this.held
  }

  drop(): void {
    for (const release of this.#release.splice(0)) release()
  }
}

/** Nobody leads it just now, here or in another process. */
export function isLeaderless(store: TeamStore, teamId: string): boolean {
  try {
    const release = store.lead(teamId)
    release?.()
    return release !== undefined
  } catch {
    return false
  }
}
