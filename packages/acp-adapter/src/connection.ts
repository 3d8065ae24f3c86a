import { once } from 'node:events'
import { Readable, Writable } from 'node:stream'
import { setTimeout as sleep } from 'node:timers/promises'
import { stripVTControlCharacters } from 'node:util'
import { messageOf } from '@agent-team/team-kernel/internal'
import { HostError, type ToolSpec } from '@agent-team/team-runtime'
import * as acp from '@agentclientprotocol/sdk'
import manifest from '../package.json' with { type: 'json' }
import { type Command, type ProcessTree, startTree } from './agent-process.ts'
import { agentError, faultOfAgent, loggedOut } from './faults.ts'
import { serveTools, type ToolEndpoint } from './mcp/http.ts'
import type { ToolServerOptions } from './mcp/server.ts'
import { SERVER } from './tool-calls.ts'

const KEPT_CHARS = 400
/** A program's output closes a moment before its exit is known. */
const EXIT_MS = 1000

/** Whoever hears what the agent does in the prompt that is under way. */
export interface Listener {
  update(update: acp.SessionUpdate): void
  permit(request: acp.RequestPermissionRequest, signal: AbortSignal): Promise<acp.RequestPermissionOutcome>
  answer: ToolServerOptions['answer']
}

export interface ConnectionOptions {
  agent: string
  command: Command
  directory: string
  tools: ToolSpec[]
  startMs: number
}

/** One process of an agent, and the protocol that is spoken with it. Each call rejects once the process has gone. */
export class Connection {
  readonly #options: ConnectionOptions
  readonly #tree: ProcessTree
  readonly #link: acp.ClientConnection
  readonly #exit: Promise<unknown>
  readonly #loaded = new Set<string>()
  #endpoint: ToolEndpoint | undefined
  #capabilities: acp.AgentCapabilities | undefined
  #prompt: { sessionId: string; listener: Listener } | undefined
  #stdout = ''
  #stderr = ''

