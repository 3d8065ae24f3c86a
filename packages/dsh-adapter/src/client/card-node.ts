import type { TeamCardProps } from '@agent-team/panel-ui'
import { SAID } from '@agent-team/team-runtime/text'
import { PLUGIN_ID } from '../wire.ts'
import type { NodeDefinition, SessionEvent } from './dsh.ts'

/** A call of `create` has a `card`. `said` is the captain's line, once the call's result has let that stand. */
export interface CallData {
  card?: Pick<TeamCardProps, 'name' | 'teamId' | 'refused'>
  say?: string
  said?: string
  settled?: boolean
}

export const CARD_KIND = `${PLUGIN_ID}-card`
const CREATE = 'agent_teams_create'
const REVISE = 'agent_teams_revise'
/** A call from inside `run_code`, under its name on rc.8 and on later lines. */
const NESTED = new Set(['tool/code-dispatch', 'tool/ptc-dispatch'])

interface Outcome {
  isError?: boolean
  content?: (Outcome & { type?: string; text?: string })[]
}
interface ToolEventData extends Outcome {
  callId?: string
  subCallId?: string
  name?: string
  arguments?: unknown
  message?: Outcome & { source?: { callId?: string } }
}

const dataOf = (event: SessionEvent) => event.data as ToolEventData

function argument(args: unknown, name: string): string | undefined {
  try {
    const value = ((typeof args === 'string' ? JSON.parse(args) : args) as Record<string, unknown>)[name]
    return typeof value === 'string' ? value : undefined
  } catch {
    // A model's arguments need not be JSON. The call's result will say so.
    return undefined
  }
}

function settle(call: CallData, outcome: Outcome = {}): CallData {
  // Up to 0.1.5 a result message wraps its content in one more block.
  const [first] = outcome.content ?? []
  if (first?.content) return settle(call, first)
  const text = (outcome.content ?? []).flatMap((block) => block.text ?? []).join('\n')
  const teamId = outcome.isError ? undefined : /^Team ([\w-]+)/.exec(text)?.[1]
  const card = call.card && { ...call.card, ...(teamId ? { teamId } : { refused: true }) }
  return { card, said: !outcome.isError && text.endsWith(SAID) ? call.say : undefined, settled: true }
}

/** Turns each call that creates a team, or says something to the user, into a node of the chat. */
export const cardNode: NodeDefinition<CallData> = {
  kind: CARD_KIND,
  target: 'chat',
  match(event) {
    const isOurs = ({ name, arguments: args }: ToolEventData) =>
      name === CREATE || (name === REVISE && argument(args, 'say'))
    const start = (id?: string) => (id && isOurs(dataOf(event)) ? { id, role: 'start' as const } : null)
    if (event.type === 'tool/call') return start(dataOf(event).callId)
    if (NESTED.has(event.type)) return start(dataOf(event).subCallId)
    // A result does not name its tool. One that belongs to no start of ours makes no node.
    const id = event.type === 'tool/result' && dataOf(event).message?.source?.callId
    return id ? { id, role: 'update' } : null
  },
  start(_, { event }) {
    const { name, arguments: args } = dataOf(event)
    const call = { card: name === CREATE ? { name: argument(args, 'name') } : undefined, say: argument(args, 'say') }
    return NESTED.has(event.type) ? settle(call, dataOf(event)) : call
  },
  update({ state }, { event }) {
    // Compaction logs a shortened copy of a result. The first one stands.
    return !state.settled && event.type === 'tool/result' ? settle(state, dataOf(event).message) : state
  },
  buildViewNode({ key, id, start, state }) {
    if (!start || !(state?.card ?? state?.said)) return null
    // Just after the row of the call itself, but outside its turn, whose rows later lines fold away when it ends.
    const place = { anchorSeq: start.event.seq + 0.01, location: { kind: 'session' } }
    return { key, id, kind: CARD_KIND, target: 'chat', ...place, visibility: 'visible', data: state }
  },
}
