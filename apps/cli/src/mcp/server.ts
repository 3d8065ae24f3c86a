import { type ToolServerOptions, toolServer } from '@agent-team/acp-adapter/mcp'
import { workspaceTemplates } from '@agent-team/team-runtime/node'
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

/** Serves until the client closes our standard input. */
export async function serve(options: McpOptions, version: string): Promise<void> {
  const { as: name, wait, patience } = options
  const host = new McpHost(options)
  const agent = new Agent(host, { name, waitMs: wait * 1000, patienceMs: patience * 1000 })
  const facts = agent.audience === 'captain' && (await host.runtime.facts())
  const instructions = [instructionsFor(agent.audience, name, workspaceTemplates(options.workspace).names()), facts]
    .filter(Boolean)
    .join('\n')

  const answer: ToolServerOptions['answer'] = async (tool, args, signal) =>
    tool === WAIT
      ? { text: await agent.wait(typeof args.reply === 'string' ? args.reply : undefined, signal) }
      : agent.call(tool, args, signal)
  const tools = toolsOf(agent.audience)
  serveStdio(() => toolServer({ version, instructions, tools, answer }), { onerror: reportError })
  process.stdin.once('close', () => void agent.close().catch(reportError))
}
