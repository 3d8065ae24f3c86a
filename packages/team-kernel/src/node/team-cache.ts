import type { StoredTeam } from './stored-team.ts'

const MIN_WEIGHT = 64 * 1024

const weightOf = (stored: StoredTeam | undefined) => (stored ? Math.max(stored.file.bytes, MIN_WEIGHT) : 0)

/** The teams last used, up to a total size of their files. The very last is kept whatever its size. */
export class TeamCache {
  readonly #entries = new Map<string, StoredTeam>()
  #room: number

  constructor(megabytes: number) {
    this.#room = megabytes * 1024 * 1024
  }

  get(id: string): StoredTeam | undefined {
    return this.#entries.get(id)
  }

  set(stored: StoredTeam): void {
    const weight = weightOf(stored)
    this.delete(stored.team.id)
    for (const oldest of this.#entries.keys()) {
      if (this.#room >= weight) break
      this.delete(oldest)
    }
    this.#entries.set(stored.team.id, stored)
    this.#room -= weight
  }

  delete(id: string): void {
    this.#room += weightOf(this.#entries.get(id))
    this.#entries.delete(id)
  }

  keepOnly(ids: string[]): void {
    const kept = new Set(ids)
    for (const id of this.#entries.keys()) if (!kept.has(id)) this.delete(id)
  }
}
