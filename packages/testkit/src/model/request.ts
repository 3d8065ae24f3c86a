import { hash } from 'node:crypto'
import type { IncomingHttpHeaders } from 'node:http'
import { declaredTools, RUN_CODE, splitResults, unwrapCall } from './code-mode.ts'
import { type Client, type Dialect, dialectOf, plainName } from './dialects.ts'
import type { Reply, ToolCall } from './reply.ts'
import type { Prompt, Tokens } from './tokens.ts'
import type { ToolDefinition, Usage, WireMessage, WireRequest } from './wire.ts'

/** By its id, each call that went out in another agent's terms, as the script made it. */
export type TranslatedCalls = Map<string, ToolCall>

export interface ToolResult {
  role: 'tool'
  text: string
  /** The tool that was called, and with what. */
  name: string
  args: Record<string, unknown>
  isError: boolean
}

export type Message =
  | { role: 'user'; text: string }
  /** What the client itself adds in the user's role: runtime context, the time and system reminders. */
  | { role: 'context'; text: string }
  | { role: 'assistant'; text: string; calls: ToolCall[] }
  | ToolResult

export interface ModelRequest {
  /** Counts from 1 in order of arrival. */
  id: number
  client: Client
  sessionId: string
  model: string
  /** `off` when thinking is disabled. */
  reasoningEffort: string | undefined
  /** The system prompt in force. */
  system: string
  tools: ToolDefinition[]
  /** Under the `code` preset, the tools that a program may call. */
  toolNames: string[]
  codeMode: boolean
  /** DSH wants a summary of the history, not a next step. */
  compaction: boolean
  messages: Message[]
  /** The messages after the last assistant message. */
  fresh: Message[]
  /** The tool results among `fresh`. */
  toolResults: ToolResult[]
  lastUserText: string
  /** How many images the messages hold. */
  images: number
  /** A hash of the system prompt and the tools. */
  prefixHash: string
  tokens: Tokens
  body: WireRequest
  /** Aborts when the client hangs up before the answer is complete. */
  signal: AbortSignal
  /** Epoch milliseconds. */
  receivedAt: number
  answeredAt?: number
  reply?: Reply
  usage?: Usage
}

function textOf({ content }: WireMessage): string {
  return typeof content === 'string' ? content : (content ?? []).map((part) => part.text ?? '').join('')
}

function readMessages(wire: WireMessage[], dialect: Dialect, translated: TranslatedCalls): Message[] {
  const callsById = new Map<string | undefined, ToolCall[]>()
  return wire.flatMap((message): Message[] => {
    const text = textOf(message)
    switch (message.role) {
      case 'system':
        return []
      case 'developer':
        return [{ role: 'context', text }]
      case 'user':
        return [{ role: dialect.note.test(text) ? 'context' : 'user', text }]
      case 'assistant': {
        const calls = (message.tool_calls ?? []).flatMap(({ id, function: { name, arguments: json } }) => {
          const unwrapped = unwrapCall(translated.get(id) ?? { name, args: JSON.parse(json) as ToolCall['args'] })
          callsById.set(id, unwrapped)
          return unwrapped
        })
        return [{ role: 'assistant', text, calls }]
      }
      case 'tool': {
        const calls = callsById.get(message.tool_call_id)
        if (!calls) throw new Error(`The tool result ${message.tool_call_id} answers no call.`)
        const texts = splitResults(text, calls.length)
        return calls.map((call, index) => {
          const shown = texts[index] ?? ''
          const result = dialect.plainResult?.(shown, call) ?? shown
          return { role: 'tool', ...call, text: result, isError: result.startsWith('Error: ') }
        })
      }
    }
  })
}

export function readRequest(
  body: WireRequest,
  headers: IncomingHttpHeaders,
  measure: (model: string, prompt: Prompt) => Tokens,
  translated: TranslatedCalls,
): Omit<ModelRequest, 'id' | 'signal' | 'receivedAt'> {
  const dialect = dialectOf(headers)
  // Later lines leave the opening prompt as it was, and put a changed one into the history.
  const prompts = body.messages.filter(({ role }) => role === 'system')
  const [opening = '', system = ''] = [prompts[0], prompts.at(-1)].map((message) => message && textOf(message))
  const tools = body.tools.map(({ function: tool }) => ({ ...tool, name: plainName(dialect, tool.name) }))
  const toolJson = tools.length > 0 ? JSON.stringify(body.tools) : ''
  const messages = readMessages(body.messages, dialect, translated)
  const fresh = messages.slice(messages.findLastIndex(({ role }) => role === 'assistant') + 1)
  const codeMode = tools.length === 1 && tools[0]?.name === RUN_CODE
  const digest = (...texts: unknown[]) => hash('sha256', JSON.stringify(texts)).slice(0, 16)
  // A client that names no session is recognised by how its conversation opens.
  const sessionId = String(headers[dialect.sessionHeader] ?? digest(opening, messages[0]))
  const messageJson = body.messages
    .filter((message) => message !== prompts[0])
    .map((message) => JSON.stringify(message))
  return {
    client: dialect.client,
    sessionId,
    model: body.model,
    reasoningEffort: body.thinking?.type === 'disabled' ? 'off' : body.reasoning_effort,
    system,
    tools,
    toolNames: codeMode ? declaredTools(system) : tools.map(({ name }) => name),
    codeMode,
    compaction: 'x-deepseek-harness-compact' in headers,
    messages,
    fresh,
    toolResults: fresh.filter((message) => message.role === 'tool'),
    lastUserText: messages.findLast(({ role }) => role === 'user')?.text ?? '',
    images: body.messages
      .flatMap(({ content }) => (Array.isArray(content) ? content : []))
      .filter(({ text }) => text === undefined).length,
    prefixHash: digest(system, toolJson),
    tokens: measure(body.model, { opening, system, tools: toolJson, messages: messageJson }),
    body,
  }
}
