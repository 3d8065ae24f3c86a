import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { isToken, newToken } from '@agent-team/team-runtime/node'
import { toNodeHandler } from '@modelcontextprotocol/node'
import { createMcpHandler } from '@modelcontextprotocol/server'
import { type ToolServerOptions, toolServer } from './server.ts'

export interface ToolEndpoint {
  url: string
  /** The value of the `Authorization` header, which alone says whose calls these are. */
  authorization: string
  wasReached(): boolean
  close(): void
}

/** Serves one agent its tools, on loopback. */
export async function serveTools(options: ToolServerOptions): Promise<ToolEndpoint> {
  const authorization = `Bearer ${newToken()}`
  const handle = toNodeHandler(createMcpHandler(() => toolServer(options)))
  let reached = false
  const server = createServer((request, response) => {
    if (!isToken(request.headers.authorization, authorization)) return void response.writeHead(403).end()
    reached = true
    void handle(request, response)
  })
  // Closing an idle connection races with the agent using it again, and the call would fail.
  server.keepAliveTimeout = 0
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/mcp`,
    authorization,
    wasReached: () => reached,
    close() {
      server.close()
      server.closeAllConnections()
    },
  }
}
