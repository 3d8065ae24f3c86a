import type { IncomingMessage } from 'node:http'
import { isIPv4 } from 'node:net'
import { isToken } from '@agent-team/team-runtime/node'

/** A bare `host` or `host:port`, in the form that URLs give it. The scheme has no default port to drop. */
export function parseAuthority(text: string): URL | undefined {
  const url = URL.parse(`any://${text.toLowerCase()}`)
  return url?.hostname && !url.hostname.includes('*') && url.host === text.toLowerCase() ? url : undefined
}

/** Asked of the Host header, this is what stops a page whose DNS name is rebound to this machine. */
export const isLoopback = ({ hostname }: URL): boolean =>
  hostname === 'localhost' || hostname === '[::1]' || (isIPv4(hostname) && hostname.startsWith('127.'))

/** A browser sent it for a page that is not this `host`'s. */
export const isFromOtherSite = ({ headers }: IncomingMessage, host: URL): boolean =>
  headers['sec-fetch-site'] === 'cross-site' ||
  (headers.origin !== undefined && URL.parse(headers.origin)?.host !== host.host)

export const hasToken = ({ headers }: IncomingMessage, header: string, token: string): boolean =>
  isToken(headers[header], token)
