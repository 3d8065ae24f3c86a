export interface ToolCall {
  name: string
  args: Record<string, unknown>
}

export type Fault =
  /** An HTTP error. `retryAfter` is in seconds. */
  | { status: number; retryAfter?: number; body?: unknown }
  /** The stream closes before its last chunk. DSH does not retry this. */
  | 'cut'
  /** The socket is destroyed before any answer. DSH retries this. */
  | 'reset'
  /** The answer ends at the output limit. */
  | 'length'
  /** No answer comes until the client gives up. */
  | 'hang'

export interface Reply {
  text?: string
  calls?: ToolCall[]
  /** Sent as `reasoning_content` of a chat completion. */
  reasoning?: string
  /** The least time from the request's arrival to its answer. Overrides the server's `delayMs`. */
  delayMs?: number
  fault?: Fault
}

export function call(name: string, args: Record<string, unknown> = {}): ToolCall {
  return { name, args }
}

/** What a script may return: a reply, or as a shorthand its text, its one call or its calls. */
export type ReplyLike = Reply | string | ToolCall | ToolCall[]

export function toReply(reply: ReplyLike): Reply {
  if (typeof reply === 'string') return { text: reply }
  if (Array.isArray(reply)) return { calls: reply }
  return 'name' in reply ? { calls: [reply] } : reply
}

export interface Gate {
  /** Await this in a script to hold its reply. */
  opened: Promise<void>
  open: () => void
}

export function gate(): Gate {
  const { promise, resolve } = Promise.withResolvers<void>()
  return { opened: promise, open: resolve }
}
