import type { WireError } from '../wire.ts'

export const TIMEOUT_MS = 30_000

/** An error as the panel wants it: with a code, and a message that is fit to show. */
export const failure = (code: string, message: string): Error => Object.assign(new Error(message), { code })

export const inPageLanguage = (en: string, zh: string): string =>
  document.documentElement.lang.startsWith('zh') ? zh : en

export interface RequestOptions {
  addressOf: (path: string) => URL | string
  /** Sent with every request. */
  headers?: () => Record<string, string>
  /** What to say when nothing answers. */
  unreachable: () => string
  /** What to reject with when the answer is not from the routes, which may have answered before. */
  strange: (status: number, hasAnswered: boolean) => Error
}

/** `type` is part of the content type of a good answer. */
export type Requester = (
  path: string,
  init: { method?: string; headers?: Record<string, string>; body?: string },
  type?: string,
) => Promise<Response>

export function requester({ addressOf, headers, unreachable, strange }: RequestOptions): Requester {
  let hasAnswered = false
  return async (path, init, type = 'json') => {
    const response = await fetch(addressOf(path), {
      ...init,
      headers: { ...headers?.(), ...init.headers },
      // Past the browser's cache, which would hand a 304 back as a 200 to be parsed again.
      cache: 'no-store',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    }).catch(() => {
      throw failure('unreachable', unreachable())
    })
    if (response.status === 304) return response
    // A proxy's error, or the host's own page for a path that it does not know, is not JSON.
    const is = (wanted: string) => response.headers.get('content-type')?.includes(wanted) === true
    hasAnswered ||= response.ok && is(type)
    if (response.ok && is(type)) return response
    const refusal = is('json')
      ? ((await response.json().catch(() => null)) as Partial<WireError> | null)?.error
      : undefined
    if (refusal?.message) throw Object.assign(failure(refusal.code, refusal.message), { reason: refusal.reason })
    throw strange(response.status, hasAnswered)
  }
}
