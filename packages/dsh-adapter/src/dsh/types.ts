// The part of DSH that the adapter touches, written by hand so that nothing of DSH is imported.
// An optional member is one that some line of DSH lacks.
import type { IncomingMessage, ServerResponse } from 'node:http'
import type { Route } from '@agent-team/team-kernel'

export type Dispose = () => unknown

/** An image or a file that DSH has stored for a message. */
export interface Attachment {
  attachmentId: string
  name?: string
}

export interface Block {
  type: string
  text?: string
  /** Of a tool call. */
  id?: string
  name?: string
  attachment?: Attachment
}

export interface Message {
  id: string
  role: 'user'
  content: Block[]
  source: { kind: string; plugin?: string; form?: string; summary?: string; senderSessionId?: string }
}

export type SandboxMode = 'read-only' | 'workspace-write' | 'danger-full-access'

export interface Session {
  header: { id: string; version: number; cwd?: string; origin?: string; parentSession?: string }
  /** What the last model request was made with. */
  requestHeader(): { config: Route; system?: string; tools?: { name: string }[] } | undefined
  /** What the next request will hold of the conversation. */
  deriveMessages?(): (Message | { role: 'system' | 'assistant' | 'tool'; content: Block[] })[]
  /** The whole log, on rc.8 and on later lines. */
  events?: readonly SessionEvent[]
  snapshotEvents?(): readonly SessionEvent[]
  /** Only DSH's own types: one that it does not know makes the conversation unreadable. */
  append(type: 'sandbox/mode', data: { mode: SandboxMode; source: 'delegation' }): unknown
  append(type: 'permission/preset', data: { preset: string }): unknown
}

export interface Agent {
  id: string
  status: 'idle' | 'running'
  session: Session
  /** What is registered through it affects this agent alone. */
  ctx: Scope
  inbox: { nextTurn: readonly Message[]; nextStep: readonly Message[]; remove(id: string): unknown }
  followup(message: Message): void
  steer(message: Message): void
  inject(message: Message): void
  cancel(cause: { kind: string }, options: { keepInbox: boolean }): void
  /** Keeps an idle agent from starting a turn until the job has ended. Throws if the agent is not idle. */
  runMaintenance?(job: () => Promise<void>): Promise<void>
  model?: { select(route: Route): void }
}

export interface Failure {
  message: string
  code?: string
  status?: number
  providerRetryAfterMs?: number
}

export interface TurnEndReason {
  kind: string
  error?: Failure
  /** Who aborted it. */
  reason?: { kind: string }
}

export interface TokenUsage {
  inputTokens?: number
  outputTokens?: number
  cacheReadTokens?: number
  cacheWriteTokens?: number
}

export type SessionEvent =
  | { type: 'turn/start' | 'assistant/chunk' | 'sandbox/mode' | 'permission/preset' | 'plan/mode' | 'command/done' }
  | { type: 'turn/end'; data: { reason: TurnEndReason } }
  | { type: 'user/message'; data: Message }
  | { type: 'assistant/message'; data: { message: { content: Block[] }; usage?: TokenUsage; interrupted?: boolean } }
  | { type: 'tool/call'; data: { callId: string; name: string } }

export interface ToolCall {
  name: string
  arguments: unknown
  callId: string
  rootCallId?: string
  agent?: Agent
  /** The call that made this one, such as `run_code`. */
  parent?: unknown
  signal: AbortSignal
}

export interface ToolRun extends ToolCall {
  token: unknown
  concludeTurn(): void
}

export interface ToolResult {
  isError: boolean
  value?: unknown
  error?: { message: string; info?: { code: string } }
}

export interface ToolDefinition {
  name: string
  description: string
  parameters: object
  output: {
    schema: object
    render(args: unknown, value: string): Block[]
    presentationMeta?(args: unknown, value: string): unknown
  }
  execute(args: unknown, run: ToolRun): Promise<string>
}

interface ToolBatch {
  calls: { type: 'tool-call'; id: string; name: string; arguments: string }[]
  agent?: Agent
  signal: AbortSignal
}

