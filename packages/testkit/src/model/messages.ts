// The Messages protocol, which DSH speaks to its model from 0.1.7.
import { z } from 'zod'
import { namedEvent, type Protocol, type WireMessage } from './wire.ts'

const text = z.object({ type: z.literal('text'), text: z.string() })
/** Thinking, and notes of added tools. */
const other = z.looseObject({ type: z.string() }).transform(() => ({ type: 'other' as const }))
const block = z.union([
  text,
  z.object({ type: z.literal('image') }),
  z.object({ type: z.literal('tool_use'), id: z.string(), name: z.string(), input: z.unknown() }),
  z.object({ type: z.literal('tool_result'), tool_use_id: z.string(), content: z.array(z.union([text, other])) }),
  other,
])
const message = z.object({ role: z.enum(['system', 'user', 'assistant']), content: z.array(block) })

const request = z.object({
  model: z.string(),
  system: z.string().default(''),
  messages: z.array(message),
  tools: z.array(z.object({ name: z.string(), description: z.string(), input_schema: z.unknown() })).default([]),
  thinking: z.object({ type: z.string() }).optional(),
  output_config: z.object({ effort: z.string() }).optional(),
})

const textOf = (blocks: z.infer<typeof block>[]) =>
  blocks.map((each) => (each.type === 'text' ? each.text : '')).join('')

/** The protocol joins neighbouring messages of the user, so each block becomes a message again. */
function asChat({ role, content }: z.infer<typeof message>): WireMessage[] {
  if (role === 'assistant') {
    const calls = content
      .filter((each) => each.type === 'tool_use')
      .map(({ id, name, input }) => ({ id, type: 'function', function: { name, arguments: JSON.stringify(input) } }))
    return [{ role, content: textOf(content), ...(calls.length > 0 && { tool_calls: calls }) }]
  }
  return content.flatMap((each): WireMessage[] => {
    if (each.type === 'text') return [{ role, content: each.text }]
    if (each.type === 'image') return [{ role, content: [{ type: 'image_url' }] }]
    if (each.type !== 'tool_result') return []
    return [{ role: 'tool', tool_call_id: each.tool_use_id, content: textOf(each.content) }]
  })
}

export const messagesProtocol: Protocol = {
  path: '/messages',
  read(body) {
    const { model, system, messages, tools, thinking, output_config } = request.parse(body)
    return {
      model,
      thinking,
      stream: true,
      reasoning_effort: output_config?.effort,
      messages: [{ role: 'system', content: system }, ...messages.flatMap(asChat)],
      tools: tools.map(({ input_schema: parameters, ...tool }) => ({
        type: 'function',
        function: { ...tool, parameters },
      })),
    }
  },
  write(_, { text: prose, calls = [], fault }, { input, cached, output }) {
    const uses = calls.map(({ id, name, args }) => ({ type: 'tool_use', id, name, input: args }))
    const blocks = [...(prose ? [{ type: 'text', text: prose }] : []), ...uses]
    const stop_reason = fault === 'length' ? 'max_tokens' : uses.length > 0 ? 'tool_use' : 'end_turn'
    const usage = { input_tokens: input - cached, cache_read_input_tokens: cached, output_tokens: output }
    return [
      { type: 'message_start', message: { usage: {} } },
      ...blocks.flatMap((content_block, index) => [
        { type: 'content_block_start', index, content_block },
        { type: 'content_block_stop', index },
      ]),
      { type: 'message_delta', delta: { stop_reason }, usage },
      { type: 'message_stop' },
    ].map(namedEvent)
  },
}
