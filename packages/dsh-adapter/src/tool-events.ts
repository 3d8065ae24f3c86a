// Tool calls and their results, as each line of DSH logs them. It runs in the host and in the page.

interface LogEvent {
  type: string
  data?: unknown
}

interface Outcome {
  isError?: boolean
  content?: (Outcome & { text?: string })[]
}

interface ToolEventData extends Outcome {
  callId?: string
  subCallId?: string
  name?: string
  arguments?: unknown
  message?: Outcome & { source?: { callId?: string } }
}

export interface LoggedCall {
  id: string
  name: string
  args: Record<string, unknown>
}

export interface LoggedResult {
  /** The call's. A result does not name its tool. */
  id: string
  isError: boolean
  text: string
}

/** A call from inside `run_code`, under its name on rc.8 and on later lines. One event holds the call and its result. */
const NESTED = new Set(['tool/code-dispatch', 'tool/ptc-dispatch'])

/** Empty for what is no JSON object, as a model's arguments may be. */
export function objectIn(json: unknown): Record<string, unknown> {
  try {
    return { ...((typeof json === 'string' ? JSON.parse(json) : json) as object) }
  } catch {
    return {}
  }
}

/** The call that an event logs, if it is to one of these tools. */
export function callIn({ type, data }: LogEvent, tools: readonly string[]): LoggedCall | undefined {
  if (type !== 'tool/call' && !NESTED.has(type)) return undefined
  const { callId, subCallId, name = '', arguments: args } = data as ToolEventData
  const id = type === 'tool/call' ? callId : subCallId
  return id && tools.includes(name) ? { id, name, args: objectIn(args) } : undefined
}

function resultOf(id: string, { isError = false, content = [] }: Outcome): LoggedResult {
  // Up to 0.1.5 a result message wraps its content in one more block.
  if (content[0]?.content) return resultOf(id, content[0])
  return { id, isError, text: content.flatMap((block) => block.text ?? []).join('\n') }
}

/** Compaction logs a shortened copy of a result, so only the first of an id counts. */
export function resultIn({ type, data }: LogEvent): LoggedResult | undefined {
  if (type !== 'tool/result' && !NESTED.has(type)) return undefined
  const logged = data as ToolEventData
  const id = type === 'tool/result' ? logged.message?.source?.callId : logged.subCallId
  return id ? resultOf(id, logged.message ?? logged) : undefined
}
