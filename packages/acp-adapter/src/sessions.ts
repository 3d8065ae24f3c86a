import type { SharedDocument, TeamStore } from '@agent-team/team-kernel'
import { z } from 'zod'

/** Losing it costs a member its conversation, and no work. */
const content = z.record(z.string(), z.string()).catch({})

/** The agents' own ids for the team's conversations, by which a later process loads them. */
export class SessionIds {
  readonly #document: SharedDocument

  constructor(store: TeamStore) {
    this.#document = store.document('agent-sessions.json')
  }

  get(sessionId: string): string | undefined {
    try {
      return content.parse(this.#document.read())[sessionId]
    } catch {
      return undefined
    }
  }

  /** Without `id`, forgets it. */
  set(sessionId: string, id?: string): Promise<void> {
    return this.#document.update((stored) => {
      const { [sessionId]: old, ...others } = content.parse(stored)
      return old === id ? undefined : { ...others, ...(id && { [sessionId]: id }) }
    })
  }
}
