import type { TeamCardProps } from '@agent-team/panel-ui'
import { PLUGIN_ID } from '../wire.ts'
import type { NodeDefinition, SessionEvent } from './dsh.ts'

export type CardData = Pick<TeamCardProps, 'name' | 'teamId' | 'refused'>

export const CARD_KIND = `${PLUGIN_ID}-card`
const CREATE = 'agent_teams_create'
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

function nameIn(args: unknown): string | undefined {
  try {
    const { name } = (typeof args === 'string' ? JSON.parse(args) : args) as { name?: unknown }
    return typeof name === 'string' ? name : undefined
  } catch {
    // A model's arguments need not be JSON. The call's result will say so.
    return undefined
  }
}

function settle(card: CardData, outcome: Outcome = {}): CardData {
  // Up to 0.1.5 a result message wraps its content in one more block.
  const [first] = outcome.content ?? []
  if (first?.content) return settle(card, first)
  const text = (outcome.content ?? []).flatMap((block) => block.text ?? []).join('\n')
  const teamId = outcome.isError ? undefined : /^Team ([\w-]+)/.exec(text)?.[1]
  return teamId ? { name: card.name, teamId } : { name: card.name, refused: true }
}

/** Turns each call that creates a team into a node of the chat. */
export const cardNode: NodeDefinition<CardData> = {
  kind: CARD_KIND,
  target: 'chat',
  match(event) {
    const start = (id?: string) => (id && dataOf(event).name === CREATE ? { id, role: 'start' as const } : null)
    if (event.type === 'tool/call') return start(dataOf(event).callId)
    if (NESTED.has(event.type)) return start(dataOf(event).subCallId)
    // A result does not name its tool. One that belongs to no start of ours makes no node.
    const id = event.type === 'tool/result' && dataOf(event).message?.source?.callId
    return id ? { id, role: 'update' } : null
  },
  start(_, { event }) {
    const card = { name: nameIn(dataOf(event).arguments) }
    return NESTED.has(event.type) ? settle(card, dataOf(event)) : card
  },
  update({ state }, { event }) {
    // Compaction logs a shortened copy of a result. The first one stands.
    const open = state.teamId === undefined && !state.refused
    return open && event.type === 'tool/result' ? settle(state, dataOf(event).message) : state
  },
  buildViewNode({ key, id, start, state }) {
    if (!start || !state) return null
    // Just after the row of the call itself, but outside its turn, whose rows later lines fold away when it ends.
    const place = { anchorSeq: start.event.seq + 0.01, location: { kind: 'session' } }
    return { key, id, kind: CARD_KIND, target: 'chat', ...place, visibility: 'visible', data: state }
  },
}
