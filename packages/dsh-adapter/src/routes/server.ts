import { type Handler, hasToken, newToken, routeHandler } from '@agent-team/team-routes'
import type { Context } from '../dsh/types.ts'
import type { Language } from '../language.ts'
import { CHUNK_PATH, ROUTE_PREFIX, TOKEN_HEADER } from '../wire.ts'
import { checkAccess } from './access.ts'
import { readChunk } from './chunks.ts'
import { refusal } from './refusal.ts'

/** A chunk's name holds the hash of its content. */
const CHUNK_HEADERS = {
  'content-type': 'text/javascript; charset=utf-8',
  'cache-control': 'private, max-age=31536000, immutable',
}

interface Options {
  ctx: Context
  trustedHosts: string[]
  language: Language
  report: (error: unknown) => void
}

/** Answers every request under the plugin's prefix. It never rejects. */
export function pluginRoutes(own: Record<string, Handler>, { ctx, trustedHosts, language, report }: Options) {
  const token = newToken()
  const handlers: Record<string, Handler> = {
    ...own,
    'GET /token': async () => ({ body: { token } }),
    [`GET ${CHUNK_PATH}`]: async (query) => ({ body: await readChunk(query), headers: CHUNK_HEADERS }),
  }
  return routeHandler(handlers, {
    prefix: ROUTE_PREFIX,
    async admit(request) {
      await checkAccess(ctx, request, trustedHosts)
      language.noteBrowser(request.headers['accept-language'])
    },
    admitWrite(request) {
      if (!hasToken(request, TOKEN_HEADER, token)) throw refusal('token')
    },
    locale: (browser) => language.of({ browser }),
    failed(error) {
      report(error)
      return refusal('internal')
    },
  })
}