export interface Tools {
  register(tool: ToolDefinition): Dispose
  restrict(filter: { deny: string[] }): Dispose
  guard(refusal: (call: ToolCall) => string | undefined): Dispose
  get(name: string, agent?: Agent): { parameters: { properties?: Record<string, unknown> } } | undefined
  schemas(agent: Agent): { name: string }[]
  execute(call: ToolCall): Promise<ToolResult>
  execute(batch: ToolBatch): Promise<{ results: { result: ToolResult }[] }>
  setExecutor?: unknown
}

export interface Assembly {
  sections: { name: string }[]
  tools?: { name: string }[]
}

export interface SystemPrompt {
  section(section: { name: string; order: number; text: string }): Dispose
  variable(name: string, value: () => string): Dispose
  assemble(context: { agent: Agent; scope: Agent }): Promise<Assembly>
}

export interface Step {
  agent: Agent
  /** What the step took from the inbox. */
  messages: Message[]
  /** From 1 in each turn. */
  step: number
  signal: AbortSignal
}

export type StepEntry = { kind: 'enter'; messages: Message[] } | { kind: 'reject' }

interface Events {
  'agent/created'(event: { agent: Agent }): void
  'agent/disposed'(event: { agent: Agent }): void
  'agent/status'(event: { agent: Agent; status: Agent['status'] }): void
  'agent/inbox/inserted'(event: { agent: Agent; message: Message }): void
  'agent/inbox/claimed'(event: { agent: Agent; message: Message }): void
  'agent/pre-step'(step: Step, next: () => Promise<StepEntry>): Promise<StepEntry>
  'agent/request'(event: unknown, next: () => Promise<Route>): Promise<Route>
  'agent/assistant-stream'(event: { agent: Agent }): void
  'agent/turn-stopping'(event: { agent: Agent }): void
  'session/event'(session: Session, event: SessionEvent): void
  'settings/document-updated'(namespace: string): void
  'tools/pre-execute'(call: ToolCall, next: () => Promise<unknown>): Promise<unknown>
  'tools/result'(call: ToolCall, result: ToolResult): void
  'system-prompt/assemble'(assembly: Assembly, context: unknown, next: () => Promise<Assembly>): Promise<Assembly>
}

export interface Scope {
  tools: Tools
  systemPrompt: SystemPrompt
  on<E extends keyof Events>(event: E, listener: Events[E], options?: { prepend: boolean }): Dispose
}

export interface Subagents {
  getProvider?(name: string): unknown
  startContinuable?(spec: object): Promise<unknown>
  startActivation?(spec: object): Promise<{ result?: Promise<unknown> }>
  followup?(parent: Agent, childId: string, content: Block[], options: object): Promise<unknown>
  sendMessage?(sender: Agent, targetId: string, content: Block[], options: object): Promise<unknown>
}

export interface Llm {
  listProviders(): { id: string }[]
  listModels(provider: string): Promise<{ id: string; name?: string }[]>
  resolveModelInfo(
    provider: string,
    model: string,
  ): Promise<{
    inputModalities?: string[]
    reasoning?: { efforts: { id: string; name: string }[]; defaultEffort?: string }
  }>
}

interface Admission {
  rejection?: number
  peer?: { principal?: { kind: string } }
}

export interface Connection {
  admit?(request: IncomingMessage): Admission | Promise<Admission>
  requestRejection?(request: IncomingMessage): number | undefined
}

export interface CommandResult {
  kind: 'success' | 'error'
  text?: string
}

export interface Job {
  id: string
  label: string
  status: string
}

/** A caller is an agent, or its id on the lines that have `events`. */
export interface Jobs {
  events?: unknown
  list(caller: Agent | string): Job[]
  kill(id: string, caller: Agent | string, reason: string): unknown
  wait(id: string, timeoutMs: number, caller: Agent | string): Promise<unknown>
}

interface Question {
  id: string
  header: string
  question: string
  options: { label: string }[]
}

