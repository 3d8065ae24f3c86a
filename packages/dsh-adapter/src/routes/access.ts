import type { IncomingMessage } from 'node:http'
import { isFromOtherSite, isLoopback, parseAuthority } from '@agent-team/team-routes'
import { hasLogin, loginRejection } from '../dsh/lines.ts'
import type { Context } from '../dsh/types.ts'
import { refusal } from './refusal.ts'

function isTrusted(host: URL, trustedHosts: string[]): boolean {
  const matches = (entry: URL | undefined) =>
    entry?.hostname === host.hostname && (!entry.port || entry.port === host.port)
  return isLoopback(host) || trustedHosts.map(parseAuthority).some(matches)
}

/** DSH leaves a plugin's routes open up to 0.2.1. */
export async function checkAccess(ctx: Context, request: IncomingMessage, trustedHosts: string[]): Promise<void> {
  const authority = parseAuthority(request.headers.host ?? '')
  const connection = ctx.get('connection')
  const trusted = [...trustedHosts, ...(ctx.get('webRuntime')?.trustedHosts ?? [])]
  if (!authority || !(hasLogin(connection) || isTrusted(authority, trusted))) throw refusal('untrustedHost')
  if (isFromOtherSite(request, authority)) throw refusal('otherSite')

  if (!connection) throw refusal('noConnection')
  const status = await loginRejection(connection, request)
  if (status) throw refusal('login', status)
}
