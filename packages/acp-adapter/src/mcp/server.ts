import { messageOf } from '@agent-team/team-kernel/internal'
import type { ToolSpec } from '@agent-team/team-runtime'
import { fromJsonSchema, type jsonSchemaValidator, McpServer } from '@modelcontextprotocol/server'

type Args = Record<string, unknown>

export interface Answer {
  text: string
  isError?: boolean
}

export interface ToolServerOptions {
  version: string
  instructions?: string
  tools: ToolSpec[]
  /** The message of a rejection goes to the model. `signal` aborts if the client gives the call up. */
  answer: (tool: string, args: Args, signal: AbortSignal) => Promise<Answer>
}

/** The runtime checks its tools' arguments itself: it forgives more than the schemas, and words refusals for a model. */
const leftToRuntime: jsonSchemaValidator = {
  getValidator: () => (input) => ({ valid: true, data: input as never, errorMessage: undefined }),
}

const READS = /_(?:status|best_practices)$/
/** These can end work that is under way. */
const CANCELS = /_(?:delete|remove_member|revise|reassign_task)$/

/** Without them a client takes each tool for one that destroys things on the internet, and asks about every call. */
function annotationsOf(name: string) {
  const readOnlyHint = READS.test(name)
  return { readOnlyHint, idempotentHint: readOnlyHint, destructiveHint: CANCELS.test(name), openWorldHint: false }
}

/** Claude Code would hide each tool behind a search, which costs a request. */
const ALWAYS_LISTED = { 'anthropic/alwaysLoad': true }

/** The team tools as an MCP server, for any transport. */
export function toolServer({ version, instructions, tools, answer }: ToolServerOptions): McpServer {
  const server = new McpServer({ name: 'agent-team', version }, { instructions })
  for (const { name, description, parameters } of tools) {
    const inputSchema = fromJsonSchema<Args>(parameters, leftToRuntime)
    const tool = { description, inputSchema, annotations: annotationsOf(name), _meta: ALWAYS_LISTED }
    server.registerTool(name, tool, async (args, { mcpReq }) => {
      const refused = (error: unknown) => ({ text: messageOf(error), isError: true })
      const { text, ...rest } = await answer(name, args, mcpReq.signal).catch(refused)
      return { content: [{ type: 'text', text }], ...rest }
    })
  }
  return server
}
