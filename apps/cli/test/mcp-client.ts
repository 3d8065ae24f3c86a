import { Client } from '@modelcontextprotocol/client'
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio'
import { onTestFinished } from 'vitest'
import { MAIN, type Workspace } from './cli.ts'

/** The SDK's client on a server process of its own. */
export async function join({ path, env }: Workspace, name: string, ...options: string[]) {
  const args = [MAIN, 'mcp', '--as', name, '--wait', '0.5', ...options]
  const transport = new StdioClientTransport({ command: process.execPath, args, cwd: path, env })
  // The commissar speaks the 2026 protocol, and the others the earlier one with its handshake.
  const mode = name === 'commissar' ? { pin: '2026-07-28' } : 'legacy'
  const client = new Client({ name: 'scripted-agent', version: '1' }, { versionNegotiation: { mode } })
  await client.connect(transport)
  onTestFinished(() => client.close())

  /** A refusal starts with `Error: `. */
  async function call(tool: string, args: Record<string, unknown> = {}, signal?: AbortSignal): Promise<string> {
    const { content, isError } = await client.callTool({ name: `agent_teams_${tool}`, arguments: args }, { signal })
    return (isError ? 'Error: ' : '') + content.map((part) => (part.type === 'text' ? part.text : '')).join('')
  }

  /** Waits for as long as it is told to call again. */
  async function next(): Promise<string> {
    for (;;) {
      const text = await call('wait')
      if (!text.endsWith('Call agent_teams_wait again.')) return text
    }
  }

  return {
    client,
    call,
    next,
    finish: (taskId: string, output = `Done by ${name}.`) =>
      call('update_task', { task_id: taskId, status: 'completed', output }),
    tools: async () => (await client.listTools()).tools.map((tool) => tool.name.replace('agent_teams_', '')),
    async kill() {
      const closed = new Promise<void>((resolve) => (client.onclose = resolve))
      process.kill(transport.pid as number, 'SIGKILL')
      await closed
    },
  }
}
export type Agent = Awaited<ReturnType<typeof join>>
