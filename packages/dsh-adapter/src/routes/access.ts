import type { IncomingMessage } from 'node:http'
import { isIPv4 } from 'node:net'
import { hasLogin, loginRejection } from '../dsh/lines.ts'
import type { Context } from '../dsh/types.ts'
import { Refusal } from './refusal.ts'

/** A bare `host` or `host:port`, in the form that URLs give it. The scheme has no default port to drop. */
export function parseAuthority(text: string): URL | undefined {
  const url = URL.parse(`any://${text.toLowerCase()}`)
  return url?.hostname && !url.hostname.includes('*') && url.host === text.toLowerCase() ? url : undefined
}

const isLoopback = (name: string) =>
  name === 'localhost' || name === '[::1]' || (isIPv4(name) && name.startsWith('127.'))

function isTrusted(host: URL, trustedHosts: string[]): boolean {
  const matches = (entry: URL | undefined) =>
    entry?.hostname === host.hostname && (!entry.port || entry.port === host.port)
  return isLoopback(host.hostname) || trustedHosts.map(parseAuthority).some(matches)
}

/** DSH leaves a plugin's routes open up to 0.2.1. The Host check is what stops a page whose DNS name is rebound here. */
export async function checkAccess(ctx: Context, request: IncomingMessage, trustedHosts: string[]): Promise<void> {
  const { host = '', origin, 'sec-fetch-site': site } = request.headers
  const authority = parseAuthority(host)
  const connection = ctx.get('connection')
  const trusted = [...trustedHosts, ...(ctx.get('webRuntime')?.trustedHosts ?? [])]
  if (!authority || !(hasLogin(connection) || isTrusted(authority, trusted))) throw new Refusal('untrustedHost')
  if (site === 'cross-site' || (origin !== undefined && URL.parse(origin)?.host !== authority.host))
    throw new Refusal('otherSite')

  if (!connection) throw new Refusal('noConnection')
  const status = await loginRejection(connection, request)
  if (status) throw new Refusal('login', status)
}