  private constructor(options: ConnectionOptions, tree: ProcessTree) {
    const { stdin, stdout, stderr } = tree.child
    this.#options = options
    this.#tree = tree
    this.#exit = once(tree.child, 'exit').catch(() => {})
    stderr.setEncoding('utf8').on('data', (text: string) => (this.#stderr = (this.#stderr + text).slice(-KEPT_CHARS)))
    const stream = acp.ndJsonStream(Writable.toWeb(stdin), Readable.toWeb(stdout) as ReadableStream<Uint8Array>)
    stdout.once('data', (bytes: Buffer) => (this.#stdout = bytes.toString('utf8', 0, KEPT_CHARS)))
    this.#link = acp
      .client({ name: 'agent-team' })
      .onNotification('session/update', ({ params }) => {
        // A conversation that is being loaded is played back in the same way.
        if (this.#prompt?.sessionId === params.sessionId) this.#prompt.listener.update(params.update)
      })
      // Of any session, for an agent's own subagents may ask in theirs.
      .onRequest('session/request_permission', async ({ params, signal }) => ({
        outcome: (await this.#prompt?.listener.permit(params, signal)) ?? { outcome: 'cancelled' },
      }))
      .connect(stream)
    // What the program started may keep its output open.
    void this.#exit.then(() => this.end())
  }

  static async start(options: ConnectionOptions): Promise<Connection> {
    const { agent, command, directory } = options
    const tree = await startTree(command, directory).catch((error: unknown) => {
      throw agentError('transient', { code: 'agent_exited', agent, detail: messageOf(error) })
    })
    return new Connection(options, tree)
  }

  get isOpen(): boolean {
    return !this.#link.signal.aborted
  }

  /** Resolves to the agent's id for a new conversation. */
  async newSession(): Promise<string> {
    const setting = await this.#setting()
    const answer = await this.#inTime(this.#link.agent.request('session/new', setting))
    if (typeof answer?.sessionId !== 'string') throw this.#garbled(answer)
    // opencode has no login of its own, and without one for a provider it offers no model.
    const models = answer.configOptions?.find(({ category }) => category === 'model')
    if (models?.type === 'select' && models.options.length === 0) throw loggedOut(this.#options.agent)
    this.#loaded.add(answer.sessionId)
    return answer.sessionId
  }

  /** False if the agent no longer has that conversation, or can load none. */
  async load(sessionId: string): Promise<boolean> {
    if (this.#loaded.has(sessionId)) return true
    const setting = { ...(await this.#setting()), sessionId }
    const { loadSession, sessionCapabilities } = this.#capabilities ?? {}
    if (!loadSession && !sessionCapabilities?.resume) return false
    try {
      await this.#inTime(
        this.#link.agent.request(sessionCapabilities?.resume ? 'session/resume' : 'session/load', setting),
      )
    } catch (error) {
      if (error instanceof HostError || faultOfAgent(this.#options.agent, error).kind === 'fatal') throw error
      return false
    }
    this.#loaded.add(sessionId)
    return true
  }

  async prompt(sessionId: string, text: string, listener: Listener): Promise<acp.StopReason> {
    this.#prompt = { sessionId, listener }
    try {
      const prompt = [{ type: 'text' as const, text }]
      const request: Promise<acp.PromptResponse> = this.#link.agent.request('session/prompt', { sessionId, prompt })
      const answer = await this.#explained(request)
      if (typeof answer?.stopReason !== 'string') throw this.#garbled(answer)
      if (answer.stopReason === 'cancelled' || this.#endpoint?.wasReached()) return answer.stopReason
      const { agent, directory } = this.#options
      const detail = `the team tools, for it never connected to their MCP server. It may need to trust ${directory}`
      throw agentError('fatal', { code: 'agent_lacks', agent, detail })
    } finally {
      this.#prompt = undefined
    }
  }

  /** False if no prompt is under way. */
  cancel(): boolean {
    const { sessionId } = this.#prompt ?? {}
    if (sessionId) this.#link.agent.notify('session/cancel', { sessionId }).catch(() => {})
    return sessionId !== undefined
  }

  /** Lets the agent free what it holds for a conversation. */
  release(sessionId: string): void {
    if (this.#loaded.delete(sessionId) && this.#capabilities?.sessionCapabilities?.close)
      this.#link.agent.request('session/close', { sessionId }).catch(() => {})
  }

  async end(): Promise<void> {
    this.#link.close()
    this.#endpoint?.close()
    this.#tree.child.stdin.end()
    await this.#tree.end()
  }

  async #setting(): Promise<acp.NewSessionRequest> {
    const { directory: cwd, tools } = this.#options
    this.#capabilities ??= await this.#initialize()
    this.#endpoint ??= await serveTools({
      version: manifest.version,
      tools,
      answer: async (...call) =>
        this.#prompt?.listener.answer(...call) ?? { text: 'Your turn is over.', isError: true },
    })
    if (!this.isOpen) this.#endpoint.close()
    const headers = [{ name: 'Authorization', value: this.#endpoint.authorization }]
    return { cwd, mcpServers: [{ type: 'http', name: SERVER, url: this.#endpoint.url, headers }] }
  }

  /** It is offered no files and no terminal of ours, so all that it does is under its own sandbox and rules. */
  async #initialize(): Promise<acp.AgentCapabilities> {
    const { agent } = this.#options
    const hello = {
      protocolVersion: acp.PROTOCOL_VERSION,
      clientInfo: { name: 'agent-team', version: manifest.version },
    }
    const request: Promise<acp.InitializeResponse> = this.#link.agent.request('initialize', {
      ...hello,
      clientCapabilities: {},
    })
    const answer = await this.#inTime(request).catch((error: unknown) =>
      Promise.reject(error instanceof HostError ? error : this.#garbled(messageOf(error))),
    )
    if (answer?.protocolVersion !== acp.PROTOCOL_VERSION) throw this.#garbled(answer)
    if (!answer.agentCapabilities?.mcpCapabilities?.http)
      throw agentError('fatal', { code: 'agent_lacks', agent, detail: 'MCP servers over HTTP' })
    return answer.agentCapabilities
  }

  async #inTime<T>(request: Promise<T>): Promise<T> {
    const { agent, startMs } = this.#options
    const { promise: late, reject } = Promise.withResolvers<never>()
    const giveUp = () => reject(this.#chatter() ?? agentError('transient', { code: 'agent_silent', agent }))
    const timer = setTimeout(giveUp, startMs)
    return Promise.race([this.#explained(request), late]).finally(() => clearTimeout(timer))
  }

  /** The library says only that the connection has closed. */
  async #explained<T>(request: Promise<T>): Promise<T> {
    try {
      return await request
    } catch (error) {
      if (this.isOpen) throw error
      await Promise.race([this.#exit, sleep(EXIT_MS, undefined, { ref: false })])
      const { exitCode, signalCode } = this.#tree.child
      const how = signalCode ?? (exitCode === null ? messageOf(error) : `exit code ${exitCode}`)
      const detail = [how, stripVTControlCharacters(this.#stderr).trim().toWellFormed()].filter(Boolean).join('. ')
      throw this.#chatter() ?? agentError('transient', { code: 'agent_exited', agent: this.#options.agent, detail })
    }
  }

  /** It has printed something else in place of its first answer, as a program does that was started in the wrong mode. */
  #chatter(): HostError | undefined {
    const text = stripVTControlCharacters(this.#stdout).trim()
    return !this.#capabilities && this.#stdout ? this.#garbled(text) : undefined
  }

  #garbled(said: unknown): HostError {
    const detail = String(JSON.stringify(said)).slice(0, KEPT_CHARS).toWellFormed()
    return agentError('fatal', { code: 'agent_garbled', agent: this.#options.agent, detail })
  }
}
