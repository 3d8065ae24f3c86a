// Puts a reply, or the fault that a script asked for, on the socket.
import type { ServerResponse } from 'node:http'
import type { Reply } from './reply.ts'
import type { Protocol } from './wire.ts'

export function openStream(response: ServerResponse): void {
  if (!response.headersSent) response.writeHead(200, { 'content-type': 'text/event-stream' })
}

export function sendError(response: ServerResponse, status: number, body: unknown, retryAfter?: number): void {
  // A stream that is already being kept alive can no longer change its status.
  if (response.headersSent) return void response.destroy()
  response.writeHead(status, {
    'content-type': 'application/json',
    ...(retryAfter !== undefined && { 'retry-after': String(retryAfter) }),
  })
  response.end(typeof body === 'string' ? body : JSON.stringify(body))
}

export function sendReply(
  response: ServerResponse,
  answer: ReturnType<Protocol['write']>,
  fault?: Reply['fault'],
): void {
  if (fault === 'hang') return
  if (fault === 'reset' || (fault === 'cut' && !Array.isArray(answer))) return void response.destroy()
  if (typeof fault === 'object') {
    const body = fault.body ?? { error: { message: `Scripted HTTP ${fault.status}` } }
    return sendError(response, fault.status, body, fault.retryAfter)
  }
  if (!Array.isArray(answer))
    return void response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(answer))
  openStream(response)
  response.end((fault === 'cut' ? answer.slice(0, -1) : answer).join(''))
}
