import type { PanelClient, StateView } from '@agent-team/team-runtime/view'
import { queryOptions } from '@tanstack/react-query'
import { cache } from './cache.ts'

const POLL_MS = { live: 1000, quiet: 3000, unseen: 5000 }
/** A request that hangs must not leave old data looking fresh. */
const PATIENCE_MS = 8000

export type FeedQuery = Parameters<PanelClient['state']>[0]

export interface Feed {
  etag?: string
  /** Absent until the host has answered. */
  state?: StateView
  /** When the host last answered, if it has failed to since. */
  staleSince?: number
  /** The client's words for that failure, if it has a code. */
  failure?: string
  /** The same, if it failed with the code `unsupported`: this host serves no teams, so waiting will not help. */
  unsupported?: string
}

const names = new WeakMap<PanelClient, number>()
let clients = 0

function keyOf(client: PanelClient) {
  if (!names.has(client)) names.set(client, ++clients)
  return ['state', names.get(client)]
}

function patiently<T>(work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('No answer.')), PATIENCE_MS)
    void work.then(resolve, reject).finally(() => clearTimeout(timer))
  })
}

/** `shown`: on screen. `watched`: followed only to call the user. `card`: on screen, with nothing that an archive changes. */
export type Pace = 'shown' | 'watched' | 'card'

function intervalOf({ state, staleSince }: Feed, pace: Pace): number | false {
  const phases = state?.teams.map(({ phase }) => phase) ?? []
  if (pace === 'watched') return POLL_MS.unseen
  if (document.hidden) return false
  if (phases.some((phase) => phase !== 'archived')) return POLL_MS.live
  return pace === 'card' && staleSince === undefined && !state?.unreadable.length ? false : POLL_MS.quiet
}

/** All who ask the same of a client share one poll. */
export function feedOptions(client: PanelClient, query: FeedQuery, pace: Pace = 'shown') {
  const queryKey = [...keyOf(client), query]
  return queryOptions({
    queryKey,
    async queryFn(): Promise<Feed> {
      const { data: held = {}, dataUpdatedAt } = cache.getQueryState<Feed>(queryKey) ?? {}
      try {
        return (await patiently(client.state(query, held.etag))) ?? { etag: held.etag, state: held.state }
      } catch (error) {
        const { code, message } = (error ?? {}) as { code?: string; message?: string }
        const staleSince = held.staleSince ?? (dataUpdatedAt || Date.now())
        return {
          ...held,
          staleSince,
          failure: code && message,
          unsupported: code === 'unsupported' ? message : undefined,
        }
      }
    },
    refetchInterval: ({ state }) => intervalOf(state.data ?? {}, pace),
    refetchIntervalInBackground: true,
    refetchOnWindowFocus: true,
    // Each card of a conversation mounts by itself.
    refetchOnMount: false,
  })
}

/** Asks again now, and ignores the requests that are under way. */
export const refreshFeeds = (client: PanelClient): Promise<void> => cache.refetchQueries({ queryKey: keyOf(client) })

/** Every team that a poll holds just now. */
export const knownTeams = (client: PanelClient) =>
  cache.getQueriesData<Feed>({ queryKey: keyOf(client) }).flatMap(([, feed]) => feed?.state?.teams ?? [])
