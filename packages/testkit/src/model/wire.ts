// The chat-completions format, in and out.
import { z } from 'zod'
import type { Reply, ToolCall } from './reply.ts'

const wireMessage = z.looseObject({
  role: z.enum(['system', 'developer', 'user', 'assistant', 'tool']),
  content: z.union([z.string(), z.array(z.looseObject({ text: z.string().optional() }))]).nullish(),
  reasoning_content: z.string().nullish(),
  tool_call_id: z.string().optional(),
  tool_calls: z
    .array(z.looseObject({ id: z.string(), function: z.object({ name: z.string(), arguments: z.string() }) }))
    .optional(),
})

const wireTool = z.object({
  type: z.string(),
  function: z.looseObject({ name: z.string(), description: z.string().optional(), parameters: z.unknown().optional() }),
})

const wireRequest = z.looseObject({
  model: z.string(),
  messages: z.array(wireMessage),
  tools: z.array(wireTool).default([]),
  stream: z.boolean().optional(),
  thinking: z.object({ type: z.string() }).optional(),
  reasoning_effort: z.string().optional(),
})

export type WireRequest = z.infer<typeof wireRequest>
export type WireMessage = z.infer<typeof wireMessage>
export type ToolDefinition = z.infer<typeof wireTool>['function']

export interface Usage {
  /** Includes `cached`. */
  input: number
  cached: number
  output: number
}

/** A reply as it goes out. */
export interface Answer extends Reply {
  calls?: (ToolCall & { id: string })[]
}

/** How a model's API is spoken. Scripts and token counts see every request as chat completions. */
export interface Protocol {
  /** How its address ends. */
  path: string
  read(body: unknown): WireRequest
  /** The answer as it goes out: a whole body, or the chunks of a stream, of which the last ends it. */
  write(request: WireRequest, answer: Answer, used: Usage): object | string[]
}

/** DeepSeek's rule: a response that called tools comes back with the reasoning that led to them. */
export const lacksReasoning = ({ messages }: WireRequest): boolean =>
  messages.some(({ tool_calls: calls, reasoning_content: reasoning }) => calls?.length && !reasoning)

export const namedEvent = (event: { type: string }): string =>
  `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`

export const chatCompletions: Protocol = {
  path: '/chat/completions',
  read: (body) => wireRequest.parse(body),
  write(request, { text = '', calls = [], reasoning, fault }, used) {
    const toolCalls = calls.map(({ id, name, args }, index) => ({
      index,
      id,
      type: 'function',
      function: { name, arguments: JSON.stringify(args) },
    }))
    const message = {
      role: 'assistant',
      content: text,
      reasoning_content: reasoning,
      ...(calls.length > 0 && { tool_calls: toolCalls }),
    }
    const finish_reason = fault === 'length' ? 'length' : calls.length > 0 ? 'tool_calls' : 'stop'
    const head = { id: crypto.randomUUID(), created: Math.floor(Date.now() / 1000), model: request.model }
    const usage = {
      prompt_tokens: used.input,
      completion_tokens: used.output,
      total_tokens: used.input + used.output,
      prompt_cache_hit_tokens: used.cached,
      prompt_cache_miss_tokens: used.input - used.cached,
      prompt_tokens_details: { cached_tokens: used.cached },
    }

    if (!request.stream)
      return { ...head, object: 'chat.completion', choices: [{ index: 0, message, finish_reason }], usage }
    const chunk = (fields: object) =>
      `data: ${JSON.stringify({ ...head, object: 'chat.completion.chunk', ...fields })}\n\n`
    return [
      chunk({ choices: [{ index: 0, delta: message }] }),
      `${chunk({ choices: [{ index: 0, delta: {}, finish_reason }], usage })}data: [DONE]\n\n`,
    ]
  },
}
