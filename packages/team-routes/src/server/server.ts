import type { IncomingMessage, ServerResponse } from 'node:http'
import { type ErrorCode, isTeamError } from '@agent-team/team-kernel'
import type { Locale } from '@agent-team/team-kernel/internal'
import { errorText } from '@agent-team/team-runtime/text'
import { MAX_BODY_BYTES, type WireError } from '../wire.ts'
import { localeOf, noRoute, notJson, Refusal, tooLarge, wrongMethod } from './refusal.ts'

/** Without a body, the sender's copy still holds. A `Buffer` is sent as it is, and needs its type in `headers`. */
export interface Reply<T> {
  body?: T
  etag?: string
  headers?: Record<string, string>
}

/** Is given the query or the body, unchecked, and the ETag of the sender's copy. */
export type Handler<T = unknown> = (input: unknown, etag?: string) => Promise<Reply<T>>

/** By method and path, such as `GET /state`. */
type Handlers = Record<string, Handler>

const STATUSES: Partial<Record<ErrorCode, number>> = {
  invalid: 400,
  route: 400,
  limit: 400,
  forbidden: 403,
  not_found: 404,
  no_team: 404,
  locked: 503,
  damaged: 500,
  storage: 500,
}

async function readJson(request: IncomingMessage): Promise<unknown> {
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    size += chunk.length
    if (size > MAX_BODY_BYTES) throw tooLarge()
    chunks.push(chunk)
  }
  try {
    return JSON.parse(Buffer.concat(chunks).toString())
  } catch {
    throw notJson()
  }
}

function send(response: ServerResponse, status: number, { body, etag, headers }: Reply<unknown>): void {
  response.writeHead(status, {
    'content-type': 'application/json; charset=utf-8',
    'cache-control': 'no-store',
    'x-content-type-options': 'nosniff',
    ...(etag && { etag }),
    ...headers,
  })
  response.end(Buffer.isBuffer(body) ? body : JSON.stringify(body))
}

export interface RouteOptions {
  /** What the path of every request starts with. */
  prefix: string
  /** Comes first for every request, and throws a `Refusal` to turn it away. */
  admit: (request: IncomingMessage) => void | Promise<void>
  /** The same for a POST to a known route, before its body is read. */
  admitWrite?: (request: IncomingMessage) => void
  /** The language of a refusal, given the request's `Accept-Language`. Default: that one. */
  locale?: (browser: string | undefined) => Locale
  /** Hears of a fault that is no refusal, and gives what the sender is told in its place. */
  failed: (error: unknown) => Refusal
}

/** Answers every request under a prefix. It never rejects. */
export function routeHandler(handlers: Handlers, options: RouteOptions) {
  const { prefix, admit, admitWrite, locale = (browser = '') => localeOf(browser), failed } = options

  async function answer(request: IncomingMessage): Promise<Reply<unknown>> {
    await admit(request)
    const url = URL.parse(request.url ?? '', 'http://localhost')
    if (!url) throw noRoute()
    const path = url.pathname.slice(prefix.length)
    const handler = handlers[`${request.method} ${path}`]
    if (!handler) throw (handlers[`GET ${path}`] ?? handlers[`POST ${path}`]) ? wrongMethod() : noRoute()
    // A proxy that compresses an answer marks its tag as weak.
    const etag = request.headers['if-none-match']?.replace(/^W\//, '')
    if (request.method === 'GET') return handler(Object.fromEntries(url.searchParams), etag)
    admitWrite?.(request)
    return handler(await readJson(request))
  }

  function answerTo(error: unknown, language: Locale): { status: number } & WireError['error'] {
    if (isTeamError(error)) {
      const { code, reason } = error
      return { status: STATUSES[code] ?? 409, code, message: errorText(error, language), reason }
    }
    const { status, code, wording } = error instanceof Refusal ? error : failed(error)
    return { status, code, message: wording[language] }
  }

  return async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    try {
      const reply = await answer(request)
      send(response, reply.body ? 200 : 304, reply)
    } catch (error) {
      const { status, ...worded } = answerTo(error, locale(request.headers['accept-language']))
      // What is left of the body is thrown away, so that the sender gets as far as reading the answer.
      request.resume()
      send(response, status, { body: { error: worded } satisfies WireError })
    }
  }
}