export interface SandboxPolicy {
  mode: SandboxMode
  workspaceRoot: string
}

export interface ShellSpec {
  command: string
  workdir: string
  env: Record<string, string>
  sandboxPolicy: SandboxPolicy | undefined
  timeoutMs: number
  signal: AbortSignal
}

export interface ShellOutcome {
  exitCode: number | null
  timedOut: boolean
  /** The end of each. */
  stdout: { text: string }
  stderr: { text: string }
}

/** What runs the commands of the shell tool. */
export interface Shell {
  /** Absent if it has no sandbox. */
  sandboxMode?: SandboxMode
  resolve(request: ShellSpec): ShellSpec
  run?(spec: ShellSpec): Promise<ShellOutcome>
  execute?(spec: ShellSpec): Promise<{ result(): Promise<ShellOutcome> }>
}

export interface ProcessSpec {
  argv: readonly string[]
  /** Laid over DSH's own environment. */
  env?: Record<string, string | undefined>
}

/** What starts each process. */
export type Subprocess = { [Method in 'spawn' | 'spawnTerminal']?: (spec: ProcessSpec, ...rest: unknown[]) => unknown }

/** What DSH makes an agent from. */
export interface AgentSpec {
  sessionId: string
  meta?: { cwd?: string }
}

/** Services that a preset may hold for its own agents. */
export interface PresetServices {
  planMode: { get(agent: Agent): { active: boolean; pending?: boolean } }
  terminals: {
    list(owner: Agent): { sessionId: string }[]
    kill(owner: Agent, id: string, reason: string): Promise<unknown>
  }
}

/** Services that a profile may be without. */
interface Services extends PresetServices {
  subagents: Subagents
  shell: Shell
  subprocess: Subprocess
  llm: Llm
  connection: Connection
  commands: {
    register(command: {
      name: string
      description: string
      /** rc.8 asks for `images`, and later lines for `attachments`. */
      input: { hint: string; images?: true; attachments?: true }
      handler(call: { agent: Agent; rawInput: string; attachments?: readonly Block[] }): Promise<CommandResult>
    }): Dispose
    execute(agent: Agent, line: string, none: [], signal: AbortSignal): Promise<{ result: CommandResult } | undefined>
  }
  webServer: {
    register(route: {
      kind: 'prefix'
      path: string
      auth: 'required'
      handler(request: IncomingMessage, response: ServerResponse): Promise<void>
    }): Dispose
  }
  webRuntime: { trustedHosts: string[] }
  workspaceRegistry: { list(): { path: string; sessionIds?: readonly string[] }[] }
  typert: { lookups?: { get(kind: 'agent'): { resolve(sessionId: string): unknown } | undefined } }
  workingDirectory: { get(session: Session): string }
  agentPresets: { serviceFor?<S extends keyof PresetServices>(agent: Agent, service: S): PresetServices[S] | undefined }
  sandboxPolicy: { resolve(request: { session: Session }): SandboxPolicy }
  /** Before the lines that have `registerAuto`, `current` takes something else. */
  permissionPresets: { registerAuto?: unknown; current(session: Session): string }
  jobs: Jobs
  userQuestions: {
    ask(request: {
      questions: Question[]
      agent: Agent
      signal: AbortSignal
    }): Promise<{ answers: { selected: string[]; custom?: string }[] }>
  }
  attachments: {
    fileHostPath?(file: Attachment): string | undefined
    imageHostPath?(image: Attachment): string | undefined
  }
  settings: { describe(): { ns: string; value: unknown }[] }
  headlessStartup: object
  dshHomePath: (...segments: string[]) => string
}

/** The plugin's context. What is registered through it is undone when the plugin is unloaded. */
export interface Context extends Scope {
  agents: { get(id: string): Agent | undefined; list?(): Agent[]; create?: (spec: AgentSpec) => unknown }
  get<S extends keyof Services>(service: S): Services[S] | undefined
  inject<S extends keyof Services>(services: S[], use: (ctx: Context & Pick<Services, S>) => void): unknown
  effect(start: () => Dispose): unknown
}
