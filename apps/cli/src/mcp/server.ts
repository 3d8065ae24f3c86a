import { messageOf } from '@agent-team/team-kernel/internal'
import { workspaceTemplates } from '@agent-team/team-runtime/node'
import { fromJsonSchema, type jsonSchemaValidator, McpServer } from '@modelcontextprotocol/server'
import { serveStdio } from '@modelcontextprotocol/server/stdio'
import { type Place, reportError } from '../workspace.ts'
import { Agent } from './agent.ts'
import { McpHost } from './host.ts'
import { instructionsFor, toolsOf, WAIT } from './words.ts'

export interface McpOptions extends Place {
  as: string
  /** Seconds. */
  wait: number
  patience: number
}

type Args = Record<string, unknown>

/** The runtime checks its tools' arguments itself: it forgives more than the schemas, and words refusals for a model. */
const leftToRuntime: jsonSchemaValidator = {
  getValidator: () => (input) => ({ valid: true, data: input as never, errorMessage: undefined }),
}

/** Serves until the client closes our standard input. */
export async function serve(options: McpOptions, version: string): Promise<void> {
  const { as: name, wait, patience } = options
  const host = new McpHost(options)
  const agent = new Agent(host, { name, waitMs: wait * 1000, patienceMs: patience * 1000 })
  const facts = agent.audience === 'captain' && (await host.runtime.facts())
  const instructions = [instructionsFor(agent.audience, name, workspaceTemplates(options.workspace).names()), facts]
    .filter(Boolean)
    .join('\n')

  async function answer(tool: string, args: Args, signal: AbortSignal) {
    try {
      if (tool !== WAIT) return await agent.call(tool, args, signal)
      return { text: await agent.wait(typeof args.reply === 'string' ? args.reply : undefined, signal) }
    } catch (error) {
      return { text: messageOf(error), isError: true }
    }
  }

  function build(): McpServer {
    const server = new McpServer({ name: 'agent-team', version }, { instructions })
    for (const { name: tool, description, parameters } of toolsOf(agent.audience)) {
      const inputSchema = fromJsonSchema<Args>(parameters, leftToRuntime)
      server.registerTool(tool, { description, inputSchema }, async (args, { mcpReq }) => {
        const { text, ...rest } = await answer(tool, args, mcpReq.signal)
        return { content: [{ type: 'text', text }], ...rest }
      })
    }
    return server
  }

  serveStdio(build, { onerror: reportError })
  process.stdin.once('close', () => void agent.close().catch(reportError))
}
