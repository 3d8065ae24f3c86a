import type { Fault, Reason, Route, ToolClass, TurnEnd, Usage } from '@agent-team/team-kernel'
import { type Locale, messageOf, type Prices, type Refusal } from '@agent-team/team-kernel/internal'

/** Who a conversation is in its team. */
export interface Identity {
  teamId: string
  teamName: string
  captainSessionId: string
  sessionId: string
  /** A member's name, or `captain`. */
  name: string
  /** Decides its tools and instructions. */
  audience: 'captain' | 'member' | 'commissar'
  role?: string
  /** It changes when the member falls back on another model, so read it for each request. */
  route?: Route
  /** Of the host's own tools it may use only these classes. Absent, it may use all. */
  tools?: ToolClass[]
  /** Names its host among the runtime's `agents`, where that is not the captain's. */
  agent?: string
  /** Where it is to work, if the runtime knows. It is the same for as long as the member is in the team. */
  directory?: string
  /** `directory` is a checkout of its own, and it must leave the user's tree alone. */
  isolated: boolean
  /** The language of its role's instructions. */
  locale: Locale
  /** Whether this conversation has had a step. If not, it may still exist: a crash can fall between the two. */
  started: boolean
  /** `former`: the member goes on in another conversation. `retired`: it was removed, or its team is archived or gone. */
  standing: 'active' | 'former' | 'retired'
  /** The host's write tools are to be refused to it just now, with the words of `readOnlyRefusal`. */
  readOnly: boolean
}

export interface ModelInfo {
  provider: string
  model: string
  name?: string
  /** From least to most. Empty for a model without reasoning. */
  efforts: { id: string; name: string }[]
  defaultEffort?: string
}

/** What a host can do. The runtime refuses a feature that a host could not enforce. */
export interface Capabilities {
  /**
   * When it calls `beforeStep`: before every model request (`step`, the default), once for a whole turn (`turn`), or
   * whenever an agent that cannot be woken comes to ask (`pull`, the default for a host with `isAway`).
   */
  delivery: 'step' | 'turn' | 'pull'
  /** It reports tokens, which a budget needs. Default true. */
  usage: boolean
  /** Its conversations outlive the process. If not, members go on in new ones after a restart. Default true. */
  resumes: boolean
  /** It starts a member in `Identity.directory`. Default false. */
  directory: boolean
  /** It cannot refuse a write while `Identity.readOnly` holds, so no task is done on it in the user's folder. Default false. */
  needsCheckout: boolean
}

/**
 * What a harness provides. A wake carries no content: before each model request of a team's conversation the host
 * awaits `TeamRuntime.beforeStep` and adds the text that it gets, so a doubled or stray wake costs nothing.
 * It reports each response with `afterStep` and the end of each turn with `turnEnded`.
 */
export interface Host {
  readonly capabilities?: Partial<Capabilities>
  /** Whether the conversation is in a turn now. Cheap, and never throws. */
  isRunning(sessionId: string): boolean
  /**
   * Starts a turn, creating a member's conversation under `who.sessionId` if there is none. Resolves once the host has
   * accepted that, not when the turn ends. Rejects, with a `HostError` where the kind matters, if it cannot.
   */
  wake(who: Identity): Promise<void>
  /** Asks a turn to end and returns at once. Harmless for a conversation that is idle or unknown. */
  interrupt(who: Identity): void
  /** The team will not wake this member's conversation again, so whatever is held for it can go once it is idle. */
  release?(sessionId: string): void
  /**
   * For a host whose members come for their work and cannot be woken: whether nobody plays this member now. It is then
   * given no work, and what it holds goes back to the team at no cost in retries. Cheap, and never throws.
   */
  isAway?(member: Pick<Identity, 'name' | 'sessionId'>): boolean
  /**
   * For a host that awaits `TeamRuntime.beforeTool`: whether nothing that this captain's tools have started is still at
   * work. What changes in the user's files from then to its next tool call is no part of its task. Never throws.
   */
  toolsAtRest?(captainSessionId: string): boolean
  /** The route that the captain is on now. Without it members are created with no route. */
  currentRoute?(captainSessionId: string): Route | undefined
  /** The models on offer. Without it no explicit route can be asked for. */
  models?(): Promise<ModelInfo[]>
  /** What its models cost. The user's own prices win. Cheap. */
  prices?(): Prices | undefined
  /** Nothing if a member of this captain can be held to `Identity.tools`, else why not. Without it, limits are refused. */
  cannotLimitTools?(captainSessionId: string, tools: ToolClass[]): string | undefined
  /** Why members of this captain could not run at all, with the remedy; nothing if they can. */
  cannotRunTeam?(captainSessionId: string): string | undefined
  /** Why its captains may not take over another conversation's team; nothing if they may. */
  cannotAdopt?(): string | undefined
  /** While it gives a reason, this captain's team stays paused. Cheap. Call `attach` when the answer changes. */
  whyNoWork?(captainSessionId: string): Reason | undefined
  /** While it gives a reason, nothing is written to the user's files, and a team with work to land stays paused. */
  whyNoWrites?(captainSessionId: string): Reason | undefined
  /** Nothing if checks can be run for this captain's members, else why not. Without it, checks are refused. */
  cannotRunChecks?(captainSessionId: string): string | undefined
  /**
   * Runs a check or a setup command, outside any turn, with the rights that a member of that captain would have in that
   * directory. Rejects if it is aborted or could not be started, and leaves no process behind.
   */
  run?(request: ShellRequest): Promise<ShellResult>
}

