import { once } from 'node:events'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { RUN_CODE, wrapCalls } from './code-mode.ts'
import { type Dialect, dialectOf, ownCall } from './dialects.ts'
import { messagesProtocol } from './messages.ts'
import { type Reply, type ReplyLike, type ToolCall, toReply } from './reply.ts'
import { type ModelRequest, readRequest, type TranslatedCalls } from './request.ts'
import { openStream, sendError, sendReply } from './respond.ts'
import { responsesProtocol } from './responses.ts'
import { createTokenMeter } from './tokens.ts'
import { chatCompletions, lacksReasoning } from './wire.ts'

/** Plays the model. A promise holds the reply for as long as it takes. */
export type Script = (request: ModelRequest) => ReplyLike | Promise<ReplyLike>

export interface ModelOptions {
  /** The least time that each answer takes. */
  delayMs?: number
  /** How often a held stream gets a comment, which stops the client's idle timeout. */
  keepAliveMs?: number
  /** The answer to DSH's requests for a session title. */
  title?: string
}

export interface ModelServer {
  /** The base URL. Any path under it that ends in `/chat/completions`, `/messages` or `/responses` is served. */
  url: string
  /** Every request in order of arrival, title requests aside. */
  requests: ModelRequest[]
  /** May be replaced at any time. */
  script: Script
  /** Empties `requests` and the prefix cache. */
  forget: () => void
  /** Rejects if the script ever threw, so that its failure cannot pass for the model's. */
  close: () => Promise<void>
}

const PROTOCOLS = [chatCompletions, messagesProtocol, responsesProtocol]
const REASONING = 'Let me see.'

const now = () => performance.timeOrigin + performance.now()

function forPreset(request: ModelRequest, reply: Reply): Reply {
  const { calls = [] } = reply
  const wrap = request.codeMode && calls.some(({ name }) => name !== RUN_CODE)
  return wrap ? { ...reply, calls: [wrapCalls(calls)] } : reply
}

export async function startModel(script: Script, options: ModelOptions = {}): Promise<ModelServer> {
  const { delayMs = 0, keepAliveMs = 30_000, title = 'Scripted session' } = options
  const meter = await createTokenMeter()
  const failures: unknown[] = []
  const translated: TranslatedCalls = new Map()

  function outgoing(dialect: Dialect, call: ToolCall) {
    const id = `call_${crypto.randomUUID().slice(-12)}`
    if (dialect.tools) translated.set(id, call)
    return { ...ownCall(dialect, call), id }
  }

  async function answer(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const receivedAt = now()
    const protocol = PROTOCOLS.find(({ path }) => incoming.url?.endsWith(path))
    if (incoming.method !== 'POST' || !protocol) {
      const message = `Only POST is served, at ${PROTOCOLS.map(({ path }) => path).join(', ')}.`
      return sendError(response, 404, { error: { message } })
    }
    const hangUp = new AbortController()
    response.on('close', () => response.writableEnded || hangUp.abort())
    const body = protocol.read(await json(incoming))
    const { headers } = incoming
    const dialect = dialectOf(headers)
    if (body.tools.length === 0 && dialect.client === 'dsh' && !('x-deepseek-harness-compact' in headers)) {
      return sendReply(response, protocol.write(body, { text: title }, { input: 0, cached: 0, output: 0 }))
    }

    // Reasoning would show in an agent's output and add to its counts, and its own client needs no test of ours.
    const thinks = dialect.client === 'other' && protocol === chatCompletions && body.thinking?.type !== 'disabled'
    if (thinks && lacksReasoning(body))
      return sendError(response, 400, {
        error: { message: 'In thinking mode, reasoning_content must be passed back.' },
      })

    const request: ModelRequest = {
      ...readRequest(body, headers, meter.measure, translated),
      id: model.requests.length + 1,
      signal: hangUp.signal,
      receivedAt,
    }
    model.requests.push(request)
    const keepAlive = setInterval(() => {
      if (!body.stream || response.destroyed) return
      openStream(response)
      response.write(': waiting\n\n')
    }, keepAliveMs).unref()
    try {
      request.reply = toReply(await model.script(request))
      const remaining = receivedAt + (request.reply.delayMs ?? delayMs) - now()
      if (remaining > 0) await sleep(remaining, undefined, { signal: request.signal })
    } finally {
      clearInterval(keepAlive)
    }
    if (request.signal.aborted) return

    const reply = { ...(thinks && { reasoning: REASONING }), ...forPreset(request, request.reply) }
    const { total, uncached } = request.tokens
    const output = meter.count(reply.text ?? '') + meter.count(reply.calls ? JSON.stringify(reply.calls) : '')
    request.usage = { input: total, cached: total - uncached, output }
    if (reply.fault !== 'hang') request.answeredAt = now()
    const calls = reply.calls?.map((call) => outgoing(dialect, call))
    sendReply(response, protocol.write(body, { ...reply, calls }, request.usage), reply.fault)
  }

  const server = createServer((incoming, response) => {
    answer(incoming, response).catch((error: unknown) => {
      if (response.destroyed || incoming.errored) return
      failures.push(error)
      // 400, because DSH would spend 16 seconds retrying a 500.
      sendError(response, 400, { error: { message: `The scripted model failed: ${String(error)}` } })
    })
  })
  // Closing an idle connection races with the client reusing it, and the retry would be one more request.
  server.keepAliveTimeout = 0
  await once(server.listen(0, '127.0.0.1'), 'listening')

  const model: ModelServer = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests: [],
    script,
    forget() {
      model.requests.length = 0
      meter.forget()
    },
    async close() {
      const closed = new Promise((resolve) => server.close(resolve))
      server.closeAllConnections()
      await closed
      if (failures.length > 0) throw failures[0]
    },
  }
  return model
}
