import { QueryClient } from '@tanstack/react-query'

/**
 * What nobody shows goes out of date, so it is not kept. A host on this machine answers while the browser is offline.
 * Failures are part of a query's data, so that they stay on screen while it is asked again.
 */
export const cache = new QueryClient({ defaultOptions: { queries: { gcTime: 0, networkMode: 'always' } } })
cache.mount()
