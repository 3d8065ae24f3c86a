// An agent with no model. The latest brief's subject, or the first argument, says how it behaves.
import { spawn } from 'node:child_process'
import { appendFileSync, existsSync, writeFileSync } from 'node:fs'
import { Readable, Writable } from 'node:stream'
import * as acp from '@agentclientprotocol/sdk'

const [log = '', flaw] = process.argv.slice(2)
const record = (entry: object) => appendFileSync(log, `${JSON.stringify({ pid: process.pid, ...entry })}\n`)
const forEver = () => new Promise<never>(() => setInterval(() => {}, 1000))
/** True only the first time, in whichever process. */
const isFirst = () => !existsSync(`${log}.once`) && (writeFileSync(`${log}.once`, ''), true)
let server: acp.McpServerHttp
let isConnected = false

async function callTool(name: string, args: object): Promise<string> {
  const response = await fetch(server.url, {
    method: 'POST',
    headers: {
      authorization: server.headers[0]?.value ?? '',
      'content-type': 'application/json',
      accept: 'application/json, text/event-stream',
    },
    body: JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name, arguments: args } }),
  })
  return response.text()
}

async function work({ params: { sessionId, prompt }, client }: acp.AgentRequestContext<acp.PromptRequest>) {
  const { text } = prompt[0] as acp.TextContent
  record({ text, url: server.url })
  if (flaw === 'distrustful') return { stopReason: 'end_turn' as const }
  if (!isConnected) isConnected = !!(await callTool('nothing', {}))
  const [, task_id, subject] = /^Task (t\d+) for \w+: (.*)$/m.exec(text) ?? []
  const report = (title: string, kind: acp.ToolKind, toolCallId: string = crypto.randomUUID()) =>
    client.notify('session/update', { sessionId, update: { sessionUpdate: 'tool_call', toolCallId, title, kind } })
  async function finish() {
    await report('team_agent_teams_update_task', 'other')
    const args = { task_id: task_id ?? 't1', status: 'completed', output: 'Done.' }
    record({ result: await callTool('agent_teams_update_task', args) })
  }
  if (flaw === 'planner') {
    writeFileSync('a.txt', 'edited\n')
    if (text.endsWith('Loop')) for (let count = 0; count < 9; count++) await report('ls', 'execute')
    await forEver()
  }
  if (subject === 'Circle') {
    for (let count = 0; count < 9; count++) {
      await report('ls', 'execute', 'same')
      await client.notify('session/update', {
        sessionId,
        update: { sessionUpdate: 'tool_call_update', toolCallId: 'same', status: 'completed' },
      })
    }
    await forEver()
  }
  if (subject === 'Hang' && isFirst()) {
    writeFileSync('half.txt', 'half\n')
    await report('Think', 'think')
    record({ child: spawn('sleep', ['600'], { detached: true, stdio: 'ignore' }).pid })
    await forEver()
  }
  if (subject === 'Ask') {
    await report('bash', 'execute', 'shell')
    const toolCall = { toolCallId: 'shell', title: 'team_agent_teams_status', kind: 'other' as const }
    const options = (['allow_always', 'allow_once', 'reject_once'] as const).map((kind) => ({
      kind,
      name: kind,
      optionId: kind,
    }))
    record(await client.request('session/request_permission', { sessionId, toolCall, options }))
    return { stopReason: 'end_turn' as const }
  }
  if (subject === 'Hurry') await report('npm test', 'execute')
  if (subject === 'Hurry' || text.includes('not allowed')) await finish()
  await finish()
  if (subject === 'Overrun') {
    await report('rm -r .', 'execute')
    await forEver()
  }
  return { stopReason: 'end_turn' as const }
}

if (flaw === 'chatter') console.log('Welcome! Type a question.')
if (flaw === 'crash') throw new Error('No such option')
if (flaw === 'chatter' || flaw === 'silent') await forEver()

acp
  .agent()
  .onRequest('initialize', () => ({
    protocolVersion: 1,
    agentCapabilities: { loadSession: true, mcpCapabilities: { http: flaw !== 'no http' } },
  }))
  .onRequest('session/new', ({ params }) => {
    if (flaw === 'logged out') throw acp.RequestError.authRequired()
    server = params.mcpServers[0] as acp.McpServerHttp
    return { sessionId: crypto.randomUUID() }
  })
  .onRequest('session/load', ({ params }) => {
    if (flaw === 'forgetful') throw acp.RequestError.resourceNotFound()
    server = params.mcpServers[0] as acp.McpServerHttp
    record({ loaded: params.sessionId })
  })
  .onRequest('session/prompt', work)
  .connect(
    acp.ndJsonStream(Writable.toWeb(process.stdout), Readable.toWeb(process.stdin) as ReadableStream<Uint8Array>),
  )
