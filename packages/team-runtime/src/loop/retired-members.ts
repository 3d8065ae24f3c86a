import type { Member, TeamStore } from '@agent-team/team-kernel'
import { derived, stemOf, stemsOf } from '@agent-team/team-kernel/internal'
import type { Identity } from '../host.ts'

const FILE = 'retired-members.json'

const asSet = derived((ids: unknown[]) => new Set(ids))

/** The conversations of members that are in no live team, so that none of them passes for a captain. */
export class RetiredMembers {
  readonly #store: TeamStore

  constructor(store: TeamStore) {
    this.#store = store
  }

  /** Recorded before the team is archived. A live team outranks the record, so a crash between the two is harmless. */
  async add(members: readonly Member[]): Promise<void> {
    const ids = members.filter(({ started, formerIds }) => started || formerIds).flatMap(stemsOf)
    if (ids.length === 0) return
    await this.#store.document(FILE).update((stored = []) => {
      if (!Array.isArray(stored)) throw new Error(`${FILE} does not hold a list. Mend or delete it.`)
      return [...new Set([...stored.map(String), ...ids])].sort()
    })
  }

  identityOf(sessionId: string): Identity | undefined {
    const ids = this.#store.document(FILE).read()
    if (!Array.isArray(ids) || ![sessionId, stemOf(sessionId)].some((id) => asSet(ids).has(id))) return undefined
    const nowhere = { teamId: '', teamName: '', captainSessionId: '', name: 'retired', locale: 'en' } as const
    return {
      ...nowhere,
      sessionId,
      audience: 'member',
      isolated: false,
      started: true,
      standing: 'retired',
      readOnly: true,
    }
  }
}
