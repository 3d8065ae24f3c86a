import type { TurnEnd } from '@agent-team/team-kernel'
import { messageOf } from '@agent-team/team-kernel/internal'
import { faultOf, type Identity, type Sibling, type StepStart, type ToolContext, type TurnReport } from '../host.ts'
import type { TeamRuntime } from '../runtime.ts'
import { toolsFor } from '../tools/catalog.ts'
import type { ToolResult } from '../tools/tool.ts'
import { CAPTAIN_PROTOCOL, memberInstructions, readOnlyRefusal, toolLimit } from '../words/protocol.ts'
import { lines } from '../words/quote.ts'
import type { Generate, ModelMessage, ModelRequest, ModelToolCall, WorkTool } from './types.ts'

export interface TurnSetting {
  runtime: TeamRuntime
  generate: Generate
  tools: WorkTool[]
  instructions?: string
  sessionId: string
  /** The conversation, which the turn adds to. */
  messages: ModelMessage[]
  signal: AbortSignal
  /** Takes what is said to the user. */
  show: (text: string) => void
  /** What the conversation's tool calls are given. */
  context: Pick<ToolContext, 'userMessages' | 'confirm' | 'runCheck'>
}

/** An interrupt must end the turn even where the caller's function ignores the signal. */
function abortable<T>(signal: AbortSignal, work: () => T | Promise<T>): Promise<T> {
  const interrupted = Promise.withResolvers<never>()
  const abort = () => interrupted.reject(new Error('The turn was interrupted.'))
  if (signal.aborted) abort()
  signal.addEventListener('abort', abort)
  const start = async () => (signal.aborted ? interrupted.promise : work())
  return Promise.race([interrupted.promise, start()]).finally(() => signal.removeEventListener('abort', abort))
}

const mayUse = (who: Identity | undefined, tool: WorkTool) =>
  !who?.tools || who.tools.some((each) => each === tool.class)

function requestOf({ runtime, sessionId, messages, tools, instructions, signal }: TurnSetting): ModelRequest {
  const who = runtime.whoIs(sessionId)
  const audience = who?.audience ?? 'captain'
  const own = tools
    .filter((tool) => mayUse(who, tool))
    .map(({ name, description, parameters }) => ({ name, description, parameters }))
  const system = lines(instructions, who && audience !== 'captain' ? memberInstructions(who) : CAPTAIN_PROTOCOL)
  return { who, signal, system, messages: [...messages], tools: [...toolsFor(audience), ...own] }
}

async function runTool(
  { runtime, sessionId, tools, signal }: TurnSetting,
  { name, args }: ModelToolCall,
  context: ToolContext,
): Promise<Pick<ToolResult, 'text' | 'endsTurn' | 'said'>> {
  if (signal.aborted) throw new Error('The turn was interrupted.')
  const own = tools.find((tool) => tool.name === name)
  if (!own) return runtime.call(sessionId, name, args, context)
  const who = runtime.whoIs(sessionId)
  if (who?.tools && !mayUse(who, own)) throw new Error(toolLimit(who.tools))
  if (who?.readOnly && !own.readOnly) throw new Error(readOnlyRefusal(who))
  runtime.activity(sessionId, { kind: 'tool', name })
  try {
    return { text: await abortable(signal, () => own.run(args, { who, signal })), endsTurn: false }
  } catch (error) {
    const { command = name } = (args ?? {}) as { command?: unknown }
    if (!signal.aborted)
      runtime.activity(sessionId, { kind: 'tool_failed', command: String(command), output: messageOf(error) })
    throw error
  } finally {
    runtime.activity(sessionId, { kind: 'tool_done' })
  }
}

/** One request and its tool calls. Resolves to the turn's end, if this is it. */
async function step(setting: TurnSetting): Promise<TurnEnd | undefined> {
  const { runtime, sessionId, messages, generate, signal } = setting
  const { text: prose = '', calls = [], parts, usage } = await abortable(signal, () => generate(requestOf(setting)))
  messages.push({ role: 'assistant', text: prose, calls, ...(parts !== undefined && { parts }) })
  runtime.afterStep(sessionId, { usage })
  if (prose) setting.show(prose)
  if (calls.length === 0) return { kind: 'done', prose }
  let ends = false
  const states = calls.map(({ name }): Sibling => ({ name, state: 'pending' }))
  // Providers refuse a conversation in which a call has no result, so every call gets one.
  for (const [index, call] of calls.entries()) {
    try {
      const mayWrite = setting.tools.some(({ name, readOnly }) => name === call.name && !readOnly)
      await runtime.beforeTool(sessionId, mayWrite ? undefined : [])
      const context = { ...setting.context, prose, showsSaid: true, siblings: states.toSpliced(index, 1) }
      const { text, endsTurn, said } = await runTool(setting, call, context)
      states[index] = { name: call.name, state: 'done' }
      messages.push({ role: 'tool', text, call, isError: false })
      ends ||= endsTurn
      if (said) setting.show(said)
    } catch (error) {
      states[index] = { name: call.name, state: 'failed' }
      messages.push({ role: 'tool', text: `Error: ${messageOf(error)}`, call, isError: true })
    }
  }
  return ends ? { kind: 'done' } : undefined
}

/** Never rejects. */
export async function runTurn(setting: TurnSetting, first: StepStart['input']): Promise<TurnReport> {
  const { runtime, sessionId, messages, signal } = setting
  const turn = crypto.randomUUID()
  try {
    for (let steps = 0; !signal.aborted; steps++) {
      const { proceed, text } = await runtime.beforeStep(sessionId, { turn, input: steps === 0 ? first : 'other' })
      if (!proceed) return { turn, end: { kind: 'done' } }
      if (text) messages.push({ role: 'user', text })
      // The runtime bounds the team's turns, but not one that the user started.
      if (first === 'user' && steps >= runtime.limits.maxSteps)
        throw new Error(`The model made ${steps} requests without ending its turn.`)
      const end = await step(setting)
      if (end) return { turn, end }
    }
  } catch (error) {
    if (!signal.aborted) return { turn, end: { kind: 'failed', fault: faultOf(error) } }
  }
  return { turn, end: { kind: 'interrupted' } }
}
