import type { PanelClient } from '@agent-team/team-runtime/view'
import { createContext, useContext, useEffect, useMemo, useRef, useState, useSyncExternalStore } from 'react'
import { useStore } from 'zustand'
import { type Feed, type FeedState, feedOf } from './feed.ts'

export function useFeed(client: PanelClient, sessionId: string, teamId?: string): [FeedState, Feed] {
  const feed = useMemo(() => feedOf(client, sessionId), [client, sessionId])
  useEffect(() => feed.hold(teamId), [feed, teamId])
  return [useStore(feed.store), feed]
}

export interface Request<T> {
  value?: T
  error?: unknown
  reload: () => void
}

/** Loads again when `version` changes and keeps the last value meanwhile. For another subject, mount afresh. */
export function useRequest<T>(load: () => Promise<T>, version?: string | number): Request<T> {
  const [outcome, setOutcome] = useState<{ value?: T; error?: unknown }>({})
  const [tries, setTries] = useState(0)
  const latest = useRef(load)
  const order = useRef({ asked: 0, shown: 0 })
  useEffect(() => {
    latest.current = load
  })
  useEffect(() => {
    const place = ++order.current.asked
    // A late answer still counts unless a newer one is shown, or a busy team on a slow host would never load.
    const show: typeof setOutcome = (change) => {
      if (place < order.current.shown) return
      order.current.shown = place
      setOutcome(change)
    }
    latest.current().then(
      (value) => show({ value }),
      (error: unknown) => show(({ value }) => ({ value, error })),
    )
  }, [version, tries])
  return { ...outcome, reload: () => setTries((count) => count + 1) }
}

const watchers = new Set<() => void>()
let ticker: ReturnType<typeof setInterval> | undefined

function watchClock(watcher: () => void): () => void {
  watchers.add(watcher)
  ticker ??= setInterval(() => watchers.forEach((tell) => tell()), 1000)
  return () => {
    watchers.delete(watcher)
    if (watchers.size > 0) return
    clearInterval(ticker)
    ticker = undefined
  }
}

/** When the host last answered, if it has failed to since. Nothing is known of the time after, so clocks stop there. */
export const StaleSince = createContext<number | undefined>(undefined)

/** A plain value that follows the time. The component is drawn again only when that value changes. */
export function useClock<T extends string | number | boolean | undefined>(read: (now: number) => T): T {
  const staleSince = useContext(StaleSince)
  return useSyncExternalStore(watchClock, () => read(Math.floor((staleSince ?? Date.now()) / 1000) * 1000))
}
