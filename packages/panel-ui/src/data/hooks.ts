import { useQuery } from '@tanstack/react-query'
import { createContext, useContext, useEffect, useId, useSyncExternalStore } from 'react'
import { cache } from './cache.ts'

const RETRY_MS = 3000

export interface Request<T> {
  value?: T
  error?: unknown
  reload: () => void
}

type Outcome<T> = Omit<Request<T>, 'reload'> & { version?: string | number }

/**
 * Loads again when `version` changes, and after a failure, and keeps the last value meanwhile. For another subject,
 * mount afresh.
 */
export function useRequest<T>(load: () => Promise<T>, version?: string | number): Request<T> {
  const queryKey = ['request', useId()]
  const { data, refetch } = useQuery(
    {
      queryKey,
      queryFn: (): Promise<Outcome<T>> =>
        load().then(
          (value) => ({ value, version }),
          (error: unknown) => ({ value: cache.getQueryData<Outcome<T>>(queryKey)?.value, error, version }),
        ),
      refetchInterval: ({ state }) => state.data?.error !== undefined && RETRY_MS,
      refetchOnWindowFocus: false,
    },
    cache,
  )
  // A request under way is left to end, or a busy team on a slow host would never load.
  useEffect(() => {
    if (data && data.version !== version) void refetch({ cancelRefetch: false })
  }, [data, version, refetch])
  return { value: data?.value, error: data?.error, reload: () => void refetch() }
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
