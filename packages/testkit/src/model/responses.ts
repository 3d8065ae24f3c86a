// The Responses protocol, which Codex speaks. A tool in a namespace goes by `<namespace>.<tool>`.
import { z } from 'zod'
import { namedEvent, type Protocol, type WireMessage, type WireRequest } from './wire.ts'

const content = z.union([z.string(), z.array(z.object({ text: z.string().optional() }))])
const item = z.discriminatedUnion('type', [
  z.object({ type: z.literal('message'), role: z.enum(['system', 'developer', 'user', 'assistant']), content }),
  z.object({
    type: z.literal('function_call'),
    call_id: z.string(),
    namespace: z.string().nullish(),
    name: z.string(),
    arguments: z.string(),
  }),
  z.object({ type: z.literal('function_call_output'), call_id: z.string(), output: content }),
])

const plainTool = z.object({
  type: z.string(),
  name: z.string().optional(),
  description: z.string().optional(),
  parameters: z.unknown().optional(),
})
const tool = plainTool.extend({ tools: z.array(plainTool).optional() })

const request = z.object({
  model: z.string(),
  instructions: z.string().default(''),
  input: z.array(item),
  tools: z.array(tool).default([]),
  reasoning: z.object({ effort: z.string().nullish() }).nullish(),
})

const fullName = (namespace: string | null | undefined, name: string) => (namespace ? `${namespace}.${name}` : name)

/** The provider's own tools, such as web search, have no name and are left out. */
function functionsOf({ tools, ...own }: z.infer<typeof tool>, namespace?: string): WireRequest['tools'] {
  const { type, name, ...rest } = own
  if (tools) return tools.flatMap((each) => functionsOf(each, name))
  return name ? [{ type, function: { name: fullName(namespace, name), ...rest } }] : []
}

/** An answer's prose and each of its calls are items of their own, and become one message again. */
function asChat(items: z.infer<typeof item>[]): WireMessage[] {
  const messages: WireMessage[] = []
  for (const each of items) {
    if (each.type === 'message') messages.push({ role: each.role, content: each.content })
    else if (each.type === 'function_call_output')
      messages.push({ role: 'tool', tool_call_id: each.call_id, content: each.output })
    else {
      const last = messages.at(-1)
      const answer: WireMessage = last?.role === 'assistant' ? last : { role: 'assistant', content: '' }
      if (answer !== last) messages.push(answer)
      const called = { name: fullName(each.namespace, each.name), arguments: each.arguments }
      answer.tool_calls = [...(answer.tool_calls ?? []), { id: each.call_id, type: 'function', function: called }]
    }
  }
  return messages
}

export const responsesProtocol: Protocol = {
  path: '/responses',
  read(body) {
    const { model, instructions, input, tools, reasoning } = request.parse(body)
    return {
      model,
      stream: true,
      reasoning_effort: reasoning?.effort ?? undefined,
      messages: [{ role: 'system', content: instructions }, ...asChat(input)],
      tools: tools.flatMap((each) => functionsOf(each)),
    }
  },
  write(_, { text, calls = [], fault }, { input, cached, output }) {
    const id = crypto.randomUUID()
    const prose = { type: 'message', id: `msg_${id}`, role: 'assistant', content: [{ type: 'output_text', text }] }
    const called = calls.map(({ id: call_id, name, args }) => ({
      type: 'function_call',
      call_id,
      ...(/^(?<namespace>.+)\.(?<name>.+)$/.exec(name)?.groups ?? { name }),
      arguments: JSON.stringify(args),
    }))
    const usage = {
      input_tokens: input,
      input_tokens_details: { cached_tokens: cached },
      output_tokens: output,
      total_tokens: input + output,
    }
    const ending =
      fault === 'length'
        ? { type: 'response.incomplete', response: { id, usage, incomplete_details: { reason: 'max_output_tokens' } } }
        : { type: 'response.completed', response: { id, usage } }
    const proseEvents = [
      { type: 'response.output_item.added', item: { ...prose, content: [] } },
      { type: 'response.output_text.delta', item_id: prose.id, delta: text },
      { type: 'response.output_item.done', item: prose },
    ]
    return [
      { type: 'response.created', response: { id } },
      ...(text ? proseEvents : []),
      ...called.map((each) => ({ type: 'response.output_item.done', item: each })),
      ending,
    ].map(namedEvent)
  },
}
