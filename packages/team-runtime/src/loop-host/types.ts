import type { ToolClass, Usage } from '@agent-team/team-kernel'
import type { Identity } from '../host.ts'
import type { ToolSpec } from '../tools/tool.ts'

export interface ModelToolCall {
  id: string
  name: string
  args: unknown
}

export type ModelMessage =
  | { role: 'user'; text: string }
  | { role: 'assistant'; text: string; calls: ModelToolCall[]; parts?: unknown }
  | { role: 'tool'; text: string; call: ModelToolCall; isError: boolean }

export interface Caller {
  /** Absent until the captain has a team. A tool that uses files must do so in `who.directory`. */
  who?: Identity
  /** Aborts when the turn is interrupted. */
  signal: AbortSignal
}

export interface ModelRequest extends Caller {
  system: string
  messages: ModelMessage[]
  tools: ToolSpec[]
}

export interface ModelReply {
  text?: string
  calls?: ModelToolCall[]
  /**
   * The response in the provider's own form, which comes back untouched with this message in every later request.
   * Reasoning models refuse a conversation that has lost their reasoning or its signature.
   */
  parts?: unknown
  /** Without it, budgets and the choice of a fresh conversation have nothing to count. */
  usage?: Usage
}

/** Makes one model request and runs no tool. A rejection is retried; a `HostError` says how. */
export type Generate = (request: ModelRequest) => Promise<ModelReply>

/** A tool of your own, offered to the captain and every member. */
export interface WorkTool extends ToolSpec {
  /** It changes nothing, so the commissar and members on `read_only` tasks may call it. */
  readOnly?: boolean
  /** A member that is limited to other classes does not get it. Unless every tool has one, limits are refused. */
  class?: ToolClass
  /** `args` are the model's, unchecked. The message of a rejection goes back to the model. */
  run(args: unknown, caller: Caller): string | Promise<string>
}