/** Further hosts, for where they can change while teams run. Both calls are cheap, and never throw. */
export interface AgentSource {
  /** What a new member may give as its `agent`. */
  names(): string[]
  /** Also asked for a stored member's agent that is no longer among the names. */
  host(name: string): Host
}

export interface ShellRequest {
  captainSessionId: string
  command: string
  directory: string
  /** To be set over the host's own variables, which may lead to the code of the user's tree. */
  env?: Record<string, string>
  timeoutMs: number
  signal: AbortSignal
}

export interface ShellResult {
  /** Absent after a timeout. */
  exitCode?: number
  /** At least its end. */
  output: string
}

/** A failed wake whose kind decides how it is retried. Any other error counts as `transient`. */
export class HostError extends Error {
  override readonly name = 'HostError'
  readonly fault: Fault

  constructor(fault: Fault) {
    super(fault.message)
    this.fault = fault
  }
}

export const faultOf = (error: unknown): Fault =>
  error instanceof Error && error.name === 'HostError'
    ? (error as HostError).fault
    : { kind: 'transient', message: messageOf(error) }

export interface StepStart {
  /** The same for every step of a turn, and never used again for that conversation, restarts included. */
  turn: string
  /** What is new: only a wake, something that the user really sent, or anything else (tool results too). */
  input: 'wake' | 'user' | 'other'
}

export interface StepDecision {
  /** If false, end the turn with no model request. */
  proceed: boolean
  /** To be added to the conversation, as a user-role message, before the request. */
  text?: string
}

export interface StepReport {
  usage?: Usage
  /** The route that the request really used. */
  route?: Route
}

export interface TurnReport {
  turn: string
  end: TurnEnd
  /** The text of the last `beforeStep` never entered the conversation. */
  unread?: boolean
}

/** What a running conversation is doing, so that a long build is not taken for a hung request. */
export type Activity =
  /** Part of a response arrived. Cheap enough to report for every chunk. */
  | { kind: 'output' }
  /** With `asksUser`, it returns only once the user has answered. */
  | { kind: 'tool'; name: string; asksUser?: boolean }
  /**
   * A tool has ended; `file` is a workspace-relative path that it changed, and `read` one that it read. It counts as
   * getting past an earlier denial unless it was `fruitless`: it failed, was a team tool, or only ran other tools.
   */
  | { kind: 'tool_done'; file?: string; read?: string; fruitless?: boolean }
  /** A command, or a tool by its name, has failed. If a lesson has the remedy, the next step shows it. */
  | { kind: 'tool_failed'; command: string; output: string }
  /** The host's sandbox or permissions refused something. */
  | { kind: 'denied'; what: string }

export interface Sibling {
  name: string
  state: 'done' | 'failed' | 'pending'
}

export interface ToolContext {
  /** What the model wrote in the same response as the call. */
  prose?: string
  /** The host shows the user a result's `said`. If not, the captain must say it in a further response. */
  showsSaid?: boolean
  /** For a host that itself puts a plan before the user, or approves it: what the captain is told of that. */
  approvalNote?: string
  /** The model may not see this call's result, so its next brief must come with its next step instead. */
  deferBrief?: boolean
  /** The other calls of the same response. Work cannot be finished beside one whose failure the model has not seen. */
  siblings?: Sibling[]
  /** What the user has sent in this conversation, oldest first, each with what came with it. */
  userMessages?(): { id: string; text: string }[]
  /**
   * Asks the user whether the captain may do what it has just been refused. True only if a person said yes.
   * `withdrawn` aborts if they act on the team instead.
   */
  confirm?(refusal: Refusal, withdrawn: AbortSignal): Promise<boolean>
  /** Runs a task's check as the caller, in a folder that members share. */
  runCheck?(command: string, timeoutMs: number): Promise<ShellResult>
}

export interface Clock {
  now(): number
  /** Calls back once, after `ms`. Returns the way to cancel. */
  after(ms: number, callback: () => void): () => void
}
