// The `llm` service, and a request in the Messages protocol.
import { coded, services } from './context.ts'
import { type Block, type Message, type Route, type Stored } from './session.ts'

export const DEFAULT_ROUTE: Route = { provider: 'deepseek-official', model: 'deepseek-flash' }

type Request = NonNullable<Stored['lastRequest']> & { system: string; history: Message[] }

interface Answer {
  content: Block[]
  usage: { inputTokens: number; outputTokens: number }
}

interface MessagesEvent {
  type: string
  content_block?: { type: 'text'; text: string } | { type: 'tool_use'; id: string; name: string; input: object }
  usage?: { input_tokens: number; output_tokens: number }
}

function blocksOf({ role, content, callId }: Message): object[] {
  if (role === 'tool') return [{ type: 'tool_result', tool_use_id: callId, content }]
  return content.map((block) =>
    block.type === 'text'
      ? block
      : { type: 'tool_use', id: block.id, name: block.name, input: JSON.parse(block.arguments) as object },
  )
}

function write({ config, system, history, tools }: Request): object {
  const { model, reasoningEffort: effort = 'high' } = config
  const turns: { role: string; content: object[] }[] = []
  for (const message of history) {
    const role = message.role === 'assistant' ? 'assistant' : 'user'
    if (turns.at(-1)?.role !== role) turns.push({ role, content: [] })
    turns.at(-1)?.content.push(...blocksOf(message))
  }
  const declared = tools.map(({ parameters, ...tool }) => ({ ...tool, input_schema: parameters }))
  return { model, stream: true, system, messages: turns, tools: declared, output_config: { effort } }
}

function read(body: string): Answer {
  const events = [...body.matchAll(/^data: (.*)$/gm)].map(([, json = '']) => JSON.parse(json) as MessagesEvent)
  if (events[0]?.type !== 'message_start' || events.at(-1)?.type !== 'message_stop')
    throw coded('STREAM_CLOSED', 'The stream is not whole.')
  const { input_tokens = 0, output_tokens = 0 } = events.find(({ usage }) => usage)?.usage ?? {}
  const content = events.flatMap(({ content_block: block }): Block[] => {
    if (block?.type !== 'tool_use') return block ? [block] : []
    return [{ type: 'tool-call', id: block.id, name: block.name, arguments: JSON.stringify(block.input) }]
  })
  return { content, usage: { inputTokens: input_tokens, outputTokens: output_tokens } }
}

export async function askModel(sessionId: string, request: Request, signal: AbortSignal): Promise<Answer> {
  const response = await fetch(`${process.env.DEEPSEEK_BASE_URL}/v1/messages`, {
    method: 'POST',
    headers: { 'x-deepseek-harness-session-id': sessionId },
    body: JSON.stringify(write(request)),
    signal,
  })
  const body = await response.text()
  if (!response.ok) throw coded(response.status === 400 ? 'INVALID_REQUEST' : `HTTP_${response.status}`, body)
  return read(body)
}

services.set('llm', {
  listProviders: () => [{ id: DEFAULT_ROUTE.provider }],
  listModels: async () => [{ id: DEFAULT_ROUTE.model }, { id: 'deepseek-v4-pro' }],
  resolveModelInfo: async () => ({
    reasoning: { efforts: ['off', 'low', 'high', 'max'].map((id) => ({ id, name: id })), defaultEffort: 'high' },
  }),
})
