import { hash, randomBytes, timingSafeEqual } from 'node:crypto'
import type { IncomingMessage, ServerResponse } from 'node:http'
import { type ErrorCode, isTeamError } from '@agent-team/team-kernel'
import type { Locale } from '@agent-team/team-kernel/internal'
import { errorText } from '@agent-team/team-runtime/text'
import type { Context } from '../dsh/types.ts'
import type { Language } from '../language.ts'
import { CHUNK_PATH, MAX_BODY_BYTES, ROUTE_PREFIX, TOKEN_HEADER, type WireError } from '../wire.ts'
import { WORDS } from '../words.ts'
import { checkAccess } from './access.ts'
import { readChunk } from './chunks.ts'
import { Refusal } from './refusal.ts'

/** Without a body, the sender's copy still holds. */
export interface Reply<T> {
  body?: T
  etag?: string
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
    if (size > MAX_BODY_BYTES) throw new Refusal('tooLarge')
    chunks.push(chunk)
  }
  try {
    return JSON.parse(Buffer.concat(chunks).toString())
  } catch {
    throw new Refusal('notJson')
  }
}

function answerTo(error: unknown, locale: Locale): { status: number } & WireError['error'] {
  if (isTeamError(error)) {
    const { code, reason } = error
    return { status: STATUSES[code] ?? 409, code, message: errorText(error, locale), reason }
  }
  const { status, code, why } = error instanceof Refusal ? error : new Refusal('internal')
  return { status, code, message: WORDS[locale].routes[why] }
}

const JSON_HEADERS = { 'content-type': 'application/json; charset=utf-8', 'cache-control': 'no-store' }
/** A chunk's name holds the hash of its content. */
const CHUNK_HEADERS = {
  'content-type': 'text/javascript; charset=utf-8',
  'cache-control': 'private, max-age=31536000, immutable',
}

function send(response: ServerResponse, status: number, body: unknown, etag?: string): void {
  const isChunk = Buffer.isBuffer(body)
  response.writeHead(status, {
    ...(isChunk ? CHUNK_HEADERS : JSON_HEADERS),
    'x-content-type-options': 'nosniff',
    ...(etag && { etag }),
  })
  response.end(isChunk ? body : JSON.stringify(body))
}

interface Options {
  ctx: Context
  trustedHosts: string[]
  language: Language
  report: (error: unknown) => void
}

/** Answers every request under the plugin's prefix. It never rejects. */
export function routeHandler(own: Handlers, { ctx, trustedHosts, language, report }: Options) {
  const token = randomBytes(24).toString('hex')
  const handlers: Handlers = {
    ...own,
    'GET /token': async () => ({ body: { token } }),
    [`GET ${CHUNK_PATH}`]: async (query) => ({ body: await readChunk(query) }),
  }
  const digest = (text: string) => hash('sha256', text, 'buffer')

  async function answer(request: IncomingMessage): Promise<Reply<unknown>> {
    await checkAccess(ctx, request, trustedHosts)
    language.noteBrowser(request.headers['accept-language'])
    const url = new URL(request.url ?? '', 'http://localhost')
    const path = url.pathname.slice(ROUTE_PREFIX.length)
    const handler = handlers[`${request.method} ${path}`]
    if (!handler) {
      if (handlers[`GET ${path}`] ?? handlers[`POST ${path}`]) throw new Refusal('method')
      throw new Refusal('noRoute')
    }
    // A proxy that compresses an answer marks its tag as weak.
    const etag = request.headers['if-none-match']?.replace(/^W\//, '')
    if (request.method === 'GET') return handler(Object.fromEntries(url.searchParams), etag)
    if (!timingSafeEqual(digest(String(request.headers[TOKEN_HEADER])), digest(token))) throw new Refusal('token')
    return handler(await readJson(request))
  }

  return async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    try {
      const { body, etag } = await answer(request)
      send(response, body ? 200 : 304, body, etag)
    } catch (error) {
      const { status, ...worded } = answerTo(error, language.of({ browser: request.headers['accept-language'] }))
      if (worded.code === 'internal') report(error)
      // What is left of the body is thrown away, so that the sender gets as far as reading the answer.
      request.resume()
      send(response, status, { error: worded } satisfies WireError)
    }
  }
}
