import { sandboxDenial } from '../dsh/file-tools.ts'
import { isOwnCall } from '../dsh/lines.ts'
import { commandState } from '../dsh/shell.ts'
import type { Block, ToolCall, ToolResult } from '../dsh/types.ts'

interface CallState {
  name: string
  state: 'done' | 'failed' | 'pending'
}

/** The tool calls of one model response, with those that its programs made, and how each has ended. */
export class ResponseCalls {
  readonly #calls = new Map<string, CallState>()

  constructor(content: readonly Block[] = []) {
    for (const { type, id, name } of content)
      if (type === 'tool-call' && id && name) this.#calls.set(id, { name, state: 'pending' })
  }

  ended(call: ToolCall, result: ToolResult): void {
    if (isOwnCall(call)) return
    const failed = result.isError || sandboxDenial(call, result) !== undefined
    this.#calls.set(call.callId, { name: call.name, state: failed ? 'failed' : (commandState(call, result) ?? 'done') })
  }

  /** Without the call itself and the program that makes it. */
  beside({ callId, rootCallId }: ToolCall): CallState[] {
    return [...this.#calls].flatMap(([id, call]) => (id === callId || id === rootCallId ? [] : call))
  }
}
