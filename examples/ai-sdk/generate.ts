// One model request through the Vercel AI SDK. The tools have no `execute`, for the host runs them.
import { type Generate, HostError, type ModelMessage } from '@agent-team/team-runtime'
import { APICallError, generateText, jsonSchema, type LanguageModel, type ModelMessage as SdkMessage } from 'ai'

function toSdk(message: ModelMessage): SdkMessage {
  const { role, text } = message
  if (role === 'user') return { role, content: text }
  if (role === 'tool') {
    const { id: toolCallId, name: toolName } = message.call
    const output = { type: message.isError ? 'error-text' : 'text', value: text } as const
    return { role, content: [{ type: 'tool-result', toolCallId, toolName, output }] }
  }
  // Made again from text and calls, it would lack the reasoning that DeepSeek and others want back.
  return (message.parts as SdkMessage | undefined) ?? { role, content: text }
}

const LACKS: Record<number, 'key' | 'balance' | 'access'> = { 401: 'key', 402: 'balance', 403: 'access' }

/** A bad key or an empty balance stops whoever uses that provider, and a rate limit slows them down. Anything else is retried. */
function classify(error: unknown): never {
  if (!APICallError.isInstance(error)) throw error
  const { statusCode = 0, message, responseHeaders } = error
  const lacks = LACKS[statusCode]
  if (lacks) throw new HostError({ kind: 'fatal', lacks, message })
  const retryAfterMs = Number(responseHeaders?.['retry-after']) * 1000 || undefined
  throw statusCode === 429 ? new HostError({ kind: 'rate_limit', message, retryAfterMs }) : error
}

export const generateWith =
  (model: LanguageModel): Generate =>
  async ({ system, messages, tools, signal }) => {
    const { text, toolCalls, usage, response } = await generateText({
      model,
      instructions: system,
      messages: messages.map(toSdk),
      tools: Object.fromEntries(
        tools.map(({ name, description, parameters }) => [name, { description, inputSchema: jsonSchema(parameters) }]),
      ),
      abortSignal: signal,
      // The runtime retries, and knows of the whole team when it does.
      maxRetries: 0,
    }).catch(classify)
    const cached = usage.inputTokenDetails.cacheReadTokens ?? 0
    return {
      text,
      calls: toolCalls.map(({ toolCallId, toolName, input }) => ({ id: toolCallId, name: toolName, args: input })),
      parts: response.messages.find(({ role }) => role === 'assistant'),
      usage: { fresh: (usage.inputTokens ?? 0) - cached, cached, output: usage.outputTokens ?? 0 },
    }
  }
